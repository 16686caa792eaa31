"""The card list, and what can be said of cards without looking at a table."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from game.core.cards import read_cards

Kind = Literal["warhead", "missile", "bomber", "anti-missile", "propaganda", "secret", "top-secret"]
Effect = Literal["gain", "lose", "stall", "give", "steal", "kill", "delay"]
Outcome = Literal["attack", "waits", "propaganda", "wasted"]

POPULATION_CARDS = (1, 2, 5, 10, 25) * 8


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    kind: Kind
    count: int
    brief: str
    rule: str
    joke: str
    megatons: int = 0
    people: int = 0
    stops: tuple[str, ...] = ()
    effect: Effect | None = None
    peace_only: bool = False

    @property
    def needs_target(self) -> bool:
        return self.effect in ("give", "steal", "kill", "delay")


class _CardList(Struct):
    card: list[Card]


CARDS = {card.id: card for card in read_cards(__package__, _CardList).card}


def _of_kind(*kinds: Kind) -> frozenset[str]:
    return frozenset(card.id for card in CARDS.values() if card.kind in kinds)


WARHEADS = _of_kind("warhead")
BOMBERS = _of_kind("bomber")
CARRIERS = _of_kind("missile", "bomber")
ANTI_MISSILES = _of_kind("anti-missile")
PROPAGANDA = _of_kind("propaganda")
SECRETS = _of_kind("secret", "top-secret")
MEGATONS = {card.id: card.megatons for card in CARDS.values()}
_RANK = {card: rank for rank, card in enumerate(CARDS)}.__getitem__


def full_deck() -> list[str]:
    return [card.id for card in CARDS.values() for _ in range(card.count)]


def in_order(cards: Iterable[str]) -> list[str]:
    """As on the card list: warheads, carriers, anti-missiles, propaganda, secrets."""
    return sorted(cards, key=_RANK)


def distinct(cards: Iterable[str]) -> list[str]:
    return sorted({*cards}, key=_RANK)


def room(craft: Sequence[str]) -> int:
    """The megatons that a craft (a carrier, then the warheads it has had) can still take."""
    if not craft or craft[0] not in CARRIERS or (len(craft) > 1 and craft[0] not in BOMBERS):
        return 0
    return MEGATONS[craft[0]] - sum(map(MEGATONS.__getitem__, craft[1:]))


def can_take(craft: Sequence[str], card: str) -> bool:
    return card in WARHEADS and MEGATONS[card] <= room(craft)


def outcome(waiting: Sequence[str], card: str, war: bool) -> Outcome:
    """What a face-down card does as it turns up behind the cards that wait face up."""
    if can_take(waiting, card):
        return "attack"
    if card in CARRIERS:
        return "waits"
    return "propaganda" if card in PROPAGANDA and not war else "wasted"
