"""One player's five slots and two locations."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.decision import Ref
from game.core.zones import Zone
from game.games.nsnations import decisions
from game.games.nsnations.rules.card_text import attack_text, rule_text
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.legal import is_spent
from game.games.nsnations.rules.state import Piece
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.display import Display
from game.games.nsnations.words import captions
from game.games.nsnations.words.cards import signed
from game.games.nsnations.words.previews import Preview
from game.storage.lineup import Order
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import dashed, glow, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import (
    DEEP_RED,
    GREEN,
    INK,
    PAPER,
    RED,
    SHADOW,
    SLATE,
    SOFT_INK,
    WHITE,
    YELLOW,
    faded,
    ink_on,
    lighter,
    mix,
)
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame

_NEXT_ORDER: dict[Order, Order] = {"ask": "always", "always": "never", "never": "ask"}
_ORDER_COLOURS = {"ask": SLATE, "always": GREEN, "never": RED}


@dataclass
class Field:
    ui: Frame
    display: Display
    seat: int
    preview: Preview
    choose: Callable[[Ref], None]
    set_order: Callable[[int, str, Order], None]

    def __post_init__(self) -> None:
        self._own, self._side = self.display.state.seats[self.seat], self.display.side(self.seat)
        self._faint = lighter(self.display.colour(self.seat), 0.3)

    def draw(self) -> None:
        self._draw_locations()
        for slot, rect in self._side.slots.items():
            if slot in self._own.field and self.display.showing.away != (self.seat, slot):
                self._draw_nation(slot, self._own.field[slot], rect)
            else:
                self._draw_empty(rect)
                self.ui.text(
                    str(slot), rect.center, slab(44, mix(self._faint, INK, 0.62)), "centre"
                )

    def _draw_empty(self, rect: FRect) -> None:
        self.ui.box(rect, "#0c0a1440", 10)
        dashed(self.ui, rect, faded(self._faint, 0.45), 10)

    def _draw_locations(self) -> None:
        ui, zone = self.ui, Zone("locations", self.seat)
        for rect in self._side.locations[len(self._own.locations) :]:
            self._draw_empty(rect)
            ui.icon("flag", (rect.centerx, rect.y + 28), 22, self._faint)
            words = FRect(rect.x + 14, rect.y + 48, rect.w - 28, 0)
            ui.paragraph("Battlefield, Alliance or Region", words, plain(14, self._faint), "centre")
        for index, card in enumerate(self._own.locations):
            rect = around(self.display.gliding(zone, index), *self._side.locations[index].size)
            ui.box(rect.move(0, 4), SHADOW, 10)
            ui.put(_location(card, rect.size), rect.center)
            ui.spot(Hotspot(("location", self.seat, index), rect, closeup=faces.closeup(card)))

    def _draw_nation(self, slot: int, piece: Piece, rect: FRect) -> None:
        ui, display, place = self.ui, self.display, (self.seat, slot)
        now, use = display.standing(*place), decisions.ability(*place, piece.card)
        spot = Hotspot(("nation", *place), rect, tip=captions.bonuses_on(display.state, *place))
        spot.closeup, deciding = faces.closeup(piece.card, now), display.is_deciding(self.seat)
        if display.state.question is None:
            spot.lifts = decisions.nation(display.state, *place) if deciding else None
        elif use in display.first_steps:
            spot.key, spot.click = use, partial(self.choose, use)
        hovered = ui.spot(spot)
        ui.box(rect.move(0, 4), SHADOW, 10)
        if spot.click or ui.is_held(spot.key) or (deciding and ui.is_held(("second", slot))):
            glow(ui, rect)
        elif deciding and slot in display.yet_to_attack and ui.held is None:
            glow(ui, rect.inflate(-1, -1), 10, WHITE if hovered else display.colour(self.seat))
        now = now._replace(at_stake=self.preview.harm(place))
        if ui.growth > 1:
            ui.put(faces.large_print(piece.card, now), rect.center)
            caption = faces.LARGE_PRINT_CAPTION.move(rect.topleft)
            picture = faces.LARGE_PRINT_PICTURE.move(rect.topleft).inflate(-6, 0)
        else:
            ui.put(faces.full(piece.card, now), rect.center)
            caption = faces.caption_of(ui, piece.card).move(rect.topleft)
            picture = FRect(rect.x + 3, rect.y + 30, rect.w - 6, caption.y - rect.y - 74)
        self._draw_marks(slot, piece, picture, asked=spot.click is not None)
        self._draw_chip(slot, piece, FRect(rect.right - 61, caption.y - 1, 57, 19))

    def _draw_marks(self, slot: int, piece: Piece, picture: FRect, asked: bool) -> None:
        ui, place = self.ui, (self.seat, slot)
        harm, falls = self.preview.harm(place), self.preview.falls(place)
        if piece.attacked or piece.stalled:
            ui.fill(picture, "#17191f90")
        ui.box(FRect(picture.x - 2, picture.y - 3, 21, 22), INK, 5)
        ui.text(str(slot), (picture.x + 8, picture.y + 8), slab(14), "centre")
        foot = (picture.centerx, picture.bottom - 13)
        if falls:
            tag(ui, "KNOCKOUT", foot, RED, icon="skull")
        elif piece.attacked:
            tag(ui, "HAS ATTACKED", foot, SLATE, icon="check")
        elif piece.stalled:
            tag(ui, "MUST PASS", foot, PAPER, icon="hourglass")
        elif asked:
            tag(ui, "CLICK TO USE", foot, YELLOW)
        if harm:
            ui.put(_price(harm), (picture.right - 24, picture.y + 16), angle=8)
        elif is_spent(self._own, piece):
            tag(ui, "USED", (picture.right - 3, picture.y + 13), SLATE, "right")

    def _draw_chip(self, slot: int, piece: Piece, rect: FRect) -> None:
        """The one control that a card may carry: an order, its ability or its second attack."""
        display, card, seat = self.display, CARDS[piece.card], self.seat
        use, able = decisions.ability(seat, slot, card.id), display.first_steps
        narrow = FRect(rect.x + 14, rect.y, rect.w - 14, rect.h)
        if card.trigger and display.players[seat].is_person:
            order = display.players[seat].orders.get(card.id, "ask")
            change = partial(self.set_order, seat, card.id, _NEXT_ORDER[order])
            spot = Hotspot(("order", seat, slot), rect, change, tip=captions.ORDER_TIP)
            self._chip(spot, captions.ORDERS[order], _ORDER_COLOURS[order])
        elif use in able:
            self._chip(Hotspot(use, narrow, partial(self.choose, use)), "USE", YELLOW)
        elif card.attacks[1:] and display.is_deciding(seat) and slot in display.yet_to_attack:
            grip, attack = decisions.second_attack(seat, slot, card.id), card.attacks[1]
            tip = captions.SECOND_ATTACK_TIP.format(attack=attack_text(attack))
            spot = Hotspot(("second", slot), narrow, lifts=grip, tip=tip)
            self._chip(spot, str(attack.damage), YELLOW if grip in able else SLATE, "sword")

    def _chip(self, spot: Hotspot, label: str, colour: str, icon: str = "") -> None:
        ui, rect = self.ui, spot.rect
        spot.rect = rect.inflate(6, 10)
        ui.box(rect, lighter(colour, 0.3) if ui.spot(spot) else colour, 7, INK, 2)
        if icon:
            ui.icon(icon, (rect.centerx - 7, rect.centery), 14, ink_on(colour))
        at = (rect.centerx + 8 * bool(icon), rect.centery)
        ui.text(label, at, bold(13, ink_on(colour)), "centre")


def _price(harm: int) -> Sprite:
    def paint(canvas: Canvas) -> None:
        canvas.box(canvas.bounds, YELLOW, 7, INK, 2.5)
        style = slab(20, DEEP_RED)
        canvas.text(signed(-harm), canvas.bounds.center, style, "centre", 38)

    return Sprite(("nsnations", "price", harm), (44, 31), paint)


def _location(card_id: str, size: tuple[float, float]) -> Sprite:
    card = CARDS[card_id]

    def paint(canvas: Canvas) -> None:
        rule, style = rule_text(card), plain(13, INK)
        lines = max(2, len(canvas.lines(rule, size[0] - 16, style)))
        caption = FRect(4, size[1] - 14 * lines - 11, size[0] - 8, 14 * lines + 7)
        picture = FRect(5, 5, 46, caption.y - 8)
        canvas.box(canvas.bounds, faces.COLOURS[card.kind], 10, INK, 3)
        faces.picture(canvas, card_id, picture.inflate(-2, -2))
        canvas.box(picture, None, 5, INK, 2)
        canvas.text(card.kind.upper(), (56, picture.centery - 9), bold(13, SOFT_INK))
        name = bold(16, WHITE)._replace(outline=1.5)
        canvas.text(card.name, (56, picture.centery + 8), name, width=size[0] - 60)
        canvas.box(caption, PAPER, 6, INK, 1.5)
        canvas.paragraph(rule, caption.inflate(-8, 0), style, middle=True, leading=1.08)

    return Sprite(("nsnations", "location", card_id), size, paint)
