"""What a recipe is, and how it becomes one or more finished takes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from build_scripts.sound.mastering import master
from build_scripts.sound.shaping import Rng, Wave

SEED = 1965
VARIATIONS = (1.0, 0.93, 1.08)

# Loudness in dBFS. The more often a sound is heard, the quieter it is.
FAINT = -36
QUIET = -31
MODEST = -26
BOLD = -22
LOUD = -17
HUGE = -14


@dataclass(frozen=True)
class Single:
    name: str
    level: float
    make: Callable[[Rng], Wave]

    def takes(self) -> Iterator[tuple[str, Wave]]:
        yield self.name, master(self.make(_rng(self.name)), self.level)


@dataclass(frozen=True)
class Varied:
    """A sound that repeats often: each take has its own noise and its own factor on the pitch."""

    name: str
    level: float
    make: Callable[[Rng, float], Wave]

    def takes(self) -> Iterator[tuple[str, Wave]]:
        for number, shift in enumerate(VARIATIONS, 1):
            stem = f"{self.name}-{number}"
            yield stem, master(self.make(_rng(stem), shift), self.level)


Recipe = Single | Varied


def _rng(stem: str) -> Rng:
    """Seeded by name, so that editing one recipe leaves the others as they were."""
    return np.random.default_rng([SEED, *stem.encode()])
