"""What is said over any table: a hint with its reason, and the computer's occasional remarks."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect, Vector2

from game.ai.manner import harm
from game.core.events import Event
from game.host.cast import CAST
from game.ui.canvas import Canvas, Point, around
from game.ui.decor import arc_points, arrow, glow, plate
from game.ui.fonts import bold, italic
from game.ui.frame import Frame
from game.ui.tables.table import Table
from game.ui.theme import GREEN, INK, WHITE, lighter
from game.ui.widgets import beside

HINT_COLOUR = lighter(GREEN, 0.35)
_ATTACKS_PER_REMARK = 3
_REMARK_SECONDS = 2.8


def draw_route(ui: Frame, places: Sequence[FRect]) -> None:
    for place in places:
        glow(ui, place.inflate(-4, -4), 9, HINT_COLOUR)
    if len(places) == 2:
        start, end = Vector2(places[0].center), Vector2(places[1].center)
        arrow(ui, arc_points(start, end, min(50, start.distance_to(end) / 7)), HINT_COLOUR, 7)


def draw_hint(ui: Frame, table: Table[Any]) -> None:
    hint = table.director.hint
    if hint is None or table.stage.busy or ui.held is not None:
        return
    places = table.point_out(ui, hint.move)
    draw_route(ui, places)
    ui, style = ui.magnified(), bold(16, INK)
    places = [ui.seen(place) for place in places]
    lines = ui.lines(hint.reason, 330, style)
    size = (max(map(ui.measure, lines)) + 58, len(lines) * 19.5 + 18)
    note = beside(
        places[0].inflate(0, 16) if places else around(ui.bounds.center, 0), size, ui.bounds
    )
    plate(ui, note, HINT_COLOUR, 10)
    ui.icon("bulb", (note.x + 24, note.centery), 24, INK)
    ui.paragraph(hint.reason, FRect(note.x + 44, note.y, 330, note.h), style, middle=True)


class Remarks:
    """They answer public attacks only, and by counting them, so they can give nothing away."""

    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._attacks = 0
        self._speech: tuple[int, str] | None = None
        self._left = 0.0

    def hear(self, event: Event) -> None:
        table = self._table
        if (involved := harm(table.view.rules.name, event)) is None:
            return
        self._attacks += 1
        turn, due = divmod(self._attacks, _ATTACKS_PER_REMARK)
        speakers = [player for player in involved if not table.players[player].is_person]
        if due == 1 and speakers:
            speaker = speakers[turn % len(speakers)]
            character = CAST[table.players[speaker].portrait]
            lines = character.attacking if speaker == involved[0] else character.attacked
            self._speech, self._left = (speaker, lines[turn // 2 % len(lines)]), _REMARK_SECONDS

    def tick(self, seconds: float) -> bool:
        """True at the moment that a remark ends."""
        self._left -= seconds
        ended = self._speech is not None and self._left <= 0
        if ended:
            self._speech = None
        return ended

    def draw(self, ui: Frame) -> None:
        if self._speech is not None:
            (speaker, words), lens = self._speech, ui.magnified()
            _draw_speech(lens, Vector2(self._table.portrait_of(speaker)) / lens.zoom, words)


def _draw_speech(canvas: Canvas, mouth: Point, words: str) -> None:
    style = italic(16, INK)
    width = canvas.measure(words, style) + 26
    side = 1 if mouth[0] + width + 44 < canvas.bounds.w else -1
    bubble = around((mouth[0] + side * (width / 2 + 38), mouth[1]), width, 34)
    root = Vector2(mouth) + (side * 41, 0)
    tail = [root - (0, 7), Vector2(mouth) + (side * 22, 5), root + (0, 8)]
    canvas.polygon(tail, WHITE, INK, 5)
    plate(canvas, bubble, WHITE, 14)
    canvas.polygon([point + (side * 2, 0) for point in tail], WHITE, None, 0)
    canvas.text(words, bubble.center, style, "centre")
