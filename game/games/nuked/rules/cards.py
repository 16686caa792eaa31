"""The card list, and what can be said of cards without looking at a table."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec import Struct

from game.core.cards import read_cards

Kind = Literal["supply", "settler", "militia", "special"]
Effect = Literal[
    "search", "salvage", "lure", "take", "lose", "give",
    "owe-turn", "swap-seats", "rotate-seats", "swap-hands", "new-hand",
]  # fmt: skip

NUKE, SWARM, TRUCE, BUNKER = "nuke", "swarm", "truce", "bunker"
BOMBER, AA, MOTHER, EMP, BACKUP, RADAR = "bomber", "aa", "robot-mother", "emp", "backup", "radar"


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    kind: Kind
    joke: str
    value: int = 0
    robot: bool = False
    base: int = 0
    warmonger: int = 0
    brief: str = ""
    rule: str = ""


class Selection(Struct, frozen=True, forbid_unknown_fields=True):
    """Which cards of a pile a FATE card takes."""

    kind: Kind | None = None
    id: str | None = None
    up_to: int | None = None
    robots: bool = False
    pick: Literal["first", "cheapest", "dearest", "all"] = "first"

    def fits(self, card: Card) -> bool:
        return (
            self.kind in (None, card.kind)
            and self.id in (None, card.id)
            and (self.up_to is None or card.value <= self.up_to)
            and (card.robot or not self.robots)
        )

    def among(self, pile: Iterable[str]) -> list[str]:
        fitting = list(filter(_fitting(self).__contains__, pile))
        if self.pick in ("cheapest", "dearest"):
            sign = 1 if self.pick == "cheapest" else -1
            fitting.sort(key=lambda card: (sign * VALUE[card], card in ROBOTS))
        return fitting if self.pick == "all" else fitting[:1]


class FateCard(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    count: int
    omen: Literal["good", "bad", "wild"]
    effect: Effect
    brief: str
    rule: str
    joke: str
    cards: Selection = Selection()
    side: Literal["left", "right"] = "left"
    min_players: int = 2
    warmonger: bool = False


class _CardList(Struct):
    card: list[Card]
    fate: list[FateCard]


_LIST = read_cards(__package__, _CardList)
CARDS = {card.id: card for card in _LIST.card}
FATES = {card.id: card for card in _LIST.fate}
VALUE = {card.id: card.value for card in _LIST.card}
SUPPLIES = frozenset(card.id for card in _LIST.card if card.kind == "supply")
SETTLERS = frozenset(card.id for card in _LIST.card if card.kind == "settler")
MILITIA = frozenset(card.id for card in _LIST.card if card.kind == "militia")
ROBOTS = frozenset(card.id for card in _LIST.card if card.robot)
SCORERS = SETTLERS | MILITIA
POINTS = {card: VALUE[card] * (card in SCORERS) for card in CARDS}
SETTLEMENT_CARDS = SUPPLIES | SCORERS | {BUNKER, MOTHER}
_RANK = {card: n for n, card in enumerate(sorted(CARDS, key=lambda c: (-VALUE[c], c)))}.__getitem__


@cache
def _fitting(selection: Selection) -> frozenset[str]:
    return frozenset(card.id for card in CARDS.values() if selection.fits(card))


def worth(cards: Iterable[str], kind: frozenset[str]) -> int:
    return sum([VALUE[card] for card in cards if card in kind])


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """Dearest first: the order in which a move lists its cards."""
    return tuple(sorted(cards, key=_RANK))


def distinct(cards: Iterable[str]) -> list[str]:
    return sorted({*cards}, key=_RANK)


def main_deck(players: int, warmonger: bool, fewer_nukes: bool) -> list[str]:
    pack = []
    for card in CARDS.values():
        left_out = 2 if fewer_nukes and card.id == NUKE else 0
        pack += [card.id] * (card.base + card.warmonger * warmonger - left_out)
    return pack * (1 if players <= 4 else 2)


def fate_deck(players: int, warmonger: bool) -> list[str]:
    return [
        card.id
        for card in FATES.values()
        if players >= card.min_players and (warmonger or not card.warmonger)
        for _ in range(card.count)
    ]
