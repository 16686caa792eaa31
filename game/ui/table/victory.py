"""The end of a game, staged on the table: the winners step up to be crowned."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

from pygame import FRect, Vector2

from game.core.events import GameOver
from game.core.wording import winners_headline
from game.host.banter import Remark, last_words
from game.host.characters import Mood
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import arc, plate, ray_corners, ribbon
from game.ui.gfx.fonts import italic
from game.ui.gfx.theme import AQUA, INK, ORANGE, PAPER, PINK, RED, STEEL, WHITE, YELLOW, faded
from game.ui.table.animator import Script, ease, ease_out, overshoot, span
from game.ui.table.base import Table
from game.ui.table.effects import drawing
from game.ui.table.presentation import Presentation
from game.ui.table.prompt import draw_bubble
from game.ui.widgets.portraits import portrait

SECONDS = 3.4
_LOOK_AT_THE_TABLE = 0.35
_LARGEST_FACE, _ROW_WIDTH = 190, 900
_SHADE = "#120e22"


def _paint_crown(canvas: Canvas) -> None:
    points = [(14, 70), (6, 22), (36, 44), (60, 10), (84, 44), (114, 22), (106, 70)]
    canvas.polygon(points, YELLOW, INK, 4)
    canvas.box(FRect(11, 62, 98, 17), ORANGE, 5, INK, 4)
    for tip, colour in zip(points[1:6:2], (AQUA, RED, AQUA), strict=True):
        canvas.disc((min(111, max(9, tip[0])), tip[1]), 8, colour, INK, 3)
    canvas.box(FRect(24, 48, 5, 10), WHITE, 2)


def _paint_rays(canvas: Canvas) -> None:
    for reach, opacity in ((300, 0.16), (230, 0.2), (165, 0.3)):
        for corners in ray_corners(canvas.bounds.center, reach, 14):
            canvas.polygon(corners, faded(YELLOW, opacity), None, 0)


_CROWN = Sprite("crown", (120, 82), _paint_crown)
_RAYS = Sprite("winner's rays", (600, 600), _paint_rays)


def is_cheered(winners: Sequence[int], people: Sequence[int]) -> bool:
    """Somebody won, and not at the expense of everyone here."""
    return bool(winners) and not (people and set(people).isdisjoint(winners))


def stage_victory(table: Table[Any], presentation: Presentation) -> Script:
    """For a table that shows a finished game. With reduced motion it is one still picture."""
    client, winners = table.client, table.state.winners or ()
    ending = next((it for it in reversed(client.history) if isinstance(it, GameOver)), None)
    verdict = presentation.verdict(table.view, ending) if ending else ""
    banner = ribbon(
        winners_headline(client.names.of, winners), 700, YELLOW if winners else STEEL, 44
    )
    remarks = last_words(table.view.rules.name, table.players, client.history)
    cheered = is_cheered(winners, client.people)

    def draw(canvas: Canvas, share: float) -> None:
        age = SECONDS if table.calm else share * SECONDS
        middle = Vector2(canvas.bounds.center) - (0, 70)
        canvas.fill(canvas.bounds, faded(_SHADE, 0.72 * span(age, 0, 0.4)))
        if winners:
            canvas.put_zoomed(_RAYS, middle, 600, 0, ease_out(span(age, 0.5, 1)))
            _draw_winners(canvas, table, winners, middle, age)
        else:
            canvas.put_zoomed(drawing("app/mascot"), middle, 280, 0, ease_out(span(age, 0, 0.8)))
        canvas.put_zoomed(banner, middle + (0, 140), 700, -2, overshoot(span(age, 0.55, 0.85)))
        if verdict and age >= 1:
            draw_bubble(canvas, around(middle + (0, 218), 640, 60), verdict, PAPER)
        if age >= 1:
            for number, remark in enumerate(remarks):
                _draw_remark(canvas, table, remark, middle + (0, 290 + 62 * number))
        if cheered and not table.calm:
            _draw_confetti(canvas, age - 0.95)

    table.haste = 1
    yield _LOOK_AT_THE_TABLE
    table.sound("win" if cheered else "lose")
    table.animator.show(draw, SECONDS)
    yield SECONDS


def _draw_winners(
    canvas: Canvas, table: Table[Any], winners: Sequence[int], middle: Vector2, age: float
) -> None:
    width = min(_LARGEST_FACE, _ROW_WIDTH / len(winners))
    way, crowned = ease(span(age, 0.05, 0.7)), span(age, 0.65, 0.95)
    cheering = span(age, 0.95, 2.45)
    for number, player in enumerate(winners):
        home = middle + ((number - (len(winners) - 1) / 2) * (width + 8), 10)
        hop = Vector2(0, -22 * (1 - cheering) * abs(math.sin(cheering * 4 * math.pi)))
        at = arc(table.portrait_of(player), home, 60, way) + hop
        face = portrait(table.players[player].portrait, YELLOW, "glee")
        canvas.put_zoomed(face, at, width, 0, 0.25 + 0.75 * way)
        head = at + (width * 0.08, -width * 0.58 - 220 * (1 - crowned**2))
        canvas.put_zoomed(_CROWN, head, width * 0.66, 9, 1, min(1, 3 * crowned))


def _draw_remark(canvas: Canvas, table: Table[Any], remark: Remark, at: Vector2) -> None:
    style = italic(20, INK)
    bubble = around(at + (28, 0), canvas.measure(remark.words, style) + 34, 38)
    mood: Mood = "glee" if remark.occasion == "winning" else "defeat"
    canvas.put(portrait(table.players[remark.speaker].portrait, PAPER, mood), (bubble.x - 34, at.y))
    plate(canvas, bubble, WHITE, 16)
    canvas.text(remark.words, bubble.center, style, "centre")


def _draw_confetti(canvas: Canvas, age: float) -> None:
    """Fired from both lower corners."""
    rng, bounds = Random(2), canvas.bounds
    for number in range(140):
        side, flown = number % 2 * 2 - 1, age - rng.uniform(0, 0.5)
        across, up = rng.uniform(0.05, 0.62) * bounds.w, rng.uniform(0.55, 1.25) * bounds.h
        if flown > 0:
            spent, turn = 1 - math.exp(-3.2 * flown), flown * 8 + number
            x = bounds.centerx + side * (bounds.w / 2 - across * spent) + 9 * math.sin(turn / 2)
            at = (x, bounds.bottom - up * spent + 130 * flown**1.5)
            colour = (YELLOW, PINK, AQUA, RED, PAPER)[number % 5]
            canvas.fill(around(at, 10, 2 + 12 * abs(math.sin(turn))), colour)
