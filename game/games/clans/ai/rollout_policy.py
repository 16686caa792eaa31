"""Play by rule of thumb, for rollouts. Each seat reads only its own cards and its own memory."""

from functools import cache, lru_cache
from random import Random

from game.core.match import Match
from game.games.clans.ai.heuristic_bot import decide
from game.games.clans.ai.heuristics import Heuristics
from game.games.clans.ai.sampling import CLAN_OBJECTS, goals_among
from game.games.clans.rules import RULES
from game.games.clans.rules.cards import (
    CHARACTERS,
    CLANS,
    FALLOUT,
    OBJECT_CLAN,
    OBJECTS,
    PEEK,
    PICKPOCKET,
    SCAVENGE,
    beats,
    clan_of,
)
from game.games.clans.rules.countdown import call_is_checked, round_due_if_called, turns_through
from game.games.clans.rules.goals import NEIGHBOURS
from game.games.clans.rules.legal import may_call
from game.games.clans.rules.memory import Note
from game.games.clans.rules.moves import FLIP, HAND, NUKE, TABLE, Move
from game.games.clans.rules.state import HAND_SIZE, Seat, State

_WANTED = {character: CLAN_OBJECTS[clan_of(character)] for character in CHARACTERS}
_KEEP = {SCAVENGE: 2.0, PICKPOCKET: 1.5, FALLOUT: 1.2}
_ALL_CLANS = frozenset([None, *CLANS])
_OWN_OBJECT = 3.0
_SURE_FIGHTS, _BLIND_FIGHTS = 0.7, 0.15
"""How often a rival who has not called is fought, with their table card known and unknown."""
_MOST_ATTACKERS, _PATIENT_ROUNDS = 2, 6


def wanted_by(seat: Seat) -> frozenset[str]:
    return _WANTED[seat.character[0]]


def ruled_out_clans(state: State, me: int, rival: int) -> frozenset[str | None]:
    """The clans that `me` can tell are not the rival's, and `None`, the clan of all other cards."""
    memory = state.memories[me]
    if character := memory.seats[rival].character:
        return _ALL_CLANS - {clan_of(character[0])}
    return _let_go(memory.notes, rival) | _let_go(state.common.notes, rival)


@lru_cache(maxsize=1024)
def _let_go(notes: tuple[Note, ...], seat: int) -> frozenset[str | None]:
    cards = [it.cards[0] for it in notes if it.seat == seat and it.kind in ("discarded", "caught")]
    return frozenset([None, *map(OBJECT_CLAN.get, cards)])


def rollout_policy(state: State, rng: Random) -> Move:
    if state.reward:
        return _reward(state, state.reward.winner, state.reward.loser, rng)
    me = state.turn
    seat, rivals = state.seats[me], state.rivals_of(me)
    own = wanted_by(seat).intersection(seat.held)
    if not (state.has_discarded or state.opening):
        change = None if state.has_tabled else _table_change(state, rivals, own)
        return change or _flash(state, rivals, own) or _discard(state, rivals[0], own)
    if not (state.has_fought or state.opening) and (fight := _fight(state, rivals, own, rng)):
        return fight
    card = _gift(state, me, rivals[0], own)
    return NUKE if calls(state, me, own - {card}) else Move("give", card)


def calls(state: State, me: int, own: frozenset[str]) -> bool:
    to_spare = goals_among(own) - state.options.goals_to_call
    if to_spare < 0 or not may_call(state, me) or (state.callers and len(state.living) == 2):
        return False
    if to_spare or not call_is_checked(state):
        return True
    seat, turns = state.seats[me], turns_through(state, round_due_if_called(state))
    guarded = not seat.exposed and seat.table[0] in OBJECT_CLAN
    bearable = _MOST_ATTACKERS + max(0, state.round - _PATIENT_ROUNDS)
    return len(turns) - turns.count(me) <= guarded * bearable


@cache
def _use_of(card: str, own: frozenset[str]) -> float:
    if card not in own:
        return _KEEP.get(card, 0.0)
    linked = goals_among(own) - goals_among(own - {card})
    return _OWN_OBJECT + linked + len(NEIGHBOURS[card]) / 10


def _gift(state: State, me: int, rival: int, own: frozenset[str]) -> str:
    spares = _spares(state.seats[me].hand, own)
    safe = ruled_out_clans(state, me, rival) if len(spares) > 1 else ()
    return next((card for card in spares if OBJECT_CLAN.get(card) in safe), spares[0])


