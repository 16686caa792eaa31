"""A seat's settlement: all of it stays put in a seat swap."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.core.zones import HIDDEN
from game.games.nuked.rules.cards import (
    BOMBER,
    BUNKER,
    CARDS,
    MILITIA,
    MOTHER,
    SCORERS,
    SETTLERS,
    SUPPLIES,
    worth,
)
from game.games.nuked.rules.legal import STEALABLE
from game.games.nuked.rules.moves import Move
from game.games.nuked.ui import faces
from game.games.nuked.ui.choices import Lifted
from game.games.nuked.ui.layout import Stack
from game.games.nuked.ui.teams import colour_of
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import dashed, glow, hazard, tag
from game.ui.gfx.fonts import SMALLEST, bold, italic, slab
from game.ui.gfx.theme import (
    AQUA,
    DEEP_RED,
    INK,
    PAPER,
    PINK,
    RED,
    STEEL,
    WELL,
    WHITE,
    YELLOW,
    faded,
)
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.card_frames import picture

if TYPE_CHECKING:
    from game.games.nuked.ui.table import NukedTable

_SHELVES = ((SUPPLIES, "Storeroom", "supply", AQUA), (SCORERS, "Barracks", "person", PINK))


def draw_settlement(ui: Frame, table: "NukedTable", seat: int, planned: Move | None) -> None:
    """`planned` is the move being previewed, if it is this seat's."""
    panel, own = table.panel(seat), table.state.seats[seat]
    for strip, (kind, title, icon, colour) in zip(
        (panel.storeroom, panel.barracks), _SHELVES, strict=True
    ):
        ui.box(strip, WELL, 8)
        amount = str(worth(own.settlement, kind))
        if panel.wide:
            ui.text(title, (strip.x + 9, strip.centery - 11), bold(14, colour))
            ui.icon(icon, (strip.x + 16, strip.centery + 11), 15, colour)
            ui.text(amount, (strip.x + 28, strip.centery + 11), slab(18), width=52)
        else:
            ui.icon(icon, (strip.x + 21, strip.centery - 11), 15, colour)
            ui.text(amount, (strip.x + 21, strip.centery + 10), slab(15), "centre", 38)
        _draw_shelf(ui, table, seat, kind, planned)
    if seat == table.state.players - 1:
        _draw_dealer(ui, table, seat)
    if own.bunkered:
        hazard(ui, panel.body.inflate(5, 5), 5)
    for number, (card, owner, rect) in enumerate(table.fixtures(seat)):
        if card == BOMBER:
            _draw_bomber(ui, table, seat, number, owner, rect)
        else:
            small = picture(f"nuked/{card}", STEEL, (44, 44), 7)
            ui.put(
                _tile(card) if rect.w > rect.h * 1.2 else small,
                rect.center,
                min(rect.w, rect.h * 1.21),
            )
            ui.spot(Hotspot((card, seat, number), rect, closeup=faces.closeup(card)))


def _draw_shelf(
    ui: Frame, table: "NukedTable", seat: int, kind: frozenset[str], planned: Move | None
) -> None:
    arriving = planned.card if planned and planned.verb in ("play", "steal") else ""
    spent = Counter(planned.spent if planned else ())
    seen: Counter[str] = Counter()
    panel, stacks = table.panel(seat), table.stacks(seat, kind, spare=arriving in kind)
    corner = Vector2(panel.rect.topleft)
    crowded = len(stacks) > 1 and stacks[0].rect.right > stacks[1].rect.x + 2
    if not stacks and table.state.seats[seat].player == table.viewer:
        strip = panel.storeroom if kind is SUPPLIES else panel.barracks
        words = "Supplies go here." if kind is SUPPLIES else "Settlers go here."
        ui.text(
            words, panel.shelf(strip).move(8, 0).midleft, italic(15, STEEL), width=strip.w - 130
        )
    for stack in stacks:
        if not stack.copies:
            dashed(ui, stack.rect, YELLOW, 6)
            words = f"+{CARDS[arriving].value}"
            style = slab(max(SMALLEST, stack.rect.w * 0.34), YELLOW)
            ui.text(words, stack.rect.center, style, "centre")
            continue
        key = ("card", seat, stack.card, seen[stack.card])
        seen[stack.card] += 1
        paid = min(stack.copies, spent[stack.card])
        spent[stack.card] -= paid
        at = corner + table.animator.glide(
            (key, table.panel(seat).rect.size), stack.rect.center - corner
        )
        spot = _spot(table, key, seat, stack, bool(paid))
        ui.spot(spot)
        usable = spot.lifts is not None and ui.held is None and table.choices.can_use(spot.lifts)
        shown = stack._replace(rect=around(at, *stack.rect.size))
        _draw_stack(ui, shown, faces.compact(stack.card, crowded), paid, usable or ui.is_held(key))


