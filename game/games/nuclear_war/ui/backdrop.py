"""The wall, the radar with an island for each power, and the peace or war banner."""

import math
from functools import lru_cache
from random import Random

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.faces import art
from game.games.nuclear_war.ui.layout import Layout
from game.games.nuclear_war.ui.population_figures import usual_population
from game.ui.gfx import landscapes, raster, scenery
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import glow
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import AQUA, EDGE, INK, PAPER, RED, STEEL, WELL, WHITE, darker, lighter, mix
from game.ui.table.animator import Animator
from game.ui.widgets.portraits import portrait

PEACE_WALL, WAR_WALL, ALERT_WALL = "#16404a", "#2a1a24", "#5a1712"
_SEA, _GRID, _ASH = "#114b55", "#2a8f92", "#565a66"
_BEZEL = 13
_TOWNS = ((-0.36, 0.02), (0.3, -0.26), (0.2, 0.3))


def draw_wall(canvas: Canvas, layout: Layout, colour: str) -> None:
    def paint(sheet: Canvas) -> None:
        if colour == ALERT_WALL or not landscapes.paint_chosen(sheet, layout.hand.centery - 60):
            sheet.surface.fill(colour)
            scenery.rays(sheet, layout.radar.center, 8)
        if not layout.hand:
            return
        lower = FRect(0, layout.hand.centery - 10, sheet.bounds.w, sheet.bounds.h)
        sheet.fill(lower, "#3b4050")
        sheet.fill(FRect(lower.topleft, (lower.w, 5)), "#565d70")
        scenery.dot_fade(sheet, lower.y + 20, sheet.bounds.bottom + 30, "#262a38")

    scenery.backdrop(canvas, ("wall", colour, layout.hand.y), paint)


@lru_cache(maxsize=8)
def _glass(size: float, rim: str) -> Sprite:
    """The radar's grid and its bezel."""
    radius, rng = size / 2, Random(4)
    marks = "".join(f'<circle r="{(radius - _BEZEL) * ring / 4}"/>' for ring in (1, 2, 3))
    ticks = waves = ""
    for step in range(60):
        turn = f'transform="rotate({6 * step})"'
        marks += f'<path d="M0 0H{radius - _BEZEL}" {turn}/>' * (step % 5 == 0)
        weight = 'stroke-width="1.2" stroke-opacity=".5"' if step % 5 else 'stroke-width="2.5"'
        ticks += f'<path d="M{radius - 10} 0h6" {turn} {weight}/>'
    for _ in range(16):
        x, y = Vector2(radius * rng.uniform(0.2, 0.86), 0).rotate(rng.uniform(0, 360))
        waves += f'<path d="M{x:.0f} {y:.0f}q3-4 6 0t6 0t6 0"/>'
    body = (
        f'<g transform="translate({radius} {radius})" fill="none">'
        f'<g stroke="{_GRID}" stroke-opacity=".6">{marks}</g>'
        f'<g stroke="{AQUA}" stroke-opacity=".55" stroke-width="1.5">{waves}</g>'
        f'<circle r="{radius - 7.5}" stroke="{INK}" stroke-width="15"/>'
        f'<circle r="{radius - 7.5}" stroke="{rim}" stroke-width="10"/>'
        f'<g stroke="{PAPER}">{ticks}</g></g>'
    )
    return Sprite(("radar", rim), (size, size), lambda canvas: canvas.svg(body, canvas.bounds))


@lru_cache(maxsize=1)
def _beam(reach: float, bearing: float, width: int) -> tuple[Surface, Vector2]:
    """In pixels: its picture, and where that begins from the hub."""
    rim = [Vector2(0, -reach).rotate(bearing - 3 * step) for step in range(13)]
    box = Rect().unionall([Rect(point, (0, 0)) for point in rim]).inflate(4 * width, 4 * width)
    image, hub = raster.blank(box.size), -Vector2(box.topleft)
    for step in range(6):
        edge = [hub + point for point in rim[2 * step : 2 * step + 3]]
        pygame.draw.polygon(image, mix(_SEA, AQUA, 0.3 - step * 0.05), [hub, *edge])
    pygame.draw.aaline(image, lighter(AQUA, 0.7), hub, hub + rim[0], width)
    return image, -hub


