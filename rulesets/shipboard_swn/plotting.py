"""Finds the quickest and the safest chain of drills to a star."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import ceil, log, prod

from shipboard.api import (
    SHOW_ODDS,
    Choice,
    Effect,
    Refusal,
    Ship,
    Table,
    Tone,
    Topic,
    campaign_action,
    count,
    duration,
    percent,
)
from shipboard_swn.courses import Course, drill_range, plan
from shipboard_swn.drills import HELM_ASKS, TRIM, ask_helm, cannot_drill
from shipboard_swn.fuel import SCOOP_HOURS
from shipboard_swn.ratings import max_fuel
from shipboard_swn.rutters import OTHER_END, RUTTER, Rutter, known_routes
from shipboard_swn.sector import At, ask_star, at_rim, distance, no_stars, position
from shipboard_swn.sheet import DAY, Sheet
from shipboard_swn.stars import Sector
from shipboard_swn.travel import trip_hours
from shipboard_swn.upkeep import FUEL_PRICE, daily_cost
from shipboard_swn.words import brief, credits

GOAL: Choice[str] = Choice(
    "star", "Plot to which star?", lambda g, _: Sector.of(g).stars, rest=True
)

_SCALE = 10**15
"""Puts what matters first above whatever breaks a tie, in one whole number."""


def _time(course: Course) -> int:
    return round((course.hours + course.entry) * 1000)


def _danger(course: Course) -> int:
    """Adds up along a route as chances multiply. A sure mishap outweighs any lesser risk."""
    return round(-log(1 - course.risk) * 10**6) if course.risk < 1 else 10**11


def _report(table: Table, ship: Ship, title: str, names: list[str], legs: list[Course]) -> None:
    sheet, hours = Sheet.of(ship), sum(leg.hours + leg.entry for leg in legs)
    cost = len(legs) * FUEL_PRICE + daily_cost(table, ship) * hours / DAY
    facts = [duration(hours), f"{count(len(legs), 'load')} of fuel", credits(cost)]
    if SHOW_ODDS(table):
        facts.append(f"mishap {percent(1 - prod(1 - leg.risk for leg in legs))}")
    table.confide("{title}: {facts}.", Tone.STRONG, title=title, facts=", ".join(facts))
    for (one, other), leg in zip(pairwise(names), legs, strict=True):
        facts = [brief(leg.hours), leg.rutter.terse, f"difficulty {leg.difficulty}"]
        text = ", ".join(filter(None, [*facts, leg.outlook(table)]))
        table.confide("  {one} → {other}: {text}", one=one, other=other, text=text)
    if (short := len(legs) - sheet.fuel) > 0:
        stops = ceil(short / max(1, max_fuel(table, ship)))
        scoops = f", or scoop for {duration(stops * SCOOP_HOURS)} in all"
        text = f"Make {count(stops, 'stop')} for fuel" + scoops * bool(sheet.has("fuel-scoops"))
        table.confide("  {text}.", Tone.WARN, text=text)


@campaign_action(
    "plot",
    Topic.TRAVEL,
    asks=[GOAL],
    also=[OTHER_END, RUTTER, TRIM, *HELM_ASKS],
    impossible=no_stars,
    effect=Effect.READING,
)
def plot(table: Table) -> None:
    """Find the quickest and the safest way to a star.

    It gives the days, fuel, risk and cost, which is fuel, wages and stores. No route passes through
    a hidden star. `from=` starts at another star, and `rutter=` assumes one wherever there is none.
    """
    from shipboard_swn.paths import best_path

    ship = table.subject
    if ship is None:
        raise Refusal("There is no ship to plot for. Add one with: ship add")
    if reason := cannot_drill(table, ship):
        raise Refusal(reason)
    here, (name, goal) = position(table, ship), ask_star(table, GOAL)
    _, start = here if here and not table.given(OTHER_END) else ask_star(table, OTHER_END)
    setting_out = bool(here and here[1].at == start.at)
    if goal.at == start.at:
        already = f"{ship.name} is already at {name}."
        raise Refusal(already if setting_out else "A route joins two different stars.")
    helm, trim, reach = ask_helm(table, ship), table.ask(TRIM), drill_range(table, ship)
    stars = Sector.of(table).stars.items()
    names = {s.at: n for n, s in stars if not s.hidden or s.at in (start.at, goal.at)}
    charts: dict[At, dict[At, Rutter]] = {}
    for one, other, rutter in known_routes(table, ship):
        charts.setdefault(one.at, {})[other.at] = charts.setdefault(other.at, {})[one.at] = rutter
    assumed = Rutter.NONE
    if table.given(RUTTER) or not charts:
        prompt = "No rutters are on record. Assume which kind?"
        assumed = table.ask(RUTTER, default=assumed, prompt=prompt)

    @cache
    def leg(hexes: int, rutter: Rutter) -> Course:
        rutter = assumed if rutter is Rutter.NONE else rutter
        return plan(table, ship, helm, hexes, rutter, trim=trim)

    def search(first: Callable[[Course], int], then: Callable[[Course], int]) -> list[At]:
        def weigh(hexes: int, rutter: Rutter) -> int:
            return first(leg(hexes, rutter)) * _SCALE + then(leg(hexes, rutter))

        return best_path(start.at, goal.at, set(names), reach, charts, weigh)

    if not (quickest := search(_time, _danger)):
        raise Refusal(f"No chain of drills reaches {name} with a range of {reach}.")
    routes = {"Quickest": quickest, "Safest": search(_danger, _time)}
    if routes["Safest"] == quickest:
        routes = {"Quickest and safest": quickest}
    for title, path in routes.items():
        steps = pairwise(path)
        legs = [leg(distance(a, b), charts.get(a, {}).get(b, Rutter.NONE)) for a, b in steps]
        _report(table, ship, title, [names[at] for at in path], legs)
    if setting_out and not at_rim(ship):
        time = duration(trip_hours(table, ship))
        table.confide("First it must reach the rim, which takes {time}.", Tone.DIM, time=time)
