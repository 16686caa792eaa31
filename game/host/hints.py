"""Advice for the person who is deciding, worked out from their view while the table waits."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.ai.game_ai import Plan
from game.ai.hints import Hint, hint_for
from game.core.match import AnyView
from game.host.ai_worker import Thinker


class Hints:
    """The hint belongs to whoever the referee is asking, and is cleared with their decision."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._asked: AnyView | None = None
        self.hint: Hint | None = None
        self.plans: dict[int | None, Plan[Any, Any] | None] = {}
        """What each player was last advised to aim for."""

    @property
    def wanted(self) -> bool:
        return self._asked is not None

    def toggle(self, view: AnyView, names: Sequence[str]) -> None:
        if self.hint is not None:
            self.hint = None
        elif self._asked is None:
            self._asked = view
            self._thinker.ask(partial(hint_for, view, names, self.plans.get(view.player)))

    def collect(self) -> None:
        if self._asked is not None and (hint := self._thinker.answer()) is not None:
            self.plans[self._asked.player] = hint.plan
            self.hint, self._asked = hint, None

    def clear(self) -> None:
        self.hint = self._asked = None
