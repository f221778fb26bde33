"""Chases, and the lead that a quarry wins."""

from shipboard.api import (
    Game,
    Key,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    begin_fight,
    busy_fighting,
    derived,
    duration,
    when_time_passes,
)
from shipboard_swn.checks import REROLL, SKILL, Side, opposed, stated
from shipboard_swn.courses import effective_drive, stranded
from shipboard_swn.crew import hand_for
from shipboard_swn.sector import same_region
from shipboard_swn.sensors import TARGET, alone, ask_other, has_lock, locked
from shipboard_swn.sheet import YEAR, Sheet

FIGHT = YesNo("fight", "Does a catch begin a fight?", default=True, quiet=True)


def pursuers(game: Game, ship: Ship) -> list[Ship]:
    chasing = (s for s in game.ships if Sheet.of(s).quarry == ship.id and s is not ship)
    return [
        s for s in chasing if has_lock(s, ship) and same_region(s, ship) and not stranded(game, s)
    ]


@derived("lead")
def shortest_lead(game: Game, ship: Ship) -> float:
    """Hours until the nearest pursuer can roll again."""
    return min((Sheet.of(pursuer).behind for pursuer in pursuers(game, ship)), default=0)


def _take_up_set_lead(game: Game, ship: Ship) -> None:
    """A lead that the GM has set passes to the pursuers, and runs down like any other."""
    if (hours := Sheet.of(ship).overrides.pop("lead", None)) is not None:
        for pursuer in pursuers(game, ship):
            Sheet.of(pursuer).behind = max(0, min(hours, YEAR))


def lead_won(game: Game, pursuer: Ship, quarry: Ship) -> float:
    """Six hours, times the quarry's drive over the pursuer's."""
    ratio = max(1, effective_drive(game, quarry)) / max(1, effective_drive(game, pursuer))
    return max(0.25, round(6 * ratio, 4))


def _flying(game: Game, ship: Ship, label: str) -> Side:
    return Side(ship, label, hand_for(ship, "pilot"), (("drive", effective_drive(game, ship)),))


def _contest(table: Table, pursuer: Ship, quarry: Ship, *, quarry_acts: bool) -> bool:
    """Whether the pursuer catches up, as it does on a tie. A ship that cannot move is caught."""
    if stranded(table, quarry):
        return True
    hunter, prey = _flying(table, pursuer, "chase"), _flying(table, quarry, "flee")
    if not (pursuer.ours or has_lock(quarry, pursuer)):
        prey = prey._replace(label="quarry flees", roller=pursuer)
    actor, other = (prey, hunter) if quarry_acts else (hunter, prey)
    actor = actor._replace(hand=stated(table, actor.ship, actor.hand))
    return opposed(table, actor, other, wins_ties=not quarry_acts) != quarry_acts


def _run_down(table: Table, pursuer: Ship, quarry: Ship, *, quarry_acts: bool = False) -> bool:
    sheet = Sheet.of(pursuer)
    caught = _contest(table, pursuer, quarry, quarry_acts=quarry_acts)
    table.outcome("chase", "caught" if caught else "gets a lead")
    if caught:
        sheet.quarry, sheet.behind = None, 0
        table.announce("{ship} catches {quarry}.", Tone.STRONG, ship=pursuer, quarry=quarry)
        return caught
    lead = lead_won(table, pursuer, quarry)
    sheet.quarry, sheet.behind = quarry.id, lead
    aware = has_lock(quarry, pursuer)
    text = "{quarry} leads {ship} by {time}" + ", unaware of the chase" * (not aware) + "."
    tell = table.announce if pursuer.ours or (aware and quarry.ours) else table.confide
    tell(text, Tone.ACCENT, ship=pursuer, quarry=quarry, time=duration(lead))
    return caught


def _engage(table: Table, pursuer: Ship, quarry: Ship) -> None:
    if table.rulebook.combat and not table.fighting and table.ask(FIGHT):
        begin_fight(table, [pursuer, None, quarry])


def run_for_it(table: Table, ship: Ship, hours: float) -> bool:
    """Spend a trip's hours, rolling again whenever the lead runs out. False if it is caught."""
    _take_up_set_lead(table, ship)
    while hours > 0:
        hunters = pursuers(table, ship)
        for hunter in [each for each in hunters if not Sheet.of(each).behind]:
            table.confide("The trip has {time} to go.", Tone.DIM, time=duration(hours))
            if _run_down(table, hunter, ship, quarry_acts=True):
                table.warn("{ship} breaks off, {time} short.", ship=ship, time=duration(hours))
                _engage(table, hunter, ship)
                return False
        leg = min([hours, *(max(0.0001, Sheet.of(each).behind) for each in hunters)])
        table.pass_time(leg)
        hours = round(hours - leg, 4)
    return True


def _cannot_chase(game: Game, ship: Ship) -> str | None:
    return busy_fighting(game, ship) or stranded(game, ship)


@action(
    "chase",
    Topic.SENSORS,
    asks=[TARGET],
    also=[FIGHT, SKILL, REROLL],
    key=Key.SCAN,
    impossible=alone,
    forbidden=_cannot_chase,
)
def chase(table: Table, ship: Ship) -> None:
    """Run down a ship that is locked and in the same region. A catch begins a fight."""
    sheet = Sheet.of(ship)
    near = [other for other in locked(table, ship) if same_region(ship, other)]
    quarry = ask_other(table, ship, sorted(near, key=lambda other: other.id == sheet.quarry))
    if not has_lock(ship, quarry):
        table.forbid(f"{ship.name} has no lock on {quarry.name}.")
    if not same_region(ship, quarry):
        table.forbid(f"{quarry.name} is not in the same region as {ship.name}.")
    _take_up_set_lead(table, quarry)
    if sheet.quarry == quarry.id and sheet.behind:
        table.forbid(f"{quarry.name} still leads by {duration(sheet.behind)}.")
    sheet.heading = ""
    if _run_down(table, ship, quarry):
        _engage(table, ship, quarry)


@when_time_passes(Topic.SENSORS)
def close_in(table: Table, before: float, after: float) -> None:
    for ship in table.ships:
        _take_up_set_lead(table, ship)
    for hunter in table.ships:
        sheet = Sheet.of(hunter)
        if sheet.behind:
            sheet.behind = max(0, round(sheet.behind - (after - before), 4))
            quarry = table.ship(sheet.quarry)
            if quarry and not sheet.behind and hunter in pursuers(table, quarry):
                text = "The lead of {ship} is used up, and {hunter} can chase again."
                table.confide(text, Tone.WARN, ship=quarry, hunter=hunter)
