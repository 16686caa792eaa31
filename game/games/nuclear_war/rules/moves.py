"""A move of Nuclear War and its notation."""

from typing import Literal

from msgspec import Struct

from game.core.fields import CardId, SeatNumber
from game.core.notation import card_named, not_a_move, number_named
from game.games.nuclear_war.rules.cards import CARDS

Verb = Literal["place", "deter", "undeter", "target", "intercept", "launch", "replace", "pass"]


class Move(Struct, frozen=True, gc=False):
    verb: Verb
    card: CardId = ""
    """In a launch, the warhead."""
    target: SeatNumber | None = None
    carrier: CardId = ""
    slot: int = 0
    """The face-down card to replace: 1 turns up first."""
    from_deterrent: bool = False

    def __str__(self) -> str:
        match self.verb:
            case "pass":
                return "pass"
            case "target":
                return f"target {self.target}"
            case "launch":
                return f"launch {self.carrier} {self.card} at {self.target}"
            case "replace":
                return f"replace {self.slot} {self.card}"
            case _:
                return f"{self.verb} {self.card}{' from deterrent' * self.from_deterrent}"


PASS = Move("pass")


def _card(word: str) -> str:
    return card_named(word, CARDS)


def parse(words: list[str]) -> Move:
    match words:
        case ["pass"]:
            return PASS
        case ["place", card]:
            return Move("place", _card(card))
        case ["place", card, "from", "deterrent"]:
            return Move("place", _card(card), from_deterrent=True)
        case ["deter", card]:
            return Move("deter", _card(card))
        case ["undeter", card]:
            return Move("undeter", _card(card))
        case ["intercept", card]:
            return Move("intercept", _card(card))
        case ["target", seat]:
            return Move("target", target=number_named(seat))
        case ["launch", carrier, warhead, "at", seat]:
            return Move("launch", _card(warhead), number_named(seat), _card(carrier))
        case ["replace", slot, card]:
            return Move("replace", _card(card), slot=number_named(slot, "face-down card"))
    raise not_a_move(words, "place atlas")
