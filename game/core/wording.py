"""Small helpers for messages that people read."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def winners_headline(names: Sequence[str], winners: Sequence[int]) -> str:
    if len(winners) > 2:
        return f"{len(winners)} players share the win!"
    if len(winners) == 1:
        return f"{names[winners[0]]} wins!"
    return f"{listed(names[each] for each in winners)} win!" if winners else "Nobody wins"


def quoted(value: object) -> str:
    """Someone's input, on one line and of a readable length."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def suggestion(word: object, choices: Iterable[str]) -> str:
    close = get_close_matches(str(word).lower()[:60], list(choices), n=1)
    return f" Did you mean {close[0]!r}?" if close else ""
