"""Whatever flies, falls, buzzes or goes bang."""

from build_scripts.sound.effects import bandpass, drive, lowpass, room
from build_scripts.sound.foley import blast, clank, knock, pop, rumble, snap, thud, whoosh
from build_scripts.sound.instruments import blip, chime, hz, tune
from build_scripts.sound.recipe import BOLD, HUGE, LOUD, MODEST, Recipe, Single
from build_scripts.sound.shaping import Rng, Wave, fade, glide, mix, strike, swell, wobble
from build_scripts.sound.sources import crackle, hiss, hollow, saw, tone


def nuke(rng: Rng) -> Wave:
    """The flash, then the shock wave, then the cloud rolling upwards."""
    return mix(
        (0, 0.7, blast(rng, 0.5, 90, 4000)),
        (0.1, 1, blast(rng, 2.6, 46, 2400)),
        (0.3, 0.6, swell(rumble(rng, 2.4, 600, 300, 130), 0.2)),
    )


def explosion(rng: Rng) -> Wave:
    return room(blast(rng, 1.5, 58, 2800), 0.5, 0.3)


def bomb(rng: Rng) -> Wave:
    drop = swell(tone(glide(0.2, 1500, 900), 0.2), 0.7)
    return mix((0, 0.12, drop), (0.17, 1, blast(rng, 0.75, 82, 1700)))


def whistle(rng: Rng) -> Wave:
    """A bomb on its way down."""
    pitch = glide(1, 1900, 1550, 1100, 620)
    air = tone(pitch * wobble(1, 9, 0.005), 1, (1, 0.1)) + 0.5 * hiss(rng, 1, pitch, 9)
    return fade(air, 0.3, 0.15)


def launch(rng: Rng) -> Wave:
    roar = drive(rumble(rng, 1.4, 300, 900, 1400, 900), 2) + 0.7 * crackle(rng, 1.4, 300, 900)
    return mix(
        (0, 0.8, thud(85, 0.3)),
        (0, 0.4, snap(rng, 1200, 0.12)),
        (0.02, 1, swell(lowpass(roar, 3000), 0.2)),
        (0.2, 0.4, whoosh(rng, 1.2, 500, 1500, 3200)),
        (0.2, 0.08, swell(tone(glide(1.2, 260, 1100), 1.2, (1, 0.4)))),
    )


def intercept(rng: Rng) -> Wave:
    """A dart, a ping, and a pop far overhead."""
    dart = swell(hollow(glide(0.22, 450, 1900), 0.22), 0.8)
    ricochet = strike(tone(glide(0.45, 2300, 1200) * wobble(0.45, 30, 0.02), 0.45))
    return mix(
        (0, 0.35, dart),
        (0.2, 0.7, clank(880, 0.35)),
        (0.21, 1, blast(rng, 0.45, 130, 2600)),
        (0.26, 0.3, ricochet),
    )


def dud(rng: Rng) -> Wave:
    """A clonk, a bounce and a raspberry."""
    sputter = saw(glide(0.45, 170, 140, 75), 0.45) * wobble(0.45, 24, 0.8)
    return mix(
        (0, 1, clank(290, 0.22)),
        (0.15, 0.5, clank(320, 0.14)),
        (0.28, 0.6, fade(lowpass(sputter, 900, 2), 0.03, 0.2)),
        (0.28, 0.2, swell(hiss(rng, 0.5, glide(0.5, 3200, 1400)), 0.2)),
        (0.8, 0.4, pop(400, 800)),
    )


def bomber(rng: Rng) -> Wave:
    """Engines slightly out of step, dropping in pitch as they pass."""
    pitch = glide(1.4, 118, 117, 112, 94, 90)
    engines = saw(pitch, 1.4) + 0.7 * saw(pitch * 1.035, 1.4)
    drone = lowpass(engines * wobble(1.4, 21, 0.35), glide(1.4, 450, 1500, 400))
    return mix((0, 1, swell(drone)), (0, 0.3, whoosh(rng, 1.4, 600, 1100, 400)))


def aa(rng: Rng) -> Wave:
    shots = [(i * 0.115, 1 - i % 2 / 4, blast(rng, 0.17, 150 - i % 2 * 25, 2600)) for i in range(4)]
    return room(mix(*shots, (0.58, 0.45, blast(rng, 0.35, 100, 900))), 0.3)


