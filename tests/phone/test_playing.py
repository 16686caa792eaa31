"""Games played by phones with no page, beside the real scenes."""

import re
from random import Random

import pytest

import game
from game.core.decision import Names
from game.host.table_policy import policy_for
from game.phone.chooser import Chooser
from game.phone.composing import offer
from game.phone.layout import layout_for
from game.phone.messages import Play
from game.phone.screen import Person, Screen
from tests.phone.party import cards

NUKED = {
    "seats": [
        {"hand": ["supply-40", "nuke", "settler-60"], "settlement": ["settler-50"]},
        {"hand": ["supply-20", "truce"], "settlement": ["settler-40"]},
    ],
    "fate": ["airdrop"],
}


def reachable(name, view):
    """Every move that some run of taps on the page's forward controls would make."""
    policy, layout = policy_for(name), layout_for(name)
    names = Names([f"P{number}" for number in range(view.state.players)], view.player)
    people = [Person(each, "cat") for each in names.of]
    decision, moves, todo, seen = policy.decision(view, names), set(), [((), "")], set()
    while todo:
        taps, way = todo.pop()
        screen = Screen("deciding", people[0], "")
        screen.groups = layout.belongings(view, names, view.player, None).groups
        offer(screen, layout, people, view, Chooser(decision, "", taps, way), "")
        parts = [*(card for group in screen.groups for card in group.cards), *screen.choices]
        controls = [part.control for part in [*parts, screen.confirm] if part and part.control]
        assert any(control.forward for control in controls), taps
        assert all(choice.label for choice in screen.choices)
        words = [screen.prompt, *(control.why for control in controls)]
        assert not re.search(r"\b(drag|click|drop it)", " ".join(words), re.IGNORECASE)
        for control in (it for it in controls if it.send):
            if isinstance(control.send, Play):
                moves.add(control.send.move)
            elif control.forward or control.send.move:
                key = (control.send.taps[:2], frozenset(control.send.taps), control.send.move)
                todo += [(control.send.taps, control.send.move)] * (key not in seen)
                seen.add(key)
    return moves


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in game.GAMES),
        ("nuked", {"warmonger": True}),
        ("nuked", {"free_discard": True}),
    ],
)
def test_every_legal_move_can_be_tapped(name, options):
    rng, players = Random(3), 2 if name == "nsnations" else 3
    match = game.new_game(name, players, seed=3, **options)
    for number in range(12 if "free_discard" in options else 100):
        if match.to_move is None:
            match = game.new_game(name, players, seed=number, **options)
        view = match.view(match.to_move)
        moves = [it for it in view.legal_moves if str(it) != policy_for(name).out_of_turn]
        assert reachable(name, view) - {policy_for(name).out_of_turn} == set(map(str, moves))
        match.apply(match.to_move, rng.choice(moves))


def test_a_double_tap_makes_one_move(party):
    ada, _ = party.arrange("nuked", "phone,phone", NUKED)
    tap = {"type": "play", "decision": ada.screen["decision"], "move": "play supply-40"}
    assert [ada.send(tap).status, ada.send(tap).status] == [200, 409]
    party.settle()
    assert ada.send(tap).status == 409
    assert len(party.screen.table_scene.session.record) == 1


def test_a_phone_waits_for_the_show(party):
    ada, ben = party.arrange("nuked", "phone,phone", NUKED)
    hand = cards(ada)
    ada.send({"type": "play", "decision": ada.screen["decision"], "move": "play nuke on 1"})
    party.screen.wait(0.1)
    party.hear()
    assert party.screen.table.animator.busy
    assert (cards(ada), ada.screen["state"], ben.screen["state"]) == (hand, "waiting", "waiting")
    party.settle()
    assert "nuke" not in cards(ada)
    assert (ben.screen["state"], ben.screen["alarm"]["source"]["name"]) == ("deciding", "Ada")


def test_a_dim_card_says_why(party):
    ada, _ = party.arrange("nuked", "phone,phone", NUKED)
    professor = next(it for it in ada.screen["groups"][0]["cards"] if it["id"] == "settler-60")
    assert "60" in professor["control"]["why"]


