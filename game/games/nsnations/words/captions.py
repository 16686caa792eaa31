"""Banners, set-up rows and results."""

from game.core.events import GameOver
from game.games.nsnations.rules.state import State
from game.games.nsnations.words.log import STALEMATE

_VERDICTS = {
    "elimination": "Won by clearing the other field, in round {round}.",
    "deck-out": "Won by decking out in time, in round {round}.",
    "influence": "Won on Influence, with both decks empty, in round {round}.",
    "sudden-elimination": "Won with the first knockout of sudden elimination, in round {round}.",
}


def verdict(state: State, ending: GameOver) -> str:
    words = _VERDICTS.get(ending.why, "Won fair and square, in round {round}.")
    return words.format(round=state.round) if ending.winners else STALEMATE
