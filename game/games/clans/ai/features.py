"""The numbers from which a seat's chance of winning is estimated."""

from functools import cache

from game.games.clans.ai.rollout_policy import ruled_out_clans, wanted_by
from game.games.clans.ai.sampling import goals_among
from game.games.clans.rules.cards import FALLOUT, OBJECT_CLAN, PICKPOCKET, SCAVENGE, beats
from game.games.clans.rules.countdown import turns_to_come
from game.games.clans.rules.goals import NEIGHBOURS
from game.games.clans.rules.state import HAND_SIZE, State

_FAR = 4
"""Any more turns than these count the same."""


def features(state: State) -> list[list[float] | None]:
    living, turns = state.living, turns_to_come(state)
    owns = {me: wanted_by(state.seats[me]).intersection(state.seats[me].held) for me in living}
    goals = {me: min(goals_among(own), HAND_SIZE + 1) for me, own in owns.items()}
    leader = max((*state.callers, *living), key=goals.__getitem__)
    gone = frozenset(state.discards)
    sides: list[list[float] | None] = [None] * state.players
    for place, me in enumerate(living):
        giver = living[place - 1]
        attackers = [giver] if turns is None else [it for it in turns if it != me]
        risk = _risk(state, me, owns[me], attackers)
        sides[me] = [
            *_collection(state, me, owns[me], gone, turns),
            *_position(state, me, giver, owns[me], risk),
            *_call(state, me, goals[me], me == leader, risk, turns),
        ]
    return sides


@cache
def _outs(own: frozenset[str]) -> frozenset[str]:
    return frozenset(other for card in own for other in NEIGHBOURS[card]) - own


def _collection(
    state: State, me: int, own: frozenset[str], gone: frozenset[str], turns: list[int] | None
) -> list[float]:
    seat, goals, outs = state.seats[me], goals_among(own), _outs(own)
    time = 1.0 if turns is None else min(turns.count(me), 2) / 4
    live, lacking = len(outs - gone) / 4 * time, goals < state.options.goals_to_call
    scavenges = SCAVENGE in seat.hand and time > 0
    return [
        goals >= 2,
        goals >= 3,
        goals >= 4,
        not lacking,
        bool(own) * time,
        (len(own) - goals) / 2 * time,
        live * (goals == 0),
        live * (goals > 0),
        live * (goals > 0 and lacking),
        len(wanted_by(seat) - gone) / 10 * lacking * time,
        scavenges,
        scavenges and not outs.isdisjoint(gone),
        PICKPOCKET in seat.hand and time > 0,
        FALLOUT in seat.hand and time > 0,
    ]


def _position(state: State, me: int, giver: int, own: frozenset[str], risk: float) -> list[float]:
    seat, known = state.seats[me], state.memories[giver].seats[me]
    (table,), ready = seat.table, goals_among(own) >= state.options.goals_to_call
    return [
        me == state.turn,
        me == state.turn and ready,
        ready and me == state.dealer,
        ready / len(state.living),
        bool(known.table),
        seat.exposed and ready,
        table in own,
        table not in OBJECT_CLAN,
        table not in OBJECT_CLAN and ready,
        risk * bool(own),
        risk * ready,
        risk * ready * (table in own),
        me in state.callers and table in own,
        len(ruled_out_clans(state, giver, me) - {None}) / 6,
    ]


def _call(
    state: State, me: int, goals: int, leads: bool, risk: float, turns: list[int] | None
) -> list[float]:
    called, to_spare = me in state.callers, goals - state.options.goals_to_call
    ahead = turns is not None and leads and goals > 0
    own_turns = 0 if turns is None else min(turns.count(me), _FAR)
    others = 0 if turns is None else min(len(turns) - turns.count(me), _FAR)
    return [
        called,
        called and to_spare < 0,
        (called and to_spare < 0) * own_turns,
        ahead,
        ahead and to_spare > 0,
        ahead and not others,
        ahead * others / _FAR,
        ahead * risk,
        ahead * risk * (to_spare > 0),
        ahead * own_turns,
        turns is not None and not leads and goals > 0,
    ]


def _risk(state: State, me: int, own: frozenset[str], attackers: list[int]) -> float:
    """About how likely it is that one of these rivals could win a fight with this seat."""
    (table,), safe = state.seats[me].table, 1.0
    for number in attackers[:_FAR]:
        rival = state.seats[number]
        if FALLOUT in rival.hand and table in own:
            safe *= 0.1
        elif state.memories[number].seats[me].table:
            safe *= 0.1 if any(beats(card, table) for card in rival.held) else 0.8
        else:
            safe *= 0.2 if beats(rival.table[0], table) else 0.85
    return 1 - safe
