import pytest

from game.games.clans.rules.events import PutOut
from game.games.nuclear_war.rules.events import Eliminated
from game.host.awards import hand_out
from game.host.log import line
from game.host.story import Award, Blow, Credit, Elimination
from game.ui.gfx.canvas import Canvas
from game.ui.screens.results.score_timeline import ScoreTimeline
from game.ui.screens.results.turning_points import Side, find_turning_points
from tests.games.nuked.rules.positions import position, seat
from tests.ui.proofreader import faults_in
from tests.ui.screens.played_games import each_game, finish, played, story


def told(session):
    points, players = ScoreTimeline(session).turning_points, session.lineup.players
    return [(it.side.players, it.change, it.notes, it.cause.text(players)) for it in points]


def test_a_swap_from_0_to_170_is_told_though_the_lead_changes_right_beside_it():
    rich = seat("settler-20*5", "settler-50*3 settler-20 supply-20")
    level = seat("supply-10*5", "settler-60*2 settler-50")
    table = position(seat("supply-10*5"), level, rich, deck="supply-10*60", fate="swap-seats-right")
    session = story("human,human,human", table, "fate", goal=200)
    match, moved_in = session.match, False
    while len(session.record) < 60:
        moves = match.legal_moves(match.to_move)
        settlers = [it for it in moves if it.verb == "play" and it.card == "settler-20"]
        move = settlers[0] if settlers and not moved_in else None
        moved_in |= move is not None
        dull = (it for it in moves if it.card == "supply-10" or it.verb == "discard")
        session.apply(match.to_move, move or next(dull), chosen=False)
    match.state.winners = (0,)
    assert told(session)[0] == ((0,), 170, ("Seat swap",), "Took Player 3's town")
    assert [point.decisive for point in ScoreTimeline(session).turning_points] == [False, True]


def test_a_win_by_seat_swap_says_so():
    partner, rival = seat("supply-10*5", "settler-50*2"), seat("supply-10*5", "settler-50*3")
    table = position(
        seat("supply-10*5"), rival, partner, seat("supply-10*5"), fate="swap-seats-left"
    )
    session = story("human,human,human,human", table, "fate", teams=True, goal=200)
    assert session.match.winners == (0, 2)
    assert told(session) == [((0, 2), 150, ("Wins by a seat swap",), "Took Player 2's town")]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("name", "out"), [("nuclear-war", Eliminated), ("clans", PutOut)])
def test_every_elimination_is_told(name, out, seed):
    session = played(name, ",".join(["easy"] * 6), seed)
    fallen = [(event.seat,) for event in session.history if isinstance(event, out)]
    assert fallen or name == "clans"
    assert [players for players, _, notes, _ in told(session) if "Out" in notes] == fallen


@each_game
def test_the_biggest_blow_and_the_awards_are_shown(screen, written, name, monkeypatch):
    paragraphs = []
    monkeypatch.setattr(Canvas, "paragraph", lambda _, text, *a, **k: paragraphs.append(text) or 0)
    finish(screen, played(name, "human,easy" + ",easy,easy" * (name == "clans"), 3))
    timeline, awards, words = screen.scene.timeline, screen.scene.awards, written()
    blows = [fact for fact in timeline.facts if isinstance(fact, Blow)]
    (point,) = (it for it in timeline.turning_points if "Biggest blow" in it.notes)
    assert max(it.size for it in blows if it.step == point.step) == max(it.size for it in blows)
    assert all(blow.attacker != blow.victim and blow.size > 0 for blow in blows)
    assert len(awards) >= 2
    for given in awards:
        citation = given.citation.text(timeline.players)
        assert given.award.title in words and citation in paragraphs and citation.endswith(".")


def test_more_eliminations_than_fit_turn_the_page(screen, written):
    finish(screen, played("clans", ",".join(["easy"] * 14)))
    timeline = screen.scene.timeline
    facts = [Elimination(9, player, line(f"Fell {player}th")) for player in range(1, 14)]
    timeline.turning_points = find_turning_points(timeline.sides, facts, lambda *_: None)
    assert "Fell 8th" in written() and "Fell 13th" not in written()
    screen.click(("page", 1))
    assert "Fell 13th" in written()


def test_a_game_with_no_moves_has_no_story():
    assert find_turning_points([Side((0,), "Ann", "", True, [0])], [], lambda *_: None) == []


def test_awards_are_earned_and_spread_among_the_players():
    a, b, c, d, rare = (Award(title, "{player}: {count}.", "cat", 2) for title in "abcde")
    facts = [Credit(a, 0, 9), Credit(b, 0, 8), Credit(c, 0, 7), Credit(rare, 3)]
    facts += [Credit(c, 1, 6), Credit(d, 2), Credit(d, 2)]
    given = hand_out(facts, people=[2])
    assert [(it.award, it.player) for it in given] == [(d, 2), (a, 0), (b, 0)]
    assert given[0].citation.parts == (2, ": 2 cats.")


@pytest.mark.parametrize(("name", "seats"), [("nuked", 8), ("nuclear-war", 6), ("nsnations", 2)])
def test_the_story_fits_with_the_widest_names(screen, name, seats):
    session = played(name, ",".join(["human"] * seats))
    for number, player in enumerate(session.lineup.players):
        player.name = f"{number:W>16}"
    screen.app.settings.reduced_motion = True
    finish(screen, session)
    for screen.app.settings.text_size in (100, 150):
        assert list(faults_in(screen.app)) == []