def test_fate_is_for_anyone_at_any_time(party):
    _, ben = party.arrange("nuked", "phone,phone", NUKED)
    press = ben.screen["hold"]["control"]["send"]
    party.tap(ben, press)
    record = party.screen.table_scene.session.record
    assert (record[0].player, record[0].move) == (1, "fate")
    assert ben.send(press).status == 409
    assert ben.screen["hold"]["control"]["why"]


def test_a_standing_order_answers(party):
    ada, ben = party.arrange("nuked", "phone,phone", NUKED)
    party.tap(ben, {"type": "order", "question": "truce", "order": "always"})
    assert ben.screen["orders"][0]["order"] == "always"
    party.play(ada, "play nuke on 1")
    assert party.screen.table_scene.session.record[1].move == "play truce"


def test_a_hint_goes_to_its_phone_alone(party):
    ada, ben = party.arrange("nuked", "phone,phone", {**NUKED, "fate": ["meltdown"]})
    party.tap(ada, ada.screen["hint"]["send"])
    assert "%" in ada.screen["advice"]
    assert any(control.get("hinted") for control in ada.controls())
    assert "advice" not in ben.screen
    assert party.screen.client.hint is None


def test_a_hint_marks_the_button_that_is_held(party):
    ada, _ = party.arrange("nuked", "phone,phone", NUKED)
    assert "hinted" not in ada.screen["hold"]["control"]
    party.tap(ada, ada.screen["hint"]["send"])
    assert ada.screen["advice"].startswith("Tempt FATE")
    assert ada.screen["hold"]["control"]["hinted"]


def test_a_menu_pauses_the_phones(party):
    ada, ben = party.arrange("nuked", "phone,phone", NUKED)
    step = ada.steps()[0]
    party.screen.key("escape")
    party.settle()
    assert ada.screen["banner"] == ben.screen["banner"] == "Paused"
    assert ada.send(step).json == {"error": "The game is paused."}
    party.screen.click("Resume")
    party.settle()
    assert ada.screen["state"] == "deciding"


@pytest.mark.parametrize(("answer", "moves"), [(0, 0), (1, 1)])
def test_undo_needs_consent_on_the_phones(party, answer, moves):
    ada, ben = party.arrange("nuked", "phone,phone", NUKED)
    party.play(ada, "play supply-40")
    party.screen.click("Undo")
    party.screen.click("Take it back")
    party.settle()
    party.tap(ada, ada.steps()[0])
    assert "Ada" in ben.screen["prompt"]
    party.tap(ben, ben.steps()[answer])
    assert len(party.screen.table_scene.session.record) == moves
    assert ada.screen["state"] == ("waiting" if moves else "deciding")
    assert party.screen.in_game != bool(moves)


def test_opening_cards_are_asked_of_all_at_once(party):
    phones = party.deal("nuclear-war", "phone,phone,phone", seed=4)
    session = party.screen.table_scene.session
    while any("Commit" not in repr(step) for step in session.match.state.pending):
        client = next(it for it in phones if it.screen["state"] == "deciding")
        party.tap(client, client.steps()[-1])
    assert [client.screen["state"] for client in phones] == ["deciding"] * 3
    seats = {player.name: number for number, player in enumerate(session.lineup.players)}
    made, laid = len(session.record), {}
    for client in sorted(phones, key=lambda it: -seats[it.screen["me"]["name"]]):
        assert len(session.record) == made
        laid[seats[client.screen["me"]["name"]]] = chosen = cards(client)[:2]
        for card in chosen:
            party.play(client, f"place {card}")
        assert cards(client, "queue") == chosen
    expected = [(seat, f"place {card}") for seat in range(3) for card in laid[seat]]
    assert [(step.player, step.move) for step in session.record[made:]][:6] == expected


def test_fourteen_phones(party):
    phones = party.deal("clans", ",".join(["phone"] * 14))
    assert len({client.screen["me"]["face"] for client in phones}) == 14
    assert sum(client.screen["state"] == "deciding" for client in phones) == 1
    assert "takes 14 phones" in party.phone().join("Oz").json["error"]
