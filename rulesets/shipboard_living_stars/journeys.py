"""A journey from launch to arrival, halting on the day of anything that happens."""

from functools import partial

from shipboard.api import (
    Choice,
    Game,
    Key,
    Name,
    Option,
    Ship,
    Table,
    Text,
    Tone,
    Topic,
    YesNo,
    action,
    duration,
)
from shipboard_living_stars import incidents, jumps, piloting, routes, shortcuts
from shipboard_living_stars.catalogs import ROUTES, Route, Trip
from shipboard_living_stars.craft import can_fly, craft_of
from shipboard_living_stars.damage import hull_on_loan
from shipboard_living_stars.sheet import Journey, Landing, Sheet


def _choices(game: Game, ship: Ship | None) -> list[Route]:
    halted = ship is not None and Sheet.of(ship).journey.under_way
    return [*[routes.ONWARD] * halted, *ROUTES.all(game), routes.PLOT]


def _show(game: Game, ship: Ship, route: Route) -> Option:
    option = routes.show_route(route)
    return option if can_fly(game, ship, route) else option._replace(detail="not possible")


ROUTE: Choice[Route] = Choice("route", "Which route?", _choices, show=routes.show_route)
TO = Text("to", "Where to?", rest=True)
KEEP = Text("keep", "To keep this route, give it a name.")
FUEL_FREE = YesNo("fuel_free", "Does it fly without frags?", quiet=True)
PAYS = YesNo("pays", "It is not the crew's craft. Do their frags fuel it?", default=True)
NEW_END = Name("to", "Where to instead, within the same orbit?", rest=True)


def _wrecked(game: Game, ship: Ship) -> str | None:
    wrecked = Sheet.of(ship).wrecked and not hull_on_loan(game)
    return f"{ship.name} has taken all the damage that it can." if wrecked else None


def _in_port(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).journey.under_way else f"{ship.name} is not on a journey."


