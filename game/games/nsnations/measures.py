"""What a star goal can count in NSNations."""

from game.core.events import TurnBegan
from game.games.nsnations.rules.events import AbilityUsed, Damaged, KnockedOut, Recalled
from game.games.nsnations.rules.state import State
from game.host.measures import Measure, Played

Game = Played[State]


def _best_turn(game: Game) -> int:
    turns = [0]
    for event in game.history:
        if isinstance(event, TurnBegan):
            turns.append(0)
        turns[-1] += isinstance(event, KnockedOut) and event.player != game.player
    return max(turns)


def _biggest_hit(game: Game) -> int:
    hits = [it for it in game.events(Damaged) if it.player != game.player and it.why == "attack"]
    return max((it.amount for it in hits), default=0)


def _lead(game: Game) -> int:
    seats = game.state.seats
    return seats[game.player].influence - seats[1 - game.player].influence


MEASURES: dict[str, Measure[State]] = {
    "influence": lambda game: game.state.seats[game.player].influence,
    "lead": _lead,
    "nations": lambda game: len(game.state.seats[game.player].field),
    "rivals_left": lambda game: len(game.state.seats[1 - game.player].field),
    "knockouts": lambda game: sum(it.player != game.player for it in game.events(KnockedOut)),
    "losses": lambda game: sum(it.player == game.player for it in game.events(KnockedOut)),
    "best_turn": _best_turn,
    "biggest_hit": _biggest_hit,
    "recalls": lambda game: sum(it.player == game.player for it in game.events(Recalled)),
    "abilities": lambda game: sum(it.player == game.player for it in game.events(AbilityUsed)),
}
