"""A seat's settlement: all of it stays put in a seat swap."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from pygame import FRect, Vector2

from game.core.decision import Ref
from game.core.zones import HIDDEN
from game.games.nuked.decisions import move_of
from game.games.nuked.rules.cards import BOMBER, BUNKER, CARDS, SCORERS, SUPPLIES, worth
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.state import State
from game.games.nuked.ui import faces
from game.games.nuked.ui.display import Display
from game.games.nuked.ui.layout import Stack
from game.games.nuked.ui.teams import colour_of
from game.games.nuked.words import captions, prompts
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import dashed, glow, hazard, tag
from game.ui.gfx.fonts import SMALLEST, bold, italic, slab
from game.ui.gfx.theme import AQUA, INK, PAPER, PINK, RED, STEEL, WHITE, YELLOW, faded
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import Table
from game.ui.widgets.card_frames import picture


class Settlement:
    def __init__(self, ui: Frame, table: Table[State], display: Display, seat: int) -> None:
        self._ui, self._table, self._display, self._seat = ui, table, display, seat
        self._panel, self._own = display.panel(seat), table.state.seats[seat]

    def draw(self, planned: Move | None, liftable: Mapping[Ref, bool]) -> None:
        """`planned` is this seat's move in preview. `liftable` says which cards have a use."""
        ui, panel, seat = self._ui, self._panel, self._seat
        for strip, kind, title, icon, colour in (
            (panel.storeroom, SUPPLIES, "Storeroom", "supply", AQUA),
            (panel.barracks, SCORERS, "Barracks", "person", PINK),
        ):
            ui.box(strip, theme.WELL, 8)
            amount = str(worth(self._own.settlement, kind))
            if panel.wide:
                ui.text(title, (strip.x + 9, strip.centery - 11), bold(14, colour))
                ui.icon(icon, (strip.x + 16, strip.centery + 11), 15, colour)
                ui.text(amount, (strip.x + 28, strip.centery + 11), slab(18), width=52)
            else:
                ui.icon(icon, (strip.x + 21, strip.centery - 11), 15, colour)
                ui.text(amount, (strip.x + 21, strip.centery + 10), slab(15), "centre", 38)
            self._draw_cards(strip, kind, planned, liftable)
        if seat == self._table.state.players - 1:
            _draw_dealer(ui, panel.barracks, self._display.stacks(seat, SCORERS, spare=1))
        if self._own.bunkered:
            hazard(ui, panel.body.inflate(5, 5), 5)
        for number, (card, owner, rect) in enumerate(self._display.fixtures(seat)):
            if card == BOMBER:
                self._draw_bomber(number, owner, rect, Ref("bombers", seat, card=card) in liftable)
                continue
            small = picture(f"nuked/{card}", STEEL, (44, 44), 7)
            sprite = _tile(card) if rect.w > rect.h * 1.2 else small
            ui.put(sprite, rect.center, min(rect.w, rect.h * 1.21))
            ui.spot(Hotspot((card, seat, number), rect, closeup=faces.closeup(card)))

    def _draw_cards(
        self, strip: FRect, kind: frozenset[str], planned: Move | None, liftable: Mapping[Ref, bool]
    ) -> None:
        ui, table, panel, seat = self._ui, self._table, self._panel, self._seat
        arriving = planned.card if planned and planned.verb in ("play", "steal") else ""
        spent, seen = Counter(planned.spent if planned else ()), Counter[str]()
        stacks = self._display.stacks(seat, kind, spare=arriving in kind)
        corner = Vector2(panel.rect.topleft)
        crowded = len(stacks) > 1 and stacks[0].rect.right > stacks[1].rect.x + 2
        if not stacks and self._own.player == table.viewer:
            words = captions.NO_SUPPLIES if kind is SUPPLIES else captions.NO_SETTLERS
            left = panel.card_row(strip).move(8, 0).midleft
            ui.text(words, left, italic(15, STEEL), width=strip.w - 130)
        currency = CARDS[planned.spent[0]].kind if planned and planned.spent else None
        for card, copies, rect in stacks:
            if not copies:
                dashed(ui, rect, YELLOW, 6)
                style = slab(max(SMALLEST, rect.w * 0.34), YELLOW)
                ui.text(f"+{CARDS[arriving].value}", rect.center, style, "centre")
                continue
            key, step = ("card", seat, card, seen[card]), Ref("settlement", seat, card=card)
            seen[card] += 1
            paid = min(copies, spent[card])
            spent[card] -= paid
            at = corner + table.animator.glide((key, panel.rect.size), rect.center - corner)
            if CARDS[card].kind == currency and table.picker.selected:
                ui.spot(Hotspot(key, rect, partial(self._toggle_payment, card, bool(paid))))
            else:
                lifts = step if step in liftable else None
                ui.spot(Hotspot(key, rect, lifts=lifts, closeup=faces.closeup(card)))
            lit = ui.is_held(key) or (liftable.get(step, False) and ui.held is None)
            stack = Stack(card, copies, around(at, *rect.size))
            _draw_stack(ui, stack, faces.compact(card, crowded), paid, lit)

    def _toggle_payment(self, card: str, paid: bool) -> None:
        """Switch to the least wasteful way that spends more of this card, or fewer."""
        table, picker = self._table, self._table.picker
        if picker.selected is None:
            return
        copies = {way: move_of(way).spent.count(card) for way in picker.finished()}
        now, sign = copies[picker.selected], -1 if paid else 1
        if others := [way for way in copies if (copies[way] - now) * sign > 0]:
            picker.selected, table.refusal = others[0], ""
        else:
            table.refuse(prompts.NEEDED if paid else prompts.NOT_NEEDED)

    def _draw_bomber(self, number: int, owner: int, rect: FRect, liftable: bool) -> None:
        ui, table, key = self._ui, self._table, (BOMBER, self._seat, number)
        player, decision = table.state.seats[owner].player, table.picker.decision
        colour = colour_of(table.state, player)
        mine = bool(decision and decision.options) and not self._display.question
        mine &= owner == table.state.turn
        lifts = Ref("bombers", self._seat, card=BOMBER) if mine and liftable else None
        tip = captions.BOMBER_TIP.format(name=table.name(player), seat=owner + 1)
        ui.spot(Hotspot(key, rect, lifts=lifts, tip=tip, closeup=faces.closeup(BOMBER)))
        rect = around(rect.center, rect.h)
        ui.disc(rect.center, rect.w / 2, "#4a1f28", YELLOW if mine else RED, 2.5 if mine else 1.5)
        dashed(ui, rect.inflate(-rect.w * 0.3, -rect.h * 0.3), faded(colour, 0.7), rect.w, 1.5)
        ui.disc(rect.center, 10, colour, INK, 1.5)
        ui.text(str(owner + 1), rect.center, slab(14, INK), "centre")
        if not (ui.is_held(key) and ui.controls.dragging):
            angle = round((table.clock * 120 + 100 * number - 40) % 360 / 4) * 4
            at = rect.center + Vector2(rect.w * 0.42, 0).rotate(angle)
            ui.put(plane(colour), at, rect.w * 0.66, angle + 180)

    def draw_known_cards(self) -> None:
        """A reminder, for the viewer alone, of the cards that they know this hand still holds."""
        ui, table, display = self._ui, self._table, self._display
        own, rect, seat = self._own, self._panel.rect, self._seat
        known = [card for card in own.hand if card != HIDDEN]
        if table.viewer in (None, own.player) or display.on_radar or not known:
            return
        labels = [faces.face(card).number or CARDS[card].name for card in known]
        widths = [ui.measure(label, bold(13)) + 10 for label in labels]
        y = rect.bottom + 7 if rect.centery < display.layout.middle.centery else rect.y - 6
        strip = around((0, y), sum(widths) + 2 * len(known) + 30, 25)
        strip.right = rect.right - 6
        ui.box(strip, INK, 8, AQUA, 1.5)
        ui.icon("eye", (strip.x + 15, y), 17, AQUA)
        x = strip.x + 27
        for number, (card, label, width) in enumerate(zip(known, labels, widths, strict=True)):
            chip, face = FRect(x, y - 9, width, 18), faces.face(card)
            ui.box(chip, face.colour if face.number else PAPER, 4)
            ui.text(label, chip.center, bold(13, INK), "centre")
            tip = captions.KNOWN_TIP.format(name=table.name(own.player))
            ui.spot(Hotspot(("known", seat, number), chip, tip=tip, closeup=faces.closeup(card)))
            x += width + 2