def _arrive(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    journey = sheet.journey
    journey.under_way, sheet.location = False, journey.destination
    text = "{ship} arrives" + " at {place}" * bool(sheet.location) + " after {time}"
    text += " aboard, and {outside} outside." if journey.kind is Trip.JUMP else "."
    time, outside = duration(journey.length), duration(journey.length * jumps.DILATION)
    table.say(text, Tone.STRONG, ship=ship, place=sheet.location, time=time, outside=outside)
    piloting.touch_down(table, ship, journey.landing)


def _fly(table: Table, ship: Ship) -> None:
    """Go on to the next incident, or to the end."""
    journey = Sheet.of(ship).journey
    ahead = journey.ahead()
    stop = max(journey.done, min(ahead.values(), default=journey.length))
    jumping = journey.kind is Trip.JUMP
    if jumping and stop > journey.done and not journey.in_jump:
        jumps.enter_jump(table, ship)
    table.pass_time((stop - journey.done) * (jumps.DILATION if jumping else 1))
    journey.done, journey.in_jump = stop, jumping and 0 < stop < journey.length
    for incident, hour in ahead.items():
        if hour <= stop:
            incidents.meet(table, ship, incident)
    if ahead:
        table.confide("The journey waits. To go on: continue", Tone.DIM)
    else:
        _arrive(table, ship)


@action(
    "continue",
    Topic.TRAVEL,
    also=[incidents.NOTE, *piloting.LANDING_ASKS],
    impossible=_in_port,
    forbidden=_wrecked,
)
def go_on(table: Table, ship: Ship) -> None:
    """Go on with a journey that has halted."""
    journey = Sheet.of(ship).journey
    journey.landing = piloting.ask_landing(table, journey.landing, prompting=False)
    table.say("{ship} goes on.", ship=ship)
    _fly(table, ship)


def _check_route(table: Table, ship: Ship, route: Route) -> None:
    journey, craft = Sheet.of(ship).journey, craft_of(table, ship)
    if journey.under_way and journey.in_jump:
        table.forbid(f"{ship.name} cannot turn aside in mid-jump.")
    if craft.slug in route.barred:
        table.forbid(f"No {craft.name} can fly the route {route.name}.")
    if route.kind is Trip.JUMP:
        jumps.check_jump(table, ship)


def _burn_frags(table: Table, ship: Ship, cost: int) -> None:
    free = table.ask(FUEL_FREE, default=Sheet.of(ship).fuel_free)
    if cost and not free and (ship.ours or table.ask(PAYS)):
        table.pay(cost, "fuelling {ship}", ship=ship)


@action(
    "travel",
    Topic.TRAVEL,
    asks=[ROUTE, TO],
    also=[
        routes.KIND, routes.TIME, routes.UNIT, routes.COST, shortcuts.SHORTCUT, KEEP,
        *piloting.LAUNCH_ASKS, *piloting.LANDING_ASKS, shortcuts.PASSENGERS,
        jumps.GATE, jumps.CARRIED, FUEL_FREE, PAYS, incidents.END, incidents.NOTE,
    ],
    key=Key.TRAVEL,
    forbidden=_wrecked,
)  # fmt: skip
def travel(table: Table, ship: Ship) -> None:
    """Launch on a journey: orbit, system, jump or a named route.

    `time`, `unit` and `cost` replace the route's own, and `plot` asks for everything. The journey
    pauses when an encounter or event comes up. A craft already under way gets no frags back.
    """
    halted = Sheet.of(ship).journey.under_way
    likely = routes.ONWARD if halted else ROUTES.get(table, Trip.SYSTEM)
    route = table.ask(ROUTE, default=likely, show=partial(_show, table, ship))
    if route is routes.ONWARD:
        go_on.rule(table, ship)
    elif route is routes.PLOT:
        _launch(table, ship, ROUTES.get(table, table.ask(routes.KIND)), plotting=True)
    else:
        _launch(table, ship, route, plotting=False)


def _launch(table: Table, ship: Ship, route: Route, *, plotting: bool) -> None:
    sheet = Sheet.of(ship)
    _check_route(table, ship, route)
    if route.hidden and ship.ours:
        routes.reveal(table, route)
    route = routes.ask_terms(table, route, prompting=plotting)
    end = "" if route.slug in tuple(Trip) else route.name
    end = table.ask(TO, default=end) if plotting or table.given(TO) else end
    launch = piloting.ask_launch(table, piloting.Launch.CLEAR, prompting=plotting)
    landing = piloting.ask_landing(table, Landing.DOCK, prompting=plotting)
    if (plotting or table.given(KEEP)) and (name := table.ask(KEEP)):
        routes.keep(table, routes.NAME.parse(name, ()), route)
    if sheet.journey.under_way:
        table.warn("{ship} gives up its journey, and the frags that it burned.", ship=ship)
    text = "{ship} launches" + " for {place}" * bool(end) + ": {terms}."
    table.say(text, Tone.STRONG, ship=ship, place=end, terms=routes.terms(route))
    _burn_frags(table, ship, route.cost)
    time, hazard = shortcuts.roll_time(table, ship, route)
    journey = Journey(True, route.kind, sheet.location, end, time * route.unit.hours)
    journey.hazard, journey.landing = hazard.name if hazard else "", landing
    sheet.journey, sheet.location = journey, ""
    table.outcome(route.unit, time)
    piloting.lift_off(table, ship, launch)
    incidents.roll_incidents(table, journey)
    _fly(table, ship)


@action(
    "redirect",
    Topic.TRAVEL,
    asks=[NEW_END],
    also=[piloting.LANDING, piloting.ROUGH_LANDING, piloting.AT_DOCK],
    impossible=_in_port,
)
def redirect(table: Table, ship: Ship) -> None:
    """Make for somewhere else in the destination's orbit, which is free.

    Another orbit is another journey: use `travel`.
    """
    journey = Sheet.of(ship).journey
    journey.destination = table.ask(NEW_END)
    journey.landing = piloting.ask_landing(table, journey.landing, prompting=True)
    table.say("{ship} now makes for {place}, at no cost.", ship=ship, place=journey.destination)
