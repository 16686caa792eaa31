"""Sounds by name. With no audio device, everything here does nothing."""

import random
from io import BytesIO

import pygame
from pygame.mixer import Sound

from game.storage.settings import Settings
from game.ui.assets import SOUNDS

_SAME_SOUND_GAP_MS = 45


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._working: bool | None = None
        self._takes: dict[str, list[Sound]] = {}
        self._last_played: dict[str, int] = {}

    def open(self) -> bool:
        """Opening the device can be slow, so it waits until after the first frame."""
        if self._working is None:
            try:
                pygame.mixer.init(44100)
                pygame.mixer.set_num_channels(16)
                self._working = True
            except pygame.error:
                self._working = False
        return self._working

    def play(self, name: str) -> None:
        """`sounds/<name>.ogg`, or one of its numbered takes."""
        now = pygame.time.get_ticks()
        too_soon = now - self._last_played.get(name, -1000) < _SAME_SOUND_GAP_MS
        if name and self._settings.sound_volume and not too_soon and self.open():
            self._last_played[name] = now
            sound = random.choice(self._takes_of(name))
            sound.set_volume(self._settings.sound_volume / 100)
            sound.play()

    def _takes_of(self, name: str) -> list[Sound]:
        if name not in self._takes:
            paths = sorted(SOUNDS.glob(f"{name}-[0-9].ogg")) or [SOUNDS / f"{name}.ogg"]
            self._takes[name] = [Sound(file=BytesIO(path.read_bytes())) for path in paths]
        return self._takes[name]
