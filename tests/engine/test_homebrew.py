from pathlib import Path

import pytest

from shipboard.engine.brewing import catalogs_in
from shipboard.engine.entry_fields import entry_fields
from shipboard.engine.play import Asked
from shipboard.engine.registry import installed
from shipboard.model.words import quote
from shipboard_witd.catalogs import CLASSES, CRISES, UPGRADES
from tests.tui.driver import dashboard

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-pack.toml"


@pytest.fixture
def campaign(start):
    return start("witd", "ship add Kestrel hound")


@pytest.fixture
def pack(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "my pack.toml").write_bytes(text.encode(encoding))
        return f"pack add {quote(str(tmp_path / 'my pack.toml'))}"

    return write


def at_the_prompts(campaign, line, *typed):
    """Play a command as the dashboard does, and return what it asked."""
    pending, asked = campaign.session.begin(line, prompting=True), []
    for text in typed:
        waiting = campaign.session.advance(pending).waiting
        asked.append(waiting.prompt.text)
        pending.answer(waiting, text)
    assert not isinstance(campaign.session.advance(pending), Asked)
    return asked


def test_a_one_off_upgrade_can_be_fitted_and_is_marked_as_a_house_value(campaign):
    campaign.do('homebrew add upgrades "Tow Cable" rarity=rare text="Drags a wreck."')
    campaign.do("upgrade add tow-cable")
    campaign.reopen()
    assert campaign["upgrades"] == "afterburners,tow-cable"
    assert "Tow Cable (house value)\nDrags a wreck." in campaign.do("help tow-cable")


def test_the_dashboard_asks_for_each_value_of_a_new_entry(campaign):
    typed = ("upgrades", "Tow Cable", "", "Drags, slowly.", "restricted", "")
    asked = at_the_prompts(campaign, "homebrew add", *typed)
    assert asked[3:] == ["Text?", "Rarity?", "Labelled?"]
    item = UPGRADES.get(campaign.game, "tow-cable")
    assert (item.text, item.rarity, item.labelled) == ("Drags, slowly.", "restricted", False)


def test_a_slip_is_caught_at_its_prompt_and_the_other_answers_are_kept(start):
    campaign = start("living-stars")
    typed = ("system", "cost", "7", "time", "soon", "3d6", "")
    asked = at_the_prompts(campaign, "homebrew add routes Haul", *typed)
    assert asked.count("Time?") == 2
    assert "time 3d6 · cost 7" in campaign.do("homebrew list")


def test_an_entry_that_another_entry_names_cannot_be_removed(campaign):
    campaign.do("homebrew add classes Barge", "homebrew add origins Ox class=barge")
    assert "Ox still uses barge" in campaign.refuses("homebrew remove classes barge")


def test_an_entry_cannot_be_added_to_a_table_that_the_rules_depend_on(start):
    assert "can only be altered" in start("dmd").refuses("homebrew add stations Galley")


async def test_an_upgrade_and_a_table_can_be_added_from_the_dashboard(campaign):
    async with dashboard(campaign) as gm:
        await gm.command("homebrew add")
        await gm.answer("upg", "Winch", "armor", "")
        assert "Winch joins the upgrades." in gm.text
        await gm.command("table add")
        await gm.answer("Omens", "a; b")
        assert "New table: Omens, rolled on 1d2." in gm.text


def test_an_entry_can_start_from_another_and_change_a_few_values(campaign):
    at_the_prompts(campaign, "homebrew add classes Cutter", "scout", "clock", "8", "")
    cutter, scout = (CLASSES.get(campaign.game, slug) for slug in ("cutter", "scout"))
    assert (cutter.clock, cutter.step, scout.clock) == (8, scout.step, 6)


def test_an_altered_entry_keeps_its_other_values_and_can_be_put_back(campaign, start):
    usual = CRISES.get(campaign.game, "engines")
    campaign.do("homebrew edit crises engines minor.name=Coughing")
    altered = CRISES.get(campaign.game, "engines")
    assert (altered.minor.name, altered.minor.effect) == ("Coughing", usual.minor.effect)
    assert (altered.major, altered.origin) == (usual.major, "house")
    assert CRISES.get(start("witd").game, "engines") == usual
    assert "crises: Engine crisis, altered · minor.name Coughing" in campaign.do("homebrew list")
    assert "usual values again" in campaign.do("homebrew remove crises engines")
    assert CRISES.get(campaign.game, "engines") == usual
    assert "homebrew" not in campaign.path.read_text()


def test_an_entry_cannot_be_removed_while_a_ship_uses_it(campaign):
    campaign.do("homebrew add upgrades Winch", "upgrade add winch")
    assert "Kestrel still uses winch" in campaign.refuses("homebrew remove upgrades winch")
    campaign.do("set upgrades none", "homebrew remove upgrades winch")
    campaign.do("undo 2")
    assert campaign["upgrades"] == "afterburners,winch"


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("homebrew add upgrades armor", "already among the upgrades"),
        ("homebrew add upgrades None", "cannot go by that name"),
        ("homebrew add upgrads Winch", "Did you mean upgrades?"),
        ("homebrew add upgrades Winch rarty=rare", "Did you mean rarity?"),
        ("homebrew edit classes scout clock=-1", "cannot be -1"),
        ("homebrew edit classes scout step=none", "not left out"),
        ("homebrew edit classes scout", "Nothing was changed"),
        ("table add Omens a; b roll=2d6", "2d6 runs from 2 to 12, but the results end at 3"),
        ("table add Omens 1-2: a; 4: b", "must start at 3"),
        ("table add Omens ;", "needs results"),
    ],
)
def test_bad_homebrew_is_refused_with_the_reason(campaign, command, reason):
    assert reason in campaign.refuses(command)


