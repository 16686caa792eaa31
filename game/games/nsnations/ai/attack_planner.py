"""Planning a whole turn's attacks together, so that little damage is wasted."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from game.games.nsnations.ai.card_values import VICTORY, Fighter, influence_rate, worth
from game.games.nsnations.rules.cards import resistance
from game.games.nsnations.rules.combat_math import added
from game.games.nsnations.rules.legal import can_make
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import State

_SUDDEN_KNOCKOUT = VICTORY / 4
_GAIN = itemgetter(0)
_BACKLASH = 0.5
"""Damage to the attacker counts for less: the opponent has not chosen where it falls."""
_EVEN_TRADE = 0.9
"""Below 1, as a nation for a nation wins a sudden elimination."""


class Blow(NamedTuple):
    move: Move
    target: int
    """An index among the defenders, as in `splashed`."""
    damage: int
    splashed: tuple[tuple[int, int], ...]
    needs_wound: bool
    price: float


class Plan(NamedTuple):
    gain: float
    left: tuple[int, ...]
    """Each defender's Defense afterwards."""
    first: Move | None


class AttackPlanner:
    """One seat's attacks on the other. It expects the answers that cost the defender nothing."""

    def __init__(
        self, state: State, seat: int, attackers: list[Fighter], defenders: list[Fighter]
    ) -> None:
        self.state, self.seat = state, seat
        self.attackers, self.defenders = attackers, defenders
        self.rate = influence_rate(state)
        self.bounties = [self._bounty(defender) for defender in defenders]
        self.worths = [_worths(it.power, it.left) for it in defenders]
        self.softened = [defender.shield for defender in defenders]
        self.countered = [0] * len(defenders)
        for index, defender in enumerate(defenders):
            if defender.card.ability == "conditional":
                self._expect_answer(index, defender)

    def best(self, width: int) -> Plan:
        """A beam search over who attacks whom. The weakest go first, to draw out any guard."""
        start = tuple([defender.left for defender in self.defenders])
        plans = [Plan(0.0, start, None)]
        ready = [it for it in self.attackers if not (it.piece.attacked or it.piece.stalled)]
        for attacker in sorted(
            ready, key=lambda it: (it.card.attacks[-1].damaged_target, it.power)
        ):
            blows = self.blows(attacker)
            found = {plan.left: plan for plan in plans}
            for plan in plans:
                for blow in blows:
                    if after := self._struck(plan, blow):
                        gain, left = after
                        if left not in found or found[left].gain < gain:
                            found[left] = Plan(gain, left, plan.first or blow.move)
            plans = sorted(found.values(), key=_GAIN, reverse=True)[:width]
        return plans[0]

    def blows(self, attacker: Fighter) -> list[Blow]:
        blows = []
        bonus = attacker.bonus + added(attacker.piece.boosts)
        for number, attack in enumerate(attacker.card.attacks, start=1):
            if not can_make(self.state, self.seat, attacker.piece, attack):
                continue
            for index, defender in enumerate(self.defenders):
                resisted = resistance(attacker.card.id, defender.card.id)
                damage = max(0, attack.damage + bonus - self.softened[index] - resisted)
                splashed = self._beside(defender, attack.splash) if attack.splash else ()
                if damage or splashed:
                    price = attack.cost * self.rate
                    if backlash := attack.recoil + self.countered[index]:
                        price += self._cost_of_backlash(attacker, backlash)
                    move = Move("attack", "", attacker.slot, defender.slot, number)
                    needs_wound = attack.damaged_target and not defender.piece.damage
                    blows.append(Blow(move, index, damage, splashed, needs_wound, price))
        return blows

    def after(self, plan: Plan, blow: Blow) -> Plan | None:
        """The plan with one more blow, if that can be struck."""
        after = self._struck(plan, blow)
        return Plan(*after, plan.first or blow.move) if after else None

    def _struck(self, plan: Plan, blow: Blow) -> tuple[float, tuple[int, ...]] | None:
        _, target, damage, splashed, needs_wound, price = blow
        left, gain = list(plan.left), plan.gain - price
        if not left[target] or (needs_wound and left[target] == self.defenders[target].left):
            return None
        for index, harm in ((target, damage), *splashed) if splashed else ((target, damage),):
            if before := left[index]:
                worths = self.worths[index]
                if before > harm:
                    left[index] = before - harm
                    gain += worths[before] - worths[before - harm]
                else:
                    left[index] = 0
                    gain += worths[before] + self.bounties[index]
        return gain if any(left) else gain + 2 * VICTORY, tuple(left)

    def _beside(self, target: Fighter, damage: int) -> tuple[tuple[int, int], ...]:
        near = (at for at, it in enumerate(self.defenders) if abs(it.slot - target.slot) == 1)
        return tuple((index, damage) for index in near)

    def _bounty(self, fighter: Fighter) -> float:
        return fighter.card.defense * self.rate if self.state.sudden is None else _SUDDEN_KNOCKOUT

    def _cost_of_backlash(self, attacker: Fighter, damage: int) -> float:
        if damage < attacker.left:
            return _BACKLASH * (attacker.worth - worth(attacker.power, attacker.left - damage))
        if len(self.attackers) == 1:
            return VICTORY
        return _BACKLASH * attacker.worth + self._bounty(attacker) * _EVEN_TRADE

    def _expect_answer(self, index: int, answerer: Fighter) -> None:
        others = [other for other in range(len(self.defenders)) if other != index]
        covered = {"attacked": [index], "friend-attacked": others}
        for effect in answerer.card.effects:
            for target in covered.get(answerer.card.trigger or "", ()):
                if effect.do == "soften":
                    self.softened[target] += effect.amount
                elif effect.do == "counter":
                    self.countered[target] += effect.amount


@lru_cache(maxsize=1024)
def _worths(power: float, most: int) -> list[float]:
    """By the Defense that is left."""
    return [worth(power, left) for left in range(most + 1)]
