"""Bring a raw sound to its level, with clean ends."""

import numpy as np

from build_scripts.sound.effects import highpass
from build_scripts.sound.shaping import Wave, fade, samples, unit

CEILING = 0.75  # Vorbis overshoots, and the mixer adds sounds together.
SILENCE = 0.004
EAR_WINDOW = samples(0.2)


def peak(wave: Wave) -> float:
    return float(20 * np.log10(np.abs(wave).max()))


def loudness(wave: Wave) -> float:
    """RMS of the loudest fifth of a second in dBFS, less the bass that small speakers drop."""
    energy = np.cumsum(np.pad(highpass(wave, 150), EAR_WINDOW) ** 2)
    return float(10 * np.log10((energy[EAR_WINDOW:] - energy[:-EAR_WINDOW]).max() / EAR_WINDOW))


def master(wave: Wave, level: float) -> Wave:
    wave = unit(highpass(wave, 35))
    wave = wave[: np.flatnonzero(np.abs(wave) > SILENCE)[-1]]
    wave = fade(wave, 0.001, 0.015)
    wave *= 10 ** ((level - loudness(wave)) / 20)
    # Vorbis smears a sharp attack backwards; without a lead-in the file would start on a step.
    return np.pad(CEILING * np.tanh(wave / CEILING), samples(0.005))
