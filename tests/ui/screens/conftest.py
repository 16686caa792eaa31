import pytest

from game.ui.gfx.canvas import Canvas


@pytest.fixture
def written(screen, monkeypatch):
    """All the text of a fresh picture of the screen."""
    words, text = [], Canvas.text

    def note(canvas, line, *more, **named):
        words.append(line if isinstance(line, str) else "".join(span.text for span in line))
        return text(canvas, line, *more, **named)

    def read():
        words.clear()
        screen.app.draw()
        return "\n".join(words)

    monkeypatch.setattr(Canvas, "text", note)
    return read
