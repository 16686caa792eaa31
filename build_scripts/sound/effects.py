"""Filters, distortion and reverberation."""

import numpy as np

from build_scripts.sound.shaping import RATE, Control, Wave, samples, strike, unit


def _state_variable(wave: Wave, cutoff: Control, q: float) -> tuple[Wave, Wave]:
    """Low and band outputs. This form stays stable however fast the cutoff sweeps."""
    gains = np.broadcast_to(np.tan(np.pi * np.asarray(cutoff) / RATE), wave.shape)
    lows, bands = [], []
    band_state = low_state = 0.0
    for sample, g in zip(wave.tolist(), gains.tolist(), strict=True):
        band = (band_state + g * (sample - low_state)) / (1 + g * (g + 1 / q))
        low = low_state + g * band
        band_state, low_state = 2 * band - band_state, 2 * low - low_state
        lows.append(low)
        bands.append(band)
    return np.array(lows), np.array(bands) / q


def lowpass(wave: Wave, cutoff: Control, q: float = 0.7) -> Wave:
    return _state_variable(wave, cutoff, q)[0]


def bandpass(wave: Wave, centre: Control, q: float = 1.0) -> Wave:
    return _state_variable(wave, centre, q)[1]


def highpass(wave: Wave, cutoff: Control) -> Wave:
    low, band = _state_variable(wave, cutoff, 0.7)
    return wave - low - band


def drive(wave: Wave, amount: float) -> Wave:
    """Saturate. The added overtones let a laptop's speakers suggest bass they cannot play."""
    return np.tanh(amount * unit(wave))


def room(wave: Wave, seconds: float = 0.5, wet: float = 0.25) -> Wave:
    """Add a dark tail. Its noise never changes, so every sound is in the same place."""
    noise = np.random.default_rng(0).standard_normal(samples(seconds))
    response = strike(lowpass(noise, 3000), attack=0.02)
    length = len(wave) + len(response)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:length]
    tail *= wet * np.linalg.norm(wave) / np.linalg.norm(tail)
    return np.pad(wave, (0, len(response))) + tail
