"""The pause menu's ways to change who plays, to start again, and to stop early."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from game.host.handovers import group_after
from game.host.referee import Referee
from game.host.session import Session
from game.storage.handovers import Ending
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.theme import PAPER
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.dialog import confirm
from game.ui.screens.records.counting import count_thrown_away, what_throwing_away_costs
from game.ui.screens.records.standings import is_under_way, leaders, sides_of
from game.ui.screens.road.starting import start_scenario
from game.ui.screens.seats.pass_screen import PassScene
from game.ui.screens.seats.seats_screen import SeatsScene
from game.ui.table.base import Table
from game.ui.widgets.button_grid import Entry, draw_button_grid
from game.ui.widgets.buttons import closable_panel

_PLAY_IT_OUT = "Your first try is the one that counts. Finish it, and then you can practise."


class GameActions:
    def __init__(self, app: App, session: Session, referee: Referee, table: Table[Any]) -> None:
        self._app, self._session, self._referee, self._table = app, session, referee, table

    def entries(self) -> list[Entry]:
        if self._referee.over:
            return []
        if (attempt := self._session.lineup.attempt) is not None:
            # A scenario's stars are for one person who plays it out.
            if attempt.day and not self._session.known_deal:
                return [Entry("restart", "Restart", "undo", None, PAPER, _PLAY_IT_OUT)]
            start = partial(start_scenario, self._app, attempt)
            if attempt.day:
                start = partial(start, self._session.seed)
            again = partial(self._ask_to_restart, start)
            return [Entry("restart", "Restart", "undo", again)]
        people = self._session.lineup.people
        concede, tip = (self._ask_who_concedes, "") if people else (None, "No person is playing.")
        too_early = self._session.series is not None and not is_under_way(self._session)
        end, why = (None, "It is too early to score.") if too_early else (self._ask_to_end, "")
        return [
            Entry("seats", "Leave or join", "people", self._open_seats),
            Entry("restart", "Restart", "undo", partial(self._ask_to_restart, self._deal_again)),
            Entry("concede", "Concede", "flag", concede, PAPER, tip),
            Entry("end now", "End now and score", "crown", end, PAPER, why),
        ]

    def _open_seats(self) -> None:
        self._app.push(SeatsScene(self._app, self._session, self._referee, self._play_on))

    def _play_on(self) -> None:
        """Close the menu, with nothing left on the table of what anybody saw before."""
        app, client = self._app, self._table.client
        while app.scene.overlay:
            app.pop()
        client.poll()
        while client.next_event() is not None:
            pass
        client.cover()
        self._table.reset()
        if client.lone_person is not None and not (self._referee.over or client.policy.is_open):
            app.push(PassScene(app, client.players[client.lone_person]))

    def _ask_to_restart(self, start: Callable[[], None]) -> None:
        app, session = self._app, self._session

        def restart() -> None:
            count_thrown_away(app, session)
            app.write(session.file.discard, owed=session.file)
            start()

        message = "This game is thrown away, and the same seats begin another. "
        message += what_throwing_away_costs(session)
        confirm(app, "Start again?", message.strip(), "Restart", restart)

    def _deal_again(self) -> None:
        session = self._session
        lineup = group_after(session.lineup, session.handovers)
        self._app.open(routes.NewGame(lineup, None, "kept", session.series))

    def _ask_who_concedes(self) -> None:
        lineup = self._session.lineup
        if len(lineup.people) == 1:
            self._ask_to_concede(lineup.people[0])
        else:
            names = {seat: lineup.players[seat].name for seat in lineup.people}
            self._app.push(WhoConcedesScene(self._app, names, self._ask_to_concede))

    def _ends_without(self, seat: int) -> bool:
        """If no other person is left, or only one side that has not conceded."""
        session = self._session
        sides = sides_of(session.lineup)
        others = [person for person in session.lineup.people if person != seat]
        conceded = {seat, *(each.seat for each in session.handovers if each.conceded)}
        still_in = {side for at, side in enumerate(sides) if at not in conceded or at in others}
        return not others or len(still_in) < 2

    def _ask_to_concede(self, seat: int) -> None:
        name = self._session.lineup.players[seat].name
        then = "The computer takes the seat, and the others play on."
        then = "The game ends here." if self._ends_without(seat) else then
        message = f"{then} It counts as a loss for {name}."
        confirm(self._app, "Give up?", message, "Concede", partial(self._concede, seat))

    def _concede(self, seat: int) -> None:
        if self._ends_without(seat):
            self._referee.end(Ending("conceded", leaders(self._session, seat), seat))
        else:
            self._referee.concede(seat)
        self._play_on()

    def _ask_to_end(self) -> None:
        # Who is ahead may be a secret, so the question does not say.
        counts = "It is too early for it to count in Stats or on the scoreboard."
        if is_under_way(self._session):
            counts = "For anyone who is behind, it counts as a loss."
        message = f"Whoever is ahead wins. {counts}"
        confirm(self._app, "End the game now?", message, "End and score", self._end)

    def _end(self) -> None:
        self._referee.end(Ending("scored", leaders(self._session)))
        self._play_on()


class WhoConcedesScene(Scene):
    overlay = True

    def __init__(self, app: App, names: dict[int, str], choose: Callable[[int], None]) -> None:
        super().__init__(app)
        self._names, self._choose = names, choose

    def draw(self, ui: Frame) -> None:
        rows = ceil(len(self._names) / 2)
        ui, rect = ui.centred(520, 82 + rows * 53)
        room = closable_panel(ui, rect, "Who concedes?", self.back)
        entries = [
            Entry(("concede", seat), name, "flag", partial(self._pick, seat))
            for seat, name in self._names.items()
        ]
        draw_button_grid(ui, room, entries, rows, 18)

    def _pick(self, seat: int) -> None:
        self.app.pop()
        self._choose(seat)
