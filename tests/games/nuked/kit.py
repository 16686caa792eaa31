from game.core.events import Moved, Shown
from game.core.zones import without
from game.games.nuked.rules.events import FateDrawn, Fizzled


def option_sets(players):
    sets = [
        {"round_limit": 25},
        {"goal": 60, "fewer_nukes": True, "round_limit": 60},
        {"warmonger": True, "free_discard": True, "round_limit": 25},
    ]
    if players in (4, 6, 8):
        sets.append({"warmonger": True, "teams": True, "goal": 200, "round_limit": 30})
    return sets


def census(match):
    position = match.position()
    cards = [
        card for pile in ("deck", "discards", "fate", "fate_discards") for card in position[pile]
    ]
    for seat in position["seats"]:
        cards += seat["hand"] + seat["settlement"] + ["bomber"] * len(seat["bombers"])
    return cards


def scramble(match, player, rng):
    state = match.state
    others = [seat for seat in state.seats if seat.player != player]
    pool = list(state.deck)
    for seat in others:
        pool += without(seat.hand, seat.known.get(player, ()))
    rng.shuffle(pool)
    for seat in others:
        known = seat.known.get(player, ())
        seat.hand = [*known, *(pool.pop() for _ in seat.hand[len(known) :])]
        seat.known = {player: known} if known else {}
    state.deck = pool
    rng.shuffle(state.fate)


def may_reveal(event, player):
    if isinstance(event, Moved):
        turned_up = event.source.name in ("deck", "fate") and event.why in ("reveal", "fate")
        thrown_in = event.why == "discard"
        return turned_up or thrown_in or player in (event.witnesses or ())
    return isinstance(event, FateDrawn | Fizzled) or (
        isinstance(event, Shown) and player in event.witnesses
    )
