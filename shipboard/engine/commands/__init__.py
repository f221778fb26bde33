"""The commands that every ruleset has."""

from shipboard.engine.commands import (
    borrowing,
    clocks,
    crew,
    fights,
    homebrew,
    manual,
    odds,
    overrides,
    own_tables,
    packs,
    purse,
    rules,
    secrets,
    ships,
    talk,
)

CHAPTERS = (
    ships,
    crew,
    clocks,
    purse,
    fights,
    talk,
    odds,
    overrides,
    secrets,
    rules,
    homebrew,
    own_tables,
    packs,
    borrowing,
    manual,
)
