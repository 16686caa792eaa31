"""Time, envelopes and mixing. Times are in seconds and pitches in hertz throughout."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Wave = NDArray[np.float64]
Control = float | Wave
Rng = np.random.Generator
Voice = Callable[[float, float], Wave]
"""Plays a pitch for a length of time."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def glide(seconds: float, *stops: float) -> Wave:
    """Pass through evenly spaced pitches, in a line that sounds straight to the ear."""
    times = np.linspace(0, seconds, len(stops))
    return np.asarray(np.exp(np.interp(clock(seconds), times, np.log(stops))))


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    """A factor that swings about 1: vibrato on a pitch, tremolo on a wave."""
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def fade(wave: Wave, attack: float, release: float) -> Wave:
    rise = np.minimum(np.arange(len(wave)) / samples(attack), 1)
    fall = np.minimum(np.arange(len(wave))[::-1] / samples(release), 1)
    return np.asarray(wave * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2)


def strike(wave: Wave, attack: float = 0.002) -> Wave:
    """Start at once and die away by the end, like anything that is hit."""
    decay = np.exp(np.linspace(0, -5, len(wave)))
    return fade(wave * decay, attack, len(wave) / RATE / 5)


def swell(wave: Wave, crest: float = 0.5) -> Wave:
    """Rise until `crest`, a fraction of the length, then fall."""
    seconds = len(wave) / RATE
    return fade(wave, seconds * crest, seconds * (1 - crest))


def unit(wave: Wave) -> Wave:
    """Scale to a peak of 1, so that the gains in a recipe compare like with like."""
    return wave / float(np.abs(wave).max())


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Add up layers, each given as (start, peak, wave)."""
    out = np.zeros(max(samples(start) + len(wave) for start, _, wave in layers))
    for start, gain, wave in layers:
        out[samples(start) : samples(start) + len(wave)] += gain * unit(wave)
    return out
