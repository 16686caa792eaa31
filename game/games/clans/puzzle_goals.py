"""What a Nuke! puzzle can ask for."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from game.core.match import View
from game.core.wording import counted
from game.core.zones import HIDDEN, fill
from game.games.clans.rules.cards import (
    CHARACTERS,
    CLANS,
    OBJECT_CLAN,
    PICKPOCKET,
    SCAVENGE,
    clan_of,
)
from game.games.clans.rules.goals import goal_cards
from game.games.clans.rules.moves import NUKE, Move
from game.games.clans.rules.state import Seat, State
from game.host.puzzles.goals import GamePuzzles, Goal, has_won

_WORLDS = 10


def _worlds(view: View[State, Move], rng: Random) -> list[State]:
    """In most, a rival is of each clan in turn, with the best unknown cards that there could be."""
    worlds = [view.sample(rng).state for _ in range(_WORLDS)]
    loose = {card for memory in view.state.memories for card in memory.spares}
    for world, clan in zip(worlds, CLANS, strict=False):
        for seat, seen in zip(world.seats, view.state.seats, strict=True):
            free = [it for it in world.deck if it in CHARACTERS - loose and clan_of(it) == clan]
            if free and seen.character == [HIDDEN]:
                world.deck[world.deck.index(free[0])], seat.character = seat.character[0], free[:1]
            if HIDDEN in seen.held:
                _improve(seat, seen, world.deck, rng)
    return worlds


def _improve(seat: Seat, seen: Seat, deck: list[str], rng: Random) -> None:
    character, known = seat.character[0], [card for card in seen.held if card != HIDDEN]
    dealt = [card for card in seat.held if card not in known]
    own = [card for card in deck + dealt if OBJECT_CLAN.get(card) == clan_of(character)]
    rng.shuffle(own)
    choices = list(combinations(own, seen.held.count(HIDDEN)))
    if choices and len(dealt) == seen.held.count(HIDDEN):
        best = max(choices, key=lambda cards: len(goal_cards(character, [*known, *cards])))
        deck[:] = [card for card in deck + dealt if card not in best]
        cards = iter(best)
        seat.hand, seat.table = fill(seen.hand, cards), fill(seen.table, cards)


def _has_goal_cards(state: State, player: int, number: int) -> bool:
    return len(state.seats[player].goals) >= number


def _has_too_few(state: State, player: int, number: int) -> bool:
    """A Flash Card and a fight can each bring in one card."""
    seat = state.seats[player]
    may_flash = not state.has_discarded and bool({SCAVENGE, PICKPOCKET} & {*seat.hand})
    may_swap = not state.has_fought or state.reward is not None
    own = sum(OBJECT_CLAN.get(card) == clan_of(seat.character[0]) for card in seat.held)
    return (own + may_flash + may_swap if may_flash or may_swap else len(seat.goals)) < number


def _without_call(state: State, player: int, moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if move != NUKE]


def _call_first(state: State, player: int, moves: Sequence[Move]) -> Sequence[Move]:
    """For one who needs to call, it is no better later in the turn."""
    return [NUKE] if NUKE in moves and state.to_move == player else moves


def _goal_cards(state: State, player: int, names: Sequence[str]) -> str:
    return f"Your turn ended with {counted(len(state.seats[player].goals), 'Goal Card')}."


def _has_called_safely(state: State, player: int, number: int) -> bool:
    has_called = player in state.callers or has_won(state, player, number)
    return has_called and _has_goal_cards(state, player, state.options.goals_to_call)


def _unsafe_call(state: State, player: int, names: Sequence[str]) -> str:
    if state.seats[player].out:
        return "You called with too few Goal Cards to show, so you are out."
    if _has_goal_cards(state, player, state.options.goals_to_call):
        return "You had the cards, but you never called Nuke!"
    return _goal_cards(state, player, names)


def _lost_showdown(state: State, player: int, names: Sequence[str]) -> str:
    if not state.winners or state.seats[player].out:
        return _unsafe_call(state, player, names)
    winner = state.winners[0]
    theirs, ours = len(state.seats[winner].goals), len(state.seats[player].goals)
    if theirs == ours:
        return f"You both had {counted(ours, 'Goal Card')}, and {names[winner]} won the tie."
    return f"{names[winner]} won the showdown with {theirs} Goal Cards to your {ours}."


PUZZLES: GamePuzzles[State, Move] = GamePuzzles(
    {
        "collect": Goal(
            "End this turn with {number} Goal Cards.",
            _has_goal_cards,
            _goal_cards,
            is_hopeless=_has_too_few,
            distinct=_without_call,
        ),
        "call": Goal(
            "Calls fall due after your turn. Make a safe call.",
            _has_called_safely,
            _unsafe_call,
            is_hopeless=lambda state, player, number: _has_too_few(state, player, 2),
            distinct=_call_first,
        ),
        "showdown": Goal(
            "The showdown follows your turn. Win it.",
            has_won,
            _lost_showdown,
            is_hopeless=lambda state, player, number: _has_too_few(state, player, 2),
        ),
    },
    _worlds,
)
