from game.ui.screens.results.results_screen import ResultsScene
from game.ui.screens.results.score_timeline import ScoreTimeline
from game.ui.table.lookup import presentation_for
from tests.games.nuked.rules.positions import position, seat
from tests.ui.screens.played_games import each_game, finish, first_seat_wins, played, story


@each_game
def test_the_race_ends_at_the_standings_and_its_turning_points_are_told(screen, written, name):
    session = played(name, "human,normal")
    finish(screen, session)
    timeline, words = screen.scene.timeline, written()
    for standing in presentation_for(name).standings(session.match.view(None)):
        scores = timeline.side_of(standing.player).scores
        assert (len(scores), scores[-1]) == (len(session.record) + 1, max(0, standing.score))
    assert timeline.turning_points
    for point in timeline.turning_points:
        assert (point.change or point.notes) and point.cause.text(timeline.players) in words


def test_a_nuke_that_hands_over_the_lead_is_the_turning_point():
    leader = seat("supply-10*5", "settler-50*3 settler-40")
    chaser = seat("nuke supply-10*4", "settler-50*2")
    session = story("human,normal", position(chaser, leader), "play nuke on 1", "pass")
    session.match.state.winners = (0,)
    (point,) = ScoreTimeline(session).turning_points
    assert (point.side.players, point.change, point.decisive) == ((1,), -190, True)
    assert point.cause.text(session.lineup.players) == "Player 1 dropped a NUKE"


def test_partners_share_a_line():
    timeline = ScoreTimeline(first_seat_wins("human,easy,hard,easy", teams=True))
    assert [(it.players, it.scores) for it in timeline.sides] == [
        ((0, 2), [180, 200]),
        ((1, 3), [0, 0]),
    ]


def test_the_race_is_run_in_the_tables_colours(screen):
    finish(screen, played("nuclear-war", "easy,easy,human"))
    colours = [screen.scene.timeline.side_of(player).colour for player in range(3)]
    assert colours == [screen.table.display.colour(player) for player in range(3)]


def test_the_results_lead_to_the_replay_and_back(screen):
    finish(screen, first_seat_wins("human,easy"))
    screen.click("replay")
    assert type(screen.scene).__name__ == "ReplayScene"
    screen.key("escape")
    assert isinstance(screen.scene, ResultsScene)
