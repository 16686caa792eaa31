"""A fixed list of priorities for Nuke!: collect, take what is in sight, call only with a pair.

1. Call, in or out of turn, once the cards that stay hold enough Goal Cards.
2. Put the best object on the table, so that the hand has room for three more.
3. Scavenge a card that makes more Goal Cards, or else any object of the clan.
4. Pick the pocket of a caller, or drop Fallout on one.
5. Discard the least useful card.
6. Fight a face-up card that loses to ours, if we want it or its owner has called.
7. As the winner take a wanted table card, or else a card from a caller's hand, or else flip.
8. Give the least useful card.
"""

from game.core.match import View
from game.core.zones import without
from game.rules.clans.cards import FALLOUT, OBJECT_CLAN, PICKPOCKET, SCAVENGE, beats, clan_of
from game.rules.clans.goals import NEIGHBOURS, goal_cards
from game.rules.clans.moves import FLIP, HAND, NUKE, TABLE, Move
from game.rules.clans.state import HAND_SIZE, Seat, State


def choose(view: View[State, Move]) -> Move | None:
    assert view.player is not None
    state, own = view.state, view.state.seats[view.player]
    hand = sorted(own.hand, key=lambda card: _use(own, card))
    kept = hand[-HAND_SIZE:] + own.table
    ready = len(goal_cards(own.character[0], kept)) >= state.options.goals_to_call
    if ready and NUKE in view.legal_moves:
        return NUKE
    if view.to_move != view.player:
        return None
    wishes = [
        *_table_card(own, hand[-1]),
        *_flashes(state, own, hand),
        Move("discard", hand[0]),
        *_fights(state, own),
        *_rewards(state, own, hand[0]),
        Move("give", hand[0]),
    ]
    return next(move for move in wishes if move in view.legal_moves)


def _wanted(own: Seat, card: str) -> bool:
    return OBJECT_CLAN.get(card) == clan_of(own.character[0])


def _use(own: Seat, card: str) -> tuple[int, int]:
    """Goal Cards, then the clan's other objects, then Scavenge, then Pickpocket, then the rest."""
    if _wanted(own, card):
        return 1 + sum(other in own.held for other in NEIGHBOURS[card]), len(NEIGHBOURS[card])
    return 0, {SCAVENGE: 2, PICKPOCKET: 1}.get(card, 0)


def _table_card(own: Seat, best: str) -> list[Move]:
    if _wanted(own, best) and _use(own, best) > _use(own, own.table[0]):
        return [Move("table", best)]
    armed = own.table[0] in OBJECT_CLAN
    return [] if armed else [Move("table", card) for card in own.hand if card in OBJECT_CLAN]


def _flashes(state: State, own: Seat, hand: list[str]) -> list[Move]:
    spare = without(hand, [SCAVENGE])[0]
    finds = [
        card for card in state.discards if _wanted(own, card) and _use(own, card) > _use(own, spare)
    ]
    finds.sort(key=lambda card: _use(own, card), reverse=True)
    return [
        *(Move("flash", SCAVENGE, None, spare, card) for card in finds),
        *(
            Move("flash", PICKPOCKET, seat, without(hand, [PICKPOCKET])[0])
            for seat in state.callers
        ),
        *(Move("flash", FALLOUT, seat) for seat in state.callers),
    ]


def _fights(state: State, own: Seat) -> list[Move]:
    return [
        Move("fight", target=number)
        for number, seat in enumerate(state.seats)
        if seat.exposed
        and beats(own.table[0], seat.table[0])
        and (number in state.callers or _wanted(own, seat.table[0]))
    ]


def _rewards(state: State, own: Seat, spare: str) -> list[Move]:
    if state.reward is None:
        return []
    if _wanted(own, state.seats[state.reward.loser].table[0]):
        return [Move("swap", mine=spare, theirs=TABLE)]
    if state.reward.loser in state.callers and not _wanted(own, spare):
        return [Move("swap", mine=spare, theirs=HAND)]
    return [FLIP]
