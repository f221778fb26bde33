"""Railgun fire within the duel, and shots of opportunity outside it."""

from shipboard.api import Choice, Game, Option, Ship, Table, Tone, Topic, YesNo, action, other_ship
from shipboard_witd.catalogs import UPGRADES
from shipboard_witd.damage import DAMAGE_ASKS, LEVEL, Level, take_damage
from shipboard_witd.duel_state import crew_roll, target_of
from shipboard_witd.locks import has_missiles
from shipboard_witd.missiles import suffer
from shipboard_witd.ranges import Range, range_between, set_range
from shipboard_witd.ratings import class_of
from shipboard_witd.rolls import Result
from shipboard_witd.sheet import Sheet

FIRE = YesNo("fire", "Fire the railgun?", default=True)
RECHARGED = YesNo("recharged", "Has the railgun recharged?", default=True)
DODGE = YesNo("dodge", "Dodging is next to impossible here. Allow a roll?")
OPENS = YesNo("opens", "Does the target open the range?")

_REACH = {
    "missile-bays": "past its range, it needs a target that cannot move or defend itself",
    "railgun": "past its range, it needs a target that cannot move or defend itself",
    "cutting-laser": "it needs a target that keeps quite still",
    "point-defense-system": "it is deadly only at point-blank or in atmosphere",
    "unusual-weaponry": "its reach is for the GM to judge",
}
WEAPON: Choice[str] = Choice("weapon", "With what?", lambda game, ship: _weapons(ship))
TARGET = other_ship("target", "At which ship?")
LANDS = YesNo("lands", "Does the shot land?")


def can_shoot(game: Game, ship: Ship) -> bool:
    if not Sheet.of(ship).has("railgun"):
        return False
    return range_between(game, ship, target_of(game, ship)).within(Range.RAILGUN)


def play_railgun(table: Table, ship: Ship) -> None:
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
    missed = _evade(table, target, ship) if target.ours else _aim(table, ship, target)
    prompt = f"Does {target.name} open the range before the next shot?"
    if missed and not Sheet.of(target).adrift and table.ask(OPENS, prompt=prompt):
        distance = range_between(table, ship, target).shifted(+1)
        set_range(table, ship, target, distance)
        table.announce("{ship} opens to {range}.", ship=target, range=distance.words)


def _aim(table: Table, ship: Ship, target: Ship) -> bool:
    result = crew_roll(table, ship, "railgun")
    if result is Result.FAILURE:
        table.announce("The round misses {ship}.", ship=target)
        return True
    prompt = f"It hits. How badly is {target.name} damaged?"
    take_damage(table, target, table.ask(LEVEL, default=Level(result.rank), prompt=prompt))
    return False


def _evade(table: Table, ship: Ship, shooter: Ship) -> bool:
    sheet = Sheet.of(ship)
    if class_of(table, ship).scale > class_of(table, shooter).scale:
        table.say("The size of {ship} is against it.", Tone.DIM, ship=ship)
    if sheet.has("afterburners"):
        table.say("Afterburners give {ship} potency.", Tone.DIM, ship=ship)
    level = table.ask(LEVEL, prompt=f"How great is the risk to {ship.name}?")
    pinned = sheet.adrift or range_between(table, ship, shooter) is Range.POINT_BLANK
    result = Result.FAILURE
    if not pinned or table.ask(DODGE):
        result = crew_roll(table, ship, "evade the railgun")
    suffer(table, ship, level, result)
    return result.rank >= Result.SUCCESS.rank


def _weapons(ship: Ship) -> list[str]:
    usable = (slug for slug in _REACH if Sheet.of(ship).has(slug))
    return [slug for slug in usable if slug != "missile-bays" or has_missiles(ship)]


def _unarmed(game: Game, ship: Ship) -> str | None:
    return None if _weapons(ship) else f"{ship.name} has no weapon ready."


@action(
    "fire", Topic.COMBAT, asks=[WEAPON, TARGET, LANDS, LEVEL], also=DAMAGE_ASKS, impossible=_unarmed
)
def fire(table: Table, ship: Ship) -> None:
    """Take a shot outside the duel's steps: past effective range, or with an odd weapon."""
    sheet = Sheet.of(ship)
    slug = table.ask(WEAPON, show=lambda slug: Option(slug, UPGRADES.get(table, slug).name))
    target = table.ask(TARGET)
    theirs = Sheet.of(target)
    if slug == "railgun":
        if not sheet.railgun_charged:
            table.forbid("The railgun has not recharged.")
        sheet.railgun_charged = False
    name = UPGRADES.get(table, slug).name
    table.announce("{a} fires on {b}: {weapon}.", Tone.STRONG, a=ship, b=target, weapon=name)
    if slug == "point-defense-system":
        likely = range_between(table, ship, target) is Range.POINT_BLANK
    else:
        likely = theirs.adrift or theirs.wrecked
    if table.ask(LANDS, default=likely, prompt=f"Does it land? Note that {_REACH[slug]}."):
        take_damage(table, target, table.ask(LEVEL, prompt="How badly is it damaged?"))
    else:
        table.announce("It comes to nothing against {ship}.", ship=target)
