"""The web server behind a share. Every path begins with the share's token."""

import asyncio
import json
import logging
import secrets
from contextlib import suppress
from importlib.resources import files

from aiohttp import web

from shipboard.model.errors import Refusal
from shipboard.web import gate
from shipboard.web.pages import Parts
from shipboard.web.share import Share

PORT = 7447
"""Tried first, so that one rule in a firewall serves every night."""
HEARTBEAT_SECONDS = 10

_FILES = {
    "": ("index.html", "text/html"),
    "frame.css": ("frame.css", "text/css"),
    "panels.css": ("panels.css", "text/css"),
    "page.js": ("page.js", "text/javascript"),
    "icon.svg": ("icon.svg", "image/svg+xml"),
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "Server": "shipboard",
    "X-Content-Type-Options": "nosniff",
}
_COOKIE = "phone"

# A stray request's traceback must not be written across the GM's screen.
_LOGGER = logging.getLogger(__name__)
_LOGGER.addHandler(logging.NullHandler())


def _plain(status: int, text: str = "") -> web.Response:
    return web.Response(status=status, text=text, headers=_HEADERS)


class Server:
    """Nothing listens before `start` or after `stop`. Each Server has a token of its own."""

    url = ""

    def __init__(self, share: Share) -> None:
        self.share = share
        self._token = secrets.token_urlsafe(16)
        self._allowance = gate.Allowance()
        self._http = web.Server(
            self._handle,
            handler_cancellation=True,
            access_log=None,
            logger=_LOGGER,
            keepalive_timeout=gate.IDLE_SECONDS,
            lingering_time=0,
            auto_decompress=False,
        )
        self._gate = gate.Gate(self._http)

    async def start(self, host: str, port: int = PORT) -> None:
        """Listen on that one address, and on any free port if that one is in use."""
        loop = asyncio.get_running_loop()
        try:
            self._listener = await loop.create_server(self._gate, host, port)
        except OSError as error:
            if port:
                return await self.start(host, 0)
            raise Refusal(f"Cannot share on {host}: {error.strerror}.") from None
        self.url = f"http://{host}:{self._listener.sockets[0].getsockname()[1]}/{self._token}/"
        return None

    def stop(self) -> None:
        """Dropping a connection cancels its handler, so there is nothing to wait for."""
        self._listener.close()
        self._gate.shut()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        token, slash, name = request.raw_path.partition("?")[0].removeprefix("/").partition("/")
        if not self._allowance.spend(request.remote or ""):
            response = _plain(429, "Too many requests. Wait a moment.")
        elif not secrets.compare_digest(ascii(token), ascii(self._token)):
            response = _plain(404, "Nothing is shared here. Scan the GM's code again.")
        elif not slash:
            return web.Response(status=308, headers=_HEADERS | {"Location": f"/{self._token}/"})
        else:
            return await self._route(request, name)
        response.force_close()
        return response

    async def _route(self, request: web.BaseRequest, name: str) -> web.StreamResponse:
        phone = request.cookies.get(_COOKIE, "")
        if request.method == "GET" and name in _FILES:
            file, kind = _FILES[name]
            body = (files("shipboard.web") / "static" / file).read_bytes()
            response = web.Response(body=body, content_type=kind, charset="utf-8", headers=_HEADERS)
            if not name and not phone:
                phone, path = secrets.token_urlsafe(16), f"/{self._token}/"
                response.set_cookie(
                    _COOKIE, phone, max_age=86_400, path=path, httponly=True, samesite="Lax"
                )
            return response
        if request.method == "GET" and name == "events":
            return await self._stream(request, phone)
        if request.method == "POST" and name in ("seat", "answer"):
            return await self._act(request, name, phone)
        return _plain(404, "There is no such page.")

    async def _act(self, request: web.BaseRequest, name: str, phone: str) -> web.Response:
        if request.content_length is None or request.content_length > gate.BODY_BYTES:
            return _plain(413, "That is too long.")
        if not phone:
            return _plain(403, "Taking a seat needs cookies. Allow them, and reload.")
        try:
            async with asyncio.timeout(gate.IDLE_SECONDS):
                message = json.loads(await request.read())
        except (ValueError, RecursionError, TimeoutError):
            message = None
        try:
            match name, message:
                case "seat", {"seat": str(key), "down": bool(down)}:
                    self.share.sit(phone, key, down=down)
                case "answer", {"ticket": int(ticket), "text": str(text)}:
                    self.share.reply(phone, ticket, text)
                case _:
                    return _plain(400, "That message makes no sense.")
        except Refusal as refusal:
            return _plain(409, str(refusal))
        return _plain(200)

    async def _stream(self, request: web.BaseRequest, phone: str) -> web.StreamResponse:
        """Send the whole page, then each part that changes. A slow page skips to the latest."""
        share, news = self.share, asyncio.Event()
        if len(share.listeners) >= gate.PAGES:
            return _plain(503, "The table is full.")
        response = web.StreamResponse(headers=_HEADERS | {"Content-Type": "text/event-stream"})
        response.force_close()
        sent: Parts = {}
        share.listeners.add(news)
        try:
            share.host.company_changed()
            await response.prepare(request)
            while True:
                news.clear()
                parts = share.parts(phone)
                changed = {key: html for key, html in parts.items() if sent.get(key) != html}
                async with asyncio.timeout(gate.IDLE_SECONDS):
                    await response.write(f"data: {json.dumps(changed)}\n\n".encode())
                sent = parts
                await self._news_for(phone, news, sent)
        except (ConnectionError, TimeoutError):
            if request.transport:
                request.transport.abort()
            return response
        finally:
            share.listeners.discard(news)
            share.host.company_changed()

    async def _news_for(self, phone: str, news: asyncio.Event, sent: Parts) -> None:
        """Wait for a visible change or the heartbeat, so that a secret action sends nothing."""
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                while await news.wait() and self.share.parts(phone) == sent:
                    news.clear()
