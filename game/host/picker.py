"""A move in the making: the steps taken so far, and the options that they leave."""

from collections.abc import Sequence

from game.core.decision import NOT_YOUR_TURN, Decision, Option, Ref
from game.core.errors import IllegalMove

_NO_WAY = "That cannot be done just now."


def steps_left(option: Option, taken: Sequence[Ref]) -> list[Ref] | None:
    """`None` if the steps taken do not lead to this option."""
    left, fixed = list(option.steps), len(option.steps) - option.any_order
    for number, step in enumerate(taken):
        if step not in (left[:1] if number < fixed else left):
            return None
        left.remove(step)
    return left


class Picker:
    """Each question takes `more` steps, to ask what would be so once they too were taken."""

    def __init__(self, decision: Decision | None = None) -> None:
        self.decision = decision
        self.taken: list[Ref] = []
        self.selected: Option | None = None
        """An option whose steps are all taken, and which waits to be confirmed."""

    def options(self, *more: Ref) -> list[Option]:
        path = [*self.taken, *more]
        offered = self.decision.options if self.decision else ()
        return [option for option in offered if steps_left(option, path) is not None]

    def finished(self, *more: Ref) -> list[Option]:
        count = len(self.taken) + len(more)
        return [option for option in self.options(*more) if len(option.steps) == count]

    def next_steps(self, *more: Ref) -> list[Ref]:
        path, steps = [*self.taken, *more], []
        for option in self.options(*more):
            left = steps_left(option, path) or []
            steps += left if len(left) <= option.any_order else left[:1]
        return list(dict.fromkeys(steps))

    def option_for(self, move: object) -> Option | None:
        offered, notation = self.decision.options if self.decision else (), str(move)
        return next((option for option in offered if option.move == notation), None)

    def why_not(self, *more: Ref) -> str:
        """Empty if the steps lead to a move. Else the most particular reason that is known."""
        if self.decision is None:
            return NOT_YOUR_TURN
        if self.options(*more):
            return ""
        path = (*self.taken, *more)
        fitting = [each for each in self.decision.refusals if path[: len(each.steps)] == each.steps]
        if fitting:
            return max(fitting, key=lambda each: len(each.steps)).reason
        beyond = (each for each in self.decision.refusals if each.steps[: len(path)] == path)
        return next((each.reason for each in beyond), _NO_WAY)

    def take(self, *steps: Ref) -> Option | None:
        """Returns the option to play, if that finishes one that needs no confirming."""
        if reason := self.why_not(*steps):
            raise IllegalMove(reason)
        self.taken += steps
        ways = self.finished()
        if len(ways) == 1 and not ways[0].warning and not ways[0].any_order:
            self.clear()
            return ways[0]
        self.selected = next(iter(ways), None)
        return None

    def select_next(self) -> None:
        """Go on to the next of the options that have the same steps."""
        if self.selected is not None:
            ways = self.finished()
            self.selected = ways[(ways.index(self.selected) + 1) % len(ways)]

    def clear(self) -> bool:
        """True if a move was half made."""
        begun, self.taken, self.selected = bool(self.taken), [], None
        return begun
