"""Positions where the sensible move is plain, and whole games between computers."""

import pytest

import game
from benchmarks.priorities import nuked as priorities
from game.games.nuked.rules.cards import VALUE, fate_deck, main_deck
from game.games.nuked.rules.payments import total
from game.host.tournament import play_out
from tests.games.nuked.rules.positions import seat, table
from tests.stories import play

DECK = " ".join(main_deck(2, warmonger=False, fewer_nukes=False))
FATE = " ".join(fate_deck(2, warmonger=False))
UNKNOWN = "supply-10 supply-20 settler-20 settler-40 swarm"
NEARLY_THERE = "settler-75 settler-60 settler-40"

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def dealt(*seats, **more):
    return table(*seats, **{"deck": DECK} | more)


def rival(settlement="", **more):
    return seat(UNKNOWN, settlement, **more)


def choices(match, level="normal", player=None):
    """All that this level does here, whatever its seed."""
    view = match.view(match.to_move if player is None else player)
    return {str(game.make_bot(level, seed).choose(view)) for seed in range(8)}


@both_levels
@pytest.mark.parametrize(
    ("own", "other", "win"),
    [
        (seat("settler-30 nuke", f"{NEARLY_THERE} supply-60"), "", "play settler-30 pay supply-60"),
        (seat("settler-30 settler-20 nuke", f"{NEARLY_THERE} bunker"), "", "play settler-30"),
        (
            seat("nuke", f"{NEARLY_THERE} robot-mother supply-40"),
            "robot-30",
            "steal 1 robot-30 pay supply-40",
        ),
    ],
)
def test_a_win_is_taken_before_fate_or_a_nuke(level, own, other, win):
    match = dealt(own, rival(f"settler-75*2 supply-60 {other}"), fate="airdrop")
    assert choices(match, level) == {win}


@both_levels
def test_a_win_that_needs_a_theft_and_a_settler_is_found(level):
    own = seat("settler-40 supply-60 nuke", "settler-75 settler-60 robot-mother supply-40*2")
    match = dealt(own, rival("robot-30 settler-60*2", bombers=[0]), fate="airdrop")
    for _ in range(2):
        match.apply(0, game.make_bot(level, 1).choose(match.view(0)))
    assert match.winners == (0,)


@both_levels
@pytest.mark.parametrize(("attack", "defence"), [("nuke on 1", "truce"), ("emp", "backup")])
def test_a_settlement_worth_saving_is_defended(level, attack, defence):
    match = dealt(seat("nuke emp"), seat("truce backup", "robot-50 settler-40"))
    play(match, f"0: play {attack}")
    assert choices(match, level) == {f"play {defence}"}


@both_levels
def test_the_least_wasteful_payment_is_made(level):
    match = dealt(seat("settler-50", "supply-60*3 supply-40 supply-20 supply-10"), rival())
    assert choices(match, level) == {"play settler-50 pay supply-40 supply-10"}


@both_levels
def test_the_best_settler_is_the_free_one(level):
    match = dealt(seat("settler-75 settler-20 supply-20", "bunker"), rival())
    assert choices(match, level) == {"play settler-75"}


@both_levels
@pytest.mark.parametrize("town", ["supply-10", "settler-20"])
def test_attacks_are_not_spent_on_next_to_nothing(level, town):
    match = dealt(seat("nuke swarm supply-10"), rival(town))
    assert choices(match, level) == {"play supply-10"}


@both_levels
def test_the_leader_is_nuked(level):
    match = dealt(seat("nuke supply-20"), rival("settler-40"), rival(f"{NEARLY_THERE} supply-60"))
    assert choices(match, level) == {"play nuke on 2"}


@both_levels
def test_a_discard_keeps_the_nuke_and_the_truce(level):
    match = dealt(seat("nuke truce robot-10 settler-20 militia-40"), rival())
    assert choices(match, level) == {"discard militia-40 settler-20 robot-10"}


def test_a_discard_keeps_the_cheapest_settler_that_would_win():
    own = seat("settler-20 settler-50 settler-60 settler-75 truce", "settler-60*3")
    assert choices(dealt(own, rival())) == {"discard settler-75 settler-60 settler-50"}


def test_a_bunker_is_used_for_a_settler_that_cannot_be_afforded():
    assert choices(dealt(seat("bunker settler-75 supply-10"), rival())) == {"play bunker"}


def test_a_swarm_stops_a_rival_from_buying_the_win():
    match = dealt(seat("swarm settler-40", "supply-40"), rival(f"{NEARLY_THERE} supply-60"))
    assert choices(match) == {"play swarm on 1"}


@both_levels
@pytest.mark.parametrize(("fate", "draws"), [("defector stragglers", True), ("fever rats", False)])
def test_fate_is_tempted_only_when_it_pays(level, fate, draws):
    match = dealt(seat("supply-20", "settler-50 supply-40"), rival("settler-50"), fate=fate)
    assert choices(match, level) == {"fate" if draws else "play supply-20"}


