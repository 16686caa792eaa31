"""One frame of Nuclear War's table: what is drawn over what, and what answers the pointer."""

from functools import partial

from game.core.decision import Option, Ref
from game.core.zones import HIDDEN
from game.games.nuclear_war.decisions import LAY
from game.games.nuclear_war.rules.cards import SECRETS
from game.games.nuclear_war.rules.state import Aim, State
from game.games.nuclear_war.rules.table_actions import OPEN_SECRETS
from game.games.nuclear_war.ui import (
    armoury,
    backdrop,
    faces,
    prompt_bar,
    reference_charts,
    sky,
    spectating,
)
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.drop_targets import Note, draw_places, draw_rivals
from game.games.nuclear_war.ui.hand import SortedHand, card_look
from game.games.nuclear_war.ui.placemat import draw_placemat
from game.games.nuclear_war.ui.seat_panel import draw_nameplate, draw_population
from game.games.nuclear_war.words import captions, prompts
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, panel, ribbon, tag
from game.ui.gfx.theme import EDGE, INK, RED, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.pile import open_discards
from game.ui.table.base import Table
from game.ui.table.cover import draw_cover
from game.ui.table.dice import draw_dice
from game.ui.table.parts import area_of, draw_bulletin, draw_pile, draw_toolbar
from game.ui.table.prompt import Prompt


