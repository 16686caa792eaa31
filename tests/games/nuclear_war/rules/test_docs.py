import re
from pathlib import Path

from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA, SECRETS
from game.games.nuclear_war.rules.fallout import CHART

DOCS = Path(__file__).parents[4] / "docs"
RULES = (DOCS / "rules/nuclear-war.md").read_text(encoding="utf-8")
NOTATION = (DOCS / "notation/nuclear-war.md").read_text(encoding="utf-8")


def test_the_rule_page_has_the_engines_chart_names_and_counts():
    for row in CHART:
        assert f"| {row.span} | {row.name} |" in RULES
    for card in map(CARDS.get, PROPAGANDA | SECRETS):
        assert re.search(rf"^\| {card.name}.*\| {card.count} \|$", RULES, re.MULTILINE)
    for name, card in re.findall(r"!\[(.*?)\]\(.*?/nuclear-war/(.*?)\.svg\)", RULES):
        assert CARDS[card].name == name


def test_the_notation_page_lists_every_card_and_its_example_runs():
    assert all(f"`{card}`" in NOTATION for card in CARDS)
    [example] = re.findall(r"```python\n(.*?)```", NOTATION, re.DOTALL)
    exec(example, {})
