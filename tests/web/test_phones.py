"""Real pages in headless Chromium, against the real dashboard."""

import pytest

from shipboard.views.prompts import Asking, Option, Prompt
from shipboard.web.pages import draw
from tests.tui.driver import dashboard
from tests.web import browser
from tests.web.host import share, until

playwright = pytest.importorskip("playwright.async_api", reason="Playwright is not installed")
pytestmark = pytest.mark.skipif(
    not browser.CHROMIUM, reason="no Chromium on PATH, and SHIPBOARD_CHROMIUM is not set"
)
expect = playwright.expect


@pytest.fixture
async def chromium():
    async with playwright.async_playwright() as driver:
        chromium = await browser.launch(driver)
        yield chromium
        await chromium.close()


@pytest.fixture
def table(start):
    return start(
        "dmd",
        "ship add Moth military-frigate",
        "crew add Pilot helm piloting=2",
        "crew add Gunner guns gunnery=2",
        "crew add Hacker computers",
        "ship add Raider pirate-raider",
        "ship add Ambusher pirate-raider secret=yes",
    )


async def join(chromium, url, *seats):
    page = await (await chromium.new_context(**browser.PHONE)).new_page()
    page.set_default_timeout(10_000)
    page.faults, page.requests = [], []
    page.on("pageerror", lambda error: page.faults.append(error))
    page.on("request", lambda request: page.requests.append(request.url))
    await page.goto(url)
    for seat in seats:
        await page.get_by_role("button", name=seat).click()
        await expect(page.get_by_role("button", name=seat)).to_contain_text("yours")
    return page


async def test_two_phones_play_a_round_with_the_gm(chromium, table):
    async with dashboard(table) as gm:
        url = await share(gm)
        pilot, gunner = await join(chromium, url, "Pilot"), await join(chromium, url, "Gunner")
        phones, answered = {"helm": pilot, "guns": gunner}, set()
        await gm.command("fight start Moth Raider goal=board")
        while table["fight.round"] == "1":
            asked, prompt = gm.app.page.sharing.asked, gm.prompt
            phone = prompt and prompt.asking is Asking.ROLL and phones.get(prompt.station)
            if not phone:
                await gm.press("enter")
                continue
            other = gunner if phone is pilot else pilot
            await expect(other.locator("#desk .waiting")).to_contain_text(prompt.text)
            await expect(phone.locator("#desk h2")).to_have_text(prompt.text)
            if phone is gunner:
                for key in ("6", "5", "Send"):
                    await phone.locator("#desk").get_by_role("button", name=key, exact=True).click()
            else:
                await phone.get_by_role("button", name="Roll 2d6").click()
            await until(lambda asked=asked: gm.app.page.sharing.asked is not asked)
            answered.add(prompt.station)

        assert answered == {"helm", "guns"}
        rolls = [rolled for entry in table.session.history.skim() for rolled in entry.rolls]
        assert [rolled.faces for rolled in rolls if rolled.typed] == [[6, 5]]
        assert "Round 2" in gm.text
        for phone in (pilot, gunner):
            await expect(phone.locator(".rail h2")).to_have_text("Round 2")
            assert "Ambusher" not in await phone.content()
            assert phone.faults == []
            assert all(address.startswith(url) for address in phone.requests)


async def test_a_phone_that_lost_its_link_catches_up_and_shows_markup_as_text(chromium, table):
    note = "<img src=x onerror=alert(1)>"
    async with dashboard(table) as gm:
        phone = await join(chromium, await share(gm), "Pilot")
        await phone.context.set_offline(True)
        gm.app.page.sharing.server._gate.shut()
        await expect(phone.locator("#link")).to_be_visible()
        gm.app.page.run(f'note "{note}"')
        await phone.context.set_offline(False)
        await expect(phone.locator("#log article").first).to_have_text(note)
        await expect(phone.locator("#link")).to_be_hidden()
        await expect(phone.get_by_role("button", name="Pilot")).to_contain_text("yours")
        assert await phone.locator("img").count() == 0


async def test_a_player_picks_several_things_by_tapping_them_on_and_off(chromium, start):
    table = start("witd", "ship add Kestrel hound")
    async with dashboard(table) as gm:
        sharing, sent = gm.app.page.sharing, []
        phone = await join(chromium, await share(gm))
        options = tuple(Option(name, name) for name in ("Moon", "Tug", "Gate"))
        prompt = Prompt(Asking.TEXT, "near", "What is near?", "Moon", options, several=True)
        desk = draw("desk", 1, prompt, [], False, None)
        parts = sharing.server.share.parts
        sharing.server.share.parts = lambda who: parts(who) | {"desk": desk}
        sharing.server.share.reply = lambda who, ticket, text: sent.append(text)
        sharing.changed()
        for name in ("Send", "Tug", "Gate", "Moon", "Send", "Tug", "Gate", "Send"):
            await phone.locator("#desk").get_by_role("button", name=name).click()
        await until(lambda: len(sent) == 3)
        assert sent == ["Moon", "Tug,Gate", "none"]
