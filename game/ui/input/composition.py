"""Text that an input method is still composing, as for Japanese, Chinese and Korean.

While there is any, every key is the input method's. macOS sends each key before the change that
it makes, so the Enter that confirms comes while there still is some. Windows, IBus and Fcitx
keep back the keys that they use.
"""

from typing import NamedTuple

from pygame import Event


class Composition(NamedTuple):
    text: str = ""
    start: int = 0
    end: int = 0
    """`start` to `end` is the part being converted, and the caret is at its end."""

    def edited(self, event: Event) -> "Composition":
        """After a `TEXTEDITING` event."""
        text, start, length = event.text, getattr(event, "start", 0), getattr(event, "length", 0)
        # An event holds 31 bytes. IBus and Fcitx send longer text in pieces, each with its place.
        if text and self.text and (start, length) == (len(self.text), len(text)):
            return Composition(self.text + text, self.start, start + length)
        start = start if 0 <= start <= len(text) else len(text)
        return Composition(text, start, min(len(text), start + max(0, length)))
