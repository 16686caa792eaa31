"""What NSNations' cards look like."""

from typing import NamedTuple

from pygame import FRect

from game.games.nsnations.rules.card_text import heading, rule_text
from game.games.nsnations.rules.cards import CARDS, NATIONS, RESISTS, Card
from game.games.nsnations.rules.previews import resting_defense
from game.games.nsnations.rules.state import Piece
from game.games.nsnations.words.cards import resistance_note, short_name, signed
from game.ui.gfx.canvas import Canvas, Point, Sprite, around
from game.ui.gfx.decorations import replaceable
from game.ui.gfx.fonts import SMALLEST, Span, Style, bold, italic, plain, slab
from game.ui.gfx.theme import (
    BLUE,
    DEEP_AQUA,
    DEEP_RED,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PURPLE,
    RED,
    SOFT_INK,
    WHITE,
    YELLOW,
    darker,
)
from game.ui.widgets import card_frames

FULL = (156, 204)
"""At this width, its smallest text is the smallest allowed."""
LARGE_PRINT_PICTURE, LARGE_PRINT_CAPTION = FRect(0, 38, 156, 80), FRect(0, 181, 156, 23)
THUMBNAIL = (108, 74)
CLOSEUP = (248, 352)
BACK = replaceable(card_frames.back("NS NATIONS", "nsnations/crest", DEEP_AQUA))
COLOURS = {
    "military": RED,
    "economic": GREEN,
    "political": BLUE,
    "diplomacy": "#b9c2cb",
    "battlefield": PURPLE,
    "alliance": ORANGE,
    "region": ORANGE,
}
ICONS = {
    "military": "star",
    "economic": "coin",
    "political": "temple",
    "diplomacy": "pencil",
    "battlefield": "sword",
    "alliance": "people",
    "region": "flag",
}
HURT = "#ff9078"
_PICTURE = (200, 170)
_PIP = "#cfd7dc"
_LOST_PIP = "#5c2a2c"


class Standing(NamedTuple):
    """A nation's numbers as they are now, which need not be the printed ones."""

    defense: int
    total: int
    bonus: int = 0
    """On its attacks."""
    at_stake: int = 0
    """The Defense that the move being weighed would cost it."""


def printed(card_id: str) -> Standing:
    return Standing(CARDS[card_id].defense, CARDS[card_id].defense)


def resting(piece: Piece) -> Standing | None:
    """In a safe zone."""
    return Standing(*resting_defense(piece)) if piece.card in NATIONS else None


def heavy(canvas: Canvas, words: str, size: float, colour: str, room: float) -> Style:
    """The slab face, or the narrower bold if the words would not fit even at its smallest."""
    return (slab if canvas.measure(words, slab(SMALLEST)) <= room else bold)(size, colour)


def badge(canvas: Canvas, kind: str, at: Point, radius: float, dark: bool = False) -> None:
    """The mark of a type or kind: on its colour, or `dark` to go on top of that colour."""
    canvas.disc(at, radius, INK if dark else COLOURS[kind])
    canvas.icon(ICONS[kind], at, radius * 1.35, WHITE if dark else INK)


def picture(canvas: Canvas, card_id: str, rect: FRect) -> None:
    """The middle of a card's picture, filling the rect."""
    zoom = max(rect.w / _PICTURE[0], rect.h / _PICTURE[1]) * 1.02
    with canvas.clipped(rect):
        whole = around(rect.center, _PICTURE[0] * zoom, _PICTURE[1] * zoom)
        canvas.art(f"nsnations/{card_id}", whole)


def _title(canvas: Canvas, card: Card, rect: FRect) -> None:
    canvas.fill(rect, COLOURS[card.kind])
    radius = rect.h * 0.34
    badge(canvas, card.kind, (rect.x + radius + 6, rect.centery + 1), radius, dark=True)
    left, room = rect.x + 2 * radius + 10, rect.w - 2 * radius - 16
    name = card.name if canvas.measure(card.name, slab(SMALLEST)) <= room else short_name(card.id)
    style = heavy(canvas, name, rect.h * 0.52, WHITE, room)._replace(outline=1.6)
    canvas.text(name, (left, rect.centery + 1), style, width=room)


def _pips(canvas: Canvas, rect: FRect, now: Standing) -> None:
    step = min(rect.w / max(1, now.total), rect.h * 1.1)
    for number in range(min(now.total, int(rect.w))):
        safe = number < now.defense - now.at_stake
        colour = _PIP if safe else YELLOW if number < now.defense else _LOST_PIP
        pip = FRect(rect.x + number * step, rect.y, max(1, step - 1.5), rect.h)
        canvas.box(pip, colour, min(3, step / 3))


