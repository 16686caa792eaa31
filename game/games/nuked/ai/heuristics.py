"""How likely a player is to win from a position, on what they know of it."""

from math import exp, log

from game.core.zones import HIDDEN, clockwise
from game.games.nuked.ai.beliefs import Beliefs
from game.games.nuked.ai.card_values import BUILDERS, plan_value, stock_worth
from game.games.nuked.ai.style import Style
from game.games.nuked.rules.cards import (
    AA,
    BACKUP,
    BOMBER,
    EMP,
    MILITIA,
    MOTHER,
    NUKE,
    SETTLERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    worth,
)
from game.games.nuked.rules.legal import STEALABLE
from game.games.nuked.rules.payments import purse, total
from game.games.nuked.rules.state import Seat, State

DEAREST = max(VALUE[card] for card in SETTLERS)

# All in points, as if they were SETTLERS in the settlement.
_LEAD = 38.0
"""The lead that multiplies the odds of winning by e."""
_TURN = 18.0
_UNKNOWN_CARD = 6.0
_HELD = {
    NUKE: 9.0,
    SWARM: 6.0,
    TRUCE: 9.0,
    BOMBER: 8.0,
    MOTHER: 3.0,
    EMP: 2.0,
    AA: 2.0,
    BACKUP: 1.0,
}
_UNKNOWN_FREE = 5.0
_UNKNOWN_FINISHER = 8.0
_HOME_STRAIGHT = 120
_UNDER_BOMBER = 35.0
_MOTHER = 5.0
_CARD_SEEN = 1.0
_MILITIA_EDGE = 0.05

_SHELTERED = 0.6
_NUKE_RISK = 0.15
_SWARM_RISK = 0.3
_SPARE_NUKES = 0.7
_SURE = 0.98


