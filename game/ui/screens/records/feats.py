"""Adding a finished game to people's records and head-to-head scores."""

from collections.abc import Iterator, Sequence

from game.host.handovers import Holder, holders, players_at
from game.host.session import Session
from game.host.story import Blow
from game.storage.statistics import HeadToHead, Records, Statistics
from game.ui.screens.records.standings import sides_of
from game.ui.screens.results.score_timeline import ScoreTimeline


def count_feats(statistics: Statistics, session: Session, people: Sequence[Holder]) -> None:
    """`people` are those whose game was not counted apart."""
    for person in people:
        career = statistics.careers[person.player.name]
        for rival in _rivals(session, person, people):
            scores = career.against_people if rival.player.is_person else career.against_characters
            score = scores.setdefault(rival.player.name, HeadToHead())
            score.add(rival.player.portrait, _won(session, person), _won(session, rival))
    # A scenario may begin a move from its end.
    if people and session.lineup.attempt is None:
        timeline = ScoreTimeline(session)
        for person in people:
            records = statistics.careers[person.player.name].records
            _improve(records.setdefault(session.lineup.game, Records()), session, timeline, person)


def _won(session: Session, holder: Holder) -> bool:
    return holder.seat in (session.match.winners or ()) and not holder.conceded


def _rivals(session: Session, person: Holder, people: Sequence[Holder]) -> Iterator[Holder]:
    """Two people meet only if the game counts for both, so their scores mirror each other."""
    sides = sides_of(session.lineup)
    held = list(holders(session.lineup, session.record, session.handovers))
    peoples_seats = {it.seat for it in held if it.player.is_person}
    characters = {
        it.seat: it for it in sorted(held, key=lambda it: it.share) if it.seat not in peoples_seats
    }
    return (it for it in (*people, *characters.values()) if sides[it.seat] != sides[person.seat])


def _improve(records: Records, session: Session, timeline: ScoreTimeline, person: Holder) -> None:
    for fact in timeline.facts:
        if isinstance(fact, Blow) and fact.attacker == person.seat:
            striker = players_at(session.lineup, session.handovers, fact.step - 1)[person.seat]
            if striker.is_person and striker.name == person.player.name:
                records.biggest_blow = max(records.biggest_blow, fact.size)
    if _won(session, person) and session.ending is None:
        rounds = max(1, session.match.state.round)
        records.quickest_win = min(records.quickest_win or rounds, rounds)
        records.biggest_comeback = max(records.biggest_comeback, timeline.worst_gap(person.seat))
