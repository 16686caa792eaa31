"""The card list, and what can be said of cards without looking at a table."""

from functools import cache
from typing import Literal

from msgspec import Struct

from game.core.cards import read_cards

Kind = Literal["character", "object", "flash"]

PEEK, X_RAY, SCAVENGE = "peek", "x-ray", "scavenge"
PICKPOCKET, FLARE, FALLOUT = "pickpocket", "flare", "fallout"


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    kind: Kind
    joke: str
    clan: str | None = None
    number: int = 0
    """An object's place in its clan's grid."""
    clone: bool = False
    count: int = 1
    brief: str = ""
    rule: str = ""


class _CardList(Struct):
    clans: tuple[str, ...]
    grid: tuple[tuple[int, ...], ...]
    card: list[Card]


_LIST = read_cards(__package__, _CardList)
CLANS = _LIST.clans
GRID = _LIST.grid
CARDS = {card.id: card for card in _LIST.card}
CHARACTERS = frozenset(card.id for card in _LIST.card if card.kind == "character")
OBJECTS = frozenset(card.id for card in _LIST.card if card.kind == "object")
FLASHES = frozenset(card.id for card in _LIST.card if card.kind == "flash")
OBJECT_CLAN = {card.id: card.clan for card in _LIST.card if card.id in OBJECTS and card.clan}
"""The clan of each card that has one in a fight: no scrap, character or Flash Card."""
_PREY = {clan: (CLANS * 2)[place + 1 : place + 4] for place, clan in enumerate(CLANS)}


@cache
def pack(kind: Kind) -> tuple[str, ...]:
    cards = CARDS.values()
    return tuple(card.id for card in cards if card.kind == kind for _ in range(card.count))


def clan_of(character: str) -> str:
    clan = CARDS[character].clan
    assert clan is not None
    return clan


def title(card: str) -> str:
    """Short, and what matters to the rules: "Tide 2" for the Seaweed."""
    if card in OBJECT_CLAN:
        return f"{OBJECT_CLAN[card].title()} {CARDS[card].number}"
    return CARDS[card].name


def prey_of(clan: str) -> tuple[str, ...]:
    """The three clans that this one beats, in the order of the ring."""
    return _PREY[clan]


def beats(card: str, other: str) -> bool:
    """Whether one table card wins a fight against another."""
    clan, rival = OBJECT_CLAN.get(card), OBJECT_CLAN.get(other)
    return clan is not None and (rival is None or rival in _PREY[clan])
