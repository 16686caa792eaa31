"""A move of Nuke! and its notation."""

from typing import Literal

from msgspec import Struct

from game.core.fields import CardId, SeatNumber
from game.core.notation import card_named, not_a_move, number_named
from game.games.clans.rules.cards import CARDS, FALLOUT, FLARE, PEEK, PICKPOCKET, SCAVENGE, X_RAY

Verb = Literal["table", "discard", "flash", "fight", "give", "swap", "flip", "pass", "nuke"]

HAND, TABLE = "hand", "table"
_FLASH_EXAMPLES = {
    PEEK: "flash peek 1",
    X_RAY: "flash x-ray 1",
    SCAVENGE: "flash scavenge scrap for tide-2",
    PICKPOCKET: "flash pickpocket 1 scrap",
    FLARE: "flash flare",
    FALLOUT: "flash fallout 1",
}


class Move(Struct, frozen=True, gc=False):
    verb: Verb
    card: CardId = ""
    """The card tabled, discarded, flashed or given."""
    target: SeatNumber | None = None
    mine: str = ""
    """What a trade gives up: a card in the hand or, in a swap, `TABLE`."""
    theirs: str = ""
    """What a trade asks for: a discard or, in a swap, `HAND` or `TABLE`."""

    def __str__(self) -> str:
        target = "" if self.target is None else str(self.target)
        words = (self.verb, self.card, target, self.mine, self.theirs and f"for {self.theirs}")
        return " ".join(word for word in words if word)


NUKE = Move("nuke")
FLIP = Move("flip")
PASS = Move("pass")


def _card(word: str) -> str:
    return card_named(word, CARDS)


def parse(words: list[str]) -> Move:
    match words:
        case ["nuke"]:
            return NUKE
        case ["flip"]:
            return FLIP
        case ["pass"]:
            return PASS
        case ["table", card]:
            return Move("table", _card(card))
        case ["discard", card]:
            return Move("discard", _card(card))
        case ["give", card]:
            return Move("give", _card(card))
        case ["fight", seat]:
            return Move("fight", target=number_named(seat))
        case ["swap", mine, "for", "hand" | "table" as theirs]:
            return Move("swap", mine=mine if mine == TABLE else _card(mine), theirs=theirs)
        case ["swap", *_]:
            raise not_a_move(words, "swap scrap for hand")
        case ["flash", card, *_]:
            return _parse_flash(_card(card), words)
    raise not_a_move(words, "discard tide-1")


def _parse_flash(card: str, words: list[str]) -> Move:
    match words[1:]:
        case ["peek" | "x-ray" | "fallout", seat]:
            return Move("flash", card, number_named(seat))
        case ["scavenge", mine, "for", theirs]:
            return Move("flash", card, mine=_card(mine), theirs=_card(theirs))
        case ["pickpocket", seat, mine]:
            return Move("flash", card, number_named(seat), _card(mine))
    if card in _FLASH_EXAMPLES and words != ["flash", FLARE]:
        raise not_a_move(words, _FLASH_EXAMPLES[card])
    return Move("flash", card)
