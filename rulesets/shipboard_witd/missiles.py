"""Choosing volleys, firing them, and shooting them down."""

from enum import StrEnum

from shipboard.api import Choice, Game, Option, Ship, Table, Throw, Tone, YesNo
from shipboard_witd.crises import suffer_crises
from shipboard_witd.damage import LEVEL, Level, take_damage
from shipboard_witd.duel_state import RESULT, Duel, Volley, crew_roll, target_of
from shipboard_witd.factors import missile_factors, weigh
from shipboard_witd.locks import has_lock, has_missiles
from shipboard_witd.ranges import Range, range_between
from shipboard_witd.rolls import Result, d6s, fortune
from shipboard_witd.sheet import FULL_LOAD, Fate, Severity, Sheet

LOPSIDED = 4
"""The lead, in dice, at which the GM is asked whether it is an overmatch. A house value."""


class Impact(StrEnum):
    NONE = "intercepted"
    MINOR = "minor crisis"
    MAJOR = "major crisis"
    CRITICAL = "disabled or destroyed"


_VOLLEYS = {
    Volley.HOLD: "fire nothing",
    Volley.FEW: "matters only to the defenceless",
    Volley.HALF: "one salvo",
    Volley.ALL: "a full load fires as one class larger",
}
VOLLEY: Choice[Volley] = Choice(
    "volley", "How many?", Volley, show=lambda v: Option(v, v.capitalize(), _VOLLEYS[v])
)
OVERMATCH = YesNo("overmatch", "Is the target clearly overwhelmed?")
FATE = Choice("fate", "Disabled or destroyed?", ["disabled", "destroyed"], default="disabled")
RUSE = YesNo("ruse", "Only a ruse can save the ship. Does the crew have one?")


def read_impact(throw: Throw) -> Impact:
    return list(Impact)[fortune(throw).rank]


def is_defenceless(ship: Ship) -> bool:
    sheet = Sheet.of(ship)
    return sheet.wrecked or not sheet.has("point-defense-system")


def can_fire(game: Game, ship: Ship) -> bool:
    target = target_of(game, ship)
    near = range_between(game, ship, target).within(Range.MISSILE)
    return near and has_missiles(ship) and has_lock(ship, target)


def play_volleys(table: Table) -> None:
    """Every ship decides before any missile lands."""
    duel = Duel.of(table.fight)
    for ship in [ship for ship in table.fighters if can_fire(table, ship)]:
        target = target_of(table, ship)
        prompt = f"How many missiles does {ship.name} fire at {target.name}?"
        volley = table.ask(
            VOLLEY, default=Volley.HALF, prompt=prompt, ship=ship, tactic=lambda: Volley.ALL
        )
        if volley is Volley.HOLD:
            table.say("{ship} holds its fire.", ship=ship)
        else:
            duel.volleys[ship.id] = volley
            table.say("{ship} readies {volley} of its missiles.", ship=ship, volley=_share(volley))


def _share(volley: Volley) -> str:
    return "a few" if volley is Volley.FEW else volley.value


def play_missiles(table: Table, ship: Ship) -> None:
    duel, sheet, target = Duel.of(table.fight), Sheet.of(ship), target_of(table, ship)
    volley = duel.volleys.pop(ship.id)
    everything = volley is Volley.ALL and sheet.salvos == FULL_LOAD
    sheet.salvos = 0 if volley is Volley.ALL else max(0, sheet.salvos - (volley is Volley.HALF))
    text = "{a} fires {volley} of its missiles at {b}."
    table.announce(text, Tone.STRONG, a=ship, b=target, volley=_share(volley))
    defenceless = is_defenceless(target)
    if volley is Volley.FEW and not defenceless:
        table.outcome("missiles", Impact.NONE)
        table.announce("{ship} shoots down so few with ease.", ship=target)
        return
    first = (duel.first.get(ship.id) == target.id) - (duel.first.get(target.id) == ship.id)
    factors = weigh(table, missile_factors(table, ship, target, everything=everything, first=first))
    lead = sum(dice for _, dice in factors)
    if defenceless:
        table.warn("{ship} has no point defence.", ship=target)
    doubtful = (defenceless and not target.ours) or lead >= LOPSIDED or table.given(OVERMATCH)
    prompt = f"Is {target.name} clearly overwhelmed?"
    overmatch = doubtful and table.ask(OVERMATCH, prompt=prompt)
    if target.ours:
        _defend(table, target, lead, doomed=overmatch or defenceless)
    elif overmatch:
        _destroy(table, target)
    else:
        _roll_impact(table, ship, target, factors)


def _roll_impact(table: Table, ship: Ship, target: Ship, factors: list[tuple[str, int]]) -> None:
    if entered := table.ask(RESULT):
        impact = list(Impact)[entered.rank]
    else:
        impact = table.roll("missiles", d6s(("base", 1), *factors), read_impact, ship=ship)
    table.outcome("missiles", impact)
    if impact is Impact.NONE:
        missed = "Every missile misses {ship}." if is_defenceless(target) else ""
        table.announce(missed or "{ship} shoots every missile down.", ship=target)
    elif impact is Impact.MINOR:
        table.announce("A missile strikes {ship}. It will recover.", Tone.WARN, ship=target)
        suffer_crises(table, target, Severity.MINOR)
    elif impact is Impact.MAJOR:
        table.announce("Missiles tear into {ship}.", Tone.BAD, ship=target)
        suffer_crises(table, target, Severity.MAJOR)
    elif table.ask(FATE, prompt=f"Is {target.name} disabled or destroyed?") == "destroyed":
        _destroy(table, target)
    else:
        Sheet.of(target).disabled = True
        table.announce("{ship} is Disabled.", Tone.BAD, ship=target)


def _destroy(table: Table, ship: Ship) -> None:
    Sheet.of(ship).fate = Fate.DESTROYED
    table.announce("{ship} is destroyed.", Tone.ALARM, ship=ship)


def _defend(table: Table, ship: Ship, lead: int, *, doomed: bool) -> None:
    """Missiles cannot be dodged. The attacker's lead suggests the risk, by a house scale."""
    likely = Level(4 if doomed or lead > 2 else 3 if lead > 0 else 2 if lead == 0 else 1)
    prompt = f"The factors come to {-lead:+} for {ship.name}. How great is the risk?"
    level = table.ask(LEVEL, default=likely, prompt=prompt)
    if doomed and not table.ask(RUSE, ship=ship):
        result = Result.FAILURE
    else:
        result = crew_roll(table, ship, "ruse" if doomed else "defence (Finesse or Assault)")
    suffer(table, ship, level, result)


def suffer(table: Table, ship: Ship, level: int, result: Result) -> None:
    """A success avoids the damage, and a partial one takes a level less."""
    level = level if result is Result.FAILURE else level - 1 if result is Result.PARTIAL else 0
    if level:
        take_damage(table, ship, level)
    else:
        table.announce("{ship} comes through untouched.", Tone.GOOD, ship=ship)
