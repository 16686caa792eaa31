"""Short ways to lay out a table of Nuked."""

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
