"""All that passes between the window's thread and the server's."""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import Queue
from typing import NamedTuple

from game.phone import limits
from game.phone.messages import Message

_LETTERS, _DIGITS = "BCDFGHJKMNPQRTVWXY", "346789"
"""No words can be spelt, and none is mistaken for another."""


@dataclass(eq=False)
class Phone:
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16), repr=False)
    screen: bytes = b""
    """The whole present. The window's thread writes it."""
    farewell: str = ""
    """Why it is no longer let in."""
    present_until: float = field(default_factory=lambda: time.monotonic() + limits.AWAY_SECONDS)

    @property
    def away(self) -> bool:
        return time.monotonic() > self.present_until


class Request(NamedTuple):
    phone: Phone | None
    message: Message
    answer: Future[object]


class Mailbox:
    def __init__(self, wake: Callable[[], object]) -> None:
        """`wake` is called from the server's thread when a request waits."""
        letters, digits = (
            "".join(map(secrets.choice, it)) for it in ([_LETTERS] * 4, [_DIGITS] * 2)
        )
        self.code = f"{letters}-{digits}"
        self.wake = wake
        self.requests: Queue[Request] = Queue(limits.WAITING_MESSAGES)
        self.phones: dict[str, Phone] = {}
        """By token."""
        self.welcome = b""
        """The answer to a phone that knows the code and has not joined."""

    def is_code(self, typed: str) -> bool:
        plain = "".join(char for char in typed.upper() if char.isalnum())
        return secrets.compare_digest(plain.encode(), self.code.replace("-", "").encode())
