"""The turning points told beside the chart, and the awards beneath it."""

from collections.abc import Sequence

from pygame import FRect

from game.host.awards import MOST_AWARDS, Awarded
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.decor import column, row
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import INK, MUTED, PINK, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.results.score_timeline import ScoreTimeline
from game.ui.screens.results.turning_points import USUAL_TURNING_POINTS, Side, TurningPoint
from game.ui.widgets.paging import Pages
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import draw_name, if_cut, largest_fitting

_ON_A_PAGE = 8
_PAGER = 34
_THREE_LINES = 70


def draw_number(canvas: Canvas, number: int, at: Point, colour: str) -> None:
    canvas.disc(at, 13, colour, INK, 2.5)
    canvas.text(str(number), at, slab(15, INK), "centre")


class TurningPointList:
    def __init__(self, timeline: ScoreTimeline) -> None:
        self._timeline, self._pages = timeline, Pages(_ON_A_PAGE)

    def draw(self, ui: Frame, rect: FRect) -> Side | None:
        """Returns the side whose turning point is pointed at."""
        points = list(enumerate(self._timeline.turning_points, start=1))
        shown, picked = self._pages.showing(points), None
        if len(points) > _ON_A_PAGE:
            self._pages.draw(ui, FRect(rect.centerx - 70, rect.bottom - 30, 140, 30))
            rect = FRect(rect.topleft, (rect.w, rect.h - _PAGER))
        places = column(rect, min(max(len(points), USUAL_TURNING_POINTS), _ON_A_PAGE), 4)
        if spare := places[len(shown) :] * bool(shown):
            ui.box(spare[0].union(spare[-1]), WELL, 10)
        for place, (number, point) in zip(places, shown, strict=False):
            if self._draw_card(ui, place, number, point):
                picked = point.side
        return picked

    def _draw_card(self, ui: Frame, rect: FRect, number: int, point: TurningPoint) -> bool:
        timeline, side, room = self._timeline, point.side, rect.w - 52
        cause = point.cause.text(timeline.players) if point.cause else ""
        leads = "Takes the lead for good" if side.won else "The winner is now ahead"
        played, notes = timeline.round_of(point), " · ".join(point.notes) or leads * point.decisive
        when = f"Round {played}" if played > 0 else "The opening"
        figure = f"{point.change:+}".replace("-", "−") if point.change else ""
        roomy = rect.h >= _THREE_LINES
        in_full = ". ".join(filter(None, (when, notes, cause))) + "."
        tip = if_cut(ui, cause, plain(15), room) or ("" if roomy else in_full)
        lit = ui.spot(Hotspot(("turning point", number), rect, tip=tip))
        ui.box(rect, WELL, 10, side.colour if lit else None)
        step = min(25, rect.h / (3.3 if roomy else 2.2))
        left, top = rect.x + 42, rect.centery - step * (1 if roomy else 0.5)
        draw_number(ui, number, (rect.x + 21, top if roomy else rect.centery), side.colour)
        corner = [Span(figure, slab(18, YELLOW if point.change > 0 else PINK))]
        if notes and not roomy:
            note = point.notes[0] if point.notes else "Decisive"
            corner.insert(0, Span(f"{note}  ", bold(14, YELLOW)))
        taken = ui.text(corner, (rect.right - 10, top), align="right")
        name = ui.text(side.name, (left, top), bold(17), width=taken.x - left - 6)
        if whole := if_cut(ui, side.name, bold(17), taken.x - left - 6):
            lit |= ui.spot(Hotspot(("turning side", number), name, tip=whole, focusable=False))
        ui.text(cause, (left, top + step), plain(15), width=room)
        if roomy:
            last = [Span(when + " · " * bool(notes), plain(14, MUTED))]
            ui.text([*last, Span(notes, bold(14, YELLOW))], (left, top + 2 * step), width=room)
        return lit


def draw_awards(ui: Frame, rect: FRect, awards: Sequence[Awarded], timeline: ScoreTimeline) -> None:
    places = row(rect, max(len(awards), MOST_AWARDS - 1), 8)
    for place, given in zip(places, awards, strict=False):
        ui.box(place, WELL, 10)
        face = portrait(timeline.players[given.player].portrait, YELLOW)
        ui.put(face, (place.x + 30, place.y + 27), 44)
        ui.art("app/trophy", FRect(place.x + 9, place.bottom - 41, 42, 36))
        words = FRect(place.x + 60, place.y + 32, place.w - 68, place.h - 36)
        draw_name(ui, given.award.title, (words.x, place.y + 19), slab(16, YELLOW), words.w)
        citation = given.citation.text(timeline.players)
        style = largest_fitting(ui, citation, plain(15), words.size, 1.12)
        ui.paragraph(citation, words, style, leading=1.12)
