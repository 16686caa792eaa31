"""What the table knows of a seat's cards. In a rollout they all have faces, so ask only here."""

from game.games.nuclear_war.rules.cards import CARDS
from game.games.nuclear_war.rules.memory import IN_HAND, certain
from game.games.nuclear_war.rules.state import Seat, State


def known_cards(seat: Seat) -> list[str]:
    places = range(IN_HAND, len(seat.face_down) + 1)
    return seat.deterrents + [card for place in places for card in certain(seat.clues, place)]


def is_shielded(state: State, seat: int, carrier: str) -> bool:
    known = state.seats[seat].deterrents + certain(state.seats[seat].clues, IN_HAND)
    return any(carrier in CARDS[card].stops for card in known)
