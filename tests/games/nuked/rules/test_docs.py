"""The manual says what the card list and the engine say."""

import re
from pathlib import Path

from game.games.nuked.rules import RULES
from game.games.nuked.rules.cards import CARDS, FATES, MOTHER

DOCS = Path(__file__).parents[4] / "docs"
MANUAL = (DOCS / "rules/nuked.md").read_text(encoding="utf-8")
NOTATION = (DOCS / "notation/nuked.md").read_text(encoding="utf-8")


def rows(page, column):
    """The rows, as dicts, of every table that has this column. The first cell is `name`."""
    for block in re.findall(r"(?:^\|.*\n)+", page, re.MULTILINE):
        head, _, *body = (
            [cell.strip() for cell in line.strip("|").split("|")] for line in block.splitlines()
        )
        if column in head:
            yield from (dict(zip(head, row, strict=True), name=row[0]) for row in body)


def title(card):
    if card.id == MOTHER:
        return "ROBOT MOTHER"
    return f"{card.name} (robot)" if card.robot else card.name


def test_the_manual_gives_every_cards_worth_and_counts():
    columns = ("Worth", "In a pack", "Warmonger adds")
    stated = [
        (row["name"], *(int(row.get(column, 0)) for column in columns))
        for row in rows(MANUAL, "Warmonger adds")
    ]
    actual = [(title(card), card.value, card.base, card.warmonger) for card in CARDS.values()]
    assert sorted(stated) == sorted(actual)
    base, added = (sum(row[column] for row in actual) for column in (2, 3))
    assert f"A pack has {base} cards, and Warmonger adds {added}." in MANUAL


def test_the_manual_gives_every_fate_cards_copies_and_when_it_is_used():
    stated = []
    for row in rows(MANUAL, "Copies"):
        text = row["What happens"]
        fewest = re.match(r"With (\d) or more", text)
        players = int(fewest[1]) if fewest else 2
        stated.append((row["name"], int(row["Copies"]), players, "Warmonger only" in text))
    actual = [(card.name, card.count, card.min_players, card.warmonger) for card in FATES.values()]
    assert sorted(stated) == sorted(actual)


def test_the_manual_pictures_cards_under_their_own_names():
    pictures = re.findall(r"!\[(.+?)]\((.+?)\)", MANUAL)
    assert pictures
    for name, path in pictures:
        assert (DOCS / "rules" / path).is_file()
        assert name.endswith((CARDS | FATES)[Path(path).stem].name)


def test_the_notation_lists_every_card_and_option():
    ids = [word.strip("`") for row in rows(NOTATION, "ids") for word in row["ids"].split()]
    assert sorted(ids) == sorted(CARDS | FATES)
    options = [row["name"].strip("`") for row in rows(NOTATION, "option")]
    assert options == [option.name for option in RULES.options]


def test_the_notations_moves_are_written_as_the_engine_writes_them():
    examples = [row["name"].strip("`") for row in rows(NOTATION, "example")]
    assert examples
    assert [str(RULES.parse(example.split())) for example in examples] == examples


def test_the_notations_program_runs():
    (program,) = re.findall(r"```python\n(.*?)```", NOTATION, re.DOTALL)
    names = {}
    exec(program, names)
    assert names["match"].to_move == 1
