"""Trips within a system."""

from shipboard.api import (
    Choice,
    Game,
    Key,
    Name,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    duration,
    fold,
    when_time_passes,
)
from shipboard_swn.berths import carried
from shipboard_swn.checks import CHECK_ASKS, check, stated
from shipboard_swn.courses import effective_drive, stranded
from shipboard_swn.crew import hand_for
from shipboard_swn.pursuit import FIGHT, run_for_it
from shipboard_swn.sector import (
    LOCAL,
    STAR,
    ask_star,
    discover,
    neighbours,
    no_stars,
    position,
    region_of,
    spoken,
    titled,
)
from shipboard_swn.sensors import DAMPERS, ask_dampers, leave_region, vanish
from shipboard_swn.sheet import RIM, Sheet
from shipboard_swn.words import brief

TRIM_DIFFICULTY = 9

WHERE = Name("region", "To which region? Or local, for a trip within this one.", rest=True)
CHARTED: Choice[str] = Choice("region", "To where?", rest=True)
TRIM = YesNo("trim", "Trim the course?")
MEANWHILE = YesNo("meanwhile", "Set out now, and arrive as time passes?", quiet=True)


def trip_hours(game: Game, ship: Ship, *, local: bool = False, faster: int = 0) -> float:
    rating = max(1, effective_drive(game, ship)) + faster
    return (6 if local else 48) / rating * (2 if Sheet.of(ship).damped else 1)


def regions(game: Game, ship: Ship) -> list[str]:
    """The regions of the ship's system: its own, the rim, the map's, and wherever others are."""
    here = position(game, ship)
    others = dict.fromkeys(region_of(s) for s in neighbours(game, ship) if not game.glimpsed(s))
    names = [region_of(ship), RIM, *(here[1].regions if here else ()), *others]
    spellings = {fold(name): name for name in reversed([*names[1:], names[0]])}
    return [spellings[key] for key in dict.fromkeys(map(fold, names))]


def _ask_region(table: Table, ship: Ship, *, staying: bool = False) -> str:
    """Where the map lists a star's regions, only those. A satellite stands for its region."""
    here, now = position(table, ship), regions(table, ship)
    names = now if staying else [*now[1:], LOCAL, now[0]]
    likely = RIM if staying else names[0]
    if not (here and here[1].regions):
        return table.ask(WHERE, among=names, default=likely)
    star = here[1]
    times = [f"{brief(trip_hours(table, ship, local=near)):>6}  " for near in (False, True)]

    def show(name: str) -> Option:
        kind = star.regions.get(name) or f"at {star.sites.get(name)}" * (name in star.sites)
        kind = "here" if name == now[0] else f"within {spoken(now[0])}" if name == LOCAL else kind
        near = name == LOCAL or fold(star.sites.get(name, name)) == fold(now[0])
        time = times[near] * (not staying)
        label = "Local" if name == LOCAL else titled(name)
        return Option(name, label, time + kind + "  hidden" * (name in star.secrets))

    chosen = table.ask(CHARTED, among=[*names, *star.sites], default=likely, show=show)
    return star.sites.get(chosen, chosen)


def _ask_hours(table: Table, ship: Ship, *, local: bool) -> float:
    """A trim that passes counts the drive one higher, and one that fails doubles the time."""
    usual, quick = (trip_hours(table, ship, local=local, faster=n) for n in (0, 1))
    hand = stated(table, ship, hand_for(ship, "pilot"))
    stakes = f"A pass makes it {brief(quick)}, and a failure {brief(2 * usual)}."
    prompt = f"Trim the {brief(usual)} trip? {stakes}"
    if not table.ask(TRIM, prompt=prompt, station=hand.station):
        return usual
    passed = check(table, ship, "trim", hand, TRIM_DIFFICULTY)
    table.outcome("trim", "quicker" if passed else "doubled")
    return quick if passed else 2 * usual


def _arrive(table: Table, ship: Ship, region: str) -> None:
    sheet = Sheet.of(ship)
    sheet.heading, sheet.arrives_in = "", 0
    if fold(region) == fold(region_of(ship)):
        table.say("{ship} arrives.", Tone.GOOD, ship=ship)
        return
    for moving in (ship, *carried(table, ship)):
        Sheet.of(moving).region = region
    discover(table, ship)
    table.say("{ship} reaches {region}.", Tone.GOOD, ship=ship, region=spoken(region))
    leave_region(table, ship)


def _held(game: Game, ship: Ship) -> str | None:
    fighting = f"{ship.name} is in a fight, and must escape first."
    return fighting if game.in_fight(ship) else stranded(game, ship)


@action(
    "travel",
    Topic.TRAVEL,
    asks=[WHERE],
    also=[TRIM, DAMPERS, MEANWHILE, FIGHT, *CHECK_ASKS],
    key=Key.TRAVEL,
    forbidden=_held,
)
def travel(table: Table, ship: Ship) -> None:
    """Fly to another region of the system, or within this one.

    With `meanwhile=yes` the clock stands still, and the ship arrives as time passes.
    """
    sheet = Sheet.of(ship)
    ask_dampers(table, ship)
    region = _ask_region(table, ship)
    if local := fold(region) in (LOCAL, fold(region_of(ship))):
        region = region_of(ship)
    hours = _ask_hours(table, ship, local=local)
    sheet.carrier, sheet.quarry, sheet.heading = None, None, ""
    text = "{ship} sets out on a trip of {time}" + " with its dampers on" * sheet.damped + "."
    table.say(text, ship=ship, time=duration(hours))
    if table.ask(MEANWHILE):
        sheet.heading, sheet.arrives_in = region, round(hours, 4)
        discover(table, ship, region)
    elif run_for_it(table, ship, hours):
        _arrive(table, ship, region)


@when_time_passes(Topic.TRAVEL)
def under_way(table: Table, before: float, after: float) -> None:
    for ship in table.ships:
        sheet = Sheet.of(ship)
        if sheet.heading and not table.in_fight(ship) and not stranded(table, ship):
            sheet.arrives_in = max(0, round(sheet.arrives_in - (after - before), 4))
            if not sheet.arrives_in:
                _arrive(table, ship, sheet.heading)


@action("place", Topic.TRAVEL, asks=[STAR, WHERE], impossible=no_stars)
def place(table: Table, ship: Ship) -> None:
    """Put a ship at a star, with no time spent and no roll."""
    sheet, (name, _) = Sheet.of(ship), ask_star(table, here=True)
    if fold(name) != fold(sheet.star):
        vanish(table, ship)
        sheet.star, sheet.region = name, RIM
    region = _ask_region(table, ship, staying=True)
    for moving in map(Sheet.of, (ship, *carried(table, ship))):
        moving.star, moving.region, moving.heading = name, region, ""
    discover(table, ship)
    table.say("{ship} is at {star}: {region}.", ship=ship, star=name, region=spoken(region))
