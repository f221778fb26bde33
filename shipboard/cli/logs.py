"""`shipboard log`."""

import click

COMMANDS: tuple[click.Command, ...] = ()
