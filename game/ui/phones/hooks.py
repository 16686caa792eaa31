"""What the other screens call. Nothing here opens a socket unless phones are asked for."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from game.host.referee import Referee
from game.phone.addresses import CannotServe
from game.storage.lineup import Lineup
from game.ui import routes
from game.ui.app import App
from game.ui.base_scene import BaseScene
from game.ui.gfx.theme import AQUA
from game.ui.input.controls import Action
from game.ui.table.base import Table
from game.ui.widgets.button_grid import Entry

if TYPE_CHECKING:
    from game.ui.phones.service import Phones


def phones_in_use(app: App) -> "Phones | None":
    return cast("Phones | None", app.phones)


def start_phones(app: App) -> "Phones":
    """Opens the socket if need be, or raises `CannotServe`."""
    from game.ui.phones.service import Phones

    app.phones = phones = phones_in_use(app) or Phones(app)
    return phones


def _started(app: App, otherwise: str = "") -> "Phones | None":
    try:
        return start_phones(app)
    except CannotServe as problem:
        app.tell(f"{problem} {otherwise}".strip())
        return None


def _bring_to_screen(lineup: Lineup) -> None:
    for player in lineup.players:
        player.on_phone = False


def _entry(app: App, invite: Action | None) -> Entry:
    label = "Play with phones" if app.phones is None else "Phones"
    return Entry("phones", label, "phone", invite, AQUA, "Each hand goes on its owner's phone.")


def seat_phones(app: App, scene: BaseScene, lineup: Lineup) -> None:
    """A set-up screen has opened. Only phones that are here keep or take seats."""
    _bring_to_screen(lineup)
    if phones := phones_in_use(app):
        phones.set_up(scene, lineup)


def setup_entry(app: App, scene: BaseScene, lineup: Lineup, start: Action) -> Entry:
    def invite() -> None:
        if phones := _started(app):
            phones.set_up(scene, lineup)
            phones.open_lobby(start)

    return _entry(app, invite)


def deal_once_joined(app: App, game: routes.NewGame, announce: Callable[[str], object]) -> None:
    """For a line-up whose phones have yet to join. Raises `CannotServe`."""
    phones = start_phones(app)
    phones.open_lobby(app.link(game), when_full=True, lineup=game.lineup)
    announce(phones.room.address)


def follow_game(
    app: App, scene: BaseScene, table: Table[Any], referee: Referee, deal: bool
) -> None:
    """A table has opened. If it has seats on phones, they are served."""
    if any(player.on_phone for player in referee.lineup.players):
        if phones := _started(app, "Until then, everyone plays at this screen."):
            phones.play(scene, table, referee, deal)
        else:
            _bring_to_screen(referee.lineup)


def game_entry(app: App, scene: BaseScene, table: Table[Any], referee: Referee) -> Entry:
    """For the pause menu. A lesson or a scenario has its seats fixed."""

    def invite() -> None:
        if phones := _started(app):
            app.pop()
            phones.play(scene, table, referee, dealt_now=False)
            phones.open_lobby()

    is_open = table.client.assists and referee.lineup.attempt is None
    if not is_open:
        return _entry(app, None)._replace(tip="This game is for one person, at this screen.")
    return _entry(app, invite)
