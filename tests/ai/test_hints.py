"""A hint's odds, and its memory of the last hint's plan."""

import pickle
from itertools import islice

import pytest

import game
from game.ai.analysis import Odds
from game.ai.game_ai import ai_for
from game.ai.hints import Hint, hint_for, percent
from tests.ai.names import NAMES
from tests.games.clans.rules import positions as clans
from tests.games.nsnations.rules import positions as nations
from tests.games.nuclear_war.rules import positions as war
from tests.games.nuked.rules.positions import seat, table
from tests.stories import play

NEARLY_THERE = "settler-75 settler-60 settler-40"


def hint(match, plan=None):
    return pickle.loads(pickle.dumps(hint_for(match.view(match.to_move), NAMES, plan)))


@pytest.mark.parametrize("name", game.GAMES)
def test_a_hint_is_never_clearly_worse_than_its_next_best(name):
    match, plans = game.new_game(name, 2, 1), {}
    for player in islice(iter(lambda: match.to_move, None), 8):
        view, advice = match.view(player), hint(match, plans.get(player))
        assert [advice.odds] == game.analyse(view, [advice.move])
        assert percent(advice.odds.chance) in advice.verdict
        assert (advice.next_best is None) == (len(view.legal_moves) == 1)
        if advice.next_best and not advice.is_toss_up:
            assert advice.odds.chance > advice.next_best.chance
        plans[player] = advice.plan
        match.apply(player, advice.move)


def test_a_clear_choice_and_a_toss_up_are_told_apart():
    rival = seat("settler-30", f"{NEARLY_THERE} supply-40")
    own = seat("settler-30 supply-10", f"{NEARLY_THERE} supply-40")
    clear = hint(table(own, rival, deck="settler-30*9"))
    assert clear.verdict.startswith("This gives you 100% to win, against ")
    close = hint(table(seat("settler-30 settler-40", f"{NEARLY_THERE} supply-40"), rival))
    assert close.verdict == "It is a toss-up: 100% to win, against 100% for the next best move."


def test_a_move_that_is_a_shade_ahead_is_not_called_the_next_best():
    advice = Hint("a", "", Odds("a", 0.54, 0.01), Odds("b", 0.55, 0.01), is_toss_up=True)
    assert advice.verdict == "It is a toss-up: 54% to win, against 55% for another move."


def test_a_near_certainty_is_not_called_certain():
    assert [*map(percent, (0, 0.001, 0.456, 0.999, 1))] == ["0%", "1%", "46%", "99%", "100%"]


@pytest.mark.parametrize(
    ("answer", "change"),
    [
        ("play supply-10", ""),
        ("play swarm on 0", "The plan was Mechanic, but you cannot afford that now."),
    ],
)
def test_the_planned_settler_is_advised_or_the_hint_says_what_changed(answer, change):
    match = table(seat("supply-60 settler-50"), seat("swarm supply-10"), deck="robot-10*9")
    first = hint(match)
    assert first.reason.endswith("then you can afford Mechanic.")
    play(match, f"0: {first.move}", f"1: {answer}")
    second = hint(match, first.plan)
    assert (second.change, second.move.card == "settler-50") == (change, not change)


def test_a_carrier_is_followed_by_the_warhead_that_it_was_laid_for():
    own = war.seat(90, "propaganda-5*2", hand="atlas warhead-20 propaganda-5")
    match = war.table(own, war.seat(90, "propaganda-5*2", hand="propaganda-5"), war=True, filler=0)
    first = hint(match)
    assert first.reason == "Lay the Atlas: it can carry your 20 Mt warhead the turn after."
    play(match, "0: place atlas", "1: place propaganda-5")
    second = hint(match, first.plan)
    assert (str(second.move), second.change) == ("place warhead-20", "")


def wearing_down(*answer):
    """The first hint's plan, and the table at the next turn's first attack."""
    rival = nations.seat("bubblonia red-tide", "sanctions*20")
    match = nations.nsnations(nations.seat("tollbooth-empire", "highlands*20"), rival, round=4)
    play(match, "0: play highlands")
    first = hint(match)
    assert first.reason.startswith("Attack Bubblonia") and "wears it down" in first.reason
    play(match, f"0: {first.move}", "0: end", *answer, "1: end", "0: play highlands")
    return first.plan, match


def test_a_nation_is_worn_down_or_the_hint_says_what_changed():
    plan, match = wearing_down()
    second = hint(match, plan)
    assert (str(second.move), second.change) == ("attack 1 1", "")
    plan, match = wearing_down("1: recall 1")
    recalled = "The plan was to wear down Bubblonia, but it has been recalled."
    assert hint(match, plan).change == recalled


@pytest.mark.parametrize(
    ("arrival", "ending"),
    [("ponzia:10", "you can now knock out Ponzia."), ("ponzia", "Ponzia has since been deployed.")],
)
def test_a_change_of_target_names_its_cause(arrival, ending):
    plan, _ = wearing_down()
    view = nations.nsnations("tollbooth-empire", f"bubblonia:3 red-tide {arrival}", round=5).view(0)
    move = next(move for move in view.legal_moves if str(move) == "attack 1 3")
    assert plan.what_changed(view, move, NAMES).endswith(ending)


def laid(card, own, rival):
    """The plan of a hint to lay this card, and the table once it is laid."""
    deck = " ".join(f"{clan}-{n}" for clan in ("gale", "stone", "spark") for n in range(4, 11))
    match = clans.table(own, rival, deck=f"scrap*2 stone spark {deck}")
    view = match.view(0)
    move = next(it for it in view.legal_moves if str(it) == f"table {card}")
    match.apply(0, move)
    return ai_for("clans").plan(view, move), match


def test_a_card_laid_for_a_fight_leads_to_that_fight():
    rival = clans.seat("ember", table="frost-1", exposed=True)
    plan, match = laid("gale-1", clans.seat(hand="gale-1", table="thorn-2"), rival)
    assert (plan.purpose, plan.moves(match.view(0))) == ("fight", None)
    play(match, "0: discard scrap")
    second = hint(match, plan)
    assert (str(second.move), second.change) == ("fight 1", "")


def test_a_stored_card_stays_on_the_table_or_the_hint_says_what_changed():
    own, rival = clans.seat(hand="tide-1 tide-9 gale-1", table="thorn-2"), clans.seat("ember")
    plan, match = laid("tide-9", own, rival)
    clans.idle(match, 0, 1)
    assert hint(match, plan).move.verb != "table"
    play(match, "1: nuke")
    view = match.view(0)
    change = plan.what_changed(view, view.legal_moves[0], NAMES)
    assert change == "The plan was to keep Tide 9 on the table, but Ben has since called."
