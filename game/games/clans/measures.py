"""What a star goal can count in Nuke!"""

from game.games.clans.rules.events import Called, Flashed, Fought, Rewarded
from game.games.clans.rules.state import State
from game.host.measures import Measure, Played

Game = Played[State]


def _fights(game: Game) -> list[int | None]:
    """The winner of each of the player's fights."""
    return [it.winner for it in game.events(Fought) if game.player in (it.attacker, it.defender)]


def _calls(game: Game) -> list[Called]:
    return [it for it in game.events(Called) if it.seat == game.player]


MEASURES: dict[str, Measure[State]] = {
    "goal_cards": lambda game: len(game.state.seats[game.player].goals),
    "fights_won": lambda game: _fights(game).count(game.player),
    "fights_lost": lambda game: sum(it not in (None, game.player) for it in _fights(game)),
    "swaps": lambda game: sum(
        it.winner == game.player and it.choice == "swap" for it in game.events(Rewarded)
    ),
    "flashes": lambda game: sum(it.seat == game.player for it in game.events(Flashed)),
    "calls": lambda game: len(_calls(game)),
    "first_calls": lambda game: sum(it.order == 1 for it in _calls(game)),
}
