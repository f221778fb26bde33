"""A forecast, finished or not, as panels and as plain values."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from shipboard.engine.chances import percent
from shipboard.engine.forecast import STALEMATE, Forecast, Tally
from shipboard.engine.odds_words import mean, mostly, usual
from shipboard.model.journal import Tone
from shipboard.model.words import plain
from shipboard.views.panels import Block, Cell, Gauge, Panel, aside, row

if TYPE_CHECKING:
    from shipboard.model.ship import Ship

_FEWEST_BARS = 5


def _sides(forecast: Forecast) -> dict[int, list[Ship]]:
    sides: dict[int, list[Ship]] = {}
    for fighter in forecast.start.fight.fighters:
        sides.setdefault(fighter.side, []).append(forecast.start.campaign.ships[fighter.ship])
    return sides


def _names(ships: list[Ship]) -> str:
    others = ships[1].name if len(ships) == 2 else f"{len(ships) - 1} more"
    return ships[0].name + f" and {others}" * (len(ships) > 1)


def _tone(ships: list[Ship]) -> Tone:
    return Tone.GOOD if any(ship.ours for ship in ships) else Tone.BAD


def _chance(tally: Tally, number: int, label: str, tone: Tone, words: Tone = Tone.PLAIN) -> Gauge:
    share, margin = tally.share(number), tally.margin(number) * 100
    figures = f"{percent(share):>4} ±{margin:<3.{int(margin < 9.95)}f}"
    return Gauge(Cell(f"{figures} {label}", words), share, 1, tone)


def _level(gauges: list[Gauge]) -> tuple[Gauge, ...]:
    """Labels of one length, so that a narrow screen still draws every bar to one scale."""
    longest = max(len(gauge.cell.text) for gauge in gauges)
    return tuple(g._replace(cell=g.cell._replace(text=g.cell.text.ljust(longest))) for g in gauges)


def _winners(forecast: Forecast) -> Panel:
    tally, sides = forecast.tally, _sides(forecast)
    blocks = []
    for side, ships in sides.items():
        blocks.append(_chance(tally, tally.wins[side], _names(ships), _tone(ships), Tone.STRONG))
    if tally.draws:
        blocks.append(_chance(tally, tally.draws, "nobody", Tone.WARN))
    stalemate = f"stalemate: no end in {STALEMATE} {forecast.start.rulebook.round_name}s"
    blocks.append(_chance(tally, tally.stalemates, stalemate, Tone.WARN, Tone.DIM))
    remark = aside("Every ship follows the enemy's tactics. Margins hold 19 times in 20.")
    note = f"{tally.runs:,} fight{'s' * (tally.runs != 1)}, seed {forecast.seed}"
    return Panel("Who wins", (*_level(blocks), remark), Cell(note, Tone.DIM))


def _goals(forecast: Forecast) -> Panel | None:
    if not (forecast.goals and forecast.planner):
        return None
    side = forecast.start.side(forecast.planner)
    best = max(tally.share(tally.wins[side]) for tally in forecast.goals.values())
    blocks = []
    for label, tally in forecast.goals.items():
        leading = best > 0 and tally.share(tally.wins[side]) == best
        tones = (Tone.GOOD, Tone.STRONG) if leading else (Tone.ACCENT, Tone.PLAIN)
        blocks.append(_chance(tally, tally.wins[side], label, *tones))
    return Panel("Chance by goal", _level(blocks), Cell(forecast.planner.name, Tone.DIM))


def _spans(counts: Counter[int], bars: int) -> list[tuple[str, int]]:
    """Spans of equal width. The last takes in the long tail, which would squash the others."""
    values = sorted(counts)
    first, last, beyond = values[0], values[-1], 0
    while (
        values[-1] - first >= bars and (beyond := beyond + counts[values[-1]]) < counts.total() / 25
    ):
        values.pop()
    span = -(-(values[-1] - first + 1) // bars)
    starts = range(first, min(last + 1, first + span * bars), span)
    heights = Counter[int]()
    for value, fights in counts.items():
        heights[starts[min((value - first) // span, len(starts) - 1)]] += fights
    labels = [f"{start}–{start + span - 1}" if span > 1 else str(start) for start in starts]
    if last >= starts[-1] + span:
        labels[-1] = f"{starts[-1]}+"
    return [(label, heights[start]) for label, start in zip(labels, starts, strict=True)]


def _histogram(tally: Tally, counts: Counter[int], bars: int, tone: Tone) -> list[Gauge]:
    spans = _spans(counts, bars)
    tallest, widest = max(n for _, n in spans), max(len(label) for label, _ in spans)
    return [
        Gauge(Cell(f"{label:>{widest}}  {percent(tally.share(fights)):>4}"), fights, tallest, tone)
        for label, fights in spans
    ]


def _rounds(forecast: Forecast, lines: int) -> Panel:
    """With room to spare, it also shows when each side's wins come."""
    tally, title = forecast.tally, f"Ends in {forecast.start.rulebook.round_name}"
    if not tally.rounds:
        return Panel(title, (row(Cell("No fight has ended.", Tone.DIM)),))
    winners = {side: ships for side, ships in _sides(forecast).items() if tally.wins[side]}
    bars = (lines - len(winners)) // (len(winners) + 1)
    if len(winners) < 2 or bars < 2 * _FEWEST_BARS:
        winners, bars = {}, lines
    blocks: list[Block] = [*_histogram(tally, tally.rounds, bars, Tone.ACCENT)]
    for side, ships in winners.items():
        won = tally.rounds_won[side]
        blocks.append(row(Cell(f"Won by {_names(ships)}", Tone.STRONG), right=_average(won)))
        blocks += _histogram(tally, won, bars, _tone(ships))
    return Panel(title, tuple(blocks), _average(tally.rounds))


