"""The map's picture: five regions, what stands in them, and the road."""

from random import Random

from pygame import FRect, Vector2

from game.host.road import Stop, road
from game.ui.gfx import scenery
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.theme import INK, PAPER, RED, darker, lighter

SIZE = (944, 656)
COLOURS = ("#93c85a", "#eeb868", "#3fa58f", "#c5dcf0", "#9a4470")
CASTLE = FRect(712, 14, 200, 160)
_SKY = ("#86366a", "#cf5672", "#f07f63")
_LANDS = (
    (4, "M-9 104Q120 84 260 94T560 88T953 84V400H-9Z", (0, 110, 944, 90)),
    (3, "M-9 192C90 170 150 214 280 224S440 236 500 244V480H-9Z", (20, 240, 420, 190)),
    (2, "M953 204C860 204 820 226 700 218S520 216 490 240S452 300 462 350S450 420 470 480H953Z",
     (490, 240, 430, 190)),
    (0, "M-9 450Q100 436 220 450T480 462V665H-9Z", (10, 470, 420, 180)),
    (1, "M953 446C860 440 800 466 680 462S520 446 484 458S448 500 456 540S440 620 448 665H953Z",
     (480, 480, 440, 170)),
)  # fmt: skip
"""Far to near: the region, its outline, and where its tufts grow."""
_PROPS = {
    "ruin": ((58, 126, 58), (352, 110, 56), (646, 108, 44)),
    "silo-missile": ((208, 93, 30), (496, 89, 30), (526, 90, 24), (922, 160, 32)),
    "roadblock": ((226, 184, 42),),
    "crater": ((340, 194, 54), (602, 199, 46), (136, 639, 52), (292, 641, 46)),
    "barrel": ((520, 194, 25), (922, 346, 27), (498, 417, 27), (760, 640, 22)),
    "pine": ((22, 220, 34), (138, 284, 32), (30, 374, 36), (62, 402, 34), (330, 417, 34),
             (440, 305, 30)),
    "ice-peak": ((380, 276, 110),),
    "snowman": ((128, 412, 38),),
    "toadstool": ((560, 255, 30), (840, 277, 32), (530, 424, 32), (690, 428, 30)),
    "cooling-tower": ((902, 276, 62),),
    "swamp-monster": ((772, 416, 98),),
    "house-pink": ((52, 527, 54), (420, 631, 46)),
    "house-blue": ((224, 532, 56),),
    "house-yellow": ((286, 522, 50),),
    "tree": ((16, 544, 32), (180, 514, 36), (330, 493, 32), (376, 628, 34)),
    "dud": ((104, 522, 32), (537, 634, 28)),
    "cactus": ((520, 528, 36), (818, 624, 36), (924, 562, 30)),
    "mesa": ((768, 512, 82), (892, 625, 90)),
}  # fmt: skip
"""The middle and the width of each."""
_WAY_IN = Vector2(-30, 634)


def landscape(passed: frozenset[str], reached: frozenset[str]) -> Sprite:
    """The road is bright from each stop that is passed to each that is reached."""

    def paint(canvas: Canvas) -> None:
        scenery.bands(canvas, 0, 90, _SKY)
        scenery.rays(canvas, (CASTLE.centerx, 110), 10)
        canvas.disc((CASTLE.centerx - 6, 112), 110, "#ffb554")
        canvas.disc((CASTLE.centerx - 6, 112), 97, "#ffd873")
        scenery.skyline(canvas, 104, 52, "#a8456d", False, 5)
        canvas.art("app/mascot", around((622, 54), 92, 78))
        canvas.svg("".join(_land(*land) for land in _LANDS), canvas.bounds)
        canvas.svg(_roads(passed, reached), canvas.bounds)
        canvas.art("road/doomsday-castle", CASTLE)
        for name, places in _PROPS.items():
            for x, y, width in places:
                canvas.art(f"road/{name}", around((x, y), width, 2.2 * width))

    return Sprite(("road", passed, reached), SIZE, paint)


def _land(region: int, outline: str, field: tuple[int, int, int, int]) -> str:
    colour, rng, (left, top, width, height) = COLOURS[region], Random(region), field
    pale, dark = lighter(colour, 0.13), darker(colour, 0.16)
    body = f'<path d="{outline}" fill="{colour}" stroke="{INK}" stroke-width="3.5"/>'
    for number in range(36):
        x, y = left + rng.uniform(0.06, 0.94) * width, top + rng.uniform(0.1, 0.95) * height
        if number < 8:
            size = f'rx="{rng.uniform(24, 46):.0f}" ry="{rng.uniform(6, 11):.0f}"'
            body += f'<ellipse cx="{x:.0f}" cy="{y:.0f}" {size} fill="{pale}"/>'
        else:
            body += f'<path d="M{x:.0f} {y:.0f}h7" stroke="{dark}" stroke-width="2"/>'
    return body


def _heading(stop: Stop) -> Vector2:
    """Which way the road runs through a stop."""
    stops = road().stops
    before = [Vector2(it.at) for it in stops if it.id in stop.after] or [_WAY_IN]
    after = [Vector2(it.at) for it in stops if stop.id in it.after] or [Vector2(stop.at)]
    return (sum(after, Vector2()) / len(after) - sum(before, Vector2()) / len(before)).normalize()


def _roads(passed: frozenset[str], reached: frozenset[str]) -> str:
    stops = road().stops
    paths = {True: "M{} {}L{} {}".format(*_WAY_IN, *stops[0].at), False: ""}
    for end in stops:
        for start in (it for it in stops if it.id in end.after):
            one, other = Vector2(start.at), Vector2(end.at)
            reach = one.distance_to(other) / 2.8
            bends = (*(one + _heading(start) * reach), *(other - _heading(end) * reach))
            curve = "M{} {}C{:.0f} {:.0f} {:.0f} {:.0f} {} {}".format(*one, *bends, *other)
            paths[start.id in passed and end.id in reached] += curve
    whole = paths[True] + paths[False]
    dashes = 'stroke-width="2.5" stroke-dasharray="7 9"'
    layers = (
        (
            whole,
            f'stroke="{INK}" stroke-opacity=".25" stroke-width="27" transform="translate(0 4)"',
        ),
        (whole, f'stroke="{INK}" stroke-width="27"'),
        (paths[False], 'stroke="#77748c" stroke-width="20"'),
        (paths[False], f'stroke="#aaa8bd" {dashes}'),
        (paths[True], f'stroke="{PAPER}" stroke-width="20"'),
        (paths[True], f'stroke="{RED}" {dashes}'),
    )
    return "".join(f'<path d="{path}" fill="none" {look}/>' for path, look in layers if path)
