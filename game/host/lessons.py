"""The shapes of `lessons.toml` and `tips.toml`, and finding a game's own."""

import tomllib
from functools import cache
from importlib.resources import files
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import Struct

from game.core.events import Event
from game.core.games import package_of

LEARNER = 0


class Step(Struct, forbid_unknown_fields=True):
    title: str
    say: str
    move: str = ""
    """What the learner is asked to do. With none, they read and press Next."""
    look: list[str | tuple[str, int | str]] = []
    """The keys of spots to light up."""
    meanwhile: str = ""
    """Replaces `say` once the move is made."""
    then: list[tuple[int, str]] = []
    """Each player and move up to the next step, with those that the table makes for the learner."""

    @property
    def script(self) -> list[tuple[int, str]]:
        return [(LEARNER, self.move), *self.then] if self.move else self.then


class Lesson(Struct, forbid_unknown_fields=True):
    id: str
    title: str
    blurb: str
    minutes: int
    picture: str
    """A card."""
    rivals: list[str]
    """Portraits from the cast."""
    parting: str
    position: dict[str, Any]
    steps: list[Step] = msgspec.field(name="step")
    options: dict[str, Any] = {}

    @property
    def script(self) -> list[tuple[int, str]]:
        return [move for step in self.steps for move in step.script]


class Tip(Struct, forbid_unknown_fields=True):
    id: str
    event: str
    say: str
    where: dict[str, list[Any]] = {}
    """The values that fields of the event may have. A dot leads into a field's own fields."""

    def explains(self, event: Event) -> bool:
        return type(event).__name__ == self.event and all(
            attrgetter(field)(event) in values for field, values in self.where.items()
        )


def _entries(game: str, kind: str) -> object:
    file = files(package_of(game)).joinpath(f"{kind}s.toml")
    return tomllib.loads(file.read_text(encoding="utf-8"))[kind] if file.is_file() else []


@cache
def lessons_for(game: str) -> list[Lesson]:
    return msgspec.convert(_entries(game, "lesson"), list[Lesson])


@cache
def tips_for(game: str) -> list[Tip]:
    return msgspec.convert(_entries(game, "tip"), list[Tip])
