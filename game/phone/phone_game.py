"""The referee's client for all the phones. It keeps in step with what the table has shown."""

from collections.abc import Collection

from game.host.log import LogLine
from game.host.referee import Referee
from game.phone.layout import layout_for
from game.phone.screen import Line
from game.phone.seat import PhoneSeat


class PhoneGame:
    def __init__(self, referee: Referee, number: int) -> None:
        self.referee, self._number = referee, number
        self.players = referee.lineup.players
        self.layout = layout_for(referee.lineup.game)
        self.seats: dict[int, PhoneSeat] = {}
        self.log: list[Line] = []
        self.over = False
        """The table has shown the end."""
        self._version: int | None = None
        self._asked: tuple[object, ...] = ()

    def sit(self, player: int) -> None:
        self.seats[player] = PhoneSeat(self.referee, self.layout, player, self._number)

    def catch_up(self) -> Collection[int]:
        """The table has shown all that has happened. Returns the players who have news."""
        referee = self.referee
        if self._version != referee.version:
            self._read_events()
        asked = (referee.asking, referee.hints.hint, referee.hints.wanted)
        news = {it for it in (asked[0], *self._asked[:1]) if asked != self._asked}
        self._asked = asked
        for player, seat in self.seats.items():
            view = seat.view
            seat.catch_up()
            if seat.take_refusal() or seat.view is not view:
                news.add(player)
        for seat in self.seats.values():
            seat.play_early_move()
        return [player for player in self.seats if player in news]

    def _read_events(self) -> None:
        update = self.referee.updates(None, self._version)
        if update.restarted:
            self.log = []
            self._write_log = self.referee.policy.log_writer(update.events, update.view)
            for seat in self.seats.values():
                seat.forget_early_moves()
        self.log += map(self._line, filter(None, map(self._write_log, update.events)))
        self._version, self.over = update.version, self.referee.over

    def _line(self, line: LogLine) -> Line:
        named = [self.players[part].portrait for part in line.parts if isinstance(part, int)]
        tone = "heading" if line.heading else line.tone
        return Line(line.text(self.players), next(iter(named), ""), line.figure, tone)