class Painter:
    def __init__(self, ui: Frame, table: Table[State], display: Display, hand: SortedHand) -> None:
        self._ui, self._table, self._display, self._hand = ui, table, display, hand
        self._layout, self._state, self._picker = display.layout, display.state, table.picker
        self._deciding = self._picker.decision is not None

    def draw(self, prompt: Prompt) -> None:
        ui, table, display, layout = self._ui, self._table, self._display, self._layout
        if spectating.is_skipping(table):
            backdrop.draw_wall(ui, layout, backdrop.WAR_WALL)
            spectating.draw_skipping(ui, table, self._state.players - len(display.out))
            return
        wall = backdrop.WAR_WALL if self._state.war else backdrop.PEACE_WALL
        backdrop.draw_wall(ui, layout, wall if display.avenger is None else backdrop.ALERT_WALL)
        backdrop.draw_radar(ui, display, table.clock)
        self._draw_piles()
        for seat in range(self._state.players):
            self._draw_power(seat)
        self._draw_sheets()
        sky.draw_sky(ui, display)
        if display.arming:
            ui.put(
                ribbon(captions.RETALIATION, 336, RED, 22),
                (layout.radar.centerx, layout.radar.y + 2),
            )
        else:
            backdrop.draw_banner(ui, layout.radar, self._state.war, table.animator)
        if countdown := captions.countdown(self._state):
            colour = RED if self._state.rounds_left == 1 else YELLOW
            tag(ui, countdown, (layout.radar.centerx, layout.radar.y + 42), colour, size=15)
        self._draw_hub()
        (words, colour), planned = self._draw_targets()
        self._draw_prompt(prompt._replace(line=words, colour=colour) if words else prompt, planned)
        self._draw_hand()
        draw_toolbar(ui, table, layout.toolbar)

    def _draw_piles(self) -> None:
        ui, state, layout = self._ui, self._state, self._layout
        top = state.discards[-1] if state.discards else HIDDEN
        piles = (
            ("Deck", layout.deck, state.deck, HIDDEN),
            ("Used", layout.discards, state.discards, top),
        )
        for name, pose, cards, card in piles:
            area = draw_pile(ui, pose, faces.small(card), min(len(cards), 10))
            tag(ui, f"{name} {len(cards)}", (area.centerx, area.bottom + 16), INK)
            if card != HIDDEN:
                look = partial(open_discards, self._table.app, self._table.view.rules.name, cards)
                ui.spot(Hotspot(name, area, None if ui.held else look, closeup=faces.closeup(card)))

    def _draw_power(self, seat: int) -> None:
        ui, display = self._ui, self._display
        rect = display.panel(seat).rect
        edge = YELLOW if seat == display.actor and not display.dealing else EDGE
        edge = RED if seat in display.at_risk else edge
        if edge != EDGE and self._state.winners is None:
            glow(ui, rect.inflate(-6, -6), 11, edge)
        panel(ui, rect, edge)
        draw_population(ui, display, seat)
        draw_placemat(ui, display, self._picker, self._table.animator, seat)
        draw_nameplate(ui, display, seat)

    def _draw_sheets(self) -> None:
        ui, layout, blast = self._ui, self._layout, self._display.landed
        if self._display.arming:
            armoury.draw_salvo(ui, self._display, self._deciding)
        else:
            chart, tip = layout.chart, self._table.tip_place
            if tip is not None and tip.colliderect(chart):
                chart = chart.clip(chart.move(0, tip.h + 9))
            reference_charts.draw_chart(ui, chart, None if blast is None else blast.row)
        if layout.bulletin is not None:
            draw_bulletin(ui, self._table, layout.bulletin, "World Service")
        if layout.guide is not None:
            reference_charts.draw_guide(ui, layout.guide)

    def _draw_hub(self) -> None:
        """The card that is being aimed, or the secret that is being carried out."""
        question, secrets = self._display.question, self._state.secrets
        card = secrets[-1] if secrets and self._display.reading else None
        card = question.card if isinstance(question, Aim) else card
        if card is None:
            return
        pose, face = self._table.locate(OPEN_SECRETS, 0), faces.small(card)
        lifts = Ref("aim", card=card) if self._deciding and isinstance(question, Aim) else None
        if card in SECRETS or lifts:
            area, closeup = area_of(pose, face), faces.closeup(card)
            self._ui.spot(Hotspot("aim", area, None, lifts, closeup=closeup, focusable=not lifts))
            self._ui.put(face, *pose)

    def _draw_targets(self) -> tuple[Note, Option | None]:
        """Returns what to say of them, and the option that is being weighed up."""
        ui, table, display, picker = self._ui, self._table, self._display, self._picker
        note, planned = (table.refusal, RED), picker.selected
        if not self._deciding:
            return note, None
        if any(step.kind == "seat" for step in picker.next_steps()):
            note = draw_rivals(ui, display, picker, table.choose) or note
        if ui.held is None:
            for index, card in enumerate(self._hand.cards):
                if ui.controls.hovered == ("hand", index) and not planned:
                    planned = next(iter(picker.finished(Ref("hand", card=card), LAY)), None)
            return note, planned
        ui.controls.missed = partial(table.refuse, prompts.MISSED)
        if ui.held.kind == "warhead":
            note = (prompts.TO_CARRIER, YELLOW)
        elif ui.held.kind != "aim":
            preview, planned = draw_places(ui, display, picker, table.choose)
            note = preview or note
            if planned and planned.warning and not (note[0] and note[1] == RED):
                note = (planned.warning, RED)
        return note, planned

    def _draw_prompt(self, prompt: Prompt, planned: Option | None) -> None:
        ui, table, display, layout = self._ui, self._table, self._display, self._layout
        if self._deciding:
            prompt_bar.draw_schedule(ui, table, display, planned, bool(prompt.choices))
        else:
            throw = table.animator.resume if table.animator.paused else None
            ui.spot(Hotspot("line", prompt_bar.words_of_line(layout), throw, sound=""))
        table.words_place = layout.line.union(layout.line.move(0, -13))  # With its title.
        prompt_bar.draw_line(ui, display, prompt, table.commands.log)
        if table.animator.paused and table.reading is None:
            ui.spot(Hotspot("dice", layout.dice, table.animator.resume, sound=""))
            glow(ui, layout.dice.inflate(8, -8), 30)
            draw_dice(ui, layout.dice.center, layout.dice.h, None)
        elif display.blast is not None:
            draw_dice(ui, layout.dice.center, layout.dice.h, display.blast.roll, display.thrown)

    def _draw_hand(self) -> None:
        ui, table, display, layout = self._ui, self._table, self._display, self._layout
        self._hand.show([] if table.viewer is None else self._state.seats[table.viewer].hand)
        shutter = around(layout.hand.center, min(layout.hand.w, 1000), layout.hand.h - 26)
        if table.client.all_on_phones:
            return
        if display.in_armoury:
            armoury.draw_armoury(ui, display, self._picker, table.choose)
        elif (
            spectating.only_watching(table, display) or self._state.winners
        ) and not self._hand.cards:
            spectating.draw_gallery(ui, table, shutter)
        elif table.viewer is None:
            reason = prompts.COVER_REASONS.get(type(display.question), prompts.YOUR_TURN)
            draw_cover(ui, table, shutter, reason)
        else:
            look = partial(card_look, display, table.view, self._picker)
            self._hand.draw(ui, layout.hand.move(0, -2), layout.card_width, look)
