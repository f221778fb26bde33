"""The help screen: the keys as they are bound, then every command."""

from collections.abc import Iterator

from shipboard.engine.commands.manual import overview
from shipboard.engine.game import Game
from shipboard.engine.keys import Key
from shipboard.model.journal import Tone
from shipboard.tui.keymap import FIXED, Keymap, Move, purpose
from shipboard.views.screens import LogLine


def help_lines(game: Game, keymap: Keymap) -> Iterator[LogLine]:
    actions = game.rulebook.actions
    yield LogLine("Every action is saved as it is made, and can be undone.", Tone.STRONG)
    for heading, hotkeys in (("Action keys", Key), ("Getting about", Move)):
        yield LogLine(heading, Tone.ACCENT)
        for hotkey in hotkeys:
            if text := purpose(hotkey, actions):
                named = f"{keymap[hotkey]} {hotkey.label}"
                yield LogLine(f"  {named if len(named) <= 16 else keymap[hotkey]:<16}  {text}")
    yield from (LogLine(f"  {key:<16}  {text}.") for key, text in FIXED.items())
    yield from (LogLine(text, tone) for text, tone in overview(game))
