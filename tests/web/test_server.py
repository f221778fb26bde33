import asyncio
from urllib.parse import urlsplit

import aiohttp
import pytest

from shipboard.web import gate
from tests.web.host import Host, until


@pytest.fixture
def table(start):
    crew = ("crew add Pilot helm", "crew add Gunner guns")
    return start("witd", "ship add Kestrel hound", *crew, "set upkeep 1")


@pytest.fixture
async def host(table):
    async with Host(table.session) as host:
        yield host


async def seated(host, name="Pilot"):
    phone = await host.phone()
    assert await phone.sit(name) == (200, "")
    return phone


async def connection(host):
    return await asyncio.open_connection("127.0.0.1", urlsplit(host.server.url).port)


@pytest.mark.parametrize("path", ["", "page.js", "events", "x/events", "é/", "{short}/", "{up}/"])
async def test_nothing_is_served_without_the_token(host, path):
    root, token, _ = host.server.url.rsplit("/", 2)
    address = f"{root}/" + path.format(short=token[:-1], up=token.swapcase())
    async with aiohttp.request("GET", address) as response:
        assert response.status == 404
        assert "Kestrel" not in await response.text()


async def test_nothing_listens_once_sharing_stops_and_each_share_has_its_own_token(table):
    async with Host(table.session) as first, Host(table.session) as second:
        await first.phone()
        assert urlsplit(first.server.url).path != urlsplit(second.server.url).path
    with pytest.raises(ConnectionError):
        await connection(first)


async def test_a_port_in_use_gives_way_to_a_free_one(host, table):
    other = Host(table.session).server
    await other.start("127.0.0.1", urlsplit(host.server.url).port)
    assert urlsplit(other.url).port != urlsplit(host.server.url).port
    other.stop()


async def test_a_change_reaches_a_page_and_a_secret_one_sends_nothing(host):
    phone = await host.phone()
    host.run("note Mutiny secret=yes")
    await asyncio.sleep(0.06)
    host.run("note Landfall")
    changed = await phone.receive()
    assert list(changed) == ["log"]
    assert "Landfall" in changed["log"]
    assert "Mutiny" not in changed["log"]


async def test_a_seated_player_types_real_dice_and_the_action_finishes(host, table):
    phone = await seated(host)
    host.run("damage 1")
    assert await phone.post("answer", ticket=await phone.ticket(), text="2 1") == (200, "")
    assert host.asked is None
    assert table.session.history.last.rolls[0].faces == [2, 1]


async def test_an_impossible_face_is_refused_and_the_question_stays_open(host):
    phone = await seated(host)
    host.run("damage 1")
    ticket = await phone.ticket()
    assert await phone.post("answer", ticket=ticket, text="7 1") == (409, "A d6 cannot show 7.")
    assert (await phone.post("answer", ticket=ticket, text=""))[0] == 200


async def test_a_double_answer_does_not_answer_the_next_question(host):
    pilot, gunner = await seated(host), await seated(host, "Gunner")
    host.run("damage 1")
    ticket = await pilot.ticket()
    replies = [phone.post("answer", ticket=ticket, text="5 1") for phone in (pilot, gunner, pilot)]
    assert sorted(status for status, _ in await asyncio.gather(*replies)) == [200, 409, 409]
    assert host.asked.waiting.prompt.name == "crisis table"


async def test_an_answer_that_comes_after_the_gms_is_ignored(host, table):
    phone = await seated(host)
    host.run("damage 1")
    ticket = await phone.ticket()
    host.answer("1 1")
    host.run("damage 2")
    assert await phone.post("answer", ticket=ticket, text="") == (409, "That has been answered.")
    assert table["impaired"] == "false"


async def test_a_phone_with_no_seat_cannot_answer(host):
    pilot, onlooker = await seated(host), await host.phone()
    host.run("damage 1")
    reply = await onlooker.post("answer", ticket=await pilot.ticket(), text="")
    assert reply == (409, "That question is for another seat.")


async def test_how_bad_the_damage_is_and_any_secret_roll_are_not_for_the_phones(host):
    await seated(host)
    for command in ("damage", "damage 1 secret=yes"):
        host.run(command)
        assert host.asked
        assert host.share.called == []


async def test_a_seat_is_one_phones_until_the_gm_frees_it(host):
    first, second = await seated(host), await host.phone()
    assert (await second.sit("Pilot"))[0] == 409
    await second.post("seat", seat=second.seat("Pilot"), down=False)
    assert (await second.sit("Pilot"))[0] == 409
    host.share.free(host.share.seated[0])
    assert (await second.sit("Pilot"))[0] == 200
    assert (await first.sit("Pilot"))[0] == 409


async def test_leaving_the_crew_frees_the_seat(host):
    await seated(host)
    host.run("crew remove Pilot")
    assert host.share.seated == []


async def test_a_phone_that_slept_wakes_to_its_seat_and_the_open_question(host):
    phone = await seated(host)
    phone.stream.close()
    host.run("note Meanwhile")
    host.run("damage 1")
    await phone.connect()
    assert "Meanwhile" in phone.parts["log"]
    assert "Roll 2d6" in phone.parts["desk"]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"x" * (gate.BODY_BYTES + 1), 413),
        (b"\xff{", 400),
        (b"[" * 2000, 400),
        (b'{"ticket": "1", "text": 5}', 400),
    ],
    ids=["too long", "not JSON", "too deep", "wrong types"],
)
async def test_a_senseless_message_is_refused(host, body, status):
    phone = await host.phone()
    async with phone.http.post(phone.url + "answer", data=body) as response:
        assert response.status == status


async def test_pages_are_capped_and_a_closed_one_makes_room(host, monkeypatch):
    monkeypatch.setattr(gate, "PAGES", 1)
    phone = await host.phone()
    async with phone.http.get(phone.url + "events") as response:
        assert response.status == 503
    phone.stream.close()
    await until(lambda: not host.share.listeners)
    await phone.connect()


async def test_connections_past_the_cap_are_dropped(host, monkeypatch):
    monkeypatch.setattr(gate, "CONNECTIONS_EACH", 2)
    opened = [await connection(host) for _ in range(3)]
    assert await asyncio.wait_for(opened[2][0].read(), 5) == b""
    assert not opened[1][0].at_eof()
    for _, writer in opened:
        writer.close()


async def test_a_connection_that_says_nothing_is_closed(table, monkeypatch):
    monkeypatch.setattr(gate, "IDLE_SECONDS", 0.05)
    async with Host(table.session) as host:
        reader, writer = await connection(host)
        assert await asyncio.wait_for(reader.read(), 5) == b""
        writer.close()


async def test_too_many_requests_are_turned_away(host, monkeypatch):
    monkeypatch.setattr(gate, "BURST", 3)
    monkeypatch.setattr(gate, "PER_SECOND", 0)
    phone = await host.phone()
    assert [(await phone.sit("Pilot"))[0] for _ in range(2)] == [200, 429]


def test_the_allowance_refills_with_time_and_is_each_callers_own():
    now = [0.0]
    allowance = gate.Allowance(lambda: now[0])
    assert sum(allowance.spend("a") for _ in range(1000)) == gate.BURST
    assert allowance.spend("b")
    now[0] += 1
    assert sum(allowance.spend("a") for _ in range(1000)) == gate.PER_SECOND
