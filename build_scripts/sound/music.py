"""The loops: one for the menus, and for each game a calm one and a tense one."""

import numpy as np

from build_scripts.sound.instruments import brass, chime, marimba, pluck, snare, timpani
from build_scripts.sound.score import Part, Piece
from build_scripts.sound.shaping import Wave, clock, fade, strike, wobble
from build_scripts.sound.sources import hiss, hollow, ring, tone


def vibes(pitch: float, seconds: float) -> Wave:
    bar = ring(pitch, seconds, [(1, 1, 1), (4, 0.18, 0.35), (10, 0.02, 0.1)])
    return bar * wobble(seconds, 4.5, 0.25)


def upright(pitch: float, seconds: float) -> Wave:
    return fade(ring(pitch, seconds, [(1, 1, 1), (2, 0.7, 0.8), (3, 0.35, 0.5)]), 0.008, 0.05)


def organ(pitch: float, seconds: float) -> Wave:
    ranks = tone(pitch, seconds, (1, 0.35, 0.15, 0.06)) + 0.3 * tone(pitch * 1.004, seconds)
    return fade(ranks, seconds * 0.25, seconds * 0.35)


def _sung(pitch: float, seconds: float, depth: float) -> Wave:
    """A pitch that is scooped up to, and whose vibrato comes in as the note is held."""
    time = clock(seconds)
    vibrato = (wobble(seconds, 5.5, depth) - 1) * np.minimum(time / 0.5, 1)
    return np.asarray(pitch * (1 + vibrato - 2 * depth * np.exp(-time / 0.04)))


def ether(pitch: float, seconds: float) -> Wave:
    return fade(tone(_sung(pitch, seconds, 0.012), seconds, (1, 0.22, 0.07)), 0.09, 0.22)


def clarinet(pitch: float, seconds: float) -> Wave:
    return fade(hollow(_sung(pitch, seconds, 0.004), seconds), 0.03, 0.09)


def brush(pitch: float, seconds: float) -> Wave:
    return strike(hiss(np.random.default_rng(1), seconds, pitch), attack=0.008)


def side_drum(_pitch: float, _seconds: float) -> Wave:
    return snare(np.random.default_rng(2))


def woodblock(pitch: float, _seconds: float) -> Wave:
    return ring(pitch, 0.07, [(1, 1, 1), (1.58, 0.4, 0.6)])


# Cocktails in the shelter: a slow bossa nova.
TITLE = Piece(
    tempo=100,
    beats=4,
    chords="FM7 FM7 G7 G7 Gm7 C7 Am7 D7  BbM7 Bbm6 Am7 D7 Gm7 C7 F6 C7",
    parts=(
        Part(
            vibes,
            1,
            """A4 - - C5 E5 - D5 C5 | E5 - - - . . C5 A4 | B4 - - D5 F5 - E5 D5 |
            E5 - - - . . D5 B4 | Bb4 - - D5 F5 - A5 - | G5 - - E5 - - D5 - |
            C5 - E5 - G5 - E5 C5 | F#5 - - - . . . . | F5 - - A5 - - F5 D5 |
            Db5 - - F5 - - G5 - | E5 - - G5 - - E5 C5 | A4 - - C5 - - F#5 - |
            F5 - D5 - Bb4 - A4 G4 | E5 - - D5 - - E5 - | F5 - - - - - . . | . . . . . G4 Bb4 G4""",
            ring=1.1,
        ),
        Part(pluck, 0.2, "x - . x - . x - | . . x - . x - .", ring=0.2),
        Part(upright, 0.8, "1 - - 5 5 - - 1", ring=0.15),
        Part(brush, 0.05, "C8 . C8 C8 C8 . C8 C8"),
        Part(woodblock, 0.08, "A5 . . A5 . . A5 . | . . A5 . . A5 . ."),
    ),
)

