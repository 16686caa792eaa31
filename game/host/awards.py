"""Handing out a finished game's awards."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.core.wording import counted
from game.host.log import LogLine, Who, line
from game.host.story import Award, Blow, Credit, Fact

MOST_AWARDS = 3
_PLENTY = 3
"""Past this many times its least count, a common deed gains no more on a rare one."""
LIGHTNING_ROD = Award("Lightning Rod", "{player} took {count} and would like a word.", "hit", 4)


class Awarded(NamedTuple):
    award: Award
    player: int
    total: int

    @property
    def citation(self) -> LogLine:
        unit = self.award.unit
        one = "once" if unit == "time" else f"one {unit}"
        count = self.total if not unit else one if self.total == 1 else counted(self.total, unit)
        return line(self.award.sentence, player=Who(self.player), count=count)


def hand_out(facts: Iterable[Fact], people: Collection[int]) -> list[Awarded]:
    """Each goes to someone with the top count. Those with fewest come first, and then people."""
    totals: defaultdict[Award, Counter[int]] = defaultdict(Counter)
    for fact in facts:
        if isinstance(fact, Credit):
            totals[fact.award][fact.player] += fact.amount
        elif isinstance(fact, Blow):
            totals[LIGHTNING_ROD][fact.victim] += 1
    earned = [
        Awarded(award, player, total)
        for award, by_player in totals.items()
        for player, total in by_player.items()
        if total == max(by_player.values()) >= award.least
    ]
    given: list[Awarded] = []

    def claim(it: Awarded) -> tuple[int, bool, float, int]:
        held = sum(other.player == it.player for other in given)
        return -held, it.player in people, min(it.total / it.award.least, _PLENTY), -it.award.least

    while earned and len(given) < MOST_AWARDS:
        given.append(max(earned, key=claim))
        earned = [it for it in earned if it.award != given[-1].award]
    return given
