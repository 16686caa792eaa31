"""Answers each HTTP request, on the server's thread. It never touches a game."""

import asyncio
import time
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from http import HTTPStatus as Status
from queue import Full
from weakref import WeakKeyDictionary

import msgspec
from aiohttp import web

from game.phone import limits
from game.phone.mailbox import Mailbox, Phone, Request
from game.phone.messages import (
    LARGEST_BODY,
    Beat,
    Hello,
    Join,
    Message,
    Refused,
    SetOrder,
    read_message,
)
from game.phone.site import File

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "Nuke Night",
}
_JSON = "application/json"
_TOO_FAST = "That is too many requests. Wait a moment."
_BUSY = "The table is busy. Try again in a moment."
_NOT_JOINED = "This phone is not at the table. Scan the code to join."
_DAY = 24 * 60 * 60
_STREAMS_PER_PHONE = 3


def _json(body: bytes, status: Status = Status.OK) -> web.Response:
    return web.Response(body=body, status=status, headers={**_HEADERS, "Content-Type": _JSON})


def _require(holds: object, status: Status, reason: str) -> None:
    if not holds:
        raise Refused(reason, status)


class _Line:
    """What the server keeps for one phone."""

    def __init__(self) -> None:
        self.streams: list[asyncio.Event] = []
        """One for each open page, which is set when there is something to send."""
        self.one_at_a_time = asyncio.Lock()


