"""The dice that have been rolled, beside what fair dice would give."""

import math
from collections.abc import Mapping, Sequence

from pygame import FRect

from game.ui.gfx.canvas import Canvas
from game.ui.gfx.decor import row
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, EDGE, MUTED, PAPER, WELL
from game.ui.table.score_history import Band

_LEAST_EXPECTED = 5
"""In every band, before the chi-squared test can be trusted."""
_BEYOND_DOUBT = 200.0
_UNEVEN = {
    0: "Fair dice would look this uneven less than once in 100.",
    1: "Fair dice would look this uneven 1 time in 100.",
    100: "Fair dice would look this uneven over 99 times in 100.",
}


def _chi_squared_tail(value: float, degrees: int) -> float:
    """By the power series of the incomplete gamma function."""
    shape, x = degrees / 2, min(value / 2, _BEYOND_DOUBT)
    if not x:
        return 1.0
    powers = (shape + term for term in range(2 * int(_BEYOND_DOUBT)))
    return max(0.0, 1 - sum(math.exp(n * math.log(x) - x - math.lgamma(n + 1)) for n in powers))


class Histogram:
    def __init__(self, title: str, bands: Sequence[Band], times: Mapping[int, int]) -> None:
        self._title, self._bands = title, bands
        self.rolled = [sum(times.get(roll, 0) for roll in band.rolls) for band in bands]
        faces = sum(len(band.rolls) for band in bands)
        self._shares = [len(band.rolls) / faces for band in bands]
        self.fair = [share * sum(self.rolled) for share in self._shares]
        self.verdict = self._judge()

    def _judge(self) -> str:
        if not any(self.rolled):
            return "Finish a game, and its rolls are counted here."
        enough = math.ceil(_LEAST_EXPECTED / min(self._shares))
        if sum(self.rolled) < enough:
            return f"Too few to judge: any dice look odd before {enough} rolls."
        pairs = zip(self.rolled, self.fair, strict=True)
        misfit = sum((rolled - fair) ** 2 / fair for rolled, fair in pairs)
        often = round(100 * _chi_squared_tail(misfit, len(self._bands) - 1))
        return _UNEVEN.get(often, f"Fair dice would look this uneven {often} times in 100.")

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        y = rect.y + 26
        title = canvas.text(f"{self._title}'s dice", (rect.x + 17, y), slab(21))
        total = sum(self.rolled)
        count = "1 roll." if total == 1 else f"{total:,} rolls."
        words = f"{count} {self.verdict}" if total else self.verdict
        room = rect.right - title.right - 240
        canvas.text(words, (title.right + 14, y + 1), plain(16, MUTED), width=room)
        for x, label, hollow in (
            (rect.right - 200, "Rolled", False),
            (rect.right - 108, "Fair dice", True),
        ):
            _draw_bar(canvas, FRect(x, y - 8, 16, 16), hollow)
            canvas.text(label, (x + 23, y), plain(15))
        well = FRect(rect.x + 11, rect.y + 48, rect.w - 22, rect.h - 59)
        canvas.box(well, WELL, 10)
        plot = FRect(well.x + 14, well.y + 26, well.w - 28, well.h - 72)
        # With no rolls yet, the outlines still show the shape to expect.
        outlines = self.fair if any(self.rolled) else self._shares
        unit = plot.h / max(*self.rolled, *outlines)
        for number, place in enumerate(row(plot, len(self._bands), 6)):
            band, rolled, fair = self._bands[number], self.rolled[number], self.fair[number]
            figure = f"{fair:.1f}" if 0 < fair < 100 else f"{fair:,.0f}"
            for x, size, label in ((-50, rolled, f"{rolled:,}"), (2, outlines[number], figure)):
                bar = FRect(place.centerx + x, plot.bottom - size * unit, 48, size * unit)
                if size:
                    _draw_bar(canvas, bar, fair=x > 0)
                if any(self.rolled):
                    style = plain(14, MUTED) if x > 0 else bold(15, AQUA)
                    canvas.text(label, (bar.centerx, bar.y - 11), style, "centre", 46)
            canvas.text(band.name, (place.centerx, plot.bottom + 15), bold(14), "centre", place.w)
            canvas.text(band.span, (place.centerx, plot.bottom + 33), plain(13, MUTED), "centre")
        canvas.fill(FRect(plot.x, plot.bottom, plot.w, 2), EDGE)


def _draw_bar(canvas: Canvas, rect: FRect, fair: bool) -> None:
    if fair:
        canvas.box(rect, None, 3, PAPER, 2)
    else:
        canvas.box(rect, AQUA, 3)
