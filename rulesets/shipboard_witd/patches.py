"""Emergency repairs, which last for a scene."""

from shipboard.api import (
    Choice,
    Game,
    Key,
    Option,
    Ship,
    Table,
    Text,
    Tone,
    Topic,
    action,
    campaign_action,
)
from shipboard_witd.catalogs import UPGRADES
from shipboard_witd.crises import trouble
from shipboard_witd.sheet import Kind, Sheet, key_of
from shipboard_witd.wrecks import COUNTDOWN, set_countdown

TARGET: Choice[str] = Choice(
    "target", "What is patched?", lambda game, ship: _patchable(game, ship)
)
NOTE = Text("note", "How, and how well?", rest=True)


def _patchable(game: Game, ship: Ship) -> dict[str, str]:
    """Each key of `patches` that would mean something, and what to call it."""
    sheet = Sheet.of(ship)
    found = {box: box.capitalize() for box in reversed(sheet.marked)}
    for kind in sheet.crises.active():
        if kind is not Kind.UPGRADE:
            found[kind.value] = trouble(game, kind, sheet.crises[kind]).name
    return found | {key_of(part): UPGRADES.title(game, part) for part in sheet.broken}


def _nothing_to_patch(game: Game, ship: Ship) -> str | None:
    return None if _patchable(game, ship) else f"{ship.name} has nothing to patch."


@action(
    "repair patch",
    Topic.REPAIR,
    asks=[TARGET, NOTE],
    also=[COUNTDOWN],
    key=Key.REPAIR,
    impossible=_nothing_to_patch,
)
def patch(table: Table, ship: Ship) -> None:
    """Make an emergency repair that holds for the scene.

    It revives an upgrade, suspends a crisis or a damage box, or buys a Scuttled ship time.
    """
    names = _patchable(table, ship)
    target = table.ask(TARGET, show=lambda key: Option(key, names[key]))
    if target == "scuttled":
        table.say("The crew buys {ship} more time.", ship=ship)
        set_countdown(table, ship)
        return
    note = Sheet.of(ship).patches[target] = table.ask(NOTE)
    text = "{ship}: {what} is patched for this scene" + (" ({note})." if note else ".")
    table.say(text, Tone.GOOD, ship=ship, what=names[target], note=note)


def end_scene(table: Table) -> None:
    """Patches give out, and railguns have had time to charge."""
    for ship in table.ships:
        Sheet.of(ship).railgun_charged = True
        if patches := Sheet.of(ship).patches:
            patches.clear()
            table.warn("The emergency repairs on {ship} give out.", ship=ship)


@campaign_action("scene", Topic.REPAIR)
def scene(table: Table) -> None:
    """End the scene, and every emergency repair with it."""
    table.say("The scene ends.")
    end_scene(table)
