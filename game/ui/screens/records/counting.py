"""Adding a finished game to the statistics, and to whatever else keeps count."""

from game.host.road.counting import count_stop, counts_on_the_road
from game.host.session import Session
from game.storage.progress import PROGRESS
from game.storage.statistics import PEOPLE, STATISTICS, Career, Statistics
from game.ui.app import App
from game.ui.table.lookup import presentation_for


def count_game(app: App, session: Session) -> None:
    """However often it is called, each file counts the game once."""
    lineup, game_id = session.lineup, session.file.game_id
    if lineup.attempt is None:
        presentation_for(lineup.game).count(app, game_id, lineup, session.match.winners or ())
    elif counts_on_the_road(session):
        app.write_queue.count(PROGRESS, game_id, lambda progress: count_stop(progress, session))
    app.write_queue.count(STATISTICS, game_id, lambda statistics: _count(statistics, session))


def _count(statistics: Statistics, session: Session) -> None:
    for person in session.lineup.people:
        _count_result(statistics, session, person)
    # A known deal repeats its rolls, and undo picks among them.
    if not (session.assisted or session.known_deal):
        _count_rolls(statistics, session)


def _count_result(statistics: Statistics, session: Session, person: int) -> None:
    lineup, won = session.lineup, person in (session.match.winners or ())
    player = lineup.players[person]
    career = statistics.careers[player.name] = statistics.careers.pop(player.name, Career())
    career.portrait = player.portrait
    if session.assisted:
        career.assisted.add(won)
    elif session.known_deal:
        career.known_deals.add(won)
    elif person in session.hinted:
        career.hinted.add(won)
    else:
        team = presentation_for(lineup.game).team
        sides = [team(lineup, number) or number for number in range(len(lineup.players))]
        seated = zip(lineup.players, sides, strict=True)
        rivals = (rival.level or PEOPLE for rival, side in seated if side != sides[person])
        career.add(lineup.game, rivals, won)


def _count_rolls(statistics: Statistics, session: Session) -> None:
    game = session.lineup.game
    for roll in map(presentation_for(game).score_history.roll, session.history):
        if roll is not None:
            times = statistics.rolls.setdefault(game, {})
            times[roll] = times.get(roll, 0) + 1
