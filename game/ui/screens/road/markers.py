"""What stands on the map for each stop and region."""

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, FRect, Vector2, transform

from game.core.games import GAMES
from game.host.road import Journey, Region, Stop, road
from game.ui.gfx.canvas import Canvas, Point, Sprite, around
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import INK, MUTED, PAPER, RED, SHADOW, WHITE, YELLOW, faded, lighter
from game.ui.screens.road.landscape import COLOURS
from game.ui.table import box_for
from game.ui.widgets.portraits import portrait

_SIGNS = ((22, 477), (490, 481), (616, 247), (137, 244), (754, 187))


def emblem(game: str, is_open: bool = True) -> Sprite:
    def paint(canvas: Canvas) -> None:
        canvas.art(f"road/emblem-{game}", canvas.bounds)
        if not is_open:
            transform.grayscale(canvas.surface, canvas.surface)
            canvas.surface.fill("#a4a4b8", special_flags=BLEND_RGB_MULT)
            canvas.surface.fill("#24242c", special_flags=BLEND_RGB_ADD)

    return Sprite(("emblem", game, is_open), (64, 64), paint)


def draw_star(canvas: Canvas, at: Point, size: float, won: bool) -> None:
    canvas.art("road/star-won" if won else "road/star-empty", around(at, size))


def is_boss(stop: Stop) -> bool:
    return stop == road().region_of(stop).stops[-1]


def radius_of(stop: Stop) -> float:
    return 40 if is_boss(stop) else 25


def draw_stop(canvas: Canvas, stop: Stop, at: Vector2, journey: Journey, ring: str) -> None:
    """A `ring` shows that it is chosen or pointed at."""
    record, is_open, radius = journey.record(stop.id), journey.is_open(stop), radius_of(stop)
    badge = emblem(stop.scenario.game, is_open)
    if ring == YELLOW:
        for reach, opacity in ((20, 0.2), (13, 0.35)):
            canvas.disc(at, radius + reach, faded(YELLOW, opacity))
    if ring:
        canvas.disc(at, radius + 6, ring, INK, 2.5)
    if is_boss(stop):
        spikes = [at + Vector2(radius + 2 - n % 2 * 7, 0).rotate(n * 10) for n in range(36)]
        canvas.polygon(spikes, YELLOW if record.won else RED, INK, 2.5)
        canvas.put(portrait(stop.scenario.rivals[0].portrait), at, 66)
        canvas.put(emblem(stop.scenario.game), at + (29, -25), 29)
    else:
        canvas.disc(at + (0, 3), radius, SHADOW)
        canvas.disc(at, radius, PAPER if is_open else MUTED, INK, 2.5)
        canvas.put(badge, at, 2 * radius - 6)
    below = at + (0, radius + 3)
    if not is_open:
        canvas.disc(corner := at + (radius * 0.66, radius * 0.66), 10.5, INK)
        canvas.icon("lock", corner, 12, PAPER)
    elif record.won:
        canvas.box(around(below, 58, 20), INK, 10)
        for place in range(3):
            draw_star(canvas, below + (17 * place - 17, 0), 19, place < len(record.stars))
    elif stop != journey.next_stop:
        canvas.box(around(below, 46, 21), WHITE, 6, INK, 2)
        canvas.text("OPEN", below, bold(13, INK), "centre")


def draw_next_sign(canvas: Canvas, stop: Stop, at: Vector2, inside: FRect) -> None:
    # Over the upper side of a fork stands the region's own sign.
    is_upper = any(it.after == stop.after and it.at[1] > stop.at[1] for it in road().stops)
    way = 1 if is_upper else -1
    tip = at + (0, way * (radius_of(stop) + (1 if is_upper else 6)))
    sign = around(tip + (0, way * 23), 104, 27).clamp(inside.inflate(-8, 0))
    canvas.polygon([tip, tip + (-9, way * 13), tip + (9, way * 13)], YELLOW, INK, 2.5)
    canvas.box(sign, YELLOW, 7, INK, 2.5)
    canvas.text("NEXT STOP", sign.center, slab(14, INK), "centre")


def draw_region_sign(canvas: Canvas, region: Region, corner: Vector2, journey: Journey) -> None:
    number = road().regions.index(region)
    x, y = corner + _SIGNS[number]
    is_open, width = journey.is_open(region.stops[0]), canvas.measure(region.name, slab(16))
    sign = FRect(x, y - 14, width + (104 if is_open else 62), 28)
    sign.right = min(sign.right, corner.x + 938)
    canvas.box(sign, INK, 8)
    canvas.box(around((sign.x + 14, y), 22), lighter(COLOURS[number], 0.25), 6)
    canvas.text(str(number + 1), (sign.x + 14, y), slab(15, INK), "centre")
    canvas.text(region.name, (sign.x + 31, y), slab(16))
    if is_open:
        canvas.icon("star", (sign.right - 56, y), 14, YELLOW)
        stars = f"{journey.stars(region)}/{3 * len(region.stops)}"
        canvas.text(stars, (sign.right - 46, y), bold(15, YELLOW))
    else:
        canvas.icon("lock", (sign.right - 15, y), 13, MUTED)


def draw_legend(canvas: Canvas, corner: Vector2) -> None:
    games = [game for game in GAMES if any(it.scenario.game == game for it in road().stops)]
    widths = [canvas.measure(box_for(game).title, bold(15)) + 44 for game in games]
    canvas.box(FRect(corner, (sum(widths) + 4, 36)), faded(INK, 0.88), 10)
    x, y = corner.x + 20, corner.y + 18
    for game, width in zip(games, widths, strict=True):
        canvas.put(emblem(game), (x, y), 26)
        canvas.text(box_for(game).title, (x + 17, y), bold(15))
        x += width