# The neighbours are out on their porches: a swinging stroll.
NUKED = Piece(
    tempo=108,
    beats=4,
    swing=0.16,
    chords="G6 E7 A7 A7 D7 D7 G6 D7  G6 G7 C6 Cm6 G6 A7 D7 G6",
    parts=(
        Part(
            clarinet,
            0.5,
            """B4 - D5 B4 . G4 A4 B4 | G#4 - B4 - E4 - . . | A4 - C#5 A4 . E4 F#4 G4 |
            A4 - - - . . . . | F#4 A4 C5 - E5 - D5 C5 | A4 - F#4 - D4 - E4 F#4 |
            G4 - B4 - E4 - G4 - | A4 - - - . . . . | B4 - D5 B4 . G4 A4 B4 |
            F5 - D5 - B4 - . . | E5 - C5 A4 . G4 A4 C5 | Eb5 - - - C5 - . . |
            D5 - B4 G4 . E4 G4 B4 | C#5 - A4 - E5 - . . | D5 C5 A4 - F#4 - A4 - |
            G4 - - - . . . .""",
        ),
        Part(
            chime, 0.2, ". | . | . | . . . E6 C#6 A5 G5 . | . | . | . | . . . D6 C6 A5 F#5 .", 0.4
        ),
        Part(pluck, 0.24, ". . x . . . x .", ring=0.1),
        Part(upright, 0.9, "1 . 5 . | 1 3 5 >", ring=0.1),
        Part(brush, 0.06, "A7 . A7 A7 A7 . A7 A7"),
    ),
    echo=0.2,
)

# The war room at three in the morning: a theremin over a radar's sweep.
NUCLEAR_WAR = Piece(
    tempo=76,
    beats=4,
    chords="Dm Dm BbM7 BbM7 Gm6 Gm6 A7 A7  Dm F Gm EbM7 Dm Em7b5 A7 A7",
    parts=(
        Part(
            ether,
            0.5,
            """A4 - - D5 | F5 - E5 D5 | A5 - - - | F5 - - . | G5 - - Bb4 | D5 - E5 - |
            C#5 - - - | . | D5 - F5 A5 | C6 - - A5 | Bb5 - A5 G5 | D5 - - Eb5 |
            F5 - - D5 | Bb4 - D5 G4 | A4 - - - | .""",
            ring=0.15,
        ),
        Part(organ, 0.13, "x", ring=0.9),
        Part(marimba, 0.26, "a c b c d c b c", ring=0.25),
        Part(upright, 0.8, "1 - - 1 - - . .", ring=0.3),
        Part(chime, 0.12, ". . . A6 | .", ring=1.2),
        Part(timpani, 0.35, ". | . | . | . | . | . | . | . . . . A2 . A2 A2", ring=0.7),
    ),
    echo=0.5,
)

# The General Assembly files in: a small, pompous march.
NSNATIONS = Piece(
    tempo=96,
    beats=4,
    chords="Bb Eb Bb F Gm Eb C7 F  Eb Bb Cm7 D7 Gm Eb F7 Bb",
    parts=(
        Part(
            brass,
            0.6,
            """F4 - - F4 Bb4 - D5 - | Eb5 - - D5 C5 - Bb4 - | D5 - - C5 Bb4 - F4 - |
            A4 - C5 - F4 - . . | G4 - - G4 Bb4 - D5 - | G5 - - F5 Eb5 - Bb4 - |
            C5 - - D5 E5 - G5 - | F5 - - - - - . . | . | . | . | . . . . . . D4 F#4 |
            G4 - - A4 Bb4 - D5 - | Eb5 - - F5 G5 - Eb5 - | C5 - - D5 Eb5 - A4 - |
            Bb4 - - - - - . .""",
        ),
        Part(
            chime,
            0.45,
            """. | . | . | . | . | . | . | . | G5 - Bb5 - Eb6 - Bb5 G5 | F5 - Bb5 - D6 - Bb5 F5 |
            Eb5 - G5 - C6 - Bb5 G5 | F#5 - A5 - D6 - . . | . | . | . | .""",
            ring=0.7,
        ),
        Part(brass, 0.13, ". . x . . . x ."),
        Part(upright, 0.9, "1 . 5 . | 1 . 5 3", ring=0.1),
        Part(side_drum, 0.09, "C4 . . . C4 . C4 C4 C4 . . . C4 . . ."),
        Part(timpani, 0.3, "1 . . . | . | . | . . . 1", ring=0.5),
    ),
)

