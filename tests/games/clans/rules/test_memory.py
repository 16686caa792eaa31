from random import Random

import pytest

import game
from game.core.events import Moved
from game.games.clans.rules.cards import CHARACTERS, OBJECTS
from game.games.clans.rules.memory import NOTEBOOK_SIZE, Note
from game.host.tournament import play_out
from tests.games.clans.kit import scramble
from tests.games.clans.rules.positions import idle, seat, seen, table, told
from tests.stories import cards, pile, play, zone

UNKNOWN = ["?"] * 3
MIXED_DECK = "scrap*4 spark stone stone-1 stone-2 stone-3 stone-4 stone-5 stone-6"


def three(hand="", on_table="tide-1", **more):
    second = seat("ember", "frost-1 frost-2 frost-3", "ember-1")
    third = seat("gale", "gale-1 gale-2 gale-3", "gale-4")
    return table(seat("tide", hand, on_table), second, third, **{"deck": MIXED_DECK} | more)


def samples(match, player, count=25):
    view = game.loads(game.dumps(match)).view(player)
    return [view.sample(Random(seed)) for seed in range(count)]


def test_a_peek_is_remembered_by_the_peeker_alone():
    match = three("peek")
    play(match, "0: flash peek 1")
    assert [seen(match, who, 1, "character") for who in (0, 2, None)] == [["ember"], ["?"], ["?"]]
    assert {zone(sample, "character", 1)[0] for sample in samples(match, 0)} == {"ember"}
    assert len({zone(sample, "character", 1)[0] for sample in samples(match, 2)}) > 1


def test_an_x_ray_holds_until_an_unseen_card_leaves_the_hand():
    match = three("x-ray")
    play(match, "0: flash x-ray 1", "0: give scrap", "1: discard frost-2")
    assert seen(match, 0, 1, "hand") == cards("frost-1 frost-3 scrap ?")
    assert all("frost-3" in zone(sample, "hand", 1) for sample in samples(match, 0))
    play(match, "1: give scrap")
    assert (seen(match, 0, 1, "hand"), seen(match, 0, 1, "table")) == (UNKNOWN, ["ember-1"])


def test_a_given_card_is_known_to_giver_and_catcher_alone():
    match = three("thorn-7")
    play(match, "0: discard scrap")
    events = play(match, "0: give thorn-7")
    shown = [events[0].seen_by(who).cards for who in (0, 1, 2, None)]
    assert shown == [("thorn-7",), ("thorn-7",), ("?",), ("?",)]
    assert all("thorn-7" in zone(sample, "hand", 1) for sample in samples(match, 0))
    assert "thorn-7" not in str(match.view(2).to_dict())


def test_a_known_table_card_is_followed_into_the_hand():
    match = three("x-ray")
    play(match, "0: flash x-ray 1", "0: give scrap", "1: table frost-1")
    assert seen(match, 0, 1, "hand") == cards("ember-1 ?*4")
    assert (seen(match, 0, 1, "table"), seen(match, 2, 1, "hand")) == (["?"], cards("?*5"))


def test_everyone_remembers_a_card_that_was_flipped_down_or_scavenged():
    match = three("scavenge", discards="scavenge")
    play(match, "0: flash scavenge scrap for scavenge", "0: fight 1", "0: flip")
    for who in (2, None):
        assert seen(match, who, 0, "table") == ["tide-1"]
        assert seen(match, who, 0, "hand") == cards("scavenge ?*3")


def test_a_swap_shows_the_table_only_what_lay_face_up():
    match = three("thorn-7")
    play(match, "0: discard scrap", "0: fight 1")
    events = play(match, "0: swap thorn-7 for table")
    assert [event.seen_by(2).cards for event in told(events, Moved)] == [("ember-1",), ("?",)]
    assert [seen(match, who, 1, "table") for who in (0, 2)] == [["thorn-7"], ["?"]]
    assert "ember-1" in seen(match, None, 0, "hand")


def test_fallouts_new_card_is_seen_only_by_its_owner():
    match = three("fallout", deck="scrap thorn-7 scrap")
    play(match, "0: flash fallout 1")
    assert [seen(match, who, 1, "table") for who in (0, 1)] == [["?"], ["thorn-7"]]