def emp(rng: Rng) -> Wave:
    """A charge, a spark, and everything winding down."""
    dying = saw(glide(0.8, 900, 220, 90, 45), 0.8) * wobble(0.8, 32, 0.6)
    return mix(
        (0, 0.35, swell(hollow(glide(0.22, 300, 2200), 0.22), 0.9)),
        (0.2, 1, strike(crackle(rng, 0.4, 900, 2800))),
        (0.2, 0.8, fade(lowpass(dying, glide(0.8, 3500, 300), 3), 0.004, 0.6)),
    )


def backup(rng: Rng) -> Wave:
    """A relay closes and the machine boots."""
    motor = swell(lowpass(saw(glide(0.4, 70, 200, 262), 0.4), 900), 0.7)
    return mix(
        (0, 0.9, knock(rng, 750)),
        (0.02, 0.6, motor),
        (0.3, 0.6, tune(blip, "C5 G5 E5 C6", 0.065, 0.055, last=0.16)),
    )


def radar(_: Rng) -> Wave:
    ping = strike(tone(hz("D6"), 0.55, (1, 0.05)), attack=0.006)
    return room(mix((0, 1, ping), (0.3, 0.3, ping), (0.6, 0.1, ping)), 0.4, 0.35)


def swarm(rng: Rng) -> Wave:
    def insect() -> Wave:
        path = glide(0.8, *(rng.uniform(190, 290) * rng.uniform(0.88, 1.12, 7)))
        return swell(saw(path, 0.8) * wobble(0.8, rng.uniform(9, 17), 0.3))

    wings = mix(*((i * 0.07, rng.uniform(0.6, 1), insect()) for i in range(7)))
    return lowpass(bandpass(wings, 1100, 0.8), 3500)


def bunker(rng: Rng) -> Wave:
    """A steel door rolls shut and is bolted."""
    return room(
        mix(
            (0, 0.3, swell(rumble(rng, 0.25, 400, 900), 0.8)),
            (0.2, 1, thud(85, 0.35)),
            (0.2, 0.9, clank(185, 0.55)),
            *((0.45 + i * 0.055, 0.3, knock(rng, 900 + i * 90, 0.04)) for i in range(3)),
            (0.64, 0.4, clank(620, 0.16)),
        ),
        0.35,
    )


def alarm(_: Rng) -> Wave:
    """Two whoops of a klaxon."""
    whoop = fade(lowpass(saw(glide(0.3, 390, 600, 660), 0.3), 1600), 0.03, 0.08)
    return room(mix((0, 1, whoop), (0.38, 1, whoop)), 0.3, 0.2)


def doomsday(rng: Rng) -> Wave:
    """Blast answers blast around the world, and one small bell is left."""
    chain = ((0, 0.6, 75), (0.25, 0.55, 90), (0.45, 0.7, 66))
    siren = tone(glide(2.2, 440, 620, 480, 300, 170), 2.2, (1, 0.4, 0.2))
    return mix(
        *((start, gain, blast(rng, 0.9, pitch, 2000)) for start, gain, pitch in chain),
        (0.75, 1, blast(rng, 2.6, 42, 3200)),
        (0.9, 0.5, swell(rumble(rng, 2.2, 500, 120), 0.2)),
        (0, 0.13, swell(siren, 0.25)),
        (2.8, 0.12, chime(hz("C6"), 0.6)),
    )


RECIPES: list[Recipe] = [
    Single("nuke", HUGE, nuke),
    Single("doomsday", HUGE, doomsday),
    Single("explosion", LOUD + 1, explosion),
    Single("bomb", LOUD - 2, bomb),
    Single("whistle", MODEST - 1, whistle),
    Single("launch", BOLD + 1, launch),
    Single("intercept", BOLD + 1, intercept),
    Single("dud", MODEST + 1, dud),
    Single("bomber", BOLD - 1, bomber),
    Single("aa", BOLD, aa),
    Single("emp", BOLD - 1, emp),
    Single("backup", MODEST, backup),
    Single("radar", MODEST - 1, radar),
    Single("swarm", MODEST + 1, swarm),
    Single("bunker", BOLD - 1, bunker),
    Single("alarm", MODEST + 1, alarm),
]
