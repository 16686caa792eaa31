"""The stories of NSNations that earn a trophy."""

from itertools import accumulate

from game.core.events import GameOver
from game.games.nsnations.measures import MEASURES, Game
from game.games.nsnations.rules.events import Damaged, Guarded, KnockedOut
from game.games.nsnations.rules.state import State
from game.host.trophies import GameTrophy, ended_by, winning


def _trailed(game: Game) -> bool:
    losses = [1 if it.player == game.player else -1 for it in game.events(KnockedOut)]
    return max(accumulate(losses), default=0) >= 3


def _took_the_blow(game: Game, event: KnockedOut) -> bool:
    """It stepped in front of an attack, and fell before anything else was hit."""
    if event.player != game.player:
        return False
    last = [it for it in game.history if isinstance(it, Guarded | Damaged)][-2:]
    fallen = [(kind, event.player, event.slot) for kind in (Guarded, Damaged)]
    return [(type(it), it.player, it.slot) for it in last] == fallen


TROPHIES: tuple[GameTrophy[State], ...] = (
    GameTrophy(
        "domino-theory", "Domino Theory", "Knock out three nations in one turn.",
        "nsnations/tanksylvania", KnockedOut, lambda game, it: MEASURES["best_turn"](game) >= 3,
        fills_badge=True,
    ),
    GameTrophy(
        "overkill", "Strongly Worded", "Do 8 damage with one attack.",
        "nsnations/stern-letter", Damaged,
        lambda game, it: it.player != game.player and it.why == "attack" and it.amount >= 8,
        fills_badge=True,
    ),
    GameTrophy(
        "bodyguard", "Greater Love", "Lose a nation to an attack that it took for a friend.",
        "trophies/shield", KnockedOut, _took_the_blow,
    ),
    GameTrophy(
        "untouched", "Not a Scratch", "Win without losing a nation.",
        "nsnations/victory-parade", GameOver, winning(lambda game: not MEASURES["losses"](game)),
        fills_badge=True,
    ),
    GameTrophy(
        "underdog", "Every Dog", "Win after losing three more nations than your rival.",
        "nsnations/underdog-league", GameOver, winning(_trailed),
        fills_badge=True,
    ),
    GameTrophy(
        "last-ditch", "A Nation of One", "Win with a single nation on your field.",
        "nsnations/micronia", GameOver, winning(lambda game: MEASURES["nations"](game) == 1),
        fills_badge=True,
    ),
    GameTrophy(
        "deck-out", "Everything Must Go", "Win by emptying your deck.",
        "nsnations/paper-shredder", GameOver, winning(lambda game: ended_by(game, "deck-out")),
        fills_badge=True,
    ),
    GameTrophy(
        "soft-power", "Soft Power", "Win on Influence, once both decks are empty.",
        "nsnations/state-banquet", GameOver, winning(lambda game: ended_by(game, "influence")),
        fills_badge=True,
    ),
)  # fmt: skip
