"""Telling a card's name from a misspelling of one, and from the words that headings use."""

import re
import unicodedata
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from typing import NamedTuple, get_args

from game.rules.nsnations.cards import CARDS, Kind

MISSPELT = 0.8
"""Text at least this like a card's name was meant to be that card."""
SIMILAR = 0.6
_LONGEST_NAME = 40
_SHORT_FORMS = {"corp": "corporation"}
_HEADING_WORDS = frozenset(get_args(Kind)) | {
    "nation", "location", "card", "deck", "list", "decklist", "main", "maindeck", "total",
    "subtotal", "sum", "grand", "other", "support", "and", "my", "in", "all", "nsnation",
    "diplomacie", "defense", "defence", "attack", "resistance", "damage",
}  # fmt: skip


class Nearest(NamedTuple):
    card: str
    likeness: float


def words_of(text: str) -> list[str]:
    """Lower case, with no accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return [_SHORT_FORMS.get(word, word) for word in re.findall(r"[^\W_]+", bare) if word != "the"]


def _spelling(text: str) -> str:
    return "".join(words_of(text))


_SPELLINGS = {_spelling(name): card.id for card in CARDS.values() for name in (card.id, card.name)}
_WORDS = {card.id: frozenset(words_of(card.name)) for card in CARDS.values()}


def card_named(text: str, plural: bool = False) -> str | None:
    spelling = _spelling(text)
    return _SPELLINGS.get(spelling) or _SPELLINGS.get(spelling.removesuffix("s") if plural else "")


def is_heading(text: str) -> bool:
    """Such as "Military nations", "Total" or "30 cards"; or no words at all."""
    words = (word for word in words_of(text) if not word.isdecimal())
    return all(word.removesuffix("s") in _HEADING_WORDS for word in words)


def cards_containing(text: str) -> list[str]:
    """The cards of whose names this is a part, as "Pompia" is of two."""
    words = set(words_of(text))
    return [card for card, name in _WORDS.items() if words and words <= name]


@lru_cache(maxsize=2048)
def nearest(text: str) -> Nearest:
    if wholes := cards_containing(text):
        return Nearest(wholes[0], MISSPELT)
    spelling = _spelling(text)[:_LONGEST_NAME]
    best = get_close_matches(spelling, _SPELLINGS, n=1, cutoff=0)[0]
    return Nearest(_SPELLINGS[best], SequenceMatcher(None, best, spelling).ratio())
