"""The `shipboard` command, and the subcommands that open the dashboard."""

from typing import Any

import click

from shipboard.cli import forecasting, logs, reading, restoring, writing
from shipboard.cli.output import complain
from shipboard.cli.playing import open_dashboard
from shipboard.model.errors import Refusal


class _Shipboard(click.Group):
    """Takes a first word that is no subcommand as a campaign to open."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if (
            not ctx.resilient_parsing
            and len(args) == 1
            and args[0] not in self.commands
            and not args[0].startswith("-")
        ):
            return "open", open_campaign, args
        return super().resolve_command(ctx, args)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from shipboard.cli.completing import campaigns

        return [*super().shell_complete(ctx, incomplete), *campaigns(incomplete)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command = super().get_command(ctx, cmd_name)
        if command and ctx.resilient_parsing:
            from shipboard.cli.completing import teach

            teach(command)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            complain(str(refusal))
            ctx.exit(1)


@click.group(
    cls=_Shipboard,
    invoke_without_command=True,
    subcommand_metavar="[SAVE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="shipboard")
@click.pass_context
def shipboard(ctx: click.Context) -> None:
    """Run a starship at the table.

    With no arguments, open the home screen. With SAVE, a path or a campaign's name, open its
    dashboard.
    """
    if ctx.invoked_subcommand is None:
        from shipboard.tui.app import ShipboardApp

        ShipboardApp().run()


@click.command("open")
@click.argument("save")
def open_campaign(save: str) -> None:
    open_dashboard(save)


@shipboard.command()
@click.argument("save")
def watch(save: str) -> None:
    """Show the players' view, live and read-only, on a second terminal or a TV."""
    open_dashboard(save, watching=True)


@shipboard.command()
@click.argument("ruleset", required=False)
def demo(ruleset: str | None) -> None:
    """Try a sample campaign. You play a copy, so nothing can be spoiled."""
    from shipboard.storage.folders import copy_demo

    open_dashboard(str(copy_demo(ruleset)))


for _command in (
    *writing.COMMANDS,
    *reading.COMMANDS,
    *logs.COMMANDS,
    *forecasting.COMMANDS,
    *restoring.COMMANDS,
):
    shipboard.add_command(_command)
