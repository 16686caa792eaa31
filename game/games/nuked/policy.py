"""How Nuked is played on one screen."""

from collections.abc import Collection, Sequence

from game.core.decision import Decision, Names
from game.core.events import Event
from game.core.match import AnyView
from game.core.zones import HIDDEN
from game.games.nuked.decisions import decide
from game.games.nuked.rules import events
from game.games.nuked.rules.cards import EMP, MOTHER, RADAR, SCORERS, SUPPLIES
from game.games.nuked.rules.legal import answering_card, may_draw_fate
from game.games.nuked.rules.moves import FATE, PASS, Move
from game.games.nuked.rules.state import TradeQuestion
from game.games.nuked.words.alerts import alerts
from game.games.nuked.words.log import NukedLog
from game.host.alerts import Alert
from game.host.table_policy import Question, TablePolicy

_QUIET = SUPPLIES | SCORERS | {MOTHER, RADAR}
_SHOWS = (events.FateDrawn, events.SeatsChanged, events.BomberFlew)


class NukedPolicy(TablePolicy):
    out_of_turn = str(FATE)

    def decision(self, view: AnyView, names: Names) -> Decision:
        return decide(view, names)

    def log_writer(self, past: Sequence[Event], view: AnyView) -> NukedLog:
        return NukedLog(past, view.state)

    def alerts(self, public: AnyView) -> Sequence[Alert]:
        return list(alerts(public.state))

    def is_big_moment(self, event: Event, people: Collection[int]) -> bool:
        """FATE, and any attack."""
        if isinstance(event, events.Acted):
            return event.move == FATE or event.move.target is not None or event.move.card == EMP
        return False

    def thinking_beat(self, public: AnyView) -> float:
        return 0.15 if public.state.question is None else 0.9

    def needs_look(self, public: AnyView) -> bool:
        state, question = public.state, public.state.question
        if isinstance(question, TradeQuestion):
            return False
        hand = state.seats[state.turn if question is None else question.seat].hand
        if question is None:
            return bool(hand)
        # The discards may show that nobody holds the answer.
        possible = (*hand, *public.unseen) if HIDDEN in hand else hand
        return answering_card(question) in possible

    def is_show(self, public: Event) -> bool:
        """Every move but building at home, discarding, and RADAR, which is a private look."""
        if isinstance(public, events.Acted):
            move = public.move
            return move.verb != "discard" and not (move.verb == "play" and move.card in _QUIET)
        return isinstance(public, _SHOWS) or super().is_show(public)

    def question(self, view: AnyView) -> Question | None:
        if view.state.question is None or isinstance(view.state.question, TradeQuestion):
            return None
        defence = Move("play", answering_card(view.state.question))
        return Question(defence.card, defence if defence in view.legal_moves else None, PASS)

    def is_formality(self, view: AnyView) -> bool:
        return view.state.question is not None

    def must_wait(self, view: AnyView) -> bool:
        return view.player is not None and may_draw_fate(view.state, view.player)


POLICY = NukedPolicy()
