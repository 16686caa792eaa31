"""What every game's table does: keep the events of a move, and reshuffle a pile."""

from typing import Generic

from msgspec import Struct

from game.core.events import Event, Reshuffled
from game.core.rules import S
from game.core.zones import Zone, pile_of


class BaseTable(Struct, Generic[S], gc=False):
    state: S
    events: list[Event] = []

    def reshuffle(self, used: Zone, deck: Zone) -> None:
        old, new = pile_of(self.state, used), pile_of(self.state, deck)
        new += old
        old.clear()
        self.state.chance.shuffle(new)
        self.events.append(Reshuffled(used, deck, len(new)))
