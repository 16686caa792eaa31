"""One player's panel: who they are, their Influence, safe zone, deck and discards."""

from functools import partial

from pygame import FRect

from game.core.wording import counted
from game.core.zones import Zone
from game.games.nsnations.decisions import reserve
from game.games.nsnations.rules.state import Piece
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.display import Display
from game.games.nsnations.ui.layout import carried
from game.games.nsnations.ui.safe_zone_screen import SafeZoneScene
from game.games.nsnations.words import captions
from game.games.nsnations.words.cards import short_name, signed
from game.games.nsnations.words.previews import Preview
from game.ui.app import App
from game.ui.gfx.canvas import Sprite, around
from game.ui.gfx.decor import dashed, glow, panel, tag
from game.ui.gfx.fonts import bold, italic, slab
from game.ui.gfx.theme import EDGE, INK, MUTED, PAPER, SLATE, STEEL, WELL, WHITE, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.pile import NEWEST_FIRST, PileScene
from game.ui.table.parts import area_of, draw_level
from game.ui.widgets.buttons import button
from game.ui.widgets.card_frames import dimmed


class SeatPanel:
    def __init__(self, ui: Frame, display: Display, seat: int, preview: Preview, app: App) -> None:
        self._ui, self._display, self._seat, self._preview = ui, display, seat, preview
        self._own, self._side = display.state.seats[seat], display.side(seat)
        self._zone = Zone("safe_zone", seat)
        self._card_size = self._side.reserve(0, len(self._own.safe_zone)).size
        self._app, self._acting = app, display.is_deciding(seat)
        self._locked = display.state.fighting and display.is_on_turn(seat)

    def draw(self) -> None:
        panel(self._ui, self._side.bar, YELLOW if self._display.is_on_turn(self._seat) else EDGE)
        self._draw_nameplate(self._side.nameplate)
        self._draw_deck()
        self._draw_discards()
        self._draw_safe_zone(self._side.safe_zone.inflate(0, -2))

    def _draw_nameplate(self, rect: FRect) -> None:
        ui, display, seat = self._ui, self._display, self._seat
        player, colour, left = display.players[seat], display.colour(seat), rect.x + 84
        ui.put(self._display.face(self._seat, colour), self._side.portrait, 68)
        width = rect.right - left - 6
        style = faces.heavy(ui, player.name, 18, PAPER, width)
        if ui.growth > 1:
            style = bold(18 * ui.growth)
        ui.text(player.name, (left, rect.y + 20), style, width=width)
        shown = round(display.animator.count(("influence", seat), self._own.influence))
        number = ui.text(
            str(shown), (left, rect.y + 50 + 6 * ui.growth), slab(12 + 20 * ui.growth, colour)
        )
        change = self._preview.gain(seat) - self._preview.cost * (seat == display.state.turn)
        ui.text("Influence", (number.right + 6, rect.y + 65), bold(14, MUTED))
        if change:
            ui.text(signed(change), (number.right + 6, rect.y + 46), slab(18, YELLOW))
        if player.level:
            draw_level(ui, player, (rect.right - 7, rect.y + 44))
        elif display.is_on_turn(seat):
            words = "YOUR TURN" if seat == display.names.you else "TO PLAY"
            tag(ui, words, (rect.right - 7, rect.y + 44), YELLOW, "right")
        wins = counted(display.state.options.scores[seat], "win")
        ui.text(wins, (rect.right - 9, rect.y + 68), bold(13, STEEL), "right")

    def _draw_deck(self) -> None:
        ui, size = self._ui, len(self._own.deck)
        area = area_of(self._side.deck, faces.BACK)
        look = partial(self._look_through, "deck", sorted(self._own.undrawn, key=short_name))
        tip = captions.DECK_TIP if size else captions.EMPTY_DECK_TIP
        ui.spot(Hotspot(("deck", self._seat), area, look if size else None, tip=tip))
        if size:
            for layer in range(min(2, size // 8), 0, -1):
                ui.box(area.move(2 * layer, 1.5 * layer), PAPER, 5, INK, 1.5)
            ui.put(faces.BACK, *self._side.deck)
            ui.box(FRect(area.x + 3, area.bottom - 27, area.w - 6, 24), PAPER, 5, INK, 1.5)
        else:
            dashed(ui, area, SLATE, 6)
        at = (area.centerx, area.bottom - 15 if size else area.centery)
        ui.text(str(size), at, slab(18, INK if size else STEEL), "centre")

    def _draw_discards(self) -> None:
        ui, cards = self._ui, self._own.discards
        area = around(self._side.discards.at, *faces.THUMBNAIL)
        if not cards:
            dashed(ui, area, SLATE, 7)
            ui.text("Discards", area.center, bold(14, STEEL), "centre")
            return
        look = partial(self._look_through, "discards", cards)
        ui.spot(Hotspot(("discards", self._seat), area, look, closeup=faces.closeup(cards[-1])))
        ui.put(dimmed(faces.thumbnail(cards[-1])), area.center)
        ui.box(FRect(area.x, area.bottom - 23, area.w, 23), INK, 6)
        ui.text(f"Discards · {len(cards)}", (area.centerx, area.bottom - 11), bold(14), "centre")

    def _look_through(self, pile: str, cards: list[str]) -> None:
        title = captions.pile_title(pile, self._display.names.of[self._seat], len(cards))
        note = captions.DECK_NOTE if pile == "deck" else NEWEST_FIRST
        top_last = cards[::-1] if pile == "deck" else cards
        self._app.push(PileScene(self._app, "nsnations", title, top_last, note))

    def _draw_safe_zone(self, rect: FRect) -> None:
        ui, pieces = self._ui, self._own.safe_zone
        ui.box(rect, WELL, 9)
        ui.paragraph(
            "Safe zone", FRect(rect.x + 8, rect.y + 5, 40, 0), bold(14, MUTED), leading=1.1
        )
        if self._locked:
            ui.icon("lock", (rect.x + 44, rect.y + 13), 13, PAPER)
        if pieces:
            tip = captions.LOCKED_TIP if self._locked else captions.READ_TIP
            place, key = FRect(rect.x + 4, rect.bottom - 33, 48, 27), ("read", self._seat)
            button(ui, place, "Read", self._read_safe_zone, size=13, key=key, tip=tip)
        else:
            ui.text("Nothing in reserve", rect.center, italic(15, SLATE), "centre")
        for index, piece in enumerate(pieces):
            self._name_spot(index, piece)
        keys = [("safe", self._seat, index) for index in range(len(pieces))]
        for index in sorted(range(len(pieces)), key=lambda each: self._is_raised(keys[each])):
            self._draw_reserve(index, pieces[index])

    def _read_safe_zone(self) -> None:
        cards = [(piece.card, faces.resting(piece)) for piece in self._own.safe_zone]
        title = captions.pile_title("safe_zone", self._display.names.of[self._seat], len(cards))
        self._app.push(SafeZoneScene(self._app, title, cards))

    def _is_raised(self, key: tuple[str, int, int]) -> bool:
        controls = self._ui.controls
        return self._ui.is_held(key) or (controls.hovered == key and not controls.dragging)

    def _name_spot(self, index: int, piece: Piece) -> None:
        state, rect = self._display.state, self._side.reserve(index, len(self._own.safe_zone))
        lifts = reserve(state, self._seat, piece) if self._acting and not state.question else None
        closeup = faces.closeup(piece.card, faces.resting(piece))
        self._ui.spot(Hotspot(("safe", self._seat, index), rect, lifts=lifts, closeup=closeup))

    def _face(self, piece: Piece) -> tuple[Sprite, bool]:
        """And whether it can be played now."""
        face = faces.thumbnail(piece.card, faces.resting(piece))
        if self._card_size != face.size:
            face = faces.strip(piece.card, faces.resting(piece), piece.recalled, self._card_size)
        if not self._acting:
            return dimmed(face) if self._locked else face, False
        step = reserve(self._display.state, self._seat, piece)
        playable = not piece.recalled and step in self._display.first_steps
        return face if playable else dimmed(face), playable

    def _draw_reserve(self, index: int, piece: Piece) -> None:
        ui, display, key = self._ui, self._display, ("safe", self._seat, index)
        if ui.is_held(key) and ui.controls.dragging:
            display.animator.place((self._zone, index), carried(ui).at)
            return
        face, playable = self._face(piece)
        rect = around(display.gliding(self._zone, index), *face.size)
        whole = face.size == faces.THUMBNAIL
        if ui.is_held(key):
            glow(ui, rect, 7)
        elif playable:
            edge = WHITE if self._is_raised(key) else display.colour(self._seat)
            ui.box(rect.inflate(5, 5) if whole else rect.inflate(2, 2), edge, 9 if whole else 6)
        ui.put(face, rect.center)
        if piece.recalled and whole:
            tag(ui, "RECALLED", rect.center, SLATE)
