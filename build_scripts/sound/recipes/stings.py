"""Short pieces of music for the turns of fortune."""

from build_scripts.sound.effects import bandpass, drive, lowpass, room
from build_scripts.sound.foley import knock, slide, thud, whoosh
from build_scripts.sound.instruments import (
    bell,
    brass,
    chime,
    cymbal,
    hz,
    marimba,
    pluck,
    roll,
    theremin,
    timpani,
    trombone,
    tune,
)
from build_scripts.sound.recipe import BOLD, LOUD, MODEST, Recipe, Single
from build_scripts.sound.shaping import Rng, Wave, fade, glide, mix, swell, wobble
from build_scripts.sound.sources import crackle, saw, tone


def win(rng: Rng) -> Wave:
    return room(
        mix(
            (0, 0.55, tune(brass, "G4 C5 E5", 0.11, 0.1)),
            (0, 0.2, roll(rng, 0.32)),
            (0.34, 0.85, tune(brass, "F3 A4 C5 F5", 0, 0.24)),
            (0.62, 0.85, tune(brass, "G3 B4 D5 G5", 0, 0.24)),
            (0.9, 1, tune(brass, "C3 C4 G4 E5 C6", 0, 0.95)),
            (0.34, 0.45, tune(timpani, "F2 G2 C3", 0.28, 0.4, last=0.9)),
            (0.9, 0.25, cymbal(rng, 1.1)),
            (1.0, 0.25, tune(chime, "C6 E6 G6 C7", 0.08, 0.6)),
        )
    )


def lose(_: Rng) -> Wave:
    sag = glide(0.9, hz("G3"), hz("G3"), hz("F#3")) * wobble(0.9, 6, 0.02)
    steps = tune(trombone, "C4 Bb3 Ab3", 0.28, 0.27)
    return room(mix((0, 1, steps), (0.84, 1, trombone(sag, 0.9))), 0.35, 0.2)


def eliminated(_: Rng) -> Wave:
    """One toll, and a slide whistle for the fall."""
    fall = swell(tone(glide(0.6, 950, 650, 200), 0.6, (1, 0.15)), 0.2)
    return room(mix((0, 1, bell(hz("C4"), 1.4)), (0.12, 0.25, fall), (0.7, 0.6, thud(95, 0.25))))


def war(rng: Rng) -> Wave:
    siren = swell(tone(glide(1.3, 260, 560, 620, 470), 1.3, (1, 0.4, 0.25)))
    return room(
        mix(
            (0, 0.8, tune(brass, "C3 G3 C4", 0, 0.17)),
            (0.22, 1, tune(brass, "C3 G3 Eb4 F#4", 0, 0.8)),
            (0, 0.8, tune(timpani, "G2 C3", 0.22, 0.4, last=0.9)),
            (0.22, 0.2, cymbal(rng, 0.9)),
            (0.25, 0.2, siren),
        )
    )


def peace(_: Rng) -> Wave:
    """A harp, and a bird that thinks it safe to come out."""
    tweet = swell(tone(glide(0.09, 2300, 3100, 2800), 0.09))
    harp = tune(pluck, "C4 G4 C5 E5 G5 A5 C6", 0.075, 0.9)
    return room(mix((0, 1, harp), (0.8, 0.08, tweet), (0.94, 0.1, tweet)), 0.5, 0.3)


def truce(rng: Rng) -> Wave:
    """A flag flaps, and a suspended chord resolves."""
    flaps = [(i * 0.08, 0.35, slide(rng, 0.08, 700, 1200, 0.3)) for i in range(3)]
    tense, calm = tune(chime, "C5 F5 G5", 0.012, 0.5), tune(chime, "C5 E5 G5", 0.012, 0.8)
    return room(mix(*flaps, (0.14, 0.8, tense), (0.42, 1, calm)), 0.35)


def fate(_: Rng) -> Wave:
    shimmer = tune(chime, "C5 D5 E5 F#5 G#5 A#5", 0.07, 0.5)
    return room(
        mix((0, 0.7, shimmer), (0.05, 0.8, theremin(1, "C4 G4 C5 C5 F#5 F#5 F#5"))), wet=0.4
    )


