"""Nuclear War's table: what is on it, and where each card lies."""

from collections import deque
from collections.abc import Hashable
from typing import Any

from pygame import FRect

from game.core.decision import Ref
from game.core.events import Event
from game.core.zones import DECK, DISCARDS, HIDDEN, Zone
from game.games.nuclear_war.ai import suggested_salvo
from game.games.nuclear_war.decisions import LAY, PASS
from game.games.nuclear_war.rules.events import (
    PopulationChanged,
)
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.state import OPENING_ROUND, Commit, Plan, Retaliate, State
from game.games.nuclear_war.ui import armoury, faces, prompt_bar
from game.games.nuclear_war.ui.animations import animate
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.drop_targets import drop_area
from game.games.nuclear_war.ui.hand import SortedHand
from game.games.nuclear_war.ui.layout import (
    Layout,
    lay_out,
)
from game.games.nuclear_war.ui.painter import Painter
from game.games.nuclear_war.ui.population_animations import kills
from game.games.nuclear_war.ui.spectating import is_skipping
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import Point, Sprite, around
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Margins, Table
from game.ui.table.hand import dragged_pose
from game.ui.table.parts import area_of
from game.ui.table.prompt import CONFIRM, Prompt

_AMONG_COMPUTERS, _IN_THE_OPENING = 1.7, 3.5
_LEAST_CHART = 290


