"""Adding to and altering a game's tables, one entry at a time or a pack at once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from shipboard.engine.actions import Effect, campaign_action
from shipboard.engine.brewing import Brew, brews, catalogs_in, check_table, drop, put, values_of
from shipboard.engine.catalog import FROM_PACK, Catalog, Item, settled
from shipboard.engine.convert import unstructure
from shipboard.engine.dice import total
from shipboard.engine.entry_fields import EntryField, Phrases, entry_fields
from shipboard.engine.game import Game
from shipboard.engine.own_tables import RANDOM, RandomTable
from shipboard.engine.questions import Choice, Name, Question, Text, from_catalog, or_else
from shipboard.engine.table import Table
from shipboard.model.campaign import Topic
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.journal import Tone
from shipboard.model.words import count, fold, slugify, suggest
from shipboard.views.prompts import Option

BLANK = Option("none", "Nothing", "give each value yourself")
DONE = Option("done", "Done")


class _File(Question[str]):
    def parse(self, text: str, among: object) -> str:
        if not text:
            raise Refusal("Give the path of the pack's TOML file.")
        return text


def _packs(game: Game, ship: object = None) -> list[str]:
    return list(dict.fromkeys(brew.pack for brew in brews(game) if brew.pack))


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
RESULTS = Phrases("results", "What can come up?", rest=True)
ROLL = Text("roll", "Which dice?", quiet=True)
OWN = from_catalog("name", "Which table?", RANDOM)
FILE = _File("file", "Where is the pack's file?", rest=True)
PACK: Choice[str] = Choice("name", "Which pack?", _packs, rest=True)


def _new_slug(table: Table, catalog: Catalog[Any], name: str) -> str:
    slug = slugify(" ".join(re.sub(r"[,:;.=\"'’/()\[\]{}]", "", name).split()))
    for item in catalog.all(table):
        if slugify(item.slug) == slug or fold(item.name) == fold(name):
            advice = "Choose another name, or use: homebrew edit"
            raise Refusal(f"{item.name} is already among the {catalog.name}. {advice}")
    return slug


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
    slug = _new_slug(table, catalog, name)
    model = table.ask(LIKE, among=[None, *catalog.all(table)])
    brew = Brew(catalog, slug, {"name": name, **(values_of(model) if model else {})})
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
def _unless_in_use(table: Table) -> Iterator[None]:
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
    with _unless_in_use(table):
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


@campaign_action("table add", Topic.TABLE, asks=[NAME, RESULTS], also=[ROLL])
def add_table(table: Table) -> None:
    """Make a random table of your own.

    `table add Rumours a wreck; a bounty; a ghost signal`. A result may give its range, as in
    `2-6: all quiet`, and `roll=2d6` chooses the dice.
    """
    name = table.ask(NAME)
    slug = _new_slug(table, RANDOM, name)
    row: dict[str, Any] = {"name": name, "results": table.ask(RESULTS)}
    if roll := table.ask(ROLL):
        row["roll"] = roll
    put(table, Brew(RANDOM, slug, row))
    dice = RANDOM.get(table, slug).pool.shape
    table.confide("New table: {name}, rolled on {dice}.", name=name, dice=roll or dice)


def _no_tables(game: Game) -> str | None:
    return None if RANDOM.entries(game) else "You have no random table. Make one with: table add"


@campaign_action("table roll", Topic.TABLE, asks=[OWN], impossible=_no_tables)
def roll_on_table(table: Table) -> None:
    """Roll on a random table of your own."""
    chosen: RandomTable = table.ask(OWN)
    result = chosen.result(table.roll("your table", chosen.pool, total))
    table.outcome("result", result)
    table.say("{name}: {result}", Tone.STRONG, name=chosen.name, result=result)


@campaign_action("table remove", Topic.TABLE, asks=[OWN], impossible=_no_tables)
def remove_table(table: Table) -> None:
    """Remove a random table of your own."""
    chosen = table.ask(OWN)
    drop(table, Brew(RANDOM, chosen.slug, {}))
    table.confide("{name} is removed.", name=chosen.name)


def _drop_pack(game: Game, name: str) -> None:
    for brew in [brew for brew in brews(game) if fold(brew.pack) == fold(name)]:
        drop(game, brew)


@campaign_action("pack add", Topic.TABLE, asks=[FILE])
def add_pack(table: Table) -> None:
    """Copy a TOML pack of entries into the campaign.

    Adding a pack of the same name again replaces the earlier copy.
    """
    from shipboard.engine.packs import pack_path, read_pack

    path = pack_path(table.ask(FILE))
    pack = read_pack(table, path)
    with _unless_in_use(table):
        _drop_pack(table, pack.name)
        for brew in pack.brews:
            if (old := brew.catalog.brewed(table).get(brew.slug)) is not None:
                whose = old.get(FROM_PACK, "your own entry")
                table.confide("{slug} replaces {whose}.", Tone.WARN, slug=brew.slug, whose=whose)
            put(table, brew)
    try:
        for catalog in dict.fromkeys(brew.catalog for brew in pack.brews):
            check_table(table, catalog)
    except Misfit as misfit:
        raise Refusal(f"{path.name}: {str(misfit)[:500]}") from None
    entries = count(len(pack.brews), "entry", "entries")
    table.confide("{pack} is in: {entries}.", Tone.GOOD, pack=pack.name, entries=entries)


def _no_packs(game: Game) -> str | None:
    return None if _packs(game) else "The campaign has no pack."


@campaign_action("pack remove", Topic.TABLE, asks=[PACK], impossible=_no_packs)
def remove_pack(table: Table) -> None:
    """Take a pack's entries out again."""
    name = table.ask(PACK)
    with _unless_in_use(table):
        _drop_pack(table, name)
    table.confide("{pack} is removed.", pack=name)


@campaign_action("pack list", Topic.TABLE, impossible=_no_packs, effect=Effect.READING)
def list_packs(table: Table) -> None:
    """List the packs in the campaign."""
    for name in _packs(table):
        entries = count(sum(brew.pack == name for brew in brews(table)), "entry", "entries")
        table.confide("{pack}: {entries}.", pack=name, entries=entries)
