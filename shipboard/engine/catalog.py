"""A game's tables (hulls, upgrades, prices), kept in TOML beside its code."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from dataclasses import Field
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

import tomli

from shipboard.engine.convert import structure
from shipboard.engine.hints import Hint, has_fields, hint_of, keys_of
from shipboard.engine.writing import unstructure
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.records import clone, fixed, is_record
from shipboard.model.sheets import Sheet
from shipboard.model.ship import Component
from shipboard.model.words import printable, slugify, suggest

if TYPE_CHECKING:
    from shipboard.engine.game import Game

T = TypeVar("T")

FROM_PACK = "from_pack"
"""The key by which a campaign's row names the pack that it came in."""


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

    As a mark on a field, `Annotated[str, HULLS]`, it limits the field to its slugs. Homebrew can
    alter the entries of a `closed` table, but not add to them.
    """

    ruleset: str

    def __init__(
        self, name: str, item: type[I], beside: str | None, *, closed: bool = False
    ) -> None:
        self.name = name
        self.item = item
        self.closed = closed
        self._beside = beside
        self._built: dict[str, I] = {}
        self._patched: tuple[object, dict[str, I]] = (None, {})

    @cached_property
    def _rows(self) -> dict[str, dict[str, Any]]:
        if self._beside is None:
            return {}
        path = Path(self._beside).parent / "tables" / f"{self.name}.toml"
        return tomli.loads(path.read_text(encoding="utf-8"))

    def _standard_entry(self, slug: str) -> I:
        """Built one by one, since a command seldom needs more than a few of a long table."""
        if slug not in self._built:
            try:
                self._built[slug] = structure({**self._rows[slug], "slug": str(slug)}, self.item)
            except Misfit as misfit:
                raise Refusal(f"The game's own {self.name}.toml is faulty: {misfit}") from None
        return self._built[slug]

    @cached_property
    def _standard(self) -> dict[str, I]:
        return {slug: self._standard_entry(slug) for slug in self._rows}

    @cached_property
    def _slugs(self) -> dict[str, str]:
        return {slugify(slug): slug for slug in self._rows}

    def slug_for(self, text: str) -> str:
        """The spelling that the table has, or would have, for `Cargo Bay`."""
        return text if text in self._rows else self._slugs.get(slugify(text), slugify(text))

    def own(self, slug: str) -> dict[str, Any]:
        """The game's own row, or an empty one."""
        return self._rows.get(slug, {})

    def brewed(self, game: Game) -> dict[str, dict[str, Any]]:
        """The campaign's rows for this table, by slug."""
        return game.campaign.homebrew.get(self.ruleset, {}).get(self.name, {})

    def known(self, game: Game, text: str) -> str:
        """The slug that the text spells."""
        slug = self.slug_for(text)
        if slug not in self._rows and slug not in self.brewed(game):
            advice = suggest(slug, [*self._rows, *self.brewed(game)])
            raise Misfit(f'"{text[:80]}" is not among the {self.name}.{advice}')
        return slug

    def _brew(self, game: Game, slug: str, row: dict[str, Any]) -> I:
        try:
            if slug not in self._rows:
                self._check_new(slug, row)
            if "slug" in row:
                raise Misfit("an entry's slug goes in its heading.", "slug")
            values = overlaid({**self.own(slug), "origin": "house"}, row, self.item)
            structure(values.pop(FROM_PACK, ""), str)
            item = structure({**values, "slug": slug}, self.item)
            if not item.name.strip():
                raise Misfit("a name cannot be empty.", "name")
            return settled(game, item)
        except Misfit as misfit:
            raise misfit.under(self.name, slug) from None

    def _check_new(self, slug: str, row: dict[str, Any]) -> None:
        if self.closed:
            raise Misfit(f"this table's entries can only be altered.{suggest(slug, self._rows)}")
        if slug in ("", "none", "custom") or printable(slug) != slug:
            raise Misfit("an entry cannot go by that name.")
        if "name" not in row:
            raise Misfit(f"a new entry needs a name.{suggest(slug, self._rows)}")

    def entries(self, game: Game) -> dict[str, I]:
        """Every entry by slug, with the campaign's homebrew laid over the game's own."""
        patch = game.campaign.homebrew and self.brewed(game)
        if not patch:
            return self._standard
        if patch != self._patched[0]:
            brewed = {slug: self._brew(game, slug, row) for slug, row in patch.items()}
            self._patched = (clone(patch), self._standard | brewed)
        return self._patched[1]

    def all(self, game: Game) -> list[I]:
        return list(self.entries(game).values())

    def get(self, game: Game, slug: str) -> I:
        if not game.campaign.homebrew and slug in self._rows:
            return self._built.get(slug) or self._standard_entry(slug)
        entries = self.entries(game)
        if slug in entries:
            return entries[slug]
        try:
            return entries[self.known(game, slug)]
        except Misfit as misfit:
            raise Refusal(misfit.problem) from None

    def title(self, game: Game, part: Component) -> str:
        """`Armor`, or `Workshop (medbay)`."""
        name = self.get(game, part.kind).name
        return f"{name} ({part.label})" if part.label else name


