"""`shipboard forecast`."""

import click

COMMANDS: tuple[click.Command, ...] = ()
