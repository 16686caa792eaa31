"""NSNations' table, as the shared code knows it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.decision import Ref
from game.core.events import Event
from game.core.zones import HIDDEN, Zone
from game.games.nsnations.rules.state import Piece, State
from game.games.nsnations.shortcuts import Shortcut
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.animations import Animations
from game.games.nsnations.ui.display import Display, Showing
from game.games.nsnations.ui.layout import lay_out
from game.games.nsnations.ui.painter import Painter
from game.games.nsnations.ui.shortcut_drops import shortcut_for
from game.games.nsnations.ui.transcript import entries
from game.games.nsnations.words.prompts import END_THE_TURN, SWAP
from game.host.log import LogLine
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import Point, Sprite
from game.ui.input.frame import Frame
from game.ui.screens.dialog import Dialog, confirm
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Margins, Table

_UNATTENDED = 1.6


class NSNationsTable(Table[State]):
    routine_speed = 2.2

    def __init__(self, app: App, client: SharedScreen) -> None:
        super().__init__(app, client)
        self._near_seat = next(iter(client.people or client.spectators), 0)
        self._showing = Showing()
        self._shortcut: Shortcut | None = None
        """Its moves are those that are still to be made."""

    @property
    def display(self) -> Display:
        decision, layout = self.picker.decision, lay_out(self.bounds.size)
        seating = self.players, self.face, self.client.names, self._near_seat
        options = decision.options if decision else ()
        motion = self.animator, self._showing, self.dropped
        return Display(self.state, layout, *seating, *motion, options)

    def animate(self, event: Event) -> Script:
        return Animations(self, self.display).of(event)

    def draw(self, ui: Frame) -> None:
        if self.picker.selected and not isinstance(self.app.scene, Dialog):
            self.cancel()  # The warning was closed without a yes.
        Painter(ui, self, self.display).draw()

    def choose(self, *steps: Ref) -> None:
        if (ways := self.picker.finished(*steps)) and ways[0].warning:
            self.picker.take(*steps)
            confirm(self.app, END_THE_TURN, ways[0].warning, ways[0].label, self.confirm)
        elif (shortcut := shortcut_for(self, *steps)) is None:
            super().choose(*steps)
        elif shortcut.target is None:
            question, begin = f"{shortcut.preview.headline}?", partial(self._begin, shortcut)
            confirm(self.app, question, shortcut.preview.detail, SWAP, begin)
        else:
            self._begin(shortcut)

    def _begin(self, shortcut: Shortcut) -> None:
        self._shortcut, self.refusal = shortcut, ""

    def tick(self, seconds: float, active: bool) -> bool:
        # A question on the way is the player's to answer, and the rest waits for it.
        if self._shortcut and self.moves and self.state.question is None:
            moves = self._shortcut.moves
            move = moves.pop(0)
            if legal := str(move) in self.moves:
                self.play(move)
            if not (legal and moves):
                self._shortcut = None
        return super().tick(seconds, active)

    def reset(self) -> None:
        self._shortcut = None
        super().reset()

    @property
    def unread(self) -> list[LogLine]:
        return entries(super().unread)

    def sync(self) -> None:
        super().sync()
        self._showing = Showing()

    @property
    def briskness(self) -> float:
        idle = self._showing.dealing or self.client.replaying or self.state.winners is not None
        if idle or (self.players[self.state.turn].is_person and not self._shortcut):
            return 1
        return max(super().briskness, _UNATTENDED)

    def area_of(self, step: Ref) -> FRect | None:
        return self.display.area_of(step)

    def portrait_of(self, player: int) -> Point:
        return self.display.side(player).portrait

    def panel_of(self, player: int) -> FRect:
        return self.display.side(player).bar

    @property
    def margins(self) -> Margins | None:
        # The transcript closes up under a tip.
        paper = self.display.layout.transcript
        return Margins(paper, FRect(paper.topleft, (paper.w, paper.h / 2)))

    @property
    def landmarks(self) -> list[FRect]:
        layout = self.display.layout
        return [layout.near.field, layout.far.field, layout.transcript, *layout.toolbar]

    def locate(self, zone: Zone, index: int) -> Pose:
        return self.display.locate(zone, index)

    def sprite(self, card: str, zone: Zone) -> Sprite:
        return faces.BACK if card == HIDDEN else faces.thumbnail(card)

    def cards_in(self, zone: Zone) -> list[str]:
        if zone.name == "safe_zone" and zone.seat is not None:
            return [piece.card for piece in self.state.seats[zone.seat].safe_zone]
        return super().cards_in(zone)

    def landing(self, zone: Zone, cards: Sequence[str]) -> list[Pose]:
        if zone.name != "safe_zone":
            return super().landing(zone, cards)
        size, side = len(self.cards_in(zone)), self.display.side(zone.seat)
        return [side.resting(size + number, size + len(cards)) for number in range(len(cards))]

    def put(self, zone: Zone, card: str) -> None:
        if zone.name == "safe_zone" and zone.seat is not None:
            self.state.seats[zone.seat].safe_zone.append(Piece(card))
        else:
            super().put(zone, card)

    def take(self, zone: Zone, card: str) -> Pose:
        if zone.name not in ("safe_zone", "locations"):
            return super().take(zone, card)
        pile = getattr(self.state.seats[zone.seat or 0], zone.name)
        pose = self.display.take(zone, pile, self.cards_in(zone).index(card))
        self.take_dropped(card)
        return pose
