"""Each side's score after every move of a finished game, and where the game turned."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.host.log import LogLine
from game.host.session import Session
from game.ui.gfx.theme import AQUA, BLUE, GREEN, ORANGE, PAPER, PINK, PURPLE, RED, YELLOW, lighter
from game.ui.table.lookup import presentation_for

MOST_TURNING_POINTS = 3
_HUES = (AQUA, PINK, BLUE, GREEN, PURPLE, RED, PAPER, ORANGE)
_COLOURS = (*_HUES, *(lighter(hue, 0.55) for hue in _HUES))
_APART = 0.06
"""The share of the game that must lie between two turning points."""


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
    decisive: bool
    """From here on, the winner was never caught."""

    @property
    def change(self) -> int:
        return self.side.scores[self.step] - self.side.scores[self.step - 1]


class ScoreTimeline:
    def __init__(self, session: Session, colours: Sequence[str] = ()) -> None:
        """`colours` are the players' own, if their table gave them any."""
        self._session = session
        self._history = presentation_for(session.lineup.game).score_history
        self._moments = session.moments[-len(session.record) - 1 :]
        self.players = session.lineup.players
        self.measure = self._history.measure
        self.goal = self._history.goal(session.match.state)
        self.rounds: list[int] = [moment.state.round for moment in self._moments]
        self.sides = list(self._sides(colours))
        self.turning_points = self._find_turning_points()

    def side_of(self, player: int) -> Side:
        return next(side for side in self.sides if player in side.players)

    def round_of(self, point: TurningPoint) -> int:
        """The round in which the move was made: it may also have begun the next."""
        return self.rounds[point.step - 1]

    def _sides(self, colours: Sequence[str]) -> Iterator[Side]:
        lineup, winners = self._session.lineup, self._session.match.winners or ()
        teams = [presentation_for(lineup.game).team(lineup, at) for at in range(len(self.players))]
        spare = iter(_COLOURS)
        colours = colours or [
            YELLOW if winners == (at,) else next(spare) for at in range(len(teams))
        ]
        for player, team in enumerate(teams):
            won = player in winners
            if team is None:
                name = self.players[player].name
                yield Side((player,), name, colours[player], won, self._read(player))
            elif teams.index(team) == player:
                partners = tuple(other for other, theirs in enumerate(teams) if theirs == team)
                yield Side(partners, team.name, team.colour, won, self._read(player))

    def _read(self, player: int) -> list[int]:
        readings = [self._history.score(moment.state, player) for moment in self._moments]
        scores = [next((score for score in readings if score is not None), 0)]
        for score in readings[1:]:
            scores.append(scores[-1] if score is None else score)
        return scores

    def _decisive_step(self) -> int | None:
        """Where the winner took the lead and kept it, unless they led all along or ended behind."""
        winners = [side for side in self.sides if side.won]
        rivals = [side for side in self.sides if not side.won]
        if len(winners) != 1:
            return None
        caught = [
            step
            for step, score in enumerate(winners[0].scores)
            if any(rival.scores[step] >= score for rival in rivals)
        ]
        return caught[-1] + 1 if caught and caught[-1] + 1 < len(self._moments) else None

    def _find_turning_points(self) -> list[TurningPoint]:
        decisive = self._decisive_step()
        swings = [
            TurningPoint(step, side, None, step == decisive)
            for side in self.sides
            for step in range(1, len(self._moments))
            if side.scores[step] != side.scores[step - 1]
        ]
        # Among equals, a setback makes the better story, and so does a late swing.
        swings.sort(key=lambda it: (it.decisive, abs(it.change), -it.change, it.step), reverse=True)
        chosen: list[TurningPoint] = []
        for swing in swings:
            apart = (abs(swing.step - other.step) > _APART * len(self._moments) for other in chosen)
            if len(chosen) < MOST_TURNING_POINTS and all(apart):
                events, players = self._moments[swing.step].events, swing.side.players
                chosen.append(swing._replace(cause=self._history.cause(events, players)))
        return sorted(chosen, key=lambda point: point.step)
