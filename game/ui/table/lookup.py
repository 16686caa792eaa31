"""Finding a game's presentation, which is loaded only when it is first wanted."""

from typing import TYPE_CHECKING

from game.core.games import module_for

if TYPE_CHECKING:
    from game.ui.table.presentation import Presentation


def presentation_for(game: str) -> "Presentation":
    presentation: Presentation = module_for(game, "ui.presentation").PRESENTATION
    return presentation
