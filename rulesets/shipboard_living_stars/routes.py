"""Routes: how long a trip takes and what it burns, plotted afresh or kept under a name."""

import re
from typing import Any

from shipboard.api import (
    Choice,
    Game,
    Name,
    Number,
    Option,
    Question,
    Refusal,
    Several,
    Table,
    Topic,
    campaign_action,
    count,
    evolve,
    fold,
    option_for,
    slugify,
)
from shipboard_living_stars.catalogs import CRAFT, ID, ROUTES, Craft, Route, Trip, Unit, read_time

PLOT = Route("plot", "Plot a route", "Give its time, cost, launch and landing.")
ONWARD = Route("continue", "Continue", "Go on with the present journey.")
"""Two choices that `travel` offers beside the real routes."""


class Time(Question[str]):
    """A route's time, checked as it is typed."""

    def parse(self, text: str, among: object) -> str:
        read_time(text)
        return text.strip().lower()

    def hint(self, among: object) -> str:
        return "like 2d6, or a plain number"


def terms(route: Route) -> str:
    """`2d6 days, 2 frags`."""
    return f"{route.time} {route.unit}, {count(route.cost, 'frag')}"


def show_route(route: Route) -> Option:
    detail = route.text if route in (PLOT, ONWARD) else terms(route)
    return option_for(route)._replace(detail=detail + "  hidden" * route.hidden)


def _slug_for(game: Game, name: str) -> str:
    known = (route.slug for route in ROUTES.all(game) if fold(route.name) == fold(name))
    slug = next(known, slugify(re.sub("[,:]", " ", name)))
    if slug in (PLOT.slug, ONWARD.slug, "none", "custom", ""):
        raise Refusal(f'A route cannot be called "{name}". Choose another name.')
    return slug


def _kept(game: Game) -> list[Route]:
    slugs = game.campaign.homebrew.get(ID, {}).get(ROUTES.name, {})
    return [ROUTES.get(game, slug) for slug in slugs]


NAME = Name("name", "What is the route called?")
KEPT: Choice[Route] = Choice(
    "name", "Which route?", lambda game, _: _kept(game), rest=True, show=show_route
)
KIND: Choice[Trip] = Choice("kind", "What kind of trip?", Trip, default=Trip.SYSTEM)
TIME = Time("time", "How long does it take?")
UNIT: Choice[Unit] = Choice("unit", "In what unit?", Unit)
COST = Number("cost", "How many frags does it burn?")
_BARRED: Choice[Craft] = Choice(
    "barred", "Which craft cannot fly it?", lambda game, _: CRAFT.all(game)
)
BARRED = Several(_BARRED, quiet=True)


def ask_terms(table: Table, route: Route, *, prompting: bool) -> Route:
    """The route with whatever time, unit and cost the GM gives in place of its own."""
    questions: tuple[Question[Any], ...] = (TIME, UNIT, COST)
    for question in questions:
        if prompting or table.given(question):
            answer = table.ask(question, default=getattr(route, question.name))
            route = evolve(route, **{question.name: answer})
    return route


def keep(table: Table, name: str, route: Route) -> None:
    """Write a route into the campaign's own table. One that is new and secret starts hidden."""
    slug = _slug_for(table, name)
    veil = {"hidden": True} if table.secret and slug not in ROUTES.entries(table) else {}
    routes = table.campaign.homebrew.setdefault(ID, {}).setdefault(ROUTES.name, {})
    routes.setdefault(slug, {}).update(
        veil,
        name=name,
        kind=route.kind.value,
        time=route.time,
        unit=route.unit.value,
        cost=route.cost,
        barred=list(route.barred),
    )
    hidden = ROUTES.get(table, slug).hidden
    text = "The route {name} is charted" + ", hidden from the players" * hidden + ": {terms}."
    (table.confide if hidden else table.say)(text, name=name, terms=terms(route))


def reveal(table: Table, route: Route) -> None:
    del ROUTES.brewed(table)[route.slug]["hidden"]
    table.say("The crew learn of the route {name}: {terms}.", name=route.name, terms=terms(route))


@campaign_action("route add", Topic.TRAVEL, asks=[NAME, KIND, TIME, UNIT, COST], also=[BARRED])
def add_route(table: Table) -> None:
    """Keep a route under a name, or change one.

    Naming `orbit`, `system` or `jump` changes the house values for that kind of trip.
    """
    name = table.ask(NAME, among=[route.name for route in ROUTES.all(table)])
    known = ROUTES.entries(table).get(_slug_for(table, name))
    kind = table.ask(KIND, default=known.kind if known else Trip.SYSTEM)
    route = evolve(known or ROUTES.get(table, kind), kind=kind)
    route = ask_terms(table, route, prompting=True)
    if table.given(BARRED):
        route = evolve(route, barred=tuple(craft.slug for craft in table.ask(BARRED)))
    keep(table, name, route)


def _none_kept(game: Game) -> str | None:
    return None if _kept(game) else "No route has been kept or changed."


@campaign_action("route remove", Topic.TRAVEL, asks=[KEPT], impossible=_none_kept)
def remove_route(table: Table) -> None:
    """Forget a named route, or put a kind of trip back to its house values."""
    route = table.ask(KEPT)
    del table.campaign.homebrew[ID][ROUTES.name][route.slug]
    restored = route.slug in ROUTES.entries(table)
    text = "{name} is back to its house values." if restored else "The route {name} is forgotten."
    (table.confide if route.hidden else table.say)(text, name=route.name)


def _hidden(game: Game) -> list[Route]:
    return [route for route in _kept(game) if route.hidden]


@campaign_action(
    "route reveal",
    Topic.TRAVEL,
    asks=[KEPT],
    impossible=lambda game: None if _hidden(game) else "No route is hidden.",
)
def reveal_route(table: Table) -> None:
    """Show the players a route that was added in secret."""
    reveal(table, table.ask(KEPT, among=_hidden(table)))
