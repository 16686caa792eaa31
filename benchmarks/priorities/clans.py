"""A fixed list of priorities for Nuke!: collect, take what is in sight, call only with a pair.

1. Call, in or out of turn, once the cards that stay hold enough Goal Cards.
2. Change the table card: to make room for a fourth card of the clan, else to beat a face-up card
   worth fighting, else to replace one that is face up, clanless or too good to risk.
3. Scavenge the best card of the clan in the discards.
4. Pick the pocket of a caller, or drop Fallout on one.
5. Discard the least useful card.
6. Fight a face-up card that loses to ours if we want it or its owner has called. With no pair of
   our own to lose, fight a caller's face-down card too.
7. As the winner take a wanted table card, or else swap a spare card blind, or else flip.
8. Give the least useful card.
"""

from game.core.match import View
from game.core.zones import without
from game.games.clans.rules.cards import FALLOUT, OBJECT_CLAN, PICKPOCKET, SCAVENGE, beats, clan_of
from game.games.clans.rules.goals import NEIGHBOURS, goal_cards
from game.games.clans.rules.moves import FLIP, HAND, NUKE, TABLE, Move
from game.games.clans.rules.state import HAND_SIZE, Seat, State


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
        *(Move("table", card) for card in _table_cards(state, own, hand)),
        *_flashes(state, own, hand),
        Move("discard", hand[0]),
        *(Move("fight", target=seat) for seat in _targets(state, own, own.table[0])),
        *(Move("fight", target=s) for s in state.callers if _worth_a_gamble(own, state.seats[s])),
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


def _table_cards(state: State, own: Seat, hand: list[str]) -> list[str]:
    (table,) = own.table
    if sum(_wanted(own, card) for card in own.held) > HAND_SIZE:
        return [] if _wanted(own, table) else [hand[-1]]
    spares = [card for card in hand if card in OBJECT_CLAN and not _wanted(own, card)]
    if _targets(state, own, table):
        return []
    winners = [card for card in spares if _targets(state, own, card)]
    sound = table in OBJECT_CLAN and not own.exposed and not _wanted(own, table)
    return winners or ([] if sound else spares)


def _flashes(state: State, own: Seat, hand: list[str]) -> list[Move]:
    spare = without(hand, [SCAVENGE])[0]
    finds = [card for card in state.discards if _wanted(own, card)]
    finds.sort(key=lambda card: _use(own, card), reverse=True)
    better = [card for card in finds if _use(own, card) > _use(own, spare)]
    planted = without(hand, [PICKPOCKET])[0]
    return [
        *(Move("flash", SCAVENGE, None, spare, card) for card in better),
        *(Move("flash", PICKPOCKET, seat, planted) for seat in state.callers),
        *(Move("flash", FALLOUT, seat) for seat in state.callers),
    ]


def _targets(state: State, own: Seat, card: str) -> list[int]:
    """The rivals worth fighting whose face-up card loses to this one."""
    return [
        number
        for number, seat in enumerate(state.seats)
        if seat is not own
        and seat.exposed
        and beats(card, seat.table[0])
        and (number in state.callers or _wanted(own, seat.table[0]))
    ]


def _worth_a_gamble(own: Seat, caller: Seat) -> bool:
    return not caller.exposed and own.table[0] in OBJECT_CLAN and not own.goals


def _rewards(state: State, own: Seat, spare: str) -> list[Move]:
    if state.reward is None:
        return []
    if _wanted(own, state.seats[state.reward.loser].table[0]):
        return [Move("swap", mine=spare, theirs=TABLE)]
    return [FLIP] if _wanted(own, spare) else [Move("swap", mine=spare, theirs=HAND)]
