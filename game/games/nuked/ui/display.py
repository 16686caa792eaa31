"""What is on Nuked's table besides the state, and where each card and step lies."""

from pygame import FRect, Vector2

from game.core.decision import Names, Ref
from game.games.nuked.rules.cards import BOMBER, BUNKER, MOTHER, SCORERS, SUPPLIES
from game.games.nuked.rules.state import State
from game.games.nuked.ui.faces import BACK
from game.games.nuked.ui.layout import Layout, Panel, Stack, fixture, lay_out, stack_up
from game.ui.gfx.canvas import Sprite, around
from game.ui.table.animator import Pose
from game.ui.table.base import Table
from game.ui.table.hand import Hand
from game.ui.table.parts import area_of


class Display:
    def __init__(self, table: Table[State]) -> None:
        self._table = table
        self.hand = Hand(table.animator)
        self.marked: list[int] = []
        """The places in the hand of the cards chosen to discard: equal cards are one step."""
        self.reset()

    def reset(self) -> None:
        self.question, self.dealing = self._table.state.question, False
        self.reading: Sprite | None = None
        """The FATE card that is being read out."""
        self.tempter: int | None = None
        self.on_radar: list[str] = []
        self.vacant: set[int] = set()
        """Seats whose players have got up."""
        self.anchor = self.old_anchor = self.own_anchor()
        self.turned = 1.0
        """How far the seats have come round from the old anchor to the new."""
        self.hand.unpark()

    @property
    def names(self) -> Names:
        table = self._table
        return table.client.names._replace(
            you=next(filter(table.is_you, table.client.people), None)
        )

    @property
    def acting_seat(self) -> int:
        return self._table.state.turn if self.question is None else self.question.seat

    def is_on_turn(self, seat: int) -> bool:
        state = self._table.state
        return seat == state.turn and not self.dealing and state.winners is None

    @property
    def layout(self) -> Layout:
        table = self._table
        solo, public = table.client.lone_person is not None, table.client.all_on_phones
        return lay_out(table.bounds.size, table.state.players, solo, public)

    def own_anchor(self) -> int:
        """The seat nearest the hand: a lone person's own, else whichever puts seat 1 top left."""
        if (person := self._table.client.lone_person) is not None:
            return self._table.state.seat_of(person)
        return -next(n for n, place in enumerate(self.layout.panels) if place.faces_down)

    def panel(self, seat: int) -> Panel:
        panels = self.layout.panels
        place = panels[(seat - self.anchor) % len(panels)]
        if self.turned == 1:
            return place
        old = Vector2(panels[(seat - self.old_anchor) % len(panels)].rect.center)
        return place._replace(
            rect=around(old.lerp(place.rect.center, self.turned), *place.rect.size)
        )

    def fixtures(self, seat: int) -> list[tuple[str, int, FRect]]:
        """The BUNKER, ROBOT MOTHERS and BOMBERS at a seat, each with its owner and its place."""
        own = self._table.state.seats[seat]
        cards = [(card, seat) for card in own.settlement if card in (BUNKER, MOTHER)]
        cards += [(BOMBER, owner) for owner in own.bombers]
        place, kinds = self.panel(seat), len(SUPPLIES.intersection(own.settlement))
        return [(*card, fixture(place, n, len(cards), kinds)) for n, card in enumerate(cards)]

    def stacks(self, seat: int, kind: frozenset[str], spare: int = 0) -> list[Stack]:
        place, fixtures = self.panel(seat), self.fixtures(seat)
        shelf = place.card_row(place.barracks)
        if kind is SUPPLIES:
            taken = shelf.right - fixtures[-1][2].x + 8 if fixtures else 0
            shelf = place.card_row(place.storeroom, taken)
        cards = [card for card in self._table.state.seats[seat].settlement if card in kind]
        return stack_up(cards, shelf, spare)

    def places_of(self, seat: int, card: str) -> list[FRect]:
        stacks = self.stacks(seat, SUPPLIES if card in SUPPLIES else SCORERS)
        return [rect for each, _, rect in (*stacks, *self.fixtures(seat)) if each == card]

    def pose_of(self, seat: int, card: str) -> Pose:
        rect = self.places_of(seat, card)[-1]
        return Pose(rect.center, rect.w)

    def drop_areas(self, step: Ref) -> list[tuple[FRect, FRect]]:
        """Each area that takes a drop for this step, and the part of it that lights up."""
        if step.kind == "discards":
            return [(area_of(self.layout.piles[1], BACK),) * 2]
        if step.kind == "table":
            return [(self.panel(seat).rect,) * 2 for seat in range(self._table.state.players)]
        if step.seat is None or step.kind not in ("seat", "settlement", "storeroom", "barracks"):
            return []
        if step.card:
            return [(rect.inflate(6, 6), rect) for rect in self.places_of(step.seat, step.card)]
        panel = self.panel(step.seat)
        parts = {"storeroom": panel.storeroom, "barracks": panel.barracks, "settlement": panel.body}
        return [(panel.rect, parts.get(step.kind, panel.rect))]
