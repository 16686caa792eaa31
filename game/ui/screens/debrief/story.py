"""A review in words and pictures: what each swing and each costly decision was."""

from itertools import islice
from typing import NamedTuple

from game.ai.analysis import Odds
from game.ai.game_ai import ai_for
from game.ai.review import Report, Swing, Verdict
from game.core.decision import Names
from game.core.events import Moved
from game.core.zones import HIDDEN
from game.host.replay import Replay, Stint
from game.host.table_policy import policy_for
from game.ui.table.lookup import presentation_for

_MOST_SWINGS = 5
_LINES_IN_A_TIP = 4
_SHARP, _SLOPPY = 0.9, 0.8
_LITTLE = 0.05


class ShownMove(NamedTuple):
    label: str
    card: str
    chance: float
    preview: str = ""


class CostlyDecision(NamedTuple):
    verdict: Verdict
    played: ShownMove
    better: ShownMove
    reason: str


class ToldSwing(NamedTuple):
    swing: Swing
    label: str
    tip: str


class Story:
    def __init__(self, replay: Replay, stint: Stint, report: Report) -> None:
        self._replay, self._player, self.report = replay, stint.seat, report
        self._name = stint.player.name
        self._game, self._players = replay.lineup.game, replay.lineup.players
        self._names = Names([each.name for each in self._players], stint.seat)
        self.decisions = [*map(self._decision, report.costliest)]
        public = [[event.seen_by(None) for event in each] for each in replay.moments.events]
        past, end = [event for each in public for event in each], replay.match_at(replay.last)
        write = policy_for(self._game).log_writer(past, end.view(None))
        self._lines = [[*filter(None, map(write, events))] for events in public]
        self.winners: tuple[int, ...] = end.winners or ()
        largest = sorted(report.swings, key=lambda swing: -abs(swing.change))
        self.swings = [*islice(filter(None, map(self._swing, largest)), _MOST_SWINGS)]

    @property
    def remark(self) -> str:
        accuracy = self.report.accuracy
        if accuracy is None:
            return "You never had a choice to make. Enjoy the clear conscience."
        if self.report.was_stopped:
            if self._player not in self.winners and self.report.result >= self.report.start:
                return "You stopped there? You were doing better than you thought."
            if self.report.points[-1].position < self._replay.last:
                return "You left before the end. I shall tell everyone that you were about to win."
            return "It was never played out, so we can all say that we would have won."
        if any(verdict.grade == "blunder" for verdict in self.report.verdicts):
            accuracy = min(accuracy, _SLOPPY)
        if self._player in self.winners:
            if accuracy >= _SHARP and self.decisions:
                return "Well played. I found only crumbs to tease you with."
            if accuracy >= _SHARP:
                return "Well played. I looked for a mistake to tease you with, and gave up."
            if accuracy >= _SLOPPY:
                return "A fair win, with a little help from the cards."
            return "You won. Send the cards a thank-you note."
        was_steady = all(verdict.grade in ("good", "loose") for verdict in self.report.verdicts)
        if accuracy >= _SHARP or (was_steady and self.report.skill > -_LITTLE):
            return "You did little wrong. Some days the bomb just has your name on it."
        if accuracy >= _SLOPPY or self.report.luck < self.report.skill:
            return "You and the cards can share the blame for that one."
        return "The cards did what they could. I cannot say the same for you."

    def _decision(self, verdict: Verdict) -> CostlyDecision:
        view = self._replay.match_at(verdict.position).view(self._player)
        options = {it.move: it for it in policy_for(self._game).decision(view, self._names).options}

        def shown(odds: Odds) -> ShownMove:
            if odds.move is None:
                return ShownMove("Wait", "", odds.chance)
            option = options[str(odds.move)]
            card = next((it.card for it in option.steps if it.card not in ("", HIDDEN)), "")
            return ShownMove(option.label, card, odds.chance, option.preview)

        better = verdict.best.move
        reason = "Wait for a better moment."
        if better is not None:
            reason = ai_for(self._game).reason(view, better, self._names.of)
        return CostlyDecision(verdict, shown(verdict.played), shown(verdict.best), reason)

    def _swing(self, swing: Swing) -> ToldSwing | None:
        """`None` if nothing happened but the player's own moves, and only the estimate moved."""
        replay, span = self._replay, range(swing.since + 1, swing.point.position + 1)
        drawn = [
            presentation_for(self._game).card_words(event.cards[0])[0]
            for at in span
            for event in (each.seen_by(self._player) for each in replay.moments.events[at])
            if isinstance(event, Moved) and event.source.name in ("deck", "fate")
            if len(event.cards) == 1 and event.cards != (HIDDEN,)
        ]
        steps = {at: replay.moments.record[at - replay.first_move - 1] for at in span}
        # To let an attack by is no move of one's own: the dice do the rest.
        movers = [
            replay.lineup_at(at - 1).players[step.player].name
            for at, step in steps.items()
            if step.move != "pass"
        ]
        rivals = [name for name in movers if name != self._name]
        fortunes = (map(ai_for(self._game).fortune, replay.moments.events[at]) for at in span)
        if not span:
            label = "The deal"
        elif rivals:
            label = f"{rivals[-1]}'s move"
        elif drawn:
            label = f"Drew {drawn[0]}"
        elif len(movers) < len(steps) or any(map(any, fortunes)):
            label = "How it turned out"
        else:
            return None
        lines = [line.text(self._players) for at in span for line in self._lines[at]]
        return ToldSwing(swing, label, ". ".join(lines[-_LINES_IN_A_TIP:]))
