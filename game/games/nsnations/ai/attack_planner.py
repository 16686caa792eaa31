"""Planning a whole turn's attacks together, so that little damage is wasted."""

from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from game.games.nsnations.ai.armies import Fighter
from game.games.nsnations.ai.card_values import VICTORY, influence_rate, worth
from game.games.nsnations.rules.cards import NATIONS, resistance
from game.games.nsnations.rules.combat_math import added
from game.games.nsnations.rules.legal import can_make
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import State

_RESISTERS = {card: {it: resistance(card, it) for it in NATIONS} for card in NATIONS}
_SUDDEN_KNOCKOUT = VICTORY / 4
_GAIN = attrgetter("gain")
_BACKLASH = 0.5
"""Damage to the attacker counts for less: the opponent has not chosen where it falls."""
_EVEN_TRADE = 0.9
"""Below 1, as a nation for a nation wins a sudden elimination."""


class Blow(Struct, frozen=True, gc=False):
    move: Move
    target: int
    """An index among the defenders."""
    hits: tuple[tuple[int, int], ...]
    """Each defender that is hit, the target first, and the damage."""
    needs_wound: bool
    price: float

    @property
    def damage(self) -> int:
        return self.hits[0][1]


class Plan(Struct, frozen=True, gc=False):
    gain: float
    left: tuple[int, ...]
    """Each defender's Defense afterwards."""
    moves: tuple[Move, ...] = ()

    @property
    def first(self) -> Move | None:
        return self.moves[0] if self.moves else None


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

    @property
    def start(self) -> Plan:
        return Plan(0.0, tuple([defender.left for defender in self.defenders]))

    def best(self, width: int) -> Plan:
        """A beam search over who attacks whom. The weakest go first, to draw out any guard."""
        plans = [self.start]
        ready = [it for it in self.attackers if not (it.piece.attacked or it.piece.stalled)]
        ready.sort(key=lambda it: (it.card.attacks[-1].damaged_target, it.power))
        for attacker in ready:
            found = {plan.left: plan for plan in plans}
            self._extend(plans, self.blows(attacker), found)
            plans = sorted(found.values(), key=_GAIN, reverse=True)[:width]
        return plans[0]

    def blows(self, attacker: Fighter) -> list[Blow]:
        blows = []
        card, boosts = attacker.card, attacker.piece.boosts
        bonus, resisters = attacker.bonus + (added(boosts) if boosts else 0), _RESISTERS[card.id]
        for number, attack in enumerate(card.attacks, start=1):
            if not can_make(self.state, self.seat, attacker.piece, attack):
                continue
            strength, cost = attack.damage + bonus, attack.cost * self.rate
            for index, defender in enumerate(self.defenders):
                damage = strength - self.softened[index] - resisters[defender.card.id]
                splashed = self._beside(defender, attack.splash) if attack.splash else ()
                if damage > 0 or splashed:
                    price = cost
                    if backlash := attack.recoil + self.countered[index]:
                        price += self._cost_of_backlash(attacker, backlash)
                    move = Move("attack", "", attacker.slot, defender.slot, number)
                    needs_wound = attack.damaged_target and not defender.piece.damage
                    hits = ((index, damage if damage > 0 else 0), *splashed)
                    blows.append(Blow(move, index, hits, needs_wound, price))
        return blows

    def alone(self, blow: Blow) -> Plan | None:
        """The plan of just this blow, if it can be struck first."""
        found: dict[tuple[int, ...], Plan] = {}
        self._extend([self.start], [blow], found)
        return next(iter(found.values()), None)

    def _extend(
        self, plans: list[Plan], blows: list[Blow], found: dict[tuple[int, ...], Plan]
    ) -> None:
        """Try each blow after each plan, and keep the best way to each outcome."""
        worths = self.worths
        for plan in plans:
            before = plan.left
            for blow in blows:
                standing = before[blow.target]
                if not standing or (
                    blow.needs_wound and standing == self.defenders[blow.target].left
                ):
                    continue
                left, gain = [*before], plan.gain - blow.price
                for index, harm in blow.hits:
                    if (had := left[index]) > harm:
                        left[index] = had - harm
                        gain += worths[index][had] - worths[index][had - harm]
                    elif had:
                        left[index] = 0
                        gain += worths[index][had] + self.bounties[index]
                if not (left[blow.target] or any(left)):
                    gain += 2 * VICTORY
                rival = found.get(after := tuple(left))
                if rival is None or rival.gain < gain:
                    found[after] = Plan(gain, after, (*plan.moves, blow.move))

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
