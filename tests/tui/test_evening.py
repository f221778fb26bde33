from shipboard.storage import folders
from shipboard.storage.session import Session
from tests.tui.driver import dashboard


async def test_a_newcomer_plays_an_evening_by_keys_and_finds_it_all_again():
    async with dashboard() as gm:
        await gm.answer("", "", "Rim Run")
        await gm.answer("Kestrel", "hound", "Guard", "gov", "missile")
        await gm.press("y")
        await gm.answer("blew", "clunker", "roll", "3")
        assert "KESTREL" in gm.text
        assert "Ship of Theseus" in gm.text

        await gm.press("e")
        await gm.answer(
            "12 the job",
        )
        await gm.press("t")
        await gm.answer("2", "5")
        assert "Day 6" in gm.text
        assert "1 of 4" in gm.text

        await gm.press("a")
        await gm.answer("scarab", "Tug")
        await gm.press("c")
        await gm.answer("")
        assert "Round 1" in gm.text
        await gm.answer("3", "1", "4")
        assert gm.prompt.name == "overmatch"
        await gm.press("n")
        await gm.answer("6" * gm.app.page.conversation.asked.waiting.pool.thrown, "destroyed")
        assert "Kestrel wins" in gm.text
        await gm.press("enter")

        await gm.press("d")
        await gm.answer("2", "52", "2")
        assert "■ Impaired" in gm.text
        assert "Engine Trouble" in gm.text
        await gm.press("r")
        await gm.answer("", "3")
        assert "4/6" in gm.text
        panels = gm.lines[:6]
        await gm.press("q")

    async with dashboard() as gm:
        assert "Rim Run" in gm.text
        await gm.press("enter")
        assert gm.lines[:6] == panels
        await gm.press("u")
        assert "0/6" in gm.text
    campaign = Session(folders.named("Rim Run")).game.campaign
    assert (campaign.money, campaign.hours) == (12, 120)


async def test_the_home_screen_opens_a_copy_of_a_demo():
    original = folders.demos()["witd"].read_bytes()
    async with dashboard() as gm:
        await gm.answer("demo", "")
        await gm.press("e")
        await gm.answer("5")
        assert "SECOND WIND" in gm.text
        await gm.press("Q")
        assert "The Long Way to Tamber" in gm.text
    assert folders.demos()["witd"].read_bytes() == original


async def test_a_broken_campaign_is_refused_on_the_home_screen(start):
    campaign = start("witd", "ship add Kestrel")
    campaign.path.write_text(campaign.path.read_text().replace("upkeep =", "upkep ="))
    async with dashboard() as gm:
        await gm.answer("open")
        gm.app.act(lambda page: page.paste(str(campaign.path)))
        await gm.press("enter")
        assert "Did you mean upkeep?" in " ".join(gm.text.split())
