"""Telling a card's name from a misspelling of one, and from the words that headings use."""

import re
import unicodedata
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import get_args

from game.core.wording import listed, quoted
from game.games.nsnations.rules.cards import CARDS, Kind

MISSPELT = 0.8  # Text at least this like a card's name was meant to be that card.
SIMILAR = 0.6
SIDEBOARD = r"(?:side|maybe|wish|acquire)[ _-]?(?:board(?:ed)?|deck)"
BOARD_TAG = rf"{SIDEBOARD}|side|sb|maybe|commanders?|cmdr|companions?|considering|wish ?list|tokens"
BOARD = (
    rf"{BOARD_TAG}|extra(?: deck)?|token|reserves?|spares?|bench|cuts|swaps"
    r"|not in(?: deck|cluded)|avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions"
)
_HEADING_WORDS = frozenset(get_args(Kind)) | {
    "nation", "location", "card", "deck", "list", "decklist", "main", "maindeck", "total",
    "subtotal", "sum", "grand", "other", "support", "and", "my", "in", "all", "nsnation",
    "diplomacie", "defense", "defence", "attack", "resistance", "damage", "mainboard", "metadata",
}  # fmt: skip


def words_of(text: str) -> list[str]:
    """Lower case, with no accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return ["corporation" if w == "corp" else w for w in re.findall(r"[^\W_]+", bare) if w != "the"]


_SPELLINGS = {"".join(words_of(name)): it.id for it in CARDS.values() for name in (it.id, it.name)}


def card_named(text: str, plural: bool = False) -> str | None:
    spelling = "".join(words_of(text))
    return _SPELLINGS.get(spelling) or _SPELLINGS.get(spelling.removesuffix("s") if plural else "")


def is_heading(text: str) -> bool:
    """Such as "Military nations", "Total" or "30 cards"; or no words at all."""
    words = (word for word in words_of(text) if not word.isdecimal())
    return all(word.removesuffix("s") in _HEADING_WORDS for word in words)


@lru_cache(maxsize=2048)
def nearest(text: str) -> tuple[list[str], float]:
    """The nearest card, or all of whose names this is a part, as "Pompia" is of two."""
    words, spelling = set(words_of(text)), "".join(words_of(text))[:40]
    if wholes := [it.id for it in CARDS.values() if words and words <= {*words_of(it.name)}]:
        return wholes, MISSPELT
    best = get_close_matches(spelling, _SPELLINGS, n=1, cutoff=0)[0]
    return [_SPELLINGS[best]], SequenceMatcher(None, best, spelling).ratio()


def likeness(text: str) -> float:
    return 0 if is_heading(text) else nearest(text)[1]


def suggest(text: str) -> tuple[str, str | None]:
    """Why this is no card, and the card that it most likely means."""
    (card, *others), alike = nearest(text)
    if others:
        choices = listed((CARDS[each].name for each in (card, *others)), "or")
        return f"{quoted(text)} could be {choices}. Write the whole name.", None
    missing, match = f"there is no card {quoted(text)}.", f"{CARDS[card].name} ({card})"
    if alike >= SIMILAR:
        return f"{missing} Did you mean {match}?", card
    return f"{missing} The nearest is {match}." if alike else missing, None
