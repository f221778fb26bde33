"""A ship's systems: naming them, knocking them out and bringing them back."""

from collections.abc import Iterable
from typing import NamedTuple

from shipboard.api import (
    Choice,
    Component,
    Condition,
    Game,
    Option,
    Question,
    Ship,
    Table,
    Tone,
    dice,
)
from shipboard_swn.catalogs import WEAPONS, Gear
from shipboard_swn.checks import face
from shipboard_swn.ratings import drive_of, equipment, full_rating, hull_of
from shipboard_swn.sheet import DRIVE, Sheet

SYSTEM: Choice[str] = Choice("system", "Which system?", rest=True)


class System(NamedTuple):
    """A weapon, a defense, all the copies of a fitting, or the drive, which has no `part`."""

    key: str
    name: str
    gear: Gear
    part: Component | None = None

    @property
    def aliases(self) -> tuple[str, ...]:
        return self.gear.aliases if self.part else (self.gear.slug, "spike-drive", "engines")


def _keyed(parts: Iterable[tuple[Component, Gear]]) -> dict[str, System]:
    found: dict[str, System] = {}
    for part, gear in parts:
        key = f"{part.kind}:{part.label}" if part.label else part.kind
        key = f"{key}:{len(found) + 1}" if key in found else key
        found[key] = System(key, f"{gear.name} {part.label}".strip(), gear, part)
    return found


def systems(game: Game, ship: Ship) -> dict[str, System]:
    """Every system by the word that commands use for it. The drive comes last."""
    found = _keyed(equipment(game, ship))
    if not hull_of(game, ship).station:
        found[DRIVE] = System(DRIVE, "Drive", drive_of(game, ship))
    return found


def guns(game: Game, ship: Ship) -> list[System]:
    weapons = Sheet.of(ship).weapons
    return list(_keyed([(part, WEAPONS.get(game, part.kind)) for part in weapons]).values())


def condition(game: Game, ship: Ship, system: System) -> Condition:
    """A drive that has lost any rating counts as disabled, for repairs."""
    if system.part:
        return system.part.condition
    rating = Sheet.of(ship).drive
    if rating < 0:
        return Condition.DESTROYED
    return Condition.DISABLED if rating < full_rating(game, ship) else Condition.WORKING


def state(game: Game, ship: Ship, system: System) -> str:
    """What is wrong with a system, if anything."""
    sheet, now = Sheet.of(ship), condition(game, ship, system)
    if now is Condition.WORKING:
        return "jury-rigged" * (system.key in sheet.rigged)
    if system.part or now is Condition.DESTROYED:
        return now.value
    return f"{sheet.drive} of {full_rating(game, ship)}"


def disabled(game: Game, ship: Ship) -> list[System]:
    """The systems that are out, but not destroyed."""
    sheet, fine = Sheet.of(ship), (Condition.WORKING, Condition.DESTROYED)
    parts = sheet.weapons + sheet.defenses + sheet.fittings
    if sheet.drive >= full_rating(game, ship) and all(part.condition in fine for part in parts):
        return []
    return [s for s in systems(game, ship).values() if condition(game, ship, s) not in fine]


def standing(game: Game, ship: Ship) -> list[System]:
    found = systems(game, ship).values()
    return [system for system in found if condition(game, ship, system) is not Condition.DESTROYED]


def choose(
    table: Table,
    owner: Ship,
    among: Iterable[System],
    question: Question[str] = SYSTEM,
    *,
    likely: System | None = None,
    asker: Ship | None = None,
    station: str = "",
) -> System:
    """Ask for one of a ship's systems. Only in a fight is there a tactic for it."""
    offered = {system.key: system for system in among}

    def show(key: str) -> Option:
        system, gear = offered[key], offered[key].gear
        return Option(key, system.name, state(table, owner, system), gear.text, system.aliases)

    if likely is None:
        return offered[table.ask(question, among=list(offered), show=show)]
    key = table.ask(
        question,
        among=list(offered),
        show=show,
        default=likely.key,
        ship=asker,
        station=station,
        tactic=(lambda: likely.key) if asker and table.fighting else None,
    )
    return offered[key]


def at_random(table: Table, ship: Ship) -> System | None:
    """Any system that is not yet destroyed, unless the GM names one."""
    among = standing(table, ship)
    if len(among) < 2:
        return among[0] if among else None
    if table.given(SYSTEM):
        return choose(table, ship, among)
    pool = dice(1, len(among), note="in the order fitted")
    return among[table.roll("which system", pool, face, ship=ship, follows=True) - 1]


def knock_out(table: Table, ship: Ship, system: System) -> None:
    """Disable a system, or destroy one that was disabled or jury-rigged. A drive loses a rating."""
    sheet = Sheet.of(ship)
    rigged = system.key in sheet.rigged
    sheet.rigged = [key for key in sheet.rigged if key != system.key]
    if part := system.part:
        part.condition = Condition.DISABLED if part.working and not rigged else Condition.DESTROYED
        now = part.condition.value
    else:
        sheet.drive = -1 if rigged else max(-1, sheet.drive - 1)
        now = "destroyed" if sheet.drive < 0 else f"down to {sheet.drive}"
    table.announce("{ship}: {system} {now}.", Tone.BAD, ship=ship, system=system.name, now=now)


def bring_back(game: Game, ship: Ship, system: System) -> None:
    """Undo one knock-out, unless it destroyed the system."""
    if condition(game, ship, system) not in (Condition.WORKING, Condition.DESTROYED):
        if system.part:
            system.part.condition = Condition.WORKING
        else:
            Sheet.of(ship).drive += 1


def destroy_all(game: Game, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    for part, _ in equipment(game, ship):
        part.condition = Condition.DESTROYED
    sheet.drive, sheet.rigged = -1, []