def _average(rounds: Counter[int]) -> Cell:
    return Cell(f"average {mean(rounds):.1f}", Tone.DIM)


def _damage(forecast: Forecast, lines: int) -> Panel:
    """Each ship's damage now and on average at the end, and its spread as room allows."""
    tally, game = forecast.tally, forecast.start
    ships = [ship for allies in _sides(forecast).values() for ship in allies]
    bars = (lines - sum(map(len, tally.fates.values()))) // len(ships) - 1
    blocks: list[Block] = []
    units = set()
    for ship in ships:
        now, unit = game.rulebook.fight_rules().harm(game, ship)
        harm = tally.harm.get(ship.id) if unit else None
        change = f"{plain(round(now, 1))} → {mean(harm):.1f}" if harm else None
        blocks.append(row(Cell(ship.name, Tone.STRONG), right=change))
        units.add(unit)
        if harm and bars >= _FEWEST_BARS:
            whole = Counter[int]()
            for amount, fights in harm.items():
                whole[round(amount)] += fights
            blocks += _histogram(tally, whole, bars, Tone.WARN)
        elif harm:
            blocks.append(row(Cell(f"  {mostly(harm)}", Tone.DIM)))
        for fate, number in tally.fates.get(ship.id, Counter()).most_common():
            blocks.append(row(f"  {fate}", right=percent(tally.share(number))))
    return Panel("Likely damage", tuple(blocks), Cell(", ".join(sorted(units)), Tone.DIM))


def forecast_panels(forecast: Forecast, bars: int = 8) -> tuple[list[Panel], list[Panel]]:
    """The chances, which want the full width, and the details, which can stand side by side."""
    chances = [_winners(forecast), _goals(forecast)]
    return [panel for panel in chances if panel], [
        _rounds(forecast, bars),
        _damage(forecast, bars),
    ]


def forecast_values(forecast: Forecast) -> dict[str, Any]:
    """What `--json` prints. Allies share their side's chance."""
    tally, game, sides = forecast.tally, forecast.start, _sides(forecast)
    ships = [(ship, side) for side, ships in sides.items() for ship in ships]

    def chance(tally: Tally, side: int) -> dict[str, float]:
        wins = tally.wins[side]
        return {"wins": tally.share(wins), "margin": round(tally.margin(wins), 4)}

    def damage(ship: Ship) -> dict[str, Any]:
        now, unit = game.rulebook.fight_rules().harm(game, ship)
        harm, fates = tally.harm[ship.id], tally.fates[ship.id]
        low, high = usual(harm)
        out = {fate: tally.share(number) for fate, number in fates.most_common()}
        average = round(mean(harm), 4)
        return {"unit": unit, "now": now, "mean": average, "low": low, "high": high, "out": out}

    values: dict[str, Any] = {
        "runs": tally.runs,
        "seed": forecast.seed,
        "wins": {ship.name: tally.share(tally.wins[side]) for ship, side in ships},
        "sides": [
            {"ships": [ship.name for ship in allies], **chance(tally, side)}
            for side, allies in sides.items()
        ],
        "draws": tally.share(tally.draws),
        "stalemates": tally.share(tally.stalemates),
        "stalemate_after": STALEMATE,
        "rounds": {str(n): tally.share(tally.rounds[n]) for n in sorted(tally.rounds)},
        "damage": {ship.name: damage(ship) for ship, _ in ships},
    }
    if planner := forecast.planner:
        side = game.side(planner)
        values["goals_of"] = planner.name
        values["goals"] = {label: chance(each, side) for label, each in forecast.goals.items()}
    return values
