"""Where things stand, in a few lines: for opening a campaign, and for closing a night's recap."""

from collections.abc import Iterator
from datetime import date
from itertools import islice

from shipboard.engine import console
from shipboard.engine.game import Game
from shipboard.engine.history import History
from shipboard.engine.log import passages
from shipboard.model.journal import Kind, Tone
from shipboard.model.words import count, plain
from shipboard.views.log import Passage, headline
from shipboard.views.panels import Dial, Gauge, Panel, Place, Row, Schematic, Timeline, Track
from shipboard.views.screens import Dashboard, LogLine

_TROUBLE = (Tone.WARN, Tone.BAD, Tone.ALARM)
_HEADINGS = (("Damage", Tone.BAD, (Place.HULL, Place.REPAIR)), ("Due", Tone.WARN, (Place.UPKEEP,)))
_MOST = 6
_SHIPS = 3
_TAIL = 50


def recap(game: Game, history: History, today: date | None = None) -> list[LogLine]:
    """For the GM: when, the last action, then what is pressing. With no ship, nothing."""
    if not game.active:
        return []
    ships = [ship for ship in game.ships if ship.ours][:_SHIPS] or [game.active]
    dashboards = [console.dashboard(game, ship) for ship in ships]
    tail = islice(passages(game, history), _TAIL)
    last = next((p for p in tail if p.entry.kind is Kind.ACTION and not p.undone), None)
    opening = f"{_ago(last, today or date.today())}: {date_and_purse(dashboards[0])}."
    latest = LogLine(f"Last: {headline(last.entry, last.names) if last else 'nothing on record.'}")
    return [LogLine(opening, Tone.ACCENT), latest, *standing(game, dashboards)]


def _ago(last: Passage | None, today: date) -> str:
    if not last or not last.moment:
        return "As it stands"
    days = (today - last.moment.date()).days
    when = "today" if days < 1 else "yesterday" if days == 1 else f"{count(days, 'day')} ago"
    return f"Last played {when}"


def date_and_purse(dashboard: Dashboard) -> str:
    return f"{dashboard.masthead.date.text}, {dashboard.masthead.purse.text} in the purse"


def standing(game: Game, dashboards: list[Dashboard]) -> list[LogLine]:
    """What is under way, broken or due: whatever the panels of those ships show in alarm."""
    lines = []
    if game.fighting:
        names = ", ".join(ship.name for ship in game.fighters[:_MOST])
        now = f"{game.rulebook.round_name} {game.fight.round}"
        lines.append(LogLine(f"A fight is on, in {now}: {names}.", Tone.ALARM))
    for dashboard in dashboards:
        whose = f" on {dashboard.masthead.name.text}" * (len(dashboards) > 1)
        for heading, tone, places in _HEADINGS:
            found = [t for at, panel in dashboard.panels if at in places for t in _troubles(panel)]
            lines += _listing(heading + whose, found, tone)
    running = [text for d in dashboards for _, panel in d.panels for text in _running(panel)]
    return lines + _listing("Under way", running, Tone.PLAIN)


def _listing(heading: str, found: list[str], tone: Tone) -> list[LogLine]:
    items = list(dict.fromkeys(filter(None, found)))
    more = f", and {len(items) - _MOST} more" * (len(items) > _MOST)
    return [LogLine(f"{heading}: {'; '.join(items[:_MOST])}{more}.", tone)] if items else []


def _bare(text: str) -> str:
    """Without the box or exclamation marks that lead a cell."""
    return text.lstrip("■□!✓·●○▲✕ ").rstrip(". ")


def _troubles(panel: Panel) -> Iterator[str]:
    tracks = [block for block in panel.blocks if isinstance(block, Track)]
    if marked := sum(track.filled for track in tracks if track.tone in _TROUBLE):
        yield f"{panel.title} {marked} " + (
            f"of {tracks[0].size}" if len(tracks) == 1 else "marked"
        )
    for block in panel.blocks:
        match block:
            case Row(cells, right):
                alarming = [cell for cell in cells if cell.tone in _TROUBLE]
                if right and cells and (alarming or right.tone in _TROUBLE):
                    yield f"{_bare(' '.join(cell.text for cell in cells))} ({right.text})"
                else:
                    yield from (_bare(cell.text) for cell in alarming)
            case Gauge(cell, value, _, tone) if tone in _TROUBLE or cell.tone in _TROUBLE:
                if any(map(str.isdigit, cell.text)):
                    yield _bare(cell.text)
                elif value:
                    yield f"{_bare(cell.text)} {plain(value)}"
            case Schematic(parts, extra=False):
                yield from (f"{p.cell.text} {p.state}".strip() for p in parts if p.harm)


def _running(panel: Panel) -> Iterator[str]:
    for block in panel.blocks:
        match block:
            case Dial(cell, ticks, size) if cell.field.startswith("clocks."):
                yield f"{cell.text} {ticks} of {size}"
            case Dial(_, ticks, size) if ticks:
                yield f"{panel.title} {ticks} of {size}"
            case Timeline(start, end, length, done) if done < length:
                yield f"{start.text} to {end.text}, {done} of {length}"
