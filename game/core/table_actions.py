"""What every game's table does: find a zone's cards, and keep the events of a move."""

from functools import partial
from typing import Generic

from game.core.events import Event, Reshuffled
from game.core.rules import S
from game.core.zones import Zone, pile_of


class BaseTable(Generic[S]):
    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []
        self.emit = self.events.append
        self.cards_in = partial(pile_of, state)

    def reshuffle(self, used: Zone, deck: Zone) -> None:
        old, new = self.cards_in(used), self.cards_in(deck)
        new += old
        old.clear()
        self.state.chance.shuffle(new)
        self.emit(Reshuffled(used, deck, len(new)))