def _discard(state: State, catcher: int, own: frozenset[str]) -> Move:
    """What would be safe to give is kept for that."""
    spares = _spares(state.seats[state.turn].hand, own)
    safe = ruled_out_clans(state, state.turn, catcher) if len(spares) > 1 else ()
    return Move(
        "discard", next((it for it in spares if OBJECT_CLAN.get(it) not in safe), spares[0])
    )


def _spares(hand: list[str], own: frozenset[str]) -> list[str]:
    """The least useful cards."""
    junk = [card for card in hand if card not in own and card not in _KEEP]
    return junk or [min(hand, key=lambda card: _use_of(card, own))]


def _threat(state: State, own: frozenset[str]) -> int | None:
    """The first rival caller, unless the player on turn is likely to beat them as things stand."""
    for caller in state.callers:
        if caller != state.turn:
            first = state.callers[0] == state.turn
            return None if goals_among(own) + first > state.options.goals_to_call else caller
    return None


def _table_change(state: State, rivals: list[int], own: frozenset[str]) -> Move | None:
    seat, known = state.seats[state.turn], state.memories[state.turn].seats
    (table,), threat = seat.table, _threat(state, own)
    objects = [card for card in seat.hand if card in OBJECTS]
    paired = goals_among(own) >= state.options.goals_to_call
    if threat is not None and known[threat].table:
        (prey,) = known[threat].table
        choices = [] if beats(table, prey) else [it for it in objects if beats(it, prey)]
    elif paired or len(own) > HAND_SIZE:
        settled = table in own and not seat.exposed
        choices = [] if settled else [it for it in objects if it in own]
    else:
        spare = [card for card in objects if card not in own]
        preys = [card for rival in rivals for card in known[rival].table]
        if table not in own and any(beats(table, prey) for prey in preys):
            return None
        choices = [card for prey in preys for card in spare if beats(card, prey)]
        if not choices and (seat.exposed or table in own or table not in OBJECT_CLAN):
            choices = spare
    return Move("table", choices[0]) if choices else None


def _flash(state: State, rivals: list[int], own: frozenset[str]) -> Move | None:
    seat = state.seats[state.turn]
    hand = seat.hand
    if PEEK not in hand and _KEEP.keys().isdisjoint(hand):
        return None
    threat, spare = _threat(state, own), min(hand, key=lambda card: _use_of(card, own))
    if FALLOUT in hand and threat is not None:
        return Move("flash", FALLOUT, threat)
    if SCAVENGE in hand and spare != SCAVENGE:
        finds = sorted(wanted_by(seat).intersection(state.discards))
        find = max(finds, key=lambda card: goals_among(own | {card}), default=None)
        if find and (not own or goals_among(own | {find}) > goals_among(own)):
            return Move("flash", SCAVENGE, None, spare, find)
    if PICKPOCKET in hand and spare != PICKPOCKET and threat is not None:
        return Move("flash", PICKPOCKET, threat, spare)
    return Move("flash", PEEK, rivals[0]) if PEEK in hand else None


def _fight(state: State, rivals: list[int], own: frozenset[str], rng: Random) -> Move | None:
    seat, known = state.seats[state.turn], state.memories[state.turn].seats
    (table,), threat, roll = seat.table, _threat(state, own), rng.random()
    if table not in OBJECT_CLAN or state.ceasefire:
        return None
    if threat is not None:
        hopeful = all(beats(table, card) for card in known[threat].table)
        return Move("fight", target=threat) if hopeful else None
    paired = goals_among(own) >= state.options.goals_to_call
    for rival in rivals:
        for card in known[rival].table:
            keen = card in wanted_by(seat) or (not paired and roll < _SURE_FIGHTS)
            if keen and beats(table, card):
                return Move("fight", target=rival)
    blind = not (paired or known[rivals[0]].table) and roll < _BLIND_FIGHTS
    return Move("fight", target=rivals[0]) if blind else None


def _reward(state: State, me: int, loser: int, rng: Random) -> Move:
    seat, (prize,) = state.seats[me], state.seats[loser].table
    wanted = wanted_by(seat)
    own = wanted.intersection(seat.held)
    spare = _gift(state, me, loser, own)
    if spare in own:
        spare = TABLE
    if spare == TABLE and seat.table[0] in own:
        return FLIP
    if state.callers:  # This one choice decides most games, so `normal` makes it.
        moves = [FLIP, *(Move("swap", mine=spare, theirs=theirs) for theirs in (TABLE, HAND))]
        move = decide(Heuristics(Match(RULES, state).view(me), sharp=True), moves, rng)
        assert move is not None
        return move
    if prize in wanted:
        return Move("swap", mine=spare, theirs=TABLE)
    hides = goals_among(own) >= state.options.goals_to_call
    return FLIP if hides else Move("swap", mine=spare, theirs=HAND)
