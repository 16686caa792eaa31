"""Taking BBCode, HTML and Markdown off a list, and keeping each line's number."""

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from game.core.errors import require

_MOST_CHARACTERS = 40_000
# Only known tags, so that "[Kraven]" and "<4 Kraven>" are still read.
_TAGS = (
    "a|b|i|u|em|strong|span|font|color|colour|size|url|img|nation|region|card|center|centre|left|"
    "right|align|indent|quote|blockquote|code|pre|spoiler|box|background|bgcolor|highlight|sub|sup|"
    "list|ul|ol|table|tbody|thead|hr|html|head|body|meta|!doctype|floatleft|floatright|anchor|tt"
)


def _tags(names: str, closing: str = "/?") -> str:
    return rf"[\[<]{closing}(?:{names})(?:=[^\[\]<>]*|\s+[\w-]+=[^\[\]<>]*|\s+html)?\s*/?[\]>]"


_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\[img[^\[\]]*\][^\[\]]*\[/img\]", ""),
        (r"\[([^\[\]]*)\]\((?:https?:|www\.|[/#])[^()]*\)", r"\1"),
        (_tags("h[1-6]?|title|heading", closing=""), "\n# "),
        (_tags(r"\*|li|br|p|div|tr|h[1-6]?|title|heading"), "\n"),
        (_tags("td|th", closing="/"), "\t"),
        (_tags("s|strike|del"), "~~"),
        (_tags(f"td|th|{_TAGS}"), ""),
        (r"https?://\S+|\*\*|__|`|\[[ xX]\]", ""),
    )
]
_CELL = re.compile(r"\s*" + _tags("td|th", closing=""), re.IGNORECASE)
_CELL_END = re.compile(_tags("td|th", closing="/") + "$", re.IGNORECASE)
# A spreadsheet's "#" column and its "#REF!" are not comments.
_COMMENT = re.compile(r"\s*(#+(?![#\d]|\S* *[,;\t|])|//|<!--|sep=.$)")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_BULLET = re.compile(r"^(?:[>•·◦▪●○■□‣→✓✔☐☑]|[-–—*+](?=[ \t]|[^\W\d])| )+")


class Line(NamedTuple):
    number: int
    text: str
    comment: bool = False


def plain_lines(text: str) -> list[Line]:
    """Every line that has a letter or a digit. One with several list items becomes several."""
    lines, room = [], _MOST_CHARACTERS
    begun = ""  # A table's row may be written a cell to a line.
    raws = re.split(r"\r{0,2}\n|\r", text)
    for number, raw in enumerate(raws, start=1):
        if _COMMENT.match(raw):
            lines.append(Line(number, _COMMENT.sub("", raw[:200], 1).strip(" #"), comment=True))
        elif raw.strip(" \t,;"):
            room -= len(raw := raw.rstrip(" "))
            require(room >= 0, "it holds far more text than any deck list")
            begun += raw
            if not (_CELL_END.search(raw) and number < len(raws) and _CELL.match(raws[number])):
                lines += _items(number, begun)
                begun = ""
    return _without_dashes([line for line in lines if re.search(r"[^\W_]", line.text)])


def _items(number: int, raw: str) -> Iterator[Line]:
    text = re.sub(" {3,}", "  ", _visible(_COLOUR_CODE.sub("", raw)))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    for item in text.split("\n"):
        plain = _BULLET.sub("", _visible(html.unescape(item))).rstrip()
        comment = _COMMENT.match(plain)
        yield Line(number, plain[comment.end() :].strip(" #") if comment else plain, bool(comment))


def _visible(text: str) -> str:
    letters = unicodedata.normalize("NFKC", text)
    return "".join(letter for letter in letters if letter == "\t" or letter.isprintable())


def _without_dashes(lines: list[Line]) -> list[Line]:
    """The dash of "-4 Kraven" is a bullet if other lines have one too. Alone, it is a minus."""
    if sum(bool(re.match(r"-\d", line.text)) for line in lines) < 2:
        return lines
    return [line._replace(text=re.sub(r"^-(?=\d)", "", line.text)) for line in lines]
