from game.games.nsnations.rules.events import AttackLanded, KnockedOut
from game.games.nsnations.rules.moves import parse
from game.games.nsnations.rules.previews import forecast, resting_defense
from game.games.nsnations.rules.state import Piece
from tests.games.nsnations.rules.positions import field, influence, moves, nsnations, seat
from tests.stories import of_type, pile, play, zone


def preview(match, move):
    return forecast(match.view(match.to_move).state, parse(move.split()))


def test_the_sum_is_shown_before_the_attack_with_resistance_last():
    match = nsnations(seat("port-meridian", locations="iron-pact"), "kraven:2 ponzia")
    expected = preview(match, "attack 1 1")
    assert str(expected.sum) == "5 + 1 − 2 resistance = 4"
    assert (expected.knocks_out, expected.influence, expected.wins) == (True, 6, False)
    assert not preview(match, "attack 1 2").knocks_out
    assert of_type(play(match, "0: attack 1 1"), AttackLanded)[0].sum == expected.sum
    assert field(match, 0) == "port-meridian:4"


def test_the_forecast_follows_a_chain_of_knockouts():
    expected = preview(nsnations("port-meridian:4", "red-tide:11 kraven:6"), "attack 1 1")
    assert (expected.influence, expected.attacker_falls, expected.wins) == (18, True, True)


def test_damage_is_never_below_nothing():
    match = nsnations("vault-state", "kraven:3")
    play(match, "0: attack 1 1")
    assert field(match, 1) == "kraven:3"


def test_only_an_attack_on_its_target_is_raised_reduced_or_answered():
    own = seat("doomsday-compact landlocked-navy", safe_zone="sanctions", locations="iron-pact")
    match = nsnations(own, seat("falkasia taxhaven", locations="umbrella-treaty"))
    play(match, "0: play sanctions on 2", "0: use 1", "0: attack 2 1")
    assert field(match, 1) == "falkasia:3 taxhaven:4"


def test_each_copy_answers_once_and_the_question_is_repeated_until_none_is_left():
    match = nsnations("bubblonia", "falkasia*3")
    play(match, "0: attack 1 2")
    assert moves(match) == ["use 1", "use 3", "pass"]
    play(match, "1: use 3")
    assert moves(match) == ["use 1", "pass"]
    assert str(forecast(match.state, match.state.strike).sum) == "5 − 1 = 4"
    play(match, "1: use 1")
    assert (match.to_move, field(match, 1)) == (0, "falkasia falkasia:3 falkasia")


def test_a_pass_answers_for_all_and_the_next_attack_asks_again():
    match = nsnations("kraven*2", "red-tide falkasia*2")
    play(match, "0: attack 1 1", "1: pass", "0: attack 2 1")
    assert (field(match, 1), moves(match)) == (
        "red-tide:2 falkasia falkasia",
        ["use 2", "use 3", "pass"],
    )


def test_the_question_is_asked_even_if_it_would_change_nothing():
    match = nsnations("vault-state", "kraven falkasia")
    play(match, "0: attack 1 1")
    assert match.to_move == 1


def test_a_nation_in_the_safe_zone_neither_answers_nor_helps():
    match = nsnations("kraven", seat("kraven:4 ponzia", safe_zone="falkasia red-tide"))
    play(match, "0: attack 1 1")
    assert field(match, 1) == "- ponzia"


def test_a_once_per_turn_answer_waits_for_its_owners_next_turn():
    match = nsnations("kraven*3", "bureaucrazia")
    play(match, "0: attack 1 1", "1: pass", "0: attack 2 1", "1: use 1", "0: attack 3 1")
    play(match, "0: end", "1: end", "0: attack 1 1")
    assert moves(match) == ["use 1", "pass"]


def test_the_attackers_side_answers_first_and_a_guard_brings_its_own_resistance():
    match = nsnations("bubblonia mobrovia", "ponzia bouncer-isles falkasia")
    events = play(match, "0: attack 1 1", "0: use 2", "1: use 2", "1: use 3")
    assert str(of_type(events, AttackLanded)[0].sum) == "5 + 1 − 1 − 1 resistance = 4"
    assert field(match, 1) == "ponzia bouncer-isles:4 falkasia"


def test_a_counter_blow_lands_together_with_the_attack():
    match = nsnations("kraven:5 ponzia", "porcupinia:9 ponzia")
    play(match, "0: attack 1 1", "1: use 1")
    assert influence(match) == [10, 6]


def test_losing_a_bonus_knocks_out_in_turn_for_printed_defense():
    match = nsnations("kraven", "red-tide:13 red-tide:12 kraven:7 ponzia")
    events = play(match, "0: attack 1 1")
    assert [event.slot for event in of_type(events, KnockedOut)] == [1, 2, 3]
    assert (influence(match), zone(match, "discards", 1)) == ([30, 0], pile("red-tide*2 kraven"))


def test_a_nation_recalled_from_its_bonus_falls_in_the_safe_zone():
    match = nsnations("kraven:6 red-tide", "kraven")
    events = play(match, "0: recall 1")
    assert of_type(events, KnockedOut) == [KnockedOut(0, None, "kraven", 6, 6)]
    assert (influence(match), zone(match, "discards", 0)) == ([0, 6], ["kraven"])
    assert resting_defense(Piece("kraven", 2)) == (4, 6)


def test_replacing_a_region_can_knock_out_your_own():
    own = seat("kraven:6 ponzia", safe_zone="open-plains", locations="highlands iron-pact")
    match = nsnations(own, "kraven")
    play(match, "0: play open-plains replacing highlands")
    assert (field(match, 0), influence(match)) == ("- ponzia", [0, 6])


def test_every_loss_is_a_question_of_its_own_and_revenge_can_be_avenged():
    own = seat("kraven:5 spinland", safe_zone="leaked-memo")
    match = nsnations(own, "kraven:5 kraven:5 grudgeria")
    play(match, "0: play leaked-memo", "1: use 3", "0: use 2", "1: use 3")
    assert (field(match, 0), influence(match), match.to_move) == ("- spinland:3", [17, 6], 0)
