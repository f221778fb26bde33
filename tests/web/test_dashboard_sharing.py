import json
from contextlib import AsyncExitStack

import aiohttp
import pytest
import segno
from click.testing import CliRunner

from shipboard.cli.app import shipboard
from shipboard.storage.session import Session
from shipboard.tui.pages.share import qr_code
from shipboard.web import addresses
from tests.tui.driver import dashboard
from tests.web.host import Phone, share, until


@pytest.fixture
def table(start):
    return start(
        "dmd",
        "ship add Moth trade-cog",
        "crew add Hacker computers",
        "crew add Gunner guns",
        "ship add Raider pirate-raider",
        "ship add Ambusher pirate-raider secret=yes",
        "clock add Doom secret=yes",
    )


@pytest.fixture
async def gm(table):
    async with dashboard(table) as gm:
        yield gm


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


async def seated(url, stack, name):
    phone = await Phone.join(url, stack)
    await phone.sit(name)
    return phone


async def test_the_screen_says_so_for_as_long_as_anything_listens(gm, stack):
    assert "SHARING" not in gm.text
    phone = await Phone.join(await share(gm), stack)
    assert "SHARING 1" in gm.lines[0]
    await gm.press("P")
    assert "SHARING" in gm.lines[0]
    await gm.press("l")
    assert "SHARING" in gm.lines[0]
    await gm.press("escape", "P", "W", "s")
    assert "SHARING" not in gm.text
    with pytest.raises(aiohttp.ClientConnectionError):
        await phone.connect()


async def test_only_the_station_that_is_asked_can_answer(gm, stack):
    url = await share(gm)
    hacker, gunner = await seated(url, stack, "Hacker"), await seated(url, stack, "Gunner")
    gm.app.page.run("fight start Moth Raider goal=board")
    ticket = await hacker.ticket()
    assert (await gunner.post("answer", ticket=ticket, text="66"))[0] == 409
    assert (await hacker.post("answer", ticket=ticket, text="66"))[0] == 200
    assert gm.app.page.session.history.last.rolls[0].faces == [6, 6]
    assert "✓Computer" in gm.text


async def test_a_phone_does_not_interrupt_what_the_gm_is_typing(gm, stack):
    hacker = await seated(await share(gm), stack, "Hacker")
    gm.app.page.run("fight start Moth Raider goal=board")
    ticket = await hacker.ticket()
    await gm.press(":", "n", "o")
    status, reason = await hacker.post("answer", ticket=ticket, text="")
    assert (status, "in the middle of something" in reason) == (409, True)
    await gm.press("escape")
    assert (await hacker.post("answer", ticket=ticket, text=""))[0] == 200


async def test_a_fight_goes_on_from_phones_while_the_gm_looks_at_the_ship(gm, stack):
    gm.app.page.run("fight start Moth Raider goal=board")
    await gm.press("c")
    gm.app.page.run("note Elsewhere")
    hacker = await seated(await share(gm), stack, "Hacker")
    assert (await hacker.post("answer", ticket=await hacker.ticket(), text="66"))[0] == 200
    await hacker.sees("desk", "waiting")
    assert gm.app.page.session.history.last.rolls[0].faces == [6, 6]
    assert not gm.app.page.in_combat


async def test_screens_find_the_log_behind_a_long_run_of_secrets(table, stack, monkeypatch):
    monkeypatch.setattr("shipboard.engine.latest._AT_ONCE", 1)
    table.do("note Landfall", *["clock tick Doom 1", "undo"] * 3)
    async with dashboard(table) as gm:
        await (await Phone.join(await share(gm), stack)).sees("log", "Landfall")
        await gm.press("P")
        await until(lambda: "Landfall" in gm.text)


async def test_the_players_open_log_loses_what_is_hidden_meanwhile(gm, table):
    table.do("contact add Raider")
    await gm.press("P", "l")
    await until(lambda: "Raider" in gm.text)
    table.do("hide Raider")
    await until(lambda: "Raider" not in gm.text and "Moth" in gm.text)


async def test_the_gm_frees_a_seat(gm, stack):
    phone = await seated(await share(gm), stack, "Gunner")
    await phone.sees("seats", "yours")
    await gm.press("W")
    assert "● Gunner" in gm.text
    await gm.press("f")
    assert "○ Gunner" in gm.text
    assert "yours" not in (await phone.receive())["seats"]


async def test_with_several_networks_the_gm_chooses_before_anything_listens(gm, monkeypatch):
    found = [addresses.Address(f"192.168.{n}.2", f"net{n}") for n in (1, 2)]
    monkeypatch.delenv(addresses.SETTING)
    monkeypatch.setattr(addresses, "addresses", lambda: [*found, addresses.THIS_COMPUTER])
    await gm.press("W")
    assert "net2" in gm.text
    assert "SHARING" not in gm.text
    await gm.click("this computer only")
    await until(lambda: "http://127.0.0.1:" in gm.text)


@pytest.mark.parametrize("light_ink", [True, False])
def test_the_code_on_screen_is_the_links_qr_code(light_ink):
    url = "http://192.168.100.200:65535/" + "t" * 22 + "/"
    lines = qr_code(url, light_ink=light_ink)
    rows = [[(c in ink) != light_ink for c in line] for line in lines for ink in ("▀█", "▄█")]
    matrix = segno.make_qr(url, error="l").matrix
    assert [row[3:-3] for row in rows[3 : 3 + len(matrix)]] == [list(map(bool, r)) for r in matrix]
    assert len(lines) <= 19


async def test_the_flipped_screen_keeps_secrets_and_takes_no_action(table):
    async with dashboard(table, size=(160, 48)) as gm:
        assert "Ambusher" in gm.text
        assert "Doom" in gm.text
        before = table.path.read_bytes()
        for key in ("P", "u", "escape", "tab", "l"):
            await gm.press(key)
            assert "Moth" in gm.text
            assert "Ambusher" not in gm.text
            assert "Doom" not in gm.text
        assert table.path.read_bytes() == before


async def test_watching_follows_another_programs_changes(table):
    watcher = type("Watcher", (), {"session": Session(table.path)})
    async with dashboard(watcher, watching=True) as screen:
        table.do("fight start Moth Raider")
        await until(lambda: "Round 1" in screen.text)
        table.do("fight end", "reveal Doom")
        await until(lambda: "Doom" in screen.text and "Round 1" not in screen.text)
        assert "Ambusher" not in screen.text


def test_show_gives_players_a_glimpse_in_place_of_another_ships_sheet(table):
    table.do("contact add Raider")
    show = ["show", str(table.path), "--players"]
    ships = json.loads(CliRunner().invoke(shipboard, [*show, "--json"]).output)["ships"]
    assert list(ships) == ["Moth", "Raider"]
    assert list(ships["Raider"]) == ["id", "facts"]
    text = CliRunner().invoke(shipboard, show).output
    assert "Raider" in text
    assert "Ambusher" not in text
