"""Keys as named commands. Nothing outside this package looks at a key's code."""

import sys
from enum import Enum, auto

import pygame
from pygame import Event

from game.ui.input.keyboard_layouts import (
    code_of,
    holds,
    latin_character,
    typed_sign,
    unshifted_character,
)


class Command(Enum):
    CONFIRM = auto()
    PRESS = auto()
    """Like `CONFIRM`, except in a text field, where it types a space."""
    BACK = auto()
    NEXT_CONTROL = auto()
    PREVIOUS_CONTROL = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    START = auto()
    END = auto()
    DELETE_BEFORE = auto()
    DELETE = auto()
    HELP = auto()
    FULL_SCREEN = auto()
    UNDO = auto()
    COPY = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    FIND = auto()
    SAVE = auto()
    LESS = auto()
    MORE = auto()
    STEP_BACK = auto()
    STEP_ON = auto()
    PLAY = auto()
    NEXT_VIEW = auto()
    REVEAL = auto()


DIRECTIONS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
PAGE_TURNS = {Command.PAGE_UP: -1, Command.PAGE_DOWN: 1}
_BY_CODE = {
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.PRESS,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_TAB: Command.NEXT_CONTROL,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_PAGEUP: Command.PAGE_UP,
    pygame.K_PAGEDOWN: Command.PAGE_DOWN,
    pygame.K_HOME: Command.START,
    pygame.K_END: Command.END,
    pygame.K_BACKSPACE: Command.DELETE_BEFORE,
    pygame.K_DELETE: Command.DELETE,
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULL_SCREEN,
}
_BY_CHARACTER = {
    "-": Command.LESS,
    "+": Command.MORE,
    "=": Command.MORE,
    ",": Command.STEP_BACK,
    ".": Command.STEP_ON,
    "p": Command.PLAY,
    "s": Command.NEXT_VIEW,
    "h": Command.REVEAL,
}
_SHORTCUTS = {
    "z": Command.UNDO,
    "c": Command.COPY,
    "v": Command.PASTE,
    "a": Command.SELECT_ALL,
    "f": Command.FIND,
    "s": Command.SAVE,
}
_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_META
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
"""AltGr too, which Windows may report as Ctrl with Alt."""
_MODIFIER_KEYS = (*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE, pygame.K_CAPSLOCK)


def command_of(event: Event) -> Command | None:
    """`None` for any event but the press of a key that has a command."""
    if event.type != pygame.KEYDOWN:
        return None
    if command := _BY_CODE.get(code_of(event)):
        backwards = command is Command.NEXT_CONTROL and is_shifted(event)
        return Command.PREVIOUS_CONTROL if backwards else command
    if is_shortcut(event):
        return _SHORTCUTS.get(latin_character(event))
    if holds(event, _ALT):
        return None
    return _BY_CHARACTER.get(typed_sign(event) or latin_character(event))


def is_shortcut(event: Event) -> bool:
    return holds(event, _CONTROL) and not holds(event, _ALT)


def is_shifted(event: Event) -> bool:
    return holds(event, pygame.KMOD_SHIFT)


def is_key_press(event: Event) -> bool:
    """Shift, Ctrl and their like do not count."""
    return event.type == pygame.KEYDOWN and event.key not in _MODIFIER_KEYS


def letter_of(event: Event) -> str:
    """The letter or digit pressed, as it can be stored and shown in capitals, or nothing."""
    letter = latin_character(event) if _is_plain_press(event) else ""
    return letter if letter.isalnum() and letter.upper().lower() == letter else ""


def presses(event: Event, letter: str) -> bool:
    """Whether this is the key of a stored letter, which may be a capital or of any script."""
    if not (letter and _is_plain_press(event)):
        return False
    return letter.lower() in (latin_character(event), unshifted_character(event))


def shortcut_name(command: Command) -> str:
    letter = next(letter for letter, each in _SHORTCUTS.items() if each is command)
    return f"{'Cmd' if sys.platform == 'darwin' else 'Ctrl'}+{letter.upper()}"


def _is_plain_press(event: Event) -> bool:
    return event.type == pygame.KEYDOWN and not holds(event, _CONTROL | _ALT)
