"""One player's game, reviewed: their chances, their costliest decisions, and luck against skill.

Every figure comes from what that player knew at the time. Chances run from 0 to 1.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import exp, sqrt
from typing import Any, Literal, NamedTuple

from game.ai import Bot
from game.ai.analysis import LEAST_LEAD, Odds, estimate, is_clearly_better, model_for, odds_of
from game.core.events import Event, GameOver, TurnBegan
from game.core.match import AnyView, Match
from game.core.rules import Rules

Grade = Literal["good", "loose", "mistake", "blunder"]

_GRADES: dict[Grade, int] = {"blunder": 15, "mistake": 10, "loose": 5, "good": 0}
_FIRST_LOOK, _SECOND_LOOK, _GLANCE = 0.4, 1.0, 0.3
_TYPICAL_LOSS = 0.03
"""In an even game, a move that loses this much is 37% accurate."""
_LEAST_SWING = 0.07
_COSTLIEST = 3


class Point(NamedTuple):
    position: int
    """An index into the moments."""
    round: int
    chance: float


class Swing(NamedTuple):
    """A change that the player did not choose, made by the moments after `since` up to `point`."""

    since: int
    point: Point
    change: float


@dataclass(frozen=True)
class Verdict:
    """Of a decision that offered a choice."""

    position: int
    """The moment from which the move was made, and can be tried again."""
    round: int
    played: Odds
    best: Odds
    """`played` itself, unless another was clearly better. Its move may be `None`: to wait."""
    gain: float
    """Over the move that `normal` would have made."""
    regret: float
    """How far the move fell behind the leader, clearly or not, less that figure's error."""

    @property
    def points(self) -> int:
        """The loss, as the difference between the two chances in whole percent."""
        return round(100 * self.best.chance) - round(100 * self.played.chance)

    @property
    def grade(self) -> Grade:
        return next(grade for grade, least in _GRADES.items() if self.points >= least)


