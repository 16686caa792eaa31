"""The places that a screen can ask to go to, with `App.open`. `router` knows their screens."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from game.storage.evening import Series
from game.storage.lineup import Lineup, Player

if TYPE_CHECKING:
    from game.host import lessons
    from game.host.save_list import SaveList
    from game.host.session import Session


class Route(Struct):
    pass


class Title(Route):
    """Leaves every other screen."""


class Notice(Route):
    message: str


class BadFiles(Route):
    """Does nothing while the question is already open."""


class Keys(Route):
    """Closes the list of keys if it is showing."""


class Settings(Route):
    pass


class Rules(Route):
    game: str


class Setup(Route):
    game: str
    group: list[Player] | None = None
    """Who has just been playing, in place of this game's last table."""
    keeps_seats: bool = False


class Lessons(Route):
    game: str


class Lesson(Route):
    game: str
    lesson: "lessons.Lesson"


class NewGame(Route):
    lineup: Lineup
    seed: int | None = None
    seating: Literal["usual", "drawn", "kept"] = "usual"
    """As the game seats them for this seed, by lots in view of all, or just as listed."""
    series: Series | None = None


class NewGameOnPhones(Route):
    """Dealt once its phones have joined. Raises `CannotServe`."""

    game: NewGame
    announce: Callable[[str], object]
    """Is given the address to join at."""


class Game(Route):
    """One that has already begun, unless its `deal` is still to be shown."""

    session: "Session"
    deal: bool = False


class ContinueGame(Route):
    saves: "SaveList"
    path: Path


class Saves(Route):
    saves: "SaveList"


class Road(Route):
    """Leaves every other screen."""

    left: str = ""
    """The stop that has just been played."""


class RoadEnding(Route):
    pass


class Puzzles(Route):
    """Leaves every other screen, as `Daily` and `Trophies` do."""

    chosen: str = ""


class Puzzle(Route):
    id: str
    guided: bool = False


class Daily(Route):
    day: str = ""
    """Today, unless a date is given."""


class Trophies(Route):
    pass


class ScenarioFile(Route):
    path: Path


class Scoreboard(Route):
    session: "Session | None" = None
    """The game that has just ended."""


class Statistics(Route):
    pass


class Debrief(Route):
    path: Path
    """Of the game's replay."""
    player: int | None = None
    """Whose review comes first, if not the first person's."""
    unaided: tuple[int, ...] = ()
    """The people whose accuracy goes into the statistics."""
    rematch: Callable[[], object] | None = None


class Replays(Route):
    pass


class Replay(Route):
    path: Path
