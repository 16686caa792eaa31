"""Marching, thieving and cartoon fisticuffs."""

from build_scripts.sound.effects import drive, room
from build_scripts.sound.foley import clank, knock, pop, slide, snap, thud, whoosh
from build_scripts.sound.instruments import brass, chime, pluck, snare, tune
from build_scripts.sound.recipe import BOLD, MODEST, Recipe, Single, Varied
from build_scripts.sound.shaping import Rng, Wave, glide, mix, swell, wobble
from build_scripts.sound.sources import tone


def hit(rng: Rng, shift: float) -> Wave:
    punch = mix((0, 1, thud(135 * shift, 0.2)), (0, 0.9, snap(rng, 1100 * shift, 0.1)))
    return mix((0, 0.2, whoosh(rng, 0.06, 700, 1800, crest=0.8)), (0.045, 1, drive(punch, 2.5)))


def knockout(rng: Rng) -> Wave:
    """The last punch, a fall, and birds circling."""
    tweet = swell(tone(glide(0.08, 2000, 2700, 2200), 0.08))
    return mix(
        (0, 1, hit(rng, 0.8)),
        (0.12, 0.25, swell(tone(glide(0.3, 800, 220), 0.3, (1, 0.2)), 0.2)),
        (0.4, 0.8, thud(100, 0.22)),
        *((start, 0.11, tweet) for start in (0.55, 0.66, 0.84, 0.95)),
    )


def fight(_: Rng) -> Wave:
    """The ringside bell."""
    return room(mix((0, 0.85, clank(784, 0.5)), (0.17, 1, clank(784, 0.9))), 0.3, 0.2)


def raid(rng: Rng) -> Wave:
    """Running boots and a bugle."""
    boots = [(i * 0.075, 0.5, knock(rng, 230 + i % 2 * 60, 0.08)) for i in range(6)]
    bugle = tune(brass, "G4 C5 G4 E5", 0.09, 0.08, last=0.25)
    return room(mix(*boots, (0.1, 0.7, bugle), (0.37, 0.7, snare(rng))), 0.3, 0.2)


def steal(rng: Rng) -> Wave:
    """Tiptoe, tiptoe, yoink."""
    yoink = swell(tone(glide(0.14, 420, 650, 1600), 0.14, (1, 0.2)), 0.6)
    return mix(
        (0, 0.9, tune(pluck, "E4 G4", 0.11, 0.12)),
        (0.22, 0.6, yoink),
        (0.23, 0.4, slide(rng, 0.16, 1400, 3600)),
    )


def deploy(rng: Rng) -> Wave:
    """Attention!"""
    return mix(
        (0, 0.4, snare(rng)),
        (0.07, 0.5, snare(rng)),
        (0.16, 1, thud(130, 0.2)),
        (0.16, 0.7, tune(brass, "C4 G4", 0, 0.22)),
    )


def recall(rng: Rng) -> Wave:
    return mix(
        (0, 0.7, tune(brass, "G4 C4", 0.11, 0.1, last=0.18)),
        (0.03, 0.4, whoosh(rng, 0.3, 2000, 500)),
        (0.29, 0.6, pop(500, 300)),
    )


def ability(_: Rng) -> Wave:
    charge = swell(tone(glide(0.3, 300, 1050) * wobble(0.3, 24, 0.04), 0.3, (1, 0.3)), 0.7)
    return room(mix((0, 0.6, charge), (0.2, 1, tune(chime, "C6 D6 G6", 0.045, 0.3))), 0.3)


RECIPES: list[Recipe] = [
    Varied("hit", BOLD - 1, hit),
    Single("knockout", BOLD + 1, knockout),
    Single("fight", MODEST + 1, fight),
    Single("raid", BOLD - 2, raid),
    Single("steal", MODEST, steal),
    Single("deploy", MODEST, deploy),
    Single("recall", MODEST - 2, recall),
    Single("ability", MODEST, ability),
]
