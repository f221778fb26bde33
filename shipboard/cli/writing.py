"""The subcommands that change a campaign."""

import sys
from collections.abc import Iterator

import click

from shipboard.cli.output import show
from shipboard.model.errors import Refusal


@click.command()
@click.argument("save")
@click.option("--ruleset", required=True, metavar="ID", help="See: shipboard rulesets")
def new(save: str, ruleset: str) -> None:
    """Make an empty campaign."""
    from shipboard.storage.folders import locate
    from shipboard.storage.session import create

    path = locate(save)
    create(path, ruleset)
    show([f"Made {path}"])


def _lines(commands: tuple[str, ...]) -> Iterator[str]:
    from shipboard.engine.reading import decode

    for command in commands:
        if command != "-":
            yield command
            continue
        for data in sys.stdin.buffer:
            line = decode(data).strip()
            if line and not line.startswith("#"):
                yield line


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("save")
@click.argument("commands", metavar="COMMAND...", nargs=-1, required=True)
def do(save: str, commands: tuple[str, ...]) -> None:
    """Run table commands in order, stopping at the first that fails.

    Put quotes around each command. A single "-" reads one from each line of standard input.
    """
    from shipboard.engine.log import entry_lines
    from shipboard.storage.folders import existing
    from shipboard.storage.session import Session

    session = Session(existing(save))
    for line in _lines(commands):
        try:
            done = session.run(line)
        except Refusal as refusal:
            if len(commands) == 1 and commands != ("-",):
                raise
            raise Refusal(f"{line[:60]}: {refusal}") from None
        for entry in [done.reading] if done.reading else done.entries:
            show(said.text for said in entry_lines(entry, session.history, session.game))


COMMANDS = (new, do)
