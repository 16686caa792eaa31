import pytest

import game
from game.core.events import Moved, Reshuffled, Shown, TurnBegan
from game.games.clans.rules.cards import CHARACTERS, OBJECTS
from game.games.clans.rules.events import Flashed, Recycled, TurnedUp
from tests.games.clans.rules.positions import OUT, idle, seat, table, told
from tests.stories import pile, play, refused, zone


@pytest.mark.parametrize("players", [2, 5, 14])
def test_everyone_is_dealt_a_character_and_four_objects_and_the_dealer_five(players):
    position = game.new_game("clans", players, 3).position()
    assert [len(each["hand"]) for each in position["seats"]] == [3] * (players - 1) + [4]
    for each in position["seats"]:
        assert CHARACTERS.issuperset(each["character"]) and not each["exposed"]
        assert OBJECTS.issuperset(each["hand"] + each["table"])
    assert len(position["deck"]) == 99 - 5 * players
    assert len(CHARACTERS.intersection(position["deck"])) == 14 - players


def test_the_dealers_give_starts_round_one():
    match = game.new_game("clans", 3, 3)
    assert (match.to_move, match.state.step) == (2, "opening")
    assert {move.verb for move in match.legal_moves(2)} == {"give"}
    assert "giving a card" in refused(match, "2: fight 0")
    gift = match.legal_moves(2)[0]
    assert told(match.apply(2, gift), TurnBegan) == [TurnBegan(0, 0, 1)]
    assert gift.card in zone(match, "hand", 0)
    assert [len(zone(match, "hand", number)) for number in range(3)] == [5, 3, 3]


def test_the_steps_of_a_full_turn():
    match = table(seat(hand="tide-1"), seat("ember"))
    steps = [match.state.step]
    for move in ("table tide-1", "discard scrap", "fight 1", "pass", "give scrap"):
        match.apply(0, move)
        steps.append(match.state.step)
    assert steps == ["table", "discard", "fight", "reward", "give", "table"]


def test_a_new_table_card_lies_face_down_and_the_old_one_comes_to_hand():
    match = table(seat(hand="tide-1", table="peek", exposed=True), seat("ember"))
    play(match, "0: table tide-1")
    assert zone(match, "table", 0) == ["tide-1"] and not match.state.seats[0].exposed
    play(match, "0: flash peek 1")


def test_the_give_skips_a_seat_that_is_out_and_the_dealers_ends_the_round():
    match = table(seat(hand="gale-1"), OUT, seat("ember"), OUT)
    play(match, "0: discard scrap", "0: give gale-1")
    assert "gale-1" in zone(match, "hand", 2)
    assert told(idle(match, 2), TurnBegan) == [TurnBegan(0, 0, 3)]


def test_the_deck_is_remade_the_moment_that_it_is_empty():
    match = table(seat(), seat("ember"), deck="scrap gale-1", discards="peek*2")
    events = idle(match, 0)
    assert (zone(match, "deck"), zone(match, "discards")) == (pile("peek*2 scrap"), [])
    assert [event.count for event in told(events, Reshuffled)] == [3]
    assert told(events, Recycled) == [Recycled(1, None)]


def test_with_no_discards_the_recycle_waits_for_the_next_draw():
    match = table(seat(hand="gale-1"), seat("ember"), deck="scrap")
    play(match, "0: discard gale-1")
    assert (zone(match, "deck"), match.state.recycles) == ([], 0)
    play(match, "0: give scrap")
    assert "gale-1" in zone(match, "hand", 1)
    assert match.state.recycles == 1


def test_a_flash_card_may_be_discarded_or_given_with_no_effect():
    match = table(seat(hand="flare*2"), seat("ember"))
    play(match, "0: discard flare", "0: give flare")
    assert not match.state.seats[1].exposed


def test_a_flash_card_is_shown_then_acts_then_is_discarded():
    match = table(seat(hand="peek"), seat("ember"))
    assert [type(event) for event in play(match, "0: flash peek 1")] == [Flashed, Shown, Moved]


def test_scavenge_may_trade_another_scavenge_and_may_take_a_character():
    match = table(seat(hand="scavenge*2"), seat("ember"), discards="gale")
    play(match, "0: flash scavenge scavenge for gale")
    assert zone(match, "hand", 0) == pile("gale scrap*3")
    assert zone(match, "discards") == pile("scavenge*2")


def test_pickpocket_takes_any_old_card_and_never_the_one_that_it_gives():
    taken = set()
    for seed in range(30):
        match = table(seat(hand="pickpocket gale-1"), seat("ember", "peek flare x-ray"), seed=seed)
        play(match, "0: flash pickpocket 1 gale-1")
        taken.update(zone(match, "hand", 0))
    assert taken == {"scrap", "peek", "flare", "x-ray"}


def test_flare_turns_up_the_living_rivals_cards_that_are_face_down():
    match = table(seat(hand="flare"), seat(exposed=True), OUT, seat(table="gale-1"))
    assert told(play(match, "0: flash flare"), TurnedUp) == [TurnedUp(3, "gale-1")]
    assert [each.exposed for each in match.state.seats] == [False, True, False, True]


def test_fallout_is_not_in_the_recycle_that_it_causes_but_the_table_card_is():
    match = table(seat(hand="fallout"), seat("ember", table="ember-1"), deck="scrap peek")
    play(match, "0: flash fallout 1")
    assert zone(match, "table", 1) == ["peek"]
    assert (zone(match, "deck"), zone(match, "discards")) == (["ember-1"], ["fallout"])


def test_fallout_with_no_deck_brings_the_same_card_back_face_down():
    match = table(seat(hand="fallout"), seat(table="ember-1", exposed=True), deck="scrap")
    play(match, "0: flash fallout 1")
    assert zone(match, "table", 1) == ["ember-1"] and not match.state.seats[1].exposed