def _numbers(canvas: Canvas, card: Card, rect: FRect, now: Standing) -> None:
    unit = rect.h / 44
    upper, lower, right = rect.y + 13 * unit, rect.y + 33 * unit, rect.x + rect.w * 0.62
    colour = HURT if now.defense < now.total else WHITE
    canvas.icon("shield", (rect.x + 15 * unit, upper), 17 * unit, colour)
    defense = [
        Span(str(now.defense), slab(20 * unit, colour)),
        Span(f"/{now.total}", slab(14 * unit, _PIP)),
    ]
    canvas.text(defense, (rect.x + 26 * unit, upper))
    _pips(canvas, FRect(rect.x + 8 * unit, lower - 4.5 * unit, rect.w * 0.47, 9 * unit), now)
    canvas.icon("sword", (right, upper), 17 * unit, _PIP)
    attack = [Span("/".join(str(it.damage) for it in card.attacks), slab(20 * unit, WHITE))]
    if now.bonus:
        attack.append(Span(signed(now.bonus), slab(15 * unit, ORANGE)))
    canvas.text(attack, (right + 11 * unit, upper), width=rect.right - right - 11 * unit - 5)
    badge(canvas, RESISTS[card.kind], (right, lower), 8.5 * unit)
    canvas.text(signed(-card.resistance), (right + 12 * unit, lower), slab(14 * unit, _PIP))


def _body(
    canvas: Canvas, card: Card, top: float, numbers: FRect, caption: FRect, now: Standing | None
) -> None:
    """All but the words. The picture begins under `top`."""
    canvas.fill(canvas.bounds, INK)
    _title(canvas, card, FRect(0, 0, caption.w, top))
    bottom = numbers.y if card.id in NATIONS else caption.y - 2
    picture(canvas, card.id, FRect(0, top + 2, caption.w, bottom - top - 2))
    if card.id in NATIONS:
        _numbers(canvas, card, numbers, now or printed(card.id))
    canvas.fill(caption, PAPER)


def _heading_ink(card: Card) -> str:
    if card.id in NATIONS and not rule_text(card):
        return SOFT_INK
    return DEEP_RED if card.kind == "military" else darker(COLOURS[card.kind], 0.45)


def _outline(canvas: Canvas, radius: float) -> None:
    canvas.keep_inside(canvas.bounds.inflate(-1, -1), radius)
    canvas.box(canvas.bounds, None, radius, INK, 3)


def caption_of(canvas: Canvas, card_id: str) -> FRect:
    """Where the words are on the full face. The picture gives way to a long rule."""
    lines = max(3, len(canvas.lines(rule_text(CARDS[card_id]), 143, plain(13))))
    return FRect(0, 180 - 14 * lines, 156, 24 + 14 * lines)


def full(card_id: str, now: Standing | None = None) -> Sprite:
    """The face on the field."""
    card = CARDS[card_id]

    def paint(canvas: Canvas) -> None:
        rule = rule_text(card)
        style = plain(13, INK) if rule else italic(13, SOFT_INK)
        caption = caption_of(canvas, card_id)
        numbers = FRect(0, caption.y - 44, 156, 44)
        _body(canvas, card, 28, numbers, caption, now)
        canvas.text(heading(card).upper(), (7, caption.y + 10), bold(13, _heading_ink(card)))
        canvas.paragraph(rule or card.joke, FRect(7, caption.y + 18, 143, 0), style, leading=1.08)
        _outline(canvas, 10)

    return Sprite(("nsnations", "full", card_id, now), FULL, paint)


def large_print(card_id: str, now: Standing) -> Sprite:
    """A nation on the field, for large text: its name and numbers. Its rule is in the close-up."""
    card = CARDS[card_id]

    def paint(canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, INK)
        canvas.fill(FRect(0, 0, 156, 36), COLOURS[card.kind])
        canvas.text(
            short_name(card_id), (78, 19), bold(24, WHITE)._replace(outline=2), "centre", 146
        )
        picture(canvas, card_id, LARGE_PRINT_PICTURE)
        badge(canvas, card.kind, (140, 54), 12)
        colour = HURT if now.defense < now.total else WHITE
        canvas.icon("shield", (16, 140), 20, colour)
        canvas.text(str(now.defense), (28, 140), slab(32, colour), width=46)
        canvas.icon("sword", (86, 140), 20, _PIP)
        attack = [Span("/".join(str(it.damage) for it in card.attacks), slab(32, WHITE))]
        if now.bonus:
            attack.append(Span(signed(now.bonus), slab(22, ORANGE)))
        canvas.text(attack, (98, 140), width=54)
        _pips(canvas, FRect(8, 162, 88, 10), now)
        badge(canvas, RESISTS[card.kind], (112, 167), 9)
        canvas.text(signed(-card.resistance), (124, 167), slab(17, _PIP))
        canvas.fill(LARGE_PRINT_CAPTION, PAPER)
        canvas.text(heading(card).upper(), (7, 191), bold(13, _heading_ink(card)))
        _outline(canvas, 10)

    return Sprite(("nsnations", "large print", card_id, now), FULL, paint)


