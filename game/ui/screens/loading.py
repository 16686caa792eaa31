"""Opening a saved game. A long one takes a few frames, and the window stays alive meanwhile."""

from collections.abc import Callable

from pygame import FRect

from game.host.load_game import GameLoader, SavedGame
from game.host.session import Session
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene

Then = Callable[[Session, bool], None]
MOVES_AT_ONCE, MOVES_A_FRAME = 400, 200


def load(app: App, saved: SavedGame, then: Then) -> None:
    loader = saved.loader()
    loader.advance(MOVES_AT_ONCE)
    if loader.progress == 1:
        then(*loader.finish())
    else:
        app.push(LoadingScene(app, loader, then))


class LoadingScene(Scene):
    overlay = True

    def __init__(self, app: App, loader: GameLoader, then: Then) -> None:
        super().__init__(app)
        self._loader, self._then = loader, then

    @property
    def waiting(self) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        if self._loader.progress == 1:
            self._then(*self._loader.finish())
        else:
            self._loader.advance(MOVES_A_FRAME)
        return True

    def draw(self, ui: Frame) -> None:
        rect = around(ui.bounds.center, 380, 100)
        panel(ui, rect, YELLOW)
        ui.text("Setting the table…", (rect.centerx, rect.y + 34), slab(22, YELLOW), "centre", 330)
        track = around((rect.centerx, rect.bottom - 29), 320, 14)
        ui.fill(track, WELL)
        ui.fill(FRect(track.topleft, (track.w * self._loader.progress, track.h)), YELLOW)
