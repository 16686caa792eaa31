from game.core.events import Moved
from game.games.nsnations.rules.cards import CARDS, NATIONS


def random_deck(rng):
    """Any legal deck, however unwise."""
    nation = rng.choice(sorted(NATIONS))
    pool = sorted(CARDS) * 4
    pool.remove(nation)
    return [nation, *rng.sample(pool, 29)]


def option_sets(players):
    talkers = ["falkasia", "bouncer-isles", "porcupinia", "mobrovia", "grudgeria", "red-tide"]
    return [
        {},
        {"decks": ["deck-out", "influence"], "scores": [3, 1], "deck_out_turns": 14},
        {"decks": ["underdogs", "intrigue"], "ceasefire": True},
        {"decks": ["blitz", "tycoons"], "deck_out_turns": 0},
        {"decks": [talkers * 4 + ["spinland", "bureaucrazia"] * 3] * 2},
    ]


def census(match):
    return [
        card.partition(":")[0]
        for seat in match.position()["seats"]
        for zone in ("deck", "safe_zone", "field", "locations", "discards")
        for card in seat[zone]
        if card != "-"
    ]


def scramble(match, player, rng):
    for seat in match.state.seats:
        rng.shuffle(seat.deck)


def may_reveal(event, player):
    return isinstance(event, Moved) and event.source.name == "deck"
