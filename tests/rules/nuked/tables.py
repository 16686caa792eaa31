"""Short ways to lay out a table of Nuked, and to read it back."""

import game
from tests.stories import cards


def seat(hand="", settlement="", **more):
    return {"hand": cards(hand), "settlement": cards(settlement), **more}


def position(*seats, deck="supply-10*30", fate="", discards="", **more):
    piles = {"deck": cards(deck), "fate": cards(fate), "discards": cards(discards)}
    return {"seats": list(seats), **piles, **more}


def table(*seats, deck="supply-10*30", fate="", discards="", turn=0, **options):
    laid_out = position(*seats, deck=deck, fate=fate, discards=discards, turn=turn)
    return game.arrange("nuked", laid_out, **options)


def moves(match, player):
    return {str(move) for move in match.legal_moves(player)}


def each_seat(match, key):
    return [each[key] for each in match.position()["seats"]]


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]
