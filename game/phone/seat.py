"""One player's part of a game on their phone: what they last saw, and the move in the making."""

from collections import deque
from dataclasses import replace

from game.core.decision import NOT_YOUR_TURN, OUT_OF_TURN, Decision
from game.core.errors import IllegalMove
from game.core.match import AnyView
from game.host.referee import STALE, Referee
from game.phone.chooser import Chooser
from game.phone.layout import PhoneLayout
from game.phone.messages import Hint, Pick, Play, Refused


class PhoneSeat:
    def __init__(self, referee: Referee, layout: PhoneLayout, player: int, game: int) -> None:
        """`game` counts the room's games, so that no two of their decisions share a name."""
        self.referee, self.layout, self.player, self._game = referee, layout, player, game
        self.view: AnyView | None = None
        """As of the last move that the table has finished showing."""
        self.notice = ""
        self._early_moves: list[str] = []
        """Made before the rules came to them, and not yet in the view."""
        self._early_count, self._early_submitted = 0, False
        self._version = -1
        self._chooser: Chooser | None = None
        self._recent: deque[str] = deque(maxlen=3)
        """Decisions that an out-of-turn move may name: the game goes on during a hold."""

    def catch_up(self) -> None:
        if self._version != self.referee.version:
            self._version, self.view = self.referee.version, self.referee.view(self.player)
            self.notice = ""
            self._recent.append(self.name)
            del self._early_moves[: self._early_submitted]
            self._early_submitted = False

    def forget_early_moves(self) -> None:
        self._early_moves, self._early_count = [], self._early_count + 1

    def take_refusal(self) -> bool:
        """True if a queued out-of-turn move has been refused."""
        if reason := self.referee.refusals.pop(self.player, ""):
            self.notice = reason
            self._recent.append(self.name)
        return bool(reason)

    @property
    def name(self) -> str:
        return f"{self._game}.{self._version}"

    @property
    def is_asked(self) -> bool:
        return self.referee.asking == self.player and self._version == self.referee.version

    def situation(self) -> tuple[AnyView, Chooser, bool]:
        """What to show, and whether the player may decide."""
        assert self.view is not None
        early = self.layout.early_view(self.view, self._early_moves)
        view = early or self.view
        if early is not None:
            name = f"{self._game}.early.{self._early_count}"
            deciding = bool(early.legal_moves)
        else:
            name, deciding = self.name, self.is_asked
        if self._chooser is None or self._chooser.name != name:
            self._chooser = Chooser(self._decision(view), name)
        return view, self._chooser, deciding

    def _decision(self, view: AnyView) -> Decision:
        policy = self.referee.policy
        decision = policy.decision(view, self.referee.names_for(self.player))
        return replace(
            decision,
            options=[it for it in decision.options if it.move != policy.out_of_turn],
            refusals=[
                it for it in decision.refusals if it.steps and it.steps[0].kind != OUT_OF_TURN
            ],
        )

    def hear(self, message: Pick | Play | Hint) -> None:
        if self.view is None:
            raise Refused(NOT_YOUR_TURN)
        if isinstance(message, Play) and message.move == self.referee.policy.out_of_turn:
            self._press(message.decision)
            return
        view, chooser, deciding = self.situation()
        if message.decision != chooser.name:
            raise Refused(STALE)
        if not deciding:
            raise Refused(NOT_YOUR_TURN if self._version == self.referee.version else STALE)
        if isinstance(message, Pick):
            self._chooser = Chooser(chooser.decision, chooser.name, message.taps, message.move)
        elif isinstance(message, Hint):
            self.referee.ask_hint(self.player)
        elif view is self.view:
            self._submit(message.move)
        elif reason := view.why_not(message.move):
            raise Refused(reason)
        else:
            self._early_moves.append(message.move)
            self._early_count += 1

    @property
    def why_no_press(self) -> str:
        assert self.view is not None
        policy = self.referee.policy
        return "" if policy.must_wait(self.view) else self.view.why_not(policy.out_of_turn) or ""

    def _press(self, decision: str) -> None:
        if reason := STALE if decision not in self._recent else self.why_no_press:
            raise Refused(reason)
        self._recent.clear()
        self.referee.press(self.player)

    def _submit(self, move: str) -> None:
        try:
            self.referee.submit(self.player, move, self._version)
        except IllegalMove as refusal:
            raise Refused(str(refusal)) from None

    def play_early_move(self) -> None:
        if self._early_moves and self.is_asked and not self.referee.pauses:
            self._submit(self._early_moves[0])
            self._early_submitted = True
