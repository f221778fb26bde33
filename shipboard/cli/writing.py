"""The subcommands that change a campaign."""

import click

from shipboard.cli.output import show
from shipboard.cli.playing import play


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


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("save")
@click.argument("commands", metavar="COMMAND...", nargs=-1, required=True)
def do(save: str, commands: tuple[str, ...]) -> None:
    """Run table commands in order, stopping at the first that fails.

    Put quotes around each command. A single "-" reads one from each line of standard input.
    """
    play(save, commands)


COMMANDS = (new, do)
