"""What a star goal can count in Nuked."""

from collections.abc import Collection

from game.core.events import Moved
from game.games.nuked.rules.cards import (
    BUNKER,
    MILITIA,
    NUKE,
    ROBOTS,
    SCORERS,
    SETTLERS,
    SUPPLIES,
    SWARM,
    VALUE,
    worth,
)
from game.games.nuked.rules.events import Acted, Nuked, Spared
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import State
from game.host.measures import Measure, Played

Game = Played[State]


def _moves(game: Game, verb: str, cards: Collection[str] | None = None) -> list[Move]:
    own = [event.move for event in game.events(Acted) if event.player == game.player]
    return [move for move in own if move.verb == verb and (cards is None or move.card in cards)]


def _town(game: Game) -> list[str]:
    return game.state.seats[game.state.seat_of(game.player)].settlement


def _lead(game: Game) -> int:
    scores = game.state.team_scores()
    return scores.pop(game.state.team_of(game.player)) - max(scores)


def _plunder(game: Game) -> int:
    taken, acting = 0, None
    for event in game.history:
        if isinstance(event, Acted):
            acting = event.player
        elif isinstance(event, Moved) and event.why == "plunder" and acting == game.player:
            taken += worth(event.cards, SUPPLIES)
    return taken


def _waste(game: Game) -> int:
    bought = _moves(game, "play", SCORERS)
    return sum(total(move.spent) - VALUE[move.card] for move in bought if move.spent)


def _free_points(game: Game) -> int:
    return sum(VALUE[move.card] for move in _moves(game, "play", SETTLERS) if not move.spent)


MEASURES: dict[str, Measure[State]] = {
    "score": lambda game: worth(_town(game), SCORERS),
    "lead": _lead,
    "settlers": lambda game: sum(card in SETTLERS for card in _town(game)),
    "militia": lambda game: sum(card in MILITIA for card in _town(game)),
    "robots": lambda game: sum(card in ROBOTS & SCORERS for card in _town(game)),
    "waste": _waste,
    "free_points": _free_points,
    "plunder": _plunder,
    "fate": lambda game: len(_moves(game, "fate")),
    "nukes": lambda game: len(_moves(game, "play", [NUKE])),
    "swarms": lambda game: len(_moves(game, "play", [SWARM])),
    "bunkers": lambda game: len(_moves(game, "play", [BUNKER])),
    "raids": lambda game: len(_moves(game, "raid")),
    "bombs": lambda game: len(_moves(game, "bomb")),
    "thefts": lambda game: len(_moves(game, "steal")),
    "nuked": lambda game: sum(event.player == game.player for event in game.events(Nuked)),
    "spared": lambda game: sum(event.player == game.player for event in game.events(Spared)),
}
