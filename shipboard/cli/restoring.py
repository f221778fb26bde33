"""`shipboard restore`."""

import click

COMMANDS: tuple[click.Command, ...] = ()
