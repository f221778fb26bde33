"""A GM with no screen, and phones with no browser, on this computer's loopback address."""

import asyncio
import json
import re
from contextlib import AsyncExitStack

import aiohttp

from shipboard.engine.play import Asked
from shipboard.web.server import Server
from shipboard.web.share import Share


class Host(AsyncExitStack):
    def __init__(self, session):
        super().__init__()
        self.session = session
        self.share = Share(session, self)
        self.server = Server(self.share)
        self.pending = self.asked = None

    async def __aenter__(self):
        await self.server.start("127.0.0.1", 0)
        self.callback(self.server.stop)
        return await super().__aenter__()

    def run(self, command):
        self.pending = self.session.begin(command, prompting=True)
        self._advance()

    def answer(self, text):
        self.pending.answer(self.asked.waiting, text)
        self._advance()

    def company_changed(self):
        pass

    def _advance(self):
        result = self.session.advance(self.pending)
        self.asked = result if isinstance(result, Asked) else None
        self.share.changed()

    async def phone(self):
        return await Phone.join(self.server.url, self)


class Phone:
    def __init__(self, url, http):
        self.url, self.http = url, http
        self.parts = {}
        self.stream = None

    @classmethod
    async def join(cls, url, stack):
        http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        phone = cls(url, await stack.enter_async_context(http))
        async with http.get(url) as page:
            page.raise_for_status()
        await phone.connect()
        return phone

    async def connect(self):
        self.stream = await self.http.get(self.url + "events", read_bufsize=2**20)
        await self.receive()

    async def receive(self):
        message = await asyncio.wait_for(self.stream.content.readuntil(b"\n\n"), 5)
        changed = json.loads(message.removeprefix(b"data: "))
        self.parts |= changed
        return changed

    async def sees(self, part, text):
        while text not in self.parts[part]:
            await self.receive()

    async def post(self, path, **message):
        async with self.http.post(self.url + path, json=message) as response:
            return response.status, await response.text()

    def seat(self, name):
        return re.search(rf'data-seat="([^"]*{name})"', self.parts["seats"], re.I)[1]

    async def sit(self, name):
        return await self.post("seat", seat=self.seat(name), down=True)

    async def ticket(self):
        await self.sees("desk", "data-ticket")
        return int(re.search(r'data-ticket="(\d+)"', self.parts["desk"])[1])


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)


async def share(gm):
    """Press the share key on a dashboard, and return the link that it shows."""
    await gm.press("W")
    await until(lambda: "http://" in gm.text)
    url = re.search(r"http://\S+", gm.text)[0]
    await gm.press("escape")
    return url
