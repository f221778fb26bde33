"""The parts of the players' page, as HTML. Templates are handed filtered data and nothing else."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from shipboard.engine.latest import Latest
from shipboard.engine.players import PlayersView
from shipboard.model.records import Ref
from shipboard.views.panels import Cell, Dial, Panel, Place
from shipboard.web import charts, shapes
from shipboard.web.call import Call
from shipboard.web.seats import Seating

Parts = dict[str, str]
"""HTML, by the id of the element that holds it."""

LOG_ENTRIES = 30
LOG_LINES = 100
"""Of any one entry."""
_KEYPAD_SIDES = 20


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("shipboard.web"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"shapes": shapes, "charts": charts}
    environment.filters["kind"] = lambda block: type(block).__name__.lower()
    return environment


def draw(part: str, *values: object) -> str:
    """One of the macros in parts.html."""
    return str(getattr(templates().get_template("parts.html").module, part)(*values))


class Pages:
    """What is the same for everyone aboard a ship is drawn once."""

    def __init__(self, view: PlayersView, latest: Latest) -> None:
        self._view = view
        self._latest = latest
        self._aboard: dict[Ref | None, Parts] = {}
        entries = [passage.lines[-LOG_LINES:] for passage in latest.passages[:LOG_ENTRIES]]
        self._log = draw("log", entries) if entries or latest.ready else ""

    def parts(self, seating: Seating, phone: str, call: Call | None) -> Parts:
        mine, game = seating.of(phone), self._view.game
        ship = mine[0].ship if mine else game.campaign.active
        if ship not in self._aboard:
            self._aboard[ship] = self._console(ship)
        crews = [
            (s.name, [t for t in seating.seats.values() if t.ship == s.id]) for s in game.ships
        ]
        seats = draw("seats", [crew for crew in crews if crew[1]], seating.taken, mine)
        desk = self._desk(seating, phone, call) if call else ""
        return self._aboard[ship] | {"log": self._log, "seats": seats, "desk": desk}

    def _console(self, ref: Ref | None) -> Parts:
        view = self._view
        dashboard = view.dashboard(view.game.ship(ref), self._latest)
        battle = view.battle(view.game.ship(ref)) if view.game.fighting else None
        outside = [p for at, p in dashboard.panels if at in (Place.SENSORS, Place.MAP)]
        aboard = [p for at, p in dashboard.panels if at is not Place.SIDE and p not in outside]
        side = [panel for at, panel in dashboard.panels if at is Place.SIDE]
        dials = tuple(Dial(Cell(c.name), c.ticks, c.size) for c in view.game.campaign.clocks)
        clocks = [Panel("Clocks", dials)] if dials else []
        return {
            "masthead": draw("masthead", dashboard.masthead),
            "ship": draw("panels", aboard),
            "outside": draw("panels", outside),
            "stores": draw("panels", side),
            "fight": draw("fight", battle, clocks, set(view.game.glimpses)) if battle else "",
        }

    def _desk(self, seating: Seating, phone: str, call: Call) -> str:
        if not any(map(call.is_for, seating.of(phone))):
            called = [seat.name for seat in seating.taken if call.is_for(seat)]
            return draw("waiting", call.prompt, called)
        pool = call.asked.waiting.pool
        dice = (pool.thrown, pool.sides, pool.sides <= _KEYPAD_SIDES) if pool else None
        ship = self._view.game.ship(call.prompt.ship)
        several = len({seat.ship for seat in seating.of(phone)}) > 1
        aboard = ship.name if ship and several else ""
        return draw("desk", call.ticket, call.prompt, call.so_far[-3:], call.retry, dice, aboard)
