"""What is worth retelling of a finished game, as each game reports it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.core.events import Event
from game.host.log import LogLine
from game.host.session import Moment


class Blow(NamedTuple):
    """Harm that one player did to another."""

    step: int
    attacker: int
    victim: int
    size: int
    cause: LogLine


class Elimination(NamedTuple):
    step: int
    player: int
    cause: LogLine


class SeatSwap(NamedTuple):
    """One for each player who moved."""

    step: int
    player: int
    cause: LogLine


class Award(NamedTuple):
    title: str
    sentence: str
    """With gaps for `player` and `count`."""
    unit: str
    """What is counted, in the singular. Empty for a bare number."""
    least: int = 1
    """The count that earns it. The further a count passes this, the likelier it is to be shown."""


class Credit(NamedTuple):
    """A step towards an award."""

    award: Award
    player: int
    amount: int = 1


Fact = Blow | Elimination | SeatSwap | Credit


class Story(NamedTuple):
    facts: Callable[[Sequence[Moment]], Iterable[Fact]] = lambda moments: ()
    """It is given the table before the first move and after each. A `step` is an index of these."""
    spell_score: Callable[[int], str] = str
    spell_blow: Callable[[int], str] = str


def each_event(moments: Sequence[Moment]) -> Iterator[tuple[int, Event]]:
    """With its step. The deal is left out."""
    for step, moment in enumerate(moments[1:], start=1):
        for event in moment.events:
            yield step, event
