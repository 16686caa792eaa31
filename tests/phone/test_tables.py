"""The window, once there are phones."""

import re

import pytest

import game
from game.core.games import rules_for
from game.ui.screens.setup.deal_number import spell_deal
from game.ui.screens.setup.setup_screen import SetupScene
from tests.ui.proofreader import faults_in, words_in
from tests.ui.tour import WIDE

NOT_FOR_THE_ROOM = re.compile(r"(?i)covered|pass to|computers are playing|\byour?\b|skip")


def faults(app):
    return [fault for app.settings.text_size in (100, 150) for fault in faults_in(app)]


@pytest.mark.parametrize("name", game.GAMES)
def test_the_fullest_lobby_fits(party, name):
    most = rules_for(name).players[-1]
    party.lobby(name, ",".join(["phone"] * (most - 1) + ["normal"]))
    party.phone(WIDE + "A")
    assert faults(party.app) == []
    party.screen.click("Can't connect?")
    assert faults(party.app) == []


@pytest.mark.parametrize("name", game.GAMES)
def test_with_everyone_on_phones_the_table_is_public(party, name):
    party.deal(name, "phone,phone")
    party.app.settings.text_size = 100
    words = [text for text, _ in words_in(party.app)]
    assert {"Ada", "Ben"} <= {word for text in words for word in text.split()}
    assert not [text for text in words if len(text) < 40 and NOT_FOR_THE_ROOM.search(text)]
    assert party.screen.client.viewer is None
    lowest = max(party.screen.table.panel_of(player).bottom for player in (0, 1))
    assert lowest > 0.9 * party.screen.table.bounds.h


def test_covers_serve_only_those_at_the_screen(party):
    (ada,) = party.deal("nuked", "phone,human")
    assert party.screen.client.covered_for is None
    party.screen.key(party.screen.client.players[0].key)
    party.screen.client.press(0)
    assert not party.screen.client.pressed
    while ada.steps():
        party.tap(ada, ada.steps()[0])
    assert (party.screen.client.covered_for, party.screen.client.viewer) == (1, None)


def test_a_phones_dice_need_no_click(party):
    seat = {"population": 50, "face_up": ["atlas"], "face_down": ["warhead-10"], "hand": ["atlas"]}
    match = game.arrange("nuclear-war", {"seats": [seat, {"population": 50, "hand": ["atlas"]}]})
    ada, ben = party.resume(match, "phone,phone")
    for client, move in ((ada, "place atlas"), (ada, "target 1"), (ben, "pass")):
        party.play(client, move)
    assert not party.screen.table.animator.busy


def test_a_deal_that_was_not_typed_has_64_bits_and_can_be_typed_again(screen):
    seeds = []
    for _ in range(4):
        screen.deal("nuked", "human,easy", seed=None)
        seeds.append(screen.table_scene.session.seed)
    assert 2**56 < max(seeds) < 2**64
    screen.app.push(SetupScene(screen.app, "nuked"))
    screen.click("deal number")
    screen.type(spell_deal(2**64 - 1))
    screen.click("Start")
    assert screen.table_scene.session.seed == 2**64 - 1