class Heuristics:
    """Judges the positions that could follow one view."""

    def __init__(self, state: State, player: int, beliefs: Beliefs, style: Style) -> None:
        self.player, self.beliefs, self.style = player, beliefs, style
        self._home = state.seat_of(player)
        self._teams = [state.team_of(each) for each in range(state.players)]
        self._kept_nuke = style.patience * state.options.goal / self._teams.count(0)
        self._seats: dict[object, float] = {}
        self._danger = {card: self._aimed_at_us(state, card) for card in (NUKE, SWARM)}

    def chance(self, state: State) -> float:
        if state.winners is not None:
            return float(self.player in state.winners)
        teams = [self._teams[seat.player] for seat in state.seats]
        needs = dict.fromkeys(teams, state.options.goal)
        for team, seat in zip(teams, state.seats, strict=True):
            needs[team] -= seat.score
        strengths = dict.fromkeys(teams, 0.0)
        for number, team in enumerate(teams):
            strengths[team] += self._strength(state, number, needs[team])
        ours = self._teams[self.player]
        self._count_our_nukes(state, strengths, ours)
        top = max(strengths.values())
        weights = {team: exp((strength - top) / _LEAD) for team, strength in strengths.items()}
        chance = weights[ours] / sum(weights.values())
        if self.style.wary:
            for number in reversed([state.turn, *clockwise(state.turn, state.players)]):
                wins = self.wins_next_turn(state, number, needs[teams[number]])
                chance += wins * ((teams[number] == ours) - chance)
        return chance

    def wins_next_turn(self, state: State, number: int, need: int) -> float:
        seat = state.seats[number]
        if need > DEAREST or state.turns_owed[seat.player] or not _turns_left(state, number):
            return 0.0
        free = builds_free(state, number)
        means = DEAREST if free else worth(seat.settlement, SUPPLIES)
        enough = [card for card in SETTLERS if need <= VALUE[card] <= means]
        wins = self.beliefs.holds(seat.hand, enough, fresh=number == self._home)
        if can_steal(state, number) >= need:
            wins = 1.0
        if number != state.turn and not seat.bunkered:
            wins *= 1 - self._danger[NUKE] * (1 - self._truce(seat, number))
            wins *= 1 - self._danger[SWARM]
        return _SURE * wins

    def _strength(self, state: State, number: int, need: int) -> float:
        seat = state.seats[number]
        free = builds_free(state, number)
        key = (number, need, free, tuple(seat.hand), tuple(seat.settlement))
        if key not in self._seats:
            self._seats[key] = self._potential(seat, number, need, free)
        wait = (number - state.turn) % state.players / state.players + state.turns_owed[seat.player]
        future = self._seats[key] + self._warfare(state, number) - _TURN * wait
        time = min(3, _turns_left(state, number)) / 3
        return seat.score + time * future

    def _potential(self, seat: Seat, number: int, need: int, free: bool) -> float:
        """All that a seat's cards are worth beyond its score."""
        stock, hidden = purse(seat.settlement, SUPPLIES), seat.hand.count(HIDDEN)
        builders = tuple(sorted(card for card in seat.hand if card in BUILDERS))
        supplies = stock_worth(total(stock))
        value = supplies + plan_value(builders, stock, need, free, self.style.foresight)
        value += sum([_HELD.get(card, 0.0) for card in set(seat.hand)])
        closing = max(0.0, 1 - need / _HOME_STRAIGHT)
        value += hidden * (_UNKNOWN_CARD + free * _UNKNOWN_FREE + closing * _UNKNOWN_FINISHER)
        value += _MILITIA_EDGE * worth(seat.settlement, MILITIA)
        exposed = _SHELTERED if seat.bunkered else 1.0
        nuked = _NUKE_RISK * self._danger[NUKE] * (1 - self._truce(seat, number))
        swarmed = _SWARM_RISK * self._danger[SWARM]
        return value - exposed * (nuked * (seat.score + supplies) + swarmed * supplies)

    def _warfare(self, state: State, number: int) -> float:
        seat = state.seats[number]
        value = -_CARD_SEEN * len(seat.known.get(self.player, ())) * self._is_rival(seat)
        if seat.bombers:
            enemies = {owner for owner in seat.bombers if state.are_rivals(number, owner)}
            value -= _UNDER_BOMBER * len(enemies)
        if MOTHER in seat.settlement:
            value += _MOTHER + can_steal(state, number)
        return value

    def _count_our_nukes(self, state: State, strengths: dict[int, float], ours: int) -> None:
        """A NUKE kept in hand will fall on whoever leads, once they have built enough."""
        number = state.seat_of(self.player)
        nukes = state.seats[number].hand.count(NUKE)
        if nukes and _turns_left(state, number):
            leader = max((team for team in strengths if team != ours), key=strengths.__getitem__)
            strengths[leader] -= self._kept_nuke * nukes**_SPARE_NUKES

    def _aimed_at_us(self, state: State, card: str) -> float:
        spared = 1.0
        for number in clockwise(self._home, state.players):
            if state.are_rivals(self._home, number):
                spared *= 1 - self.beliefs.holds(state.seats[number].hand, [card])
        return min(0.6, 1 - spared)

    def _truce(self, seat: Seat, number: int) -> float:
        return self.beliefs.holds(seat.hand, [TRUCE], fresh=number == self._home)

    def _is_rival(self, seat: Seat) -> bool:
        return self._teams[seat.player] != self._teams[self.player]


def as_points(chance: float) -> float:
    """A chance of winning as a lead in points, so that a margin means the same all game."""
    chance = min(max(chance, 1e-12), 1 - 1e-12)
    return _LEAD * log(chance / (1 - chance))


def builds_free(state: State, number: int) -> bool:
    return state.free_settler if number == state.turn else state.seats[number].bunkered


def _turns_left(state: State, number: int) -> float:
    limit = state.options.round_limit
    return float("inf") if limit is None else limit - state.round + (number >= state.turn)


def can_steal(state: State, number: int) -> int:
    """The worth of the best robot that this seat's ROBOT MOTHER can afford."""
    settlement = state.seats[number].settlement
    if MOTHER not in settlement or (number == state.turn and state.has_stolen):
        return 0
    means = worth(settlement, SUPPLIES)
    robots = (card for rival in state.open_rivals(number) for card in state.seats[rival].settlement)
    return max((VALUE[c] for c in robots if c in STEALABLE and VALUE[c] <= means), default=0)
