"""A picture of a saved game's table, as someone who holds no cards would see it."""

from pygame import Surface, Vector2
from pygame.transform import smoothscale

from game.host.ai_worker import Thinker
from game.host.load_game import SavedGame
from game.host.referee import Referee
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.input.controls import Controls
from game.ui.input.frame import Frame
from game.ui.table.base import Commands
from game.ui.table.lookup import presentation_for


def paint_thumbnail(app: App, saved: SavedGame, size: tuple[int, int]) -> Surface:
    """It is made for the list and never stored, so it costs a move nothing."""
    presentation = presentation_for(saved.lineup.game)
    client = SharedScreen(Referee(saved.still(), Thinker()), audience=())
    table = presentation.table(app, client)
    table.commands = Commands(*[lambda: None] * len(Commands._fields))
    table.reset()
    surface = Surface(Vector2(size) * 2).convert(app.window.get_surface())
    ui = Frame(surface, Controls(lambda _: None))
    table.bounds = ui.bounds
    table.draw(ui)
    return smoothscale(surface, size)
