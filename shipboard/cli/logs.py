"""`shipboard log`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from shipboard.cli.opening import open_session

if TYPE_CHECKING:
    from datetime import datetime


@click.command()
@click.argument("save")
@click.option(
    "--players/--gm",
    default=None,
    help="Whose log. Markdown is the players' by default, and the other formats are the GM's.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "json"], case_sensitive=False),
    default="text",
    help="Markdown is a recap of the latest game night: events, damage and money.",
)
@click.option(
    "--night", type=click.IntRange(1), metavar="N", help="One game night: 1 is the latest."
)
@click.option("--all", "whole", is_flag=True, help="In Markdown, recap every game night.")
@click.option(
    "--since", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="From that day on."
)
@click.option("--search", default="", metavar="WORDS", help="Only entries with all these words.")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the latest N entries.")
def log(
    save: str,
    players: bool | None,
    form: str,
    night: int | None,
    whole: bool,
    since: datetime | None,
    search: str,
    last: int | None,
) -> None:
    """Print what has happened, oldest first."""
    from shipboard.cli.output import show
    from shipboard.cli.transcript import Selection, Transcript

    recap = form == "markdown"
    if recap and not (night or whole or since or search or last):
        night = 1
    selection = Selection(night, since, search, last)
    players = recap if players is None else players
    transcript = Transcript(open_session(save, for_players=players), selection, players)
    forms = {"text": transcript.text, "markdown": transcript.markdown, "json": transcript.json}
    show(forms[form]())


COMMANDS = (log,)
