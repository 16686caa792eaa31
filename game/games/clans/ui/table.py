"""The table of Nuke!: what is on it, and where each card lies."""

from pygame import FRect

from game.core.decision import OUT_OF_TURN, Ref
from game.core.events import Event
from game.core.zones import DECK, HIDDEN, Zone
from game.games.clans.rules.countdown import turns_left
from game.games.clans.rules.state import State
from game.games.clans.ui import faces
from game.games.clans.ui.animations import Animations
from game.games.clans.ui.display import Display, Fight
from game.games.clans.ui.layout import CARD_WIDTH, Layout, card_area, lay_out
from game.games.clans.ui.painter import Painter
from game.games.clans.ui.sheets import discard_areas
from game.games.clans.ui.tempo import Tempo
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import Point, Sprite
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Margins, Table
from game.ui.table.hand import Hand, dragged_pose, draw_dragged

_LEAST_CORNER = 76


def _nearest_first(client: SharedScreen) -> list[int]:
    return sorted(client.spectators, key=lambda person: person not in client.people)


class ClansTable(Table[State]):
    routine_speed = 2.3

    def __init__(self, app: App, client: SharedScreen) -> None:
        super().__init__(app, client)
        self.hand = Hand(self.animator, tilt=0)
        players, tempo = self.players, Tempo(len(self.players), _nearest_first(client))
        self.display = Display(
            players, self.face, tempo, self.state, self.layout, client.names, self.picker
        )
        self._animations = Animations(self, self.display)

    @property
    def briskness(self) -> float:
        """A large table's own tempo has done some of the hurrying already."""
        return max(1, super().briskness * self.display.tempo.share())

    def animate(self, event: Event) -> Script:
        return self._animations.of(event)

    def sync(self) -> None:
        same_eyes = self.viewer is not None and self.viewer == self.client.viewer
        display = self.display
        sheet = display.sheet if same_eyes else None
        super().sync()
        state, display.sheet, display.tempo.people = self.state, sheet, _nearest_first(self.client)
        display.flash = display.caller = display.glimpse = display.fight = None
        self.hand.unpark()
        display.dealing = not any(seat.character for seat in state.seats)
        display.turns_left = turns_left(state)
        if state.reward is not None:
            defender = state.reward.winner + state.reward.loser - state.turn
            cards = {seat: state.seats[seat].table[0] for seat in (state.turn, defender)}
            display.fight = Fight(state.turn, defender, cards, True, state.reward.winner)
        display.away = set(display.fight.seats if display.fight else ())

    def reset(self) -> None:
        self.display.parting = self.display.board = None
        self._animations = Animations(self, self.display)
        super().reset()

    def cancel(self) -> bool:
        if super().cancel():
            return True
        was_open, self.display.sheet = self.display.sheet is not None, None
        return was_open

    def put_hand_down(self) -> None:
        super().put_hand_down()
        self.display.parting = self.display.sheet = None

    def play(self, move: object) -> None:
        self.display.sheet, option = None, self.picker.option_for(move)
        super().play(move)
        if option is None or self.refusal:
            return
        if option.move.startswith("give"):
            card = option.steps[0].card
            self.display.parting = (card, self.hand.remove(card) or self.layout.spotlight)
        else:
            self.hand.park()

    @property
    def has_ambience(self) -> bool:
        return bool(self.state.callers) and self.display.board is None

    # Where things are

    @property
    def layout(self) -> Layout:
        text_size, public = self.app.settings.text_size, self.client.all_on_phones
        return lay_out(self.bounds.size, self.state.players, public, text_size)

    def locate(self, zone: Zone, index: int) -> Pose:
        layout, console = self.layout, self.layout.console
        if zone.seat is None:
            return layout.deck if zone == DECK else layout.discards
        panel, cards = self.display.panel(zone.seat), len(self.cards_in(zone))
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
            self.state.seats[seat].exposed = self.after.seats[seat].exposed
            if self.display.fight is not None and seat in self.display.fight.cards:
                del self.display.fight.cards[seat]
                self.display.away.discard(seat)
                dropped = self.take_dropped(card) if self.is_viewer(seat) else None
                return dropped or self.layout.corner(seat == self.display.fight.attacker)
        elif zone.name == "hand" and self.is_viewer(seat):
            parting, self.display.parting = self.display.parting, None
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
        return self.display.panel(player).portrait.at

    def panel_of(self, player: int) -> FRect:
        return self.display.panel(player).rect

    @property
    def margins(self) -> Margins | None:
        if self.display.board is not None:
            return None
        layout = self.layout
        empty_side = FRect(layout.deck.at[0] + 54, layout.ring.y - 168, 220, 290)
        on_the_ring = FRect(layout.ring.x - 112, layout.ring.y - 130, 224, 136)
        return Margins(empty_side, _corner(layout) or on_the_ring)

    def recap_place(self, log: FRect) -> FRect | None:
        """It unfolds beside the prompt, and not over its edge."""
        return log.move(min(0, self.layout.prompt.left - 4 - log.right), 0)

    @property
    def landmarks(self) -> list[FRect]:
        layout = self.layout
        piles = [card_area(pile) for pile in (layout.deck, layout.discards)]
        corners = [FRect(x, 0, 130, 70) for x in (0, self.bounds.w - 130)]
        words = [*corners, layout.prompt, layout.ticker, *layout.toolbar]
        return [*piles, *words, layout.arena.inflate(0, 12), layout.console.rect]

    def area_of(self, step: Ref) -> FRect | None:
        layout = self.layout
        if step.kind in ("seat", "leave") and step.seat is not None:
            return self.panel_of(step.seat)
        if step.kind == "table" and step.seat != self.viewer:
            return card_area(layout.corner(step.seat == self.state.turn))
        if step.kind == "discards":
            return discard_areas(self.display)[step]
        piles = {"discard": layout.discards, "lay": layout.console.table_card, "deck": layout.deck}
        others = {"play": layout.arena, OUT_OF_TURN: layout.console.button}
        return card_area(piles[step.kind]) if step.kind in piles else others.get(step.kind)

    def draw(self, ui: Frame) -> None:
        display = self.display
        display.state, display.layout, display.viewer = self.state, self.layout, self.viewer
        display.names, display.picker = self.client.names, self.picker
        Painter(ui, self, display).draw(self.hand)

    def draw_over(self, ui: Frame) -> None:
        self.hand.draw_dragged(ui)
        if (parting := self.display.parting) is not None and self.viewer is not None:
            draw_dragged(ui, faces.full(parting[0]), parting[1])
        if ui.is_held("table") and ui.controls.dragging:
            pose = dragged_pose(ui, 104)
            self.animator.place("table card", pose.at)
            self.draw_carried(ui, ui.held.card, faces.full(ui.held.card), pose)


def _corner(layout: Layout) -> FRect | None:
    """Beside the log, unless the seats reach all the way down."""
    log = layout.ticker
    corner = FRect(log.x - 232, log.bottom - 130, 224, 136)
    in_the_way = [
        panel.rect.bottom + 4 for panel in layout.panels if panel.rect.colliderect(corner)
    ]
    top = max([corner.y, *in_the_way])
    corner.update(corner.x, top, corner.w, corner.bottom - top)
    return corner if corner.h >= _LEAST_CORNER else None
