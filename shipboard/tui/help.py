"""The help screen: the keys as they are bound, then every command."""

from collections.abc import Iterator

from shipboard.engine.commands.manual import overview
from shipboard.engine.game import Game
from shipboard.engine.keys import Key
from shipboard.model.journal import Tone
from shipboard.tui.keymap import FIXED, Keymap, Move
from shipboard.views.screens import LogLine


def help_lines(game: Game, keymap: Keymap) -> Iterator[LogLine]:
    def entry(key: str, text: str) -> LogLine:
        return LogLine(f"  {key:<16}  {text}")

    yield LogLine("Every action is saved as it is made, and can be undone.", Tone.STRONG)
    yield LogLine("Action keys", Tone.ACCENT)
    for key in Key:
        actions = [action for action in game.rulebook.actions if action.key is key]
        if actions:
            verbs = ", ".join(action.verb for action in actions)
            yield entry(
                f"{keymap[key]} {key.label}", actions[0].summary if len(actions) == 1 else verbs
            )
    yield LogLine("Getting about", Tone.ACCENT)
    yield from (entry(f"{keymap[move]} {move.label}", move.text) for move in Move)
    yield from (entry(key, text) for key, text in FIXED.items())
    yield from (LogLine(text, tone) for text, tone in overview(game))
