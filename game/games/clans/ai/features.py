"""The numbers from which a seat's chance of winning is estimated."""

from functools import cache

from msgspec import Struct

from game.games.clans.ai.rollout_policy import ruled_out_clans, wanted_by
from game.games.clans.ai.sampling import goals_among
from game.games.clans.rules.cards import FALLOUT, OBJECT_CLAN, PICKPOCKET, SCAVENGE, beats
from game.games.clans.rules.countdown import turns_to_come
from game.games.clans.rules.goals import NEIGHBOURS
from game.games.clans.rules.state import State

_FAR = 4
"""Any more turns than these count the same."""


class Standing(Struct, frozen=True, gc=False):
    """All that a seat's features are made from. It is coarse, so a search meets each often."""

    needed: int
    players: int
    objects: int
    goals: int
    outs: int
    """The objects that would add a Goal Card, and are not in the discards."""
    has_lost_outs: bool
    objects_left: int
    has_scavenge: bool
    has_pickpocket: bool
    has_fallout: bool
    is_on_turn: bool
    is_dealer: bool
    is_exposed: bool
    is_table_known: bool
    is_table_own: bool
    is_table_clanless: bool
    risk: float
    ruled_out: int
    has_called: bool
    leads: bool
    turns: tuple[int, int] | None
    """Its own and the others' before the reveal, if one is on its way."""


def standings(state: State) -> list[Standing | None]:
    seats, living, turns = state.seats, state.living, turns_to_come(state)
    owns, goals = {}, {}
    for me in living:
        owns[me] = own = wanted_by(seats[me]).intersection(seats[me].hand + seats[me].table)
        goals[me] = goals_among(own)
    leader = turns and max((*state.callers, *living), key=goals.__getitem__)
    gone, giver = frozenset(state.discards), living[-1]
    found: list[Standing | None] = [None] * len(seats)
    for me in living:
        seat, own, outs = seats[me], owns[me], _outs(owns[me])
        hand, (table,), memory = seat.hand, seat.table, state.memories[giver]
        left = wanted_by(seat) - gone
        live = len(outs & left)
        attackers = [giver] if turns is None else [it for it in turns if it != me][:_FAR]
        found[me] = Standing(
            state.options.goals_to_call, len(living), len(own), goals[me], live,
            live < len(outs), len(left),
            SCAVENGE in hand, PICKPOCKET in hand, FALLOUT in hand,
            me == state.turn, me == living[-1], seat.exposed,
            bool(memory.seats[me].table), table in own, table not in OBJECT_CLAN,
            _risk(state, me, own, attackers) if own else 0.0,
            len(ruled_out_clans(state, giver, me)) - 1, me in state.callers, me == leader,
            None if turns is None else (turns.count(me), len(attackers)),
        )  # fmt: skip
        giver = me
    return found


def features(it: Standing) -> list[float]:
    return [*_collection(it), *_position(it), *_call(it)]


@cache
def _outs(own: frozenset[str]) -> frozenset[str]:
    return frozenset(other for card in own for other in NEIGHBOURS[card]) - own


def _collection(it: Standing) -> list[float]:
    time = 1.0 if it.turns is None else min(it.turns[0], 2) / 4
    live, lacking = it.outs / 4 * time, it.goals < it.needed
    scavenges = it.has_scavenge and time > 0
    return [
        it.goals >= 2,
        it.goals >= 3,
        it.goals >= 4,
        not lacking,
        bool(it.objects) * time,
        (it.objects - it.goals) / 2 * time,
        live * (it.goals == 0),
        live * (it.goals > 0),
        live * (it.goals > 0 and lacking),
        it.objects_left / 10 * lacking * time,
        scavenges,
        scavenges and it.has_lost_outs,
        it.has_pickpocket and time > 0,
        it.has_fallout and time > 0,
    ]


def _position(it: Standing) -> list[float]:
    ready = it.goals >= it.needed
    return [
        it.is_on_turn,
        it.is_on_turn and ready,
        ready and it.is_dealer,
        ready / it.players,
        it.is_table_known,
        it.is_exposed and ready,
        it.is_table_own,
        it.is_table_clanless,
        it.is_table_clanless and ready,
        it.risk,
        it.risk * ready,
        it.risk * ready * it.is_table_own,
        it.has_called and it.is_table_own,
        it.ruled_out / 6,
    ]


def _call(it: Standing) -> list[float]:
    to_spare = it.goals - it.needed
    is_short, is_counting = it.has_called and to_spare < 0, it.turns is not None and it.goals > 0
    ahead = is_counting and it.leads
    own_turns, others = it.turns or (0, 0)
    return [
        it.has_called,
        is_short,
        is_short * own_turns,
        ahead,
        ahead and to_spare > 0,
        ahead and not others,
        ahead * others / _FAR,
        ahead * it.risk,
        ahead * it.risk * (to_spare > 0),
        ahead * own_turns,
        is_counting and not it.leads,
    ]


def _risk(state: State, me: int, own: frozenset[str], attackers: list[int]) -> float:
    """About how likely it is that one of these rivals could win a fight with this seat."""
    (table,), safe = state.seats[me].table, 1.0
    for number in attackers:
        rival = state.seats[number]
        if FALLOUT in rival.hand and table in own:
            safe *= 0.1
        elif state.memories[number].seats[me].table:
            safe *= 0.8 if _beaters(table).isdisjoint(rival.held) else 0.1
        else:
            safe *= 0.2 if rival.table[0] in _beaters(table) else 0.85
    return 1 - safe


@cache
def _beaters(card: str) -> frozenset[str]:
    return frozenset(other for other in OBJECT_CLAN if beats(other, card))