def test_the_dealer_follows_the_card_given_to_the_deck():
    match = three()
    play(match, "1: nuke")
    idle(match, 0, 1)
    play(match, "2: discard scrap", "2: give gale-3")
    assert ["gale-3" in seen(match, who, 0, "hand") for who in (2, 1)] == [True, False]


def test_the_showdown_lays_every_seat_open():
    match = three("tide-2")
    play(match, "0: nuke")
    idle(match, 0, 1, 2)
    assert [each.goals for each in match.view(None).state.seats] == [
        cards("tide-1 tide-2"),
        [],
        cards("gale-1 gale-2 gale-3 gale-4"),
    ]


def test_each_notebook_holds_what_its_owner_handled_and_the_common_one_what_all_saw():
    match = three("pickpocket thorn-7 thorn-8")
    play(match, "0: flash pickpocket 1 thorn-7", "0: give thorn-8", "1: discard thorn-7")
    (loot,) = set(cards("frost-1 frost-2 frost-3")).intersection(zone(match, "hand", 0))
    assert [memory.notes for memory in match.view(0).state.memories] == [
        (
            Note(2, "took", 1, (loot,)),
            Note(2, "planted", 1, ("thorn-7",)),
            Note(2, "gave", 1, ("thorn-8",)),
        ),
        (),
        (),
    ]
    assert [note.kind for note in match.state.memories[1].notes] == ["lost", "received", "caught"]
    assert match.view(None).state.common.notes == (Note(2, "discarded", 1, ("thorn-7",)),)


def test_a_full_notebook_drops_its_oldest_lines():
    match = table(seat(), seat("ember"))
    idle(match, *[0, 1] * NOTEBOOK_SIZE)
    notes = match.state.memories[0].notes
    assert len(notes) == NOTEBOOK_SIZE and notes[-1].round == NOTEBOOK_SIZE + 1


def test_a_sample_of_the_deal_has_characters_and_objects_where_they_belong():
    for sample in samples(game.new_game("clans", 4, 1), 0):
        for each in sample.state.seats:
            assert CHARACTERS.issuperset(each.character) and OBJECTS.issuperset(each.held)


def test_a_character_seen_loose_is_never_sampled_as_somebodys():
    match = three("thorn")
    play(match, "0: discard scrap", "0: give thorn", "1: discard scrap", "1: give frost-1")
    assert "thorn" in match.view(0).unseen
    assert all(zone(sample, "character", 1) != ["thorn"] for sample in samples(match, 0))


def test_a_sample_keeps_the_recycled_cards_in_the_deck():
    match = three(deck="scrap", discards="thorn-1 thorn-2 thorn")
    assert all(
        zone(sample, "deck") == pile("thorn-1 thorn-2 thorn") for sample in samples(match, 1)
    )


@pytest.mark.parametrize("players", [2, 3, 6])
def test_two_games_that_look_alike_to_a_player_leave_them_knowing_the_same(players):
    """Whatever was hidden, and whichever secret move was made, only seen events teach anything."""
    rng, compared = Random(players), 0
    match = game.new_game("clans", players, 5, recycle_limit=1)
    while match.winners is None:
        mover, onlooker = match.to_move, rng.choice([None, *range(players)])
        move = rng.choice([move for move in match.legal_moves(mover) if move.verb != "nuke"])
        twin = match.clone()
        scramble(twin, onlooker, rng)
        alike = [other for other in twin.legal_moves(mover) if other.verb == move.verb]
        streams = [
            [event.seen_by(onlooker) for event in each.apply(mover, made)]
            for each, made in ((match, move), (twin, rng.choice(alike or twin.legal_moves(mover))))
        ]
        if streams[0] == streams[1]:
            compared += 1
            assert twin.view(onlooker) == match.view(onlooker)
        game.loads(game.dumps(match.view(onlooker).sample(rng)))
    assert compared > 20


def test_what_a_player_is_sure_of_is_always_true():
    match = game.new_game("clans", 4, 2, goals_to_call=3, recycle_limit=2)
    for _ in play_out(match, [game.make_bot("normal", player) for player in range(4)]):
        match.rules.check(match.state)
    assert match.winners
