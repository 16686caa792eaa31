"""One screen of the app."""

from game.ui.app import App
from game.ui.base_scene import BaseScene
from game.ui.input.controls import Controls
from game.ui.widgets.text_field import TextFields


class Scene(BaseScene):
    def __init__(self, app: App) -> None:
        super().__init__(Controls(app.mixer.play), TextFields(app.density))
        self.app = app

    def back(self) -> None:
        self.app.pop()


class Popup(Scene):
    """An overlay that asks nothing, so Enter closes it as Escape does."""

    overlay = True

    def accept(self) -> None:
        self.back()
