"""One frame of Nuked's table: what is drawn over what, and what answers the pointer."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.decision import Ref
from game.games.nuked.decisions import DISCARDS, discard_size, move_of
from game.games.nuked.rules.cards import SETTLERS, VALUE
from game.games.nuked.rules.state import State, TradeQuestion
from game.games.nuked.ui import backdrop, faces
from game.games.nuked.ui.display import Display
from game.games.nuked.ui.fate_gauge import draw_fate_gauge
from game.games.nuked.ui.prompt_bar import prompt_for
from game.games.nuked.ui.seat_panel import draw_fate_button, draw_nameplate
from game.games.nuked.ui.settlement import Settlement
from game.games.nuked.ui.teams import colour_of
from game.games.nuked.ui.town_art import plane
from game.games.nuked.words import captions, prompts
from game.games.nuked.words.previews import gain
from game.host.picker import Picker
from game.ui.gfx import landscapes
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, panel, row
from game.ui.gfx.theme import EDGE, GREEN, INK, RED, YELLOW, faded
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.pile import open_discards
from game.ui.table.animator import Pose
from game.ui.table.base import Table
from game.ui.table.cover import draw_cover
from game.ui.table.hand import Look, dragged_pose, draw_dragged
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.table.parts import area_of, draw_bulletin, draw_toolbar
from game.ui.table.prompt import draw_bubble, draw_prompt
from game.ui.widgets.card_frames import FULL


class Painter:
    def __init__(self, ui: Frame, table: Table[State], display: Display) -> None:
        self._ui, self._table, self._display = ui, table, display
        self._layout, self._state, self._picker = display.layout, table.state, table.picker
        self._fresh = Picker(self._picker.decision)
        """A drag begins a move anew, whatever was half made."""
        selected, self._discards = self._picker.selected, discard_size(self._picker.decision)
        self._paying = self._planned = selected if selected and not selected.any_order else None
        self._lights: list[tuple[FRect, bool]] = []
        self._bubble = (table.refusal, RED)

    def draw(self) -> None:
        ui, table, display, layout = self._ui, self._table, self._display, self._layout
        state, liftable = self._state, self._liftable()
        if not self._picker.taken:
            display.marked = []
        if ui.held is not None:
            self._offer_drops(ui.held)
        landscapes.sunset_or_chosen(ui, layout.middle.bottom + 4)
        if layout.at_home or not display.on_radar:
            backdrop.draw_round(ui, layout.round_plate, state)
        browse = partial(open_discards, table.app, table.view.rules.name, state.discards)
        fate = backdrop.draw_piles(ui, layout, state, browse)
        self._draw_fate_odds(fate)
        if layout.at_home:
            place = around((fate.centerx, fate.bottom + 30), 160, 40)
            draw_fate_button(ui, table, display, table.client.people[0], place, "Tempt FATE")
        draw_bulletin(ui, table, layout.bulletin, captions.BULLETIN)
        settlements = [Settlement(ui, table, display, seat) for seat in range(state.players)]
        for seat, settlement in enumerate(settlements):
            self._draw_seat(seat, settlement, {} if self._picker.taken else liftable)
        if layout.legend is not None:
            backdrop.draw_legend(ui, layout.legend, state.options.warmonger)
            backdrop.draw_turn_order(ui, layout)
        for step in (step for step in liftable if step.kind == "seat"):
            rect = display.drop_areas(step)[0][0]
            self._lights.append((rect, ui.spot(Hotspot(step, rect, partial(table.choose, step)))))
        for rect, aimed in self._lights:
            if aimed or rect.w > 80:
                glow(ui, rect.inflate(-4, -4), 8)
            else:
                ui.box(rect.inflate(2, 2), None, 6, YELLOW, 2.5)
            if aimed:
                ui.box(rect, faded(YELLOW, 0.1), 10)
        for settlement in settlements:
            settlement.draw_known_cards()
        self._draw_words()
        draw_toolbar(ui, table, layout.toolbar)
        self._draw_hand(liftable)

    def draw_dragged(self) -> None:
        ui, state, lifted = self._ui, self._state, self._ui.held
        self._display.hand.draw_dragged(ui)
        if (dropped := self._table.dropped) is not None:
            draw_dragged(ui, dropped.sprite, dropped.pose)
        if lifted is None or lifted.kind == "hand" or not ui.controls.dragging:
            return
        if lifted.kind == "bombers":
            colour = colour_of(state, state.seats[state.turn].player)
            ui.put(plane(colour), dragged_pose(ui, 40).at, 66, -12)
        else:
            face = faces.compact(lifted.card)
            self._table.draw_carried(ui, lifted.card, face, dragged_pose(ui, 54))

    def _draw_fate_odds(self, pile: FRect) -> None:
        """A lone person's own, else those of whoever has the screen or the turn."""
        table, state = self._table, self._state
        seated = (table.client.lone_person, table.viewer, state.seats[state.turn].player)
        player = next(each for each in seated if each is not None)
        if odds := self._display.fate_odds(player):
            name = None if table.is_you(player) else table.name(player)
            draw_fate_gauge(self._ui, pile, odds, name)

    def _liftable(self) -> dict[Ref, bool]:
        """The steps that begin a move or a near miss, and whether each begins a move."""
        decision, usable = self._picker.decision, self._fresh.next_steps()
        misses = decision.refusals if decision and usable else ()
        return {it.steps[0]: False for it in misses} | dict.fromkeys(usable, True)

    def _offer_drops(self, lifted: Ref) -> None:
        ui, fresh, refused, offered = self._ui, self._fresh, "", set()
        tried = [it.steps for it in fresh.options(lifted) if not it.any_order]
        tried += [it.steps for it in fresh.decision.refusals] if fresh.decision else []
        places = {steps[1] for steps in tried if steps[:-1] == (lifted,)}
        for step in sorted(places, key=lambda it: (it.seat or 0, VALUE.get(it.card, 0))):
            ways, drop = fresh.finished(lifted, step), partial(self._drop, lifted, step)
            for copy, (area, lit) in enumerate(self._display.drop_areas(step)):
                aimed = ui.target(replace(step, index=copy or None), area, drop, bool(ways))
                if ways:
                    self._lights.append((lit, aimed))
                    offered.add(ways[0])
                    self._planned = ways[0] if aimed else self._planned
                elif aimed:
                    refused = fresh.why_not(lifted, step)
        if ui.controls.held and isinstance(key := ui.controls.held.key, tuple) and key[0] == "hand":
            pile, allowed = self._display.drop_areas(DISCARDS)[0][0], bool(self._discards)
            aimed = ui.target(DISCARDS, pile, partial(self._mark, key[1]), allowed)
            self._lights += [(pile.inflate(4, 4), aimed)] * allowed
        if self._planned is None and len(offered) == 1:
            self._planned = offered.pop()
        hint = prompts.DROP if self._lights else fresh.why_not(lifted)
        ui.controls.missed = partial(self._table.refuse, hint)
        if refused:
            self._bubble = (refused, RED)
        elif self._planned is not None:
            self._bubble = (self._planned.preview, YELLOW)
        elif not self._table.refusal:
            self._bubble = (hint, YELLOW if self._lights else RED)

    def _drop(self, lifted: Ref, place: Ref) -> None:
        if reason := self._fresh.why_not(lifted, place):
            self._table.refuse(reason)
            return
        self._picker.clear()
        self._table.choose(lifted, place)
        if self._picker.selected:
            # On the nameplate's portrait, it hides none of the cards that could pay for it.
            header = self._display.panel(self._display.acting_seat).header
            self._display.hand.park(Pose((header.x + header.h / 2, header.centery), 44))

    def _mark(self, place: int) -> None:
        """Choose a card to discard, or put it back. One too many puts back the first."""
        display, hand, picker = self._display, self._display.hand, self._picker
        if not self._discards:
            self._table.refuse(self._fresh.why_not(DISCARDS))
            return
        others = [each for each in display.marked if each != place]
        display.marked = others if place in display.marked else [*others, place][-self._discards :]
        hand.chosen(display.marked)
        picker.clear()
        first = [DISCARDS] if picker.options(DISCARDS) else []
        picker.take(*first, *(Ref("hand", card=hand.cards[each]) for each in display.marked))

    def _draw_seat(self, seat: int, settlement: Settlement, liftable: dict[Ref, bool]) -> None:
        ui, display, question = self._ui, self._display, self._display.question
        rect, acting = display.panel(seat).rect, seat == display.acting_seat
        planned = move_of(self._planned) if self._planned and acting else None
        threatened = acting and question is not None and not isinstance(question, TradeQuestion)
        if threatened:
            glow(ui, rect.inflate(-2, -2), 13, RED)
        edge = RED if threatened or self._state.seats[seat].bombers else EDGE
        panel(ui, rect, YELLOW if display.is_on_turn(seat) else edge)
        settlement.draw(planned, liftable)
        draw_nameplate(ui, self._table, display, seat, gain(planned) if planned else 0)

    def _draw_words(self) -> None:
        ui, table, display, layout = self._ui, self._table, self._display, self._layout
        prompt, (words, colour) = prompt_for(table, display), self._bubble
        if table.hint is not None and self._paying is None:
            prompt = prompt._replace(line=table.hint.reason, line_colour=HINT_COLOUR)
        if words and layout.bubble is None:
            prompt = prompt._replace(line=words, line_colour=colour)
        elif words and layout.bubble is not None:
            draw_bubble(ui, layout.bubble, words, colour)
        if display.on_radar:
            self._draw_radar()
        if display.reading is None or layout.at_home:
            table.words_place = draw_prompt(ui, layout.prompt, prompt)
        if display.reading is not None:
            glow(ui, area_of(layout.reading, display.reading).inflate(-3, -3), 13)
            ui.put(display.reading, *layout.reading)

    def _draw_radar(self) -> None:
        cards, layout = self._display.on_radar, self._layout
        height = min(FULL[1], layout.middle.h - 2)
        width = height * FULL[0] / FULL[1]
        sheet = around(layout.middle.center, min(5, len(cards)) * (width + 4) + 8, height + 12)
        if layout.at_home:
            sheet.left = layout.prompt.right + 8
        else:
            sheet.right = max(sheet.w + 8, layout.prompt.centerx - 190)
        self._ui.box(sheet, INK, 14, GREEN, 3)
        for number, place in enumerate(row(sheet.inflate(-12, -12), len(cards), 4)):
            self._ui.put(faces.full(cards[number]), place.center, width)
            self._ui.spot(Hotspot(("radar", number), place, closeup=faces.closeup(cards[number])))

    def _draw_hand(self, liftable: dict[Ref, bool]) -> None:
        table, hand, layout, state = self._table, self._display.hand, self._layout, self._state
        if table.client.all_on_phones:
            hand.show([])
        elif table.viewer is None:
            hand.show([])
            reason = prompts.cover_reason(state, self._display.question)
            draw_cover(self._ui, table, layout.hand.inflate(0, -6), reason)
        else:
            hand.show(state.seats[state.seat_of(table.viewer)].hand)
            hand.draw(self._ui, layout.hand, layout.card_width, partial(self._look, liftable))

    def _look(self, liftable: dict[Ref, bool], index: int, card: str) -> Look:
        if card not in VALUE:
            return Look(faces.BACK)
        look, step = Look(faces.full(card), faces.closeup(card)), Ref("hand", card=card)
        if not liftable or isinstance(self._display.question, TradeQuestion):
            return look
        if self._paying is not None:
            chosen = step == self._paying.steps[0] and index == self._display.hand.cards.index(card)
            return look._replace(dim=not chosen, label="PLAYING" if chosen else "")
        if self._picker.taken or (self._discards and not liftable.get(DISCARDS)):
            label, mark = "DISCARD" * (index in self._display.marked), partial(self._mark, index)
            return look._replace(lifts=step, click=mark, label=label, colour=RED)
        usable = liftable.get(step, False)
        free = usable and self._state.free_settler and card in SETTLERS
        tip = "" if usable else self._fresh.why_not(step)
        return look._replace(lifts=step, dim=not usable, label="FREE" * free, tip=tip)
