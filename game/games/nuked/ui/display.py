"""What is on Nuked's table besides the state, and where each card and step lies."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.decision import Names, Ref
from game.core.events import Event, Moved
from game.games.nuked.ai.fate_odds import Prospect, fate_odds
from game.games.nuked.rules.cards import BOMBER, BUNKER
from game.games.nuked.rules.events import Nuked
from game.games.nuked.rules.state import State
from game.games.nuked.rules.table_actions import settlement
from game.games.nuked.ui.faces import BACK
from game.games.nuked.ui.layout import Layout, Panel, lay_out
from game.games.nuked.ui.town_plan import TownPlan, plan_town
from game.ui.gfx.canvas import Sprite, around
from game.ui.table.animator import Pose
from game.ui.table.base import Table
from game.ui.table.hand import Hand
from game.ui.table.parts import area_of

RISING, EATEN, CLOSING, OPENING = "rising", "eaten", "closing", "opening"
"""What may be under way in a town, as the first part of an `Animator.progress` key."""
_FLYING_CARD = 52


def _is_crater(history: Sequence[Event], seat: int) -> bool:
    """From a NUKE until something other than a BUNKER is put there."""
    for event in reversed(history):
        match event:
            case Nuked() if event.seat == seat:
                return True
            case Moved() if event.target == settlement(seat) and event.cards != (BUNKER,):
                return False
    return False


class Display:
    def __init__(self, table: Table[State]) -> None:
        self._table = table
        self.hand = Hand(table.animator)
        self.marked: list[int] = []
        """The places in the hand of the cards chosen to discard: equal cards are one step."""
        self.reset()

    def reset(self) -> None:
        self.lay_out()
        self.question, self.dealing = self._table.state.question, False
        self.reading: Sprite | None = None
        """The FATE card that is being read out."""
        self.tempter: int | None = None
        self.on_radar: list[str] = []
        self.vacant: set[int] = set()
        """Seats whose players have got up."""
        history, seats = self._table.client.history, enumerate(self._table.state.seats)
        bare = (seat for seat, own in seats if {*own.settlement} <= {BUNKER})
        self.craters = {seat for seat in bare if _is_crater(history, seat)}
        self._odds: dict[int, list[Prospect]] = {}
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

    def lay_out(self) -> None:
        """Before each frame, as the window or the people at it may have changed."""
        table = self._table
        solo, public = table.client.lone_person is not None, table.client.all_on_phones
        self.layout: Layout = lay_out(table.bounds.size, table.state.players, solo, public)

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

    def fate_odds(self, player: int) -> list[Prospect]:
        """As they stood before the move that is being shown. They are the same in every view."""
        if player not in self._odds:
            self._odds[player] = fate_odds(self._table.view, player)
        return self._odds[player]

    def town(self, seat: int, arriving: str = "") -> TownPlan:
        """With a place kept for the `arriving` card."""
        state, size = self._table.state, self.panel(seat).body.size
        own, growth = state.seats[seat], self._table.app.settings.text_size / 100
        cards = tuple(own.settlement)
        return plan_town(size, cards, len(own.bombers), arriving, state.options.teams, growth)

    def in_town(self, seat: int, place: FRect) -> FRect:
        """A place in a town's plan, as it lies on the table."""
        return place.move(self.panel(seat).body.topleft)

    def storeroom(self, seat: int) -> FRect:
        return self.in_town(seat, self.town(seat).storeroom)

    def barracks(self, seat: int) -> FRect:
        return self.in_town(seat, self.town(seat).barracks)

    def places_of(self, seat: int, card: str) -> list[FRect]:
        town = self.town(seat)
        places = [lot.rect for lot in town.lots if lot.card == card]
        places += town.bombers if card == BOMBER else []
        places += [town.bunker] if card == BUNKER and town.bunker else []
        return [self.in_town(seat, place) for place in places]

    def pose_of(self, seat: int, card: str) -> Pose:
        rect = self.places_of(seat, card)[-1]
        return Pose(rect.center, min(rect.w, _FLYING_CARD))

    def drop_areas(self, step: Ref) -> list[tuple[FRect, FRect]]:
        """Each area that takes a drop for this step, and the part of it that lights up."""
        if step.kind == "discards":
            return [(area_of(self.layout.piles[1], BACK),) * 2]
        if step.kind == "table":
            return [(self.panel(seat).rect,) * 2 for seat in range(self._table.state.players)]
        if step.seat is None or step.kind not in ("seat", "settlement", "storeroom", "barracks"):
            return []
        if step.card:
            return [(rect.inflate(0, 6), rect) for rect in self.places_of(step.seat, step.card)]
        seat, panel = step.seat, self.panel(step.seat)
        parts = {"storeroom": self.storeroom(seat), "barracks": self.barracks(seat)}
        parts["settlement"] = panel.body
        return [(panel.rect, parts.get(step.kind, panel.rect))]
