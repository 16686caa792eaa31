"""Decisions as a screen with no table gets them."""

import game
from game.core.decision import Names, Ref
from game.games.nuclear_war.decisions import DETER, LAY, STOP, decide
from game.host.picker import Picker
from tests.games.nuclear_war.rules.positions import armed, position, seat

NAMES = Names(["Ann", "Bob", "Cy"])


def picker_for(player, *seats, moves=(), **more):
    match = game.arrange("nuclear-war", position(*seats, **more))
    for move in moves:
        match.apply(match.to_move, move)
    return Picker(decide(match.view(player), NAMES))


def test_laying_a_card_previews_the_queue_and_warns_of_waste():
    picker = picker_for(0, seat(face_down="atlas polaris", hand="warhead-10 warhead-20"), seat())
    [flies] = picker.finished(Ref("hand", card="warhead-10"), LAY)
    [wasted] = picker.finished(Ref("hand", card="warhead-20"), LAY)
    assert flies.preview.endswith("Polaris attacks with 10 Mt.") and not flies.warning
    assert wasted.warning == "20 Mt Warhead is wasted: the Polaris carries only 10 Mt."
    assert picker.decision.prompt == "Choose a card to lay face down, or first set a deterrent."


def test_someone_who_waits_is_told_for_whom():
    picker = picker_for(1, seat(hand="atlas"), seat(hand="saturn"))
    assert picker.decision.prompt == "Ann is choosing a card to lay face down."
    assert picker.why_not(Ref("hand", card="saturn"), DETER) == "It is not your turn."


def test_an_anti_missile_is_taken_from_where_the_rules_take_it():
    target = seat(hand="anti-s anti-p", deterrents="anti-s anti-a")
    attacker = armed("atlas", "warhead-20", hand="atlas")
    picker = picker_for(1, attacker, target, moves=["place atlas", "target 1"])
    sources = {it.steps[0].card: it.steps[0].kind for it in picker.options() if STOP in it.steps}
    assert sources == {"anti-s": "hand", "anti-a": "deterrents"}
    assert picker.why_not(Ref("hand", card="anti-p")).endswith("cannot stop the Atlas.")


def test_a_launch_is_refused_at_the_step_that_is_wrong():
    doomed = seat(2, "atlas warhead-20", hand="warhead-50")
    picker = picker_for(0, doomed, seat(), seat(), deck="reactor-leak")
    heavy, light = (Ref("warhead", card=f"warhead-{size}") for size in (50, 20))
    atlas = Ref("carrier", card="atlas")
    assert picker.why_not(heavy, atlas) == "Your Atlas carries only 20 Mt."
    assert picker.why_not(light, atlas, Ref("seat", 0)) == "You cannot aim at your own people."
    assert picker.next_steps(light, atlas) == [Ref("seat", 1), Ref("seat", 2)]
