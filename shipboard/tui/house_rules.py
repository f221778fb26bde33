"""The house-rules screen: every switch with its value, and the ways to homebrew."""

from shipboard.engine.actions import Action
from shipboard.engine.commands import borrowing, homebrew
from shipboard.engine.game import Game
from shipboard.engine.ruleset import gather
from shipboard.model.journal import Tone
from shipboard.model.words import count, quote
from shipboard.views.panels import Block, Cell, Panel, Place, row
from shipboard.views.screens import Dashboard, Masthead

TITLE = "House rules"


def _switches(game: Game) -> list[Block]:
    rows: list[Block] = []
    switches = game.rulebook.switches
    chosen = {name: switch.question.option(switch(game)).key for name, switch in switches.items()}
    names, values = max(map(len, chosen)), max(map(len, chosen.values()))
    for name, switch in switches.items():
        question, value = switch.question, switch(game)
        now, usual = chosen[name], question.option(question.default).key
        keys = [option.key for option in question.options(question.values(game, None))]
        if now in keys:
            more, less = (keys[(keys.index(now) + step) % len(keys)] for step in (1, -1))
        else:
            more, less = (str(value + step) if isinstance(value, int) else now for step in (1, -1))
        cell = Cell(
            f"{name:<{names}}  {now:<{values}}",
            Tone.STRONG if now == usual else Tone.ACCENT,
            f"rules.{name}",
            (f"rule {name}",),
            f"{question.prompt} The default is {usual}.",
            f"rule {name} {quote(more)}",
            f"rule {name} {quote(less)}",
        )
        changed = Cell(f"Changed from {usual}.", Tone.ACCENT) if now != usual else None
        rows.append(row(cell, Cell(question.prompt, Tone.DIM), changed))
    return rows


def house_rules(game: Game, masthead: Masthead) -> Dashboard:
    rows = [*_switches(game), row()]
    for action in gather((homebrew, borrowing), Action):
        rows.append(
            row(
                Cell(f"{action.verb:<15} ", Tone.STRONG, actions=(action.verb,)),
                Cell(action.summary, Tone.DIM),
            )
        )
    campaign = game.campaign
    for topic in campaign.borrowed:
        rows.append(
            row(Cell(f"Borrowed: {topic}, from {game.rulebook.owner(topic).name}", Tone.ACCENT))
        )
    for tables in campaign.homebrew.values():
        for name, entries in tables.items():
            brewed = (
                f"Homebrew {name}, {count(len(entries), 'entry', 'entries')}: {', '.join(entries)}"
            )
            rows.append(row(Cell(brewed, Tone.ACCENT)))
    return Dashboard(masthead, ((Place.HULL, Panel(TITLE, tuple(rows))),))
