"""How a game is played on one screen. Each game adjusts these defaults."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game.core.match import AnyView
from game.storage.lineup import Order
from game.storage.saves import Step


@dataclass(frozen=True)
class Question:
    """A yes-or-no decision that a standing order can answer."""

    name: str
    yes: Any
    """`None` when the player has nothing to say yes with."""
    no: Any


class TablePolicy:
    out_of_turn: str | None = None
    """The move that anyone may make at any time, if the game has one."""
    is_open = False
    """No player knows more than another, so whoever decides is the viewer, with no cover."""
    turn_beat = 0.25
    """Seconds between turns, in which that move can be pressed."""

    def thinking_beat(self, public: AnyView) -> float:
        """Seconds before a computer's move or a standing order shows, whatever it holds."""
        return 0.2

    def needs_look(self, public: AnyView) -> bool:
        """Whether the awaited decision needs the player's hidden cards."""
        return not self.is_open

    def question(self, view: AnyView) -> Question | None:
        """The awaited decision as a question, from the view of the player to move."""
        return None

    def standing_answer(self, view: AnyView, orders: Mapping[str, Order]) -> Any:
        """The move that a person's standing orders make for them, or `None` to ask."""
        question = self.question(view)
        if question is None or (order := orders.get(question.name, "ask")) == "ask":
            return None
        return question.yes if order == "always" and question.yes else question.no

    def is_formality(self, view: AnyView) -> bool:
        """Whether the only legal move is made for a person who plays alone."""
        return self.question(view) is not None

    def must_wait(self, view: AnyView) -> bool:
        """Whether a refused out-of-turn move stays queued until the action in progress is over."""
        return False

    def is_held(self, move: Any) -> bool:
        """Whether this move waits through the beat, so that out-of-turn presses come first."""
        return False

    def binds(self, step: Step) -> bool:
        """Whether taking this move back needs the others' consent even if it showed nothing."""
        return False
