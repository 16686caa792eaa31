"""Written music, and playing it into a loop whose end runs on into its start."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from build_scripts.sound.effects import room
from build_scripts.sound.instruments import hz
from build_scripts.sound.shaping import Voice, Wave, samples, unit

LEVEL = -31
"""RMS in dBFS: under all but the faintest effects."""
_QUALITIES = {
    "": (0, 4, 7, 12),
    "m": (0, 3, 7, 12),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "M7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
}
_LOWEST_ROOT, _LOWEST_INNER_VOICE = hz("E2"), hz("F#3")


@dataclass(frozen=True)
class Part:
    """A bar is its steps, evenly spaced, and `|` ends it. Bars repeat until the piece is over.

    A step is a note such as `Bb4`; `-` to hold or `.` to rest; `1`, `3` or `5`, that note of the
    bar's chord in the bass; `>`, a semitone under the next bar's root; `x`, the whole chord; or
    `a` to `d`, one of the chord's notes, from the lowest.
    """

    voice: Voice
    gain: float
    bars: str
    ring: float = 0
    """Seconds that a note sounds past its written length."""


@dataclass(frozen=True)
class Piece:
    tempo: int
    beats: int
    chords: str
    """One for each bar."""
    parts: Sequence[Part]
    swing: float = 0
    """How late the second half of a beat comes, in beats."""
    echo: float = 0.3

    def play(self) -> Wave:
        beat, rng = 60 / self.tempo, np.random.default_rng(self.tempo)
        length = samples(len(self.chords.split()) * self.beats * beat)
        dry = np.zeros(2 * length)
        for part in self.parts:
            for start, end, pitch in self._notes(part):
                note = _note(part.voice, pitch, round((end - start) * beat + part.ring, 3))
                accent = (1 if start % 1 == 0 else 0.85) * rng.uniform(0.88, 1)
                dry[samples(start * beat) :][: len(note)] += part.gain * accent * note
        loop = _wrapped(room(_wrapped(dry, length), 1.4, self.echo), length)
        return np.asarray(loop * 10 ** (LEVEL / 20) / np.sqrt(np.mean(loop**2)))

    def _notes(self, part: Part) -> Iterator[tuple[float, float, float]]:
        """Each note's first and last beat, and its pitch."""
        chords, bars = self.chords.split(), part.bars.split("|")
        if len(chords) % len(bars):
            raise ValueError(f"a part of {len(bars)} bars does not fit {len(chords)} chords")
        steps = []
        for number in range(len(chords)):
            bar = bars[number % len(bars)].split()
            for place, step in enumerate(bar):
                time = (number + place / len(bar)) * self.beats
                if step != "-":
                    steps.append((time + self.swing * (time % 1 == 0.5), step, number))
        ends = [time for time, _, _ in steps[1:]] + [len(chords) * self.beats]
        for (time, step, number), end in zip(steps, ends, strict=True):
            for pitch in _pitches(step, chords[number], chords[(number + 1) % len(chords)]):
                yield time, end, pitch


def _pitches(step: str, chord: str, following: str) -> list[float]:
    tones = _tones(chord)
    # Kept within one octave, so that each chord moves to the nearest notes of the next.
    inner = sorted({round(_from(_LOWEST_INNER_VOICE, tone), 2) for tone in tones})
    match step:
        case ".":
            return []
        case "x":
            return inner
        case ">":
            return [_tones(following)[0] * 2 ** (-1 / 12)]
        case "1" | "3" | "5":
            return [tones[int(step) // 2]]
        case "a" | "b" | "c" | "d":
            return [[*inner, 2 * inner[0]]["abcd".index(step)]]
    return [hz(step)]


def _tones(chord: str) -> list[float]:
    letters = 2 if chord[1:2] in ("#", "b") else 1
    root = _from(_LOWEST_ROOT, hz(f"{chord[:letters]}4"))
    return [root * 2 ** (semitones / 12) for semitones in _QUALITIES[chord[letters:]]]


def _from(lowest: float, pitch: float) -> float:
    """The same note in the octave that begins at `lowest`."""
    return float(pitch / 2 ** np.floor(np.log2(pitch / lowest) + 1e-6))


@cache
def _note(voice: Voice, pitch: float, seconds: float) -> Wave:
    return unit(voice(pitch, seconds))


def _wrapped(wave: Wave, length: int) -> Wave:
    """What rings on past the end is heard at the start, so the loop has no seam."""
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))
