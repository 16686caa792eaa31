"""What a Nuked puzzle can ask for."""

from collections.abc import Sequence
from itertools import chain, repeat
from random import Random

from game.core.match import View
from game.core.zones import HIDDEN, fill, without
from game.games.nuked.rules.cards import BACKUP, TRUCE
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.state import State
from game.host.puzzles.goals import GamePuzzles, Goal, has_won


def _worlds(view: View[State, Move], rng: Random) -> list[State]:
    """Each rival holds each unseen kind of card in some world, with the answers to attacks."""
    worlds, kinds = [view.sample(rng).state], sorted(set(view.unseen))
    rng.shuffle(kinds)
    for number, seen in enumerate(view.state.seats):
        if room := seen.hand.count(HIDDEN):
            answers = [card for card in (TRUCE, BACKUP) if card in kinds][: room - 1]
            others, step = without(kinds, answers), room - len(answers)
            for first in range(0, len(others), step):
                worlds.append(_holding(view, number, answers + others[first:][:step], rng))
    return worlds


def _holding(view: View[State, Move], seat: int, cards: list[str], rng: Random) -> State:
    state = view.state.clone()
    state.seats[seat].hand = fill(state.seats[seat].hand, chain(cards, repeat(HIDDEN)))
    return View(view.rules, view.player, state, (*without(view.unseen, cards),)).sample(rng).state


def _shortfall(state: State, player: int, names: Sequence[str]) -> str:
    if state.winners:
        winner = state.winners[0]
        return f"{names[winner]} won, with {state.team_score(winner)} points."
    return f"You have {state.team_score(player)} of the {state.options.goal} points."


def _nobody_else_has_won(state: State, player: int, number: int) -> bool:
    return state.winners is None or player in state.winners


PUZZLES: GamePuzzles[State, Move] = GamePuzzles(
    {
        "win": Goal("Win this turn.", has_won, _shortfall),
        "win-next": Goal(
            "Win by the end of your next turn.",
            has_won,
            _shortfall,
            lambda start: start.players + 1,
        ),
        "hold": Goal(
            "Make sure that nobody wins before your next turn.",
            _nobody_else_has_won,
            _shortfall,
            lambda start: start.players,
        ),
    },
    _worlds,
    note="The FATE deck is empty.",
)