def fate_good(_: Rng) -> Wave:
    sparkle = tune(chime, "E5 G5 C6 E6 G6", 0.06, 0.3, last=0.65)
    return room(mix((0, 1, sparkle), (0, 0.5, tune(marimba, "C4 C5", 0.24, 0.4))), 0.35)


def fate_bad(_: Rng) -> Wave:
    stumble = tune(marimba, "Eb5 C5 F#4", 0.11, 0.25)
    groan = trombone(glide(0.55, hz("F#3"), hz("F#3"), hz("Eb3")), 0.55)
    return room(mix((0, 0.8, stumble), (0.3, 0.8, groan), (0.3, 0.6, timpani(hz("C3"), 0.6))), 0.35)


def seat_swap(rng: Rng) -> Wave:
    """Two runs cross, one up and one down, and both sit."""
    return mix(
        (0, 0.8, tune(marimba, "C5 D5 E5 G5 A5", 0.1, 0.14)),
        (0.05, 0.7, tune(pluck, "A4 G4 E4 D4 C4", 0.1, 0.14)),
        (0, 0.3, whoosh(rng, 0.55, 600, 1800, 600)),
        (0.6, 0.8, thud(170, 0.12)),
        (0.69, 0.8, thud(140, 0.14)),
    )


def lost_turn(rng: Rng) -> Wave:
    """A clock runs down and yawns."""
    ticks = [(t, 0.7, knock(rng, pitch)) for t, pitch in ((0, 1100), (0.12, 820), (0.29, 680))]
    yawn = lowpass(saw(glide(0.5, 300, 330, 240, 150), 0.5), glide(0.5, 1200, 350), 2)
    return mix(*ticks, (0.36, 0.5, swell(yawn, 0.3)))


def propaganda(rng: Rng) -> Wave:
    """A speech through a loudhailer, with no words in it."""

    def blah(pitch: float, seconds: float) -> Wave:
        throat = saw(pitch * glide(seconds, 0.92, 1.06, 0.9), seconds)
        jaw = bandpass(throat, glide(seconds, 380, 820, 760, 520), 4)
        tongue = bandpass(throat, glide(seconds, 1000, 1350, 1200), 5)
        return fade(jaw + 0.7 * tongue, 0.02, seconds * 0.4)

    horn = bandpass(drive(tune(blah, "G3 G3 E3 C4", 0.15, 0.13, last=0.3), 2.5), 1200, 0.9)
    return mix(
        (0, 0.2, swell(crackle(rng, 0.1, 400, 2200), 0.2)), (0.05, 1, horn), (0.17, 0.2, horn)
    )


def secret(rng: Rng) -> Wave:
    """An envelope slit open, and a spy's sidelong glance."""
    return room(
        mix(
            (0, 0.35, slide(rng, 0.16, 1800, 3800, 0.7)),
            (0.13, 0.9, tune(pluck, "C4 Eb4 F#4", 0.11, 0.2)),
            (0.46, 0.8, tune(chime, "G4 Eb5 B5", 0.015, 0.6)),
        ),
        0.35,
    )


def showdown(rng: Rng) -> Wave:
    return room(
        mix(
            (0, 0.5, roll(rng, 0.8)),
            (0, 0.5, tune(timpani, "G2 G2 G2 G2", 0.2, 0.3)),
            (0.82, 1, tune(brass, "G3 D4 G4 C5", 0, 0.65)),
            (0.82, 0.8, timpani(hz("G2"), 0.8)),
            (0.82, 0.35, cymbal(rng, 0.9)),
        )
    )


RECIPES: list[Recipe] = [
    Single("win", LOUD - 2, win),
    Single("lose", BOLD, lose),
    Single("eliminated", BOLD, eliminated),
    Single("war", LOUD - 3, war),
    Single("peace", BOLD - 2, peace),
    Single("truce", BOLD - 2, truce),
    Single("fate", BOLD - 2, fate),
    Single("fate-good", MODEST + 1, fate_good),
    Single("fate-bad", MODEST + 2, fate_bad),
    Single("seat-swap", MODEST, seat_swap),
    Single("lost-turn", MODEST, lost_turn),
    Single("propaganda", MODEST + 1, propaganda),
    Single("secret", MODEST, secret),
    Single("showdown", BOLD + 1, showdown),
]