def catalog_of(hint: Hint) -> Catalog[Any] | None:
    for mark in hint.marks:
        if isinstance(mark, Catalog):
            return mark
    return None


def overlaid(under: dict[str, Any], over: dict[str, Any], cls: type) -> dict[str, Any]:
    """One row's values on another's. A record inside it keeps the values that are not given."""
    values, fields = under | over, keys_of(cls)
    for key in over.keys() & fields.keys():
        inner, default = hint_of(fields[key].type).kind, fields[key].default
        if has_fields(inner) and isinstance(over[key], dict):
            usual = unstructure(default) if has_fields(type(default)) else {}
            values[key] = overlaid(under.get(key, usual), over[key], inner)
    return values


def _find_marked(cls: type) -> list[tuple[str, Field[Any]]]:
    """The fields that may hold a slug, however deep."""

    def leads(annotation: Any) -> bool:
        hint = hint_of(annotation)
        if catalog_of(hint) or any(map(leads, hint.args)):
            return True
        sheet = isinstance(hint.kind, type) and issubclass(hint.kind, Sheet)
        return sheet or (has_fields(hint.kind) and (hint.kind is cls or bool(_marked(hint.kind))))

    return [(key, field) for key, field in keys_of(cls).items() if leads(field.type)]


_marked: Callable[[type], list[tuple[str, Field[Any]]]] = cache(_find_marked)


def settled(game: Game, value: T, hint: Hint | None = None, known: Any = None) -> T:
    """The value with each slug in it spelt as its table does. Records change in place.

    Raises a Misfit for a slug that its table lacks. What it shares with `known` is passed over.
    """
    if value is known:
        return value
    catalog, args = (catalog_of(hint), hint.args) if hint else (None, ())
    held: Any = value
    if isinstance(held, str):
        held = catalog.known(game, held) if catalog else held
    elif isinstance(held, Component) and catalog:
        held.kind = catalog.known(game, held.kind)
    elif isinstance(held, list | tuple):
        each = hint if catalog or not args else hint_of(args[0])
        held = type(held)(settled_under(n, game, item, each) for n, item in enumerate(held))
    elif isinstance(held, dict):
        keys = hint if catalog or not args else hint_of(args[0])
        each = hint_of(args[1]) if args else None
        held = {
            settled_under(k, game, k, keys): settled_under(k, game, v, each, (known or {}).get(k))
            for k, v in held.items()
        }
    elif has_fields(type(held)):
        for key, field in _marked(type(held)):
            old, sound = getattr(held, field.name), getattr(known, field.name, None)
            if old is sound or old in (field.default, [], {}):
                continue
            if (new := settled_under(key, game, old, hint_of(field.type), sound)) != old:
                held = held if is_record(held) else copy(held)
                object.__setattr__(held, field.name, new)
    return cast(T, held)


def settled_under(
    key: str | int, game: Game, value: T, hint: Hint | None = None, known: Any = None
) -> T:
    try:
        return settled(game, value, hint, known)
    except Misfit as misfit:
        raise misfit.under(key) from None
