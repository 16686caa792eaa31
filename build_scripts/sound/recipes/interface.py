"""Buttons, prompts and the passing of the screen."""

from build_scripts.sound.effects import lowpass, room
from build_scripts.sound.foley import knock, pop, thud, whoosh
from build_scripts.sound.instruments import bell, blip, chime, marimba, pluck, tune
from build_scripts.sound.recipe import FAINT, MODEST, QUIET, Recipe, Single, Varied
from build_scripts.sound.shaping import Rng, Wave, glide, mix, swell, wobble
from build_scripts.sound.sources import tone


def click(rng: Rng, shift: float) -> Wave:
    return mix((0, 1, knock(rng, 1050 * shift, 0.035)), (0, 0.7, pop(620 * shift, 420, 0.05)))


def tick(rng: Rng) -> Wave:
    return mix((0, 1, knock(rng, 1900, 0.025)), (0.014, 0.35, knock(rng, 1400, 0.03)))


def refuse(_: Rng) -> Wave:
    """A gentle "uh-uh"."""
    return lowpass(tune(blip, "Eb4 C4", 0.1, 0.075, last=0.13), 900)


def turn(_: Rng) -> Wave:
    return room(tune(chime, "G5 C6", 0.09, 0.25, last=0.5), 0.3, 0.2)


def question(_: Rng) -> Wave:
    """Ends on an unresolved note, as a voice does."""
    return room(tune(marimba, "E5 D5 A5", 0.085, 0.16, last=0.35), 0.25, 0.2)


def cover(rng: Rng) -> Wave:
    return mix((0, 0.8, whoosh(rng, 0.24, 1800, 400)), (0.18, 1, thud(170, 0.14)))


def all_clear(_: Rng) -> Wave:
    """A theatre's bell, which people who are looking away must know by ear."""
    return room(tune(bell, "C5 E5 G5", 0.13, 0.3, last=0.5), 0.3, 0.2)


def reveal(rng: Rng) -> Wave:
    strum = tune(pluck, "C5 G5 D6", 0.03, 0.3)
    return mix((0, 0.8, whoosh(rng, 0.22, 450, 2200, crest=0.7)), (0.13, 1, strum))


def undo(rng: Rng) -> Wave:
    """Tape spooling back."""
    spool = tone(glide(0.26, 1100, 800, 380) * wobble(0.26, 26, 0.1), 0.26, (1, 0.2))
    return mix((0, 1, swell(spool, 0.6)), (0.24, 0.7, knock(rng, 600)))


RECIPES: list[Recipe] = [
    Varied("click", FAINT, click),
    Single("tick", FAINT - 2, tick),
    Single("refuse", QUIET + 2, refuse),
    Single("turn", MODEST - 2, turn),
    Single("question", MODEST - 2, question),
    Single("cover", QUIET, cover),
    Single("all-clear", MODEST, all_clear),
    Single("reveal", QUIET, reveal),
    Single("undo", QUIET, undo),
]
