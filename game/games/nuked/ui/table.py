"""Nuked's table: what is on it, and where each card lies."""

from functools import partial

from pygame import FRect, Vector2

from game.core.events import Event
from game.core.zones import DECK, DISCARDS, HIDDEN, Zone
from game.games.nuked.rules.cards import BOMBER, BUNKER, MOTHER, SCORERS, SUPPLIES
from game.games.nuked.rules.moves import FATE, Move
from game.games.nuked.rules.refusals import refusal
from game.games.nuked.rules.state import State
from game.games.nuked.ui import faces
from game.games.nuked.ui.animations import Animations
from game.games.nuked.ui.choices import Choices
from game.games.nuked.ui.layout import Layout, Panel, Stack, fixture, lay_out, stack_up
from game.games.nuked.ui.painter import Painter
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import Point, Sprite, around
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose, Script, ease
from game.ui.table.base import Margins, Table
from game.ui.table.hand import Hand
from game.ui.table.parts import area_of

_TURNING_SECONDS = 0.7


class NukedTable(Table[State]):
    def __init__(self, app: App, client: SharedScreen) -> None:
        super().__init__(app, client)
        self.hand = Hand(self.animator)
        self.choices = Choices(self)
        self.dealing = False
        self.reading: Sprite | None = None
        """The FATE card that is being read out."""
        self.tempter: int | None = None
        self.on_radar: list[str] = []
        self.vacant: set[int] = set()
        """Seats whose players have got up."""
        self._animations = Animations(self)
        self._anchor = self._old_anchor = self._own_anchor()
        self._turned = 1.0

    def animate(self, event: Event) -> Script:
        return self._animations.of(event)

    def sync(self) -> None:
        super().sync()
        self.dealing, self.reading, self.on_radar, self.vacant = False, None, [], set()
        self.tempter = None
        self.hand.unpark()
        self._anchor, self._turned = self._own_anchor(), 1.0

    def cancel(self) -> bool:
        return self.choices.clear()

    def play(self, move: Move) -> None:
        super().play(move)
        if not self.refusal:
            self.hand.park()

    def accept(self) -> None:
        if self.animator.paused:
            self.animator.resume()
        elif self.choices.paying is not None:
            self.choices.pay()
        elif self.choices.discard_ready:
            self.choices.discard()
        else:
            super().accept()

    @property
    def has_ambience(self) -> bool:
        return any(seat.bombers for seat in self.state.seats)

    @property
    def coloured(self) -> bool:
        """Whether seats need colours of their own, for teams or for BOMBERS."""
        return self.state.options.teams or self.state.options.warmonger

    @property
    def acting_seat(self) -> int:
        return self.state.turn if self.state.question is None else self.state.question.seat

    def is_on_turn(self, seat: int) -> bool:
        return seat == self.state.turn and not self.dealing and self.state.winners is None

    def fate_barred(self, player: int) -> str:
        return refusal(self.state, player, FATE)

    # Where things are

    @property
    def layout(self) -> Layout:
        return lay_out(self.bounds.size, self.state.players, len(self.client.people) == 1)

    @property
    def at_home(self) -> bool:
        return self.layout.legend is None

    def _own_anchor(self) -> int:
        """The seat nearest the hand: a lone person's own, else whichever puts seat 1 top left."""
        if len(self.client.people) == 1:
            return self.state.seat_of(self.client.people[0])
        return -next(n for n, place in enumerate(self.layout.panels) if place.faces_down)

    def turn_table(self) -> float:
        """Bring a lone person's new seat round to their hand. Returns the seconds it takes."""
        self._old_anchor, self._anchor = self._anchor, self._own_anchor()
        if self._anchor == self._old_anchor:
            return 0
        self._turned = 0.0
        turn = partial(setattr, self, "_turned")
        self.animator.show(
            lambda _, share: turn(ease(share)), _TURNING_SECONDS, done=partial(turn, 1.0)
        )
        return _TURNING_SECONDS

    def panel(self, seat: int) -> Panel:
        panels = self.layout.panels
        place = panels[(seat - self._anchor) % len(panels)]
        if self._turned == 1:
            return place
        old = Vector2(panels[(seat - self._old_anchor) % len(panels)].rect.center)
        return place._replace(
            rect=around(old.lerp(place.rect.center, self._turned), *place.rect.size)
        )

    def fixtures(self, seat: int) -> list[tuple[str, int, FRect]]:
        """The BUNKER, ROBOT MOTHERS and BOMBERS at a seat, each with its owner and its place."""
        own = self.state.seats[seat]
        cards = [(card, seat) for card in own.settlement if card in (BUNKER, MOTHER)]
        cards += [(BOMBER, owner) for owner in own.bombers]
        place, kinds = self.panel(seat), len(SUPPLIES.intersection(own.settlement))
        return [(*card, fixture(place, n, len(cards), kinds)) for n, card in enumerate(cards)]

    def stacks(self, seat: int, kind: frozenset[str], spare: int = 0) -> list[Stack]:
        place, fixtures = self.panel(seat), self.fixtures(seat)
        shelf = place.shelf(place.barracks)
        if kind is SUPPLIES:
            taken = shelf.right - fixtures[-1][2].x + 8 if fixtures else 0
            shelf = place.shelf(place.storeroom, taken)
        return stack_up(
            [card for card in self.state.seats[seat].settlement if card in kind], shelf, spare
        )

    def place_of(self, seat: int, card: str) -> Pose:
        stacks = self.stacks(seat, SUPPLIES if card in SUPPLIES else SCORERS)
        places = [(each.card, each.rect) for each in stacks]
        places += [(each, rect) for each, _, rect in self.fixtures(seat)]
        rect = [rect for each, rect in places if each == card][-1]
        return Pose(rect.center, rect.w)

    def locate(self, zone: Zone, index: int) -> Pose:
        layout = self.layout
        if zone.seat is None:
            return layout.piles[{DECK: 0, DISCARDS: 1}.get(zone, 2)]
        if zone.name == "settlement":
            return self.place_of(zone.seat, self.cards_in(zone)[index])
        if zone.name == "bombers":
            return Pose(fixture(self.panel(zone.seat), 0, 1).center, 34)
        if self.state.seats[zone.seat].player == self.viewer:
            return self.hand.resting(
                layout.hand, layout.card_width, index, len(self.cards_in(zone))
            )
        return Pose(self.panel(zone.seat).hand, 30)

    def take(self, zone: Zone, card: str) -> Pose:
        if zone.name == "bombers" and zone.seat is not None:
            self.state.seats[zone.seat].bombers.pop()
            return self.locate(zone, 0)
        pose = super().take(zone, card)
        if zone.name == "settlement":
            return self.take_dropped(card) or pose
        own = (
            zone.name == "hand"
            and zone.seat is not None
            and self.state.seats[zone.seat].player == self.viewer
        )
        return (own and self.hand.remove(card)) or pose

    def sprite(self, card: str, zone: Zone) -> Sprite:
        if card == HIDDEN or zone == DECK:
            return faces.FATE_BACK if zone.name.startswith("fate") else faces.BACK
        return faces.full(card)

    def portrait_of(self, player: int) -> Point:
        return self.panel(self.state.seat_of(player)).portrait.at

    def panel_of(self, player: int) -> FRect:
        return self.panel(self.state.seat_of(player)).rect

    @property
    def margins(self) -> Margins | None:
        if self.on_radar:
            return None
        news = self.layout.bulletin
        return Margins(FRect(news.right - 392, news.y - 4, 392, 206), news)

    @property
    def landmarks(self) -> list[FRect]:
        layout = self.layout
        piles = [area_of(pile, faces.BACK) for pile in layout.piles]
        prompt = around(layout.prompt.center, min(layout.prompt.w, 400), layout.prompt.h)
        return [*piles, prompt, layout.bulletin, layout.hand, layout.round_plate, *layout.toolbar]

    def point_out(self, ui: Frame, move: Move) -> list[FRect]:
        return list(self.choices.route(move, ui.controls.spots))

    def draw(self, ui: Frame) -> None:
        Painter(ui, self).draw()

    def draw_over(self, ui: Frame) -> None:
        Painter(ui, self).draw_dragged()
