"""Nuclear War's table: what is on it, and where each card lies."""

from collections.abc import Hashable
from typing import Any

from pygame import FRect, Vector2

from game.core.events import Event
from game.core.zones import DECK, DISCARDS, HIDDEN, Zone
from game.games.nuclear_war.rules.events import (
    Acted,
    PopulationChanged,
    RetaliationBegan,
)
from game.games.nuclear_war.rules.state import FACE_DOWN_SLOTS, State
from game.games.nuclear_war.ui import armoury, faces
from game.games.nuclear_war.ui.animations import Animations
from game.games.nuclear_war.ui.choices import Choices
from game.games.nuclear_war.ui.hand import SortedHand
from game.games.nuclear_war.ui.hints import places_of
from game.games.nuclear_war.ui.layout import (
    FACE_UP,
    FIRST_DETERRENT,
    FIRST_FACE_DOWN,
    Island,
    Layout,
    Panel,
    lay_out,
)
from game.games.nuclear_war.ui.painter import Painter
from game.games.nuclear_war.ui.population_animations import kills
from game.games.nuclear_war.ui.show import Show
from game.host.log import LogLine
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import Point, Sprite, around
from game.ui.gfx.theme import AQUA, GREEN, ORANGE, PINK, PURPLE, YELLOW
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Margins, Table
from game.ui.table.parts import area_of

_COLOURS = (AQUA, PINK, YELLOW, GREEN, PURPLE, ORANGE)
_AMONG_COMPUTERS = 1.7
_SKIPPING_HASTE = 100_000
_LEAST_CHART = 290


