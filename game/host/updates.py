"""What a client of a game is told: all that one player, or the whole table, may know."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.core.decision import Decision
from game.core.events import Event
from game.core.match import AnyView
from game.storage.lineup import Lineup


class Update(NamedTuple):
    version: int
    events: Sequence[Event]
    restarted: bool
    """The events are the whole public past, to be logged and not shown, as after an undo."""
    view: AnyView
    decision: Decision | None = None


class UpdateSource(Protocol):
    """The referee of a game in play, or the player of a replay."""

    @property
    def lineup(self) -> Lineup: ...

    @property
    def version(self) -> int:
        """It grows whenever the game changes."""

    def view(self, player: int | None) -> AnyView: ...

    def updates(self, player: int | None, since: int | None) -> Update:
        """What has happened since that version. A client that knows nothing yet gives `None`."""
