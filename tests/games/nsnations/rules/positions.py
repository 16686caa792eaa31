"""Arranging a table of NSNations in a line, and reading it back."""

import game
from tests.stories import cards, each_seat

FILLER = "trade-mission*20"


def seat(field="kraven", deck=FILLER, influence=0, **zones):
    piles = {name: cards(text) for name, text in (zones | {"field": field, "deck": deck}).items()}
    return piles | {"influence": influence}


def nsnations(*seats, turn=0, round=2, first=0, **options):
    """A seat given as text is just a field."""
    seats = [seat(it) if isinstance(it, str) else it for it in seats]
    position = {"seats": seats, "turn": turn, "round": round, "first": first}
    return game.arrange("nsnations", position, **options)


def field(match, player):
    return " ".join(match.position()["seats"][player]["field"]).rstrip(" -")


def influence(match):
    return each_seat(match, "influence")


def moves(match):
    return [str(move) for move in match.legal_moves(match.to_move)]