class NuclearWarTable(Table[State]):
    def __init__(self, app: App, client: SharedScreen) -> None:
        super().__init__(app, client)
        self.hand = SortedHand(self.animator, tilt=0.5)
        self.choices = Choices(self)
        self.show = Show.of(self.state)
        self.focused_for: Hashable = None
        """The decision for which the keyboard's focus was last placed."""
        self.launched = False
        """Whether the latest final retaliation has aimed anything."""
        self._animations = Animations(self)
        # By name and not by seat, or the lots would always fall on the same corner.
        self._anchor = min(client.people or range(len(self.players)), key=self.name)

    def animate(self, event: Event) -> Script:
        return self._animations.of(event)

    def describe(self, event: Event) -> LogLine | None:
        match event:
            case RetaliationBegan():
                self.launched = False
            case Acted(move=move) if move.verb == "launch":
                self.launched = True
        return super().describe(event)

    def sync(self) -> None:
        super().sync()
        self.hand.unpark()
        self.show = Show.of(self.state)
        changes = (each for each in self.client.history if isinstance(each, PopulationChanged))
        self.show.scarred = {change.seat for change in changes if kills(change)}

    def reset(self) -> None:
        self.choices.queued.clear()
        self.watch()
        super().reset()

    def cancel(self) -> bool:
        return self.choices.clear()

    def accept(self) -> None:
        if self.animator.paused:
            self.animator.resume()
        elif self.choices.doubted is not None:
            self.choices.insist()
        else:
            super().accept()

    def play(self, move: Any) -> None:
        super().play(move)
        if not self.refusal:
            self.choices.clear()
            self.hand.park()

    def tick(self, seconds: float, active: bool) -> bool:
        if self.choices.queued and self.moves:
            self.play(self.choices.queued.popleft())
        return super().tick(seconds, active)

    @property
    def has_ambience(self) -> bool:
        return self.state.winners is None

    # Watching

    @property
    def only_watching(self) -> bool:
        """No person has a decision left to make."""
        playing = set(range(self.state.players)) - self.show.out
        return not {*playing, *self.state.fallen, self.show.avenger} & set(self.client.people)

    @property
    def skipping(self) -> bool:
        return self.haste > 1 and self.state.winners is None

    def skip(self) -> None:
        self.haste = _SKIPPING_HASTE

    def watch(self) -> None:
        self.haste = 1

    def sound(self, name: str) -> None:
        if not self.skipping:
            super().sound(name)

    def hide_hand(self) -> None:
        """What follows is for everyone to watch."""
        self.client.cover()
        self.follow_viewer()

    # Where things are

    @property
    def layout(self) -> Layout:
        return lay_out(self.bounds.size, self.state.players, self.app.settings.text_size)

    def place_of(self, seat: int) -> int:
        """Clockwise from the bottom left."""
        return (seat - self._anchor) % self.state.players

    def panel(self, seat: int) -> Panel:
        return self.layout.panels[self.place_of(seat)]

    def island(self, seat: int) -> Island:
        return self.layout.islands[self.place_of(seat)]

    def colour(self, seat: int) -> str:
        return _COLOURS[self.place_of(seat)]

    @property
    def in_armoury(self) -> bool:
        """The viewer is putting their final retaliation together."""
        return self.show.arming and self.is_viewer(self.show.avenger)

    def locate(self, zone: Zone, index: int) -> Pose:
        layout = self.layout
        if zone.seat is None:
            piles = {DECK: layout.deck, DISCARDS: layout.discards}
            return piles.get(zone, Pose(layout.hub, 56))
        panel, size = self.panel(zone.seat), len(self.cards_in(zone))
        match zone.name:
            case "face_up":
                return panel.pose(FACE_UP)
            case "face_down" if index >= FACE_DOWN_SLOTS:
                last = panel.pose(FIRST_DETERRENT - 1)
                return Pose(Vector2(last.at) + (14, -12), last.width, 8)
            case "face_down":
                return panel.pose(FIRST_FACE_DOWN + index)
            case "deterrents":
                return panel.pose(FIRST_DETERRENT + index)
            case "salvo":
                shelf = panel.crowd
                step = min(34, (shelf.w - 30) / max(1, size - 1))
                return Pose((shelf.x + 15 + index * step, shelf.centery), min(40, shelf.h * 0.8))
        if not self.is_viewer(zone.seat):
            return panel.portrait._replace(width=26)
        return self.hand.resting(layout.hand, layout.card_width, index, size)

    def take(self, zone: Zone, card: str) -> Pose:
        pose = super().take(zone, card)
        if not self.is_viewer(zone.seat):
            return pose
        in_hand = self.hand.remove(card) if zone.name == "hand" else None
        if zone.name == "deterrents":
            pose = self.take_dropped(card) or pose
        return armoury.pose_of(self.layout, card) if self.in_armoury else in_hand or pose

    def sprite(self, card: str, zone: Zone) -> Sprite:
        if zone.name == "hand" and self.is_viewer(zone.seat):
            return faces.full(card)
        if zone.name == "face_down":
            return faces.laid(card)
        return faces.small(HIDDEN if zone == DECK else card)

    def portrait_of(self, player: int) -> Point:
        return self.panel(player).portrait.at

    def panel_of(self, player: int) -> FRect:
        return self.panel(player).rect

    @property
    def margins(self) -> Margins | None:
        news, chart = self.layout.bulletin, self.layout.chart
        if news is not None:
            return Margins(news, news)
        # The chart closes up under a tip, but a salvo needs all of its room.
        above_chart = FRect(chart.topleft, (chart.w, chart.h - _LEAST_CHART))
        return None if self.show.arming else Margins(chart, above_chart)

    @property
    def landmarks(self) -> list[FRect]:
        layout = self.layout
        piles = [
            area_of(pile, faces.BACK).inflate(20, 60) for pile in (layout.deck, layout.discards)
        ]
        islands = [self.island(seat).rect for seat in range(self.state.players)]
        card = around(layout.hub, 70, 90)
        return [*piles, *islands, card, layout.line, layout.dice, layout.chart, layout.hand]

    @property
    def briskness(self) -> float:
        people, show = self.client.people, self.show
        if not people or self.client.replaying or self.state.winners is not None:
            return 1
        concerned = not show.dealing and any(seat in people for seat in (show.actor, *show.at_risk))
        return 1 if concerned else _AMONG_COMPUTERS

    def point_out(self, ui: Frame, move: Any) -> list[FRect]:
        return places_of(ui, self, move)

    def draw(self, ui: Frame) -> None:
        Painter(ui, self).draw()

    def draw_over(self, ui: Frame) -> None:
        Painter(ui, self).draw_dragged()
