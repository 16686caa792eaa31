from collections import Counter
from random import Random

import pytest

import game
from game.core.events import Moved, Reshuffled
from game.core.matches import undealt
from game.core.zones import DECK, HIDDEN, Zone
from game.games.nuclear_war.rules.cards import SECRETS
from game.games.nuclear_war.rules.events import PopulationChanged, PopulationDealt
from tests.games.nuclear_war.kit import SEAT_ZONES
from tests.games.nuclear_war.rules.positions import populations, seat, table
from tests.stories import of_type, play


def whereabouts(match, card):
    """Where seat 1 can imagine seat 0's card to be: `hand`, or a face-down slot."""
    found = set()
    for seed in range(80):
        own = match.view(1).sample(Random(seed)).state.seats[0]
        found.add("hand" if card in own.hand else own.face_down.index(card) + 1)
    return found


def test_a_deterrent_placed_face_down_stays_known_as_it_slides_along():
    match = table(seat(deterrents="saturn"), seat())
    play(match, "0: place saturn from deterrent")
    assert match.view(None).state.seats[0].face_down == [HIDDEN, "saturn"]
    play(match, "1: place anti-p", "0: place anti-p")
    assert whereabouts(game.loads(game.dumps(match)), "saturn") == {1}


def test_a_deterrent_taken_back_is_followed_without_learning_whether_it_was_placed():
    views = []
    for placed in ("saturn", "anti-p"):
        match = table(seat(deterrents="saturn"), seat())
        play(match, "0: undeter saturn")
        assert "saturn" in match.view(1).state.seats[0].hand
        events = play(match, f"0: place {placed}")
        assert whereabouts(match, "saturn") == {"hand", 2}
        views.append((match.view(1).to_dict(), [event.seen_by(1) for event in events]))
    assert views[0] == views[1]


def test_a_known_card_that_is_replaced_is_known_to_be_in_the_hand():
    match = table(seat(deterrents="saturn"), seat(), seat(2), deck="anti-p*7 plague", war=True)
    play(match, "0: place saturn from deterrent", "1: target 2", "2: pass", "1: pass")
    play(match, "0: replace 2 anti-p")
    assert whereabouts(match, "saturn") == {"hand"}


def test_fixed_dice_are_in_no_view_and_no_sample():
    one, other = (table(seat(), seat(), dice=dice) for dice in ([1], [98, 99]))
    assert one.view(0).to_dict() == other.view(0).to_dict()
    assert one.view(0).sample(Random(1)).position()["dice"] == []


def lay_out(state):
    zones = [Zone(name) for name in ("deck", "discards", "secrets")]
    zones += [Zone(name, number) for number in range(state.players) for name in SEAT_ZONES]
    owners = {None: state, **dict(enumerate(state.seats))}
    return {zone: Counter(getattr(owners[zone.seat], zone.name)) for zone in zones}


def follow(events, piles, people):
    for event in events:
        if isinstance(event, Moved):
            assert Counter(event.cards) <= piles[event.source]
            piles[event.source] -= Counter(event.cards)
            piles[event.target] += Counter(event.cards)
        elif isinstance(event, Reshuffled):
            piles[event.target], piles[event.source] = piles[event.source], Counter()
        elif isinstance(event, PopulationDealt):
            people[event.seat] = sum(event.values)
        elif isinstance(event, PopulationChanged):
            people[event.seat] += event.change
            assert people[event.seat] == event.total


@pytest.mark.parametrize("seed", range(10))
def test_events_tell_the_whole_game_and_every_moment_and_sample_can_be_loaded(seed):
    players, rng = 2 + seed % 5, Random(seed)
    match = undealt("nuclear-war", players, seed, {"short_war": True, "fair_warning": seed > 6})
    piles, people = lay_out(match.state), [0] * players
    events = match.rules.deal(match.state)
    while True:
        follow(events, piles, people)
        assert (piles, people) == (lay_out(match.state), populations(match))
        for moved in of_type(events, Moved):
            if moved.source == DECK and moved.target.name == "hand":
                assert moved.witnesses == (moved.target.seat,)
        sample = match.view(rng.randrange(players)).sample(rng)
        match.rules.check(match.state)
        match.rules.check(sample.state)
        if match.state.round:
            assert all(SECRETS.isdisjoint(each.cards) for each in sample.state.seats)
        if match.to_move is None:
            break
        events = match.apply(match.to_move, rng.choice(match.legal_moves(match.to_move)))
