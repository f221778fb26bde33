"""Opening a dashboard and running table commands: the two jobs that must start quickest."""

import gc
import sys
from collections.abc import Iterator, Sequence
from functools import partial

from shipboard.cli.opening import open_session
from shipboard.cli.output import show
from shipboard.model import limits
from shipboard.model.errors import Refusal


def open_dashboard(save: str, *, watching: bool = False) -> None:
    session = open_session(save, for_players=watching)
    from shipboard.tui.app import ShipboardApp

    ShipboardApp(session, watching=watching).run()


def _lines(commands: Sequence[str]) -> Iterator[str]:
    from shipboard.engine.reading import decode

    for command in commands:
        if command != "-":
            yield command
            continue
        # A line is read only to a little past the limit on a command, however long it runs.
        longest = 5 * limits.TEXT_LENGTH
        for number, data in enumerate(iter(partial(sys.stdin.buffer.readline, longest), b""), 1):
            if len(data) == longest:
                raise Refusal(f"Line {number} of the input is too long to be a command.")
            try:
                line = decode(data).strip()
            except Refusal:
                raise Refusal(f"Line {number} of the input is not UTF-8 text.") from None
            if line and not line.startswith("#"):
                yield line


def play(save: str, commands: Sequence[str]) -> None:
    from shipboard.engine.log import entry_lines

    session = open_session(save)
    for line in _lines(commands):
        try:
            done = session.run(line)
        except Refusal as refusal:
            if list(commands) == [line]:
                raise
            raise Refusal(f"{line[:60]}: {refusal}") from None
        if not gc.isenabled() and len(commands) + (commands[0] == "-") > 1:
            # A long script makes garbage, as starting does not.
            gc.freeze()
            gc.enable()
        for entry in [done.reading] if done.reading else done.entries:
            show(said.text for said in entry_lines(entry, session.history, session.game))
