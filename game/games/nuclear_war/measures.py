"""What a star goal can count in Nuclear War. People are in millions."""

from collections.abc import Collection

from game.games.nuclear_war.rules.cards import PROPAGANDA, WARHEADS
from game.games.nuclear_war.rules.events import Intercepted, Launched, PopulationChanged
from game.games.nuclear_war.rules.state import State
from game.host.measures import Measure, Played

Game = Played[State]


def _taken(game: Game, cards: Collection[str]) -> list[int]:
    """What each of the player's cards of this kind cost a rival."""
    changes = game.events(PopulationChanged)
    own = [it for it in changes if it.other == game.player and it.cause in cards]
    return [-it.change for it in own if it.change < 0]


def _lead(game: Game) -> int:
    people = [seat.population for seat in game.state.seats]
    return people.pop(game.player) - max(people)


MEASURES: dict[str, Measure[State]] = {
    "people": lambda game: game.state.seats[game.player].population,
    "lead": _lead,
    "rivals_left": lambda game: len(game.state.targets(game.player)),
    "killed": lambda game: sum(_taken(game, WARHEADS)),
    "biggest_hit": lambda game: max(_taken(game, WARHEADS), default=0),
    "converted": lambda game: sum(_taken(game, PROPAGANDA)),
    "attacks": lambda game: sum(it.attack.attacker == game.player for it in game.events(Launched)),
    "interceptions": lambda game: sum(
        it.attack.target == game.player for it in game.events(Intercepted)
    ),
}