def _draw_stack(canvas: Canvas, stack: Stack, sprite: Sprite, paid: int, usable: bool) -> None:
    rect = stack.rect
    for layer in range(min(2, stack.copies - 1), 0, -1):
        canvas.box(rect.move(2.5 * layer, 0), faces.face(stack.card).colour, 5, INK, 1.5)
    if paid:
        glow(canvas, rect.inflate(-2, -2), 5)
    elif usable:
        canvas.box(rect.inflate(5, 5), YELLOW, 7)
    canvas.put(sprite, rect.center, rect.w)
    if stack.copies > 1:
        count = FRect(rect.x + 1, rect.bottom - (33 if paid else 16), 23, 15)
        canvas.box(count, INK, 5)
        canvas.text(f"×{stack.copies}", count.center, bold(13, WHITE), "centre")
    if paid:
        label = f"PAY {paid}" if stack.copies > 1 else "PAY"
        tag(canvas, label, (rect.centerx, rect.bottom - 6), YELLOW)


def _draw_dealer(ui: Frame, barracks: FRect, stacks: list[Stack]) -> None:
    """It stands in the Barracks until the settlers need its place."""
    place = around((barracks.right - 34, barracks.centery), 60)
    if place.collidelist([stack.rect for stack in stacks]) < 0:
        if barracks.h > place.h:
            ui.put(_DEALER_CHIP, place.center, angle=-10)
        else:
            place = tag(ui, "DEALER", place.center, PAPER, ink=theme.DEEP_RED)
        ui.spot(Hotspot("dealer", place, tip=captions.DEALER_TIP, focusable=False))


