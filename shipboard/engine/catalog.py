"""A game's tables (hulls, upgrades, prices), kept in TOML beside its code."""

from __future__ import annotations

import tomllib
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from shipboard.engine.convert import structure
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.records import clone, fixed
from shipboard.model.words import suggest

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.model.ship import Component


class Origin(StrEnum):
    GAME = "game"
    STAND_IN = "stand-in"
    HOUSE = "house"


@fixed
class Item:
    """An entry of a table. Subclass it with `@fixed`, giving each field a default."""

    slug: str
    name: str
    text: str = ""
    origin: Origin = Origin.GAME
    aliases: tuple[str, ...] = ()

    @property
    def mark(self) -> str:
        """What to append wherever the entry is shown, if it is not the game's own."""
        return {Origin.STAND_IN: " (stand-in)", Origin.HOUSE: " (house value)"}.get(self.origin, "")

    def __str__(self) -> str:
        return self.name


I = TypeVar("I", bound=Item)  # noqa: E741


class Catalog(Generic[I]):
    """The table `tables/NAME.toml` next to the file `beside`, read on first use.

    As a mark on a sheet's field, `Annotated[str, HULLS]`, it limits the field to its slugs.
    """

    ruleset: str

    def __init__(self, name: str, item: type[I], beside: str) -> None:
        self.name = name
        self.item = item
        self._path = Path(beside).parent / "tables" / f"{name}.toml"
        self._patched: tuple[object, dict[str, I]] = (None, {})

    @cached_property
    def _rows(self) -> dict[str, dict[str, Any]]:
        return tomllib.loads(self._path.read_text(encoding="utf-8"))

    @cached_property
    def _standard(self) -> dict[str, I]:
        return {slug: self._build(slug, row) for slug, row in self._rows.items()}

    def _build(self, slug: str, row: dict[str, Any]) -> I:
        try:
            return structure({**row, "slug": slug}, self.item)
        except Misfit as misfit:
            raise misfit.under(self.name, slug) from None

    def entries(self, game: Game) -> dict[str, I]:
        """Every entry by slug, with the campaign's homebrew laid over the game's own."""
        homebrew = game.campaign.homebrew
        patch = homebrew.get(self.ruleset, {}).get(self.name) if homebrew else None
        if not patch:
            return self._standard
        if patch != self._patched[0]:
            brewed = {
                slug: self._build(slug, {**self._rows.get(slug, {}), **row, "origin": "house"})
                for slug, row in patch.items()
            }
            self._patched = (clone(patch), self._standard | brewed)
        return self._patched[1]

    def all(self, game: Game) -> list[I]:
        return list(self.entries(game).values())

    def get(self, game: Game, slug: str) -> I:
        entries = self.entries(game)
        if slug not in entries:
            raise Refusal(f'"{slug}" is not among the {self.name}.{suggest(slug, entries)}')
        return entries[slug]

    def title(self, game: Game, part: Component) -> str:
        """`Armor`, or `Workshop (medbay)`."""
        name = self.get(game, part.kind).name
        return f"{name} ({part.label})" if part.label else name
