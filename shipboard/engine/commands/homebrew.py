"""Adding to and altering a game's tables, one entry at a time."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from shipboard.engine.actions import Effect, campaign_action
from shipboard.engine.brewing import Brew, brews, catalogs_in, drop, put, values_of
from shipboard.engine.catalog import FROM_PACK, Catalog, Item, settled
from shipboard.engine.choices import Choice, or_else
from shipboard.engine.entry_fields import EntryField, entry_fields
from shipboard.engine.game import Game
from shipboard.engine.own_tables import RANDOM
from shipboard.engine.questions import Name
from shipboard.engine.table import Table
from shipboard.engine.writing import unstructure
from shipboard.model.campaign import Topic
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.journal import Tone
from shipboard.model.words import fold, slugify, suggest
from shipboard.views.prompts import Option

BLANK = Option("none", "Nothing", "give each value yourself")
DONE = Option("done", "Done")


TABLE: Choice[str] = Choice("table", "Which table?", lambda game, _: catalogs_in(game))
NAME = Name("name", "What is it called?")
LIKE: Choice[Item | None] = Choice(
    "like",
    "Start from which entry?",
    default=None,
    show=or_else(BLANK),
)
ENTRY: Choice[Item] = Choice("entry", "Which entry?", rest=True)
CHANGE: Choice[EntryField | None] = Choice(
    "change",
    "Change which value?",
    default=None,
    show=lambda f: Option(f.question.name, f.question.name, f.text[:50], f.text) if f else DONE,
)


def new_slug(table: Table, catalog: Catalog[Any], name: str) -> str:
    slug = slugify(" ".join(re.sub(r"[,:;.=\"'’/()\[\]{}]", "", name).split()))
    for item in catalog.all(table):
        if slugify(item.slug) == slug or fold(item.name) == fold(name):
            advice = "Choose another name, or use: homebrew edit"
            raise Refusal(f"{item.name} is already among the {catalog.name}. {advice}")
    return slug


def hide_if_secret(table: Table, brew: Brew) -> None:
    """A table that players can see has a `hidden` field, for entries that they should not."""
    if table.secret and hasattr(brew.catalog.item, "hidden") and not brew.catalog.own(brew.slug):
        brew.row["hidden"] = True


def _built(table: Table, brew: Brew) -> Item:
    """Store the entry, and read it back."""
    put(table, brew)
    item: Item = brew.catalog.get(table, brew.slug)
    return item


def _change(brew: Brew, field: EntryField, value: object) -> EntryField:
    """Only a value that differs is written, so the rest follow the game's own table."""
    if field.question.option(value).key != field.text:
        if value is None and field.blank is None and field.path[0] in brew.catalog.own(brew.slug):
            raise Refusal(f"{field.question.name} can be changed here, but not left out.")
        field.write(brew.row, value)
    return field._replace(value=value)


def _fill_in(table: Table, brew: Brew, item: Item, *, every: bool) -> Item:
    """Take the values on the command line, or else ask: for `every` one, or those picked."""
    fields = {field.question.name: field for field in entry_fields(item, table)}
    for typed, text in table.extras.items():
        # `value.dice=2d6` reaches a value that shares its name with a part of the command.
        name = fold(typed).replace("-", "_").removeprefix("value.")
        if name not in fields:
            raise Refusal(f'The {brew.catalog.name} have no "{typed}".{suggest(name, fields)}')
        question = fields[name].question
        _change(brew, fields[name], question.parse(text, question.values(table, None)))
    unnamed = [field for name, field in fields.items() if name != "name"]
    picked = iter(lambda: table.ask(CHANGE, among=[None, *fields.values()]), None)
    for field in () if table.extras else unnamed if every else picked:
        name = field.question.name
        value = table.ask(field.question.called(f"value.{name}"), default=field.value)
        fields[name] = _change(brew, field, value)
    return _built(table, brew)


