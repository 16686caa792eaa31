"""The client for the people at the window: whose cards it may show, and when it is passed on.

The table gets nothing from here but the viewer's view, and events filtered for the viewer.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from game.ai.hints import Hint
from game.core.decision import NOT_YOUR_TURN, Decision, Names
from game.core.errors import IllegalMove
from game.core.events import Event, Shown, TurnBegan
from game.core.match import AnyView
from game.host.referee import Referee
from game.host.table_policy import Question, policy_for
from game.host.updates import UpdateSource
from game.storage.lineup import Order

_SHOWING, _LOOKING = "showing", "looking"
_ONLY_WATCHING = "This is a replay. To make a move of your own, choose Play on from here."
_NO_ORDERS = "Standing orders can wait for a real game. Here, you answer for yourself."
_NOT_THEIR_HAND = "A standing order is changed only with its owner's hand open."


class SharedScreen:
    def __init__(self, source: UpdateSource, audience: Sequence[int] | None = None) -> None:
        """With a source that is no referee it only watches, through the eyes of its `audience`."""
        self._source, self._audience = source, audience
        self._referee = source if isinstance(source, Referee) else None
        self.policy = policy_for(source.lineup.game)
        self.players = source.lineup.players
        self.viewer = self.lone_person
        self.assists = self._referee is not None
        """Whether Undo, Hint and standing orders are on offer."""
        self.refuse: Callable[[str], None] = lambda reason: None
        """Tells the people here why what they tried was not done."""
        self.history: list[Event] = []
        """The events shown so far, as the whole table saw them."""
        self.announces = False
        """Whether the room must be told that it may look, before the latest event is shown."""
        self._events: deque[Event] = deque()
        self._room_looks_away = False
        self._put_off: dict[int, list[Shown]] = {}
        """Cards that a person was to see, had their hand not gone down for a show."""
        self._asks_to_look: int | None = None
        self._looker: int | None = None
        self._last_viewer: int | None = None
        """Whose hand was open when the table last ran, as it was under a menu."""
        self._version: int | None = None
        self._awaited: int | None = None
        self._needs_look = False
        self.poll()

    # Who is here

    @property
    def replaying(self) -> bool:
        return self._referee is None

    @property
    def people(self) -> list[int]:
        """The players who use this screen."""
        if self._audience is not None:
            return list(self._audience)
        return self._source.lineup.at_screen

    @property
    def spectators(self) -> list[int]:
        """The players who watch this screen, which those on phones do too."""
        return self._source.lineup.people if self._audience is None else list(self._audience)

    @property
    def all_on_phones(self) -> bool:
        """Then the table needs no room for a hand."""
        return bool(self.spectators) and not self.people

    @property
    def shared(self) -> bool:
        """Whether more than one player can see the screen."""
        return self._audience is None and len(self._source.lineup.people) > 1

    @property
    def has_covers(self) -> bool:
        return self.shared and not (self.policy.is_open or self._source.lineup.open_hands)

    @property
    def reads_together(self) -> bool:
        """Whether a card that is read out waits for a click."""
        return self.shared and bool(self.people)

    @property
    def lone_person(self) -> int | None:
        return None if self.shared else next(iter(self.people), None)

    @property
    def names(self) -> Names:
        you = None if self.replaying else self.lone_person
        return Names([player.name for player in self.players], you)

    # What the table may know

    def view(self) -> AnyView:
        """The viewer's, as it will be once every event has been shown."""
        return self._source.view(self.viewer)

    def poll(self) -> None:
        """Take in what has happened. The game then waits until `advance` says it was shown."""
        if not self.shared or self.viewer not in self.people:
            self.viewer = self.lone_person
        if self._version != self._source.version:
            update = self._source.updates(self.viewer, self._version)
            self._version, self._awaited = update.version, update.view.to_move
            self._needs_look = self.policy.needs_look(update.view)
            self._stop_looking()
            if update.restarted:
                self._events.clear()
                self._put_off.clear()
                self.history = list(update.events)
            else:
                self._events += update.events
        if self._referee is None:
            return
        if self._events:
            self._referee.pauses.add(_SHOWING)
        for person in self.people:
            if reason := self._referee.refusals.pop(person, ""):
                self.refuse(reason)
        if not self.has_covers and self._asked is not None:
            self.viewer = self._asked
        elif self._source.lineup.open_hands and self.viewer is None:
            self.viewer = next(iter(self.people), None)

    def next_event(self) -> Event | None:
        if not self._events:
            return None
        event = self._events.popleft()
        public = event.seen_by(None)
        is_show = self.policy.is_show(public)
        if isinstance(event, TurnBegan):
            self._put_off.clear()
            is_show = event.player not in self.people
        if is_show or (isinstance(event, TurnBegan) and event.player != self.viewer):
            self.cover()
        self.announces = is_show and self._room_looks_away
        self._room_looks_away &= not is_show
        if isinstance(event, Shown) and event != public and self.viewer is None:
            for witness in event.witnesses or ():
                self._put_off.setdefault(witness, []).append(event)
        self.history.append(public)
        self._last_viewer = self.viewer
        return event.seen_by(self.viewer)

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    @property
    def _asked(self) -> int | None:
        asking = self._referee.asking if self._referee else None
        return asking if asking in self.people else None

    @property
    def covered_for(self) -> int | None:
        """The person to whom the screen must be passed."""
        if self._looker is not None:
            return None if self._looker == self.viewer else self._looker
        wanted = self._asked if self._needs_look and self.has_covers else None
        return None if wanted == self.viewer else wanted

    @property
    def decider(self) -> int | None:
        """The person here whose move the table is waiting for, once they may make it."""
        return self._asked if self.covered_for is None and self._looker is None else None

    @property
    def opener(self) -> int | None:
        """Who may open the cover. One who chooses in public may, but need not."""
        if self.covered_for is not None:
            return self.covered_for
        return self.decider if self.viewer is None else None

    @property
    def looker(self) -> int | None:
        """The person who has asked to see their hand out of turn."""
        return self._asks_to_look if self._looker is None else self._looker

    @property
    def decision(self) -> Decision | None:
        person = self.decider
        return None if self._referee is None or person is None else self._referee.decision(person)

    @property
    def over(self) -> bool:
        return self._awaited is None

    @property
    def resting(self) -> bool:
        """Nothing will happen until a person acts."""
        if self._referee is None or self._asks_to_look is not None:
            return False
        return self._referee.asking is not None or _LOOKING in self._referee.pauses

    @property
    def pressed(self) -> Sequence[int]:
        return self._referee.pressed if self._referee else ()

    @property
    def can_undo(self) -> bool:
        return self.assists and self._referee is not None and self._referee.can_undo

    @property
    def can_hint(self) -> bool:
        """Only with the decider's own hand open, since a hint's reason may speak of it."""
        return self.assists and self.decider is not None and self.decider == self.viewer

    @property
    def hint(self) -> Hint | None:
        return self._referee.hints.hint if self._referee and self.can_hint else None

    @property
    def hint_wanted(self) -> bool:
        return self._referee is not None and self._referee.hints.wanted

    # What people here do

    def play(self, move: Any) -> None:
        """Raises `IllegalMove` with the reason."""
        if self._referee is None or (decision := self.decision) is None:
            raise IllegalMove(_ONLY_WATCHING if self.replaying else NOT_YOUR_TURN)
        self._referee.submit(decision.player, move, decision.id)
        self.poll()

    def press(self, person: int) -> None:
        if self._referee is None:
            self.refuse(_ONLY_WATCHING)
        elif person in self.people:
            self._referee.press(person)
            self._stop_looking()
            self.poll()

    def set_order(self, person: int, question: str, order: Order) -> None:
        if self._referee is None or not self.assists:
            self.refuse(_ONLY_WATCHING if self.replaying else _NO_ORDERS)
        elif not self.may_order(person):
            self.refuse(_NOT_THEIR_HAND)
        else:
            self._referee.set_order(person, question, order)

    def may_order(self, person: int) -> bool:
        return not self.has_covers or person in (self.viewer, self._last_viewer)

    @property
    def order_on_offer(self) -> Question | None:
        """The question that the screen was passed for, which a standing order would have saved."""
        if self.assists and self.shows_secrets and self.decider == self.viewer:
            return self.policy.question(self.view())
        return None

    def ask_hint(self) -> None:
        if self._referee is not None and self.decider is not None and self.can_hint:
            self._referee.ask_hint(self.decider)

    # Covering hands

    @property
    def shows_secrets(self) -> bool:
        """Whether the screen holds something that another person here must not see."""
        return self.has_covers and self.viewer is not None

    def cover(self) -> None:
        if self.shows_secrets:
            if self._referee is not None and self._asked == self.viewer:
                self._referee.hints.clear()
            self.viewer = None
            self._stop_looking()

    def open_cover(self) -> list[Shown]:
        """Returns the cards that a show kept this person from seeing, to be shown now."""
        if (person := self.opener) is None:
            return []
        self.viewer = self._last_viewer = person
        self._room_looks_away = True
        return self._put_off.pop(person, [])

    def ask_to_look(self, person: int | None) -> None:
        """The screen is passed to them once the present move has been shown. `None` cancels."""
        if self.has_covers and self.viewer is None and person in (None, *self.people):
            self._stop_looking()
            self._asks_to_look = person

    def _stop_looking(self) -> None:
        self._looker = None
        if self._referee is not None:
            self._referee.pauses.discard(_LOOKING)

    def advance(self, seconds: float) -> None:
        """Every event has been shown, so the game may go on."""
        if self._referee is None or self._events:
            return
        self._referee.pauses.discard(_SHOWING)
        if self._asks_to_look in self.people and self._asks_to_look != self._asked:
            self._looker = self._asks_to_look
            # Whoever is deciding on a phone is not held up.
            if self._awaited is None or not self.players[self._awaited].on_phone:
                self._referee.pauses.add(_LOOKING)
        if self.shows_secrets and not self._keeps_the_screen():
            self.cover()
        self._asks_to_look, self._last_viewer = None, self.viewer
        self._referee.advance(seconds)
        self.poll()

    def _keeps_the_screen(self) -> bool:
        # A computer's answer within the viewer's own turn costs them no second look.
        if self._awaited in (None, self.viewer) or self._looker == self.viewer:
            return True
        turns = (event for event in reversed(self.history) if isinstance(event, TurnBegan))
        on_turn = next((turn.player for turn in turns), None)
        return self._awaited not in self.people and on_turn == self.viewer
