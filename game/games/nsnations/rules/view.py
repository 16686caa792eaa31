"""What a player may know: everything but the order of the two decks."""

from random import Random

from game.core.zones import conceal
from game.games.nsnations.rules.state import State


def mask(state: State, player: int | None) -> tuple[State, list[str]]:
    masked = state.clone()
    unseen: list[str] = []
    for seat in masked.seats:
        seat.undrawn = seat.undrawn or tuple(sorted(seat.deck))  # A view may be masked again.
        seat.deck = conceal(seat.deck, unseen)
    return masked, unseen


def unmask(state: State, unseen: list[str], rng: Random) -> None:
    """Whose deck each unseen card is in is known, so each deck is shuffled by itself."""
    for seat in state.seats:
        seat.deck, seat.undrawn = list(seat.undrawn), ()
        rng.shuffle(seat.deck)
