"""One screen of the app."""

from typing import TYPE_CHECKING

from pygame import Event

from game.ui.controls import Controls
from game.ui.frame import Frame

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    overlay = False
    """Drawn over a dimmed, still picture of the scene below."""
    dims = True
    music = ""
    """The loop that plays here, and in the scenes over this one."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(app.mixer.play)

    def draw(self, ui: Frame) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """True while something moves. A still scene is not drawn again until there is input."""
        return False

    @property
    def waiting(self) -> bool:
        """False while it needs frequent updates even though nothing moves."""
        return True

    def handle(self, event: Event) -> bool:
        """First sight of every event. True keeps it from the controls."""
        return False

    def accept(self) -> None:
        """Enter or Space, with no focus showing."""

    def back(self) -> None:
        """Escape, with nothing held."""
        self.app.pop()

    def look_away(self) -> None:
        """The window has lost focus, or another scene has come over this one."""
        self.controls.cancel()

    def resume(self) -> None:
        """The scene over this one has gone."""
