"""The forecast, filling in as it runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from shipboard.drawing import bars, meters
from shipboard.drawing.frames import draw_panel, least
from shipboard.drawing.text import Line, Shade, beside, fit, inset, span, width_of
from shipboard.engine.console import masthead
from shipboard.engine.forecast import MOST_RUNS, RUNS, Forecast
from shipboard.engine.forecast_report import forecast_panels
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.model.words import quote
from shipboard.tui.editor import Editor
from shipboard.tui.page import Page

if TYPE_CHECKING:
    import asyncio

    from shipboard.tui.pages.table import TablePage
    from shipboard.views.panels import Panel

_ROOMY = 120
_PATIENCE = 10
"""Seconds for the first batch of fights. The figures fill in meanwhile."""


def open_forecast(table: TablePage) -> None:
    """Forecast the fight, or with none on, an encounter between the crew and another ship."""
    try:
        table.app.open(ForecastPage(table))
    except Refusal as refusal:
        table.tell(str(refusal), Tone.WARN)


class ForecastPage(Page):
    def __init__(self, table: TablePage) -> None:
        super().__init__(table.app)
        self.table = table
        self.editor = Editor()
        self.error = ""
        self.scroll = self._hidden = 0
        self._job: asyncio.Task[None] | None = None
        game = table.session.game
        if len(game.ships) < 2 and game.rulebook.combat:
            raise Refusal("A forecast needs two ships. Add one with: ship add")
        self._prepare("" if game.fighting else next(iter(self._pairings()), ""))

    def _pairings(self) -> list[str]:
        """The crew's ship against each other one, beginning with the ship on screen."""
        ships = self.table.session.game.ships
        crew = sorted(ships, key=lambda ship: not ship.ours)[:1]
        others = [ship for ship in reversed(ships) if ship is not crew[0]]
        others.sort(key=lambda ship: (ship is not self.table.ship, ship.ours))
        return [f"{quote(crew[0].name)} vs {quote(other.name)}" for other in others]

    def _prepare(self, encounter: str) -> None:
        game = self.table.session.game
        self._campaign = game.campaign
        forecast = Forecast(game, runs=RUNS, encounter=encounter)
        forecast.compare_goals()
        self.forecast, self.encounter, self.error, self.scroll = forecast, encounter, "", 0
        self._steps = forecast.steps(_PATIENCE)

    def _weigh(self, encounter: str) -> None:
        try:
            self._prepare(encounter)
        except Refusal as refusal:
            self.error = str(refusal)
        else:
            self.editor.set("")
            self.opened()

    def opened(self) -> None:
        self.closed()
        self._job = self.app.in_slices(self._playing())

    def _playing(self) -> Iterator[None]:
        try:
            yield from self._steps
        except Refusal as refusal:
            self.error = str(refusal)
            self._steps = self.forecast.steps()
        self._job = None

    def closed(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def poll(self) -> bool:
        """A player's phone or another terminal may move the fight on."""
        stale = self.table.session.game.campaign is not self._campaign
        if stale:
            self.closed()
            self._weigh(self.encounter)
        return stale

    def press(self, key: str) -> None:
        if key == "escape" and not self.editor.text:
            self.app.close()
        elif key == "escape":
            self.editor.set("")
            self.error = ""
        elif key == "enter" and self.editor.text.strip():
            self._weigh(self.editor.text)
        elif key == "enter" and self._job:
            self.closed()
        elif key == "enter":
            self._play_on()
        elif key == "tab":
            turns = [""] * self.table.session.game.fighting + self._pairings() or [""]
            at = turns.index(self.encounter) + 1 if self.encounter in turns else 0
            self._weigh(turns[at % len(turns)])
        elif key in ("up", "down"):
            self.scroll = max(0, min(self.scroll + (1 if key == "down" else -1), self._hidden))
        else:
            self.editor.press(key)

    def _play_on(self) -> None:
        if self.forecast.progress >= 1:
            self.forecast.runs = min(5 * self.forecast.runs, MOST_RUNS)
            self._steps = self.forecast.steps()
        self.opened()

    def paste(self, text: str) -> None:
        self.editor.insert(text)

    def draw(self, width: int, height: int) -> list[Line]:
        ghost = "" if self.editor.text else " Type ships to weigh another encounter: A B vs C"
        foot = inset([span(self.error, Tone.BAD)], width)
        foot = foot[: 2 * bool(self.error)]
        foot.append([span(" › ", Tone.ACCENT), *self.editor.draw(width - 4, ghost)])
        enter = "Stop" if self._job else "More fights" if self.forecast.progress >= 1 else "Go on"
        hints = [("enter", "Weigh" if self.editor.text else enter), ("tab", "Another foe")]
        return [
            bars.masthead(masthead(self.table.session.game, self.table.ship), width),
            self._progress(width),
            *self._panels(width, height - 3 - len(foot)),
            *foot,
            bars.key_bar(
                hints + [("↑↓", "Scroll")] * bool(self._hidden), [("esc", "Close")], width
            ),
        ]

    def _progress(self, width: int) -> Line:
        forecast = self.forecast
        start = f"{forecast.start.rulebook.round_name} {forecast.start.fight.round}"
        what = "an encounter" if self.encounter else f"from {start}"
        state = "playing" if self._job else "done" if forecast.progress >= 1 else "stopped"
        left = [span(" Forecast ", Shade.TITLE), span(f"{what} ", Tone.PLAIN)]
        right = [span(f" {int(forecast.progress * 100):>3}% {state:<8}", Tone.DIM)]
        bar = meters.bar(forecast.progress, 1, width - width_of([*left, *right]), Tone.ACCENT)
        return fit([*left, *bar, *right], width)

    def _panels(self, width: int, height: int) -> list[Line]:
        chances, _ = forecast_panels(self.forecast)
        rows = [chances] if width >= _ROOMY else [[panel] for panel in chances]
        lines: list[Line] = []
        self._hidden = 0
        for panels in rows:
            need = max(least(panel, width // len(panels)) for panel in panels)
            spare = height >= 30 or len(chances) == 1
            lines += self._row(panels, width, min(need + spare, max(3, (height - 6) // len(rows))))
        room = height - len(lines)
        return lines + self._row(forecast_panels(self.forecast, max(room - 2, 1))[1], width, room)

    def _row(self, panels: Sequence[Panel], width: int, height: int) -> list[Line]:
        widths = [(width + n) // len(panels) for n in range(len(panels))]
        drawn = [
            (draw_panel(panel, each, height, self.scroll), each)
            for panel, each in zip(panels, widths, strict=True)
        ]
        self._hidden = max(self._hidden, *(framed.hidden for framed, _ in drawn))
        return beside([(framed.lines, each) for framed, each in drawn])
