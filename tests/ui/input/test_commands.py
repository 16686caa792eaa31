"""Keys as SDL reports them in other people's layouts."""

import re
import sys
from pathlib import Path
from random import Random

import pygame
import pytest
from pygame import KMOD_CTRL, KMOD_NUM, KMOD_SHIFT

import game.ui
from game.ui.input import keyboard_layouts
from game.ui.input.commands import Command, command_of, letter_of, presses, shortcut_name

US = "qwertyuiopasdfghjkl;zxcvbnm,./"
OTHER_SCRIPTS = {
    "Russian": "йцукенгшщзфывапролджячсмитьбю.",
    "Greek": ";ςερτυθιοπασδφγηξκλ´ζχψωβνμ,./",
    "Hebrew": "/'קראטוןםפשדגכעיחלךףזסבהנמצתץ.",
    "Arabic": "ضصثقفغعهخحشسيبلاتنمكئءؤرﻻىةوزظ",
    "Thai": "ๆไำพะัีรนยฟหกดเ้่าสวผปแอิืทมใฝ",
}
LATIN = {
    "US": US,
    "AZERTY": "azertyuiopqsdfghjklmwxcvbn,;:!",
    "QWERTZ": "qwertzuiopasdfghjklöyxcvbnm,.-",
    "Dvorak": "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
    "BÉPO": "bépoè^vdljauie,ctsrnàyx.k'qghf",
}
SIGNS = {";": "SEMICOLON", ",": "COMMA", ".": "PERIOD", "/": "SLASH"}
PLACES = [getattr(pygame, f"KSCAN_{SIGNS.get(each, each.upper())}") for each in US]
SHORTCUTS = {"z": Command.UNDO, "v": Command.PASTE, "c": Command.COPY, "a": Command.SELECT_ALL}
SHORTCUTS |= {"f": Command.FIND, "s": Command.SAVE}
LETTERS = {"p": Command.PLAY, "s": Command.NEXT_VIEW, "h": Command.REVEAL}


def key(code, scancode=0, mod=0, **fields):
    code = ord(code) if isinstance(code, str) else code
    return pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, **fields)


def send(screen, event):
    screen.post(event.type, **event.dict)


@pytest.mark.parametrize("layout", OTHER_SCRIPTS)
def test_another_script_is_read_by_place(layout):
    for typed, place, engraved in zip(OTHER_SCRIPTS[layout], PLACES, US, strict=True):
        assert command_of(key(typed, place, KMOD_CTRL)) is SHORTCUTS.get(engraved)
        if engraved.isalpha():
            event = key(typed, place)
            assert letter_of(event) == engraved and presses(event, engraved)
            assert command_of(event) is LETTERS.get(engraved)
        elif engraved in ",.":
            assert command_of(key(typed, place)) is command_of(key(engraved)) is not None


@pytest.mark.parametrize("layout", LATIN)
def test_a_latin_layout_is_read_by_what_it_types(layout):
    for typed, place, us in zip(LATIN[layout], PLACES, US, strict=True):
        assert command_of(key(typed, place, KMOD_CTRL)) is SHORTCUTS.get(typed)
        assert command_of(key(typed, place)) is command_of(key(typed))
        assert letter_of(key(typed, place)) == (typed if typed.isalpha() else "")
        assert presses(key(typed, place), us) == (typed == us)


@pytest.mark.parametrize(
    ("after_zero", "event", "command"),
    [
        (")", key(";", pygame.KSCAN_COMMA, KMOD_SHIFT), Command.STEP_ON),
        (")", key(",", pygame.KSCAN_M), Command.STEP_BACK),
        (")", key("6", pygame.KSCAN_6), Command.LESS),
        (")", key("6", pygame.KSCAN_6, KMOD_SHIFT), None),
        (")", key(pygame.K_KP_6, pygame.KSCAN_KP_6, KMOD_NUM), None),
        ("-", key("6", pygame.KSCAN_6), None),
        ("-", key("6", unicode="-"), Command.LESS),
        ("-", key(".", pygame.KSCAN_SLASH, KMOD_SHIFT), Command.STEP_BACK),
        ("=", key("1", pygame.KSCAN_1), Command.MORE),
        ("'", key("1", pygame.KSCAN_1, KMOD_SHIFT), Command.MORE),
    ],
)
def test_signs_behind_shift_or_a_digit(monkeypatch, after_zero, event, command):
    monkeypatch.setattr(
        keyboard_layouts, "place_of", lambda it: pygame.KSCAN_MINUS * (it == after_zero)
    )
    assert command_of(event) is command