def _draw_beam(canvas: Canvas, radar: FRect, bearing: float) -> None:
    scale = canvas.scale
    image, corner = _beam((radar.w / 2 - 8) * scale, bearing, max(1, round(2 * scale)))
    x, y = Vector2(radar.center) * scale + corner
    canvas.dirty_rects.blit(image, round(x), round(y))


def _coast(shape: int) -> str:
    """A closed curve about 100 units in radius."""
    rng = Random(shape * 7 + 3)
    lobes, phase = rng.choice((3, 3, 4)), rng.uniform(0, math.tau)
    points = []
    for step in range(24):
        bay = 22 * (step % 8 == shape)
        reach = 92 + 13 * math.sin(lobes * step * math.tau / 24 + phase) - bay
        x, y = Vector2(reach + rng.uniform(2, 11) * (-1) ** step, 0).rotate(15 * step)
        points.append(Vector2(x, y * 0.82))
    curve = "M{:.1f} {:.1f}".format(*points[-1].lerp(points[0], 0.5))
    for point, following in zip(points, points[1:] + points[:1], strict=True):
        curve += "Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*point, *point.lerp(following, 0.5))
    return curve + "Z"


def _island(shape: int, colour: str, towns: tuple[str, ...]) -> Sprite:
    def paint(canvas: Canvas) -> None:
        land = f'<path d="{_coast(shape)}"'
        hills = '<path d="M-52-38l9-13 8 12 7-9 8 12M-38 50l8-12 8 11 6-8 7 10M52 14l8-11 8 12"'
        canvas.svg(
            f'<g transform="translate(130 112)" stroke="{INK}" stroke-width="4.5">'
            f'{land} transform="translate(0 6)" fill="none" stroke="#1f7c80" stroke-width="26"/>'
            f'{land} transform="translate(0 11)" fill="{darker(colour, 0.32)}"/>'
            f'{land} fill="{colour}"/>'
            f'{hills} fill="none" stroke="{darker(colour, 0.25)}" stroke-width="3.5"/></g>',
            canvas.bounds,
        )
        for town, (x, y) in zip(towns, _TOWNS, strict=False):
            canvas.art(art(town), around((130 + x * 100, 104 + y * 100), 58, 50))

    return Sprite(("island", shape, colour, towns), (260, 236), paint)


def _towns(display: Display, seat: int) -> tuple[str, ...]:
    own = display.state.seats[seat]
    share = min(1, max(0, own.population) / usual_population(display.state))
    standing = math.ceil(len(_TOWNS) * share)
    scarred = seat in display.scarred
    return ("city",) * standing + ("ruin",) * (len(_TOWNS) - standing) * scarred


def draw_radar(canvas: Canvas, display: Display, clock: float) -> None:
    radar = display.layout.radar
    canvas.disc(radar.center, radar.w / 2 - 3, _SEA)
    _draw_beam(canvas, radar, clock * 50 if display.needle is None else display.needle)
    canvas.put(_glass(radar.w, darker(RED, 0.15) if display.state.war else "#5d6877"), radar.center)
    if display.state.winners == ():
        canvas.art(art("earth-cracked"), around(display.layout.hub, radar.w * 0.8))
        return
    for seat in range(display.state.players):
        at, radius = display.island(seat)
        colour = _ASH if seat in display.out else display.colour(seat)
        canvas.put(_island(display.place_of(seat), colour, _towns(display, seat)), at, radius * 2.6)
        if seat not in display.out:
            flag = at + Vector2(math.copysign(0.72, at.x - radar.centerx), 0.55) * radius
            canvas.put(portrait(display.players[seat].portrait), flag, 31)


def draw_banner(canvas: Canvas, radar: FRect, war: bool, animator: Animator) -> None:
    track = around((radar.centerx, radar.y - 2), 268, 46)
    canvas.box(track, WELL, 23, EDGE, 2)
    for side, word in ((-1, "PEACE"), (1, "WAR")):
        canvas.text(word, (track.centerx + side * 74, track.centery), slab(20, STEEL), "centre")
    shift = animator.count("banner", 58 if war else -58)
    knob, colour = around((track.centerx + shift, track.centery), 156, 50), RED if war else AQUA
    glow(canvas, knob.inflate(-4, -4), 23, colour)
    canvas.box(knob, colour, 25, INK, 3)
    canvas.box(FRect(knob.x + 22, knob.y + 6, 30, 3), lighter(colour, 0.6), 2)
    canvas.text("WAR!" if war else "PEACE", knob.center, slab(29, WHITE, 2.5), "centre")
