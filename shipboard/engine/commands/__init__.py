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
    borrowing,
    manual,
)
