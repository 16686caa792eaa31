"""A move of NSNations and its notation."""

from typing import Literal

from msgspec import Struct

from game.core.fields import CardId
from game.core.notation import card_named, not_a_move, number_named
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.state import Slot

Verb = Literal["deploy", "recall", "play", "use", "attack", "pass", "end"]


class Move(Struct, frozen=True, gc=False):
    verb: Verb
    card: CardId = ""
    slot: Slot | None = None
    """The mover's own nation that is recalled, is used or attacks."""
    target: Slot | None = None
    """The slot that is attacked, or that a card is played on."""
    number: int = 1
    """Which of the nation's attacks."""
    damage: int = 0
    """Tells apart the copies of a nation that could be deployed."""
    replacing: CardId = ""

    def __str__(self) -> str:
        match self.verb:
            case "deploy":
                return f"deploy {self.card}" + (f":{self.damage}" if self.damage else "")
            case "play":
                aim = "" if self.target is None else f" on {self.target}"
                swap = f" replacing {self.replacing}" if self.replacing else ""
                return f"play {self.card}{aim}{swap}"
            case "attack":
                which = "" if self.number == 1 else f" with {self.number}"
                return f"attack {self.slot} {self.target}{which}"
            case "recall" | "use":
                return f"{self.verb} {self.slot}"
            case _:
                return self.verb


PASS = Move("pass")
END = Move("end")


def _card(word: str) -> str:
    return card_named(word, CARDS)


def _slot(word: str) -> int:
    return number_named(word, "slot")


def parse(words: list[str]) -> Move:
    match words:
        case ["pass"]:
            return PASS
        case ["end"]:
            return END
        case ["deploy", piece]:
            card, colon, damage = piece.partition(":")
            taken = number_named(damage, "nation's damage") if colon else 0
            return Move("deploy", _card(card), damage=taken)
        case ["recall", slot]:
            return Move("recall", slot=_slot(slot))
        case ["use", slot]:
            return Move("use", slot=_slot(slot))
        case ["play", card]:
            return Move("play", _card(card))
        case ["play", card, "on", slot]:
            return Move("play", _card(card), target=_slot(slot))
        case ["play", card, "replacing", old]:
            return Move("play", _card(card), replacing=_card(old))
        case ["attack", slot, target]:
            return Move("attack", slot=_slot(slot), target=_slot(target))
        case ["attack", slot, target, "with", which]:
            number = number_named(which, "nation's attack")
            return Move("attack", slot=_slot(slot), target=_slot(target), number=number)
    raise not_a_move(words, "attack 1 2")
