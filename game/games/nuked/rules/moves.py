"""A move of Nuked and its notation."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from game.core.fields import CardId, SeatNumber
from game.core.notation import card_named, not_a_move, number_named
from game.games.nuked.rules.cards import CARDS, in_order

Verb = Literal["play", "discard", "pass", "fate", "choose", "raid", "bomb", "steal", "move-bomber"]


class Move(Struct, frozen=True, gc=False):
    verb: Verb
    card: CardId = ""
    """The card played, or the victim of a raid, a bomb or a theft."""
    target: SeatNumber | None = None
    spent: tuple[CardId, ...] = ()
    """The payment, the cards discarded, or the raiding MILITIA."""
    origin: SeatNumber | None = None
    """The seat that a BOMBER leaves."""

    def __str__(self) -> str:
        spent = " ".join(self.spent)
        payment = f" pay {spent}" if spent else ""
        match self.verb:
            case "play":
                aim = "" if self.target is None else f" on {self.target}"
                return f"play {self.card}{aim}{payment}"
            case "discard":
                return f"discard {spent}"
            case "choose":
                return f"choose {self.target}"
            case "raid":
                return f"raid {self.target} {self.card} with {spent}"
            case "bomb" | "steal":
                return f"{self.verb} {self.target} {self.card}{payment}"
            case "move-bomber":
                return f"move-bomber {self.origin} {self.target}"
            case _:
                return self.verb


PASS = Move("pass")
FATE = Move("fate")


def _card(word: str) -> str:
    return card_named(word, CARDS)


def _cards(words: Iterable[str]) -> tuple[str, ...]:
    return in_order(map(_card, words))


def parse(words: list[str]) -> Move:
    match words:
        case ["pass"]:
            return PASS
        case ["fate"]:
            return FATE
        case ["play", card]:
            return Move("play", _card(card))
        case ["play", card, "on", seat]:
            return Move("play", _card(card), number_named(seat))
        case ["play", card, "pay", *payment] if payment:
            return Move("play", _card(card), spent=_cards(payment))
        case ["discard", *cards]:
            return Move("discard", spent=_cards(cards))
        case ["choose", seat]:
            return Move("choose", target=number_named(seat))
        case ["raid", seat, victim, "with", militia]:
            return Move("raid", _card(victim), number_named(seat), (_card(militia),))
        case ["bomb" | "steal" as verb, seat, victim, *rest] if rest[:1] in ([], ["pay"]):
            action: Verb = "bomb" if verb == "bomb" else "steal"
            return Move(action, _card(victim), number_named(seat), _cards(rest[1:]))
        case ["move-bomber", origin, seat]:
            return Move("move-bomber", target=number_named(seat), origin=number_named(origin))
    raise not_a_move(words, "play settler-50 pay supply-40 supply-20")
