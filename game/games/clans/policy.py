"""How Nuke! is played on one screen."""

from collections.abc import Collection, Sequence
from typing import Any

from game.core.decision import Decision, Names
from game.core.events import Event
from game.core.match import AnyView
from game.games.clans.decisions import decide
from game.games.clans.rules import events
from game.games.clans.rules.moves import NUKE, Move
from game.games.clans.words.alerts import alerts
from game.games.clans.words.log import describe
from game.host.alerts import Alert
from game.host.log import LogWriter
from game.host.table_policy import TablePolicy
from game.storage.saves import Step

_SHOWS = (events.Challenged, events.Flashed, events.Called, events.CallsFellDue, events.TimeRanOut)


class ClansPolicy(TablePolicy):
    out_of_turn = str(NUKE)
    turn_beat = 0.15

    def decision(self, view: AnyView, names: Names) -> Decision:
        return decide(view, names)

    def log_writer(self, past: Sequence[Event], view: AnyView) -> LogWriter:
        return describe

    def alerts(self, public: AnyView) -> Sequence[Alert]:
        return list(alerts(public.state))

    def is_big_moment(self, event: Event, people: Collection[int]) -> bool:
        match event:
            case events.Challenged(defender=target) | events.Flashed(target=target):
                return target in people
        return isinstance(event, events.Called | events.CallsFellDue | events.TimeRanOut)

    def thinking_beat(self, public: AnyView) -> float:
        """A turn is several decisions, and a large table has many turns to get through."""
        return 0.03 if public.state.players <= 6 else 0.0

    def needs_look(self, public: AnyView) -> bool:
        """A defender who wins can turn their card down, or pass, with no look at their hand."""
        reward = public.state.reward
        return reward is None or reward.winner == public.state.turn

    def is_show(self, public: Event) -> bool:
        return isinstance(public, _SHOWS) or super().is_show(public)

    def is_held(self, move: Any) -> bool:
        return isinstance(move, Move) and move.verb == "give"

    def binds(self, step: Step) -> bool:
        return step.move == self.out_of_turn


POLICY = ClansPolicy()
