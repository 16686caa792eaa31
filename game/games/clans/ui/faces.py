"""What the cards of Nuke! look like."""

from functools import cache

from pygame import FRect

from game.core.zones import HIDDEN
from game.games.clans.rules.cards import CARDS, CHARACTERS, OBJECT_CLAN, prey_of
from game.games.clans.words import captions
from game.ui.gfx.canvas import Canvas, Point, Sprite, around
from game.ui.gfx.decor import sunburst
from game.ui.gfx.decorations import replaceable
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import INK, PAPER, RED, STEEL, WHITE, YELLOW, darker, lighter
from game.ui.widgets import card_frames
from game.ui.widgets.card_frames import Face

COLOURS = {
    "tide": "#4a9be8",
    "ember": "#f26a3a",
    "frost": "#c5eef8",
    "thorn": "#62b94a",
    "stone": "#b9a58c",
    "spark": "#ffe14d",
    "gale": "#c39af5",
}
_FLASH, _SECRET = "#23252e", "#7a4fc4"
_CHIP = (32, 45)
_SMALL = (50, 70)
_READABLE_WIDTH = 118


def draw_emblem(canvas: Canvas, clan: str, at: Point, size: float) -> None:
    canvas.art(f"clans/emblem-{clan}", around(at, size))


@cache
def face(card_id: str) -> Face:
    card, art = CARDS[card_id], f"clans/{card_id}"
    if card.clan is None:
        flash = card.kind == "flash"
        return Face(
            art, _FLASH if flash else STEEL, "#aab4c2", heading=card.name, icon="eye" * flash,
            brief=card.brief, rule=card.rule, joke=card.joke, paper=WHITE,
        )  # fmt: skip
    colour, clan = COLOURS[card.clan], card.clan.title()
    sky = darker(colour, 0.14) if card.clan == "frost" else lighter(colour, 0.45)
    look = Face(art, colour, sky, heading=clan.upper(), name=card.name, joke=card.joke)
    brief, rule = captions.card_text(card_id)
    return look._replace(number=str(card.number or ""), brief=brief, rule=rule)


def full(card: str, goal: bool = False, width: float = card_frames.FULL[0]) -> Sprite:
    """A crowded hand asks for less `width`, so that no card lies on another."""
    if card == HIDDEN:
        return BACK
    look, clan = face(card), CARDS[card].clan
    look = look._replace(brief="Goal Card", paper=YELLOW) if goal else look
    slim = width < _READABLE_WIDTH
    if slim:
        look = look._replace(icon="", brief="Character" if card in CHARACTERS else look.brief)
    # A character's heading is set here, so that it stops short of the emblem.
    plain = card_frames.full(look._replace(heading="") if card in CHARACTERS else look, width)

    def paint(canvas: Canvas) -> None:
        plain.paint(canvas)
        if clan and not slim:
            draw_emblem(canvas, clan, (width - 20, 21), 27)
        if card in CHARACTERS:
            canvas.text(
                look.heading, (11, 21), slab(19, WHITE, 2), width=width - (20 if slim else 48)
            )
        if goal:
            canvas.icon("star", (76, 164), 15, INK)
            canvas.box(canvas.bounds.inflate(-3, -3), None, 8.5, YELLOW, 3)
        elif card in OBJECT_CLAN:
            left, size = (52, 15) if slim else (53, 16)
            for place, prey in enumerate(prey_of(OBJECT_CLAN[card])):
                draw_emblem(canvas, prey, (left + size * place, 164.5), size - 0.5)

    return Sprite(("clans-full", card, goal, width), plain.size, paint)


def closeup(card: str) -> Sprite:
    plain, clan = card_frames.closeup(face(card)), CARDS[card].clan

    def paint(canvas: Canvas) -> None:
        plain.paint(canvas)
        if clan:
            draw_emblem(canvas, clan, (204, 30), 40)

    return Sprite(("clans-closeup", card), plain.size, paint)


def _small(card: str) -> Sprite:
    look, clan = face(card), CARDS[card].clan

    def paint(canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, look.colour)
        canvas.put(card_frames.picture(look.art, look.sky, (48, 44)), (25, 47))
        canvas.fill(FRect(0, 24, 50, 2), INK)
        if clan:
            draw_emblem(canvas, clan, (13.5 if look.number else 25, 13), 20)
            canvas.text(look.number, (36, 13.5), slab(17, WHITE, 1.5), "centre")
        else:
            canvas.icon(look.icon or "trash", (25, 13), 17, WHITE)
        canvas.keep_inside(canvas.bounds.inflate(-1, -1), 6)
        canvas.box(canvas.bounds, None, 6, INK, 2)

    return Sprite(("clans-small", card), _SMALL, paint)


def _chip(card: str) -> Sprite:
    """An object shows its clan and number, which is all that a fight or a grid asks of it."""
    look, clan = face(card), CARDS[card].clan

    def paint(canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, INK)
        if card in OBJECT_CLAN:
            canvas.fill(FRect(0, 0, 32, 28), look.colour)
            draw_emblem(canvas, OBJECT_CLAN[card], (16, 15), 27)
            canvas.text(look.number, (16, 35.5), slab(14, WHITE), "centre")
        else:
            canvas.put(card_frames.picture(look.art, look.sky, (32, 28)), (16, 15))
            if clan:
                draw_emblem(canvas, clan, (16, 35), 18)
            else:
                canvas.icon(look.icon or "trash", (16, 36), 13, WHITE)
        canvas.keep_inside(canvas.bounds.inflate(-1, -1), 5)
        canvas.box(canvas.bounds, None, 5, look.colour if clan else STEEL, 1.5)

    return Sprite(("clans-chip", card), _CHIP, paint)


def sized(card: str, width: float, goal: bool = False) -> Sprite:
    """The face whose text is still readable at this width."""
    if card == HIDDEN or width >= _READABLE_WIDTH:
        return full(card, goal)
    return _small(card) if width > 44 else _chip(card)


def _back(colour: str, mark: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        inner, middle = canvas.bounds.inflate(-14, -14), canvas.bounds.center
        sunburst(canvas, canvas.bounds, colour, darker(colour, 0.2), 14)
        canvas.keep_inside(inner, 8)
        canvas.box(canvas.bounds.inflate(-3, -3), None, 12, PAPER, 7.5)
        canvas.box(canvas.bounds, None, 13, INK, 2.5)
        if mark == "!":
            canvas.disc(middle, 43, YELLOW, INK, 4)
            canvas.disc(middle, 32, RED, INK, 4)
        canvas.text(mark, middle, slab(46 if mark == "!" else 96, WHITE, 3), "centre")

    return Sprite(("clans-back", mark), card_frames.FULL, paint)


BACK = replaceable(_back("#4b5366", "!"))
CHARACTER_BACK = _back(_SECRET, "?")
