"""Telling the main deck from a sideboard and its like, by heading, label or tag."""

import re

from game.games.nsnations.rules.decks import DECK_SIZE
from game.games.nsnations.storage.decklist.cells import whole
from game.games.nsnations.storage.decklist.findings import Row
from game.games.nsnations.storage.decklist.names import BOARD, BOARD_TAG, SIDEBOARD, is_heading

_LABEL = r"(?i)[\W\d]*+(?:my )?(?:{})(?: ?cards?| ?list| pile)?(?=\W*$|\W*\d| *[^\w\s'’-]| -|\t)"
_MAIN = re.compile(_LABEL.format("main ?(?:deck|board)?|deck"))
_OTHER = re.compile(_LABEL.format(BOARD))
_ENDING = r" *(?:$|[]){}*|;\t\"]|,(?! \D))"
_TAG = re.compile(rf"(?i)(?:[^\w '’] *(?:in )?(?:{BOARD_TAG})|[,;\t]extra){_ENDING}| SB$")
_MENTION = re.compile(rf"(?i)(?<!no )\b{SIDEBOARD}\b|considering:$")


def leave_out_other_boards(rows: list[Row]) -> None:
    """A section lasts until the main deck's heading or, while that deck is short, any heading."""
    last_main = max((row.line for row in rows if _MAIN.match(row.text)), default=0)
    copies = {row: whole([*row.numbers, "1"][0]) or 0 for row in rows if row.has_card}
    in_main, outside, subdivided, last_card = 0, False, False, 0
    for row in rows:
        label, mention = _OTHER.match(row.text), in_main and _MENTION.search(row.text)
        first = re.split(r"[:,;|\t]", row.text)[0]
        heading = is_heading(first) and any(map(str.isalpha, first))
        after_gap = not in_main and row.line > max(last_card + 1, last_main)
        prose = in_main and not (row.has_card or row.numbers or row.comment)
        labels = label and (mention or prose or is_heading(row.text[label.end() :]))
        if labels or (mention and not (row.has_card or row.cells[2:] or row.text[0].isdigit())):
            outside, subdivided, last_card = True, False, 0
        elif _MAIN.match(row.text):
            outside = False
        elif heading and not last_card:
            subdivided = True
        elif last_card and not subdivided and in_main < DECK_SIZE and (heading or after_gap):
            outside = False
        if outside or ((row.has_card or row.numbers) and (label or _TAG.search(row.text))):
            row.left_out = row.text
        if row.has_card:
            in_main, last_card = in_main + copies[row] * (row.left_out != row.text), row.line
    if not in_main and sum(copies.values()) == DECK_SIZE:  # Its title is "Reserves", say.
        for row in rows:
            row.left_out = ""
