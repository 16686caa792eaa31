"""Opening a saved game. A long one takes a few frames, and the window stays alive meanwhile."""

from collections.abc import Callable

from pygame import FRect

from game.host.load_game import Revival, SavedGame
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
    revival = saved.revival()
    revival.advance(MOVES_AT_ONCE)
    if revival.progress == 1:
        then(*revival.finish())
    else:
        app.push(LoadingScene(app, revival, then))


class LoadingScene(Scene):
    overlay = True

    def __init__(self, app: App, revival: Revival, then: Then) -> None:
        super().__init__(app)
        self._revival, self._then = revival, then

    @property
    def waiting(self) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        if self._revival.progress == 1:
            self._then(*self._revival.finish())
        else:
            self._revival.advance(MOVES_A_FRAME)
        return True

    def draw(self, ui: Frame) -> None:
        rect = around(ui.bounds.center, 380, 100)
        panel(ui, rect, YELLOW)
        ui.text("Setting the table…", (rect.centerx, rect.y + 34), slab(22, YELLOW), "centre", 330)
        track = around((rect.centerx, rect.bottom - 29), 320, 14)
        ui.fill(track, WELL)
        ui.fill(FRect(track.topleft, (track.w * self._revival.progress, track.h)), YELLOW)