@pytest.mark.parametrize("ruleset", installed())
def test_every_value_of_every_table_can_be_shown_and_typed_back(start, ruleset):
    game = start(ruleset).game
    items = [item for catalog in catalogs_in(game).values() for item in catalog.all(game)]
    for field in (field for item in items for field in entry_fields(item, game)):
        question = field.question
        typed = question.parse(field.text, question.values(game, None))
        assert question.option(typed).key.replace(" ", "") == field.text.replace(" ", "")


def test_a_random_table_rolls_a_die_that_fits_it(campaign):
    said = campaign.do("table add Omens a comet, low; 2-4: nothing; silence")
    assert "rolled on 1d5" in said
    for face, result in ((1, "a comet, low"), (4, "nothing"), (5, "silence")):
        assert campaign.do(f"table roll omens dice={face}").endswith(f"Omens: {result}")
    campaign.do('homebrew edit random omens results="rain; fog"')
    assert campaign.do("table roll dice=2").endswith("Omens: fog")
    campaign.do("table remove Omens")
    assert "no random table" in campaign.refuses("table roll")


def test_the_example_pack_is_copied_into_the_campaign(campaign, pack, tmp_path):
    assert "Rim Traders is in: 5 entries" in campaign.do(pack(EXAMPLE.read_text()))
    (tmp_path / "my pack.toml").unlink()
    campaign.reopen()
    campaign.do("ship add Dray mule")
    assert campaign.get("Dray.class", "Dray.upgrades") == "corvette cargo-grapnel"
    assert CLASSES.get(campaign.game, "scout").restock == 4
    assert "Fuel is cheap" in campaign.do("table roll dock-rumours dice=3,4")
    assert campaign.do("pack list") == "Rim Traders: 5 entries."
    assert "Dray still uses" in campaign.refuses("pack remove Rim Traders")
    campaign.do("ship remove Dray", "pack remove Rim Traders")
    assert campaign.game.campaign.homebrew == {}


def test_a_newer_copy_of_a_pack_replaces_the_old(campaign, pack):
    campaign.do(pack('[upgrades.winch]\nname = "Winch"'), "homebrew add upgrades Hook")
    said = campaign.do(pack('[upgrades.hook]\nname = "Great Hook"'))
    assert "hook replaces your own entry" in said
    assert list(UPGRADES.brewed(campaign.game)) == ["hook"]


def test_a_pack_from_windows_in_any_letter_case_reads_as_a_clean_one(campaign, pack):
    text = 'ruleset = "WITD"\r\n[Upgrades."Cargo Bay"]\r\nrarity = "Rare"\r\norigin = "game"\r\n'
    campaign.do(pack(text + '[crises.life-support]\r\nname = "Air"', "utf-8-sig"))
    bay = UPGRADES.get(campaign.game, "cargo-bay")
    assert (bay.rarity, bay.mark) == ("rare", "")
    assert CRISES.get(campaign.game, "life_support").name == "Air"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[upgrades.armor]\nrarty = 1", "upgrades.armor.rarty: unknown key. Did you mean rarity?"),
        ('[classes.scout]\nstep = "6"', "classes.scout.step: expected a whole number"),
        ('[upgrades.armour]\nrarity = "rare"', "needs a name. Did you mean armor?"),
        ('[upgrade.x]\nname = "X"', "upgrade: unknown table. Did you mean upgrades?"),
        ('[upgrades.x]\nname = "X"\nlike = "armr"', "upgrades.x.like: "),
        ('[upgrades]\nname = "X"', "upgrades.name: expected a table"),
        ('[[upgrades]]\nname = "X"', "upgrades: expected a table"),
        ("[upgrades.armor]\n[upgrades.Armor]", "there twice"),
        ('ruleset = "swn"\n[hulls.x]', "ruleset: it is for swn"),
        ('nmae = "X"', "nmae: unknown key. Did you mean name?"),
        ("[upgrades", "not valid TOML"),
        ("", "it has no entries"),
    ],
)
def test_a_bad_pack_is_refused_with_the_key_and_the_reason(campaign, pack, text, reason):
    message = campaign.refuses(pack(text))
    assert message.startswith("my pack.toml: ")
    assert reason in message


def test_homebrew_written_into_the_save_by_hand_is_checked(campaign):
    with campaign.path.open("a") as file:
        file.write('\n[homebrew.witd.Upgrades.Winch]\nname = "Winch"\n')
    campaign.do("upgrade add winch")
    with campaign.path.open("a") as file:
        file.write("cost = 1\n")
    assert "homebrew.witd.upgrades.winch.cost: unknown key" in campaign.refuses("earn 1")
