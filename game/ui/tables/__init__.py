"""The parts that every table is made of, and one package of presentation for each game.

A game's package holds its `BOX`, which is all that the title screen loads, and a
`presentation` module with its `PRESENTATION`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from game.rules import module_for

if TYPE_CHECKING:
    from game.ui.tables.presentation import Presentation


class Box(NamedTuple):
    """Its picture is `art/<game>/box.svg`."""

    title: str
    players: str
    minutes: int
    colour: str
    lettering: str


def ready_games() -> list[str]:  # TEMPORARY
    from importlib.util import find_spec

    from game.rules import GAMES

    return [
        g
        for g in GAMES
        if find_spec(f"{__name__}.{g.replace('-', '_')}")
        and hasattr(module_for(g, __name__), "BOX")
    ]


def box_for(game: str) -> Box:
    box: Box = module_for(game, __name__).BOX
    return box


def presentation_for(game: str) -> "Presentation":
    module = import_module(f"{module_for(game, __name__).__name__}.presentation")
    presentation: Presentation = module.PRESENTATION
    return presentation
