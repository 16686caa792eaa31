"""Opening a saved game. A long one takes a few frames, and the window stays alive meanwhile."""

from pathlib import Path

from pygame import FRect

from game.host.load_game import GameLoader, SavedGame
from game.host.save_list import SaveList
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene

MOVES_AT_ONCE, MOVES_A_FRAME = 400, 200


def continue_game(app: App, saves: SaveList, path: Path) -> None:
    """As it is on the disk now, which may not be as it was listed."""
    saves.look_again()
    if path not in saves.paths:
        app.tell("That game has been finished or thrown away in another window.")
    elif saved := saves.open(path):
        resume_game(app, saved)


def resume_game(app: App, saved: SavedGame) -> None:
    loader = saved.loader()
    loader.advance(MOVES_AT_ONCE)
    if loader.progress == 1:
        _open_table(app, loader)
    else:
        app.push(LoadingScene(app, loader))


def _open_table(app: App, loader: GameLoader) -> None:
    session, has_past = loader.finish()
    app.open(routes.Game(session))
    if not has_past:
        why = "are too many to go through" if loader.is_too_long else "no longer fit the rules"
        app.tell(
            f"This game is just as you left it, but its earlier moves {why}, "
            "so the log and Undo begin from here."
        )


class LoadingScene(Scene):
    overlay = True

    def __init__(self, app: App, loader: GameLoader) -> None:
        super().__init__(app)
        self._loader = loader

    @property
    def waiting(self) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        if self._loader.progress == 1:
            _open_table(self.app, self._loader)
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
