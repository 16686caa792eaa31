"""One frame of Nuclear War's table: what is drawn over what, and what answers the pointer."""

from typing import TYPE_CHECKING

from game.core.zones import HIDDEN
from game.games.nuclear_war.rules.cards import SECRETS
from game.games.nuclear_war.rules.state import Aim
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
from game.games.nuclear_war.ui.choices import Lifted
from game.games.nuclear_war.ui.offers import Offers, place_focus
from game.games.nuclear_war.ui.placemat import draw_placemat
from game.games.nuclear_war.ui.prompts import cover_reason, prompt_for
from game.games.nuclear_war.ui.seat_panel import draw_nameplate, draw_population
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, panel, ribbon, tag
from game.ui.gfx.theme import EDGE, INK, RED, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.cover import draw_cover
from game.ui.table.dice import draw_dice
from game.ui.table.hand import dragged_pose
from game.ui.table.parts import area_of, draw_bulletin, draw_pile, draw_toolbar

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable


class Painter:
    def __init__(self, ui: Frame, table: "NuclearWarTable") -> None:
        self._ui, self._table = ui, table
        self._layout, self._state, self._show = table.layout, table.state, table.show
        self._choices = table.choices
        self._offers = Offers(ui, table)

    def draw(self) -> None:
        ui, table = self._ui, self._table
        wall = backdrop.WAR_WALL if self._state.war or table.skipping else backdrop.PEACE_WALL
        if table.skipping:
            backdrop.draw_wall(ui, self._layout, wall)
            spectating.draw_skipping(ui, table)
            return
        if ui.held is not None and ui.held.kind != "aim":
            self._choices.clear()  # Lifting another card is a change of mind.
        backdrop.draw_wall(
            ui, self._layout, wall if self._show.avenger is None else backdrop.ALERT_WALL
        )
        backdrop.draw_radar(ui, table)
        self._draw_piles()
        for seat in range(self._state.players):
            self._draw_power(seat)
        self._draw_sheets()
        sky.draw_sky(ui, table)
        self._draw_banner()
        self._draw_hub()
        self._offers.draw()
        self._draw_console()
        self._draw_hand()
        draw_toolbar(ui, table, self._layout.toolbar)
        place_focus(ui, table)

    def draw_dragged(self) -> None:
        ui, lifted = self._ui, self._ui.held
        self._table.hand.draw_dragged(ui)
        if lifted is not None and lifted.kind != "hand" and ui.controls.dragging:
            self._table.draw_carried(
                ui, lifted.card, faces.small(lifted.card), dragged_pose(ui, 58)
            )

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
                ui.spot(Hotspot(name, area, closeup=faces.closeup(card)))

    def _draw_power(self, seat: int) -> None:
        ui, table, show = self._ui, self._table, self._show
        rect = table.panel(seat).rect
        edge = YELLOW if seat == show.actor and not show.dealing else EDGE
        edge = RED if seat in show.at_risk else edge
        if edge != EDGE and self._state.winners is None:
            glow(ui, rect.inflate(-6, -6), 11, edge)
        panel(ui, rect, edge)
        draw_population(ui, table, seat)
        draw_placemat(ui, table, seat)
        draw_nameplate(ui, table, seat)

    def _draw_sheets(self) -> None:
        ui, layout, blast = self._ui, self._layout, self._show.landed
        if self._show.arming:
            armoury.draw_salvo(ui, self._table)
        else:
            chart, tip = layout.chart, self._table.tip_place
            if tip is not None and tip.colliderect(chart):
                chart = chart.clip(chart.move(0, tip.h + 9))
            reference_charts.draw_chart(ui, chart, None if blast is None else blast.row)
        if layout.bulletin is not None:
            draw_bulletin(ui, self._table, layout.bulletin, "World Service")
        if layout.guide is not None:
            reference_charts.draw_guide(ui, layout.guide)

    def _draw_banner(self) -> None:
        radar = self._layout.radar
        if self._show.arming:
            self._ui.put(ribbon("FINAL RETALIATION", 336, RED, 22), (radar.centerx, radar.y + 2))
        else:
            backdrop.draw_banner(self._ui, self._table)

    def _draw_hub(self) -> None:
        """The card that is being aimed, or the secret that is being carried out."""
        question, secrets = self._state.question, self._state.secrets
        card = secrets[-1] if secrets and self._show.reading else None
        card = question.card if isinstance(question, Aim) else card
        if card is None:
            return
        pose, lifts = self._table.locate(OPEN_SECRETS, 0), Lifted("aim", card)
        aiming = self._choices.aimed_card == card
        if card in SECRETS or aiming:
            area = area_of(pose, faces.small(card))
            self._ui.spot(
                Hotspot(
                    "aim",
                    area,
                    None,
                    lifts if aiming else None,
                    closeup=faces.closeup(card),
                    focusable=not aiming,
                )
            )
            self._ui.put(faces.small(card), *pose)

    def _draw_console(self) -> None:
        ui, table, show, layout = self._ui, self._table, self._show, self._layout
        prompt = prompt_for(table)
        words, colour = self._offers.note
        if words:
            prompt = prompt._replace(line=words, colour=colour)
        if table.moves:
            prompt_bar.draw_schedule(ui, table, self._offers.planned, bool(prompt.choices))
        else:
            throw = table.animator.resume if table.animator.paused else None
            ui.spot(Hotspot("line", prompt_bar.words_of_line(table), throw, sound=""))
        prompt_bar.draw_line(ui, table, prompt)
        if table.animator.paused:
            ui.spot(Hotspot("dice", layout.dice, table.animator.resume, sound=""))
            glow(ui, layout.dice.inflate(8, -8), 30)
            draw_dice(ui, layout.dice.center, layout.dice.h, None)
        elif show.blast is not None:
            draw_dice(ui, layout.dice.center, layout.dice.h, show.blast.roll, show.thrown)

    def _draw_hand(self) -> None:
        ui, table, layout = self._ui, self._table, self._layout
        table.hand.show([] if table.viewer is None else self._state.seats[table.viewer].hand)
        shutter = around(layout.hand.center, min(layout.hand.w, 1000), layout.hand.h - 26)
        if table.in_armoury:
            armoury.draw_armoury(ui, table)
        elif (table.only_watching or self._state.winners) and not table.hand.cards:
            spectating.draw_gallery(ui, table, shutter)
        elif table.viewer is None:
            draw_cover(ui, table, shutter, cover_reason(table))
        else:
            table.hand.draw(ui, layout.hand.move(0, -2), layout.card_width, self._offers.look)