# Everybody is hiding something: a waltz on tiptoe.
CLANS = Piece(
    tempo=126,
    beats=3,
    chords="""Em Em Am6 Em C7 B7 Em B7  Em E7 Am Am F#m7b5 B7 Em Em
        C G Am Em C G F#7 B7  Em Em Am6 Em C7 B7 Em B7""",
    parts=(
        Part(
            marimba,
            1,
            """E5 . G5 . B5 . | A#5 B5 . . G5 . | F#5 . A5 . C6 . | B5 - - . . . |
            Bb5 . G5 . E5 . | D#5 E5 F#5 . B4 . | G5 . F#5 . E5 . | F#5 . . . B4 . |
            E5 . G5 . B5 . | D6 B5 . . G#5 . | A5 . C6 . E6 . | C6 - - . A5 . |
            C6 . A5 . F#5 . | B5 A5 F#5 . D#5 . | E5 - - . . . | . |
            . | . | . | . | . | . | . | . |
            E5 . G5 . B5 . | A#5 B5 . . G5 . | F#5 . A5 . C6 . | B5 - - . . . |
            Bb5 . G5 . E5 . | D#5 E5 F#5 . A5 . | G5 . E5 . . . | . . . . B4 D#5""",
            ring=0.35,
        ),
        Part(
            clarinet,
            0.33,
            """. | . | . | . | . | . | . | . | . | . | . | . | . | . | . | . E4 F#4 |
            G4 - E4 | D4 - B4 | C5 B4 A4 | G4 - . | E4 G4 C5 | B4 - G4 | A#4 - C#5 | B4 - . |
            . | . | . | . | . | . | . | .""",
        ),
        Part(pluck, 0.2, ". . x . x .", ring=0.08),
        Part(upright, 0.9, "1 . . | 5 . .", ring=0.25),
        Part(woodblock, 0.07, ". E6 . | . B5 ."),
    ),
)

# Somebody is nearly there: the stroll turns minor, and breaks into a run.
NUKED_TENSE = Piece(
    tempo=144,
    beats=4,
    swing=0.12,
    chords="Gm6 Gm6 Eb7 D7 Gm6 Cm6 A7 D7  Gm6 G7 Cm6 Eb7 Gm6 A7 D7 D7",
    parts=(
        Part(
            clarinet,
            0.5,
            """Bb4 - D5 Bb4 . G4 A4 Bb4 | C#5 D5 . . . . . . | Db5 - Bb4 G4 . G4 Bb4 Db5 |
            C5 A4 . . . . . . | Bb4 - D5 Bb4 . G4 Bb4 D5 | Eb5 - C5 A4 . . . . |
            E5 - C#5 A4 . A4 C#5 E5 | F#5 - - - . . . . | G5 - D5 Bb4 . G4 Bb4 D5 |
            F5 - D5 B4 . . . . | Eb5 - C5 A4 . G4 A4 C5 | Db5 - - - Bb4 - . . |
            D5 . D5 . Bb4 . G4 . | E5 . E5 . C#5 . A4 . | F#5 . F#5 . Eb5 . D5 . |
            C5 . A4 . F#4 . D4 .""",
        ),
        Part(pluck, 0.24, ". . x . . x . .", ring=0.08),
        Part(upright, 1, "1 3 5 3 | 1 5 3 >", ring=0.08),
        Part(brush, 0.08, "A7 . A7 A7 A7 . A7 A7"),
        Part(woodblock, 0.12, "G5 D5 G5 D5"),
    ),
    echo=0.15,
)

