"""What every game's table does: find a zone's cards, and keep the events of a move."""

from typing import Generic

from game.core.events import Event, Reshuffled
from game.core.rules import S
from game.core.zones import Zone


class BaseTable(Generic[S]):
    """A zone is the list of that name on the state, or on one of the state's `seats`."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def cards_in(self, zone: Zone) -> list[str]:
        owner = self.state if zone.seat is None else getattr(self.state, "seats")[zone.seat]  # noqa: B009
        cards: list[str] = getattr(owner, zone.name)
        return cards

    def reshuffle(self, used: Zone, deck: Zone) -> None:
        old, new = self.cards_in(used), self.cards_in(deck)
        new += old
        old.clear()
        self.state.chance.shuffle(new)
        self.tell(Reshuffled(used, deck, len(new)))
