"""Leaving, arriving, stopping early, matches and the evening, through the real screens."""

import pytest

from game.host.lineups import seat_players
from game.host.recording import replay_path
from game.storage.evening import EVENING, Series
from game.storage.lineup import Lineup
from game.storage.people import PEOPLE_FILE, Person
from game.storage.saves import newest_first
from game.storage.statistics import STATISTICS, Tally
from game.ui import routes
from game.ui.screens.evening.dealer_draw import DealerDrawScene
from game.ui.screens.game_screen import GameScene
from game.ui.screens.records.counting import count_game
from game.ui.screens.records.standings import result_of
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.screens.seats.pass_screen import PassScene
from game.ui.screens.setup.deal_plan import DealPlan
from tests.ui import tour
from tests.ui.screens.played_games import each_game, finish, first_seat_wins, played
from tests.ui.screens.test_layout import faults_at_each_size

_DRAWS = DealPlan.draws
"""As players have it. The `screen` fixture turns it off."""
YES = ("answer", 0)
UNDER_WAY = {"nuked": 14, "nuclear-war": 40, "nsnations": 50, "clans": 16}


def career(name="Player 1"):
    return STATISTICS.read(pytest.fail).careers.get(name)


def names(players):
    return [player.name for player in players]


def sit_down(screen, name, seats, moves):
    session = played(name, seats, moves=moves)
    assert session.match.winners is None
    session.save()
    screen.app.go(GameScene(screen.app, session))
    return session


def from_the_menu(screen, *keys):
    screen.key("escape")
    for key in keys:
        screen.click(key)


def end_now(screen):
    from_the_menu(screen, "end now", YES)
    screen.settle()
    assert isinstance(screen.scene, ResultsScene)


@pytest.mark.parametrize("name", ["nuked", "nuclear-war", "clans"])
def test_no_hand_shows_while_someone_arrives_or_leaves(screen, name):
    session = sit_down(screen, name, "human,easy,easy", 0)
    assert screen.table.viewer == 0
    from_the_menu(screen, "seats", ("seat", 1), "name")
    assert not screen.scene.overlay
    screen.type("Cy")
    screen.click("sit")
    screen.click("done")
    assert screen.in_game and session.lineup.people == [0, 1]
    assert screen.table.state == session.match.view(None).state
    from_the_menu(screen, "seats", ("seat", 0), ("level", "hard"), "leave", "done")
    assert isinstance(screen.scene, PassScene) and not screen.can_click("open")
    screen.open_cover()
    assert screen.table.viewer == 1 and session.lineup.players[0].level == "hard"
    from_the_menu(screen, "seats", ("seat", 2))
    assert not screen.can_click(("person", "Player 1"))
    screen.click(("seat", 0))
    screen.click(("person", "Player 1"))
    assert session.lineup.people == [0, 1]


@each_game
def test_conceding_alone_ends_the_game_as_a_loss_with_a_replay(screen, name):
    session = sit_down(screen, name, "human,easy", 6)
    from_the_menu(screen, "concede", YES)
    screen.settle()
    assert screen.scene.verdict == "Player 1 conceded." and session.match.winners == (1,)
    assert career().by_game == {name: Tally(1, 0)}
    screen.click("replay")
    screen.key("end")
    screen.app.draw()
    assert screen.scene.playback.at_end and replay_path(session).exists() and not newest_first()


def test_the_others_play_on_after_a_concession_which_is_lost_whatever_the_seat_does(screen):
    session = sit_down(screen, "nuked", "human,human,human", 3)
    from_the_menu(screen, "concede", ("concede", 1), YES)
    assert screen.in_game and session.lineup.people == [0, 2]
    from_the_menu(screen, "restart", YES)
    assert career("Player 2").total == Tally(1, 0) and career() is None
    assert screen.table_scene.session.lineup.people == [0, 1, 2]


