from tests.tui.driver import dashboard


async def test_a_rulesets_faulty_hooks_cost_only_their_panels(start, monkeypatch):
    campaign = start("witd", "ship add Kestrel", "crew add Ace", "cargo add Ore")
    for hook in ("summary", "crew_summary", "hold"):
        monkeypatch.setattr(type(campaign.game.rulebook.main), hook, lambda *_: 1 / 0)
    async with dashboard(campaign) as gm:
        await gm.press("e", "1", "enter")
        assert "ZeroDivisionError" in gm.lines[0]
        assert "Repair clock" in gm.text
    assert campaign["money"] == "1"


async def test_a_screen_that_cannot_be_drawn_says_why_and_comes_back(start):
    campaign = start("witd", "ship add Kestrel")
    journal = campaign.session.save.journal.path
    async with dashboard(campaign) as gm:
        kept = journal.rename(journal.with_name("kept"))
        journal.mkdir()
        campaign.session.save.journal.forget()
        await gm.press("tab")
        assert "must be a plain file" in " ".join(gm.text.split())
        journal.rmdir()
        kept.rename(journal)
        await gm.press("tab")
        assert "Repair clock" in gm.text
        gm.app.faults.clear()
