"""Choosing volleys, firing them, and shooting them down."""

from enum import StrEnum

from shipboard.api import Choice, Game, Option, Ship, Table, Throw, Tone, YesNo
from shipboard_witd.crises import suffer_crises
from shipboard_witd.damage import LEVEL, Level, show_risk, take_damage
from shipboard_witd.duel_state import RESULT, Call, Duel, Volley, crew_roll, target_of
from shipboard_witd.factors import Factors, missile_factors
from shipboard_witd.locks import can_aim_missiles, has_lock, in_missile_range
from shipboard_witd.rolls import Result, d6s, fortune
from shipboard_witd.sheet import Fate, Severity, Sheet

LOPSIDED = 4
"""The lead, in dice, at which the GM is asked whether it is an overmatch. A house value."""


class Impact(StrEnum):
    NONE = "intercepted"
    MINOR = "minor crisis"
    MAJOR = "major crisis"
    CRITICAL = "disabled or destroyed"


IMPACTS = {
    Result.FAILURE: Impact.NONE,
    Result.PARTIAL: Impact.MINOR,
    Result.SUCCESS: Impact.MAJOR,
    Result.CRITICAL: Impact.CRITICAL,
}
_VOLLEYS = {
    Volley.HOLD: "fire nothing",
    Volley.FEW: "wasted on point defence",
    Volley.HALF: "one salvo",
    Volley.ALL: "a full load fires as one class larger",
}
VOLLEY: Choice[Volley] = Choice(
    "volley", "How many?", Volley, show=lambda v: Option(v, v.capitalize(), _VOLLEYS[v])
)
OVERMATCH = YesNo("overmatch", "Is the target hopelessly outmatched?")
FATE = Choice("fate", "Disabled or destroyed?", ["disabled", "destroyed"], default="disabled")
RUSE = YesNo("ruse", "These missiles cannot be shot down. Has the crew a trick to try?")


def read_impact(throw: Throw) -> Impact:
    return IMPACTS[fortune(throw)]


def is_defenceless(ship: Ship) -> bool:
    sheet = Sheet.of(ship)
    return sheet.wrecked or not sheet.has("point-defense-system")


def can_fire(game: Game, ship: Ship) -> bool:
    target = target_of(game, ship)
    locked = has_lock(ship, target) and in_missile_range(game, ship, target)
    return locked and can_aim_missiles(ship)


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
            duel.volleys[ship.id], duel.targets[ship.id] = volley, target.id
            table.say("{ship} readies {volley} of its missiles.", ship=ship, volley=_share(volley))


def stand_down(table: Table) -> None:
    """A volley stays in its bays once its target or its lock has gone."""
    duel = Duel.of(table.fight)
    for ship in table.fighters:
        if ship.id not in duel.volleys:
            continue
        aims = [foe for foe in table.foes(ship) if foe.id == duel.targets.get(ship.id)]
        locked = any(has_lock(ship, foe) for foe in aims)
        if not locked or not Sheet.of(ship).salvos or duel.volleys[ship.id] is Volley.HOLD:
            del duel.volleys[ship.id]
            table.say("{ship} has no shot after all, and holds its fire.", Tone.DIM, ship=ship)


def _share(volley: Volley) -> str:
    return "a few" if volley is Volley.FEW else volley.value


def launch(table: Table, ship: Ship, target: Ship, volley: Volley) -> None:
    """A full load is two halves, and a few missiles are not counted."""
    sheet = Sheet.of(ship)
    if volley is Volley.ALL:
        sheet.salvos = 0
    elif volley is Volley.HALF:
        sheet.salvos -= 1
    text = "{a} fires {volley} of its missiles at {b}."
    table.announce(text, Tone.STRONG, a=ship, b=target, volley=_share(volley))


