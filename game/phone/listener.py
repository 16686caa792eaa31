"""The socket, and the thread that serves it."""

import asyncio
import errno
import logging
import selectors
import socket
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from game.phone import addresses, limits
from game.phone.addresses import CannotServe, Listen
from game.phone.mailbox import Mailbox, Phone
from game.phone.server import Server
from game.phone.site import Assets, site

_BUSY = b'{"error":"The table has too many connections. Try again in a moment."}'
_TOO_MANY = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\n"
    b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(_BUSY), _BUSY)
)
_LONGEST_FRAME = 0.1
_LOG = logging.getLogger(__name__)
# What is not HTTP has had its refusal, and is no fault of ours.
_LOG.addFilter(lambda it: not (it.exc_info and isinstance(it.exc_info[1], HttpProcessingError)))


def bind(listen: Listen) -> socket.socket:
    port = addresses.USUAL_PORT if listen.port is None else listen.port
    try:
        return socket.create_server((listen.address, port))
    except OSError as problem:
        if problem.errno == errno.EADDRNOTAVAIL:
            raise CannotServe(
                f"This computer does not have the address {listen.address}."
            ) from None
        if listen.port is None:
            return bind(Listen(listen.address, 0))
        if problem.errno == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {port} is in use by another program. Choose another."
            ) from None
        cause = (problem.strerror or "").partition(" (")[0]
        raise CannotServe(f"Phones cannot be served at {listen.address}:{port}: {cause}.") from None


class _Connections(web.Server):
    def __init__(self, server: Server) -> None:
        super().__init__(
            server.handle,
            handler_cancellation=True,
            keepalive_timeout=limits.SILENT_SECONDS,
            lingering_time=1,
            auto_decompress=False,
            access_log=None,
            logger=_LOG,
        )
        self._addresses: dict[Any, str] = {}

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address = (transport.get_extra_info("peername") or [""])[0]
        counts = Counter(self._addresses.values())
        if counts.total() < limits.CONNECTIONS and counts[address] < limits.CONNECTIONS_PER_ADDRESS:
            self._addresses[handler] = address
        else:
            transport.write(_TOO_MANY)
            transport.close()

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._addresses.pop(handler, None)


class _BetweenFrames(selectors.DefaultSelector):
    """Threads share one lock, so serving during a frame would slow each of its many blits."""

    def __init__(self) -> None:
        super().__init__()
        self.may_serve = threading.Event()
        self.may_serve.set()

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        ready = super().select(timeout)
        self.may_serve.wait(_LONGEST_FRAME)
        return ready


class Listener:
    def __init__(self, listen: Listen, mailbox: Mailbox, assets: Assets) -> None:
        bound = bind(listen)
        self.host = "{}:{}".format(*bound.getsockname())
        self._server = Server(self.host, mailbox, site(assets))
        self._selector, self._closing = _BetweenFrames(), asyncio.Event()
        self._loop = asyncio.SelectorEventLoop(self._selector)
        self._thread = threading.Thread(target=self._run, args=[bound], name="phones", daemon=True)
        self._thread.start()

    def _run(self, bound: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(bound))

    async def _serve(self, bound: socket.socket) -> None:
        connections = _Connections(self._server)
        listening = await self._loop.create_server(connections, sock=bound)
        await self._closing.wait()
        listening.close()
        await self._server.close()
        await connections.shutdown(0.1)

    def _soon(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # It has closed.
            self._loop.call_soon_threadsafe(call, *arguments)

    def notify(self, phone: Phone) -> None:
        """Its screen has changed, or it has been sent away."""
        self._soon(self._server.notify, phone)

    @contextmanager
    def standing_aside(self) -> Iterator[None]:
        """While the window makes a frame."""
        self._selector.may_serve.clear()
        try:
            yield
        finally:
            self._selector.may_serve.set()

    def close(self) -> None:
        self._selector.may_serve.set()
        self._soon(self._closing.set)
        self._thread.join()