@dataclass(frozen=True)
class Report:
    """`start + luck + skill` is the `result`: 1 for a win, and 0 for a loss."""

    start: float
    """An even share of the games that somebody wins."""
    result: float
    points: list[Point]
    """The chance over the game. A decision has two, before and after its move."""
    swings: list[Swing]
    verdicts: list[Verdict]
    was_stopped: bool = False
    """The game ended early, or the player left it, so the `result` is the chance that was left."""

    @property
    def skill(self) -> float:
        """What the player's choices gained over `normal`'s."""
        return sum(verdict.gain for verdict in self.verdicts)

    @property
    def luck(self) -> float:
        """All the rest: the cards, the dice and what the others did."""
        return self.result - self.start - self.skill

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1, or `None` with no decisions. Those in a settled game count for little."""
        stakes = [sqrt(abs(4 * it.best.chance * (1 - it.best.chance))) for it in self.verdicts]
        stakes = [max(stake, 0.1) for stake in stakes]
        scores = [
            stake * exp(-verdict.regret / stake / _TYPICAL_LOSS)
            for verdict, stake in zip(self.verdicts, stakes, strict=True)
        ]
        return sum(scores) / sum(stakes) if stakes else None

    @property
    def costliest(self) -> list[Verdict]:
        """Up to three, worst first. Only those with a clearly better move."""
        costly = [verdict for verdict in self.verdicts if verdict.points > 1]
        return sorted(costly, key=lambda verdict: -verdict.points)[:_COSTLIEST]


class Review:
    """Worked out a task at a time: `while task := review.next_task(): review.add(task())`.

    A task can be pickled and run elsewhere. Until its result is added, it stays the next one.
    """

    def __init__(
        self,
        rules: Rules[Any, Any],
        moments: Sequence[tuple[Any, Sequence[Event]]],
        moves: Sequence[tuple[int, str]],
        player: int,
        last: int | None = None,
    ) -> None:
        """`moments` are whole states with the events that led to them, up to the game's end.

        `moves` are players and notations. The last of them led to the last moment. For someone who
        left early, the review ends at the moment `last`.
        """
        self._rules, self._moments, self._player = rules, moments, player
        self._first = first = len(moments) - 1 - len(moves)
        self._last = last = len(moments) - 1 if last is None else last
        self._own = {
            at: move for at, (who, move) in enumerate(moves[: last - first], first) if who == player
        }
        self._positions = [
            at
            for at in range(first, last)
            if at in self._own or TurnBegan in map(type, moments[at][1])
        ]
        self._was_stopped = GameOver not in map(type, moments[last][1])
        if self._was_stopped:
            self._positions.append(last)
        self._findings: list[Verdict | Point] = []

    @property
    def progress(self) -> float:
        return len(self._findings) / len(self._positions) if self._positions else 1.0

    def next_task(self) -> Callable[[], Verdict | Point] | None:
        if len(self._findings) == len(self._positions):
            return None
        at = self._positions[len(self._findings)]
        state = self._moments[at][0].clone()
        state.winners = None  # Those of a stopped game were named by the people, not the rules.
        view = Match(self._rules, state).view(self._player)
        return partial(judge, view, at, self._own.get(at))

    def add(self, finding: Verdict | Point) -> None:
        self._findings.append(finding)

    def report(self) -> Report:
        first, last = self._moments[self._first][0], self._moments[self._last][0]
        start = model_for(self._rules.name).even_share(first)
        end = Point(self._last, last.round, float(self._player in (last.winners or ())))
        points, swings = [Point(self._first, first.round, start)], []
        for found in self._findings if self._was_stopped else (*self._findings, end):
            chance = found.chance if isinstance(found, Point) else found.best.chance
            point = Point(found.position, found.round, chance)
            if abs(change := chance - points[-1].chance) >= _LEAST_SWING:
                since = points[-1].position
                swings.append(Swing(since, point, change))
            points.append(point)
            if isinstance(found, Verdict):
                points.append(point._replace(chance=found.played.chance))
        verdicts = [found for found in self._findings if isinstance(found, Verdict)]
        return Report(start, points[-1].chance, points, swings, verdicts, self._was_stopped)


def judge(view: AnyView, position: int, notation: str | None) -> Verdict | Point:
    """A verdict on the viewer's move. With no choice to judge, just their chance."""
    # A replay may hold a move that the rules have been corrected to refuse.
    played = next((move for move in view.legal_moves if str(move) == notation), None)
    if played is None or (len(view.legal_moves) == 1 and view.to_move == view.player):
        (only,) = estimate(view, [played], _GLANCE)
        return Point(position, view.state.round, only.mean)
    usual = Bot("normal", 0).choose(view)
    model = model_for(view.rules.name)
    moves = [played, usual, *(() if model.is_settled(view) else model.candidates(view))]
    found = {each.move: each for each in estimate(view, moves, _FIRST_LOOK)}
    best, own = next(iter(found.values())), found[played]
    gain = gain_over(view, played, usual)
    if best.mean - own.mean >= LEAST_LEAD:
        # The leader of many owes part of its lead to luck, so it must win again in fresh worlds.
        # The move played may also be the first half of a plan.
        second = estimate(view, [played, best.move], _SECOND_LOOK, seed=1, plans=True)
        again = {it.move: it for it in second}
        best, own = again[best.move], again[played]
    better = best if is_clearly_better(best, own) else own
    regret = max(0.0, best.lead(own, -1))
    return Verdict(position, view.state.round, odds_of(own), odds_of(better), gain, regret)


def gain_over(view: AnyView, played: Any, usual: Any, effort: float = _FIRST_LOOK) -> float:
    if played == usual:
        return 0.0
    turns = model_for(view.rules.name).skill_turns
    found = {it.move: it.mean for it in estimate(view, [played, usual], effort, more_turns=turns)}
    return found[played] - found[usual]
