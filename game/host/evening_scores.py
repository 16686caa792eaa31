"""Points for a game, fair between tables of any size, and the ranking that they add up to."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from game.core.errors import require
from game.core.games import GAMES
from game.core.wording import quoted
from game.host.characters import ALL_CHARACTERS
from game.host.handovers import Holder
from game.host.lineups import check_lineup
from game.storage.evening import MOST_POINTS, Evening, GameResult, Score
from game.storage.lineup import printable

PAR = MOST_POINTS // 2
"""The average at every table, and so what a game is worth to someone who sat it out."""


class Ranked(NamedTuple):
    place: int
    name: str
    portrait: str
    points: int
    wins: int
    scores: list[Score | None]
    """For each game. `None` where they sat out."""


def seat_points(results: Sequence[tuple[bool, int]], sides: Sequence[Hashable]) -> list[float]:
    """From whether each seat won, and its score: the share of its rivals that it beat."""
    points = []
    for own, side in zip(results, sides, strict=True):
        rivals = [result for result, other in zip(results, sides, strict=True) if other != side]
        beaten = sum(
            0.5 if own == rival or (own[0] and rival[0]) else own > rival for rival in rivals
        )
        points.append(MOST_POINTS * beaten / len(rivals))
    return points


def score_game(
    game: str, held: Iterable[Holder], points: Sequence[float], winners: Sequence[int]
) -> GameResult:
    """Part of a game earns that part of its seat's points, and par for the rest."""
    scores: dict[str, Score] = {}
    # A computer that plays under the name of someone who left has no score of its own.
    for holder in sorted(held, key=lambda each: not each.player.is_person):
        player = holder.player
        earned = 0 if holder.conceded else round(PAR + (points[holder.seat] - PAR) * holder.share)
        won = holder.seat in winners and holder.share >= 0.5 and not holder.conceded
        score = Score(player.name, player.portrait, player.is_person, earned, won)
        scores.setdefault(player.name, score)
    return GameResult(game, list(scores.values()))


def ranking(results: Sequence[GameResult], computers: bool) -> list[Ranked]:
    """By points, and then by wins. Computers are ranked anyway against a person alone."""
    latest = {score.name: score for result in results for score in result.scores}
    people = {score.name for result in results for score in result.scores if score.is_person}
    by_name = [{score.name: score for score in result.scores} for result in results]
    rows = []
    for name in latest:
        if computers or len(people) < 2 or name in people:
            scores = [game.get(name) for game in by_name]
            points = sum(PAR if score is None else score.points for score in scores)
            wins = sum(score is not None and score.won for score in scores)
            rows.append(Ranked(0, name, latest[name].portrait, points, wins, scores))
    rows.sort(key=lambda row: (-row.points, -row.wins))
    standings = [(row.points, row.wins) for row in rows]
    return [row._replace(place=standings.index((row.points, row.wins)) + 1) for row in rows]


def check_results(results: Iterable[GameResult]) -> None:
    for result in results:
        require(result.game in GAMES, f"there is no game {quoted(result.game)}")
        for score in result.scores:
            face = score.portrait
            require(face in ALL_CHARACTERS, f"there is no portrait {quoted(face)}")
            score.name = printable(score.name)


def check_evening(evening: Evening) -> None:
    check_results([*evening.results, *(evening.series.results if evening.series else ())])
    for table in filter(None, (evening.table, evening.match_table)):
        check_lineup(table)
