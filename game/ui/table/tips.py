"""A rule in one line, the first time that it matters in a real game."""

from typing import Any

from pygame import FRect

from game.core.events import Event, TurnBegan
from game.host.lessons import Tip, tips_for
from game.storage.learning import LEARNING, Learning
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import INK, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.widgets.text_fitting import largest_fitting

_SECONDS, _SECONDS_WITH_ANOTHER_DUE = 14.0, 6.0
_LONGEST_WAIT = 2.0
"""Any later, a tip would have lost its cause, so it is kept for the next one."""
_ICON_ROOM, _PADDING, _LEADING = 34, 9, 1.15
_STYLE = bold(16, INK)


class Tips:
    """They hear only what the whole table sees, so they can give nothing away."""

    def __init__(self, table: Table[Any], wanted: bool) -> None:
        self._table, self._game = table, table.view.rules.name
        told = self._learning().explained
        tips = tips_for(self._game) if wanted else []
        self._untold = [tip for tip in tips if self._name(tip) not in told]
        self._waiting: Tip | None = None
        self.showing: Tip | None = None
        self._age = self._waited = 0.0
        self._style = _STYLE

    def _learning(self) -> Learning:
        """Read afresh, since tips can be turned on or off in mid-game."""
        return LEARNING.read(self._table.app.tell)

    def _name(self, tip: Tip) -> str:
        return f"{self._game}/{tip.id}"

    def hear(self, event: Event) -> None:
        public = event.seen_by(None)
        if isinstance(public, TurnBegan):
            self._waiting = None
        tip = next((tip for tip in self._untold if tip.explains(public)), None)
        if tip is not None and self._waiting is None and self._learning().explains:
            self._waiting, self._waited = tip, 0.0

    def tick(self, seconds: float) -> bool:
        """True at the moment that a tip comes or goes."""
        before = self.showing
        self._age += seconds
        if self._age >= (_SECONDS_WITH_ANOTHER_DUE if self._waiting else _SECONDS):
            self._dismiss()
        if self._waited > _LONGEST_WAIT:
            self._waiting = None
        self._waited += seconds
        if self.showing is None and self._waiting and self._table.margins is not None:
            self.showing, self._waiting, self._age = self._waiting, None, 0.0
            self._untold.remove(self.showing)
            name = self._name(self.showing)
            self._table.app.change(LEARNING, lambda learning: learning.note("explained", name))
        return self.showing is not before

    def _dismiss(self) -> None:
        self.showing = None

    @property
    def _words(self) -> str:
        """A hint's odds take the place of any tip."""
        if (hint := self._table.hint) is not None and hint.verdict:
            return f"{hint.verdict} {hint.change}".strip()
        return self.showing.say if self.showing else ""

    def place(self, ui: Frame) -> None:
        """Tell the table, before it is drawn, where the tip will lie."""
        self._table.tip_place = None
        if self._table.state.winners is not None:
            self.showing = self._waiting = None
        if not self._words or (margins := self._table.margins) is None:
            return
        words, room = self._words, margins.tip
        width = room.w - _ICON_ROOM - _PADDING
        self._style = style = largest_fitting(ui, words, _STYLE, (width, room.h - 13), _LEADING)
        height = len(ui.lines(words, width, style)) * style.size * _LEADING + 19
        self._table.tip_place = FRect(room.topleft, (room.w, min(room.h, max(height, 62))))

    def draw(self, ui: Frame) -> None:
        if not self._words or (rect := self._table.tip_place) is None:
            return
        dismiss = self._table.client.ask_hint if self._table.hint else self._dismiss
        hovered = ui.spot(Hotspot("tip", rect, dismiss, focusable=False))
        plate(ui, rect, lighter(HINT_COLOUR) if hovered else HINT_COLOUR, 10)
        ui.icon("close" if hovered else "bulb", (rect.x + 19, rect.centery), 21, INK)
        text = FRect(rect.x + _ICON_ROOM, rect.centery, rect.w - _ICON_ROOM - _PADDING, 0)
        ui.paragraph(self._words, text, self._style, middle=True, leading=_LEADING)
