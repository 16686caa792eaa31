from itertools import islice
from random import Random

import pytest

import game
from game.ai import Bot
from game.ai.move_traits import Traits
from game.core.match import Match
from game.games.clans.ai.move_traits import harm, traits
from game.games.clans.ai.reasons import reason
from game.games.clans.ai.search_model import SEARCH_MODEL
from game.games.clans.rules.cards import clan_of
from game.host.tournament import play_out
from tests.ai.names import NAMES
from tests.games.clans.rules.positions import seat, table
from tests.stories import play

FULL_DECK = " ".join(f"{clan}-{n}" for clan in ("stone", "ember", "spark") for n in range(4, 11))
TABLES = [(2, {}), (4, {"goals_to_call": 3, "recycle_limit": 1}), (14, {})]


def named(view, text):
    return next(move for move in view.legal_moves if str(move) == text)


def worlds(match, player, count=60):
    return list(islice(SEARCH_MODEL.worlds(match.view(player), Random(1)), count))


def views(players, options, level="normal"):
    match = game.new_game("clans", players, players, **options)
    for _ in islice(play_out(match, [Bot(level, n) for n in range(players)]), 150):
        if match.to_move is not None:
            yield match.view(match.to_move)


@pytest.mark.parametrize(("players", "options"), TABLES)
@pytest.mark.parametrize("level", ["normal", "random"])
def test_a_guessed_world_gives_the_view_that_it_was_guessed_from(players, options, level):
    for view in islice(views(players, options, level), 0, None, 5):
        world = next(SEARCH_MODEL.worlds(view, Random(0)))
        view.rules.check(world)
        guessed = Match(view.rules, world).view(view.player)
        assert (guessed, guessed.unseen) == (view, view.unseen)


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_the_rollout_policy_and_the_shortlist_are_legal(players, options):
    for seed in range(4):
        match, rng = game.new_game("clans", players, seed, **options), Random(seed)
        while (player := match.to_move) is not None:
            view = match.view(player)
            assert set(SEARCH_MODEL.candidates(view)) <= set(view.legal_moves)
            move = next(SEARCH_MODEL.rollout_moves(match.state, Random(rng.random())))
            match.apply(player, move)


def test_a_guessed_world_keeps_every_copy_of_a_card_that_a_position_repeats():
    match = table(seat(), seat("ember", "ember-1"), deck=f"ember*2 ember-1*3 ember-2*3 {FULL_DECK}")
    for world in worlds(match, 0):
        assert Match(match.rules, world).view(0).unseen == match.view(0).unseen


def test_a_caller_is_believed_to_hold_a_pair():
    match = game.new_game("clans", 2, 3)
    while match.state.round < 2:
        match.apply(match.to_move, Bot("normal", 0).choose(match.view(match.to_move)))
    assert sum(bool(world.seats[1].goals) for world in worlds(match, 0)) < 10
    play(match, "1: nuke")
    assert sum(bool(world.seats[1].goals) for world in worlds(match, 0)) > 45


def test_a_scavenged_card_gives_a_clan_away():
    rival = seat("ember", "scavenge gale-1")
    deck = f"scrap scrap stone spark {FULL_DECK}"
    match = table(seat(), rival, turn=1, deck=deck, discards="ember-1")
    play(match, "1: flash scavenge scrap for ember-1", "1: give gale-1")
    assert [clan_of(it.seats[1].character[0]) for it in worlds(match, 0)].count("ember") > 50


def test_hard_risks_its_own_pair_to_stop_a_caller_who_would_win_the_tie():
    own = seat(hand="tide-1 tide-2", table="gale-1")
    caller = seat("ember", "ember-1", "ember-2")
    match = table(caller, own, turn=1, deck=f"scrap stone spark {FULL_DECK}", round=3)
    match.state.callers, match.state.due_round = (0,), 3
    play(match, "1: discard scrap")
    assert str(Bot("hard", 0).choose(match.view(1))) == "fight 0"


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("nuke", "Call Nuke! now: you hold 2 Goal Cards, and the first caller wins a tie."),
        ("table gale-1", ": your clanless card there can win no fight."),
        ("discard tide-1", "Discard Tide 1: it costs you a Goal Card, but one card must go."),
        ("flash scavenge scrap for tide-3", "Scrap for Tide 3, which makes 3 Goal Cards."),
    ],
)
def test_reasons_say_what_the_view_shows(move, sentence):
    rival = seat("ember", table="frost-1", exposed=True)
    view = table(seat(hand="tide-1 tide-2 gale-1 scavenge"), rival, discards="tide-3").view(0)
    assert reason(view, named(view, move), NAMES).endswith(sentence)


def test_a_card_laid_for_a_fight_names_the_rival():
    view = table(seat(hand="gale-1"), seat("ember", table="frost-1", exposed=True)).view(0)
    assert reason(view, named(view, "table gale-1"), NAMES).endswith(": it beats Ben's table card.")


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_every_legal_move_has_a_short_reason(players, options):
    for view in islice(views(players, options), 0, None, 3):
        for move in view.legal_moves[:30]:
            assert 20 < len(reason(view, move, NAMES)) < 110


@pytest.mark.parametrize(("exposed", "gamble"), [(True, False), (False, True)])
def test_a_fight_is_one_harm_and_a_gamble_if_blind(exposed, gamble):
    match = table(seat(table="gale-1"), seat(), seat("ember", table="ember-1", exposed=exposed))
    play(match, "0: discard scrap")
    view = match.view(0)
    assert traits(view, named(view, "fight 2")) == Traits((2,), gamble=gamble)
    events = match.apply(0, "fight 2") + match.apply(0, "swap scrap for hand")
    assert [it for event in events if (it := harm(event.seen_by(None)))] == [(0, 2)]
