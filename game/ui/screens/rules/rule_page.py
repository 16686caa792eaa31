"""Reading a page of `docs/rules/`: the small part of Markdown that the rules screen can show."""

import re
from typing import Literal, NamedTuple

from game.ui.gfx.assets import RULE_PAGES
from game.ui.gfx.fonts import Span, Style


class Block(NamedTuple):
    kind: Literal["heading", "paragraph", "item", "row", "cards"]
    cells: tuple[str, ...]
    """The text; an item's marker and text; a table row's cells; or card ids."""


_IMAGE = re.compile(r"!\[[^\]]*\]\([^)]*/([^/)]+)\.svg\)")
_ITEM = re.compile(r"(-|\d+\.) (.*)")
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")


def emphasised(text: str, usual: Style, strong: Style) -> list[Span]:
    parts = enumerate(text.split("**"))
    return [Span(part, strong if number % 2 else usual) for number, part in parts if part]


def read_sections(game: str) -> dict[str, list[Block]]:
    text = (RULE_PAGES / f"{game}.md").read_text(encoding="utf-8")
    preface, *parts = re.split(r"^## ", text, flags=re.MULTILINE)
    sections = {}
    for part in parts:
        title, _, body = part.partition("\n")
        sections[title.strip()] = _blocks(body)
    next(iter(sections.values()))[:0] = _blocks(preface.partition("\n")[2])
    return sections


def _blocks(body: str) -> list[Block]:
    blocks: list[Block] = []
    continuing = False
    for raw in body.splitlines():
        cards = _IMAGE.findall(raw)
        line = _LINK.sub(r"\1", raw).strip()
        if cards:
            blocks.append(Block("cards", tuple(cards)))
        elif line.startswith("### "):
            blocks.append(Block("heading", (line[4:],)))
        elif line.startswith("|"):
            if line.strip("|-: "):
                blocks.append(Block("row", tuple(cell.strip() for cell in line[1:-1].split("|"))))
            else:
                blocks.insert(-1, Block("paragraph", ("",)))  # Parts it from a table just above.
        elif item := _ITEM.fullmatch(line):
            blocks.append(Block("item", ("•" if item[1] == "-" else item[1], item[2])))
        elif line and continuing:
            *before, words = blocks[-1].cells
            blocks[-1] = Block(blocks[-1].kind, (*before, f"{words} {line}"))
        elif line:
            blocks.append(Block("paragraph", (line,)))
        continuing = bool(line) and blocks[-1].kind in ("paragraph", "item")
    return blocks
