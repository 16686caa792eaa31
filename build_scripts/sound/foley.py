"""Things: paper, wood, metal, air and blasts."""

import numpy as np

from build_scripts.sound.effects import drive, lowpass
from build_scripts.sound.shaping import Rng, Wave, clock, glide, mix, strike, swell, unit
from build_scripts.sound.sources import crackle, hiss, noise, ring, tone


def snap(rng: Rng, centre: float, seconds: float = 0.03) -> Wave:
    return strike(hiss(rng, seconds, centre), attack=0.001)


def slide(rng: Rng, seconds: float, start: float, end: float, crest: float = 0.5) -> Wave:
    """Card over card. The uneven grain is what tells paper from air."""
    grain = 1 + 0.7 * unit(lowpass(noise(rng, seconds), 180))
    return swell(hiss(rng, seconds, glide(seconds, start, end)) * grain, crest)


def whoosh(rng: Rng, seconds: float, *centres: float, crest: float = 0.5) -> Wave:
    return swell(hiss(rng, seconds, glide(seconds, *centres), 2.2), crest)


def thud(pitch: float, seconds: float) -> Wave:
    falling = pitch * (1 + 1.2 * np.exp(-clock(seconds) * 10 / seconds))
    return strike(tone(falling, seconds, (1, 0.35, 0.12)))


def knock(rng: Rng, pitch: float, seconds: float = 0.06) -> Wave:
    wood = ring(pitch, seconds, [(1, 1, 1), (1.58, 0.5, 0.6), (2.71, 0.3, 0.4)])
    return mix((0, 1, wood), (0, 0.4, snap(rng, min(pitch * 3, 4000), 0.012)))


def clank(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.6, 0.7), (2.56, 0.5, 0.5), (3.9, 0.3, 0.3)]
    return ring(pitch, seconds, modes)


def pop(start: float, end: float, seconds: float = 0.08) -> Wave:
    return strike(tone(glide(seconds, start, end, end), seconds, (1, 0.15)), attack=0.004)


def rumble(rng: Rng, seconds: float, *cutoffs: float) -> Wave:
    """Dark noise that billows, at an even level however far the filter has closed."""
    cutoff = glide(seconds, *cutoffs)
    billow = 1 + 0.6 * unit(lowpass(noise(rng, seconds), 22))
    return unit(lowpass(noise(rng, seconds), cutoff) / np.sqrt(cutoff) * billow)


def blast(rng: Rng, seconds: float, pitch: float, brightness: float) -> Wave:
    """A crack, a punch in the chest, a fireball and falling grit."""
    fire = strike(rumble(rng, seconds, brightness, brightness / 4, 330, 220, 150), attack=0.004)
    body = mix((0, 0.3, snap(rng, 1500, 0.06)), (0, 0.5, thud(pitch, seconds / 2)), (0, 1, fire))
    grit = strike(crackle(rng, seconds * 0.7, 90, 1300), attack=0.1)
    return mix((0, 1, lowpass(drive(body, 3), 4500)), (seconds / 10, 0.14, grit))
