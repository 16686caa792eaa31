"""Adding a finished game to the statistics, and to whatever else keeps count."""

from game.core.wording import listed
from game.host.daily import count_deal
from game.host.handovers import Holder, holders
from game.host.road.counting import count_stop, counts_on_the_road
from game.host.session import Session
from game.storage.evening import EVENING
from game.storage.progress import PROGRESS
from game.storage.statistics import PEOPLE, STATISTICS, Career, Statistics
from game.ui.app import App
from game.ui.screens.records.evening_count import addition_for
from game.ui.screens.records.feats import count_feats
from game.ui.screens.records.standings import is_under_way, sides_of
from game.ui.table.lookup import presentation_for


def counts(session: Session) -> bool:
    """Every finished game does, except one that was ended and scored too early."""
    return session.ending is None or session.ending.why == "conceded" or is_under_way(session)


def count_game(app: App, session: Session) -> None:
    """However often it is called, each file counts the game once."""
    if not counts(session):
        _count_losses(app, session)
        return
    lineup, game_id = session.lineup, session.file.game_id
    if lineup.attempt is None:
        presentation_for(lineup.game).count(app, game_id, lineup, session.match.winners or ())
        if lineup.people or session.handovers or session.series:
            app.write_queue.count(EVENING, game_id, addition_for(session))
    elif lineup.attempt.day:
        app.write_queue.count(PROGRESS, game_id, lambda progress: count_deal(progress, session))
    elif counts_on_the_road(session):
        app.write_queue.count(PROGRESS, game_id, lambda progress: count_stop(progress, session))
    app.write_queue.count(STATISTICS, game_id, lambda statistics: _count(statistics, session))


def count_thrown_away(app: App, session: Session) -> None:
    """A finished save has been counted already."""
    if session.match.winners is None:
        _count_losses(app, session)


def what_throwing_away_costs(session: Session) -> str:
    names = [holder.player.name for holder in _losers(session)]
    if not names or session.match.winners is not None:
        return ""
    who = listed(names) if len(names) < 5 else "everyone"
    return f"It counts as a loss for {who}."


def _people(session: Session) -> list[Holder]:
    """Not those who came and went without a move."""
    held = holders(session.lineup, session.record, session.handovers)
    people = (holder for holder in held if holder.player.is_person)
    return [it for it in people if it.share or it.conceded or it.left_in_round is None]


def _losers(session: Session) -> list[Holder]:
    """Of a game that has no result. A scenario is there to be tried again."""
    binds = is_under_way(session) and session.lineup.attempt is None
    return [holder for holder in _people(session) if holder.conceded or binds]


def _count_losses(app: App, session: Session) -> None:
    def add(statistics: Statistics) -> None:
        for holder in losers:
            _count_result(statistics, session, holder)

    if losers := _losers(session):
        app.write_queue.count(STATISTICS, session.file.game_id, add)


def _count(statistics: Statistics, session: Session) -> None:
    in_full = [it for it in _people(session) if _count_result(statistics, session, it)]
    count_feats(statistics, session, in_full)
    # A known deal repeats its rolls, and undo picks among them.
    if not (session.assisted or session.known_deal):
        _count_rolls(statistics, session)


def _count_result(statistics: Statistics, session: Session, holder: Holder) -> bool:
    """Returns whether it counted in full, and not apart."""
    lineup, person, player = session.lineup, holder.seat, holder.player
    won = person in (session.match.winners or ()) and not holder.conceded
    rivals = _rival_levels(session, person)
    career = statistics.careers[player.name] = statistics.careers.pop(player.name, Career())
    career.portrait = player.portrait
    if lineup.open_hands:
        career.open_hands.add(won)
    elif session.assisted:
        career.assisted.add(won)
    elif session.known_deal:
        career.known_deals.add(won)
    elif holder.hinted or (person in session.hinted and holder.left_in_round is None):
        career.hinted.add(won)
    elif _is_part_game(session, holder, won, rivals):
        career.part_games.add(won)
    else:
        career.add(lineup.game, rivals, won)
        return True
    return False


def _is_part_game(session: Session, holder: Holder, won: bool, rivals: list[str]) -> bool:
    """Neither leaving nor stopping may save a streak, and neither may feed one."""
    ending = session.ending
    if holder.conceded or (ending is not None and ending.conceder == holder.seat):
        return False
    if won and ending is not None and ending.why == "scored" and PEOPLE not in rivals:
        return True
    under_way = presentation_for(session.lineup.game).under_way_round
    walked_out = not won and (holder.left_in_round or 0) >= under_way
    return holder.share < 0.5 and not walked_out


def _rival_levels(session: Session, seat: int) -> list[str]:
    """Of whoever played most of each rival seat."""
    sides = sides_of(session.lineup)
    held = holders(session.lineup, session.record, session.handovers)
    main = {it.seat: it.player for it in sorted(held, key=lambda holder: holder.share)}
    return [rival.level or PEOPLE for at, rival in main.items() if sides[at] != sides[seat]]


def _count_rolls(statistics: Statistics, session: Session) -> None:
    game = session.lineup.game
    for roll in map(presentation_for(game).score_history.roll, session.history):
        if roll is not None:
            times = statistics.rolls.setdefault(game, {})
            times[roll] = times.get(roll, 0) + 1
