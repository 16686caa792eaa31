"""A phone with no page, for the self-test, the tests and the benchmarks."""

import json
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from http.client import HTTPConnection
from select import select
from typing import Any, NamedTuple
from urllib.parse import urlsplit

_PATIENCE = 20.0


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    def __init__(self, address: str, meanwhile: Callable[[], object] = lambda: None) -> None:
        """`meanwhile` is called while it waits, so that it may share the window's thread."""
        parts = urlsplit(address)
        self.host, self.code, self._meanwhile = parts.netloc, parts.fragment, meanwhile
        self.place = (parts.hostname or "", parts.port or 80)
        self.cookie = self.farewell = ""
        self.screens: list[bytes] = []
        self._stream: socket.socket | None = None
        self._unread = b""

    def request(self, path: str, body: bytes | None = None, **headers: str) -> Reply:
        usual = {"Cookie": self.cookie, "Content-Type": "application/json"}
        given = {name.replace("_", "-"): value for name, value in headers.items()}
        connection = HTTPConnection(self.host, timeout=_PATIENCE)
        try:
            connection.request("GET" if body is None else "POST", path, body, usual | given)
            self._until(lambda: select([connection.sock], [], [], 0.001)[0])
            response = connection.getresponse()
            return Reply(response.status, dict(response.headers), response.read())
        finally:
            connection.close()

    def send(self, message: object) -> Reply:
        return self.request("/messages", json.dumps(message).encode())

    def join(self, name: str, face: str = "") -> Reply:
        reply = self.send({"type": "join", "code": self.code, "name": name, "face": face})
        if "Set-Cookie" in reply.headers:
            self.cookie = reply.headers["Set-Cookie"].partition(";")[0]
            self.listen()
        return reply

    def listen(self) -> None:
        """Open the stream of screens anew, and wait for the first."""
        self.close()
        had, self._stream = len(self.screens), socket.create_connection(self.place, _PATIENCE)
        # HTTP/1.0, whose answers do not come in chunks.
        request = f"GET /events HTTP/1.0\r\nHost: {self.host}\r\nCookie: {self.cookie}\r\n\r\n"
        self._stream.sendall(request.encode())
        self.wait_for(lambda: len(self.screens) > had)

    @property
    def is_listening(self) -> bool:
        return self._stream is not None

    def read(self, patience: float = 0) -> None:
        """Take in whatever has arrived."""
        while self._stream and select([self._stream], [], [], patience)[0]:
            data, patience = self._stream.recv(1 << 16), 0
            *lines, self._unread = (self._unread + data).split(b"\n\n")
            for event in (line.rpartition(b"\r\n")[2] for line in lines):
                if event.startswith(b"data: "):
                    self.screens.append(event.removeprefix(b"data: "))
                elif event.startswith(b"event: bye"):
                    self.farewell = event.partition(b"data: ")[2].decode()
            if not data:
                self.close()

    @property
    def screen(self) -> Any:
        self.read()
        return json.loads(self.screens[-1])

    def controls(self) -> Iterator[Any]:
        screen = self.screen
        cards = [card for group in screen.get("groups", ()) for card in group["cards"]]
        parts = [*cards, *screen.get("choices", ()), screen.get("confirm", {})]
        return (part["control"] for part in parts if "control" in part)

    def steps(self) -> list[Any]:
        """The messages that would take the decision a step forward."""
        return [control["send"] for control in self.controls() if control.get("forward")]

    def wait_for(self, happened: Callable[[], object]) -> None:
        def check() -> object:
            self.read(0.001)
            return happened()

        self._until(check)

    def _until(self, happened: Callable[[], object]) -> None:
        give_up = time.monotonic() + _PATIENCE
        while not happened():
            if time.monotonic() > give_up:
                raise TimeoutError("the table did not answer the phone")
            self._meanwhile()

    def close(self) -> None:
        if self._stream is not None:
            self._stream.close()
        self._stream, self._unread = None, b""
