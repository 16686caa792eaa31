from game.core.events import Moved, Shown
from game.core.zones import without
from game.games.clans.rules.cards import CHARACTERS, OBJECTS
from game.games.clans.rules.events import Revealed, TurnedUp

ZONES = ("character", "hand", "table")


def option_sets(players):
    return [{}, {"recycle_limit": 1, "goals_to_call": 2 + players % 2}]


def census(match):
    position = match.position()
    held = [card for seat in position["seats"] for name in ZONES for card in seat[name]]
    return position["deck"] + position["discards"] + held


def scramble(match, player, rng):
    state = match.state
    memory = state.common if player is None else state.memories[player]
    top = state.deck[:1] if player is not None and player == state.topped_by else []
    pool, gaps = state.deck[len(top) :], []
    for number, seat in enumerate(state.seats):
        if number == player:
            continue
        state.memories[number] = state.common.clone()
        for name in ZONES:
            cards, known = getattr(seat, name), getattr(memory.seats[number], name)
            pool += without(cards, known)
            kind = OBJECTS if name in seat.objects_only else None
            gaps += [(cards, CHARACTERS if name == "character" else kind)] * len(
                cards[len(known) :]
            )
            cards[:] = known
    rng.shuffle(pool)
    for cards, kind in sorted(gaps, key=lambda gap: gap[1] is None):
        cards.append(next(card for card in pool if kind is None or card in kind))
        pool.remove(cards[-1])
    state.deck = top + pool


def may_reveal(event, player):
    if isinstance(event, Moved) and event.witnesses is None:
        return event.why == "fallout"
    if isinstance(event, Moved | Shown):
        return player in event.witnesses
    return isinstance(event, TurnedUp | Revealed)
