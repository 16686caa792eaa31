"""Cards, dice and goods on a felt table."""

from build_scripts.sound.foley import clank, knock, pop, slide, snap, thud
from build_scripts.sound.instruments import chime, hz, marimba
from build_scripts.sound.recipe import FAINT, MODEST, QUIET, Recipe, Single, Varied
from build_scripts.sound.shaping import Rng, Wave, mix

# Variations of a tuned sound move through the scale; a plain shift would put them out of key.
PENTATONIC = [hz(note) for note in ("G4", "A4", "C5", "D5", "E5")]


def _in_key(shift: float) -> float:
    return min(PENTATONIC, key=lambda pitch: abs(pitch - hz("C5") * shift**2))


def lift(rng: Rng, shift: float) -> Wave:
    paper = slide(rng, 0.1, 1400 * shift, 3400 * shift, 0.6)
    return mix((0, 1, paper), (0.03, 0.3, pop(360 * shift, 560 * shift, 0.07)))


def place(rng: Rng, shift: float) -> Wave:
    return mix((0, 0.9, snap(rng, 1700 * shift, 0.05)), (0.003, 1, thud(165 * shift, 0.1)))


def deal(rng: Rng, shift: float) -> Wave:
    return mix(
        (0, 0.6, snap(rng, 3200 * shift, 0.015)),
        (0, 1, slide(rng, 0.11, 3200 * shift, 1700 * shift, 0.25)),
        (0.085, 0.35, thud(230 * shift, 0.05)),
    )


def flip(rng: Rng, shift: float) -> Wave:
    return mix(
        (0, 0.45, slide(rng, 0.08, 900 * shift, 2800 * shift, 0.8)),
        (0.07, 1, snap(rng, 2700 * shift)),
        (0.1, 0.6, snap(rng, 1200 * shift, 0.05)),
        (0.1, 0.4, thud(250 * shift, 0.06)),
    )


def discard(rng: Rng, shift: float) -> Wave:
    return mix(
        (0, 0.9, slide(rng, 0.19, 2300 * shift, 650 * shift, 0.3)),
        (0.14, 0.6, snap(rng, 900 * shift, 0.05)),
        (0.14, 0.5, thud(140 * shift, 0.08)),
    )


def shuffle(rng: Rng) -> Wave:
    """A riffle that speeds up, the bridge, and two taps to square the deck."""
    riffle = [
        (0.45 * (i / 30) ** 0.8 + rng.uniform(0, 0.005), rng.uniform(0.5, 1), snap(rng, pitch))
        for i, pitch in enumerate(range(1700, 3200, 50))
    ]
    return mix(
        *riffle,
        (0.47, 0.7, slide(rng, 0.24, 3000, 1300, 0.3)),
        (0.74, 0.8, knock(rng, 330)),
        (0.85, 0.6, knock(rng, 350)),
    )


def dice(rng: Rng, shift: float) -> Wave:
    """Two dice, each bouncing lower and sooner until it settles."""
    bounces = []
    for time, pitch in ((0.0, 1250), (0.045, 1600)):
        gap, gain = rng.uniform(0.13, 0.17), 1.0
        for _ in range(9):
            face = knock(rng, pitch * shift * rng.uniform(0.88, 1.12), 0.035)
            bounces += [(time, gain, face), (time, gain * 0.45, thud(210, 0.05))]
            time += gap * rng.uniform(0.85, 1.15)
            gap, gain = gap * 0.78, gain * 0.85
    return mix(*bounces)


def pay(rng: Rng, shift: float) -> Wave:
    """Bottle caps dropped in a palm."""
    caps = ((0, 0.7, 1750), (0.05, 0.6, 2100), (0.115, 1, 2350))
    return mix(
        (0, 0.4, knock(rng, 500 * shift)),
        *((t + rng.uniform(0, 0.015), gain, clank(p * shift, 0.1 + t)) for t, gain, p in caps),
    )


def supply(rng: Rng, shift: float) -> Wave:
    """A full tin set on a shelf."""
    pitch = _in_key(shift)
    return mix(
        (0, 0.9, knock(rng, 270 * shift, 0.1)),
        (0, 0.5, clank(pitch * 1.5, 0.16)),
        (0.08, 0.7, pop(pitch / 2, pitch, 0.14)),
    )


def settler(rng: Rng, shift: float) -> Wave:
    """A knock at the door and a cheerful "hel-lo"."""
    pitch = _in_key(shift)
    return mix(
        (0, 0.6, knock(rng, 320 * shift)),
        (0.07, 0.8, marimba(pitch, 0.2)),
        (0.17, 1, marimba(pitch * 1.5, 0.35)),
        (0.17, 0.2, chime(pitch * 3, 0.3)),
    )


RECIPES: list[Recipe] = [
    Varied("lift", FAINT, lift),
    Varied("place", QUIET, place),
    Varied("deal", FAINT + 1, deal),
    Varied("flip", QUIET - 2, flip),
    Varied("discard", QUIET - 2, discard),
    Single("shuffle", QUIET, shuffle),
    Varied("dice", MODEST - 2, dice),
    Varied("pay", QUIET, pay),
    Varied("supply", MODEST - 2, supply),
    Varied("settler", MODEST - 1, settler),
]
