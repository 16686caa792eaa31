"""The parts that every table is made of, and one package of presentation for each game.

A game's package holds its `BOX`, which is all that the title screen loads, and a
`presentation` module with its `PRESENTATION`.
"""

from typing import TYPE_CHECKING, NamedTuple

from game.core.games import module_for

if TYPE_CHECKING:
    from game.ui.table.presentation import Presentation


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


def presentation_for(game: str) -> "Presentation":
    presentation: Presentation = module_for(game, "ui.presentation").PRESENTATION
    return presentation
