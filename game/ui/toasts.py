"""News that shows for a moment over any screen, one item at a time, and takes no input."""

from collections import deque

from game.ui.gfx.canvas import Canvas, Sprite

_SECONDS, _SLIDE = 4.5, 0.25


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[Sprite] = deque()
        """The first is showing."""
        self._age = 0.0

    def tick(self, seconds: float) -> bool:
        """True while one is coming or going."""
        if not self.waiting:
            return False
        was_sliding, self._age = self._shown < 1, self._age + seconds
        if self._age >= _SECONDS:
            self.waiting.popleft()
            self._age = 0.0
        return was_sliding or self._shown < 1

    @property
    def _shown(self) -> float:
        return min(1, self._age / _SLIDE, (_SECONDS - self._age) / _SLIDE)

    def draw(self, canvas: Canvas, calm: bool) -> None:
        if self.waiting:
            sprite, share = self.waiting[0], 1 if calm else self._shown
            width, height = sprite.size
            canvas.put(
                sprite, (canvas.bounds.right - width / 2 - 8, (height + 6) * share - height / 2)
            )
