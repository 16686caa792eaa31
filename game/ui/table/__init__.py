"""The parts that every table is made of, and one package of presentation for each game.

A game's package holds its `BOX`, which is all that the title screen loads, and a
`presentation` module with its `PRESENTATION`.
"""

from typing import NamedTuple

from game.core.games import module_for


class Box(NamedTuple):
    """Its picture is `art/<game>/box.svg`."""

    title: str
    players: str
    minutes: int
    colour: str
    lettering: str


def box_for(game: str) -> Box:
    box: Box = module_for(game, "ui").BOX
    return box
