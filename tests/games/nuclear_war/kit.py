from game.core.events import Moved
from game.core.zones import DECK
from game.games.nuclear_war.rules.events import HandOpened, Rolled

SEAT_ZONES = ("hand", "deterrents", "face_down", "face_up", "salvo")


def option_sets(players):
    return [
        {"fair_warning": players > 4},
        {"even_start": True, "short_war": True, "chain_reaction": False},
    ]


def census(match):
    position = match.position()
    cards = position["deck"] + position["discards"] + position["secrets"]
    return cards + [card for seat in position["seats"] for z in SEAT_ZONES for card in seat[z]]


def scramble(match, player, rng):
    """Every copy of a card that the table has seen a seat take back stays with that seat."""
    state = match.state
    others = [seat for number, seat in enumerate(state.seats) if number != player]
    places = [(state.deck, index) for index in range(len(state.deck))]
    for seat in others:
        seen = {clue.card for clue in seat.clues}
        rng.shuffle(seat.hand)
        for pile in (seat.hand, seat.face_down):
            places += [(pile, index) for index, card in enumerate(pile) if card not in seen]
    cards = [pile[index] for pile, index in places]
    rng.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
    state.dice = tuple(rng.randrange(100) for _ in range(rng.randrange(3)))


def may_reveal(event, player):
    """Cards turned face up, rolls, and a draw: it shows at least that the card is no secret."""
    if not isinstance(event, Moved):
        return isinstance(event, Rolled | HandOpened)
    shown = event.why in ("reveal", "secret", "launch", "intercept", "eliminated")
    return shown or event.source == DECK or player in (event.witnesses or ())