@campaign_action("homebrew add", Topic.TABLE, asks=[TABLE, NAME, LIKE], takes_extras=True)
def add_entry(table: Table) -> None:
    """Add your own upgrade, weapon, preset or route.

    `homebrew add upgrades Grapnel like=armor rarity=rare` starts from an entry and changes it.
    """
    catalogs = catalogs_in(table)
    among = [name for name, catalog in catalogs.items() if catalog is not RANDOM]
    offered = [name for name in among if not catalogs[name].closed]
    catalog = catalogs[table.ask(TABLE, among=among if table.given(TABLE) else offered)]
    name = table.ask(NAME)
    slug = new_slug(table, catalog, name)
    model = table.ask(LIKE, among=[None, *catalog.all(table)])
    brew = Brew(catalog, slug, {"name": name, **(values_of(model) if model else {})})
    hide_if_secret(table, brew)
    item = _fill_in(table, brew, _built(table, brew), every=model is None)
    table.confide("{name} joins the {table}.", Tone.GOOD, name=item.name, table=catalog.name)


@campaign_action("homebrew edit", Topic.TABLE, asks=[TABLE, ENTRY], takes_extras=True)
def edit_entry(table: Table) -> None:
    """Change a price or any other value in a table.

    `homebrew edit upgrades armor rarity=rare`. Removing the entry brings the game's own back.
    """
    catalogs = catalogs_in(table)
    among = [name for name, catalog in catalogs.items() if catalog.entries(table)]
    catalog = catalogs[table.ask(TABLE, among=among)]
    old = table.ask(ENTRY, among=catalog.all(table))
    brew = Brew(catalog, old.slug, unstructure(catalog.brewed(table).get(old.slug, {})))
    before = unstructure(brew.row)
    _fill_in(table, brew, old, every=False)
    if brew.row == before:
        names = ", ".join(field.question.name for field in entry_fields(old, table))
        raise Refusal(f"Nothing was changed. Give name=value for any of: {names}.")
    # The entry is now the GM's, so a newer copy of its pack must not quietly undo this.
    brew.row.pop(FROM_PACK, None)
    brew.row.pop("origin", None)
    table.confide("{name} has house values now.", name=_built(table, brew).name)


@contextmanager
def unless_in_use(table: Table) -> Iterator[None]:
    """Refuse if the body takes away an entry that something still names."""
    before = {(b.catalog, b.slug): (b.row, b.catalog.get(table, b.slug)) for b in brews(table)}
    yield
    users: list[tuple[str, object]] = [(ship.name, ship) for ship in table.ships]
    users += [("The campaign", table.campaign.sheets), ("The fight", table.campaign.fight)]
    for (catalog, slug), (row, item) in before.items():
        users += [(item.name, item)] if catalog.brewed(table).get(slug) is row else []
    for name, user in users:
        try:
            settled(table, user)
        except Misfit as misfit:
            slug = misfit.problem.split('"')[1]
            raise Refusal(f"{name} still uses {slug}. Change that first.") from None


def _no_homebrew(game: Game) -> str | None:
    return None if any(brews(game)) else "The campaign has no homebrew."


@campaign_action("homebrew remove", Topic.TABLE, asks=[TABLE, ENTRY], impossible=_no_homebrew)
def remove_entry(table: Table) -> None:
    """Remove an entry of yours, or put the game's own back."""
    catalogs = catalogs_in(table)
    among = [name for name, catalog in catalogs.items() if catalog.brewed(table)]
    catalog = catalogs[table.ask(TABLE, among=among)]
    item = table.ask(ENTRY, among=[catalog.get(table, slug) for slug in catalog.brewed(table)])
    with unless_in_use(table):
        drop(table, Brew(catalog, item.slug, {}))
    text = "{name} has its usual values again." if catalog.own(item.slug) else "{name} is removed."
    table.confide(text, name=item.name)


@campaign_action("homebrew list", Topic.TABLE, impossible=_no_homebrew, effect=Effect.READING)
def list_entries(table: Table) -> None:
    """List what this campaign adds or alters."""
    for brew in brews(table):
        item = brew.catalog.get(table, brew.slug)
        shown = [f for f in entry_fields(item, table) if f.path[0] in brew.row and f.text]
        facts = [f"{f.question.name} {f.text[:40]}" for f in shown if f.path != ("name",)]
        how = "altered" if brew.catalog.own(brew.slug) else "added"
        how += f" by {brew.pack}" if brew.pack else ""
        text = " · ".join([f"{brew.catalog.name}: {item.name}, {how}", *facts])
        table.confide("{text}", text=text)
