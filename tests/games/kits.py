"""What the tests that every game must pass need to know about each game.

A game's kit is the `kit` module in its folder here. It is written without the game's own masking,
so that a leak there cannot hide. It has:

    option_sets(players)            the options to play with, as a list of dicts
    census(match)                   every card in the game
    scramble(match, player, rng)    rearrange, in place, all that this player may not know
    may_reveal(event, player)       whether the rules let this event show them something new
"""

from importlib import import_module


def kit_for(name):
    return import_module(f"tests.games.{name.replace('-', '_')}.kit")
