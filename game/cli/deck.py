"""Check a deck list. The list alone goes to standard output, so that it can be piped."""

import argparse
import sys
from pathlib import Path

from game.cli.errors import MISTAKE, UsageError
from game.core.wording import counted, listed
from game.games.nsnations.rules.decks import deck_problems
from game.games.nsnations.storage.decklist import Reading, read_file

_MOST_SHOWN = 30


def run(args: argparse.Namespace) -> int:
    try:
        reading = read_file(Path(args.file))
    except ValueError as problem:
        raise UsageError(f"{args.file} cannot be read: {problem}.") from None
    # The size of a list means little while some of its lines are unread.
    problems = [str(problem) for problem in reading.problems] or _broken_rules(reading)
    remarks = [str(remark) for remark in reading.passed_over]
    for remark in (*_first_few(problems, "more problem"), *_first_few(remarks, "more remark")):
        print(remark, file=sys.stderr)
    if problems:
        return MISTAKE
    for card, count in sorted(reading.deck().counts.items()):
        print(count, card)
    return 0


def _first_few(lines: list[str], noun: str) -> list[str]:
    more = len(lines) - _MOST_SHOWN
    return [*lines[:_MOST_SHOWN], f"And {counted(more, noun)}."] if more > 0 else lines


def _broken_rules(reading: Reading) -> list[str]:
    """The rules' own reasons, with the lines of the card that a reason is about."""
    deck, places = reading.deck(), {}
    for card, count in deck.counts.items():
        lines = sorted({entry.line for entry in reading.entries if entry.card == card})
        # What is wrong with all the copies and not with one is wrong with their number.
        for problem in set(deck_problems([card] * count)) - set(deck_problems([card])):
            if not problem.startswith("A deck"):
                places[problem] = f"{'Line' if len(lines) == 1 else 'Lines'} {listed(lines)}: "
    return [places.get(problem, "") + problem for problem in deck.problems]
