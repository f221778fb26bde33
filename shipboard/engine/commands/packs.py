"""Taking in a whole file of homebrew entries, and taking it out again."""

from shipboard.engine.actions import Effect, campaign_action
from shipboard.engine.brewing import brews, check_table, drop, put
from shipboard.engine.catalog import FROM_PACK
from shipboard.engine.choices import Choice
from shipboard.engine.commands.homebrew import hide_if_secret, unless_in_use
from shipboard.engine.game import Game
from shipboard.engine.questions import Question
from shipboard.engine.table import Table
from shipboard.model.campaign import Topic
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.journal import Tone
from shipboard.model.words import count, fold


class _File(Question[str]):
    def parse(self, text: str, among: object) -> str:
        if not text:
            raise Refusal("Give the path of the pack's TOML file.")
        return text


def _packs(game: Game, ship: object = None) -> list[str]:
    return list(dict.fromkeys(brew.pack for brew in brews(game) if brew.pack))


FILE = _File("file", "Where is the pack's file?", rest=True)
PACK: Choice[str] = Choice("name", "Which pack?", _packs, rest=True)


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
    with unless_in_use(table):
        _drop_pack(table, pack.name)
        for brew in pack.brews:
            if (old := brew.catalog.brewed(table).get(brew.slug)) is not None:
                whose = old.get(FROM_PACK, "your own entry")
                table.confide("{slug} replaces {whose}.", Tone.WARN, slug=brew.slug, whose=whose)
            hide_if_secret(table, brew)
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
    with unless_in_use(table):
        _drop_pack(table, name)
    table.confide("{pack} is removed.", pack=name)


@campaign_action("pack list", Topic.TABLE, impossible=_no_packs, effect=Effect.READING)
def list_packs(table: Table) -> None:
    """List the packs in the campaign."""
    for name in _packs(table):
        entries = count(sum(brew.pack == name for brew in brews(table)), "entry", "entries")
        table.confide("{pack}: {entries}.", pack=name, entries=entries)
