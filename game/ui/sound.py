"""Sounds and music by name. With no audio device, everything here does nothing."""

import random
import re
from io import BytesIO

import pygame
from pygame.mixer import Sound, music

from game.storage.settings import Settings
from game.ui.gfx.assets import SOUNDS

_SAME_SOUND_GAP_MS = 45
_FADE_OUT_MS, _FADE_IN_MS = 350, 700


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._working: bool | None = None
        self._takes: dict[str, list[Sound]] = {}
        self._last_played: dict[str, int] = {}
        self._unloaded: list[str] | None = None
        self._loop = ""
        self._loop_volume = 0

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

    def loop(self, name: str) -> None:
        """Keep `sounds/music/<name>.ogg` playing. Called each frame; it never opens the device."""
        if not self._working:
            return
        volume = self._settings.music_volume
        if self._loop and (self._loop != name or not volume):
            self._loop = ""
            music.fadeout(_FADE_OUT_MS)
        if not volume:
            return
        if volume != self._loop_volume:
            self._loop_volume = volume
            music.set_volume(volume / 100)
        # Loading during a fade would hold up the frame until the fade is over.
        if not self._loop and not music.get_busy():
            self._loop = name
            own = SOUNDS / "music" / f"{name}.ogg"
            tune = own if own.is_file() else SOUNDS / "music" / "title.ogg"
            music.load(BytesIO(tune.read_bytes()), "ogg")
            # pygame does not promise to keep the volume for the next piece.
            music.set_volume(volume / 100)
            music.play(-1, fade_ms=_FADE_IN_MS)

    def load_another(self) -> None:
        """For a spare moment, so that no sound is decoded in the middle of an animation."""
        if self._working:
            if self._unloaded is None:
                files = (path.name for path in SOUNDS.iterdir() if path.is_file())
                self._unloaded = [re.sub(r"(-\d)?\.ogg$", "", name) for name in files]
            if self._unloaded:
                self._takes_of(self._unloaded.pop())

    def _takes_of(self, name: str) -> list[Sound]:
        if name not in self._takes:
            takes = (SOUNDS / f"{name}-{number}.ogg" for number in range(10))
            paths = [take for take in takes if take.is_file()] or [SOUNDS / f"{name}.ogg"]
            self._takes[name] = [Sound(file=BytesIO(path.read_bytes())) for path in paths]
        return self._takes[name]
