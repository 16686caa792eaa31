"""Raw tones and noises."""

from collections.abc import Iterable

import numpy as np

from build_scripts.sound.effects import bandpass, lowpass
from build_scripts.sound.shaping import RATE, Control, Rng, Wave, mix, samples, strike, unit

HIGHEST_PARTIAL = 9000


def tone(pitch: Control, seconds: float, harmonics: Iterable[float] = (1,)) -> Wave:
    """A sum of harmonics, each faded out as it gets shrill, which also prevents aliasing."""
    pitches = np.broadcast_to(pitch, samples(seconds))
    phase = 2 * np.pi * np.cumsum(pitches) / RATE
    out = np.zeros(len(phase))
    for number, gain in enumerate(harmonics, 1):
        audible = np.clip((HIGHEST_PARTIAL - number * pitches) / 2000, 0, 1)
        out += gain * audible * np.sin(number * phase)
    return out


def saw(pitch: Control, seconds: float) -> Wave:
    return tone(pitch, seconds, (1 / number for number in range(1, 25)))


def hollow(pitch: Control, seconds: float) -> Wave:
    """A square wave with its corners rubbed off."""
    return tone(pitch, seconds, (1, 0, 0.25, 0, 0.09, 0, 0.03))


def ring(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck object. Each mode is (ratio to the pitch, gain, share of the length it lasts)."""
    return mix(
        *(
            (0, gain, strike(tone(pitch * ratio, seconds * share), attack=0.001))
            for ratio, gain, share in modes
            if pitch * ratio < HIGHEST_PARTIAL
        )
    )


def noise(rng: Rng, seconds: float) -> Wave:
    return rng.standard_normal(samples(seconds))


def hiss(rng: Rng, seconds: float, centre: Control, q: float = 1.0) -> Wave:
    """A band of noise, with the harsh top of its skirt taken off."""
    return unit(lowpass(bandpass(noise(rng, seconds), centre, q), centre * 2))


def crackle(rng: Rng, seconds: float, per_second: float, centre: float) -> Wave:
    pops = rng.random(samples(seconds)) < per_second / RATE
    sizes = rng.uniform(-1, 1, len(pops))
    return unit(lowpass(bandpass(pops * sizes, centre, 2.5), centre * 2))
