"""Nuked's table, as the shared screens use it."""

from pygame import FRect

from game.core.decision import Ref
from game.core.events import Event
from game.core.zones import DECK, DISCARDS, HIDDEN, Zone
from game.games.nuked.rules.cards import BOMBER
from game.games.nuked.rules.state import State
from game.games.nuked.ui import faces
from game.games.nuked.ui.animations import Animations
from game.games.nuked.ui.display import Display
from game.games.nuked.ui.painter import Painter
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import Point, Sprite, around
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Margins, Table
from game.ui.table.parts import area_of


class NukedTable(Table[State]):
    routine_speed = 1.4
    crowded_steps = ("settlement",)

    def __init__(self, app: App, client: SharedScreen) -> None:
        super().__init__(app, client)
        self.display = Display(self)
        self.hand = self.display.hand
        self._animations = Animations(self, self.display)

    def draw(self, ui: Frame) -> None:
        self.display.lay_out()
        Painter(ui, self, self.display).draw()

    def draw_over(self, ui: Frame) -> None:
        Painter(ui, self, self.display).draw_dragged()

    def animate(self, event: Event) -> Script:
        return self._animations.of(event)

    def sync(self) -> None:
        super().sync()
        self.display.reset()

    def play(self, move: object) -> None:
        super().play(move)
        if not self.refusal:
            self.hand.park()

    def accept(self) -> None:
        if self.animator.paused:
            self.animator.resume()
        elif self.picker.selected:
            self.confirm()
        else:
            super().accept()

    def cancel(self) -> bool:
        if self.picker.selected:
            self.hand.unpark()
        return super().cancel()

    @property
    def has_ambience(self) -> bool:
        return any(seat.bombers for seat in self.state.seats)

    def _is_open_hand(self, zone: Zone) -> bool:
        return zone.name == "hand" and self.state.seats[zone.seat or 0].player == self.viewer

    def locate(self, zone: Zone, index: int) -> Pose:
        display, layout = self.display, self.display.layout
        if zone.seat is None:
            return layout.piles[{DECK: 0, DISCARDS: 1}.get(zone, 2)]
        if zone.name == "settlement":
            return display.pose_of(zone.seat, self.cards_in(zone)[index])
        if zone.name == "bombers":
            body, planes = display.panel(zone.seat).body, display.places_of(zone.seat, BOMBER)
            return Pose(planes[-1].center if planes else (body.right - 40, body.y + 18), 34)
        if self._is_open_hand(zone):
            return self.hand.resting(
                layout.hand, layout.card_width, index, len(self.cards_in(zone))
            )
        return Pose(display.panel(zone.seat).hand, 30)

    def take(self, zone: Zone, card: str) -> Pose:
        pose = super().take(zone, card)
        if zone.name == "settlement":
            return self.take_dropped(card) or pose
        return (self._is_open_hand(zone) and self.hand.remove(card)) or pose

    def sprite(self, card: str, zone: Zone) -> Sprite:
        if card == HIDDEN or zone == DECK:
            return faces.FATE_BACK if zone.name.startswith("fate") else faces.BACK
        return faces.full(card)

    def area_of(self, step: Ref) -> FRect | None:
        return next((lit for _, lit in self.display.drop_areas(step)), None)

    def portrait_of(self, player: int) -> Point:
        return self.display.panel(self.state.seat_of(player)).portrait.at

    def panel_of(self, player: int) -> FRect:
        return self.display.panel(self.state.seat_of(player)).rect

    def alert_place(self, player: int) -> Point:
        """Clear of the values along the town's lower edge."""
        panel = self.display.panel(self.state.seat_of(player))
        rect = panel.rect
        if panel.faces_down or rect.centery < self.display.layout.middle.centery:
            return rect.centerx, rect.bottom + 5
        return rect.centerx, rect.top - 5

    @property
    def margins(self) -> Margins | None:
        layout = self.display.layout
        news, prompt = layout.bulletin, layout.prompt
        tip = layout.legend or FRect(prompt.x, layout.middle.bottom - 52, prompt.w, 55)
        lesson = FRect(news.right - 392, news.y - 4, 392, 206)
        return None if self.display.on_radar else Margins(lesson, tip)

    @property
    def landmarks(self) -> list[FRect]:
        layout = self.display.layout
        piles = [area_of(pile, faces.BACK) for pile in layout.piles]
        prompt = around(layout.prompt.center, min(layout.prompt.w, 400), layout.prompt.h)
        return [*piles, prompt, layout.bulletin, layout.hand, layout.round_plate, *layout.toolbar]
