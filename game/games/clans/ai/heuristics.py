"""Prices for one decision: of the cards kept and given, of a fight, of being attacked."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from game.core.match import View
from game.core.zones import HIDDEN, without
from game.games.clans.ai.beliefs import Rival, read_rivals
from game.games.clans.ai.card_values import FLASH_WORTH, CardValues
from game.games.clans.rules.cards import OBJECT_CLAN, beats
from game.games.clans.rules.countdown import catcher, turns_to_come
from game.games.clans.rules.moves import Move
from game.games.clans.rules.state import HAND_SIZE, State

_TABLE_THEFT = 0.6
"""The chance that a fight's winner sees our table card for the Goal Card that it is."""
_ATTACKS_ON_CALLER, _ATTACKS_OTHERWISE = 0.6, 0.2
_LOSING_UNSEEN, _LOSING_SEEN = 3 / 7, 0.65
_LATE_CALL = 0.1
_ARMED = 0.01
"""What any clan's object on the table is worth over a clanless card."""


class Heuristics:
    def __init__(self, view: View[State, Move], sharp: bool) -> None:
        assert view.player is not None
        self.state, self.me, self.sharp = view.state, view.player, sharp
        self.seat = self.state.seats[self.me]
        self.unseen = Counter(view.unseen)
        self.values = CardValues(self.state, self.me, self.unseen, sharp)
        self._odds: dict[str, tuple[float, float]] = {}

    @cached_property
    def rivals(self) -> dict[int, Rival]:
        return read_rivals(self.state, self.me, self.unseen, self.sharp)

    @cached_property
    def catcher(self) -> Rival | None:
        seat = catcher(self.state)
        return None if seat is None else self.rivals[seat]

    def gift(self, card: str, rival: Rival | None) -> float:
        """What it costs us that the rival gets this card."""
        if rival is None:
            return 0.0
        return rival.help_from(card) + rival.share * FLASH_WORTH.get(card, 0.0)

    def after_giving(self, card: str, hand: Sequence[str], table: str) -> float:
        return self.values.worth([*without(hand, [card]), table]) - self.gift(card, self.catcher)

    def kept(self, hand: Sequence[str], table: str) -> list[str]:
        """The hand that the best give leaves."""
        return without(hand, [max(hand, key=lambda card: self.after_giving(card, hand, table))])

    def at_rest(self, hand: Sequence[str], table: str) -> float:
        """What these cards are worth once the best give, if one is owed, is made."""
        if len(hand) == HAND_SIZE:
            return self.values.worth([*hand, table])
        return max(self.after_giving(card, hand, table) for card in hand)

    def gain(self, card: str, held: Sequence[str]) -> float:
        """What one more card adds. For a hidden one, on average."""
        worth = self.values.worth
        if card != HIDDEN:
            return worth([*held, card]) - worth(held)
        lucky = sorted(self.values.wanted.intersection(self.unseen))
        return sum(self.values.gains(lucky, held)) / max(1, self.unseen.total())

    def blind_gain(self, rival: Rival, held: Sequence[str]) -> float:
        """What taking a random card from the rival's hand is worth."""
        gains = {card: self.gain(card, held) for card in set(rival.hand)}
        return rival.hand_stake + sum(gains[card] for card in rival.hand) / len(rival.hand)

    def spoils(self, rival: Rival, held: Sequence[str]) -> float:
        """What beating the rival in a fight is worth."""
        return max(rival.table_stake + self.gain(rival.table, held), self.blind_gain(rival, held))

    def defeat(self, hand: Sequence[str], table: str) -> float:
        """What losing a fight costs."""
        worth, held = self.values.worth, [*hand, table]
        left = sum(worth(without(held, [card])) for card in hand) / len(hand)
        return max(worth(held) - left, _TABLE_THEFT * (worth(held) - worth(hand)))

    def prey(self, card: str) -> list[Rival]:
        """The rivals whose table card this one is known to beat."""
        return [it for it in self.rivals.values() if it.table != HIDDEN and beats(card, it.table)]

    def odds(self, table: str, rival: Rival) -> tuple[float, float]:
        """The chances that this table card wins a fight with the rival, and that it loses."""
        if rival.table != HIDDEN:
            return beats(table, rival.table), beats(rival.table, table)
        if table not in self._odds:
            cards = [card for card in self.unseen if card in OBJECT_CLAN] or list(self.unseen)
            won = sum(beats(table, card) for card in cards)
            lost = sum(beats(card, table) for card in cards)
            self._odds[table] = won / len(cards), lost / len(cards)
        return self._odds[table]

    def danger(self, hand: Sequence[str], table: str, seen: bool) -> float:
        """What the attacks before our next turn are likely to cost."""
        turns = turns_to_come(self.state)
        if turns is not None and len(turns) == 1:
            return 0.0
        ready = self.values.goals([*hand, table]) >= self.state.options.goals_to_call
        attacks = _ATTACKS_ON_CALLER if ready else _ATTACKS_OTHERWISE
        if table not in OBJECT_CLAN:
            return attacks * self.defeat(hand, table) + _ARMED
        return attacks * self.defeat(hand, table) * (_LOSING_SEEN if seen else _LOSING_UNSEEN)

    def showing(self, hand: Sequence[str], table: str, seen: bool) -> float:
        """What it costs to have this table card face up, which also puts off a call."""
        kept = hand if len(hand) == HAND_SIZE else self.kept(hand, table)
        cost = self.danger(kept, table, seen=True) - self.danger(kept, table, seen)
        just_enough = self.values.goals([*kept, table]) == self.state.options.goals_to_call
        return cost + _LATE_CALL * (self.sharp and just_enough and not (seen or self.state.callers))
