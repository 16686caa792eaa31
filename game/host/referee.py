"""Runs one game for any number of clients: it takes moves, and runs the bots and the beats."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from game.core.decision import NOT_YOUR_TURN, Decision, Names, Refusal
from game.core.errors import IllegalMove, require
from game.core.events import Event
from game.core.match import AnyView
from game.host.ai_worker import Thinker
from game.host.characters import ALL_CHARACTERS
from game.host.computer_players import ComputerPlayers
from game.host.handovers import why_not_sit
from game.host.hints import Hints
from game.host.lineups import STAND_IN_LEVEL, assign_controller
from game.host.people import as_player
from game.host.session import Session, Undo
from game.host.table_policy import policy_for
from game.host.tournament import begins_turn
from game.host.updates import Update
from game.storage.handovers import Ending
from game.storage.lineup import Order, Player
from game.storage.people import Person

STALE = "The game has moved on since then."
_PAUSED = "The game is paused."


class Referee:
    """It knows nothing of screens. Time passes in `advance`, unless a client has paused it."""

    def __init__(
        self,
        session: Session,
        thinker: Thinker,
        save: Callable[[], object] = lambda: None,
        objection: Callable[[str], str | None] = lambda move: None,
    ) -> None:
        """An `objection` to a legal move bars it, as a lesson does with all but one."""
        self.lineup = session.lineup
        self.policy = policy_for(session.lineup.game)
        self.hints = Hints(thinker)
        self.asking: int | None = None
        """The person whose move is awaited, once the beat before it has passed."""
        self.pressed: list[int] = []
        """People whose out-of-turn move is queued."""
        self.refusals: dict[int, str] = {}
        """Why a person's queued move was not made. Their client takes it from here."""
        self.pauses: set[str] = set()
        """Who has asked the game to wait. Each takes its own word out again."""
        self._session, self._save, self._objection = session, save, objection
        self._computers = ComputerPlayers(session.lineup, thinker)
        self._changes: list[list[Event]] = []
        self._restarted_at = 0
        self._decisions: dict[int, Decision] = {}
        self._held: tuple[int, Any, bool] | None = None
        self._beat = 0.0

    # What clients may know

    @property
    def version(self) -> int:
        """Also the id of the present decisions."""
        return len(self._changes)

    @property
    def over(self) -> bool:
        return self._session.match.winners is not None

    def view(self, player: int | None) -> AnyView:
        return self._session.match.view(player)

    def updates(self, player: int | None, since: int | None) -> Update:
        view = self.view(player)
        decision = None if player is None else self.decision(player)
        if since is None or not self._restarted_at <= since <= self.version:
            return Update(self.version, self._session.history[:], True, view, decision)
        events = [event.seen_by(player) for change in self._changes[since:] for event in change]
        return Update(self.version, events, False, view, decision)

    def decision(self, player: int) -> Decision | None:
        """Anyone who is not awaited has one too, with no more than their out-of-turn move."""
        match = self._session.match
        if self.over or (player == match.to_move and player != self.asking):
            return None
        if player not in self._decisions:
            decision = self.policy.decision(match.view(player), self.names_for(player))
            barred = {each: why for each in decision.options if (why := self._objection(each.move))}
            self._decisions[player] = replace(
                decision,
                id=self.version,
                options=[option for option in decision.options if option not in barred],
                refusals=[*(Refusal(it.steps, barred[it]) for it in barred), *decision.refusals],
            )
        return self._decisions[player]

    def names_for(self, player: int | None) -> Names:
        players = self.lineup.players
        alone = player is not None and (players[player].on_phone or self.lineup.people == [player])
        return Names([each.name for each in players], player if alone else None)

    def why_not(self, player: int, move: Any) -> str | None:
        if player != self.asking and str(move) != self.policy.out_of_turn:
            return self._objection(str(move)) or NOT_YOUR_TURN
        return self._objection(str(move)) or self.view(player).why_not(move)

    # What clients do

    def start(self, deal: bool) -> None:
        self._computers.start_over(self._session.history)
        if deal:
            self._after(self._session.deal())
        else:
            self._plan()

    def submit(self, player: int, move: Any, decision_id: int) -> None:
        """Raises `IllegalMove`, and changes nothing, unless the move can be made or queued."""
        if decision_id != self.version:
            raise IllegalMove(STALE)
        if reason := self.why_not(player, move):
            raise IllegalMove(reason)
        if player != self.asking:
            self.press(player)
        elif self.pauses:
            raise IllegalMove(_PAUSED)
        else:
            view = self.view(player)
            self._make(player, view.rules.accept(view.state, player, move, view.legal_moves), True)

    def press(self, person: int) -> None:
        """Queue this person's out-of-turn move for the first moment at which it can be made."""
        if reason := self._objection(self.policy.out_of_turn or ""):
            self.refusals[person] = reason
        elif self.policy.out_of_turn and person not in self.pressed and not self.over:
            self.pressed.append(person)

    def ask_hint(self, person: int) -> None:
        if person == self.asking:
            self.hints.toggle(self.view(person), self.names_for(person).of)
            if person not in self._session.hinted:
                self._session.hinted.add(person)
                self._save()

    def set_order(self, person: int, question: str, order: Order) -> None:
        self.lineup.players[person].orders[question] = order
        if not self.over:
            self._save()
            if person == self.asking:
                self._close_decision()  # It may now make itself.

    def set_controller(self, player: int, controller: str) -> None:
        """Hand a seat to `human`, `phone` or a level of computer. A `ValueError` says why not."""
        before = deepcopy(self.lineup.players[player])
        assign_controller(self.lineup.players, player, controller)
        self._hand_over(player, before)

    def why_not_sit(self, player: int, name: str) -> str | None:
        return why_not_sit(self.lineup, self._session.handovers, player, name)

    def seat_latecomer(self, player: int, person: Person) -> None:
        """In a computer's seat. A `ValueError` says why not."""
        players, before = self.lineup.players, deepcopy(self.lineup.players[player])
        require(not before.is_person, f"{before.name} is playing in that seat.")
        if reason := self.why_not_sit(player, person.name):
            raise ValueError(reason)
        new = as_player(person, players[:player] + players[player + 1 :])
        seat = players[player]
        seat.name, seat.portrait, seat.key, seat.level = new.name, new.portrait, new.key, None
        seat.orders = seat.orders if new.name == before.name else {}
        self._hand_over(player, before)

    def concede(self, player: int) -> None:
        """A computer plays on in the seat, under a name of its own, for the others' sake."""
        players, before = self.lineup.players, deepcopy(self.lineup.players[player])
        assign_controller(players, player, STAND_IN_LEVEL)
        name = ALL_CHARACTERS[before.portrait].name
        if all(name != other.name for other in players):
            players[player].name = name
        self._hand_over(player, before, conceded=True)

    def end(self, ending: Ending) -> None:
        """End the game where it stands. No rule is asked."""
        if not self.over:
            self._session.end(ending)
            self._held, self.pressed = None, []
            self._start_afresh()
            self._save()

    def _hand_over(self, player: int, before: Player, conceded: bool = False) -> None:
        now = self.lineup.players[player]
        if not self.over and (before.name, before.level) != (now.name, now.level):
            self._session.note_handover(player, before, conceded)
            if self._held is not None and self._held[0] == player:
                self._held = (player, self._held[1], False)
        self.pressed = [person for person in self.pressed if person != player]
        self.refusals.pop(player, None)
        self.hints.plans.pop(player, None)
        self._start_afresh()
        if not self.over:
            self._save()

    def _start_afresh(self) -> None:
        self._changes.append([])
        self._computers.start_over(self._session.history)
        self._plan()

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    def consents_needed(self, undo: Undo) -> list[int]:
        people = self.lineup.people
        binding = undo.reveals or any(
            self.policy.binds(step) or (step.player != undo.player and step.player in people)
            for step in undo.taken_back
        )
        # Undo is pressed at the window, so it need not be the wish of someone on a phone.
        asks_owner = self.lineup.players[undo.player].on_phone and len(people) > 1
        return [person for person in people if (asks_owner if person == undo.player else binding)]

    def undo(self) -> None:
        self._session.undo()
        self.hints.plans.clear()
        self._held, self.pressed = None, []
        self._start_afresh()
        self._restarted_at = self.version
        self._save()

    # What happens by itself

    def advance(self, seconds: float) -> None:
        """Let time pass. It makes at most one move."""
        self.hints.collect()
        if self.pauses or self.over or self._make_pressed_move() or self.asking is not None:
            return
        self._beat -= seconds
        if self._beat > 0:
            return
        if self._held is not None:
            held, self._held = self._held, None
            self._apply(*held)
        elif not self._computers.thinking:
            self._turn_to_person()
        elif answer := self._computers.answer():
            self._make(*answer, chosen=False)

    def _make_pressed_move(self) -> bool:
        move = self.policy.out_of_turn
        for person in self.pressed[:]:
            view = self.view(person)
            refusal = view.why_not(move)
            if refusal is None or not self.policy.must_wait(view):
                self.pressed.remove(person)
                if refusal is None:
                    self._apply(person, move, chosen=True)
                    return True
                self.refusals[person] = refusal
        return False

    def _turn_to_person(self) -> None:
        person = self._session.match.to_move
        assert person is not None
        if (move := self._automatic_move(person)) is not None:
            self._make(person, move, chosen=False)
        else:
            self._decisions.clear()
            self.asking = person

    def _automatic_move(self, person: int) -> Any:
        view, orders = self.view(person), self.lineup.players[person].orders
        if (answer := self.policy.standing_answer(view, orders)) is not None:
            return answer
        # Among several people, a question that is skipped would show what a hand lacks.
        alone = len(self.lineup.people) == 1
        if alone and len(view.legal_moves) == 1 and self.policy.is_formality(view):
            return view.legal_moves[0]
        return None

    def _make(self, player: int, move: Any, chosen: bool) -> None:
        if self.policy.is_held(move):
            self._held, self._beat = (player, move, chosen), self.policy.turn_beat
            self._close_decision()
        else:
            self._apply(player, move, chosen)

    def _apply(self, player: int, move: Any, chosen: bool) -> None:
        events = self._session.apply(player, move, chosen)
        self._after(events, beat_spent=self.policy.is_held(move))

    def _after(self, events: list[Event], beat_spent: bool = False) -> None:
        self._changes.append(events)
        self._save()
        self._computers.witness(self._session.match, events)
        self._plan(between_turns=begins_turn(events) and not beat_spent)

    def _plan(self, between_turns: bool = False) -> None:
        """Set the computers thinking while the last move is still being shown."""
        match = self._session.match
        self._close_decision()
        awaited = match.to_move
        if awaited is None or self._held is not None:
            return
        self._beat = self.policy.turn_beat if between_turns else 0.0
        if awaited not in self.lineup.people or self._automatic_move(awaited) is not None:
            self._beat += self.policy.thinking_beat(match.view(None))
        self._computers.ask(match, awaited)

    def _close_decision(self) -> None:
        self.asking = None
        self._decisions.clear()
        self.hints.clear()
