"""How much one phone, or one address, may ask for. docs/phone-protocol.md states them."""

import time
from collections import OrderedDict

MOST_PHONES = 14
CONNECTIONS, CONNECTIONS_PER_ADDRESS = 300, 120
WAITING_MESSAGES = 32
SILENT_SECONDS = 10.0
"""For a request to arrive whole, and for the window to answer it."""
BEAT_SECONDS, AWAY_SECONDS, RELOAD_SECONDS = 4.0, 10.0, 2.0
_REMEMBERED = 1024


class Allowance:
    """For each key, a burst and then so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def left(self, key: str) -> float:
        now = time.monotonic()
        left, then = self._left.get(key, (self._burst, now))
        return min(self._burst, left + (now - then) * self._per_second)

    def spend(self, key: str) -> bool:
        """False if there is none left."""
        if (left := self.left(key)) < 1:
            return False
        self._left[key] = (left - 1, time.monotonic())
        self._left.move_to_end(key)
        if len(self._left) > _REMEMBERED:
            self._left.popitem(last=False)
        return True


class Allowances:
    def __init__(self) -> None:
        self.requests = Allowance(800, 100)
        """By phone once it has joined, and until then by address."""
        self.messages = Allowance(60, 20)
        """Those that the window must answer."""
        self.writes = Allowance(12, 1)
        """Those that make it write a file."""
        self.wrong_codes = Allowance(10, 0.5)