def test_out_of_turn_the_loser_tempts_fate_and_the_leader_does_not():
    seats = rival(f"{NEARLY_THERE} supply-60"), rival()
    assert choices(dealt(*seats, fate=FATE), player=1) == {"fate"}
    assert choices(dealt(*seats, fate=FATE, turn=1), player=0) == {"None"}


@pytest.mark.parametrize(("held", "move"), [("truce", "play supply-40"), ("aa", "play nuke on 1")])
def test_a_nuke_is_kept_back_from_a_truce_that_radar_showed(held, move):
    other = seat(f"{held} supply-10 backup*3", "settler-60 settler-40")
    match = dealt(seat("radar nuke supply-40 backup*2"), other, deck=f"backup {DECK}")
    play(match, "0: play radar on 1", "1: play supply-10")
    assert choices(match) == {move}


def test_a_hand_left_behind_is_traded_back_for():
    good = "nuke truce bunker settler-75 supply-60"
    match = dealt(seat(good), seat("aa*3 backup*2"), rival(), fate="swap-seats-left swap-hands")
    play(match, "0: fate", "1: play supply-60", "0: discard aa aa aa", "2: play supply-10")
    play(match, "0: fate")
    assert choices(match) == {"choose 0"}


@both_levels
@pytest.mark.parametrize(
    ("own", "other", "move"),
    [
        (seat("bomber truce"), rival("settler-60*2"), "play bomber on 1"),
        (
            seat("supply-10", "supply-60"),
            rival("settler-60 settler-20", bombers=[0]),
            "bomb 1 settler-60 pay supply-60",
        ),
        (seat("aa supply-10", "settler-60*2", bombers=[1]), rival("supply-60"), "play aa on 0"),
        (seat("aa supply-10"), rival("settler-60", bombers=[0]), "play supply-10"),
        (seat("robot-mother truce", "supply-60"), rival("robot-50"), "play robot-mother"),
        (
            seat("supply-10", "robot-mother supply-60"),
            rival("robot-50 robot-10"),
            "steal 1 robot-50 pay supply-60",
        ),
        (seat("emp supply-10"), rival("robot-50 robot-30"), "play emp"),
        (seat("emp supply-10", "robot-50"), rival("robot-10"), "play supply-10"),
        (seat("militia-40 supply-10", "settler-75"), rival(), "play supply-10"),
        (seat("supply-10", "militia-60"), rival("robot-10"), "play supply-10"),
    ],
)
def test_warmonger_cards_are_used_with_sense(level, own, other, move):
    assert choices(dealt(own, other), level) == {move}


def test_a_raid_stops_a_rival_about_to_win():
    match = dealt(seat("supply-10", "militia-60"), rival("settler-60*3 supply-60"))
    assert choices(match) == {"raid 1 settler-60 with militia-60"}


def test_a_bomber_moves_on_to_the_leader():
    match = dealt(seat("truce", "supply-60"), rival(bombers=[0]), rival("settler-60*2"))
    assert choices(match) == {"move-bomber 1 2"}


@both_levels
def test_a_partner_is_cleared_of_bombers_and_spared_an_emp(level):
    partner = rival("robot-50 robot-30 settler-60", bombers=[1])
    match = dealt(seat("aa emp truce"), rival("robot-10 supply-60"), partner, rival(), teams=True)
    assert choices(match, level) == {"play aa on 2"}


@both_levels
def test_the_leading_team_is_nuked_rather_than_the_biggest_settlement(level):
    towns = "settler-75*2", "settler-75 settler-60*2", "", "settler-75*2", ""
    match = dealt(seat("nuke"), *map(rival, towns), teams=True)
    assert choices(match, level) <= {"play nuke on 1", "play nuke on 4"}


def test_in_the_last_round_only_points_count():
    match = dealt(seat("supply-60 robot-10", "supply-40"), rival(), round_limit=1)
    assert choices(match) == {"play robot-10 pay supply-40"}


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (2, {"warmonger": True, "free_discard": True}),
        (3, {"warmonger": True, "round_limit": 8}),
        (4, {"teams": True, "goal": 200, "fewer_nukes": True}),
        (5, {"goal": 50}),
        (8, {"warmonger": True, "teams": True, "goal": 200}),
    ],
)
def test_whole_games_end_with_no_wasteful_payment(players, options):
    match = game.new_game("nuked", players, 5, **options)
    bots = [game.make_bot(("normal", "easy")[player % 2], player) for player in range(players)]
    before = match.clone()
    for player, move, _ in play_out(match, bots):
        if move.card and move.spent:
            alike = [other for other in before.legal_moves(player) if other.verb == move.verb]
            alike = [o for o in alike if (o.card, o.target) == (move.card, move.target)]
            assert VALUE[move.card] <= total(move.spent) == min(total(o.spent) for o in alike)
        assert match.state.round < 200
        before = match.clone()
    assert match.winners


def test_the_list_of_priorities_plays_a_whole_game():
    match = game.new_game("nuked", 3, 5, warmonger=True)
    for _ in play_out(match, [priorities] * 3):
        assert match.state.round < 200
    assert match.winners
