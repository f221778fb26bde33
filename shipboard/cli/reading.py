"""The subcommands that change nothing."""

from __future__ import annotations

import click

from shipboard.cli.opening import open_session
from shipboard.cli.output import show
from shipboard.model.errors import Refusal


@click.command()
@click.argument("save")
@click.argument("fields", metavar="FIELD...", nargs=-1, required=True)
def get(save: str, fields: tuple[str, ...]) -> None:
    """Print each value on a line."""
    from shipboard.engine.fields import find_field

    game = open_session(save).game
    show([find_field(game, game.active, name).text(game) for name in fields])


@click.command("show")
@click.argument("save")
@click.option("--json", "as_json", is_flag=True, help="Print the campaign's values as JSON.")
@click.option("--players", is_flag=True, help="Show only what the players may know.")
def show_campaign(save: str, as_json: bool, players: bool) -> None:
    """Print the dashboard."""
    session = open_session(save, for_players=players)
    if players:
        view = session.players_view()
    if as_json:
        import json

        document = view.document() if players else session.save.snapshot.document
        show(json.dumps(document, indent=2).split("\n"))
        return
    from shipboard.cli.report import print_table

    if players:
        print_table(view.dashboard(), view.battle() if view.game.fighting else None, view.log())
    else:
        from shipboard.engine import console
        from shipboard.engine.history import ledger
        from shipboard.engine.log import log

        game, history = session.game, session.history
        battle = console.battle(game, game.active) if game.fighting else None
        print_table(
            console.dashboard(game, game.active, ledger(history)), battle, log(game, history)
        )


@click.command()
@click.argument("save")
def check(save: str) -> None:
    """Check a campaign, and change nothing."""
    from shipboard.model.words import count

    session = open_session(save)
    game, save_file = session.game, session.save
    head = save_file.journal.head
    ships = count(len(game.ships), "ship")
    lines = [f"{save_file.path.name} is sound: {game.rulebook.main.name}, {ships}."]
    if head and not session.history.get(head):
        lines.append("Its journal is missing or cut short, so earlier actions cannot be undone.")
    if save_file.journal.tail()[1].strip():
        lines.append("Its journal ends with an unfinished action, which will be set aside.")
    if save_file.edited:
        lines.append("It was edited by hand. The edit will be recorded, and can be undone.")
    show(lines)


@click.command()
def rulesets() -> None:
    """List the installed rulesets."""
    from shipboard.engine.registry import installed, load_ruleset

    for name in installed():
        try:
            ruleset = load_ruleset(name)
        except Refusal as refusal:
            show([f"{name:<14}{refusal}"])
        else:
            show([f"{name:<14}{ruleset.name}", f"{'':<14}{ruleset.credit}"])


COMMANDS = (get, show_campaign, check, rulesets)
