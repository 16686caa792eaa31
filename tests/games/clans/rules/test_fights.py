import pytest

from game.games.clans.rules.events import Challenged, Fought, TurnedUp
from tests.games.clans.rules.positions import seat, table
from tests.stories import pile, play, zone


def won_fight(seed=0):
    match = table(seat(hand="peek", table="tide-1"), seat("gale", "flare*3", "ember-1"), seed=seed)
    play(match, "0: discard scrap", "0: fight 1")
    return match


@pytest.mark.parametrize(
    ("attack", "defence", "winner", "why"),
    [
        ("tide-1", "thorn-9", 0, "stronger-clan"),
        ("tide-9", "stone-1", 1, "stronger-clan"),
        ("tide-1", "tide-9", None, "same-clan"),
        ("tide-1", "scrap", 0, "clan-over-clanless"),
        ("tide", "ember-1", 1, "clan-over-clanless"),
        ("tide-1", "tide-clone", 0, "clan-over-clanless"),
        ("peek", "gale-1", 1, "clan-over-clanless"),
        ("tide", "ember", None, "both-clanless"),
        ("scrap", "flare", None, "both-clanless"),
    ],
)
def test_the_table_cards_decide_and_stay_face_up(attack, defence, winner, why):
    match = table(seat("gale", table=attack), seat("frost", table=defence))
    play(match, "0: discard scrap")
    assert play(match, "0: fight 1") == [
        Challenged(0, 1),
        TurnedUp(0, attack),
        TurnedUp(1, defence),
        Fought(0, 1, attack, defence, winner, why),
    ]
    assert (match.to_move, match.state.step) == (
        (0, "give") if winner is None else (winner, "reward")
    )
    assert all(each.exposed for each in match.state.seats)


@pytest.mark.parametrize(
    ("reward", "winner", "loser"),
    [
        ("pass", ("peek", "tide-1", True), ("flare", "ember-1", True)),
        ("flip", ("peek", "tide-1", False), ("flare", "ember-1", True)),
        ("swap peek for table", ("ember-1", "tide-1", True), ("flare", "peek", False)),
        ("swap peek for hand", ("flare", "tide-1", True), ("peek", "ember-1", True)),
        ("swap table for table", ("peek", "ember-1", True), ("flare", "tide-1", True)),
        ("swap table for hand", ("peek", "flare", False), ("tide-1", "ember-1", True)),
    ],
)
def test_each_reward(reward, winner, loser):
    match = won_fight()
    match.apply(0, reward)
    for number, rest, (card, on_table, exposed) in ((0, "scrap*3", winner), (1, "flare*2", loser)):
        assert zone(match, "hand", number) == pile(f"{card} {rest}")
        assert zone(match, "table", number) == [on_table]
        assert match.state.seats[number].exposed == exposed
    assert match.state.step == "give"


def test_a_blind_swap_never_takes_back_the_card_that_it_gives():
    for seed in range(20):
        match = won_fight(seed)
        play(match, "0: swap peek for hand")
        assert "peek" in zone(match, "hand", 1)


def test_a_defender_can_take_the_card_that_the_attacker_meant_to_give():
    match = table(seat(hand="gale-1*4", table="ember-1"), seat(hand="tide", table="tide-1"))
    play(match, "0: discard scrap", "0: fight 1", "1: swap tide for hand", "0: give tide")
    assert zone(match, "hand", 1) == pile("gale-1 tide scrap*3")
