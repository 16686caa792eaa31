from datetime import date, timedelta

import pytest

from game.ai import Bot
from game.core.chance import digest
from game.core.games import GAMES
from game.host import daily
from game.host.lineups import newcomer
from game.host.tournament import play_out
from game.storage.progress import DayRecord, Progress

DAY = date(2027, 1, 1)


def after(days):
    return DAY + timedelta(days)


def finished(*days, **fields):
    return {after(day).isoformat(): DayRecord(**{"won": False, **fields}) for day in days}


def played(day):
    session = daily.deal_for(day).session(newcomer([], None))
    session.deal()
    bots = [Bot("normal", seat) for seat in range(session.match.state.players)]
    for player, move, _ in play_out(session.match.clone(), bots):
        session.apply(player, move, False)
    return session


def test_a_date_picks_the_same_deal_for_ever():
    deals = [daily.deal_for(after(day)) for day in range(60)]
    assert digest(repr([(it.text, it.seed) for it in deals]).encode()) == 2634528408723091169
    assert {deal.scenario.game for deal in deals[:4]} == set(GAMES)
    assert len({deal.scenario.title for deal in deals}) == 14
    assert len({deal.seed for deal in deals}) == 60


@pytest.mark.parametrize("day", [date.min, date(1970, 1, 1), date.max])
def test_any_date_has_a_deal(day):
    assert daily.deal_for(day).session(newcomer([], None)).deal()


def test_only_the_first_try_counts():
    progress, first, second = Progress(), played(DAY), played(DAY)
    record = progress.of("Ada").days[str(DAY)] = daily.first_try(DAY, DAY, first)
    daily.count_deal(progress, second)
    assert record.won is None
    daily.count_deal(progress, first)
    assert record.won == (first.lineup.people[0] in first.match.winners)
    assert record.rounds == first.match.state.round


@pytest.mark.parametrize(("today", "length"), [(2, 3), (3, 3), (4, 3), (5, 0), (-400, 3)])
def test_a_streak_outlasts_a_changed_clock(today, length):
    days = finished(0, 1, 2)
    assert daily.streak(days, after(today)) == length
    assert daily.best_streak(days) == 3


def test_a_deal_played_with_the_clock_a_year_out_costs_nothing():
    assert daily.streak(finished(0, 1, 365, 2), after(2)) == 3


def test_yesterday_can_be_caught_up_but_not_the_day_before():
    session = daily.deal_for(DAY).session(newcomer([], None))
    assert [daily.first_try(DAY, after(n), session).is_late for n in range(3)] == [0, 0, 1]
    for gap in (finished(1, is_late=True), finished(1, won=None), {"soon": DayRecord(won=True)}):
        assert daily.streak(finished(0, 2) | gap, after(2)) == 1


def test_the_line_to_share():
    days = finished(0, 2) | finished(1, won=True, stars=[0, 2], had_help=True)
    assert daily.line_to_share(after(1), days) == (
        "Nuke Night 2027-01-02 · Nuke! · Won ★★☆ with help · 2 days in a row"
    )
    assert daily.line_to_share(DAY, days) == "Nuke Night 2027-01-01 · NSNations · Lost"
