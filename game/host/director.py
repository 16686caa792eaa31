"""Runs a session on one screen: who may look, who decides next, and when.

The table gets nothing from here but the viewer's view and events filtered for the viewer.
"""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.ai.game_ai import Plan
from game.ai.hints import Hint as Hint
from game.ai.hints import hint_for
from game.core.events import Event, TurnBegan
from game.core.match import AnyView
from game.host.ai_worker import Thinker
from game.host.computer_players import ComputerPlayers
from game.host.session import Session, Undo
from game.host.table_policy import TablePolicy
from game.host.tournament import begins_turn
from game.storage.lineup import Order


class Director:
    """A lesson and a replay are subclasses. They override only what is public, keep their own hold
    on the session that they pass in, and change it behind the director only with `announce`.
    """

    replaying = False

    def __init__(
        self,
        session: Session,
        policy: TablePolicy,
        thinker: Thinker,
        save: Callable[[], None],
        refuse: Callable[[str], None],
        audience: Sequence[int] | None = None,
    ) -> None:
        """The `audience` are the players at this screen, if not the line-up's people."""
        self._session = session
        self.policy = policy
        self.players = session.lineup.players
        self.people = session.lineup.people if audience is None else list(audience)
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.decider: int | None = None
        """The person whose move the table is waiting for, once they may make it."""
        self.covered_for: int | None = None
        """The person whom the screen must be passed to."""
        self.pressed: list[int] = []
        """People whose out-of-turn move is queued."""
        self.hint: Hint | None = None
        self.hint_wanted = False
        self._plans: dict[int | None, Plan[Any, Any] | None] = {}
        self.refuse = refuse
        """Tells the person at the screen why what they tried was not done."""
        self._thinker, self._save = thinker, save
        self._events: deque[Event] = deque()
        self._computers = ComputerPlayers(session.lineup, thinker)
        self._held: tuple[int, Any, bool] | None = None
        self._beat = 0.0

    # What the table may know

    def view(self) -> AnyView:
        return self._session.match.view(self.viewer)

    def next_event(self) -> Event | None:
        if not self._events:
            return None
        event = self._events.popleft()
        if isinstance(event, TurnBegan) and event.player != self.viewer:
            self.cover()
        return event.seen_by(self.viewer)

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    @property
    def history(self) -> Sequence[Event]:
        """The events shown so far, as the whole table saw them."""
        return self._session.history[: len(self._session.history) - len(self._events)]

    @property
    def awaited(self) -> int | None:
        return self._session.match.to_move

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    @property
    def moves(self) -> Sequence[Any]:
        return () if self.decider is None else self._session.match.legal_moves(self.decider)

    def why_not(self, move: Any) -> str | None:
        if self.decider is None:
            return "Wait for your turn."
        return self._session.match.view(self.decider).why_not(move)

    @property
    def shared(self) -> bool:
        return len(self.people) > 1

    @property
    def over(self) -> bool:
        return self._session.match.winners is not None

    @property
    def resting(self) -> bool:
        """Nothing will happen until a person acts."""
        return self.decider is not None or self.covered_for is not None

    # What people do

    def begin(self, deal: bool) -> None:
        self._computers.start_over(self._session.history)
        if deal:
            self._after(self._session.deal())
        else:
            self._plan(between_turns=False)

    def play(self, move: Any) -> None:
        assert self.decider is not None
        self._submit(self.decider, move, chosen=True)

    def press(self, person: int) -> None:
        """Queue this person's out-of-turn move."""
        if person not in self.pressed and not self.over:
            self.pressed.append(person)

    @property
    def can_hint(self) -> bool:
        """Only with the decider's own hand open, since a hint's reason may speak of it."""
        return self.decider is not None and self.decider == self.viewer

    def ask_hint(self) -> None:
        if self.hint is not None:
            self.hint = None
        elif self.can_hint and not self.hint_wanted:
            self.hint_wanted = True
            names = [player.name for player in self.players]
            self._thinker.ask(partial(hint_for, self.view(), names, self._plans.get(self.viewer)))

    def open_cover(self) -> None:
        if self.covered_for is not None:
            self.viewer = self.decider = self.covered_for
            self.covered_for = None

    @property
    def shows_secrets(self) -> bool:
        """Whether the screen holds something that another person here must not see."""
        return self.shared and self.viewer is not None and not self.policy.is_open

    def cover(self) -> None:
        if self.shows_secrets:
            self.viewer = None
            self._end_decision()

    def set_order(self, person: int, question: str, order: Order) -> None:
        self.players[person].orders[question] = order
        if not self.over:
            self._save()
            self._end_decision()  # It may now make itself.

    def consents_needed(self, undo: Undo) -> list[int]:
        binding = undo.reveals or any(
            self.policy.binds(step) or (step.player != undo.player and step.player in self.people)
            for step in undo.taken_back
        )
        return [person for person in self.people if binding and person != undo.player]

    def undo(self) -> None:
        self._session.undo()
        self._plans.clear()
        self._events.clear()
        self._held, self.pressed = None, []
        self._computers.start_over(self._session.history)
        self.cover()
        self._save()
        self._plan(between_turns=False)

    # What happens by itself

    def announce(self, events: Sequence[Event]) -> None:
        """Queue for the table the events that the session's history has just gained."""
        self._events += events

    def advance(self, seconds: float) -> None:
        """Let time pass. Call it only once every event has been shown."""
        if self.hint_wanted and (answer := self._thinker.answer()) is not None:
            self.hint, self.hint_wanted = answer, False
            self._plans[self.viewer] = answer.plan
        if self.over or self._make_pressed_move() or self.resting:
            return
        self._rest_screen()
        self._beat -= seconds
        if self._beat > 0:
            return
        if self._held is not None:
            held, self._held = self._held, None
            self._apply(*held)
        elif not self._computers.thinking:
            self._turn_to_person()
        elif answer := self._computers.answer():
            self._submit(*answer, chosen=False)

    def _end_decision(self) -> None:
        self.decider = self.covered_for = self.hint = None
        self.hint_wanted = False

    def _make_pressed_move(self) -> bool:
        for person in self.pressed[:]:
            view = self._session.match.view(person)
            refusal = view.why_not(self.policy.out_of_turn)
            if refusal is None or not self.policy.must_wait(view):
                self.pressed.remove(person)
                if refusal is None:
                    self._apply(person, self.policy.out_of_turn, chosen=True)
                    return True
                self.refuse(refusal)
        return False

    def _rest_screen(self) -> None:
        # A computer's answer within the viewer's own turn costs them no second look.
        awaited = self._session.match.to_move
        if awaited != self.viewer and (awaited in self.people or self._on_turn() != self.viewer):
            self.cover()

    def _on_turn(self) -> int | None:
        turns = (event for event in reversed(self._session.history) if isinstance(event, TurnBegan))
        return next((turn.player for turn in turns), None)

    def _turn_to_person(self) -> None:
        person = self._session.match.to_move
        assert person is not None
        if (move := self._automatic_move(person)) is not None:
            self._submit(person, move, chosen=False)
        elif self.viewer != person and self.policy.needs_look(self._session.match.view(None)):
            self.covered_for = person
        else:
            self.decider = person
            if self.policy.is_open:
                self.viewer = person

    def _automatic_move(self, person: int) -> Any:
        view = self._session.match.view(person)
        if (answer := self.policy.standing_answer(view, self.players[person].orders)) is not None:
            return answer
        if not self.shared and len(view.legal_moves) == 1 and self.policy.is_formality(view):
            return view.legal_moves[0]
        return None

    def _submit(self, player: int, move: Any, chosen: bool) -> None:
        if self.policy.is_held(move):
            self._held, self._beat = (player, move, chosen), self.policy.turn_beat
            self._end_decision()
        else:
            self._apply(player, move, chosen)

    def _apply(self, player: int, move: Any, chosen: bool) -> None:
        events = self._session.apply(player, move, chosen)
        self._after(events, beat_spent=self.policy.is_held(move))

    def _after(self, events: list[Event], beat_spent: bool = False) -> None:
        self.announce(events)
        self._save()
        self._computers.witness(self._session.match, events)
        self._plan(between_turns=begins_turn(events) and not beat_spent)

    def _plan(self, between_turns: bool) -> None:
        """Set the computers thinking while the last move is still being shown."""
        match = self._session.match
        self._end_decision()
        awaited = match.to_move
        if awaited is None or self._held is not None:
            return
        self._beat = self.policy.turn_beat if between_turns else 0.0
        if awaited not in self.people or self._automatic_move(awaited) is not None:
            self._beat += self.policy.thinking_beat(match.view(None))
        self._computers.ask(match, awaited)
