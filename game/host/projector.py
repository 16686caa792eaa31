"""Shows a table a replay from one seat. Nobody is ever asked for a move."""

from collections.abc import Callable

from game.host.ai_worker import Thinker
from game.host.director import Director
from game.host.replay import Replay
from game.host.session import Session
from game.host.table_policy import TablePolicy
from game.storage.lineup import Order

_ONLY_WATCHING = "This is a replay. To make a move of your own, choose Play on from here."


class Projector(Director):
    replaying = True

    def __init__(
        self,
        replay: Replay,
        policy: TablePolicy,
        seat: int,
        position: int,
        refuse: Callable[[str], None],
    ) -> None:
        shown = Session(replay.lineup, replay.seed, replay.match_at(position), replay.path)
        past = replay.moments.events[: position + 1]
        shown.history = [event.seen_by(None) for events in past for event in events]
        super().__init__(shown, policy, Thinker(), lambda: None, refuse, audience=[seat])
        self.position = position
        """Where the table will be once its events have been shown."""
        self._replay, self._shown = replay, shown

    def press(self, person: int) -> None:
        self.refuse(_ONLY_WATCHING)

    def set_order(self, person: int, question: str, order: Order) -> None:
        self.refuse(_ONLY_WATCHING)

    def roll(self) -> None:
        """Queue the events of the next move."""
        self.position += 1
        events = self._replay.moments.events[self.position]
        self._shown.match = self._replay.match_at(self.position)
        self._shown.history += [event.seen_by(None) for event in events]
        self.announce(events)
