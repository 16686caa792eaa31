"""Choosing the moments of a finished game that a person would retell."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.host.log import LogLine
from game.host.story import Blow, Elimination, Fact, SeatSwap

USUAL_TURNING_POINTS = 4
_MOST_SWAPS = 2
_BIG_SWAP = 0.25
"""The share of the game's highest score that a swap must gain."""
_APART = 0.06
"""The share of the game that must lie between a plain swing and any other turning point."""


class Side(NamedTuple):
    """A player, or partners who share a score."""

    players: tuple[int, ...]
    name: str
    colour: str
    won: bool
    scores: list[int]
    """Before the first move, and after each one."""


class TurningPoint(NamedTuple):
    step: int
    side: Side
    cause: LogLine | None
    notes: tuple[str, ...] = ()
    """Why it is told, unless for its size or for being decisive."""
    decisive: bool = False
    """From here on, the winner was never caught."""

    @property
    def change(self) -> int:
        return self.side.scores[self.step] - self.side.scores[self.step - 1]


def side_of(sides: Sequence[Side], player: int) -> Side:
    return next(side for side in sides if player in side.players)


def find_turning_points(
    sides: Sequence[Side],
    facts: Sequence[Fact],
    cause: Callable[[int, Sequence[int]], LogLine | None],
) -> list[TurningPoint]:
    """`cause` words what changed these players' score at a step."""
    told: dict[tuple[int, tuple[int, ...]], TurningPoint] = {}
    for point in (*_eliminations(sides, facts), *_swaps(sides, facts), *_blow(sides, facts)):
        if same := told.get(key := (point.step, point.side.players)):
            point = same._replace(notes=same.notes + point.notes)
        told[key] = point
    chosen, decisive, steps = list(told.values()), _decisive_step(sides), len(sides[0].scores)
    swings = [
        TurningPoint(step, side, None)
        for side in sides
        for step in range(1, steps)
        if side.scores[step] != side.scores[step - 1]
    ]
    # Among equals, a setback makes the better story, and so does a late swing.
    swings.sort(key=lambda it: (it.step == decisive, abs(it.change), -it.change, it.step))
    for swing in reversed(swings):
        gap, room = (0, 2) if swing.step == decisive else (_APART * steps, 0)
        apart = (abs(swing.step - other.step) > gap for other in chosen)
        if len(chosen) < USUAL_TURNING_POINTS + room and all(apart):
            chosen.append(swing._replace(cause=cause(swing.step, swing.side.players)))
    chosen.sort(key=lambda point: point.step)
    return [point._replace(decisive=point.step == decisive) for point in chosen]


def _decisive_step(sides: Sequence[Side]) -> int | None:
    """Where the winner took the lead and kept it, unless they led all along or ended behind."""
    winners = [side for side in sides if side.won]
    if len(winners) != 1:
        return None
    caught = [
        step
        for step, score in enumerate(winners[0].scores)
        if any(rival.scores[step] >= score for rival in sides if not rival.won)
    ]
    return caught[-1] + 1 if caught and caught[-1] + 1 < len(winners[0].scores) else None


def _eliminations(sides: Sequence[Side], facts: Sequence[Fact]) -> Iterator[TurningPoint]:
    for fact in facts:
        if isinstance(fact, Elimination):
            yield TurningPoint(fact.step, side_of(sides, fact.player), fact.cause, ("Out",))


def _swaps(sides: Sequence[Side], facts: Sequence[Fact]) -> list[TurningPoint]:
    """The one that won the game, and those that gained most. Each is told by its best gainer."""
    highest, last = max(max(side.scores) for side in sides), len(sides[0].scores) - 1
    swaps: list[tuple[bool, TurningPoint]] = []
    for fact in facts:
        if isinstance(fact, SeatSwap):
            side = side_of(sides, fact.player)
            wins = side.won and fact.step == last
            note = "Wins by a seat swap" if wins else "Seat swap"
            point = TurningPoint(fact.step, side, fact.cause, (note,))
            if point.change > (0 if wins else _BIG_SWAP * highest):
                swaps.append((wins, point))
    swaps.sort(key=lambda swap: (swap[0], swap[1].change), reverse=True)
    best: dict[int, TurningPoint] = {}
    for _, point in swaps:
        best.setdefault(point.step, point)
    return list(best.values())[:_MOST_SWAPS]


def _blow(sides: Sequence[Side], facts: Sequence[Fact]) -> Iterator[TurningPoint]:
    if blows := [fact for fact in facts if isinstance(fact, Blow)]:
        blow = max(blows, key=lambda it: (it.size, it.step))
        point = TurningPoint(blow.step, side_of(sides, blow.victim), blow.cause, ("Biggest blow",))
        # Where a blow costs its victim no score, it belongs on the attacker's line.
        yield point if point.change < 0 else point._replace(side=side_of(sides, blow.attacker))