class Server:
    def __init__(self, host: str, mailbox: Mailbox, files: Mapping[str, File]) -> None:
        self._hosts = {host, host.removesuffix(":80")}
        self._mailbox, self._files = mailbox, files
        # A browser shares its cookies among an address's ports.
        self._cookie = f"seat-{host.partition(':')[2]}"
        self._allowances = limits.Allowances()
        self._lines: WeakKeyDictionary[Phone, _Line] = WeakKeyDictionary()

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await self._route(request)
        except Refused as refusal:
            return _json(msgspec.json.encode({"error": str(refusal)}), refusal.status)

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        phone = self._mailbox.phones.get(request.cookies.get(self._cookie, ""))
        asker = phone.token if phone else request.remote or ""
        _require(self._allowances.requests.spend(asker), Status.TOO_MANY_REQUESTS, _TOO_FAST)
        host, path = request.headers.get("Host", ""), request.rel_url.raw_path
        _require(host in self._hosts, Status.FORBIDDEN, "Use the address that the table shows.")
        origin = request.headers.get("Origin", f"http://{host}")
        _require(origin == f"http://{host}", Status.FORBIDDEN, "Only the table's page may ask.")
        known = path in self._files or path in ("/messages", "/events")
        _require(known, Status.NOT_FOUND, "There is no such page.")
        method = "POST" if path == "/messages" else "GET"
        _require(request.method == method, Status.METHOD_NOT_ALLOWED, f"Use {method} for that.")
        if path == "/messages":
            return await self._hear(request, phone, asker, await _read(request))
        if path == "/events":
            return await self._stream(request, _admitted(phone))
        return _send_file(request, self._files[path])

    async def _hear(
        self, request: web.BaseRequest, phone: Phone | None, asker: str, message: Message
    ) -> web.Response:
        if isinstance(message, Hello | Join):
            if phone and not phone.farewell:
                return _json(b'{"joined":true}')
            self._check_code(request.remote or "", message.code)
            if isinstance(message, Hello):
                return _json(self._mailbox.welcome)
            _require(self._allowances.messages.spend(asker), Status.TOO_MANY_REQUESTS, _TOO_FAST)
            joined = await self._ask_window(None, message)
            assert isinstance(joined, Phone)
            response = _json(b'{"joined":true}')
            response.set_cookie(
                self._cookie, joined.token, max_age=_DAY, httponly=True, samesite="Strict"
            )
            return response
        phone = _admitted(phone)
        phone.present_until = time.monotonic() + limits.AWAY_SECONDS
        if isinstance(message, Beat):
            return _json(b"{}")
        _require(self._allowances.messages.spend(asker), Status.TOO_MANY_REQUESTS, _TOO_FAST)
        if isinstance(message, SetOrder):
            _require(self._allowances.writes.spend(asker), Status.TOO_MANY_REQUESTS, _TOO_FAST)
        # So that one phone cannot fill the queue.
        async with self._line(phone).one_at_a_time:
            return _json(msgspec.json.encode(await self._ask_window(phone, message) or {}))

    def _check_code(self, address: str, code: str) -> None:
        guesses = self._allowances.wrong_codes
        too_many = "That is too many wrong codes. Wait a moment."
        _require(guesses.left(address) >= 1, Status.TOO_MANY_REQUESTS, too_many)
        _require(code, Status.FORBIDDEN, "Type the room code that the table shows.")
        if not self._mailbox.is_code(code):
            guesses.spend(address)
            wrong = "That is not this room's code. Scan or type the one that the table shows."
            raise Refused(wrong, Status.FORBIDDEN)

    async def _ask_window(self, phone: Phone | None, message: Message) -> object:
        answer: Future[object] = Future()
        try:
            self._mailbox.requests.put_nowait(Request(phone, message, answer))
            self._mailbox.wake()
            async with asyncio.timeout(limits.SILENT_SECONDS):
                return await asyncio.wrap_future(answer)
        except (Full, TimeoutError):
            raise Refused(_BUSY, Status.SERVICE_UNAVAILABLE) from None

    def _line(self, phone: Phone) -> _Line:
        return self._lines.get(phone) or self._lines.setdefault(phone, _Line())

    def notify(self, phone: Phone) -> None:
        for changed in self._line(phone).streams:
            changed.set()

    async def _stream(self, request: web.BaseRequest, phone: Phone) -> web.StreamResponse:
        response = web.StreamResponse(headers={**_HEADERS, "Content-Type": "text/event-stream"})
        streams, changed = self._line(phone).streams, asyncio.Event()
        streams.append(changed)
        del streams[:-_STREAMS_PER_PHONE]
        phone.present_until = time.monotonic() + limits.AWAY_SECONDS
        sent = b""
        try:
            await response.prepare(request)
            while changed in streams and not phone.farewell:
                changed.clear()
                # Only the latest is sent, so nothing piles up for a slow phone.
                before, sent = sent, phone.screen
                event = b"event: beat\ndata: {}\n\n" if sent is before else b"data: %s\n\n" % sent
                async with asyncio.timeout(limits.SILENT_SECONDS):
                    await response.write(event)
                with suppress(TimeoutError):
                    async with asyncio.timeout(limits.BEAT_SECONDS):
                        await changed.wait()
            if phone.farewell:
                await response.write(b"event: bye\ndata: %s\n\n" % phone.farewell.encode())
        except (ConnectionError, TimeoutError):
            if request.transport is not None:
                request.transport.abort()
        finally:
            if changed in streams:
                streams.remove(changed)
            if not streams:
                soon = time.monotonic() + limits.RELOAD_SECONDS
                phone.present_until = min(phone.present_until, soon)
        return response

    async def close(self) -> None:
        for phone in list(self._lines):
            self.notify(phone)
        await asyncio.sleep(0.02)  # For each stream's farewell.


def _admitted(phone: Phone | None) -> Phone:
    if phone is None or phone.farewell:
        raise Refused(phone.farewell if phone else _NOT_JOINED, Status.UNAUTHORIZED)
    return phone


async def _read(request: web.BaseRequest) -> Message:
    length = request.content_length
    _require(length is not None, Status.LENGTH_REQUIRED, "A message must state its length.")
    too_large = f"A message may have at most {LARGEST_BODY} bytes."
    _require((length or 0) <= LARGEST_BODY, Status.REQUEST_ENTITY_TOO_LARGE, too_large)
    _require(request.content_type == _JSON, Status.UNSUPPORTED_MEDIA_TYPE, "A message is JSON.")
    try:
        async with asyncio.timeout(limits.SILENT_SECONDS):
            return read_message(await request.read())
    except TimeoutError:
        raise Refused("The message did not arrive in time.", Status.REQUEST_TIMEOUT) from None


def _send_file(request: web.BaseRequest, file: File) -> web.Response:
    headers = {**_HEADERS, "Content-Type": file.type, "Cache-Control": "no-cache", "ETag": file.tag}
    if request.headers.get("If-None-Match") == file.tag:
        return web.Response(status=Status.NOT_MODIFIED, headers=headers)
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.read(), headers=headers)
    return web.Response(body=file.zipped, headers={**headers, "Content-Encoding": "gzip"})
