"""The expansion's cards."""

import pytest

from game.games.nuked.rules.events import Asked
from tests.games.nuked.rules.positions import seat, table
from tests.stories import each_seat, moves, of_type, pile, play, refused, zone


def test_militia_are_paid_for_with_settlers_alone_and_score():
    match = table(seat("militia-60", "settler-50 robot-30 militia-60 supply-60"), seat())
    payment = "play militia-60 pay settler-50 robot-30"
    assert moves(match, 0) == {payment, "discard militia-60"}
    play(match, f"0: {payment}")
    assert zone(match, "discards") == pile("settler-50 robot-30")
    assert (each_seat(match, "score"), match.to_move) == ([120, 0], 1)


def test_militia_are_not_free_after_a_bunker():
    match = table(seat("militia-40", "bunker"), seat())
    assert moves(match, 0) == {"discard militia-40"}


def test_a_raid_trades_a_militia_for_a_settler_worth_no_more_and_is_the_turn():
    rival = seat("", "settler-40 robot-10 settler-50 robot-militia-30")
    match = table(seat("", "militia-40"), rival, seat("", "bunker settler-20"))
    assert moves(match, 0) == {
        "raid 1 settler-40 with militia-40",
        "raid 1 robot-10 with militia-40",
        "pass",
    }
    play(match, "0: raid 1 settler-40 with militia-40")
    assert (zone(match, "discards"), match.to_move) == (pile("settler-40 militia-40"), 1)


@pytest.mark.parametrize("card", ["militia-40", "bomber", "aa", "robot-mother", "emp", "radar"])
def test_a_warmonger_card_never_has_to_be_played(card):
    match = table(seat(f"truce*3 {card}", "robot-50", bombers=[1]), seat())
    assert any(move.startswith(f"play {card}") for move in moves(match, 0))
    assert "discard truce truce truce" in moves(match, 0)


def test_a_bomber_may_circle_an_empty_settlement_and_share_the_sky():
    match = table(seat("bomber"), seat(), seat(bombers=[1]))
    play(match, "0: play bomber on 2")
    assert (zone(match, "bombers", 2), zone(match, "discards"), match.to_move) == ([0, 1], [], 1)


@pytest.mark.parametrize("victim", ["settler-40", "militia-40"])
def test_one_bomb_a_turn_comes_before_the_play(victim):
    own = seat("supply-10", "supply-20*2 supply-60")
    match = table(own, seat("", f"{victim}*2", bombers=[0, 0]))
    play(match, f"0: bomb 1 {victim} pay supply-20 supply-20")
    assert zone(match, "discards") == pile(f"{victim} supply-20*2")
    assert (zone(match, "hand", 0), moves(match, 0)) == (["supply-10"], {"play supply-10"})
    play(match, "0: play supply-10", "1: pass", f"0: bomb 1 {victim} pay supply-60")
    assert (zone(match, "settlement", 1), zone(match, "bombers", 1)) == ([], [0, 0])


def test_a_bomber_cannot_hit_a_bunker_but_may_leave_it_as_the_turn():
    match = table(seat("", "supply-60"), seat("", "bunker settler-20", bombers=[0, 2]), seat())
    assert moves(match, 0) == {"move-bomber 1 2", "pass"}
    play(match, "0: move-bomber 1 2")
    assert (each_seat(match, "bombers"), match.to_move) == ([[], [2], [0]], 1)


@pytest.mark.parametrize(("answer", "left"), [("pass", []), ("play truce", [0, 2])])
def test_only_a_nuke_that_lands_downs_the_bombers_over_its_target(answer, left):
    match = table(seat("nuke", bombers=[1]), seat("truce", "supply-10", bombers=[0, 2]), seat())
    play(match, "0: play nuke on 1", f"1: {answer}")
    assert each_seat(match, "bombers") == [[1], left, []]


@pytest.mark.parametrize("target", [1, 2])
def test_aa_clears_the_sky_over_any_one_seat(target):
    match = table(seat(), seat("", "bunker", bombers=[0, 2]), seat("aa", bombers=[0, 1]), turn=2)
    play(match, f"2: play aa on {target}")
    assert zone(match, "discards") == pile("aa bomber*2")
    assert (zone(match, "bombers", target), len(zone(match, "bombers", 3 - target))) == ([], 2)


def test_a_robot_mother_is_free_scores_nothing_and_takes_the_turn():
    match = table(seat("robot-mother", "supply-10"), seat("", "robot-10"))
    play(match, "0: play robot-mother")
    assert zone(match, "settlement", 0) == pile("robot-mother supply-10")
    assert (each_seat(match, "score"), match.to_move) == ([0, 10], 1)


def test_she_takes_only_robots_that_score_from_outside_bunkers():
    rival = seat("", "robot-30 robot-militia-30 robot-mother settler-20 robot-50")
    match = table(seat("", "robot-mother supply-40"), rival, seat("", "bunker robot-10"))
    assert moves(match, 0) == {
        "steal 1 robot-30 pay supply-40",
        "steal 1 robot-militia-30 pay supply-40",
        "pass",
    }


def test_a_turn_may_hold_one_theft_one_bomb_and_a_play():
    own = seat("supply-60", "robot-mother*2 supply-10*3")
    match = table(own, seat("", "robot-10*3", bombers=[0]))
    play(match, "0: steal 1 robot-10 pay supply-10", "0: bomb 1 robot-10 pay supply-10")
    assert (each_seat(match, "score"), moves(match, 0)) == ([10, 10], {"play supply-60"})


def test_a_theft_can_win_at_once():
    match = table(seat("", "robot-mother supply-60 settler-75*2"), seat("", "robot-50"))
    play(match, "0: steal 1 robot-50 pay supply-60")
    assert match.winners == (0,)


def test_an_emp_asks_each_other_seat_with_a_robot_and_then_destroys_the_unsaved():
    match = table(
        seat("backup", "robot-30 robot-mother"),
        seat("", "settler-20"),
        seat("emp backup", "robot-10 settler-20"),
        seat("", "bunker robot-militia-30 robot-mother", bombers=[2]),
        turn=2,
    )
    events = play(match, "2: play emp", "3: pass")
    assert each_seat(match, "score") == [30, 20, 30, 30]
    events += play(match, "0: play backup")
    assert [event.seat for event in of_type(events, Asked)] == [3, 0]
    assert each_seat(match, "score") == [30, 20, 20, 0]
    assert zone(match, "settlement", 0) == pile("robot-30 robot-mother")
    assert (zone(match, "settlement", 3), zone(match, "bombers", 3)) == ([], [2])
    assert match.to_move == 3


def test_after_an_emp_its_player_draws_and_then_each_backup_clockwise():
    defender = seat("backup aa*4", "robot-10")
    match = table(defender, seat("emp aa*4"), defender, turn=1, deck="nuke swarm truce")
    play(match, "1: play emp", "2: play backup", "0: play backup")
    assert [hand[-1] for hand in each_seat(match, "hand")] == ["truce", "nuke", "swarm"]


def test_the_backup_question_looks_the_same_with_or_without_one():
    games = [table(seat("emp"), seat(card, "robot-10")) for card in ("backup", "swarm")]
    armed, unarmed = (play(match, "0: play emp") for match in games)
    assert armed == unarmed
    assert games[0].view(0).to_dict() == games[1].view(0).to_dict()


def test_an_emp_with_only_its_players_robots_asks_nobody():
    match = table(seat("emp backup", "robot-mother"), seat())
    assert "Keep the BACKUP" in refused(match, "0: play backup")
    assert not of_type(play(match, "0: play emp"), Asked)
    assert zone(match, "discards") == pile("emp robot-mother")
