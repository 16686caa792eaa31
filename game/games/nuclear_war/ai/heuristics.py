"""Ordering a hand: the best run of carriers, warheads and propaganda that it can make.

Values are in millions of a rival's people. A card is spent only when what it does now beats what
it may do later, with a partner that has yet to be drawn.
"""

from collections.abc import Sequence

from game.games.nuclear_war.ai.damage import DAMAGE
from game.games.nuclear_war.rules.cards import (
    ANTI_MISSILES,
    BOMBERS,
    CARDS,
    CARRIERS,
    MEGATONS,
    PROPAGANDA,
    WARHEADS,
    room,
)
from game.games.nuclear_war.rules.fallout import DOOMSDAY_WARHEAD
from game.games.nuclear_war.rules.previews import prospects
from game.games.nuclear_war.rules.state import State

Hand = tuple[str, ...]

PATIENCE = 0.98
"""What a gain keeps of its worth for each turn that it is put off."""
IN_RESERVE = {
    "warhead-10": 1.8, "warhead-20": 3.6, "warhead-50": 6.5, "warhead-100": 14.0,
    "polaris": 0.5, "atlas": 2.0, "saturn": 4.0, "b-70": 5.0,
}  # fmt: skip
SPARE_COPY = 0.7
OPEN_CARRIER = 0.3
"""The next draw may fit a carrier that is left waiting."""
_ANTI_MISSILE = 8.0
_LONG_GAME = 40
"""With fewer people than this on either side, there is less and less time to find partners."""
_LONG_WAIT = 8
"""The same, for the rounds that are left before a limit."""
_RIVAL_PROPAGANDA = 5.0
"""What a turn of peace costs in a duel."""
_FEW_PEOPLE = 10
_KEEPS_PEACE = 0.85
_KEEPS_PEACE_ARMED = 0.25


def is_lying_low(state: State, seat: int) -> bool:
    """Holding out with so few people that a misfire or a last salvo would be the end."""
    return seat == state.options.hold_out and state.seats[seat].population <= _FEW_PEOPLE


class Planner:
    def __init__(self, state: State, seat: int) -> None:
        self._war, self._own = state.war, state.seats[seat]
        rivals = [state.seats[rival] for rival in state.targets(seat)]
        strongest, duel = max(rival.population for rival in rivals), len(rivals) == 1
        self._peace_cost = _RIVAL_PROPAGANDA * duel
        self._peace_lasts = _KEEPS_PEACE ** len(rivals)
        armed = sum(bool(room(rival.face_up)) for rival in rivals)
        self._peace_at_risk = _KEEPS_PEACE_ARMED**armed
        # Stolen people count for the thief against every rival, and against their old home.
        self._gain = DAMAGE | {
            card: min(CARDS[card].people, strongest) * (1 + len(rivals)) for card in PROPAGANDA
        }
        if state.options.chain_reaction and self._own.population > strongest + 2 * _LONG_GAME:
            self._gain[DOOMSDAY_WARHEAD] = 0
        time_left = min(1, (min(self._own.population, strongest) + 5) / _LONG_GAME)
        if state.rounds_left is not None:
            time_left *= min(1, max(0, state.rounds_left - 2) / _LONG_WAIT)
        if is_lying_low(state, seat):
            self._gain |= dict.fromkeys(WARHEADS, -1.0)
            time_left = 0
        self._reserve = {card: worth * time_left for card, worth in IN_RESERVE.items()}
        # In a duel, peace never comes back.
        self._reserve |= {card: CARDS[card].people * (0.01 if duel else 0.3) for card in PROPAGANDA}
        self._known: dict[tuple[int, bool, Hand, bool], float] = {}

    def worth(self, queue: Sequence[str], kept: Sequence[str], now: bool) -> float:
        """Of these face-down cards and the rest. The first turns up `now`, or after the rivals."""
        total, weight = 0.0, 1.0
        peace = 0.0 if self._war else 1.0
        risk, craft = self._peace_at_risk, tuple(self._own.face_up)
        for number, prospect in enumerate(prospects(craft, queue, self._war)):
            if number or not now:
                peace, risk = peace * risk * self._peace_lasts, 1.0
            if prospect.outcome == "attack":
                total, peace = total + weight * self._gain[prospect.card], 0.0
            elif prospect.outcome == "propaganda":
                total += weight * peace * self._gain[prospect.card]
            total -= weight * peace * self._peace_cost
            weight, craft = weight * PATIENCE, prospect.leaves
        hand = tuple(sorted(card for card in kept if card in self._reserve))
        bomber = not BOMBERS.isdisjoint(craft)
        later = self._ahead(room(craft), bomber, hand, peace * self._peace_lasts)
        return total + weight * later + _ANTI_MISSILE * sum(c in ANTI_MISSILES for c in kept)

    def _ahead(self, space: int, bomber: bool, hand: Hand, peace: float) -> float:
        at_war = self._best(space, bomber, hand, False)
        if not peace:
            return at_war
        return peace * self._best(space, bomber, hand, True) + (1 - peace) * at_war

    def _best(self, space: int, bomber: bool, hand: Hand, peace: bool) -> float:
        """The worth of a hand played out behind a carrier with this much space left."""
        key = (space, bomber and space > 0, hand, peace)
        if key not in self._known:
            self._known[key] = self._search(space, bomber, hand, peace)
        return self._known[key]

    def _search(self, space: int, bomber: bool, hand: Hand, peace: bool) -> float:
        best = self._held(hand) + OPEN_CARRIER * (space > 0) - peace * self._peace_cost * 2
        lasts, cost = peace * self._peace_lasts, peace * self._peace_cost
        for index, card in enumerate(hand):
            if index and card == hand[index - 1]:
                continue
            rest = hand[:index] + hand[index + 1 :]
            if card in WARHEADS and MEGATONS[card] <= space:
                left = (space - MEGATONS[card]) * bomber
                value = self._gain[card] + PATIENCE * self._best(left, bomber, rest, False)
            elif card in CARRIERS and (bomber or not space):
                value = PATIENCE * self._ahead(MEGATONS[card], card in BOMBERS, rest, lasts) - cost
            elif card in PROPAGANDA and peace:
                value = self._gain[card] + PATIENCE * self._ahead(0, False, rest, lasts) - cost
            else:
                continue
            best = max(best, value)
        return best

    def _held(self, hand: Hand) -> float:
        total, share, previous = 0.0, 1.0, ""
        for card in hand:
            share = share * SPARE_COPY if card == previous else 1.0
            total, previous = total + share * self._reserve[card], card
        return total