def closeup(card_id: str, now: Standing | None = None) -> Sprite:
    """The card large, with all its words."""
    card = CARDS[card_id]

    def paint(canvas: Canvas) -> None:
        rule, style = rule_text(card), plain(16, INK)
        jokes = len(canvas.lines(card.joke, 224, italic(14)))
        height = (
            42
            + 20 * bool(card.ability_name)
            + 19 * len(canvas.lines(rule, 224, style))
            + 17 * jokes
        )
        caption = FRect(0, 352 - height, 248, height)
        numbers = FRect(0, caption.y - 74, 248, 54)
        _body(canvas, card, 40, numbers, caption, now)
        if card_id in NATIONS:
            canvas.text(resistance_note(card), (12, caption.y - 12), plain(14, MUTED))
        canvas.text(heading(card).upper(), (12, caption.y + 16), bold(15, _heading_ink(card)))
        canvas.text(card.ability_name, (12, caption.y + 36), bold(15, INK), width=228)
        y = caption.y + 27 + 20 * bool(card.ability_name)
        y += canvas.paragraph(rule, FRect(12, y, 224, 0), style, leading=1.19)
        canvas.paragraph(card.joke, FRect(12, y + 4, 224, 0), italic(14, SOFT_INK))
        _outline(canvas, 15)

    return Sprite(("nsnations", "closeup", card_id, now), CLOSEUP, paint)


def thumbnail(card_id: str, now: Standing | None = None) -> Sprite:
    """A name over a picture, for a safe zone or a pile."""
    card, width = CARDS[card_id], THUMBNAIL[0]

    def paint(canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, COLOURS[card.kind])
        picture(canvas, card_id, FRect(0, 22, width, 52))
        canvas.fill(FRect(0, 21, width, 2), INK)
        style = bold(14, WHITE)._replace(outline=1.4) if card_id in NATIONS else bold(14, INK)
        name = short_name(card_id)
        inset = 5 if canvas.measure(name, bold(SMALLEST)) < width - 9 else 1
        canvas.text(name, (inset, 12), style, width=width - inset)
        badge(canvas, card.kind, (13, 61), 9, dark=True)
        if card_id in NATIONS:
            left, total = (now or printed(card_id))[:2]
            label, style = f"{left}/{total}", bold(13, HURT if left < total else WHITE)
            wide = canvas.measure(label, style) + 10
            canvas.box(FRect(width - 4 - wide, 53, wide, 17), INK, 6)
            canvas.text(label, (width - 4 - wide / 2, 61.5), style, "centre")
        canvas.keep_inside(canvas.bounds.inflate(-1, -1), 7)
        canvas.box(canvas.bounds, None, 7, INK, 2)

    return Sprite(("nsnations", "thumbnail", card_id, now), THUMBNAIL, paint)


def strip(card_id: str, now: Standing | None, recalled: bool, size: tuple[float, float]) -> Sprite:
    """For a crowded safe zone. Damage always shows, and the rest as the name leaves room."""
    card, name = CARDS[card_id], short_name(card_id)
    style = bold(14, WHITE)._replace(outline=1.4) if card_id in NATIONS else bold(14, INK)

    def paint(canvas: Canvas) -> None:
        canvas.box(canvas.bounds, COLOURS[card.kind], 5, INK, 1.5)
        left, right, y = 4.0, size[0] - 2, size[1] / 2
        needed = canvas.measure(name, bold(SMALLEST)) + 4
        if now is not None:
            label, hurt = f"{now.defense}/{now.total}", now.defense < now.total
            if right - left - needed < canvas.measure(label, bold(13)) + 6:
                label = signed(now.defense - now.total) * hurt
            if label:
                wide = canvas.measure(label, bold(13)) + 6
                right -= wide
                canvas.box(FRect(right, y - 7.5, wide, 15), INK, 4)
                ink = bold(13, HURT if hurt else WHITE)
                canvas.text(label, (right + wide / 2, y), ink, "centre")
        if right - left - needed >= 16:
            canvas.disc((left + 7, y), 7.5, INK)
            canvas.icon("undo" if recalled else ICONS[card.kind], (left + 7, y), 10, WHITE)
            left += 17
        canvas.text(name, (left, y), style, width=right - left - 1)

    return Sprite(("nsnations", "strip", card_id, now, recalled, size), size, paint)
