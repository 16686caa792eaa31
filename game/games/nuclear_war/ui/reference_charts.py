"""The sheets pinned round the table: the Fallout Chart, and what carries what."""

from pygame import FRect

from game.games.nuclear_war.rules.cards import ANTI_MISSILES, CARDS, CARRIERS, MEGATONS, in_order
from game.games.nuclear_war.rules.fallout import CHART, Row
from game.games.nuclear_war.ui import faces
from game.games.nuclear_war.words import captions
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import column, plate
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import DEEP_AQUA, DEEP_RED, INK, PAPER, RED, SOFT_INK, WHITE, YELLOW

_STRIPE = "#e9dcbb"
_HEADER = 40


def _body(rect: FRect) -> FRect:
    return FRect(rect.x + 3, rect.y + _HEADER + 1, rect.w - 6, rect.h - _HEADER - 9)


def draw_sheet(canvas: Canvas, rect: FRect, title: str, colour: str, rows: int) -> list[FRect]:
    """Striped paper under a heading. Returns its rows."""
    plate(canvas, rect, PAPER)
    canvas.box(FRect(rect.topleft, (rect.w, _HEADER + 14)), colour, 12, INK, 3)
    canvas.fill(FRect(rect.x + 1.5, rect.y + _HEADER, rect.w - 3, 16), PAPER)
    canvas.fill(FRect(rect.x, rect.y + _HEADER - 2, rect.w, 3), INK)
    canvas.text(title, (rect.x + 13, rect.y + 20), slab(19, WHITE), width=rect.w - 50)
    canvas.icon("trefoil", (rect.right - 22, rect.y + 20), 22, WHITE)
    places = column(_body(rect), rows, 0)
    for place in places[1::2]:
        canvas.fill(place, _STRIPE)
    canvas.box(rect, None, 12, INK, 3)
    return places


def _draw_row(canvas: Canvas, rect: FRect, row: Row, lit: bool) -> None:
    y = rect.centery
    canvas.text(row.span, (rect.x + 8, y), slab(15 if lit else 14, INK if lit else SOFT_INK))
    style = slab(19 if lit else 15, DEEP_AQUA if row.plus < 0 else DEEP_RED)
    edge = canvas.text(row.modifier, (rect.right - 7, y), style, "right").left
    left = rect.x + 66 + 4 * lit
    canvas.text(row.name, (left, y), (bold if lit else plain)(15 + lit, INK), width=edge - left - 3)


def draw_chart(canvas: Canvas, rect: FRect, lit: Row | None) -> None:
    def paint(sheet: Canvas) -> None:
        places = draw_sheet(sheet, FRect((0, 0), rect.size), "Fallout Chart", RED, len(CHART))
        for place, row in zip(places, CHART, strict=True):
            _draw_row(sheet, place, row, False)

    canvas.put(Sprite("fallout chart", (rect.w, rect.h + 4), paint), rect.move(0, 2).center)
    if lit is not None:
        place = column(_body(rect), len(CHART), 0)[CHART.index(lit)].inflate(20, 5)
        plate(canvas, place, YELLOW, 9)
        _draw_row(canvas, place.inflate(-6, 0), lit, True)


def draw_guide(canvas: Canvas, rect: FRect) -> None:
    places = draw_sheet(canvas, rect, "What carries what", faces.SKY, len(CARRIERS))
    for place, card in zip(places, sorted(CARRIERS, key=MEGATONS.__getitem__), strict=True):
        stoppers = [each for each in in_order(ANTI_MISSILES) if card in CARDS[each].stops]
        note = captions.STOPPED_BY.format(letters=", ".join(CARDS[it].name[-1] for it in stoppers))
        left, y = place.x + 54, place.centery
        canvas.put(faces.thumbnail(card), (place.x + 27, y))
        canvas.text(CARDS[card].name, (left, y - 9), slab(15, INK))
        canvas.text(CARDS[card].brief, (place.right - 9, y - 9), bold(15, DEEP_RED), "right")
        canvas.text(note, (left, y + 10), plain(14, SOFT_INK))
