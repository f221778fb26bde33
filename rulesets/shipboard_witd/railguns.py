"""Railgun fire within the duel, and shots of opportunity outside it."""

from shipboard.api import (
    Choice,
    Game,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    option_for,
    other_ship,
)
from shipboard_witd.catalogs import UPGRADES
from shipboard_witd.damage import DAMAGE_ASKS, LEVEL, Level, show_risk, take_damage
from shipboard_witd.duel_state import Volley, crew_roll, entered_result, target_of
from shipboard_witd.locks import has_missiles
from shipboard_witd.missiles import VOLLEY, launch, suffer
from shipboard_witd.ranges import Range, range_between, set_range
from shipboard_witd.ratings import class_of
from shipboard_witd.rolls import Result, note_afterburners
from shipboard_witd.sheet import Sheet

FIRE = YesNo("fire", "Fire the railgun?", default=True)
RECHARGED = YesNo("recharged", "Has the railgun recharged?", default=True)
DODGE = YesNo("dodge", "There is hardly a hope of dodging. Allow a roll?")
OPENS = YesNo("opens", "Does the target open the range?")

HOUSE_DAMAGE = {
    Result.PARTIAL: Level.HIT,
    Result.SUCCESS: Level.IMPAIRED,
    Result.CRITICAL: Level.DISABLED,
}
"""What a railgun hit suggests. The game gives no figure."""

_REACH = {
    "missile-bays": "From too far off, only a sitting target is hit.",
    "railgun": "From too far off, only a sitting target is hit.",
    "cutting-laser": "The target must keep quite still.",
    "point-defense-system": "In vacuum it reaches only point-blank.",
    "unusual-weaponry": "Its reach is for you to judge.",
}
WEAPON: Choice[str] = Choice("weapon", "With what?", lambda game, ship: _weapons(ship))
TARGET = other_ship("target", "At which ship?")
LANDS = YesNo("lands", "Does the shot land?")


def can_shoot(game: Game, ship: Ship) -> bool:
    if not Sheet.of(ship).has("railgun"):
        return False
    return range_between(game, ship, target_of(game, ship)).within(Range.RAILGUN)


def play_railgun(table: Table, ship: Ship) -> None:
    """A railgun spends its step either firing or recharging."""
    sheet, target = Sheet.of(ship), target_of(table, ship)
    if not sheet.railgun_charged:
        prompt = f"Has the railgun of {ship.name} recharged?"
        sheet.railgun_charged = table.ask(RECHARGED, prompt=prompt, ship=ship, tactic=lambda: True)
        state = "charged" if sheet.railgun_charged else "still charging"
        table.say("The railgun of {ship} is {state}.", ship=ship, state=state)
        return
    prompt = f"Does {ship.name} fire its railgun at {target.name}?"
    if not table.ask(FIRE, prompt=prompt, ship=ship, tactic=lambda: True):
        table.say("{ship} holds its fire.", ship=ship)
        return
    sheet.railgun_charged = False
    table.announce("{a} fires its railgun at {b}.", Tone.STRONG, a=ship, b=target)
    _weigh_the_dodge(table, target, ship)
    missed = _evade(table, target, ship) if target.ours else _aim(table, ship, target)
    prompt = f"Does {target.name} open the range before the next shot?"
    if missed and not Sheet.of(target).adrift and table.ask(OPENS, prompt=prompt, ship=target):
        distance = range_between(table, ship, target).shifted(+1)
        set_range(table, ship, target, distance)
        table.announce("{ship} opens to {range}.", ship=target, range=distance.words)


def _is_pinned(game: Game, ship: Ship, shooter: Ship) -> bool:
    return Sheet.of(ship).adrift or range_between(game, ship, shooter) is Range.POINT_BLANK


def _weigh_the_dodge(table: Table, ship: Ship, shooter: Ship) -> None:
    if _is_pinned(table, ship, shooter):
        table.warn("{ship} can hardly dodge.", ship=ship)
        return
    if class_of(table, ship).scale > class_of(table, shooter).scale:
        table.say("The size of {ship} is against it.", Tone.DIM, ship=ship)
    note_afterburners(table, ship)


def _aim(table: Table, ship: Ship, target: Ship) -> bool:
    """The shooter rolls. Returns whether the round missed."""
    result = crew_roll(table, ship, "railgun", entered_result(table, ship))
    if result is Result.FAILURE:
        table.announce("The round misses {ship}.", ship=target)
        return True
    prompt = f"It hits. How badly is {target.name} damaged?"
    level = table.ask(LEVEL, default=HOUSE_DAMAGE[result], prompt=prompt, ship=target)
    take_damage(table, target, level)
    return False


def _evade(table: Table, ship: Ship, shooter: Ship) -> bool:
    """The crew rolls when it is the target. Returns whether the round missed."""
    level = table.ask(LEVEL, prompt=f"How great is the risk to {ship.name}?", show=show_risk)
    entered = entered_result(table, ship)
    if not entered and _is_pinned(table, ship, shooter) and not table.ask(DODGE):
        entered = Result.FAILURE
    result = crew_roll(table, ship, "evade the railgun", entered)
    suffer(table, ship, level, result)
    return result in (Result.SUCCESS, Result.CRITICAL)


def _weapons(ship: Ship) -> list[str]:
    usable = (slug for slug in _REACH if Sheet.of(ship).has(slug))
    return [slug for slug in usable if slug != "missile-bays" or has_missiles(ship)]


def _unarmed(game: Game, ship: Ship) -> str | None:
    return None if _weapons(ship) else f"{ship.name} has no weapon ready."


@action(
    "fire",
    Topic.COMBAT,
    asks=[WEAPON, TARGET, LANDS, LEVEL],
    also=[VOLLEY, *DAMAGE_ASKS],
    impossible=_unarmed,
)
def fire(table: Table, ship: Ship) -> None:
    """Take a shot outside the duel's steps: past effective range, or with an odd weapon."""
    sheet = Sheet.of(ship)
    slug = table.ask(WEAPON, show=lambda slug: option_for(UPGRADES.get(table, slug)))
    target = table.ask(TARGET)
    if slug == "railgun":
        if not sheet.railgun_charged:
            table.forbid("The railgun has not recharged.")
        sheet.railgun_charged = False
    if slug == "missile-bays":
        volleys = [Volley.FEW, Volley.HALF, Volley.ALL]
        launch(table, ship, target, table.ask(VOLLEY, among=volleys, default=Volley.HALF))
    else:
        name = UPGRADES.get(table, slug).name
        table.announce("{a} fires on {b}: {weapon}.", Tone.STRONG, a=ship, b=target, weapon=name)
    if slug == "point-defense-system":
        likely = range_between(table, ship, target) is Range.POINT_BLANK
    else:
        likely = Sheet.of(target).adrift or Sheet.of(target).wrecked
    if table.ask(LANDS, default=likely, prompt=f"{_REACH[slug]} Does it land?"):
        take_damage(table, target, table.ask(LEVEL, prompt="How badly is it damaged?"))
    else:
        table.announce("It comes to nothing against {ship}.", ship=target)
