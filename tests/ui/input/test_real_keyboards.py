"""Real layouts on a real X server. Numbers are X's codes for the keys' places."""

import shutil
import subprocess
import time

import pygame
import pytest

from game.ui.input.commands import Command, command_of
from game.ui.screens.setup.setup_screen import SetupScene
from tests.ui.real_window import AVAILABLE, real_window

pytestmark = pytest.mark.skipif(
    not (AVAILABLE and shutil.which("setxkbmap")), reason="needs Xvfb, xdotool and setxkbmap"
)
CTRL, SHIFT, ESCAPE, F12 = 37, 50, 9, 96
WANTED = (
    Command.UNDO,
    Command.PLAY,
    Command.STEP_BACK,
    Command.STEP_ON,
    Command.LESS,
    Command.MORE,
)
LAYOUTS = {
    "ru": ((CTRL, 52), 33, 59, 60, 20, 21),
    "gr": ((CTRL, 52), 33, 59, 60, 20, 21),
    "il": ((CTRL, 52), 33, 59, 60, 20, 21),
    "ara": ((CTRL, 52), 33, 59, 60, 20, 21),
    "th": ((CTRL, 52), 33, 59, 60, 20, 21),
    "fr": ((CTRL, 25), 33, 58, (SHIFT, 59), 15, (SHIFT, 21)),
    "de": ((CTRL, 29), 33, 59, 60, 61, 35),
    "ch": ((CTRL, 29), 33, 59, 60, 61, (SHIFT, 10)),
    "cz": ((CTRL, 29), 33, 59, 60, 61, 10),
    "hu": ((CTRL, 29), 33, 59, 60, 61, (SHIFT, 12)),
    "tr": ((CTRL, 52), 33, 51, 61, 21, (SHIFT, 13)),
    "us(dvorak)": ((CTRL, 61), 27, 25, 26, 48, 35),
}


def press(*keys):
    """The events that these keys send. F12 marks their end."""
    words = []
    for key in (*keys, F12):
        words += (
            ["keydown", key[0], "key", key[1], "keyup", key[0]]
            if isinstance(key, tuple)
            else ["key", key]
        )
    subprocess.run(["xdotool", *map(str, words)], check=True)
    events = []
    while not (
        (event := pygame.event.wait(20_000)).type == pygame.KEYUP and event.key == pygame.K_F12
    ):
        assert event.type != pygame.NOEVENT, "the keys never arrived"
        events.append(event)
    return events


def use_layout(layout):
    press()  # xdotool's keyboard takes a layout only once it has been used.
    subprocess.run(["setxkbmap", layout], check=True)
    press()


def test_each_layout_gives_the_commands_that_the_screen_names():
    with real_window():
        for layout, keys in LAYOUTS.items():
            use_layout(layout)
            assert tuple(filter(None, map(command_of, press(*keys)))) == WANTED, layout


def test_a_shortcut_types_nothing_and_a_held_escape_closes_only_the_field():
    with real_window() as screen:
        use_layout("ru")
        screen.click(("play", "nuked"))
        screen.click(("name", 0))
        pygame.scrap.put_text("Оля")
        for event in press((CTRL, 55), (CTRL, 52), 55):
            pygame.event.post(event)
        screen.tick(0)
        assert screen.scene.lineup.players[0].name == "Олям"
        subprocess.run(["xdotool", "keydown", f"0{ESCAPE}"], check=True)
        until = time.monotonic() + 0.8
        while time.monotonic() < until or screen.scene.fields.active:
            assert time.monotonic() < until + 20
            screen.tick(0)
        assert isinstance(screen.scene, SetupScene)
