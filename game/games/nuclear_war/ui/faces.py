"""What Nuclear War's cards look like."""

from functools import cache

from pygame import FRect

from game.core.zones import HIDDEN
from game.games.nuclear_war.rules.cards import CARDS
from game.ui.gfx import theme
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import sunburst, tag
from game.ui.gfx.decorations import replaceable
from game.ui.gfx.fonts import Span, bold, slab
from game.ui.gfx.theme import INK, PAPER, darker, ink_on, lighter
from game.ui.widgets import card_frames
from game.ui.widgets.card_frames import Face

NAVY = "#27477a"
SKY = "#3f6fb0"
SMALL = (47, 58)
BACK = replaceable(card_frames.back("NUCLEAR WAR", "nuclear-war/star", NAVY))
_CHROME = "#b4bec8"
_BAND = 20


def art(name: str) -> str:
    return f"nuclear-war/{name}"


@cache
def face(card_id: str) -> Face:
    card = CARDS[card_id]
    plain = Face(art(card_id), _CHROME, SKY, brief=card.brief, rule=card.rule, joke=card.joke)
    match card.kind:
        case "warhead":
            size = str(card.megatons)
            return plain._replace(
                colour=theme.RED,
                sky=theme.YELLOW,
                number=size,
                heading="Mt",
                icon="trefoil",
                name="Warhead",
            )
        case "propaganda":
            plain = plain._replace(colour=theme.PINK, sky=lighter(theme.PINK, 0.4), name=card.name)
            return plain._replace(number=str(card.people), heading="Propaganda")
        case "anti-missile":
            plain = plain._replace(
                colour=theme.AQUA, sky=lighter(theme.AQUA, 0.4), name="Anti-missile"
            )
            return plain._replace(heading=f"Anti-{card.name[-1]}", icon="shield")
        case "secret":
            plain = plain._replace(
                colour=theme.PURPLE, sky=lighter(theme.PURPLE, 0.45), name=card.name
            )
            return plain._replace(heading="Secret", icon="eye")
        case "top-secret":
            plain = plain._replace(colour="#23252e", sky=lighter(theme.RED, 0.3), name=card.name)
            return plain._replace(heading="Top secret", heading_ink=theme.YELLOW)
    return plain._replace(heading=card.name, name=card.kind.capitalize())


def full(card: str) -> Sprite:
    return BACK if card == HIDDEN else card_frames.full(face(card))


def closeup(card: str) -> Sprite:
    return card_frames.closeup(face(card))


def _small(look: Face) -> Sprite:
    def paint(canvas: Canvas) -> None:
        bounds, ink = canvas.bounds, look.heading_ink or ink_on(look.colour)
        scene = FRect(0, _BAND, bounds.w, bounds.h - _BAND)
        canvas.fill(bounds, look.colour)
        canvas.put(card_frames.picture(look.art, look.sky, scene.size), scene.center)
        canvas.fill(FRect(0, _BAND - 1, bounds.w, 1.5), INK)
        words = [Span(look.heading.replace("Top s", "S"), bold(13, ink))]
        if look.number:
            unit = "Mt" if look.heading == "Mt" else "M"
            figure = slab(13 if look.number[2:] else 16, theme.WHITE, 1.4)
            words = [Span(look.number, figure), Span(unit, bold(13, ink))]
        canvas.text(words, (bounds.centerx, _BAND / 2 + 0.5), align="centre")
        canvas.keep_inside(bounds.inflate(-1, -1), 6)
        canvas.box(bounds, None, 6, INK, 1.5)

    return Sprite(("small", look), SMALL, paint)


def _paint_small_back(canvas: Canvas) -> None:
    bounds = canvas.bounds
    sunburst(canvas, bounds, NAVY, darker(NAVY, 0.2))
    canvas.keep_inside(bounds.inflate(-2, -2), 6)
    canvas.box(bounds.inflate(-2, -2), None, 5, PAPER, 2.5)
    canvas.box(bounds, None, 6, INK, 1.5)
    canvas.art(art("star"), around(bounds.center, 33))


def small(card: str) -> Sprite:
    """The face for a placemat, whose words are legible at its own size."""
    if card == HIDDEN:
        return replaceable(Sprite("small back", SMALL, _paint_small_back))
    return _small(face(card))


def laid(card: str) -> Sprite:
    """A face-down card: to someone who knows it, its face shows through its back."""
    if card == HIDDEN:
        return small(card)

    def paint(canvas: Canvas) -> None:
        small(card).paint(canvas)
        right, bottom = canvas.bounds.bottomright
        canvas.box(FRect(0, _BAND, right, bottom - _BAND), f"{NAVY}70", 4)
        fold = [(right - 2, bottom - 32), (right - 2, bottom - 2), (right - 32, bottom - 2)]
        canvas.polygon(fold, NAVY, PAPER, 1.5)
        canvas.icon("eye", (right - 11, bottom - 10), 13, PAPER)
        canvas.box(canvas.bounds, None, 6, INK, 1.5)

    return Sprite(("laid", card), SMALL, paint)


def population(millions: int) -> Sprite:
    return _small(Face(art("crowd"), theme.GREEN, lighter(theme.GREEN, 0.5), number=str(millions)))


def thumbnail(card: str) -> Sprite:
    """Only the picture, for places too small for words."""

    def paint(canvas: Canvas) -> None:
        canvas.put(card_frames.picture(art(card), face(card).sky, (40, 40), 7), (20, 20))
        canvas.box(canvas.bounds, None, 7, INK, 2)

    return Sprite(("thumbnail", card), (40, 40), paint)


def stamped(card: str, words: str, colour: str) -> Sprite:
    """A card in the hand, with what would come of playing it."""

    def paint(canvas: Canvas) -> None:
        full(card).paint(canvas)
        tag(canvas, words, (canvas.bounds.centerx, 122), colour, size=15)

    return Sprite(("stamped", card, words), card_frames.FULL, paint)
