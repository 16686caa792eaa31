"""How Nuclear War is played on one screen."""

from collections.abc import Collection, Sequence

from game.core.decision import Decision, Names
from game.core.events import Event, Moved, Reshuffled, TurnBegan
from game.core.match import AnyView
from game.games.nuclear_war.decisions import decide
from game.games.nuclear_war.rules import events
from game.games.nuclear_war.rules.moves import PASS
from game.games.nuclear_war.rules.state import Aim, Intercept
from game.games.nuclear_war.words.alerts import alerts
from game.games.nuclear_war.words.log import log_writer
from game.host.alerts import Alert
from game.host.log import LogWriter
from game.host.table_policy import Question, TablePolicy

INTERCEPT = "intercept"
_QUIET = (events.Acted, events.HandOpened, Reshuffled, TurnBegan)


class NuclearWarPolicy(TablePolicy):
    turn_beat = 0.1

    def decision(self, view: AnyView, names: Names) -> Decision:
        return decide(view, names)

    def log_writer(self, past: Sequence[Event], view: AnyView) -> LogWriter:
        return log_writer()

    def alerts(self, public: AnyView) -> Sequence[Alert]:
        return list(alerts(public.state))

    def is_big_moment(self, event: Event, people: Collection[int]) -> bool:
        match event:
            case Moved(why="secret") | events.Launched() | events.Eliminated():
                return True
            case events.PopulationChanged():
                return event.seat in people
        return isinstance(event, events.WarBegan | events.PeaceReturned)

    def thinking_beat(self, public: AnyView) -> float:
        match public.state.question:
            case Intercept():
                return 0.9
            case Aim():
                return 0.25
        return 0.1

    def needs_look(self, public: AnyView) -> bool:
        return not isinstance(public.state.question, Aim)

    def is_show(self, public: Event) -> bool:
        """All but drawing and laying cards."""
        if isinstance(public, Moved):
            return public.why in ("secret", "reveal", "intercept")
        return not isinstance(public, _QUIET)

    def question(self, view: AnyView) -> Question | None:
        if not isinstance(view.state.question, Intercept):
            return None
        weakest = view.legal_moves[0]
        return Question(INTERCEPT, None if weakest == PASS else weakest, PASS)

    def is_formality(self, view: AnyView) -> bool:
        # A salvo that has been announced waits for its owner to fire it.
        if view.state.attacks and not isinstance(view.state.question, Intercept):
            return False
        return bool(view.legal_moves[0].verb != "place")


POLICY = NuclearWarPolicy()
