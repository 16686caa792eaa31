"""A decision on a phone: what each card and button does, given the taps so far."""

from collections.abc import Sequence

from game.core.decision import Decision, Option, Ref
from game.host.picker import Picker, steps_left
from game.phone.layout import place_of
from game.phone.messages import Pick, Play, Refused
from game.phone.screen import Control

SEAT = "seat"


def step_at(place: str, steps: Sequence[Ref]) -> Ref | None:
    """The step that a tap takes. A step need not say all that a card's place does."""
    tapped = place.split("/", 3)
    if len(tapped) < 4:
        return None
    near = None
    for step in steps:
        if step.kind != tapped[0]:
            continue
        own = place_of(step).split("/", 3)
        if own == tapped:
            return step
        seat, index, card = (own[part] in ("", tapped[part]) for part in (1, 2, 3))
        # Equal cards in a hand are alike, wherever they lie.
        alike = index or (step.kind == "hand" and step.card)
        if near is None and seat and alike and card and (step.card or step.index is not None):
            near = step
    return near


class Chooser:
    """It never changes: each `Pick` makes a new one."""

    def __init__(
        self, decision: Decision, name: str, taps: Sequence[str] = (), move: str = ""
    ) -> None:
        self.decision, self.name, self.taps = decision, name, tuple(taps)
        self._stages = [Picker(decision)]
        """The picker before each tap, and after the last."""
        self._offers = [self._stages[0].next_steps()]
        for place in taps:
            if (step := step_at(place, self._offers[-1])) is None:
                raise Refused(self.why_not(place) or "That cannot be done just now.")
            self._take(step)
        self.ways = self._stages[-1].finished() if taps else []
        self.selected = next((it for it in self.ways if move in ("", it.move)), None)
        if move and self.selected is None:
            raise Refused("Those steps do not lead to that move.")

    def _take(self, step: Ref) -> None:
        picker = Picker(self.decision)
        picker.taken = [*self._stages[-1].taken, step]
        offers = picker.next_steps()
        # At the table a card is dropped on its only place. Here that would be an empty tap.
        while len(offers) == 1 and _is_place(offers[0]) and not picker.finished():
            picker.taken += offers
            offers = picker.next_steps()
        self._stages.append(picker)
        self._offers.append(offers)

    @property
    def prompt(self) -> str:
        asks = [step.then for step in self._stages[-1].taken if step.then]
        return asks[-1] if asks else self.decision.prompt

    @property
    def likeliest(self) -> Option | None:
        """The move that the taps so far point to."""
        return self.selected or (self._stages[-1].options()[0] if self.taps else None)

    def warning_after(self, step: Ref) -> str:
        return next((it.warning for it in self._stages[-1].finished(step)), "")

    @property
    def back(self) -> Control | None:
        return Control(Pick(self.name, self.taps[:-1])) if self.taps else None

    def why_not(self, place: str) -> str:
        for depth in reversed(range(len(self._stages))):
            if step := step_at(place, self._refused(depth)):
                return self._stages[depth].why_not(step)
        return ""

    def _refused(self, depth: int) -> list[Ref]:
        taken = tuple(self._stages[depth].taken)
        return [
            it.steps[-1] for it in self.decision.refusals if it.steps[:-1] == taken and it.steps
        ]

    def loose_steps(self, places: Sequence[str], own_seat: int) -> list[Ref]:
        """Those that are no card on the page. A chosen target stays among its like."""
        depth = len(self.taps)
        offers = self._offers[depth]
        if self.taps and not offers and self.taps[-1] not in places:
            depth, kind = depth - 1, self.taps[-1].partition("/")[0]
            offers = [it for it in self._offers[depth] if it.kind == kind and not _is_button(it)]
        kinds = {step.kind for step in offers}
        refused = [it for it in self._refused(depth) if it.kind in kinds and it.seat != own_seat]
        steps = list(dict.fromkeys([*offers, *refused]))
        on_page = {step_at(place, [step]) for step in steps for place in places}
        loose = [step for step in steps if step not in on_page]
        return sorted(loose, key=lambda step: (step.kind != SEAT, step.kind == SEAT and step.seat))

    def outright(self, step: Ref) -> Option | None:
        """The move that a button makes by itself, since its own words confirm it."""
        if not _is_button(step) or step not in self._offers[-1]:
            return None
        options = self._stages[-1].options(step)
        if options == self._stages[-1].finished(step) and len(options) == 1:
            return None if options[0].warning else options[0]
        return None

    def play(self, option: Option, hint: str) -> Control:
        return Control(Play(self.name, option.move), forward=True, hinted=option.move == hint)

    def control(self, place: str, hint: str) -> Control | None:
        """For a card or a button. `hint` is the move that is advised, if any."""
        if place in self.taps:
            return Control(Pick(self.name, self._without(place)), chosen=True)
        for depth in reversed(range(len(self._offers))):
            if step := step_at(place, self._offers[depth]):
                pick = Pick(self.name, (*self.taps[:depth], place))
                return Control(pick, depth == len(self.taps), hinted=self._leads(depth, step, hint))
        return Control(why=why) if (why := self.why_not(place)) else None

    def _without(self, place: str) -> tuple[str, ...]:
        """Taps after this one stay if they still make sense, as in "pick three"."""
        at = self.taps.index(place)
        if any(option.any_order for option in self._stages[-1].options()):
            try:
                return Chooser(self.decision, self.name, self.taps[:at] + self.taps[at + 1 :]).taps
            except Refused:
                pass
        return self.taps[:at]

    def _leads(self, depth: int, step: Ref, move: str) -> bool:
        picker = self._stages[depth]
        option = picker.option_for(move) if move else None
        return option is not None and steps_left(option, [*picker.taken, step]) is not None


def _is_place(step: Ref) -> bool:
    """A seat with no label of its own is a target, which is shown even if it is the only one."""
    return not step.card and (step.kind != SEAT or bool(step.label))


def _is_button(step: Ref) -> bool:
    return step.kind != SEAT and not step.card
