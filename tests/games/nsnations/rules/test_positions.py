import json
from collections import Counter
from random import Random

import pytest

import game
from game.core.events import Moved
from game.core.matches import undealt
from game.core.zones import HIDDEN
from game.games.nsnations.rules.events import (
    Damaged,
    Deployed,
    InfluenceChanged,
    KnockedOut,
    Recalled,
)
from game.host.tournament import play_out
from tests.games.nsnations.kit import random_deck
from tests.games.nsnations.rules.positions import field, influence, nsnations, seat
from tests.stories import play, zone

ZONES = ("deck", "safe_zone", "field", "locations", "discards")


def test_a_position_can_be_arranged_again():
    own = seat("- kraven:2", deck="", safe_zone="ponzia:1", locations="highlands", influence=4)
    position = nsnations(seat(deck=""), own, turn=1, round=12, first=1).position()
    assert position["seats"][1]["field"] == ["-", "kraven:2", "-", "-", "-"]
    assert game.arrange("nsnations", position).position() == position


def test_an_impossible_position_is_put_right_by_the_first_move():
    match = nsnations("kraven:9 ponzia", "kraven")
    play(match, "0: end")
    assert (field(match, 0), influence(match)) == ("- ponzia", [0, 6])


@pytest.mark.parametrize(
    ("own", "rest", "reason"),
    [
        (seat("kravn"), {}, "Did you mean 'kraven'"),
        (seat("highlands"), {}, "a nation's slot"),
        (seat("kraven*6"), {}, "only 5 slots"),
        (seat("kraven:-1"), {}, "written like"),
        (seat(safe_zone="sanctions:1"), {}, "not a nation"),
        (seat(deck="kraven:1"), {}, "a deck"),
        (seat(discards="-"), {}, "the discards"),
        (seat(locations="sanctions"), {}, "a location slot"),
        (seat(locations="highlands*3"), {}, "at most two"),
        (seat(influence=-1), {}, "-1 Influence"),
        (seat(hand="kraven"), {}, "hand"),
        (seat(), {"turn": 2}, "no seat 2"),
        (seat(), {"first": -1}, "no seat -1"),
        (seat(), {"round": 0}, "no round 0"),
        (seat(), {"sudden": 0}, "0 turns left"),
        (seat(), {"seats": [seat()]}, "for 2 players"),
    ],
)
def test_a_bad_position_names_its_fault(own, rest, reason):
    with pytest.raises(ValueError, match=reason):
        game.arrange("nsnations", {"seats": [own, seat()]} | rest)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("pending 0 slot", 4, "no attacker"),
        ("pending 0 target", 5, "no target"),
        ("pending 0 number", 2, "no attacker"),
        ("pending 0 answers", ["nobody"], "the answers"),
        ("pending 1 seat", 2, "no seat 2"),
        ("pending 1 slots", [], "no nation can give"),
        ("pending 1 slots", [4], "no nation can give"),
        ("pending 1 slots", [2, 2], "only once"),
        ("pending 1 slots", [1], "does not answer"),
        ("pending 1", {"type": "strike", "slot": 1, "target": 1}, "Only one attack"),
        ("winners", [0], "game is over"),
        ("winners", [0, 1], "Only one player"),
        ("round", 0, "set-up"),
        ("options scores", [1], "two whole numbers"),
        ("seats 0 field 7", {"card": "kraven"}, "1 to 5"),
        ("seats 0 field 1 damage", -1, "-1 damage"),
        ("seats 0 field 1 boosts", [{"card": "nobody", "amount": 1}], "false boost"),
        ("seats 0 undrawn", ["kraven"], "not a whole game"),
    ],
)
def test_a_save_that_cannot_be_played_on_is_rejected(path, value, reason):
    match = nsnations("kraven", "kraven falkasia")
    play(match, "0: attack 1 1")
    saved = json.loads(game.dumps(match))
    *steps, last = path.split()
    place = saved["state"]
    for step in steps:
        place = place[int(step) if isinstance(place, list) else step]
    place[int(last) if isinstance(place, list) else last] = value
    with pytest.raises(ValueError, match=reason):
        game.loads(json.dumps(saved))


def test_a_view_knows_what_each_deck_holds_but_not_in_what_order():
    match = game.new_game("nsnations", 2, 3)
    view = match.view(0)
    assert {card for own in view.state.seats for card in own.deck} == {HIDDEN}
    assert match.rules.mask(view.state, None)[0] == view.state
    samples = [view.sample(Random(seed)) for seed in range(2)]
    for player in (0, 1):
        assert zone(samples[0], "deck", player) == zone(match, "deck", player)
        assert samples[0].state.seats[player].deck != samples[1].state.seats[player].deck


class Onlooker:
    """Keeps the whole table from events alone, as the window does."""

    def __init__(self, match):
        self.piles = [{name: Counter() for name in ZONES} for _ in (0, 1)]
        for piles, own in zip(self.piles, match.state.seats, strict=True):
            piles["deck"].update(own.deck)
        self.fields, self.influence = [["-"] * 5, ["-"] * 5], [0, 0]

    def see(self, event):
        match event:
            case Moved():
                self.piles[event.source.seat][event.source.name].subtract(event.cards)
                self.piles[event.target.seat][event.target.name].update(event.cards)
            case Deployed() | Damaged():
                written = f"{event.card}:{event.damage}".removesuffix(":0")
                self.fields[event.player][event.slot - 1] = written
            case Recalled() | KnockedOut() if event.slot:
                self.fields[event.player][event.slot - 1] = "-"
            case InfluenceChanged():
                self.influence[event.player] += event.amount

    def agrees_with(self, match):
        for player, own in enumerate(match.position()["seats"]):
            assert (self.fields[player], self.influence[player]) == (own["field"], own["influence"])
            for name in ZONES:
                found = Counter(card.partition(":")[0] for card in own[name] if card != "-")
                assert self.piles[player][name] == found


@pytest.mark.parametrize("seed", range(30))
def test_any_decks_can_be_followed_from_events_and_saved_at_every_decision(seed):
    rng = Random(seed)
    options = {"decks": [random_deck(rng), random_deck(rng)], "ceasefire": seed % 3 == 0}
    match = undealt("nsnations", 2, seed, options)
    onlooker = Onlooker(match)
    for event in match.rules.deal(match.state):
        onlooker.see(event)
    bots = [game.make_bot("random" if seed % 2 else "easy", player) for player in (0, 1)]
    for _, _, events in play_out(match, bots):
        for event in events:
            onlooker.see(event)
        onlooker.agrees_with(match)
        assert game.loads(game.dumps(match)).state == match.state
