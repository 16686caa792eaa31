"""The manual says what the card list and the engine say."""

import re
import tomllib
from pathlib import Path
from textwrap import dedent
from typing import get_args

import msgspec

from game.games.nsnations.rules import RULES, cards
from game.games.nsnations.rules.card_text import rule_text
from game.games.nsnations.rules.decks import STARTERS

MANUAL, NOTATION, GUIDE = (
    (Path(__file__).parents[4] / "docs" / f"{page}.md").read_text(encoding="utf-8")
    for page in ("rules/nsnations", "notation/nsnations", "adding-a-card")
)


def test_the_manual_names_its_pictures_and_the_starter_decks():
    pictures = re.findall(r"!\[(.+?)]\(.+?/([\w-]+)\.svg\)", MANUAL)
    assert pictures
    assert all(cards.CARDS[card].name == name for name, card in pictures)
    for starter in STARTERS.values():
        assert f"| {starter.name} | {starter.description} |" in MANUAL
        assert f"`{starter.id}`" in NOTATION


def test_the_notations_examples_work():
    written = re.findall(r"^\| `(.+?)`", NOTATION.split("## ")[2], re.MULTILINE)
    assert written
    assert [str(RULES.parse(move.split())) for move in written] == written
    exec(NOTATION.split("```")[1].removeprefix("python"), {})


def test_the_guide_covers_the_vocabulary_and_its_example_is_a_card():
    for words in (cards.Kind, cards.Trigger, cards.Condition, cards.Stat, cards.Action, cards.Aim):
        assert [word for word in get_args(words) if f"`{word}`" not in GUIDE] == []
    (entry,) = tomllib.loads(dedent(GUIDE.split("```")[1].removeprefix("toml")))["card"]
    card = msgspec.convert(entry, cards.Card)
    assert rule_text(card) == "When attacked, the attack does 1 less."
