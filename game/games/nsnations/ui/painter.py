"""One frame of NSNations' table: what is drawn over what, and what answers the pointer."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.core.wording import counted
from game.games.nsnations.rules.card_text import rule_text
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.moves import END, Move
from game.games.nsnations.rules.state import SET_UP
from game.games.nsnations.ui import faces, prompt_bar, win_progress
from game.games.nsnations.ui.animations import RECALLED
from game.games.nsnations.ui.drops import Attacker, Drop, Reserve, drops
from game.games.nsnations.ui.field import Field
from game.games.nsnations.ui.layout import carried
from game.games.nsnations.ui.seat_panel import Bar
from game.games.nsnations.ui.transcript import draw_transcript
from game.games.nsnations.words import previews
from game.games.nsnations.words.previews import Preview
from game.ui.gfx import scenery
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.decor import glow
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, INK, RED, STEEL, WHITE, YELLOW, faded
from game.ui.input.frame import Frame
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.table.parts import draw_toolbar
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.games.nsnations.ui.table import NSNationsTable

_NOTHING = Preview("", "")


class Painter:
    def __init__(self, ui: Frame, table: "NSNationsTable") -> None:
        self._ui, self._table, self._layout, self._state = ui, table, table.layout, table.state
        self._held: Reserve | Attacker | None = ui.held if table.moves else None
        self._lit: list[Drop] = []
        self._aimed: Drop | None = None
        self._refusal = table.refusal
        self._preview = table.landed or _NOTHING

    def draw(self) -> None:
        ui, table, layout = self._ui, self._table, self._layout
        self._look_ahead()
        scenery.backdrop(ui, "nsnations", partial(_paint_felt, centre=layout.near.field.centerx))
        draw_transcript(ui, table, layout.transcript)
        win_progress.draw_race(ui, table, layout.race)
        win_progress.draw_legend(ui, layout.legend)
        for seat in (table.near_seat, 1 - table.near_seat):
            Field(ui, table, seat, self._preview).draw()
            Bar(ui, table, seat, self._preview).draw()
        self._draw_end_turn(layout.end_turn)
        draw_toolbar(ui, table, layout.toolbar)
        for drop in self._lit:
            aimed = drop is self._aimed
            glow(ui, drop.light, 10, YELLOW if aimed or len(self._lit) == 1 else WHITE)
            if aimed:
                ui.box(drop.light, faded(YELLOW, 0.12), 10)
        self._draw_band()
        self._draw_dragged()

    def _look_ahead(self) -> None:
        state, hovered = self._state, self._ui.controls.hovered
        if self._held is not None:
            self._offer_drops(self._held)
        elif state.strike:
            self._preview = previews.of_strike(state, state.strike, paid=True)
        elif slots := prompt_bar.asked_slots(self._table):
            card = CARDS[state.seats[state.to_move or 0].field[slots[0]].card]
            self._preview = Preview(card.ability_name, rule_text(card))
        else:
            for move in self._table.moves:
                if move.verb == "use" and hovered == ("use", move.slot):
                    self._preview, self._refusal = previews.of_move(state, str(move)), ""

    def _offer_drops(self, lifted: Reserve | Attacker) -> None:
        ui, table, places = self._ui, self._table, drops(self._table, lifted)
        for drop in places:
            legal = drop.move in table.moves
            if ui.target(drop.key, drop.area, partial(table.play, drop.move), legal):
                self._aimed = drop
            self._lit += [drop] * legal
        only = self._lit[0] if len(self._lit) == 1 and isinstance(lifted, Reserve) else None
        meant = self._aimed or only or (None if self._lit else places[0])
        self._refusal = (meant and table.client.why_not(meant.move)) or ""
        if meant and not self._refusal:
            self._preview = previews.of_move(self._state, str(meant.move))
        ui.controls.missed = partial(table.refuse, self._refusal or self._hint(places[0].move))

    def _hint(self, move: Move) -> str:
        """For a drop on nothing."""
        if move.replacing:
            return "Both location slots are taken. Drop it on the one that it should replace."
        if move.verb == "attack":
            return self._table.client.why_not(move) or "Let go on a rival nation to attack it."
        return "Drop it on a lit place."

    def _arrow(self) -> tuple[Vector2, Point] | None:
        table, state, controls = self._table, self._state, self._ui.controls
        mouth = partial(prompt_bar.mouth, self._layout)
        if strike := state.strike:
            target = table.slot((1 - state.turn, strike.target))
            return mouth(table.slot((state.turn, strike.slot))), mouth(target)
        if not isinstance(self._held, Attacker) or self._recalling:
            return None
        card = table.slot((state.turn, self._held.slot))
        if self._aimed:
            return mouth(card), mouth(self._aimed.light)
        idle = controls.by_keyboard or card.collidepoint(controls.pointer)
        return None if idle else (mouth(card), controls.pointer)

    @property
    def _recalling(self) -> bool:
        """A lifted nation has been pulled back, toward its own safe zone."""
        if not isinstance(self._held, Attacker) or self._held.number > 1:
            return False
        if self._aimed or self._ui.controls.by_keyboard:
            return self._aimed is not None and self._aimed.move.verb == "recall"
        side, y = self._table.side(self._state.turn), self._ui.controls.pointer.y
        return y > side.field.bottom if side.near else y < side.field.top

    def _draw_band(self) -> None:
        ui, arrow = self._ui, self._arrow()
        speaks = self._refusal or self._preview is not _NOTHING
        hint = None if speaks or arrow else self._table.hint
        if not (speaks or arrow or hint):
            prompt_bar.draw_round(ui, self._table)
        aimed = self._aimed.move if self._aimed and ui.controls.dragging else None
        prompt_bar.draw_prompt(ui, self._table, aimed, may_widen=not (speaks or arrow or hint))
        ends = [end[0] for end in arrow or ()]
        if self._table.landed:
            ends = [prompt_bar.mouth(self._layout, card).x for card in self._table.clashing]
        elif hint is not None and hint.move.verb == "attack":
            turn, move = self._state.turn, hint.move
            ends = [
                self._table.slot(at).centerx for at in ((turn, move.slot), (1 - turn, move.target))
            ]
        place = prompt_bar.plate_place(self._layout, ends)
        self._table.words_place = words = place if speaks or hint else FRect()
        if arrow:
            prompt_bar.draw_arrow(
                ui, *arrow, STEEL if self._refusal and self._held else YELLOW, words
            )
        if self._refusal:
            prompt_bar.draw_reason(ui, place, self._refusal, RED, "warning")
        elif speaks:
            prompt_bar.draw_preview(ui, place, self._preview)
        elif hint is not None:
            prompt_bar.draw_reason(ui, place, hint.reason, HINT_COLOUR, "bulb")

    def _draw_dragged(self) -> None:
        ui, held = self._ui, self._held
        if not ui.controls.dragging or held is None:
            return
        pose = carried(ui)
        if isinstance(held, Reserve):
            piece = held.piece
        elif self._recalling and held.slot in self._state.seats[self._state.turn].field:
            self._table.animator.place(RECALLED, pose.at)
            piece = self._state.seats[self._state.turn].field[held.slot]
        else:
            return
        face = faces.thumbnail(piece.card, self._table.resting(piece))
        self._table.draw_carried(ui, piece.card, face, pose)

    def _draw_end_turn(self, rect: FRect) -> None:
        ui, table, setting_up = self._ui, self._table, self._state.round == SET_UP
        waiting, able = len(table.yet_to_attack), END in table.moves
        if not able:
            note = "Deploy a nation first" if table.moves and setting_up else ""
        elif waiting:
            note = f"{counted(waiting, 'nation has', 'nations have')} yet to attack"
        else:
            note = "" if setting_up else "No attacks are left"
        done = all(move.verb in ("end", "recall") for move in table.moves)
        click = table.end_turn if able else None
        button(ui, rect, "", click, YELLOW if done else AQUA, key="End turn")
        ink, y = INK if able else STEEL, rect.centery - 2 * able
        label = "Ready" if setting_up else "End turn"
        ui.text(label, (rect.centerx, y - 10 * bool(note)), slab(27, ink), "centre")
        ui.text(note, (rect.centerx, y + 17), bold(14, ink), "centre")


def _paint_felt(sheet: Canvas, centre: float) -> None:
    bounds, middle = sheet.bounds, sheet.bounds.centery
    sheet.surface.fill("#3a2140")
    scenery.dot_fade(sheet, middle - 70, middle, "#5a2d58")
    sheet.fill(FRect(0, middle, bounds.w, middle + 1), "#1d5560")
    scenery.dot_fade(sheet, middle, middle + 70, "#16373f")
    sheet.fill(FRect(0, middle + 69, bounds.w, middle), "#16373f")
    scenery.rays(sheet, (centre, middle), 6)
    sheet.fill(FRect(0, middle - 1.5, bounds.w, 3), INK)