@pytest.mark.parametrize("moves", [2, UNDER_WAY["nuked"]])
@pytest.mark.parametrize("way", ["restart", "throw away"])
def test_walking_away_ends_a_streak_once_a_game_is_under_way(screen, way, moves):
    count_game(screen.app, first_seat_wins("human,easy"))
    session = sit_down(screen, "nuked", "human,easy", moves)
    if way == "restart":
        from_the_menu(screen, "restart")
    else:
        from_the_menu(screen, "title", "saves", ("delete", session.path.name))
    assert ("loss for Player 1" in screen.scene.message) == (moves > 2)
    screen.click(YES)
    assert (career().streak, career().total.games) == ((0, 2) if moves > 2 else (1, 1))
    assert session.path not in newest_first()


@each_game
def test_end_now_crowns_the_leader_on_the_chart(screen, name):
    session = sit_down(screen, name, "human,human", UNDER_WAY[name])
    end_now(screen)
    scores = [side.scores[-1] for side in screen.scene.timeline.sides]
    assert session.match.winners == tuple(at for at in (0, 1) if scores[at] == max(scores))
    assert career().total == Tally(1, 0 in session.match.winners)


def test_stopping_too_early_counts_nowhere(screen):
    sit_down(screen, "nuked", "human,human", 1)
    end_now(screen)
    assert career() is None and not EVENING.read(pytest.fail).results


def test_stopping_while_ahead_of_computers_feeds_no_streak(screen):
    session = sit_down(screen, "nuked", "human,human", UNDER_WAY["nuked"] + 6)
    scores = [seat.score for seat in session.match.state.seats]
    behind = scores.index(min(scores))
    session.lineup.players[behind].level = "easy"
    end_now(screen)
    leader = career(session.lineup.players[1 - behind].name)
    assert (leader.streak, leader.part_games) == (0, Tally(1, 1))


@pytest.mark.parametrize(("share", "main"), [(0.25, "Cy"), (0.75, "Player 1")])
def test_a_win_goes_to_whoever_played_most_of_the_seat(screen, share, main):
    session = played("nuked", "human,human")
    (winner,) = session.match.winners
    players = session.lineup.players
    players[winner].name, players[1 - winner].name = "Cy", "Bo"
    session.note_handover(winner, seat_players(["human"])[0], conceded=False)
    session.handovers[0].step = int(len(session.record) * share)
    count_game(screen.app, session)
    for name in ("Cy", "Player 1"):
        tallies = career(name).total, career(name).part_games
        assert tallies == ((Tally(1, 1), Tally()) if name == main else (Tally(), Tally(1, 1)))


def test_a_group_goes_on_to_another_game_and_the_evening_ends_in_a_podium(screen):
    session = first_seat_wins("human,human,easy")
    session.lineup.players[0].name = "Ada"
    finish(screen, session)
    count_game(screen.app, session)
    screen.click("scores")
    screen.click(("play", "clans"))
    assert names(screen.scene.lineup.players) == names(session.lineup.players)
    screen.click("start")
    screen.app.go_home()
    screen.click(("play", "nuclear-war"))
    screen.click(("person", "Ada"))
    assert screen.scene.lineup.players[0].name == "Ada"
    screen.app.go_home()
    screen.click("tonight")
    screen.click("end evening")
    assert screen.scene.headline == "Ada wins the evening!"
    assert [each.points for each in screen.scene.ranking] == [100, 25]
    screen.click("good night")
    count_game(screen.app, session)
    assert not screen.can_click("tonight") and not EVENING.read(pytest.fail).results


@pytest.mark.parametrize("name", ["clans", "nuclear-war", "nsnations"])
def test_a_match_rotates_the_seats_and_survives_the_title_screen(screen, name):
    screen.app.open(routes.Setup(name, seat_players(["human", "easy"])))
    screen.click("match")
    screen.click("2 deals")
    screen.click("start")
    screen.settle()
    first = names(screen.table_scene.session.lineup.players)
    from_the_menu(screen, "concede", YES)
    screen.settle()
    for key in ("title", "tonight", "next deal"):
        screen.click(key)
    assert names(screen.table_scene.session.lineup.players) == first[::-1]
    from_the_menu(screen, "title", "continue")
    from_the_menu(screen, "concede", YES)
    screen.settle()
    screen.click("podium")
    assert [each.points for each in screen.scene.ranking] == [200, 0]


