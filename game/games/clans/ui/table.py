"""The table of Nuke!: what is on it, and where each card lies."""

from typing import Literal

from pygame import FRect

from game.core.events import Event
from game.core.zones import DECK, HIDDEN, Zone
from game.games.clans.rules.countdown import turns_left
from game.games.clans.rules.events import Flashed
from game.games.clans.rules.moves import Move
from game.games.clans.rules.state import State
from game.games.clans.ui import faces
from game.games.clans.ui.animations import Animations
from game.games.clans.ui.choices import Choices
from game.games.clans.ui.layout import CARD_WIDTH, Layout, Panel, card_area, lay_out
from game.games.clans.ui.notebook import Notebook
from game.games.clans.ui.painter import Painter
from game.games.clans.ui.shows import Board, Fight, Glimpse
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import Point, Sprite
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Margins, Table
from game.ui.table.hand import Hand

Sheet = Literal["discards", "notebook"]
_LEAST_CORNER = 76


class ClansTable(Table[State]):
    def __init__(self, app: App, client: SharedScreen) -> None:
        super().__init__(app, client)
        self.hand = Hand(self.animator, tilt=0)
        self.choices = Choices(self)
        self.notebook = Notebook(self)
        self.sheet: Sheet | None = None
        self.fight: Fight | None = None
        self.away: set[int] = set()
        """Seats whose table card is off its place."""
        self.flash: Flashed | None = None
        self.caller: int | None = None
        """Whose call is being announced."""
        self.glimpse: Glimpse | None = None
        self.board: Board | None = None
        self.parting: tuple[str, Pose] | None = None
        """The viewer's give, which waits where it was dropped through the beat between turns."""
        self.turns_left: int | None = None
        self.incidents = 0
        """The fights, Flash Cards and calls since a person last had a turn."""
        self.dealing = False
        self._animations = Animations(self)

    def animate(self, event: Event) -> Script:
        return self._animations.of(event)

    def sync(self) -> None:
        same_eyes = self.viewer is not None and self.viewer == self.client.viewer
        sheet = self.sheet if same_eyes or self.sheet == "discards" else None
        super().sync()
        state, self.sheet = self.state, sheet
        self.choices.begun = self.flash = self.caller = self.glimpse = self.fight = None
        self.hand.unpark()
        self.dealing = not any(seat.character for seat in state.seats)
        self.turns_left = turns_left(state)
        if state.reward is not None:
            defender = state.reward.winner + state.reward.loser - state.turn
            cards = {seat: state.seats[seat].table[0] for seat in (state.turn, defender)}
            self.fight = Fight(state.turn, defender, cards, decided=True)
        self.away = set(self.fight.seats if self.fight else ())

    def reset(self) -> None:
        self.parting = self.board = None
        self._animations = Animations(self)
        super().reset()

    def cancel(self) -> bool:
        if self.choices.begun is not None:
            self.choices.begun = None
            return True
        was_open, self.sheet = self.sheet is not None, None
        return was_open

    def accept(self) -> None:
        if self.animator.paused:
            self.animator.resume()
        else:
            super().accept()

    def toggle(self, sheet: Sheet) -> None:
        self.sheet, self.choices.begun = None if self.sheet == sheet else sheet, None
        self.notebook.turn_to(None)

    def play(self, move: Move) -> None:
        self.sheet = None
        super().play(move)
        if self.client.policy.is_held(move) and not self.refusal:
            self.parting = (move.card, self.hand.remove(move.card) or self.layout.spotlight)
        elif not self.refusal:
            self.hand.park()

    @property
    def has_ambience(self) -> bool:
        return bool(self.state.callers) and self.board is None

    # Where things are

    @property
    def layout(self) -> Layout:
        return lay_out(self.bounds.size, self.state.players)

    def panel(self, seat: int) -> Panel:
        nearest = next(iter(self.client.people), 0)
        return self.layout.panels[(seat - nearest) % self.state.players]

    def locate(self, zone: Zone, index: int) -> Pose:
        layout, console = self.layout, self.layout.console
        if zone.seat is None:
            return layout.deck if zone == DECK else layout.discards
        panel, cards = self.panel(zone.seat), len(self.cards_in(zone))
        if not self.is_viewer(zone.seat):
            places = {"character": panel.character, "table": panel.table_card}
            return places.get(zone.name) or panel.hand_card(index, cards)
        if zone.name == "character":
            return Pose((console.character.x + 80, console.character.centery), CARD_WIDTH)
        if zone.name == "table":
            return console.table_card
        return self.hand.resting(console.hand, console.card_width(cards), index, cards)

    def take(self, zone: Zone, card: str) -> Pose:
        pose, seat = super().take(zone, card), zone.seat
        if zone.name == "table" and seat is not None:
            self.state.seats[seat].exposed = False
            if self.fight is not None and seat in self.fight.cards:
                del self.fight.cards[seat]
                self.away.discard(seat)
                dropped = self.take_dropped(card) if self.is_viewer(seat) else None
                return dropped or self.layout.corner(seat == self.fight.attacker)
        elif zone.name == "hand" and self.is_viewer(seat):
            parting, self.parting = self.parting, None
            return parting[1] if parting else self.hand.remove(card) or pose
        elif zone.name == "hand" and card == HIDDEN:
            # It may have been any of those that the viewer knew.
            self.cards_in(zone)[:] = [HIDDEN] * len(self.cards_in(zone))
        return pose

    def sprite(self, card: str, zone: Zone) -> Sprite:
        if card == HIDDEN and zone.name == "character":
            return faces.CHARACTER_BACK
        return faces.BACK if zone == DECK else faces.full(card)

    def portrait_of(self, player: int) -> Point:
        return self.panel(player).portrait.at

    def panel_of(self, player: int) -> FRect:
        return self.panel(player).rect

    @property
    def margins(self) -> Margins | None:
        if self.board is not None:
            return None
        layout = self.layout
        empty_side = FRect(layout.deck.at[0] + 54, layout.ring.y - 168, 220, 290)
        return Margins(empty_side, _corner(layout))

    @property
    def landmarks(self) -> list[FRect]:
        layout = self.layout
        piles = [card_area(pile) for pile in (layout.deck, layout.discards)]
        corners = [FRect(x, 0, 130, 70) for x in (0, self.bounds.w - 130)]
        words = [*corners, layout.prompt, layout.ticker, *layout.toolbar]
        return [*piles, *words, layout.arena.inflate(0, 12), layout.console.rect]

    def point_out(self, ui: Frame, move: Move) -> list[FRect]:
        return self.choices.route(move, ui.controls.spots)

    def draw(self, ui: Frame) -> None:
        Painter(ui, self).draw()

    def draw_over(self, ui: Frame) -> None:
        Painter(ui, self).draw_dragged()


def _corner(layout: Layout) -> FRect:
    """Beside the log, or over it when the seats reach all the way down."""
    log = layout.ticker
    corner = FRect(log.x - 232, log.bottom - 130, 224, 136)
    in_the_way = [
        panel.rect.bottom + 4 for panel in layout.panels if panel.rect.colliderect(corner)
    ]
    top = max([corner.y, *in_the_way])
    corner.update(corner.x, top, corner.w, corner.bottom - top)
    return corner if corner.h >= _LEAST_CORNER else log
