"""Arranged NSNations tables, and what the screen says about them."""

from unittest import mock

from pygame import Vector2

from game.ui.gfx.canvas import Canvas
from tests.stories import cards

BOARD_MIDDLE = Vector2(600, 360)


def arrange(screen, near, far, seats="human,normal", **options):
    """Seat 0 begins its turn by drawing a Kraven, which lies last in its safe zone."""
    both = [{"deck": "kraven*20"} | seat for seat in (near, far)]
    both = [{k: cards(v) if isinstance(v, str) else v for k, v in it.items()} for it in both]
    screen.arrange("nsnations", seats, {"seats": both, "round": 2}, **options)


def zone(screen, seat, name):
    screen.settle()
    return [card for card in screen.match.position()["seats"][seat][name] if card != "-"]


def made(screen):
    screen.settle()
    return [step.move for step in screen.table_scene.session.record]


def written(screen):
    """All the text that one frame draws, apart from what is inside cached sprites."""
    lines, draw = [], Canvas._draw_line

    def note(canvas, line, *place):
        lines.append("".join(span.text for span in line))
        return draw(canvas, line, *place)

    screen.app.draw()
    with mock.patch.object(Canvas, "_draw_line", note):
        screen.app.draw()
    return " ".join(lines).replace("\N{NO-BREAK SPACE}", " ")
