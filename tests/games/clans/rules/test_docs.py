"""The manual says what the card list and the engine say."""

import re
from pathlib import Path

from game.games.clans.rules import RULES
from game.games.clans.rules.cards import CARDS, CLANS, FLASHES, prey_of

DOCS = Path(__file__).parents[4] / "docs"
MANUAL = (DOCS / "rules/clans.md").read_text(encoding="utf-8")
NOTATION = (DOCS / "notation/clans.md").read_text(encoding="utf-8")


def test_the_manual_gives_the_ring_and_the_flash_cards_copies():
    for clan in CLANS:
        assert f"| {clan} | {', '.join(prey_of(clan))} |".title() in MANUAL
    for card in FLASHES:
        assert f"| {CARDS[card].name} | {CARDS[card].count} |" in MANUAL


def test_the_manual_names_its_pictures_as_the_card_list_does():
    pictures = re.findall(r"!\[(.+?)]\(\.\./\.\./art/clans/(.+?)\.svg\)", MANUAL)
    assert pictures and all(CARDS[card].name == name for name, card in pictures)


def test_every_card_has_a_picture():
    assert set(CARDS) <= {path.stem for path in (DOCS.parent / "art/clans").glob("*.svg")}


def test_the_notations_examples_work():
    moves = NOTATION.partition("## Moves")[2].partition("## Positions")[0]
    examples = re.findall(r"^\| `(.+?)`", moves, re.MULTILINE)
    assert examples and [str(RULES.parse(move.split())) for move in examples] == examples
    names = {}
    exec(NOTATION.partition("```python")[2].partition("```")[0], names)
    assert names["match"].state.callers == (0,)
