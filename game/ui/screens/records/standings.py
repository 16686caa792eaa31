"""How a game stands, whether the rules ended it or not."""

from collections.abc import Hashable

from game.core.match import View
from game.host.evening_scores import score_game, seat_points
from game.host.handovers import holders
from game.host.session import Session
from game.storage.evening import GameResult, Series
from game.storage.lineup import Lineup
from game.ui.table.lookup import presentation_for
from game.ui.table.presentation import Standing


def is_under_way(session: Session) -> bool:
    return bool(session.match.state.round >= presentation_for(session.lineup.game).under_way_round)


def sides_of(lineup: Lineup) -> list[Hashable]:
    """Equal for partners."""
    team = presentation_for(lineup.game).team
    return [team(lineup, seat) or seat for seat in range(len(lineup.players))]


def standings_of(session: Session) -> list[Standing]:
    """By seat. In a game cut short it reads hidden cards, so it is for the results alone."""
    presentation, match = presentation_for(session.lineup.game), session.match
    if match.winners is not None and session.ending is None:
        return list(presentation.standings(match.view(None)))

    def last_fair_reading(seat: int) -> Standing:
        for moment in reversed(session.moments):
            state = moment.state.clone()
            state.winners = None
            if presentation.score_history.score(state, seat) is not None:
                break
        return presentation.standings(View(match.rules, None, state, ()))[seat]

    return [last_fair_reading(seat) for seat in range(match.state.players)]


def leaders(session: Session, conceder: int | None = None) -> tuple[int, ...]:
    """Who would win if it ended now. A side that has conceded cannot, unless all have."""
    sides = sides_of(session.lineup)
    given_up = {sides[it.seat] for it in session.handovers if it.conceded}
    standings = [
        each
        for each in standings_of(session)
        if conceder is None or sides[each.player] != sides[conceder]
    ]
    standings = [each for each in standings if sides[each.player] not in given_up] or standings
    best = max(each.score for each in standings)
    return tuple(each.player for each in standings if each.score == best)


def result_of(session: Session) -> GameResult:
    lineup, winners = session.lineup, session.match.winners or ()
    conceder = session.ending.conceder if session.ending else None
    results = [
        (each.player in winners, -(10**9) if each.player == conceder else each.score)
        for each in standings_of(session)
    ]
    held = holders(lineup, session.record, session.handovers)
    return score_game(lineup.game, held, seat_points(results, sides_of(lineup)), winners)


def series_after(session: Session) -> Series | None:
    """With this finished deal in it."""
    series = session.series
    return series and Series(series.deals, [*series.results, result_of(session)])