# The telephone is ringing in the war room: a heartbeat under the theremin.
NUCLEAR_WAR_TENSE = Piece(
    tempo=116,
    beats=4,
    chords="Dm Dm Eb Eb Dm Dm Em7b5 A7  Gm Gm Bbm6 A7",
    parts=(
        Part(
            ether,
            0.5,
            """A4 - - D5 | F5 - E5 D5 | Eb5 - - G5 | Bb5 - - . | A5 - - F5 | G#5 - A5 - |
            Bb5 - G5 E5 | C#5 - - . | D5 - G5 A5 | Bb5 - - - | Db6 - Bb5 G5 | A5 - - .""",
            ring=0.15,
        ),
        Part(organ, 0.13, "x", ring=0.5),
        Part(marimba, 0.24, "a a c a a c a d a a c a a c b c", ring=0.1),
        Part(upright, 0.7, "1 1 1 1 1 1 1 1", ring=0.05),
        Part(timpani, 0.5, "1 1 . . 1 1 . .", ring=0.25),
    ),
    echo=0.35,
)

# The ambassadors have been recalled: the march at the double, in the minor.
NSNATIONS_TENSE = Piece(
    tempo=128,
    beats=4,
    chords="Bbm Bbm Gb F7 Bbm Ebm C7 F7  Gb Ebm C7 F7",
    parts=(
        Part(
            brass,
            0.6,
            """F4 - - F4 Bb4 - Db5 - | C5 - Bb4 - F4 - . . | Gb4 - - Gb4 Bb4 - Db5 - |
            C5 - A4 - F4 - . . | Bb4 - - Bb4 Db5 - F5 - | Gb5 - - F5 Eb5 - Bb4 - |
            C5 - - C5 E5 - G5 - | F5 - - - . . . . | Gb5 . Gb5 . Db5 . Bb4 . |
            Gb5 . Gb5 . Eb5 . Bb4 . | G5 . G5 . E5 . C5 . | A5 - - - F5 - . .""",
        ),
        Part(brass, 0.13, ". x . x . x . x"),
        Part(upright, 0.9, "1 5 1 5", ring=0.08),
        Part(side_drum, 0.14, "C4 . C4 C4 C4 . C4 C4 C4 . C4 . C4 C4 C4 C4"),
        Part(timpani, 0.4, "1 . . . | 1 . 5 5", ring=0.4),
    ),
)

# The call has been made: the waltz spins, and a clock is ticking.
CLANS_TENSE = Piece(
    tempo=184,
    beats=3,
    chords="Em Em F F Em Em C7 B7  Am Am Em Em F#7 F7 B7 B7  Em Em F F C7 C7 B7 B7",
    parts=(
        Part(
            marimba,
            1,
            """E5 G5 B5 | A#5 B5 . | F5 A5 C6 | B5 C6 . | E5 G5 B5 | E6 B5 G5 | Bb5 G5 E5 |
            D#5 . B4 | A5 C6 E6 | D#6 E6 . | G5 B5 E6 | D#6 E6 . | E6 C#6 A#5 |
            Eb6 C6 A5 | B5 A5 F#5 | D#5 . . |
            E5 E5 B5 B5 E5 E5 | A#5 B5 . | F5 F5 C6 C6 F5 F5 | B5 C6 . | G5 G5 Bb5 Bb5 C6 C6 |
            E6 . . | D#6 B5 A5 | F#5 D#5 B4""",
            ring=0.25,
        ),
        Part(organ, 0.1, "x", ring=0.3),
        Part(pluck, 0.2, ". x x", ring=0.05),
        Part(upright, 0.9, "1 . . | 5 . .", ring=0.2),
        Part(woodblock, 0.16, "E6 B5 B5"),
        Part(timpani, 0.35, "1 . . | .", ring=0.3),
    ),
)

MUSIC = {
    "title": TITLE,
    "nuked": NUKED,
    "nuclear-war": NUCLEAR_WAR,
    "nsnations": NSNATIONS,
    "clans": CLANS,
    "nuked-tense": NUKED_TENSE,
    "nuclear-war-tense": NUCLEAR_WAR_TENSE,
    "nsnations-tense": NSNATIONS_TENSE,
    "clans-tense": CLANS_TENSE,
}
