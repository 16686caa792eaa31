"""The card list, and the vocabulary that cards are written in."""

from typing import Literal

from msgspec import Struct

from game.core.cards import read_cards
from game.core.errors import require

NationType = Literal["military", "economic", "political"]
Kind = Literal[NationType, "diplomacy", "battlefield", "alliance", "region"]
AbilityKind = Literal["passive", "conditional", "once-per-turn", "once-per-card", "once-per-game"]
Trigger = Literal["attacked", "friend-attacked", "friend-attacks", "friend-lost"]
Condition = Literal["damaged", "undamaged", "outnumbered", "behind", "second", "late"]
Stat = Literal["attack", "defense", "shield"]
Action = Literal[
    "damage", "boost", "stall", "draw", "influence", "recover", "shred", "demolish",
    "soften", "cheer", "counter", "guard",
]  # fmt: skip
Aim = Literal["self", "yours", "chosen-friend", "rivals", "chosen-rival", "weakest", "strongest"]

RESISTS: dict[str, NationType] = {
    "military": "economic",
    "economic": "political",
    "political": "military",
}
LAST_EARLY_ROUND = 10


class Bonus(Struct, frozen=True, forbid_unknown_fields=True):
    """Counts for as long as its card is in play. A shield is taken off each attack suffered."""

    stat: Stat
    amount: int
    to: Literal["self", "others", "yours", "all"]
    type: NationType | None = None
    when: Condition | None = None
    stacks: bool = False

    def __post_init__(self) -> None:
        require(self.stat != "defense" or self.amount > 0, "A bonus can only raise Defense.")


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    do: Action
    amount: int = 0
    to: Aim | None = None
    per: Literal["friend", "larger-friend", "rival"] | None = None
    when: Condition | None = None


class Attack(Struct, frozen=True, forbid_unknown_fields=True):
    damage: int
    when: Condition | None = None
    damaged_target: bool = False
    cost: int = 0
    """In Influence."""
    recoil: int = 0
    splash: int = 0
    """Damage to the nations in the slots next to the target."""


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """On a nation, `bonus` and `effects` are its ability. A location's effects open each turn."""

    id: str
    name: str
    kind: Kind
    joke: str
    defense: int = 0
    resistance: int = 0
    attacks: tuple[Attack, ...] = ()
    ability: AbilityKind | None = None
    ability_name: str = ""
    trigger: Trigger | None = None
    bonus: Bonus | None = None
    effects: tuple[Effect, ...] = ()


class _CardList(Struct):
    card: list[Card]


CARDS = {card.id: card for card in read_cards(__package__, _CardList).card}
NATIONS = frozenset(card.id for card in CARDS.values() if card.kind in RESISTS)
DIPLOMACY = frozenset(card.id for card in CARDS.values() if card.kind == "diplomacy")
LOCATIONS = frozenset(CARDS) - NATIONS - DIPLOMACY
PRINTED_DEFENSE = {card.id: card.defense for card in CARDS.values()}
HARMFUL = frozenset(
    card.id for card in CARDS.values() for effect in card.effects if effect.do == "damage"
)
"""The cards whose effects a ceasefire forbids."""
AIMS = {
    card.id: effect.to
    for card in CARDS.values()
    for effect in card.effects
    if effect.to in ("chosen-friend", "chosen-rival")
}
"""The cards that are played on a slot, and whose slot that is."""


def resistance(attacker: str, target: str) -> int:
    resister = CARDS[target]
    return resister.resistance if RESISTS[resister.kind] == CARDS[attacker].kind else 0
