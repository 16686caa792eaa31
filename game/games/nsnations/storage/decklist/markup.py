"""Taking BBCode, HTML, Markdown and XML off a list, and keeping each line's number."""

import html
import re
import unicodedata

from game.core.errors import require
from game.games.nsnations.storage.decklist.findings import Row
from game.games.nsnations.storage.decklist.names import SIDEBOARD

TOO_MUCH = "it holds far more text than any deck list"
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
    (r"\[img[^\[\]]*\][^\[\]]*\[/img\]", ""),
    (r"\[([^\[\]]*)\]\((?:https?:|www\.|[/#])[^()]*\)", r"\1"),
    (_tags("h[1-6]?|title|heading", closing=""), "\n# "),
    (_tags(r"\*|li|br|p|div|tr|h[1-6]?|title|heading"), "\n"),
    (_tags("td|th", closing="/"), "\t"),
    (rf"\[spoiler=\W?((?:{SIDEBOARD}|main)[^\[\]]*)\]", r"\n\1\n"),
    (_tags("s|strike|del"), "~~"),
    (_tags(f"td|th|{_TAGS}"), ""),
    (r"https?://\S+|\*\*|__|`|\[[ xX]\]|(?:(?<![^\0-@])|(?<=[A-~])(?=.\B))[\u200c\u200d]+", ""),
    (rf'(?<=[\w,;|.])(?<!\d\.) (?="?{SIDEBOARD}"?:|SB:)', "\n"),
]
_CELL = re.compile(r"\s*" + _tags("td|th", closing=""), re.IGNORECASE)
_CELL_END = re.compile(_tags("td|th", closing="/") + "$", re.IGNORECASE)
# A spreadsheet's "#" column and its "#REF!" are not comments.
_COMMENT = re.compile(r"\s*(#+(?![#\d]|\S* *[,;\t|])|//|<!--|sep=.$)")
_BULLET = re.compile(r"^(?:[>•·◦▪●○■□‣→✓✔☐☑]|[-–—*+](?=[ \t]|[^\W\d])| )+")
_XML_DECK = re.compile(r"(?i)\s*(?:<\?xml[^<>]*>\s*|<!--[^<>]*>\s*)*<(?:cockatrice_)?deck\b")
_XML_ELEMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<([^\s<>]*)([^<>]*)>?([^<]*)")


def _xml_as_text(element: re.Match[str]) -> str:
    """Cockatrice's, Magic Online's, OCTGN's and Lackey's files, on the lines that they had."""
    tag, text = (element[1] or "").lower(), ""
    pairs = re.findall(r"""\b(\w++)\s*=\s*("[^"]*|'[^']*)""", element[2] or "")
    given = {key.lower(): value[1:] for key, value in pairs}
    name = " ".join((given.get("name") or element[3] or "").split())
    if tag in ("zone", "superzone", "section"):
        text = "Main" if re.match(r"(?i)main|deck", name) else "Sideboard"
    elif tag in ("card", "cards", "name", "deckname"):
        count = given.get("number") or given.get("quantity") or given.get("qty") or ""
        side = given.get("sideboard", "").lower() == "true"
        text = f"{'Deck name:' if tag == 'deckname' else 'SB:' * side} {count} {name}"
    return f"<br>{text}" * bool(text) + "\n" * element[0].count("\n")


def plain_rows(text: str) -> list[Row]:
    """Every line that has a letter or a digit. One with several list items becomes several."""
    rows, room, begun = [], _MOST_CHARACTERS, ""  # A table's row may be written a cell to a line.
    text = _XML_ELEMENT.sub(_xml_as_text, text) if _XML_DECK.match(text) else text
    raws = re.split(r"\r{0,2}\n|\r", text)
    for number, raw in enumerate(raws, start=1):
        if _COMMENT.match(raw):
            rows.append(Row(number, raw[:200]))
        elif raw.strip(" \t,;"):
            room -= len(raw := raw.rstrip(" "))
            require(room >= 0, TOO_MUCH)
            begun += raw
            if not (_CELL_END.search(raw) and number < len(raws) and _CELL.match(raws[number])):
                rows += [Row(number, item) for item in _items(begun)]
                begun = ""
    # The dash of "-4 Kraven" is a bullet if other lines have one too. Alone, it is a minus.
    dashed = sum(bool(re.match(r"-\d", row.text)) for row in rows) > 1
    for row in rows:
        if comment := _COMMENT.match(row.text):
            row.text, row.comment = row.text[comment.end() :].strip(" #"), True
        row.text = re.sub(r"^-(?=\d)", "", row.text) if dashed else row.text
    return [row for row in rows if re.search(r"[^\W_]", row.text)]


def _items(raw: str) -> list[str]:
    text = re.sub(" {3,}", "  ", _visible(re.sub(r"\x1b\[[\d;]*m", "", raw)))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return [_BULLET.sub("", _visible(html.unescape(item))).rstrip() for item in text.split("\n")]


def _visible(text: str) -> str:
    letters = unicodedata.normalize("NFKC", text)
    return "".join(it for it in letters if it.isprintable() or it in "\t\u200c\u200d")
