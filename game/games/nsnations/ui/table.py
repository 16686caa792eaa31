"""NSNations' table: what is on it, and where each card lies."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.core.events import Event
from game.core.wording import listed
from game.core.zones import HIDDEN, Zone
from game.games.nsnations.rules.cards import NATIONS
from game.games.nsnations.rules.combat_math import added, attack_bonuses
from game.games.nsnations.rules.moves import END, Move
from game.games.nsnations.rules.previews import defense, resting_defense
from game.games.nsnations.rules.state import Piece, State
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.animations import Animations
from game.games.nsnations.ui.drops import route
from game.games.nsnations.ui.faces import Standing
from game.games.nsnations.ui.layout import Layout, Side, lay_out
from game.games.nsnations.ui.painter import Painter
from game.games.nsnations.words.cards import short_name
from game.games.nsnations.words.previews import Place, Preview
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import Point, Sprite
from game.ui.gfx.theme import AQUA, PINK
from game.ui.input.frame import Frame
from game.ui.screens.dialog import confirm
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Margins, Table

_IN_A_COMPUTERS_TURN = 1.6
_HEADING = 53


class NSNationsTable(Table[State]):
    def __init__(self, app: App, client: SharedScreen) -> None:
        super().__init__(app, client)
        self.near_seat = client.people[0] if client.people else 0
        self.dealing = False
        self.away: Place | None = None
        """The nation that has left its slot to strike."""
        self.landed: Preview | None = None
        """The sum of the attack being shown."""
        self.clashing: tuple[FRect, ...] = ()
        """The two slots in that attack."""
        self._animations = Animations(self)

    def animate(self, event: Event) -> Script:
        return self._animations.of(event)

    def draw(self, ui: Frame) -> None:
        Painter(ui, self).draw()

    def point_out(self, ui: Frame, move: Move) -> list[FRect]:
        key, drop = route(self, move)
        return [ui.controls.spots[key].rect, *([drop.light] if drop else [])]

    def portrait_of(self, player: int) -> Point:
        return self.side(player).portrait

    def panel_of(self, player: int) -> FRect:
        return self.side(player).bar

    @property
    def margins(self) -> Margins | None:
        paper = self.layout.transcript
        under_heading = FRect(paper.x + 6, paper.y + _HEADING, paper.w - 12, paper.h - _HEADING - 8)
        return Margins(paper, under_heading)

    @property
    def landmarks(self) -> list[FRect]:
        sides = (self.layout.near, self.layout.far)
        return [side.field for side in sides] + [self.layout.transcript, *self.layout.toolbar]

    @property
    def briskness(self) -> float:
        idle = self.dealing or self.client.replaying or self.state.winners is not None
        return 1 if idle or self.players[self.state.turn].is_person else _IN_A_COMPUTERS_TURN

    def sync(self) -> None:
        super().sync()
        self.dealing, self.away, self.landed = False, None, None

    # Ending a turn

    @property
    def yet_to_attack(self) -> list[int]:
        return sorted({move.slot for move in self.moves if move.verb == "attack"})

    def end_turn(self) -> None:
        field = self.state.seats[self.state.turn].field
        idle = [short_name(field[slot].card) for slot in self.yet_to_attack]
        if not idle:
            self.play(END)
            return
        message = f"{listed(idle)} could still attack, and will pass instead."
        confirm(self.app, "End the turn?", message, "End the turn", lambda: self.play(END))

    # How things stand

    def colour(self, seat: int) -> str:
        return AQUA if seat == self.near_seat else PINK

    def is_on_turn(self, seat: int) -> bool:
        return seat == self.state.turn and not self.dealing and self.state.winners is None

    def standing(self, seat: int, slot: int) -> Standing:
        bonus = added(attack_bonuses(self.state, seat, slot))
        return Standing(*defense(self.state, seat, slot), bonus)

    def nation(self, seat: int, slot: int) -> Sprite:
        return faces.full(self.state.seats[seat].field[slot].card, self.standing(seat, slot))

    def resting(self, piece: Piece) -> Standing | None:
        return Standing(*resting_defense(piece)) if piece.card in NATIONS else None

    # Where things are

    @property
    def layout(self) -> Layout:
        return lay_out(self.bounds.size)

    def side(self, seat: int | None) -> Side:
        return self.layout.near if seat == self.near_seat else self.layout.far

    def slot(self, place: Place) -> FRect:
        return self.side(place[0]).slots[place[1]]

    def locate(self, zone: Zone, index: int) -> Pose:
        side = self.side(zone.seat)
        if zone.name == "safe_zone":
            return side.resting(index, len(self.cards_in(zone)))
        if zone.name == "locations":
            return Pose(side.locations[index].center, 142)
        return side.deck if zone.name == "deck" else side.discards

    def gliding(self, zone: Zone, index: int) -> Vector2:
        """Where a card is just now, on its way to where it belongs."""
        pose, dropped = self.locate(zone, index), self.dropped
        if dropped and zone.name == "safe_zone" and dropped.spot.key == ("safe", zone.seat, index):
            pose = dropped.pose
        return self.animator.glide((zone, index), pose.at)

    def sprite(self, card: str, zone: Zone) -> Sprite:
        return faces.BACK if card == HIDDEN else faces.thumbnail(card)

    def cards_in(self, zone: Zone) -> list[str]:
        if zone.name == "safe_zone" and zone.seat is not None:
            return [piece.card for piece in self.state.seats[zone.seat].safe_zone]
        return super().cards_in(zone)

    def landing(self, zone: Zone, cards: Sequence[str]) -> list[Pose]:
        if zone.name != "safe_zone":
            return super().landing(zone, cards)
        size, side = len(self.cards_in(zone)), self.side(zone.seat)
        return [side.resting(size + number, size + len(cards)) for number in range(len(cards))]

    def put(self, zone: Zone, card: str) -> None:
        if zone.name == "safe_zone" and zone.seat is not None:
            self.state.seats[zone.seat].safe_zone.append(Piece(card))
        else:
            super().put(zone, card)

    def take(self, zone: Zone, card: str) -> Pose:
        if zone.name == "safe_zone" and zone.seat is not None:
            return self.take_piece(zone.seat, Piece(card))
        if zone.name != "locations":
            return super().take(zone, card)
        index = self.cards_in(zone).index(card)
        pose = self._close_gap(zone, index)
        del self.cards_in(zone)[index]
        return pose

    def take_piece(self, seat: int, piece: Piece) -> Pose:
        pieces = self.state.seats[seat].safe_zone
        pose = self._close_gap(Zone("safe_zone", seat), pieces.index(piece))
        pieces.remove(piece)
        self.dropped = None
        return pose

    def _close_gap(self, zone: Zone, index: int) -> Pose:
        """Where a card leaves from. Those after it will slide up from where they are."""
        cards = self.cards_in(zone)
        places = [Vector2(self.gliding(zone, each)) for each in range(len(cards))]
        # The rules take the first of several copies, but another may be the one that was dragged.
        copies = [each for each, card in enumerate(cards) if card == cards[index]]
        dragged = max(
            (index, *copies), key=lambda each: places[each].distance_to(self.locate(zone, each).at)
        )
        places[index], places[dragged] = places[dragged], places[index]
        start = places.pop(index)
        for each, at in enumerate(places):
            self.animator.place((zone, each), at)
        return self.locate(zone, index)._replace(at=start)