def _spot(table: "NukedTable", key: object, seat: int, stack: Stack, paid: bool) -> Hotspot:
    card, paying = stack.card, table.choices.paying
    spot = Hotspot(key, stack.rect, closeup=faces.closeup(card))
    if not table.moves or table.state.question is not None or table.choices.marked is not None:
        return spot
    home = seat == table.acting_seat
    if paying is not None:
        if home and card in (SUPPLIES if paying.spent[0] in SUPPLIES else SETTLERS):
            spot.click, spot.closeup = partial(table.choices.toggle_payment, card, paid), None
    elif home and card in MILITIA:
        spot.lifts = Lifted("militia", card, seat)
    elif (
        not home and card in STEALABLE and MOTHER in table.state.seats[table.state.turn].settlement
    ):
        spot.lifts = Lifted("robot", card, seat)
    return spot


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
        tag(
            canvas,
            f"PAY {paid}" if stack.copies > 1 else "PAY",
            (rect.centerx, rect.bottom - 6),
            YELLOW,
        )


def _draw_dealer(ui: Frame, table: "NukedTable", seat: int) -> None:
    """It stands in the Barracks until the settlers need its place."""
    panel = table.panel(seat)
    place = around((panel.barracks.right - 34, panel.barracks.centery), 60)
    tip = "A new round begins once play has passed the dealer's seat."
    if place.collidelist([stack.rect for stack in table.stacks(seat, SCORERS, spare=1)]) < 0:
        if panel.barracks.h > place.h:
            ui.put(_DEALER_CHIP, place.center, angle=-10)
        else:
            place = tag(ui, "DEALER", place.center, PAPER, ink=DEEP_RED)
        ui.spot(Hotspot("dealer", place, tip=tip, focusable=False))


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


def _draw_bomber(
    ui: Frame, table: "NukedTable", seat: int, number: int, owner: int, rect: FRect
) -> None:
    state, key = table.state, (BOMBER, seat, number)
    colour = colour_of(state, state.seats[owner].player)
    mine = bool(table.moves) and state.question is None and owner == state.turn
    lifts = Lifted("bomber", BOMBER, seat) if mine and table.choices.paying is None else None
    tip = f"A BOMBER of {table.name(state.seats[owner].player)}, in seat {owner + 1}."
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


def draw_known_cards(ui: Frame, table: "NukedTable", seat: int) -> None:
    """A reminder, for the viewer alone, of the cards that they know this hand still holds."""
    own, rect = table.state.seats[seat], table.panel(seat).rect
    known = [card for card in own.hand if card != HIDDEN]
    if table.viewer in (None, own.player) or table.on_radar or not known:
        return
    labels = [faces.face(card).number or CARDS[card].name for card in known]
    widths = [ui.measure(label, bold(13)) + 10 for label in labels]
    y = rect.bottom + 7 if rect.centery < table.layout.middle.centery else rect.y - 6
    strip = around((0, y), sum(widths) + 2 * len(known) + 30, 25)
    strip.right = rect.right - 6
    ui.box(strip, INK, 8, AQUA, 1.5)
    ui.icon("eye", (strip.x + 15, y), 17, AQUA)
    x = strip.x + 27
    for number, (card, label, width) in enumerate(zip(known, labels, widths, strict=True)):
        chip, face = FRect(x, y - 9, width, 18), faces.face(card)
        ui.box(chip, face.colour if face.number else PAPER, 4)
        ui.text(label, chip.center, bold(13, INK), "centre")
        tip = f"You know that {table.name(own.player)} still holds this."
        ui.spot(Hotspot(("known", seat, number), chip, tip=tip, closeup=faces.closeup(card)))
        x += width + 2
