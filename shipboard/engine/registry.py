"""Finds rulesets, and imports only those that are asked for."""

from __future__ import annotations

import re
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from shipboard.model.errors import Refusal
from shipboard.model.words import slugify, suggest

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from shipboard.engine.ruleset import Ruleset


def installed() -> dict[str, EntryPoint]:
    """Every ruleset on the `shipboard.rulesets` entry point, by id."""
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="shipboard.rulesets")}


@cache
def load_ruleset(name: str) -> Ruleset:
    """The ruleset with this id.

    Scanning entry points takes a sixth of the time allowed to `shipboard do`, so a package that
    is named by convention, `shipboard_ID` with a `RULESET`, is found without the scan.
    """
    from shipboard.engine.ruleset import Ruleset

    wanted = slugify(name)
    package = "shipboard_" + wanted.replace("-", "_")
    found = None
    try:
        if re.fullmatch("[a-z0-9_]+", package) and find_spec(package):
            found = getattr(import_module(package), "RULESET", None)
        if found is None and (point := installed().get(wanted)):
            found = point.load()
    except (Exception, SystemExit) as error:
        raise Refusal(f"The ruleset {wanted} failed to load: {error!r}.") from error
    if found is None:
        raise Refusal(f'The ruleset "{name}" is not installed.{suggest(wanted, installed())}')
    if not isinstance(found, Ruleset) or found.id != wanted:
        raise Refusal(f"The entry point {wanted} is not a Ruleset with that id.")
    return found
