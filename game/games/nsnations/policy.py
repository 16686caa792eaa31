"""How NSNations is played on one screen: in the open, with a standing order for each ability."""

from collections.abc import Collection, Mapping, Sequence

from game.core.decision import Decision, Names
from game.core.events import Event
from game.core.match import AnyView
from game.games.nsnations.decisions import decide
from game.games.nsnations.rules import events
from game.games.nsnations.rules.moves import PASS, Move
from game.games.nsnations.rules.state import State
from game.games.nsnations.storage.decks import CHOICES, read_decks
from game.games.nsnations.storage.scores import SCORES
from game.games.nsnations.words.alerts import alerts
from game.games.nsnations.words.log import describe
from game.host.alerts import Alert
from game.host.log import LogWriter
from game.host.table_policy import TablePolicy
from game.storage.lineup import Order
from game.storage.recovery import Tell
from game.storage.saves import Step

_BINDING = ("attack", "pass", "end")


def answering(state: State, orders: Mapping[str, Order], order: Order) -> list[int]:
    """The slots that may answer the question, and whose nations are under this order."""
    if state.question is None:
        return []
    field = state.seats[state.question.seat].field
    return [slot for slot in state.question.slots if orders.get(field[slot].card, "ask") == order]


class NSNationsPolicy(TablePolicy):
    is_open = True
    turn_beat = 0.15

    def decision(self, view: AnyView, names: Names) -> Decision:
        return decide(view, names)

    def log_writer(self, past: Sequence[Event], view: AnyView) -> LogWriter:
        return describe

    def check_files(self, tell: Tell) -> None:
        SCORES.read(tell)
        CHOICES.read(tell)
        read_decks(tell)

    def alerts(self, public: AnyView) -> Sequence[Alert]:
        return list(alerts(public.state))

    def is_big_moment(self, event: Event, people: Collection[int]) -> bool:
        return isinstance(event, events.KnockedOut | events.SuddenElimination)

    def thinking_beat(self, public: AnyView) -> float:
        return 0.0

    def standing_answer(self, view: AnyView, orders: Mapping[str, Order]) -> Move | None:
        # A pass declines for every nation, so it waits until none is left to use or ask about.
        if willing := answering(view.state, orders, "always"):
            return Move("use", slot=willing[0])
        return PASS if view.state.question and not answering(view.state, orders, "ask") else None

    def binds(self, step: Step) -> bool:
        """Ending a turn is how nations pass."""
        return step.move.split()[0] in _BINDING


POLICY = NSNationsPolicy()