def play_missiles(table: Table, ship: Ship) -> None:
    target, volley = target_of(table, ship), Duel.of(table.fight).volleys.pop(ship.id)
    factors = missile_factors(table, ship, target, volley)
    launch(table, ship, target, volley)
    defenceless = is_defenceless(target)
    if defenceless:
        table.warn("{ship} has no point defence.", ship=target)
    harmless = volley is Volley.FEW and not defenceless

    entered = table.ask(RESULT, ship=target if target.ours else ship)
    result = entered if isinstance(entered, Result) else None
    # The crew without point defence is doomed either way, so there is nothing to ask.
    doubtful = not target.ours if defenceless else factors.lead >= LOPSIDED and not harmless
    overmatch = entered is Call.OVERMATCH
    if not overmatch and (doubtful or table.given(OVERMATCH)):
        overmatch = table.ask(OVERMATCH, prompt=f"Is {target.name} hopelessly outmatched?")

    if harmless and not overmatch:
        table.outcome("missiles", Impact.NONE)
        table.announce("{ship} shoots down so few with ease.", ship=target)
    elif target.ours:
        _defend(table, target, factors, result, doomed=overmatch or defenceless)
    elif overmatch and (result is None or table.lenient):
        # A result given for this very step overrules an overmatch. One for the round does not.
        table.outcome("missiles", Impact.CRITICAL)
        _destroy(table, target)
    elif result:
        _strike(table, target, IMPACTS[result])
    else:
        pool = d6s(("base", 1), *factors.terms)
        _strike(table, target, table.roll("missiles", pool, read_impact, ship=ship))


def _strike(table: Table, ship: Ship, impact: Impact) -> None:
    """What a salvo does to a ship that is not the crew's."""
    sheet = Sheet.of(ship)
    table.outcome("missiles", impact)
    if impact is Impact.NONE and is_defenceless(ship):
        table.announce("Every missile misses {ship}.", ship=ship)
    elif impact is Impact.NONE:
        table.announce("{ship} stops the whole salvo.", ship=ship)
    elif impact is Impact.MINOR:
        table.announce("A missile strikes {ship}. It will recover.", Tone.WARN, ship=ship)
        suffer_crises(table, ship, Severity.MINOR)
    elif impact is Impact.MAJOR:
        table.announce("Missiles tear into {ship}.", Tone.BAD, ship=ship)
        suffer_crises(table, ship, Severity.MAJOR)
    else:
        likely = "destroyed" if sheet.disabled else "disabled"
        prompt = f"Is {ship.name} disabled or destroyed?"
        if table.ask(FATE, default=likely, prompt=prompt, ship=ship) == "destroyed":
            _destroy(table, ship)
        else:
            sheet.set_box("disabled", marked=True)
            table.announce("{ship} is Disabled.", Tone.BAD, ship=ship)


def _destroy(table: Table, ship: Ship) -> None:
    Sheet.of(ship).fate = Fate.DESTROYED
    table.announce("{ship} is destroyed.", Tone.ALARM, ship=ship)


def _likely_risk(lead: int) -> Level:
    """From the attacker's lead in dice. A house scale."""
    if lead < 0:
        return Level.HIT
    if lead == 0:
        return Level.IMPAIRED
    return Level.DISABLED if lead <= 2 else Level.SCUTTLED


def _defend(
    table: Table, ship: Ship, factors: Factors, entered: Result | None, *, doomed: bool
) -> None:
    """There is no dodging a missile: the crew shoots it down, or tries a ruse."""
    likely = Level.SCUTTLED if doomed else _likely_risk(factors.lead)
    prompt = f"How great is the risk to {ship.name} ({factors.words(-1)})?"
    level = table.ask(LEVEL, default=likely, prompt=prompt, show=show_risk)
    if doomed and not entered and not table.ask(RUSE, ship=ship):
        entered = Result.FAILURE
    label = "ruse" if doomed else "defence (Finesse or Assault)"
    suffer(table, ship, level, crew_roll(table, ship, label, entered))


def suffer(table: Table, ship: Ship, level: int, result: Result) -> None:
    """A success avoids the damage, and a partial one takes a level less."""
    if result is Result.FAILURE:
        take_damage(table, ship, level)
    elif result is Result.PARTIAL and level > Level.HIT:
        take_damage(table, ship, level - 1)
    else:
        table.outcome("damage", "None")
        table.announce("{ship} comes through untouched.", Tone.GOOD, ship=ship)
