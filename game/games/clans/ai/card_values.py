"""What a set of cards is worth to its holder, where a first pair of Goal Cards is worth 1."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import combinations

from game.games.clans.rules.cards import FALLOUT, PICKPOCKET, SCAVENGE, clan_of
from game.games.clans.rules.countdown import turns_to_come
from game.games.clans.rules.goals import goal_cards, objects_of
from game.games.clans.rules.state import HAND_SIZE, State

_PAYOFF = {2: (0.0, 0.0, 1.0, 1.5, 1.8), 3: (0.0, 0.0, 0.45, 1.2, 1.6)}
"""By the number of Goal Cards that a call needs, then by the number held."""
_FAILED_CALL = 0.6
_HORIZON = 4
"""The turns to plan for while no end is in sight."""
_CHANCE_PER_TURN = 0.02
"""Of being handed or drawing one particular card."""
_OWN_OBJECT = 0.03
FLASH_WORTH = {SCAVENGE: 0.2, PICKPOCKET: 0.15, FALLOUT: 0.07}
"""Of a Flash Card kept for a later turn."""


@cache
def _most_goals(character: str, own: frozenset[str]) -> int:
    keeps = combinations(own, min(len(own), HAND_SIZE + 1))
    return max(len(goal_cards(character, kept)) for kept in keeps)


@lru_cache(maxsize=256)
def _worths_for(*prices: object) -> dict[frozenset[str], float]:
    """Shared, since the rollouts of one search meet the same prices again and again."""
    return {}


class CardValues:
    def __init__(self, state: State, me: int, unseen: Collection[str], sharp: bool) -> None:
        (self._character,) = state.seats[me].character
        objects = objects_of(clan_of(self._character))
        self.wanted = frozenset(objects)
        turns = turns_to_come(state)
        self.turns = _HORIZON if turns is None else turns[1:].count(me)
        needed = state.options.goals_to_call
        at_risk = me in state.callers and state.due_round != state.last_round
        self._payoff = [
            worth - _FAILED_CALL * (at_risk and goals < needed)
            for goals, worth in enumerate(_PAYOFF[needed])
        ]
        reach = _CHANCE_PER_TURN * min(self.turns, _HORIZON)
        self._reach = {
            card: reach if card in unseen or not sharp else reach / 4 for card in objects
        }
        self._flashes = FLASH_WORTH if sharp and self.turns else {}
        self._worths = _worths_for(self._character, *self._payoff, *self._reach.values())

    def goals(self, cards: Iterable[str]) -> int:
        return _most_goals(self._character, self.wanted.intersection(cards))

    def worth(self, cards: Collection[str]) -> float:
        return self._worth_of_objects(self.wanted.intersection(cards)) + self._flash_worth(cards)

    def gains(self, objects: Iterable[str], held: Collection[str]) -> list[float]:
        """What each of these objects would add."""
        own, flashes = self.wanted.intersection(held), self._flash_worth(held)
        now = self._worth_of_objects(own) + flashes
        return [self._worth_of_objects(own | {card}) + flashes - now for card in objects]

    def _flash_worth(self, cards: Collection[str]) -> float:
        if self._flashes.keys().isdisjoint(cards):
            return 0.0
        return sum([worth for card, worth in self._flashes.items() if card in cards])

    def _worth_of_objects(self, own: frozenset[str]) -> float:
        if own not in self._worths:
            now = self._payoff[self.goals(own)]
            hope = sum(
                reach * (self._payoff[self.goals(own | {card})] - now)
                for card, reach in self._reach.items()
            )
            self._worths[own] = now + hope + _OWN_OBJECT * len(own)
        return self._worths[own]
