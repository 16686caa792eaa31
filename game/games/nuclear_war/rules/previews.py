"""What a player's face-down cards will do when they turn up."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.games.nuclear_war.rules.cards import (
    ANTI_MISSILES,
    CARDS,
    PROPAGANDA,
    WARHEADS,
    Outcome,
    outcome,
    room,
)
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.state import Aim, Plan, State


class Prospect(Struct, frozen=True):
    """What one card will do, if no rival changes things first."""

    card: str
    outcome: Outcome
    waiting: tuple[str, ...]
    """The carrier that it will find face up, with any dropped warheads."""
    war: bool
    too_late: bool = False
    """The round limit comes before it turns up."""

    @property
    def leaves(self) -> tuple[str, ...]:
        """What is face up afterwards."""
        craft = (*self.waiting, self.card) if self.outcome == "attack" else (self.card,)
        return craft if room(craft) else ()

    @property
    def text(self) -> str:
        card = CARDS[self.card]
        if self.too_late:
            return f"Time runs out before the {card.name} turns up"
        match self.outcome:
            case "attack":
                return f"{CARDS[self.waiting[0]].name} attacks with {card.megatons} Mt"
            case "waits":
                return f"{card.name} waits for a warhead"
            case "propaganda":
                return f"{card.name} steals {card.people}M if peace holds"
        if self.card in WARHEADS:
            return f"{card.name} is wasted: {self._why_grounded()}"
        return f"{card.name} is wasted{' in war' * (self.card in PROPAGANDA)}"

    def _why_grounded(self) -> str:
        if not self.waiting:
            return "nothing will carry it"
        carrier, left = CARDS[self.waiting[0]].name, room(self.waiting)
        return f"the {carrier} {'has room for' if self.waiting[1:] else 'carries'} only {left} Mt"


def prospects(waiting: Sequence[str], queue: Sequence[str], war: bool) -> Iterator[Prospect]:
    craft = tuple(waiting) if room(waiting) else ()
    for card in queue:
        prospect = Prospect(card, outcome(craft, card, war), craft, war)
        yield prospect
        craft, war = prospect.leaves, war or prospect.outcome == "attack"


def forecast(state: State, seat: int, move: Move | None = None) -> list[Prospect]:
    """The seat's own face-down cards in turn, as they lie or after a `place` or `replace`."""
    own, question = state.seats[seat], state.question
    queue = own.face_down[:]
    if move is not None and move.verb == "place":
        queue.append(move.card)
    elif move is not None and move.verb == "replace":
        queue[move.slot - 1] = move.card
    aiming = isinstance(question, Aim) and question.card in WARHEADS
    plan = list(prospects(own.face_up, queue, state.war or aiming))
    if (left := state.rounds_left) is not None and isinstance(question, Plan):
        plan[left:] = [replace(prospect, too_late=True) for prospect in plan[left:]]
    return plan


def warning(state: State, seat: int, move: Move) -> str | None:
    """What to tell a player before a `place` or `replace` that throws a weapon away."""
    if move.verb not in ("place", "replace"):
        return None
    before, after = forecast(state, seat), forecast(state, seat, move)
    for number, prospect in enumerate(after):
        is_news = prospect not in before[number : number + 1]
        if is_news and prospect.outcome == "wasted" and not prospect.too_late:
            if prospect.card in WARHEADS:
                return f"{prospect.text}."
            if prospect.card == move.card and move.card in ANTI_MISSILES:
                return "An anti-missile works only from your hand or deterrents."
    return None
