"""Who has joined, and where they sit. It runs on the window's thread, a little in each frame."""

from collections.abc import Callable, Collection
from http import HTTPStatus

import msgspec

from game.host.characters import CHARACTERS
from game.host.lineups import PHONE
from game.host.referee import Referee
from game.phone import limits, messages, seating
from game.phone.addresses import Listen
from game.phone.composing import compose
from game.phone.guests import Guest, Poll
from game.phone.listener import Listener
from game.phone.mailbox import Mailbox, Phone
from game.phone.messages import Message, Refused
from game.phone.phone_game import PhoneGame
from game.phone.screen import Choice, Control, Page, Screen
from game.phone.site import Assets
from game.phone.waiting import waiting_screen, welcome
from game.storage.lineup import Lineup, Order, Player, printable
from game.storage.people import Person as Visitor

_MESSAGES_A_FRAME, _SCREENS_A_FRAME = 4, 2
_LOG_LINES, _FAREWELLS = 300, 50
_NO_SEAT = "You have no seat in this game."


class Room:
    def __init__(self, listen: Listen, assets: Assets, wake: Callable[[], object]) -> None:
        """Opens the socket, or raises `CannotServe`."""
        self._mailbox = Mailbox(wake)
        self.code = self._mailbox.code
        self.guests: list[Guest] = []
        self.lineup: Lineup | None = None
        """The table that is being set up, or played."""
        self.game: PhoneGame | None = None
        self.paused = False
        self.poll: Poll | None = None
        self.order_given: Callable[[Player, str, Order], object] = lambda *order: None
        self._count = 0
        self._stale: list[Guest] = []
        self._seen: object = None
        self.publish()
        self._listener = Listener(listen, self._mailbox, assets)
        self.host, self.standing_aside = self._listener.host, self._listener.standing_aside
        self.address = f"http://{self.host}/#{self.code}"

    def close(self) -> None:
        self._follow_lineup()
        for guest in self.guests[:]:
            self.send_away(guest, "The table has stopped using phones.")
        self._listener.close()

    # What the window does

    def set_up(self, lineup: Lineup | None, replace_people: bool = False) -> None:
        """Seat everyone at a table that is not dealt yet. With `None`, they wait for one.

        `replace_people` is for a party that is all on phones, and needs no seat at the screen.
        """
        self.lineup, self.game, self.poll = lineup, None, None
        for guest in self.guests[:]:
            if self._namesake(guest.name) is not guest:
                self.send_away(guest, f"Someone here is already called {guest.name}.")
        for guest in self.guests:
            guest.player = guest.wants = None
        if lineup is None or not self.guests:
            return
        names = {player.name: player for player in lineup.players}
        for number in lineup.people if replace_people else ():
            if self._namesake(lineup.players[number].name) is None:
                seating.give_to_computer(lineup, number)
        # Those who have a seat in their name go first, so that nobody else takes it.
        for guest in sorted(self.guests, key=lambda guest: guest.name not in names):
            self._sit(guest)

    def play(self, referee: Referee, dealt_now: bool) -> None:
        """In a game that was dealt before, each seat needs a yes."""
        self._count += 1
        self.lineup, self.game, self.poll = referee.lineup, PhoneGame(referee, self._count), None
        seats = {it.name: number for number, it in enumerate(referee.lineup.players) if it.on_phone}
        for guest in sorted(self.guests, key=lambda guest: guest.player is None):
            seat = seats.pop(guest.name, None)
            guest.player, guest.wants = (seat, None) if dealt_now else (None, seat)
        for guest in self.guests if dealt_now else ():
            # They joined during the last game, or the computer finished it for them.
            late = guest.player is None and not guest.phone.away
            if late and self._namesake(guest.name) is guest:
                self._sit(guest, may_add=False)
            if guest.player is not None:
                self.game.sit(guest.player)

    def catch_up(self) -> None:
        """The table has shown all that has happened."""
        assert self.game is not None
        self._follow_lineup()
        news = self.game.catch_up()
        for guest in self.guests:
            if guest.player in news:
                self._refresh(guest, first=guest.player == self.game.referee.asking)

    def approve(self, guest: Guest) -> None:
        assert self.game is not None and guest.wants is not None
        number, guest.wants = guest.wants, None
        referee, player = self.game.referee, self.game.players[number]
        if reason := referee.why_not_sit(number, guest.name):
            self.send_away(guest, reason)
            return
        if not player.is_person:
            referee.seat_latecomer(number, Visitor(guest.name, guest.face or player.portrait))
        for other in self.guests[:]:
            if other is not guest and (other.player == number or other.name == player.name):
                self.send_away(other, "Another phone has taken this seat.")
        guest.player, guest.name, guest.face = number, player.name, player.portrait
        self.game.sit(number)
        self.game.referee.set_controller(number, PHONE)

    def hand_over(self, number: int, controller: str) -> None:
        """Give a phone's seat to the computer or to the screen. Its phone may ask for it back."""
        assert self.game is not None
        self.game.referee.set_controller(number, controller)
        self._follow_lineup()

    def send_away(self, guest: Guest, farewell: str) -> None:
        self.guests.remove(guest)
        guest.phone.farewell, guest.phone.screen = farewell, b""
        self._listener.notify(guest.phone)
        phones = self._mailbox.phones
        for gone in [phone for phone in phones.values() if phone.farewell][:-_FAREWELLS]:
            del phones[gone.token]
        if guest.player is not None and self.game is not None:
            self.game.seats.pop(guest.player, None)
        elif guest.player is not None and self.lineup is not None:
            seating.give_to_computer(self.lineup, guest.player)

    def ask(self, question: str, players: Collection[int]) -> Poll:
        self._count += 1
        self.poll = Poll(self._count, question, list(players))
        return self.poll

    def guest_at(self, number: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.player == number), None)

    @property
    def away(self) -> list[int]:
        """The players on phones whose phone is not to be heard, or has yet to join."""
        here = {guest.player for guest in self.guests if not guest.phone.away}
        players = self.lineup.players if self.lineup else ()
        return [number for number, it in enumerate(players) if it.on_phone and number not in here]

    # Each frame

    def hear(self) -> None:
        """Answer a few of the messages that wait."""
        self._follow_lineup()
        requests = self._mailbox.requests
        for _ in range(min(requests.qsize(), _MESSAGES_A_FRAME)):
            phone, message, answer = requests.get_nowait()
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(self._hear(phone, message))
                except Refused as refusal:
                    answer.set_exception(refusal)

    def _follow_lineup(self) -> None:
        """The window may change a seat at any time."""
        if self.game is not None:
            for guest in self.guests:
                if guest.player is not None and not self.game.players[guest.player].on_phone:
                    del self.game.seats[guest.player]
                    guest.player = None
        if self.lineup is None or self.game is not None:
            return
        seats = {id(it): number for number, it in enumerate(self.lineup.players) if it.on_phone}
        for guest in [guest for guest in self.guests if guest.player is not None]:
            guest.player = seats.get(id(guest.sat_as))
            if guest.player is None:
                self.send_away(guest, "The table has taken your seat away.")
            elif guest.sat_as is not None:
                guest.name, guest.face = guest.sat_as.name, guest.sat_as.portrait

    def publish(self) -> bool:
        """Bring a few phones up to date. True if who is here, or where, has changed."""
        self._follow_lineup()
        now, before = self._situation(), self._seen
        if now != before:
            self._seen, greeting = now, welcome(self.code, self.lineup, self.away, bool(self.game))
            self._mailbox.welcome = msgspec.json.encode(greeting)
            for guest in self.guests:
                self._refresh(guest)
        for guest in self._stale[:_SCREENS_A_FRAME]:
            self._stale.remove(guest)
            self._publish(guest)
        return now != before

    @property
    def busy(self) -> bool:
        return bool(self._stale) or not self._mailbox.requests.empty()

    def _situation(self) -> object:
        players = self.lineup.players if self.lineup else ()
        return (
            self.lineup and self.lineup.game,
            [(player.name, player.portrait, player.level, player.on_phone) for player in players],
            [(guest, guest.player, guest.wants) for guest in self.guests],
            self.away,
            self.paused,
            self.game,
            self.poll and (self.poll.number, *self.poll.waiting_for),
        )

    def _refresh(self, guest: Guest, first: bool = False) -> None:
        if first:
            self._stale = [guest, *(other for other in self._stale if other is not guest)]
        elif guest not in self._stale:
            self._stale.append(guest)

    def _publish(self, guest: Guest) -> None:
        screen = msgspec.json.encode(self._screen(guest)) if guest in self.guests else b""
        if screen != guest.phone.screen:
            guest.phone.screen = screen
            self._listener.notify(guest.phone)

    # What phones ask

    def _hear(self, phone: Phone | None, message: Message) -> object:
        if isinstance(message, messages.Join):
            return self._join(printable(message.name).strip(), message.face)
        guest = next((guest for guest in self.guests if guest.phone is phone), None)
        if guest is None:
            raise Refused(phone.farewell if phone else _NO_SEAT, HTTPStatus.UNAUTHORIZED)
        game, number = self.game, guest.player
        if isinstance(message, messages.Log):
            return Page("Log", game.log[-_LOG_LINES:] if game else [])
        self._refresh(guest, first=True)
        match message:
            case messages.Leave():
                self.send_away(guest, "You have left the table.")
            case messages.Sit(player=wanted) if number is None:
                if wanted not in self._open_seats(guest):
                    raise Refused("That seat is not on offer.")
                guest.wants = wanted
            case messages.Sit():
                raise Refused("You have a seat already.")
            case _ if game is None or number is None:
                raise Refused(_NO_SEAT)
            case messages.Consent(request=request, agrees=agrees):
                poll = self.poll
                if poll is None or poll.number != request or number not in poll.waiting_for:
                    raise Refused("That question is closed.")
                poll.waiting_for.remove(number)
                poll.refused_by = poll.refused_by if agrees else number
            case messages.SetOrder(question=question, order=order):
                view = game.seats[number].view
                if view is None or question not in game.layout.orders(view):
                    raise Refused("This game has no such standing order.")
                game.referee.set_order(number, question, order)
                self.order_given(game.players[number], question, order)
            case messages.Pick() | messages.Play() | messages.Hint():
                if self.paused:
                    raise Refused("The game is paused.")
                game.seats[number].hear(message)
        return None

    def _namesake(self, name: str) -> Guest | None:
        seated_first = sorted(self.guests, key=lambda guest: guest.player is None)
        return next((it for it in seated_first if seating.same_name(it.name, name)), None)

    def _join(self, name: str, face: str) -> Phone:
        if not name:
            raise Refused("Type your name.", HTTPStatus.BAD_REQUEST)
        if face and face not in CHARACTERS:
            raise Refused("There is no such face.", HTTPStatus.BAD_REQUEST)
        guest = Guest(Phone(), name, face)
        under_way = self.game is not None and not self.game.over
        namesakes = [other for other in self.guests if seating.same_name(other.name, name)]
        if not namesakes and len(self.guests) >= limits.MOST_PHONES:
            raise Refused(f"The room is full: it takes {limits.MOST_PHONES} phones.")
        # In a game under way, a seated phone gives way only after a yes at the window.
        for old in [other for other in namesakes if other.player is None or not under_way]:
            if not old.phone.away:
                raise Refused(f"Someone here is already called {name}. Choose another name.")
            guest.name, guest.face = old.name, old.face
            if self.game is None:
                guest.player, guest.sat_as, old.player = old.player, old.sat_as, None
            self.send_away(old, "Another phone has taken this seat.")
        if self.lineup is not None and under_way:
            taken = [it for other in self.guests for it in (other.player, other.wants)]
            guest.wants = seating.seat_for(
                self.lineup, name, [it for it in taken if it is not None]
            )
        elif self.lineup is not None and self.game is None and guest.player is None:
            self._sit(guest)
            if guest.player is None:
                raise Refused("Every seat at this table is taken.")
        self.guests.append(guest)
        self._mailbox.phones[guest.phone.token] = guest.phone
        self._publish(guest)
        return guest.phone

    def _sit(self, guest: Guest, may_add: bool = True) -> None:
        assert self.lineup is not None
        taken = [other.player for other in self.guests if other.player is not None]
        guest.player = seating.seat_for(self.lineup, guest.name, taken)
        if not may_add and guest.player in self.lineup.people and guest.player not in self.away:
            guest.player = None  # Its owner is at the screen, and the cards are already dealt.
        if guest.player is None and may_add:
            guest.player = seating.add_seat(self.lineup)
        if guest.player is not None:
            guest.sat_as = seating.sit(self.lineup, guest.player, guest.name, guest.face)
            guest.name, guest.face = guest.sat_as.name, guest.sat_as.portrait

    def _open_seats(self, guest: Guest) -> list[int]:
        """Those that may be asked for: all but the seats of phones that are here."""
        if self.game is None or self.game.over:
            return []
        away = self.away
        seats = enumerate(self.game.players)
        found = [number for number, player in seats if not player.on_phone or number in away]
        found = [it for it in found if not self.game.referee.why_not_sit(it, guest.name)]
        players = self.game.players
        return sorted(found, key=lambda number: players[number].name != guest.name)

    # What phones are shown

    def _screen(self, guest: Guest) -> Screen:
        game, poll = self.game, self.poll
        seat = game.seats.get(guest.player) if game and guest.player is not None else None
        if game is None or seat is None or seat.view is None:
            screen = waiting_screen(guest, self.lineup, self.away, self._open_seats(guest))
        else:
            screen = compose(game, seat, self.away, self.paused and not game.over)
        if poll is not None and guest.player in poll.waiting_for:
            screen.state, screen.banner, screen.prompt = "deciding", "Do you agree?", poll.question
            screen.people = screen.news = ()
            screen.choices = [
                Choice(label, Control(messages.Consent(poll.number, agrees), forward=True))
                for label, agrees in (("I agree", True), ("No", False))
            ]
        return screen
