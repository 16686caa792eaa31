"""The stories of Nuked that earn a trophy."""

from game.core.events import GameOver, Moved
from game.games.nuked.measures import MEASURES, Game
from game.games.nuked.rules.cards import NUKE, SUPPLIES, SWARM, TRUCE, worth
from game.games.nuked.rules.events import Acted, Nuked, SeatsChanged, Spared
from game.games.nuked.rules.moves import FATE, Move
from game.games.nuked.rules.state import State
from game.host.trophies import GameTrophy, winning


def _own_last_move(game: Game) -> Move | None:
    last = next((it for it in reversed(game.history) if isinstance(it, Acted)), None)
    return last.move if last and last.player == game.player else None


def _saved_a_city(game: Game, event: Spared) -> bool:
    is_own = event.player == game.player and event.card == TRUCE
    return is_own and game.state.seats[event.seat].score >= 150


def _flattened_a_city(game: Game, event: Nuked) -> bool:
    bombers = [it.player for it in game.events(Acted) if it.move.card == NUKE]
    return event.points >= 150 and bombers[-1:] == [game.player]


def _ate_a_larder(game: Game, event: Moved) -> bool:
    if event.source.name != "settlement" or worth(event.cards, SUPPLIES) < 120:
        return False
    move = _own_last_move(game)
    return move is not None and move.card == SWARM


def _moved_up(game: Game, event: SeatsChanged) -> bool:
    old, new = (game.state.seats[it.index(game.player)] for it in (event.before, event.after))
    return new.score - old.score >= 100


def _was_flattened(game: Game) -> bool:
    return any(it.player == game.player and it.points >= 100 for it in game.events(Nuked))


def _kept_the_peace(game: Game) -> bool:
    attacks = ("nukes", "swarms", "raids", "bombs", "thefts")
    return game.state.options.goal >= 200 and not any(MEASURES[it](game) for it in attacks)


TROPHIES: tuple[GameTrophy[State], ...] = (
    GameTrophy(
        "not-today", "Not Today", "Stop a NUKE with a TRUCE while you have 150 points.",
        "trophies/handshake", Spared, _saved_a_city,
    ),
    GameTrophy(
        "urban-renewal", "Urban Renewal", "NUKE a settlement worth 150 points.",
        "nuked/nuke", Nuked, _flattened_a_city,
    ),
    GameTrophy(
        "picnic", "Picnic's Over", "Set a SWARM on 120 in supplies.",
        "nuked/swarm", Moved, _ate_a_larder,
    ),
    GameTrophy(
        "nice-place", "Nice Place You Have", "Let FATE move you to a seat with 100 more points.",
        "trophies/seat-swap", SeatsChanged, _moved_up,
    ),
    GameTrophy(
        "from-the-ashes", "From the Ashes", "Win after losing 100 points to one NUKE.",
        "trophies/comeback", GameOver, winning(_was_flattened),
    ),
    GameTrophy(
        "good-neighbour", "Good Neighbour", "Win a game to 200 without harming anyone.",
        "nuked/settler-30", GameOver, winning(_kept_the_peace),
    ),
    GameTrophy(
        "house-call", "House Call", "Win by moving the Doctor in free from a BUNKER.",
        "nuked/settler-75", GameOver,
        winning(lambda game: _own_last_move(game) == Move("play", "settler-75")),
    ),
    GameTrophy(
        "in-the-stars", "It Was Written", "Win on a FATE card that you drew.",
        "nuked/fate-orb", GameOver, winning(lambda game: _own_last_move(game) == FATE),
    ),
)  # fmt: skip
