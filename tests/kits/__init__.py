"""What the tests that every game must pass need to know about each game.

A game's kit is the module here named after it. It is written without the game's own masking,
so that a leak there cannot hide. It has:

    option_sets(players)            the options to play with, as a list of dicts
    census(match)                   every card in the game
    scramble(match, player, rng)    rearrange, in place, all that this player may not know
    may_reveal(event, player)       whether the rules let this event show them something new
"""

from game.rules import module_for


def kit_for(name):
    return module_for(name, __name__)