def _paint_dealer_chip(canvas: Canvas) -> None:
    canvas.disc((30, 30), 30, PAPER, INK, 2)
    rim = f'r="25.5" fill="none" stroke="{RED}" stroke-width="5" stroke-dasharray="10 10"'
    canvas.svg(f'<circle cx="30" cy="30" {rim} stroke-linecap="butt"/>', canvas.bounds)
    canvas.text("DEALER", (30, 30), bold(13, INK), "centre")
    for y in (17, 43):
        canvas.icon("star", (30, y), 10, RED)


_DEALER_CHIP = Sprite("dealer", (60, 60), _paint_dealer_chip)


def _tile(card: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        canvas.put(picture(f"nuked/{card}", STEEL, (58, 34)), (29, 17))
        canvas.fill(FRect(0, 33, 58, 15), YELLOW if card == BUNKER else WHITE)
        canvas.text(CARDS[card].name, (29, 40), bold(13, INK), "centre")
        canvas.keep_inside(canvas.bounds.inflate(-1, -1), 6)
        canvas.box(canvas.bounds, None, 6, INK, 1.5)

    return Sprite(("tile", card), (58, 48), paint)


def plane(colour: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        for step in range(8):
            canvas.icon("plane", Vector2(2.5, 0).rotate(45 * step) + (30, 30), 52, INK)
        canvas.icon("plane", (30, 30), 52, colour)

    return Sprite(("plane", colour), (60, 60), paint)
