"""What the app's loop asks of a screen. Screens extend `Scene`, which also knows the app."""

from typing import Protocol

from pygame import Event

from game.ui.input.controls import Controls
from game.ui.input.frame import Frame
from game.ui.widgets.text_field import TextFields


class Part(Protocol):
    def handle(self, event: Event) -> bool:
        """True if the event was its own."""


class BaseScene:
    overlay = False
    """Drawn over a dimmed, still picture of the scene below."""
    dims = True
    music = ""
    """The loop that plays here, and in the scenes over this one."""

    def __init__(self, controls: Controls, fields: TextFields) -> None:
        self.controls, self.fields = controls, fields
        self.parts: list[Part] = []
        """What is offered each event that is not typing, such as a scroll bar."""

    def draw(self, ui: Frame) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """True while something moves. A still scene is not drawn again until there is input."""
        return False

    @property
    def waiting(self) -> bool:
        """False while it needs frequent updates even though nothing moves."""
        return True

    def use_spare_time(self) -> None:
        """Nothing has moved or been pressed for a moment. A click must not wait long for this."""

    def handle(self, event: Event) -> bool:
        """First sight of every event. True keeps it from the controls."""
        return self.fields.handle(event) or any(part.handle(event) for part in self.parts)

    def accept(self) -> None:
        """Enter or Space, with no focus showing."""

    def cancel(self) -> bool:
        """Escape closes the innermost thing that is open. True if there was one."""
        return self.controls.cancel()

    def back(self) -> None:
        """Escape, with nothing left to cancel."""

    def look_away(self) -> None:
        """The window has lost focus, or another scene has come over this one."""
        self.controls.cancel()
        self.fields.finish()

    def resume(self) -> None:
        """The scene over this one has gone."""
