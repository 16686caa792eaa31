"""Hints, remarks and the offer to hurry, at every table."""

from typing import get_args

import pygame
import pytest

from game.ai.game_ai import ai_for
from game.ai.hints import Hint
from game.core.games import GAMES, rules_for
from game.host.characters import CHARACTERS, Occasion
from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.fonts import italic
from game.ui.table.remarks import bubble_for, buttons_in
from tests.ui.proofreader import faults_in, words_in

NAME = "{0} %s **Zoë**"


def sit(screen, name, rivals):
    screen.deal(name, "human" + ",normal" * rivals, seed=3)
    screen.settle()


@pytest.mark.parametrize("name", GAMES)
def test_the_longest_hint_is_shown_whole_and_hides_no_control(screen, name):
    sit(screen, name, rules_for(name).players[-1] - 1)
    view, names = screen.client.view(), [NAME] * len(screen.client.players)
    screen.app.draw()
    move = screen.client.view().legal_moves[-1]
    reason = ai_for(view.rules.name).reason(view, move, names)
    sentence = f"{reason} {NAME} and so on, and so on, and so on and on"
    sentence = (sentence * 2)[:110].strip()
    for screen.app.settings.text_size in (100, 150):
        screen.table_scene.referee.hints.hint = None
        faults = set(faults_in(screen.app))
        screen.table_scene.referee.hints.hint = Hint(move, sentence)
        assert set(faults_in(screen.app)) <= faults
        shown = " ".join(text.strip() for text, _ in words_in(screen.app))
        assert sentence in shown
        assert all(label in shown for label in ("Undo", "Hint", "Rules", "Menu"))


@pytest.mark.parametrize("name", GAMES)
def test_a_hints_arrow_passes_under_its_sentence(screen, monkeypatch, name):
    sit(screen, name, 1)
    screen.table_scene.referee.hints.hint = Hint(
        screen.client.view().legal_moves[-1], "Do this, and all will be well."
    )
    screen.app.draw()
    words = screen.table.words_place
    assert words.w > 100

    def pixels(route):
        monkeypatch.setattr(screen.table, "point_out", lambda ui, move: route)
        picture = screen.app.draw()
        areas = (words.inflate(-2, -2), words.inflate(0, 20))
        return [pygame.image.tobytes(picture.subsurface(area), "RGB") for area in areas]

    across = [around((words.centerx, words.centery + way * 130), 20) for way in (1, -1)]
    (within, nearby), (within_plain, nearby_plain) = pixels(across), pixels([])
    assert within == within_plain
    assert nearby != nearby_plain


@pytest.mark.parametrize("name", GAMES)
def test_no_remark_lies_on_a_players_panel_or_a_button(screen, name):
    remarks = [
        line.replace("{rival}", "Granny Gamma")
        for one in CHARACTERS.values()
        for occasion in get_args(Occasion)
        for line in one.lines(occasion)
    ]
    width = max(Canvas(screen.app.draw(), 1).measure(line, italic(16)) for line in remarks) + 26
    for seats in rules_for(name).players:
        screen.deal(name, "human" + ",normal" * (seats - 1))
        table = screen.table
        panels = [table.panel_of(player) for player in range(seats)]
        screen.app.draw()
        buttons = buttons_in(screen.controls, table)
        assert all(screen.spot(key).rect in buttons for key in ("Undo", "Rules", "Menu"))
        for speaker in range(1, seats):
            large = bubble_for(table, speaker, (width * 1.5, 42), buttons)
            assert large is None or large.collidelist(buttons) < 0
            bubble = bubble_for(table, speaker, (width, 28), buttons)
            if bubble is None:
                assert seats > 6, "only a very full table may have no room"
                continue
            assert bubble.collidelist(buttons) < 0
            assert bubble.collidelist(panels) < 0
            assert bubble.inflate(16, 16).colliderect(panels[speaker])
            assert table.bounds.contains(bubble)


@pytest.mark.parametrize("name", GAMES)
def test_a_hints_outline_passes_under_a_tag(screen, monkeypatch, name):
    sit(screen, name, 1)
    screen.table_scene.referee.hints.hint = Hint(screen.client.view().legal_moves[-1], "Do this.")
    screen.app.draw()
    label = screen.scene._canvas.tags[0]

    def pixels(route):
        monkeypatch.setattr(screen.table, "point_out", lambda ui, move: route)
        picture = screen.app.draw()
        areas = (label.inflate(-2, -2), label.inflate(16, 0))
        return [pygame.image.tobytes(picture.subsurface(area), "RGB") for area in areas]

    card = around(label.center, 200).move(0, 100)
    (within, nearby), (within_plain, nearby_plain) = pixels([card]), pixels([])
    assert within == within_plain
    assert nearby != nearby_plain


def test_a_long_wait_offers_to_hurry_until_the_person_is_wanted(screen):
    def frames_to_wait(hurry):
        screen.deal("nuclear-war", "human,normal,normal", seed=3)
        screen.scene.update(1)
        assert not screen.can_click("Hurry")
        screen.scene.update(0.6)
        if hurry:
            screen.click("Hurry")
        frames = next(n for n in range(999) if screen.scene.update(0.1) and screen.scene.waiting)
        screen.settle()
        assert screen.can_click("Hint") and not screen.can_click("Hurry")
        return frames

    assert frames_to_wait(hurry=True) * 3 < frames_to_wait(hurry=False)
