"""Each side's score after every move of a finished game, and where the game turned."""

from collections.abc import Iterator, Sequence

from game.host.session import Session
from game.ui.gfx.theme import AQUA, BLUE, GREEN, ORANGE, PAPER, PINK, PURPLE, RED, YELLOW, lighter
from game.ui.screens.results.turning_points import Side, TurningPoint, find_turning_points, side_of
from game.ui.table.lookup import presentation_for

_HUES = (AQUA, PINK, BLUE, GREEN, PURPLE, RED, PAPER, ORANGE)
_COLOURS = (*_HUES, *(lighter(hue, 0.55) for hue in _HUES))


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
        self.facts = list(self._history.story.facts(self._moments))
        self.turning_points = find_turning_points(
            self.sides,
            self.facts,
            lambda step, players: self._history.cause(self._moments[step].events, players),
        )

    def side_of(self, player: int) -> Side:
        return side_of(self.sides, player)

    def worst_gap(self, player: int) -> int:
        """The furthest that this player's side ever lay behind the leader."""
        own = self.side_of(player).scores
        return max(it - own[step] for side in self.sides for step, it in enumerate(side.scores))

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