def test_the_present_layout_can_be_asked_where_a_character_is(screen):
    assert (keyboard_layouts.place_of("-"), keyboard_layouts.place_of("ü")) == (
        pygame.KSCAN_MINUS,
        0,
    )


@pytest.mark.parametrize(
    "mod", [pygame.KMOD_LCTRL | pygame.KMOD_RALT, pygame.KMOD_RALT, KMOD_CTRL | pygame.KMOD_MODE]
)
def test_altgr_is_not_ctrl(mod):
    assert not any(command_of(key(it, mod=mod)) or presses(key(it, mod=mod), it) for it in "zvafs")


def test_the_keypad_moves_without_num_lock_and_types_with_it(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    moves = ["END", "DOWN", "PAGE_DOWN", "LEFT", None, "RIGHT", "START", "UP", "PAGE_UP"]
    for digit, move in enumerate(moves, start=1):
        code = getattr(pygame, f"K_KP_{digit}")
        assert command_of(key(code)) is (move and Command[move]) and not letter_of(key(code))
        assert command_of(key(code, mod=KMOD_NUM)) is None
        assert presses(key(code, mod=KMOD_NUM), str(digit))
    assert command_of(key(pygame.K_KP_PERIOD)) is Command.DELETE
    for mod in (0, KMOD_NUM):
        codes = (pygame.K_KP_ENTER, pygame.K_KP_MINUS, pygame.K_KP_PLUS)
        commands = [command_of(key(code, mod=mod)) for code in codes]
        assert commands == [Command.CONFIRM, Command.LESS, Command.MORE]


def test_a_mac_has_no_num_lock_and_says_cmd(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert command_of(key(pygame.K_KP_7)) is None
    assert command_of(key("z", mod=pygame.KMOD_LGUI)) is Command.UNDO
    assert shortcut_name(Command.UNDO) == "Cmd+Z"


def test_an_event_needs_only_a_code_or_only_a_place():
    assert command_of(pygame.Event(pygame.KEYDOWN, key=pygame.K_p)) is Command.PLAY
    assert command_of(key(0, pygame.KSCAN_Z, KMOD_CTRL)) is Command.UNDO


def test_a_letter_typed_into_the_settings_works_as_it_is_shown():
    assert presses(key("f"), "F") and presses(key("ж", pygame.KSCAN_SEMICOLON), "ж")
    assert not presses(key(pygame.K_F5), "") and not letter_of(key("ß"))


def test_any_key_is_read_without_error(screen):
    rng = Random(1)
    for _ in range(3000):
        code = rng.choice(
            (rng.randrange(0x600), rng.randrange(0x110000), 2**30 + rng.randrange(300))
        )
        event = key(code, rng.randrange(300), rng.choice((0, KMOD_SHIFT, rng.randrange(2**15))))
        command_of(event)
        assert not (letter := letter_of(event)) or (presses(event, letter) and len(letter) == 1)


def test_a_fate_key_is_chosen_and_used_in_russian(screen):
    screen.click(("play", "nuked"))
    screen.click(("key", 0))
    send(screen, key(pygame.K_LSHIFT, pygame.KSCAN_LSHIFT, KMOD_SHIFT))
    send(screen, key("о", pygame.KSCAN_J))
    lineup = screen.scene.lineup
    assert lineup.players[0].key == "j"
    screen.deal("nuked", "human,easy", 3)
    screen.settle()
    send(screen, key("а", pygame.KSCAN_F))
    screen.settle()
    assert any(step.chosen for step in screen.table_scene.session.record)
    send(screen, key("я", pygame.KSCAN_Z, KMOD_CTRL))
    assert screen.scene.title == "Take back your last move?"


def test_only_the_input_package_looks_at_key_codes():
    root = Path(game.ui.__file__).parents[1]
    codes = re.compile(r"\b(K_|KSCAN_|KMOD_)\w|event\.(key|scancode|mod)\b|key\.name\(")
    sources = [path for path in root.rglob("*.py") if path.name != "self_test.py"]
    assert {it.parent.name for it in sources if codes.search(it.read_text("utf-8"))} == {"input"}
