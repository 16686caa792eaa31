"""The plate on the FATE pile that counts its help and harm, and the list of all that is left."""

from pygame import FRect

from game.games.nuked.ai.fate_odds import VERDICTS, Prospect, totals
from game.games.nuked.rules.cards import FATES
from game.games.nuked.words import captions
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, GREEN, INK, MUTED, RED, STEEL, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame

_COLOURS = {"help": lighter(GREEN, 0.25), "hurt": lighter(RED, 0.3), "neither": lighter(STEEL, 0.3)}
_ICONS = {"help": "up", "hurt": "down", "neither": "swap"}
_WIDTH, _LINE = 340, 17


def draw_fate_gauge(ui: Frame, pile: FRect, odds: list[Prospect], name: str | None) -> None:
    """`name` is the player whose odds they are, or `None` for "you"."""
    counts, size = totals(odds), round(min(14 * ui.growth, pile.w * 0.235))
    plate = FRect(pile.x + 3, pile.bottom - 2 * size - 26, pile.w - 6, 2 * size + 23)
    ui.box(plate, INK, 7, AQUA, 1.5)
    for line, kind in enumerate(VERDICTS[:2]):
        words = captions.FATE_COUNTS[kind].format(count=counts[kind])
        at = (plate.centerx, plate.y + 5 + size / 2 + line * (size + 2))
        ui.text(words, at, bold(size, _COLOURS[kind]), "centre")
    x, unit = plate.x + 6, (plate.w - 11) / max(1, sum(counts.values()))
    for kind in VERDICTS:
        if counts[kind]:
            ui.fill(FRect(x, plate.bottom - 12, counts[kind] * unit - 1, 6), _COLOURS[kind])
        x += counts[kind] * unit
    ui.spot(Hotspot("fate odds", plate, closeup=_listing(odds, name)))


def _listing(odds: list[Prospect], name: str | None) -> Sprite:
    def paint(canvas: Canvas) -> None:
        counts, y = totals(odds), 28
        panel(canvas, canvas.bounds, AQUA)
        canvas.text(captions.fate_left(sum(counts.values())), (14, 23), slab(18, AQUA))
        for kind in filter(counts.__getitem__, VERDICTS):
            y += _LINE + 5
            canvas.icon(_ICONS[kind], (21, y), 14, _COLOURS[kind])
            heading = captions.fate_group(kind, counts[kind], name)
            canvas.text(heading, (34, y), bold(15, _COLOURS[kind]), width=_WIDTH - 48)
            for card, copies, _ in (each for each in odds if each.verdict == kind):
                y += _LINE
                canvas.text(f"{copies} ×  {FATES[card].name}", (34, y), bold(14))
                canvas.text(FATES[card].brief, (176, y), plain(14, MUTED), width=_WIDTH - 186)

    groups = len({each.verdict for each in odds})
    height = 46 + (_LINE + 5) * groups + _LINE * len(odds)
    return Sprite(("fate odds", tuple(odds), name), (_WIDTH, height), paint)
