"""The numbers from which a seat's chance of winning is estimated."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from game.games.clans.ai.rollout_policy import ruled_out_clans, wanted_by
from game.games.clans.ai.sampling import goals_among
from game.games.clans.rules.cards import FALLOUT, OBJECT_CLAN, PICKPOCKET, SCAVENGE, beats
from game.games.clans.rules.countdown import turns_to_come
from game.games.clans.rules.goals import NEIGHBOURS
from game.games.clans.rules.state import Seat, State

_FAR = 4
"""Any more turns than these count the same."""
_LATE_ROUND = 12


class _Collection(NamedTuple):
    """What a seat's objects of its own clan come to."""

    goals: int
    outs: frozenset[str]
    """The objects that would add a Goal Card."""
    vital: frozenset[str]
    """Those of its own that it could not lose and still have enough to call."""


class Threat(Struct, frozen=True, gc=False):
    """From the rivals who play before the reveal, or else the one on the right."""

    risk: float
    """About how likely it is that one of them could win a fight."""
    stronger_tables: int
    pickpockets: int
    fallouts: int


class Standing(Struct, frozen=True, gc=False):
    """All that a seat's features are made from. It is coarse, so a search meets each often."""

    needed: int
    players: int
    round: int
    objects: int
    goals: int
    outs: int
    """Those that are not in the discards."""
    has_lost_outs: bool
    objects_left: int
    vital: int
    has_scavenge: bool
    has_pickpocket: bool
    has_fallout: bool
    is_on_turn: bool
    is_dealer: bool
    is_exposed: bool
    is_table_known: bool
    is_table_own: bool
    is_table_vital: bool
    is_table_clanless: bool
    threat: Threat
    ruled_out: int
    """How many clans the giver, who sits on the right, can tell that it is not of."""
    giver_is_kin: bool
    giver_has_own: bool
    giver_has_out: bool
    giver_shows_out: bool
    has_called: bool
    leads: bool
    turns: tuple[int, int] | None
    """Its own and the others' before the reveal, if one is on its way."""


_NO_THREAT = Threat(0.0, 0, 0, 0)


def standings(state: State) -> list[Standing | None]:
    seats, living, turns = state.seats, state.living, turns_to_come(state)
    needed, gone = state.options.goals_to_call, frozenset(state.discards)
    leader = turns and max((*state.callers, *living), key=lambda it: _goals(seats[it]))
    dealer, players, round_ = living[-1], len(living), min(state.round, _LATE_ROUND)
    giver, givers_cards, givers_clan = dealer, seats[dealer].held, wanted_by(seats[dealer])
    found: list[Standing | None] = [None] * len(seats)
    for me in living:
        seat = seats[me]
        hand, (table,), wanted = seat.hand, seat.table, wanted_by(seat)
        own = wanted.intersection(held := [*hand, table])
        goals, outs, vital = _collection(own, needed)
        has_own = not wanted.isdisjoint(givers_cards)
        attackers = [giver] if turns is None else [each for each in turns if each != me][:_FAR]
        found[me] = Standing(
            needed, players, round_, len(own), goals,
            len(outs - gone), not outs.isdisjoint(gone), len(wanted - gone), len(vital),
            SCAVENGE in hand, PICKPOCKET in hand, FALLOUT in hand,
            me == state.turn, me == dealer, seat.exposed,
            state.memories[giver].seats[me].table != (),
            table in own, table in vital, table not in OBJECT_CLAN,
            _threat(state, me, table in own, attackers) if own else _NO_THREAT,
            len(ruled_out_clans(state, giver, me)) - 1, givers_clan is wanted,
            has_own, has_own and not outs.isdisjoint(givers_cards), givers_cards[-1] in outs,
            me in state.callers, me == leader,
            None if turns is None else (turns.count(me), len(attackers)),
        )  # fmt: skip
        giver, givers_cards, givers_clan = me, held, wanted
    return found


def features(it: Standing) -> list[float]:
    return [*_prospects(it), *_position(it), *_giver(it), *_call(it)]


@cache
def _collection(own: frozenset[str], needed: int) -> _Collection:
    goals = goals_among(own)
    outs = frozenset(other for card in own for other in NEIGHBOURS[card]) - own
    vital = frozenset(card for card in own if goals_among(own - {card}) < needed <= goals)
    return _Collection(goals, outs, vital)


def _goals(seat: Seat) -> int:
    return goals_among(wanted_by(seat).intersection(seat.held))


def _prospects(it: Standing) -> list[float]:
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
        scavenges * (10 - it.objects_left) / 3,
        it.has_pickpocket and time > 0,
        it.has_fallout and time > 0,
        lacking and it.objects > it.is_table_own,
        it.players == 2,
        it.round / 8,
    ]


def _position(it: Standing) -> list[float]:
    ready, threat = it.goals >= it.needed, it.threat
    return [
        it.is_on_turn,
        it.is_on_turn and ready,
        it.is_dealer,
        ready and it.is_dealer,
        ready / it.players,
        it.is_table_known,
        it.is_exposed,
        it.is_exposed and ready,
        it.is_table_own,
        it.is_table_vital,
        (it.vital - it.is_table_vital) / 3,
        it.is_table_clanless,
        it.is_table_clanless and ready,
        threat.risk,
        threat.risk * ready,
        threat.risk * ready * it.is_table_own,
        threat.stronger_tables,
        threat.pickpockets,
        threat.fallouts,
    ]


def _giver(it: Standing) -> list[float]:
    """One of the same clan keeps what it holds, and any other may hand it over."""
    return [
        it.ruled_out / 6,
        it.giver_is_kin,
        it.giver_has_own and not it.giver_is_kin,
        it.giver_has_out and not it.giver_is_kin,
        it.giver_has_out and it.giver_is_kin,
        it.giver_shows_out,
    ]


def _call(it: Standing) -> list[float]:
    to_spare, risk = it.goals - it.needed, it.threat.risk
    is_short, is_counting = it.has_called and to_spare < 0, it.turns is not None and it.goals > 0
    ahead = is_counting and it.leads
    own_turns, others = it.turns or (0, 0)
    return [
        it.turns is not None,
        own_turns,
        others / 2,
        it.has_called,
        it.has_called and it.is_table_own,
        is_short,
        is_short * own_turns,
        ahead,
        ahead and to_spare > 0,
        ahead and not others,
        ahead * others / _FAR,
        ahead * risk,
        ahead * risk * (to_spare > 0),
        ahead * own_turns,
        is_counting and not it.leads,
    ]


def _threat(state: State, me: int, is_table_own: bool, attackers: Sequence[int]) -> Threat:
    beaters = _beaters(state.seats[me].table[0])
    safe, stronger_tables, pickpockets, fallouts = 1.0, 0, 0, 0
    for number in attackers:
        rival = state.seats[number]
        is_stronger, has_fallout = rival.table[0] in beaters, FALLOUT in rival.hand
        stronger_tables += is_stronger
        pickpockets += PICKPOCKET in rival.hand
        fallouts += has_fallout
        if has_fallout and is_table_own:
            safe *= 0.1
        elif state.memories[number].seats[me].table:
            safe *= 0.1 if is_stronger or not beaters.isdisjoint(rival.hand) else 0.8
        else:
            safe *= 0.2 if is_stronger else 0.85
    return Threat(1 - safe, stronger_tables, pickpockets, fallouts)


@cache
def _beaters(card: str) -> frozenset[str]:
    return frozenset(other for other in OBJECT_CLAN if beats(other, card))
