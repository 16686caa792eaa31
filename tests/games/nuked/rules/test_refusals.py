"""Each refusal names its cause."""

import pytest

from tests.games.nuked.rules.positions import seat, table
from tests.stories import play, refused

HAND = "supply-10 settler-50 settler-75 militia-40 nuke swarm truce backup bomber aa radar"
TOWN = "supply-40 supply-20 supply-10 settler-40 militia-40 robot-mother"


def busy_table():
    """Seat 0 faces a town, an empty seat, its partner, a BUNKER and a town under its BOMBER."""
    town = "settler-20 settler-75 robot-10*2 militia-40 supply-10"
    rivals = seat("", town), seat(), seat("", town), seat("", "bunker"), seat("", town, bombers=[0])
    return table(seat(HAND, TOWN), *rivals, teams=True, fate="salvage")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("dance", "'dance' is not a move."),
        ("play nuk", "There is no card 'nuk'. Did you mean 'nuke'?"),
        ("play nuke on Ada", "A seat is named by its number"),
        ("play nuke on 6", "There is no seat 6: they are 0 to 5."),
        ("move-bomber 6 1", "There is no seat 6"),
        ("pass", "You cannot pass"),
        ("choose 1", "There is no seat to choose just now."),
        ("play bunker", "You have no BUNKER in your hand."),
        ("play truce", "Keep the TRUCE"),
        ("play backup", "Keep the BACKUP"),
        ("play nuke", "The NUKE is played on a rival."),
        ("play aa", "The AA is played on a settlement with a BOMBER over it."),
        ("play aa on 1", "There is no BOMBER over that settlement."),
        ("play nuke on 0", "You cannot attack your own settlement."),
        ("play bomber on 3", "You cannot attack your partner."),
        ("play radar on 4", "That settlement is safe in its BUNKER."),
        ("play nuke on 2", "That settlement is empty"),
        ("play swarm on 2", "That settlement has no supplies"),
        ("play supply-10 on 1", "Beans goes into your own settlement."),
        ("play supply-10 pay supply-10", "Beans costs nothing to play."),
        ("play settler-75", "Doctor costs 75 in supplies, and you have only 70."),
        ("play settler-50", "Mechanic costs 50 in supplies: choose which of them to pay."),
        ("play settler-50 pay supply-60", "You can pay only with cards that are in your"),
        ("play settler-50 pay supply-40", "Mechanic costs 50 in supplies, and that pays only 40."),
        (
            "play settler-50 pay supply-40 supply-20 supply-10",
            "Mechanic costs 50 in supplies, so the 10 is not needed.",
        ),
        ("play militia-40 pay militia-40", "Mess Cook costs 40 in SETTLERS: choose"),
        ("discard nuke nuke swarm", "You can discard only cards that are in your hand."),
        ("discard nuke", "A discard is exactly 3 cards."),
        ("discard nuke swarm truce", "You may discard only when you have nothing to play."),
        ("move-bomber 1 2", "You have no BOMBER over that settlement."),
        ("move-bomber 5 5", "Your BOMBER is over that settlement already."),
        ("move-bomber 5 4", "That settlement is safe in its BUNKER."),
        ("raid 3 settler-20 with militia-40", "You cannot attack your partner."),
        ("raid 1 settler-30 with militia-40", "There is no Milkman in that settlement."),
        ("raid 1 settler-20 with militia-60", "A raid needs a MILITIA from your own settlement."),
        ("raid 1 settler-20 with settler-40", "A raid needs a MILITIA from your own settlement."),
        ("raid 1 militia-40 with militia-40", "MILITIA attack only SETTLERS."),
        ("raid 1 settler-75 with militia-40", "Mess Cook can take on a SETTLER worth 40 at most."),
        ("bomb 1 settler-20 pay supply-20", "You have no BOMBER over that settlement."),
        ("bomb 5 supply-10 pay supply-10", "A BOMBER hits only SETTLERS and MILITIA."),
        ("bomb 5 settler-20 pay supply-10", "Scout costs 20 in supplies, and that pays only 10."),
        ("steal 1 settler-20 pay supply-20", "A ROBOT MOTHER takes only robot SETTLERS"),
        ("steal 1 robot-10", "Toastbot costs 10 in supplies: choose"),
    ],
)
def test_a_move_on_your_own_turn(move, reason):
    assert refused(busy_table(), f"0: {move}").startswith(reason)


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ("", "1: pass", "It is not your turn."),
        ("", "4: fate", "Nobody draws FATE inside a BUNKER."),
        ("1: fate", "1: fate", "You have drawn FATE this round already."),
        ("0: play nuke on 1", "2: fate", "FATE waits until the action in progress is over."),
        ("0: play nuke on 1", "0: play truce", "Someone else must answer."),
        ("0: play nuke on 1", "1: play truce", "You have no TRUCE in your hand."),
        ("0: play nuke on 1", "1: play bunker", "Only a TRUCE answers the NUKE: play one or pass."),
        (
            "0: bomb 5 robot-10 pay supply-10",
            "0: bomb 5 settler-20 pay supply-20",
            "You have bombed once this turn already.",
        ),
        (
            "0: steal 1 robot-10 pay supply-10",
            "0: steal 1 robot-10 pay supply-20",
            "Your ROBOT MOTHER has taken one robot this turn already.",
        ),
    ],
)
def test_a_move_at_the_wrong_moment(before, line, reason):
    match = busy_table()
    play(match, *filter(None, [before]))
    assert refused(match, line) == reason


@pytest.mark.parametrize(
    ("own", "move", "reason"),
    [
        (seat(), "fate", "There are no FATE cards to draw."),
        (seat(), "discard truce", "Your hand is empty, so pass."),
        (seat("truce"), "discard", "A discard is exactly 1 card."),
        (seat("emp"), "play emp", "There is no robot on the table"),
        (seat("emp"), "play emp on 1", "The EMP takes no target"),
        (seat("robot-10"), "play robot-10", "Toastbot costs 10 in supplies, and you have none."),
        (seat("robot-10", "bunker supply-10"), "play robot-10 pay supply-10", "You have just left"),
        (seat(), "steal 1 settler-20", "You need a ROBOT MOTHER"),
    ],
)
def test_a_move_at_a_bare_table(own, move, reason):
    assert refused(table(own, seat("", "settler-20")), f"0: {move}").startswith(reason)


def test_a_second_bunker():
    match = table(seat("bunker"), seat(), deck="bunker", fate="storm-cellar")
    play(match, "0: fate")
    assert refused(match, "0: play bunker") == "You are in a BUNKER already."


def test_a_wrong_answer_to_an_emp():
    match = table(seat("emp"), seat("truce", "robot-10"))
    play(match, "0: play emp")
    assert refused(match, "1: play truce") == "Only a BACKUP answers the EMP: play one or pass."
    assert refused(match, "1: play backup") == "You have no BACKUP in your hand."


def test_a_wrong_choice_for_a_trade():
    match = table(seat(), seat("", "bunker"), seat(), fate="swap-hands")
    play(match, "0: fate")
    for move in ("pass", "choose 0"):
        assert refused(match, f"0: {move}") == "Choose another seat to trade hands with."
    assert "BUNKER" in refused(match, "0: choose 1")