def test_a_paused_match_waits_through_another_game_and_is_not_replaced_unasked(screen):
    session = first_seat_wins("human,easy")
    session.series = Series(3)
    finish(screen, session)
    finish(screen, played("clans", "human,easy,easy"))
    screen.app.go_home()
    screen.app.open(routes.Setup("clans"))
    for key in ("match", "3 deals", "start"):
        screen.click(key)
    assert "at deal 2 of 3" in screen.scene.message
    screen.app.go_home()
    screen.click("tonight")
    screen.click("next deal")
    second = screen.table_scene.session
    assert (second.lineup.game, len(second.lineup.players)) == ("nuked", 2)
    assert second.series.next_deal == 2


def test_the_draw_shows_the_true_dealer_and_can_fall_on_anyone(screen):
    lineup, dealers = Lineup("clans", seat_players(["human", "easy", "easy"])), set()
    for seed in range(14):
        screen.app.open(routes.NewGame(lineup, seed, "drawn"))
        screen.scene.accept()
        dealer = screen.table_scene.session.lineup.players[-1].name
        assert screen.scene.headline == f"{dealer} deals!"
        dealers.add(dealer)
    assert len(dealers) == 3


@pytest.mark.parametrize("choice", ["draw", "deal number", None])
def test_only_a_fresh_shuffle_with_lots_on_is_drawn_for(screen, choice, monkeypatch):
    monkeypatch.setattr(DealPlan, "draws", _DRAWS)
    screen.click(("play", "clans"))
    listed = names(screen.scene.lineup.players)
    if choice:
        screen.click(choice)
        screen.type("7")
    screen.click("start")
    assert isinstance(screen.scene, DealerDrawScene) == (choice is None)
    assert choice is None or names(screen.table_scene.session.lineup.players) == listed


@each_game
def test_the_presets_set_and_clear_the_house_rules(screen, name):
    rule = {"nuked": "free_discard", "nuclear-war": "fair_warning"}.get(name, "ceasefire")
    screen.click(("play", name))
    for preset, on in (("friendly", True), ("book", False)):
        screen.click(("preset", preset))
        assert screen.scene.lineup.options.get(rule, False) is on


def fullest_evening(screen):
    app, lineup = screen.app, tour.fullest("clans")
    guests = [Person(tour.WIDE + letter, "cat") for letter in "NOPQRSTUVWXYZabcdefg"]
    app.change(PEOPLE_FILE, lambda people: people.remember(guests))
    app.open(routes.Setup("clans", lineup.players))
    yield "set-up"
    screen.click("people")
    yield "people"
    app.open(routes.NewGame(lineup, 1, "drawn"))
    yield "draw"
    app.pop()
    from_the_menu(screen, "concede")
    yield "who concedes"
    screen.key("escape")
    screen.click("seats")
    seat = ("seat", screen.client.people[0])
    screen.click(seat)
    yield "leaving"
    screen.click("leave")
    yield "left"
    screen.click(seat)
    yield "arriving"
    app.push(PassScene(app, lineup.players[0]))
    yield "pass"
    session = tour.played(lineup)
    session.series = Series(28, [result_of(session)] * 20)
    finish(screen, session)
    yield "results"
    screen.click("scores")
    yield "scoreboard"
    screen.click("end evening")
    yield "podium"


def test_everything_fits_with_fourteen_long_names(screen):
    screen.app.settings.reduced_motion = True
    found = {stop: list(faults_at_each_size(screen.app)) for stop in fullest_evening(screen)}
    assert {stop: faults for stop, faults in found.items() if faults} == {}
