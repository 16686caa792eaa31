"""The band: a toy parade of mallets, brass and drums, and a theremin for the uncanny."""

import numpy as np

from build_scripts.sound.effects import lowpass
from build_scripts.sound.shaping import (
    Control,
    Rng,
    Voice,
    Wave,
    clock,
    fade,
    glide,
    mix,
    strike,
    wobble,
)
from build_scripts.sound.sources import hiss, hollow, ring, saw, tone

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hz(note: str) -> float:
    """The pitch of a note such as C4, F#5 or Eb3."""
    semitones = SEMITONES_FROM_A[note[0]] + note.count("#") - note.count("b")
    return 440 * 2 ** (semitones / 12 + int(note[-1]) - 4)


def tune(voice: Voice, notes: str, step: float, length: float, last: float | None = None) -> Wave:
    """Play notes `step` apart, or as a chord if that is 0. `last` is the final note's length."""
    names = notes.split()
    lengths = [length] * (len(names) - 1) + [last or length]
    return mix(*((i * step, 1, voice(hz(name), lengths[i])) for i, name in enumerate(names)))


def marimba(pitch: float, seconds: float) -> Wave:
    return ring(pitch, seconds, [(1, 1, 1), (3.93, 0.3, 0.3), (9.2, 0.06, 0.12)])


def chime(pitch: float, seconds: float) -> Wave:
    return ring(pitch, seconds, [(1, 1, 1), (2, 0.25, 0.7), (3.01, 0.12, 0.4), (5.4, 0.06, 0.2)])


def bell(pitch: float, seconds: float) -> Wave:
    # The minor third at 1.19 is what makes a big bell sound solemn.
    modes = [(0.5, 0.5, 1), (1, 1, 0.9), (1.19, 0.6, 0.8), (1.5, 0.3, 0.6), (2, 0.7, 0.6)]
    return ring(pitch, seconds, [*modes, (2.67, 0.3, 0.3), (4.1, 0.2, 0.2)])


def pluck(pitch: float, seconds: float) -> Wave:
    return ring(pitch, seconds, [(n, n**-1.5, n**-0.6) for n in range(1, 9)])


def blip(pitch: float, seconds: float) -> Wave:
    return fade(hollow(pitch, seconds), 0.005, seconds / 2)


def brass(pitch: float, seconds: float) -> Wave:
    # A player scoops up to the note, and it brightens as the breath builds.
    time = clock(seconds)
    lip = pitch * (1 - 0.04 * np.exp(-time / 0.02)) * wobble(seconds, 5.5, 0.004)
    breath = (1 - np.exp(-time / 0.025)) * (0.6 + 0.4 * np.exp(-time / 0.15))
    section = saw(lip, seconds) + 0.4 * saw(lip * 1.005, seconds)
    return fade(lowpass(section, pitch + 2400 * breath, 1), 0.015, seconds * 0.4)


def trombone(pitch: Control, seconds: float) -> Wave:
    """Played through a plunger mute that opens and shuts: wah."""
    mute = glide(seconds, 350, 1400, 900, 400)
    return fade(lowpass(saw(pitch, seconds), mute, 2.8), 0.03, seconds * 0.35)


def theremin(seconds: float, notes: str) -> Wave:
    pitch = glide(seconds, *map(hz, notes.split())) * wobble(seconds, 6.5, 0.02)
    return fade(tone(pitch, seconds, (1, 0.25, 0.08)), 0.1, seconds * 0.4)


def timpani(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 1), (1.5, 0.7, 0.8), (1.98, 0.5, 0.7), (2.44, 0.35, 0.4), (3.6, 0.25, 0.2)]
    return ring(pitch, seconds, [*modes, (5.3, 0.2, 0.08)])


def snare(rng: Rng) -> Wave:
    skin = ring(rng.uniform(190, 205), 0.09, [(1, 1, 1), (1.7, 0.6, 0.7)])
    return mix((0, 0.6, skin), (0, 1, strike(hiss(rng, 0.15, 2800, 0.6))))


def roll(rng: Rng, seconds: float) -> Wave:
    """A snare roll that builds, with one hand a little weaker than the other."""
    starts = np.arange(0, seconds, 0.042).tolist()
    return mix(
        *((t, (0.25 + t / seconds) * (1 - i % 2 / 4), snare(rng)) for i, t in enumerate(starts))
    )


def cymbal(rng: Rng, seconds: float) -> Wave:
    partials = [(rng.uniform(1, 3), 1, rng.uniform(0.5, 1)) for _ in range(30)]
    return mix((0, 1, strike(hiss(rng, seconds, 5500))), (0, 0.6, ring(2300, seconds, partials)))
