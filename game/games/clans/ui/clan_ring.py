"""The ring of who beats whom."""

from pygame import Vector2

from game.games.clans.rules.cards import CLANS, prey_of
from game.games.clans.ui.faces import draw_emblem
from game.games.clans.words import captions
from game.ui.gfx.canvas import Canvas, Point, Sprite, around
from game.ui.gfx.decor import arc_points, arrow, tag
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import EDGE, INK, MUTED, PAPER, STEEL, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame

_SIZE = 308
_STEP = 360 / len(CLANS)


def _offset(place: float) -> Vector2:
    return Vector2(0, -100).rotate(place * _STEP) + (0, 2)


def draw_ring(ui: Frame, at: Point, clan: str | None, beaten: str | None) -> None:
    """Points from `clan`, or from the one under the pointer, to the three that it beats."""
    for place, each in enumerate(CLANS):
        area = around(at + _offset(place), 46)
        if ui.spot(Hotspot(("clan", each), area, tip=captions.clan_rule(each), focusable=False)):
            clan, beaten = each, None
    ui.put(Sprite(("ring", clan, beaten), (_SIZE, _SIZE), lambda c: _paint(c, clan, beaten)), at)


def _paint(canvas: Canvas, clan: str | None, beaten: str | None) -> None:
    hub = Vector2(canvas.bounds.center)
    spots = {each: hub + _offset(place) for place, each in enumerate(CLANS)}
    canvas.disc(hub, _SIZE / 2, WELL, INK, 3)
    canvas.disc(hub, _SIZE / 2 - 3, None, EDGE, 1.5)
    canvas.disc(hub + (0, 2), 101, None, EDGE, 2.5)
    for place in range(len(CLANS)):
        heading = Vector2(7, 0).rotate((place + 0.5) * _STEP)
        corners = [hub + _offset(place + 0.5) + heading.rotate(turn) for turn in (0, 130, -130)]
        canvas.polygon(corners, STEEL, None, 0)
    if clan is None:
        canvas.paragraph(captions.RING, around(hub, 92), bold(16, MUTED), "centre", True)
    for prey in prey_of(clan) if clan else ():
        path = arc_points(spots[clan or prey], spots[prey], -20)
        points = [point for point in path if point.distance_to(spots[prey]) > 25]
        arrow(canvas, points, *((YELLOW, 7) if prey == beaten else (PAPER, 3)))
    for each, at in spots.items():
        lit = each in (clan, beaten)
        if lit:
            canvas.disc(at, 29, INK, YELLOW, 3)
        draw_emblem(canvas, each, at, 45)
        label = at + (0, -37 if at.y < hub.y else 37)
        label.x += (at.x - hub.x) * 0.16 * (abs(at.y - hub.y) < 40)
        if lit:
            tag(canvas, each.title(), label, YELLOW, size=14)
        else:
            canvas.text(each.title(), label, bold(15), "centre")