class NuclearWarTable(Table[State]):
    routine_speed = 2.5

    def __init__(self, app: App, client: SharedScreen) -> None:
        super().__init__(app, client)
        self.hand = SortedHand(self.animator, tilt=0.5)
        self.salvo: deque[Move] = deque()
        """The rest of a suggested salvo that has been accepted."""
        self._focused_for: Hashable = None
        self.display = self._new_display()

    def _new_display(self) -> Display:
        # By name and not by seat, or the lots would always fall on the same corner.
        anchor = min(self.client.people or range(len(self.players)), key=self.name)
        seating = self.players, self.face, self.client.names
        display = Display(self.state, self.layout, *seating, self.viewer, anchor)
        changes = (each for each in self.client.history if isinstance(each, PopulationChanged))
        display.scarred = {change.seat for change in changes if kills(change)}
        display.suggestion = suggested_salvo(self.view)[:-1]
        return display

    def animate(self, event: Event) -> Script:
        return animate(self, self.display, event)

    def sync(self) -> None:
        super().sync()
        self.hand.unpark()
        self.display = self._new_display()

    def follow_viewer(self) -> None:
        super().follow_viewer()
        self.display.state, self.display.viewer = self.state, self.viewer

    def reset(self) -> None:
        self.salvo.clear()
        self.haste = 1
        super().reset()

    def accept(self) -> None:
        if self.animator.paused:
            self.animator.resume()
        elif self.picker.selected is not None:
            self.confirm()
        else:
            super().accept()

    def play(self, move: Any) -> None:
        super().play(move)
        if not self.refusal:
            self.hand.park()

    def tick(self, seconds: float, active: bool) -> bool:
        if self.salvo and self.picker.decision is not None:
            self.play(self.salvo.popleft())
        return super().tick(seconds, active)

    @property
    def has_ambience(self) -> bool:
        return self.state.winners is None

    def sound(self, name: str) -> None:
        if not is_skipping(self):
            super().sound(name)

    # Where things are

    @property
    def layout(self) -> Layout:
        text_size, public = self.app.settings.text_size, self.client.all_on_phones
        return lay_out(self.bounds.size, self.state.players, text_size, public)

    def locate(self, zone: Zone, index: int) -> Pose:
        layout, size = self.layout, len(self.cards_in(zone))
        if zone.seat is None:
            piles = {DECK: layout.deck, DISCARDS: layout.discards}
            return piles.get(zone, Pose(layout.hub, 56))
        if zone.name == "hand" and self.is_viewer(zone.seat):
            return self.hand.resting(layout.hand, layout.card_width, index, size)
        return self.display.panel(zone.seat).card_pose(zone.name, index, size)

    def area_of(self, step: Ref) -> FRect | None:
        if step == LAY:
            laid = self.state.seats[self.display.actor].face_down
            return prompt_bar.schedule_places(self.display)[len(laid)]
        return drop_area(self.display, step)

    def take(self, zone: Zone, card: str) -> Pose:
        pose = super().take(zone, card)
        if not self.is_viewer(zone.seat):
            return pose
        in_hand = self.hand.remove(card) if zone.name == "hand" else None
        if zone.name == "deterrents":
            pose = self.take_dropped(card) or pose
        return armoury.pose_of(self.layout, card) if self.display.in_armoury else in_hand or pose

    def sprite(self, card: str, zone: Zone) -> Sprite:
        if zone.name == "hand" and self.is_viewer(zone.seat):
            return faces.full(card)
        if zone.name == "face_down":
            return faces.laid(card)
        return faces.small(HIDDEN if zone == DECK else card)

    def portrait_of(self, player: int) -> Point:
        return self.display.panel(player).portrait.at

    def panel_of(self, player: int) -> FRect:
        return self.display.panel(player).rect

    @property
    def margins(self) -> Margins | None:
        news, chart = self.layout.bulletin, self.layout.chart
        # The chart closes up under a tip, but a salvo needs all of its room.
        above_chart = FRect(chart.topleft, (chart.w, chart.h - _LEAST_CHART))
        if self.display.arming:
            return None if news is None else Margins(news, news)
        return Margins(news or chart, above_chart)

    def recap_place(self, log: FRect) -> FRect | None:
        """With no bulletin it lies on the map, while no card is being aimed there."""
        if self.layout.bulletin is not None:
            return log
        above = prompt_bar.schedule_places(self.display)
        if not above or not isinstance(self.display.question, Commit | Plan):
            return None
        return FRect(self.layout.line.x + 30, above[0].y - 10, self.layout.line.w - 60, 0)

    @property
    def landmarks(self) -> list[FRect]:
        layout = self.layout
        piles = [
            area_of(pile, faces.BACK).inflate(20, 60) for pile in (layout.deck, layout.discards)
        ]
        islands = [self.display.island(seat).rect for seat in range(self.state.players)]
        card = around(layout.hub, 70, 90)
        return [*piles, *islands, card, layout.line, layout.dice, layout.chart, layout.hand]

    @property
    def briskness(self) -> float:
        if self.state.round == OPENING_ROUND and not self.client.replaying:
            return _IN_THE_OPENING
        if (routine := super().briskness) > 1:
            return routine
        people, display = self.client.spectators, self.display
        if not people or self.client.replaying or self.state.winners is not None:
            return 1
        concerned = not display.dealing and any(
            seat in people for seat in (display.actor, *display.at_risk)
        )
        return 1 if concerned else _AMONG_COMPUTERS

    # Drawing

    @property
    def prompt(self) -> Prompt:
        return prompt_bar.prompt_for(self, self.display, self._take_suggestion)

    def _take_suggestion(self) -> None:
        self.salvo = deque(self.display.suggestion)

    def draw(self, ui: Frame) -> None:
        self.display.layout = self.layout
        if ui.controls.held is not None and ui.held.kind != "aim":
            self.display.lifted = ui.controls.held.key
            self.picker.clear()  # Lifting another card is a change of mind.
        Painter(ui, self, self.display, self.hand).draw(self.prompt)
        self._place_focus(ui)

    def draw_over(self, ui: Frame) -> None:
        self.hand.draw_dragged(ui)
        if ui.held is not None and ui.controls.dragging and not self.hand.dragging:
            self.draw_carried(ui, ui.held.card, faces.small(ui.held.card), dragged_pose(ui, 58))

    def _place_focus(self, ui: Frame) -> None:
        """Each new decision puts the keyboard on its first control, and none leaves it on Undo."""
        picker, question = self.picker, self.display.question
        moment = picker.decision and (question, *picker.taken)
        if moment == self._focused_for:
            return
        self._focused_for = moment
        seats = [Ref("seat", seat) for seat in range(self.state.players)]
        wanted = ["line", CONFIRM, prompt_bar.INTERCEPT, *seats, prompt_bar.SUGGEST]
        wanted += [PASS] * bool(self.state.attacks or not isinstance(question, Retaliate))
        stops = {key for key, spot in ui.controls.spots.items() if spot.focusable}
        ui.controls.focus = next((key for key in wanted if key in stops), None)
