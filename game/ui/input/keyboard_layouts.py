"""Which character a key stands for, whatever the keyboard's layout.

SDL gives a key's place (its scancode) and what it types unshifted (its code). A Latin layout is
read by what it types. Any other is read by place, since its keys also bear the US letters.
"""

import sys
import unicodedata
from string import ascii_lowercase

import pygame
from pygame import Event

_US_LAYOUT = dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
_SIGNS_ON_LETTERS = {
    (pygame.KSCAN_Q, ";"),  # Greek
    (pygame.KSCAN_Q, "/"),  # Hebrew
    (pygame.KSCAN_W, "'"),  # Hebrew
}
_SHIFTED_SIGNS = {
    (pygame.KSCAN_COMMA, ";"): ".",  # AZERTY
    (pygame.KSCAN_SLASH, "."): ",",  # Russian
    (pygame.KSCAN_SEMICOLON, ";"): "+",  # Japanese
}
_SIGNS_ON_DIGITS = {
    ("6", False): ("-", ")"),  # French
    ("1", False): ("+", "="),  # Czech, Slovak
    ("1", True): ("+", "'"),  # Swiss
    ("3", True): ("+", "ü"),  # Hungarian
    ("4", True): ("+", "*"),  # Turkish
}
"""By digit and Shift: the sign, and what the key after 0 types in the layouts that have it there.

SDL calls these keys digits in every layout.
"""
_KEYPAD_SIGNS = {
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_EQUALS: "=",
    pygame.K_KP_PERIOD: ".",
} | {getattr(pygame, f"K_KP_{digit}"): str(digit) for digit in range(10)}
_KEYPAD_MOVES = {
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_5: pygame.K_CLEAR,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_0: pygame.K_INSERT,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_SCANCODES = 512


def holds(event: Event, modifiers: int) -> bool:
    return bool(getattr(event, "mod", 0) & modifiers)


def code_of(event: Event) -> int:
    """The key's code. Without Num Lock, which a Mac lacks, the keypad has the arrows' and so on."""
    locked = holds(event, pygame.KMOD_NUM) and not holds(event, pygame.KMOD_SHIFT)
    code: int = event.key
    if locked or sys.platform == "darwin" or getattr(event, "unicode", "").isdigit():
        return code
    return _KEYPAD_MOVES.get(code, code)


def unshifted_character(event: Event) -> str:
    code = code_of(event)
    return _KEYPAD_SIGNS.get(code, chr(code).lower() if 32 < code <= sys.maxunicode else "")


def latin_character(event: Event) -> str:
    """The key's own character, or the US layout's at that place if its own is of another script."""
    own, place = unshifted_character(event), getattr(event, "scancode", 0)
    is_latin = own <= "\xff" or unicodedata.name(own[0], "").startswith("LATIN")
    if is_latin and event.key and (place, own) not in _SIGNS_ON_LETTERS:
        return own
    return _US_LAYOUT.get(place, own)


def typed_sign(event: Event) -> str:
    """A sign that the layout hides behind Shift or a digit. SDL reports those only while typing."""
    own, shift = unshifted_character(event), holds(event, pygame.KMOD_SHIFT)
    place, typed = getattr(event, "scancode", 0), getattr(event, "unicode", "")
    if typed != own and typed in (",", ".", "-", "+"):
        return str(typed)
    if (own, shift) in _SIGNS_ON_DIGITS and event.key not in _KEYPAD_SIGNS:
        sign, after_zero = _SIGNS_ON_DIGITS[own, shift]
        return sign if place_of(after_zero) == pygame.KSCAN_MINUS else ""
    return _SHIFTED_SIGNS.get((place, own), "") if shift else ""


def place_of(character: str) -> int:
    """The scancode of the key that types it in the present layout, or 0."""
    # The wrapper is pygame's only way to the layout: it looks a code up by its scancode.
    return int(pygame.key.ScancodeWrapper(range(_SCANCODES))[ord(character)])  # type: ignore[arg-type]
