"""One frame of the table: what is drawn over what, and what answers the pointer."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.games.clans.rules.cards import OBJECT_CLAN, beats
from game.games.clans.rules.moves import Move
from game.games.clans.ui import centre, faces, sheets
from game.games.clans.ui.backdrop import draw_room
from game.games.clans.ui.choices import Drop, Lifted
from game.games.clans.ui.clan_ring import draw_ring
from game.games.clans.ui.own_area import draw_console
from game.games.clans.ui.prompts import draw_banner, draw_news, news_for, prompt_for
from game.games.clans.ui.seat_panel import draw_seat
from game.games.clans.ui.showdown_board import draw_board
from game.games.clans.words import previews
from game.ui.gfx.decor import glow, tag
from game.ui.gfx.theme import RED, YELLOW, faded
from game.ui.input.frame import Frame
from game.ui.table.hand import dragged_pose, draw_dragged
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.table.parts import draw_toolbar

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable


class Painter:
    def __init__(self, ui: Frame, table: "ClansTable") -> None:
        self._ui, self._table, self._layout = ui, table, table.layout
        self._lit: list[Drop] = []
        self._planned: Move | None = None
        self._refusal = table.refusal

    def draw(self) -> None:
        ui, table, layout = self._ui, self._table, self._layout
        if ui.held is not None:
            self._offer_drops(ui.held)
        draw_room(ui, table)
        for seat in range(table.state.players):
            draw_seat(ui, table, seat)
        centre.draw_piles(ui, table)
        centre.draw_ticker(ui, table)
        draw_toolbar(ui, table, layout.toolbar)
        if self._draw_sheet():
            self._draw_prompt_under_sheet()
        else:
            draw_ring(ui, layout.ring, *self._ring_clans())
            centre.draw_arena(ui, table)
            self._draw_prompt_and_news()
        draw_console(ui, table)
        self._draw_lights()
        if table.board is not None:
            draw_board(ui, table, table.board)

    def draw_dragged(self) -> None:
        ui, table, lifted = self._ui, self._table, self._ui.held
        table.hand.draw_dragged(ui)
        if table.parting is not None and table.viewer is not None:
            draw_dragged(ui, faces.full(table.parting[0]), table.parting[1])
        if lifted is not None and lifted.source == "table" and ui.controls.dragging:
            pose = dragged_pose(ui, 104)
            table.animator.place("table card", pose.at)
            table.draw_carried(ui, lifted.card, faces.full(lifted.card), pose)

    def _offer_drops(self, lifted: Lifted) -> None:
        ui, table, choices = self._ui, self._table, self._table.choices
        self._refusal, reasons = "", []
        for drop in choices.drops(lifted):
            allowed = choices.allows(drop.intent)
            aimed = ui.target(drop.key, drop.area, partial(choices.attempt, drop.intent), allowed)
            if not allowed:
                reasons.append(drop.intent)
                self._refusal = choices.refusal(drop.intent) if aimed else self._refusal
                continue
            self._lit.append(drop)
            if aimed and isinstance(drop.intent, Move):
                self._planned = drop.intent
        if not self._lit:
            self._refusal = choices.refusal(reasons[0])
        hint = "Drop it on a lit place." if self._lit else self._refusal
        ui.controls.missed = partial(table.refuse, hint)

    def _draw_lights(self) -> None:
        ui, crowded = self._ui, self._table.choices.scavenging
        for drop in self._lit:
            aimed = drop.key == ui.controls.aimed
            if aimed or not crowded:
                glow(ui, drop.area.inflate(-2, -2), 11)
            if aimed:
                ui.box(drop.area, faded(YELLOW, 0.18), 11)
            if drop.label:
                tag(ui, drop.label, drop.area.midtop, YELLOW, size=15)

    def _draw_sheet(self) -> bool:
        """True if something lies over the ring and the arena."""
        ui, table = self._ui, self._table
        browsing = table.sheet if ui.held is None else None
        if table.glimpse is not None:
            sheets.draw_glimpse(ui, self._layout.sheet, table.glimpse)
        elif table.choices.scavenging or browsing == "discards":
            sheets.draw_discards(ui, table)
        elif browsing == "notebook" and table.viewer is not None:
            table.notebook.draw(ui, table.viewer)
        else:
            return False
        return True

    def _ring_clans(self) -> tuple[str | None, str | None]:
        """The clan whose arrows show, and the one that it beats in the fight at hand."""
        table, fight, planned = self._table, self._table.fight, self._planned
        cards = [self._ui.held.card] if self._ui.held else []
        if fight is not None and fight.decided:
            cards = list(fight.cards.values())
        elif planned is not None and planned.verb == "fight":
            cards += table.state.seats[planned.target or 0].table
        clans = [OBJECT_CLAN[card] for card in cards if card in OBJECT_CLAN]
        if len(set(clans)) < 2:
            return next(iter(clans), None), None
        return (clans[0], clans[1]) if beats(*cards) else (clans[1], clans[0])

    def _draw_prompt_and_news(self) -> None:
        """The strip under the prompt is for buttons, or news, or else for the prompt to grow."""
        ui, table, rect = self._ui, self._table, self._layout.prompt
        strip, news = FRect(rect.x, rect.bottom + 4, rect.w, 37), news_for(table)
        if not prompt_for(table).choices:
            if news:
                draw_news(ui, strip, news)
            elif ui.growth > 1:
                rect = rect.union(strip)
        self._draw_prompt(rect, strip)

    def _draw_prompt_under_sheet(self) -> None:
        sheet = self._layout.sheet
        rect = FRect(sheet.x, sheet.bottom + 6, sheet.w, 58)
        buttons = len(prompt_for(self._table).choices)
        rect.w -= 140 * buttons
        self._draw_prompt(rect, FRect(rect.right + 8, rect.y + 7, 140 * buttons - 8, 44))

    def _draw_prompt(self, rect: FRect, buttons: FRect) -> None:
        table, prompt = self._table, prompt_for(self._table)
        if self._refusal:
            prompt = prompt._replace(line=self._refusal, colour=RED)
        elif self._planned is not None and table.viewer is not None:
            line = previews.preview(table.state, table.viewer, self._planned, table.client.names)
            prompt = prompt._replace(line=line)
        elif table.hint is not None and table.choices.begun is None:
            prompt = prompt._replace(line=table.hint.reason, colour=HINT_COLOUR)
        table.words_place = rect
        draw_banner(self._ui, rect, buttons, prompt)
