"""One frame of NSNations' table: what is drawn over what, and what answers the pointer."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect, Vector2

from game.core.decision import Option, Ref
from game.games.nsnations.decisions import END_TURN, READY, RECALL
from game.games.nsnations.rules.card_text import rule_text
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.state import SET_UP, State
from game.games.nsnations.shortcuts import ALL_ATTACK, Shortcut
from game.games.nsnations.ui import faces, prompt_bar, win_progress
from game.games.nsnations.ui.animations import RECALLED
from game.games.nsnations.ui.backdrop import paint_felt
from game.games.nsnations.ui.display import Display
from game.games.nsnations.ui.field import Field
from game.games.nsnations.ui.layout import carried
from game.games.nsnations.ui.seat_panel import SeatPanel
from game.games.nsnations.ui.shortcut_drops import draw_handle, handle_place, shortcuts_from
from game.games.nsnations.ui.transcript import draw_transcript
from game.games.nsnations.words import previews, prompts
from game.games.nsnations.words.previews import Preview
from game.ui.gfx import scenery
from game.ui.gfx.canvas import Point
from game.ui.gfx.decor import glow
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, INK, RED, STEEL, WHITE, YELLOW, faded
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.table.parts import draw_toolbar
from game.ui.widgets.buttons import button

_NOTHING = Preview("", "")


class Painter:
    def __init__(self, ui: Frame, table: Table[State], display: Display) -> None:
        self._ui, self._table, self._display = ui, table, display
        self._layout, self._state = display.layout, display.state
        self._held: Ref | None = ui.held if display.options else None
        self._lit: list[FRect] = []
        self._aimed: Ref | None = None
        self._aimed_area: FRect | None = None
        self._refusal = table.refusal
        self._preview = display.showing.landed or _NOTHING

    def draw(self) -> None:
        ui, table, display, layout = self._ui, self._table, self._display, self._layout
        self._look_ahead()
        scenery.backdrop(ui, "nsnations", partial(paint_felt, centre=layout.near.field.centerx))
        log = table.log, table.players, table.commands.log
        paper = layout.transcript
        if table.tip_place is not None:
            paper = paper.clip(paper.move(0, table.tip_place.h + 9))
        table.news.in_sight = draw_transcript(ui, paper, *log)
        win_progress.draw_race(ui, display, layout.race)
        win_progress.draw_legend(ui, layout.legend)
        for seat in (display.near_seat, 1 - display.near_seat):
            Field(ui, display, seat, self._preview, table.choose, table.client.set_order).draw()
            SeatPanel(ui, display, seat, self._preview, table.app).draw()
        self._draw_end_turn(layout.end_turn)
        draw_toolbar(ui, table, layout.toolbar)
        for area in self._lit:
            aimed = area == self._aimed_area
            glow(ui, area, 10, YELLOW if aimed or len(self._lit) == 1 else WHITE)
            if aimed:
                ui.box(area, faded(YELLOW, 0.12), 10)
        self._draw_band()
        self._draw_dragged()

    def _option(self, *steps: object) -> Option | None:
        return next((option for option in self._display.options if option.steps == steps), None)

    def _look_ahead(self) -> None:
        state = self._state
        if self._held is not None and (offers := shortcuts_from(self._table, self._held)):
            self._offer_shortcuts(self._held, offers)
        elif self._held is not None:
            self._offer_drops(self._held)
        elif state.strike:
            self._preview = previews.of_strike(state, state.strike, paid=True)
        elif use := prompt_bar.asked_about(self._display):
            self._preview = Preview(CARDS[use.card].ability_name, rule_text(CARDS[use.card]))
        elif (option := self._option(self._ui.controls.hovered)) and option.steps[0].kind == "use":
            self._preview, self._refusal = previews.of_move(state, option.move), ""

    def _offer_shortcuts(self, held: Ref, offers: dict[Ref, Shortcut]) -> None:
        ui, table = self._ui, self._table
        self._refusal = ""
        for place, shortcut in offers.items():
            for key, reach, area in self._targets(place):
                if ui.target(key, reach, partial(table.choose, held, place)):
                    self._aimed, self._aimed_area, self._preview = place, area, shortcut.preview
                self._lit.append(area)
        missed = prompts.MISSED_RIVAL if held == ALL_ATTACK else prompts.MISSED_SWAP
        ui.controls.missed = partial(table.refuse, missed)

    def _offer_drops(self, held: Ref) -> None:
        """A place that is refused takes the drop too, to say why."""
        ui, table, picker = self._ui, self._table, self._table.picker
        assert picker.decision is not None
        tries = [it.steps for it in picker.decision.options]
        tries += [it.steps for it in picker.decision.refusals]
        places = [steps[1] for steps in tries if steps[0] == held and steps[1:]]
        places.sort(key=RECALL.__eq__)
        if not places:
            return
        for place in places:
            legal = self._option(held, place) is not None
            for key, reach, area in self._targets(place):
                if ui.target(key, reach, partial(table.choose, held, place), legal):
                    self._aimed, self._aimed_area = place, area
                self._lit += [area] * legal
        obvious = not self._lit or (len(self._lit) == 1 and held.kind == "safe_zone")
        meant = self._aimed or (places[0] if obvious else None)
        self._refusal = picker.why_not(held, meant) if meant else ""
        if option := self._option(held, meant):
            self._preview = previews.of_move(self._state, option.move)
        missed = prompts.MISSED_LOCATION if places[0].kind == "locations" else prompts.MISSED
        if held.kind != "safe_zone":
            missed = picker.why_not(held, places[0]) or prompts.MISSED_RIVAL
        ui.controls.missed = partial(table.refuse, self._refusal or missed)

    def _targets(self, place: Ref) -> list[tuple[Hashable, FRect, FRect]]:
        """Each with its key, where it takes a drop, and what glows."""
        area, side = self._display.area_of(place), self._display.side(self._state.turn)
        assert area is not None
        if place.kind == "locations":
            # Two copies of a location are one step, and either takes the drop.
            placed = enumerate(self._state.seats[self._state.turn].locations)
            areas = [side.locations[index] for index, card in placed if card == place.card]
            return list(zip((place, (place, "copy")), areas, areas, strict=False))
        reach = {"field": area.inflate(8, 16), "recall": side.bar}
        return [(place, reach.get(place.kind, self._layout.board), area)]

    def _arrow(self) -> tuple[Vector2, Point] | None:
        slot, state, controls = self._display.slot, self._state, self._ui.controls
        mouth = partial(prompt_bar.mouth, self._layout)
        if strike := state.strike:
            return mouth(slot(state.turn, strike.slot)), mouth(slot(1 - state.turn, strike.target))
        if self._held is None or self._held.kind == "safe_zone" or self._recalling:
            return None
        if self._held == ALL_ATTACK:
            handle = handle_place(self._layout)
            end = mouth(self._aimed_area) if self._aimed_area else controls.pointer
            idle = controls.by_keyboard or handle.collidepoint(controls.pointer)
            return None if idle and not self._aimed else (Vector2(handle.midleft), end)
        card = slot(state.turn, self._held.index or 0)
        if self._aimed_area:
            return mouth(card), mouth(self._aimed_area)
        idle = controls.by_keyboard or card.collidepoint(controls.pointer)
        return None if idle else (mouth(card), controls.pointer)

    @property
    def _recalling(self) -> bool:
        """A lifted nation has been pulled back, toward its own safe zone."""
        if self._held is None or self._held.kind != "field":
            return False
        if self._aimed or self._ui.controls.by_keyboard:
            return self._aimed == RECALL
        side, y = self._display.side(self._state.turn), self._ui.controls.pointer.y
        return y > side.field.bottom if side.near else y < side.field.top

    def _draw_band(self) -> None:
        ui, table, display, arrow = self._ui, self._table, self._display, self._arrow()
        speaks = self._refusal or self._preview is not _NOTHING
        hint = None if speaks or arrow else table.hint
        if quiet := not (speaks or arrow or hint):
            prompt_bar.draw_round(ui, self._state, self._layout)
        if self._held == ALL_ATTACK or (self._held is None and not hint):
            draw_handle(ui, table, self._layout)
        aimed = self._option(self._held, self._aimed) if ui.controls.dragging else None
        resting = table.client.resting and not table.animator.busy
        prompt = prompt_bar.prompt_for(display, ui.held, aimed, resting)
        prompt_bar.draw_prompt(ui, display, prompt, table.choose, may_widen=quiet)
        ends = [end[0] for end in arrow or ()]
        if self._held == ALL_ATTACK:
            ends = [handle_place(self._layout).left + 10, *ends[1:]]
        elif display.showing.landed:
            ends = [prompt_bar.mouth(self._layout, card).x for card in display.showing.clashing]
        elif hint is not None and (move := hint.move).verb == "attack":
            turn = self._state.turn
            ends = [
                display.slot(*at).centerx for at in ((turn, move.slot), (1 - turn, move.target))
            ]
        place = prompt_bar.plate_place(self._layout, ends)
        table.words_place = words = place if speaks or hint else FRect()
        if arrow:
            colour = STEEL if self._refusal and self._held else YELLOW
            prompt_bar.draw_arrow(ui, *arrow, colour, words)
        if self._refusal:
            prompt_bar.draw_reason(ui, place, self._refusal, RED, "warning")
        elif speaks:
            prompt_bar.draw_preview(ui, place, self._preview)
        elif hint is not None:
            prompt_bar.draw_reason(ui, place, hint.reason, HINT_COLOUR, "bulb")

    def _draw_dragged(self) -> None:
        ui, held, own = self._ui, self._held, self._state.seats[self._state.turn]
        if not ui.controls.dragging or held is None:
            return
        pose, index = carried(ui), held.index or 0
        if held.kind == "safe_zone" and own.safe_zone[index:]:
            piece = own.safe_zone[index]
        elif self._recalling and index in own.field:
            self._table.animator.place(RECALLED, pose.at)
            piece = own.field[index]
        else:
            return
        face = faces.thumbnail(piece.card, faces.resting(piece))
        self._table.draw_carried(ui, piece.card, face, pose)

    def _draw_end_turn(self, rect: FRect) -> None:
        ui, verbs = self._ui, self._display.verbs
        step, able = READY if self._state.round == SET_UP else END_TURN, "end" in verbs
        note = prompts.under_end_turn(self._state, verbs, len(self._display.yet_to_attack))
        click = partial(self._table.choose, step) if able else None
        button(ui, rect, "", click, YELLOW if verbs <= {"end", "recall"} else AQUA, key=step)
        ink, y = INK if able else STEEL, rect.centery - 2 * able
        ui.text(step.label, (rect.centerx, y - 10 * bool(note)), slab(27, ink), "centre")
        ui.text(note, (rect.centerx, y + 17), bold(14, ink), "centre")
