"""Finding a game's cards by their words."""

import unicodedata
from collections.abc import Iterator

from game.core.wording import counted
from game.ui.screens.rules.rule_page import Block
from game.ui.table.lookup import presentation_for


def _folded(text: str) -> str:
    """Without capitals or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("’", "'")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Gallery:
    def __init__(self, game: str) -> None:
        presentation = presentation_for(game)
        self._groups = presentation.gallery
        cards = [card for group in self._groups.values() for card in group]
        self.marks: dict[str, str] = {card: presentation.card_credit(card) for card in cards}
        self._words = {
            card: _folded(" ".join((*presentation.card_words(card), self.marks[card])))
            for card in cards
        }

    def found(self, search: str) -> list[str]:
        wanted = _folded(search).split()
        return [card for card, text in self._words.items() if all(it in text for it in wanted)]

    def blocks(self, search: str) -> Iterator[Block]:
        found = self.found(search)
        note = "No card has all of those words."
        if found:
            note = (
                f"**{counted(len(found), 'card')}.** Point at a card to read it. A label under "
                "a card says what we made up; every picture and joke is ours."
            )
        yield Block("paragraph", (note,))
        for heading, group in self._groups.items():
            if cards := tuple(card for card in group if card in found):
                yield Block("heading", (heading,))
                yield Block("cards", cards)
