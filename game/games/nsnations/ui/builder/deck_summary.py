"""How a whole deck is pictured and summed up."""

from collections import Counter

from pygame import FRect

from game.core.wording import counted
from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.decks import DECK_SIZE, STARTERS
from game.games.nsnations.storage.decklist import by_kind
from game.games.nsnations.storage.decks import Deck
from game.games.nsnations.ui import faces
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decor import row, sunburst
from game.ui.gfx.theme import INK, PURPLE, SLATE, STEEL, WHITE, ink_on

ANY_NAME = "Any starter"
ANY_SUMMARY = "A surprise: the Gamemaster picks one of the starter decks."
_IN_STARTERS = Counter(card for starter in STARTERS.values() for card in starter.cards)


def _square(key: tuple[str, ...], colour: str, icon: str, card: str = "") -> Sprite:
    def paint(canvas: Canvas) -> None:
        if card:
            faces.picture(canvas, card, canvas.bounds)
        else:
            sunburst(canvas, canvas.bounds, colour)
            canvas.icon(icon, canvas.bounds.center, 32, ink_on(colour))
        canvas.keep_inside(canvas.bounds.inflate(-1, -1), 8)
        canvas.box(canvas.bounds, None, 8, INK, 2)

    return Sprite(("nsnations", *key), (52, 52), paint)


def emblem(icon: str, colour: str) -> Sprite:
    return _square(("emblem", icon, colour), colour, icon)


ANY_COVER = emblem("dice", PURPLE)


def stars(deck: Deck) -> list[str]:
    """Its cards, led by the nations that it has most of and the starters have least of."""
    known = (card for card in CARDS if card in deck.counts)
    return sorted(
        known, key=lambda card: (card not in NATIONS, -deck.counts[card], _IN_STARTERS[card])
    )


def cover(deck: Deck) -> Sprite:
    star = next(iter(stars(deck)), "")
    return _square(("cover", star), SLATE, "cards", star)


def nations_in(deck: Deck) -> int:
    return sum(copies for card, copies in deck.counts.items() if card in NATIONS)


def summary(key: str, deck: Deck) -> str:
    if key in STARTERS:
        return STARTERS[key].description
    if problems := deck.problems:
        return f"Not ready. {problems[0]}"
    nations = nations_in(deck)
    others = counted(deck.size - nations, "other card")
    return f"Your own deck, with {counted(nations, 'nation')} and {others}."


def draw_make_up(canvas: Canvas, rect: FRect, deck: Deck) -> None:
    """A pip for each place in the deck, in the colour of the card that fills it."""
    colours = [
        faces.COLOURS.get(kind, WHITE)
        for kind, counts in by_kind(deck).items()
        for _ in range(sum(counts.values()))
    ]
    for place, pip in enumerate(row(rect, DECK_SIZE, 2)):
        if place < len(colours):
            canvas.box(pip, colours[place], 2.5)
        else:
            canvas.box(pip, INK, 2.5, STEEL + "55", 1)
