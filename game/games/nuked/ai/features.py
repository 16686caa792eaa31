"""What the fitted evaluation is told about each seat. Points are in hundreds."""

from functools import lru_cache

from game.games.nuked.ai.card_values import BUILDERS
from game.games.nuked.ai.estimates import fate_gains
from game.games.nuked.ai.heuristics import DEAREST, builds_free, can_steal
from game.games.nuked.rules.cards import (
    AA,
    BOMBER,
    BUNKER,
    EMP,
    MILITIA,
    MOTHER,
    NUKE,
    ROBOTS,
    SETTLERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    worth,
)
from game.games.nuked.rules.state import State


def table_features(state: State) -> list[list[float]]:
    """By player."""
    teams, scores, gains = state.teams, state.team_scores(), fate_gains(state)
    features: list[list[float]] = [[]] * state.players
    for number, seat in enumerate(state.seats):
        team = seat.player % teams
        threats = [card for it in state.seats if it.player % teams != team for card in it.hand]
        need = state.options.goal - scores[team]
        features[seat.player] = _of_seat(state, number, need, threats, gains[number])
    return features


def _of_seat(state: State, number: int, need: int, threats: list[str], fate: float) -> list[float]:
    seat, players = state.seats[number], len(state.seats)
    hand, stock, free = seat.hand, worth(seat.settlement, SUPPLIES), builds_free(state, number)
    owed = state.turns_owed[seat.player]
    moves_now, crowd = number == state.turn, 1 - 2 / players
    turns, building = _building(tuple([it for it in hand if it in BUILDERS]), stock, need, free)
    now, soon = turns == 1 and not owed, turns == 2 and not owed
    nukes, truces, swarms = hand.count(NUKE), hand.count(TRUCE), hand.count(SWARM)
    nukable = threats.count(NUKE) > truces
    swarmable, exposed = SWARM in threats, not (moves_now or seat.bunkered)
    assets, behind = (seat.score + stock / 2) / 100, need / 100 / (1 + state.options.teams)
    return [
        behind, behind * crowd, max(0, 1 - need / DEAREST), max(0, 1 - need / 140),
        *building,
        moves_now, (number - state.turn) % players / players, owed, seat.bunkered,
        now, now and moves_now, now and not exposed, now and exposed and nukable,
        now and exposed and swarmable, soon, soon and moves_now, soon and nukable, turns == 3,
        nukes > 0, nukes > 1, nukes * crowd, truces > 0, truces > 1, swarms > 0, swarms > 1,
        nukable, nukable * assets, nukable * assets * exposed, (truces > 0) * assets,
        swarmable * stock / 100, swarmable * stock / 100 * exposed,
        max(0, fate) / 10, state.drew_fate[seat.player],
        crowd, state.options.teams,
        *(_warfare(state, number, stock, threats) if state.options.warmonger else _PEACETIME),
    ]  # fmt: skip


@lru_cache(maxsize=4096)
def _building(hand: tuple[str, ...], stock: int, need: int, free: bool) -> tuple[int, list[float]]:
    """In how few turns this hand could win (0: more than three), and what it has to build with."""
    settlers = sorted([VALUE[card] for card in hand if card in SETTLERS], reverse=True)
    best, second, third, *_ = *settlers, 0, 0, 0
    supplies = sorted([VALUE[card] for card in hand if card in SUPPLIES], reverse=True)
    supply, spare, *_ = *supplies, 0, 0
    bunker = BUNKER in hand
    means = DEAREST if free else stock
    first = next((value for value in settlers if value <= means), 0)
    later = next((value for value in settlers if value <= stock + supply), 0)
    left = stock if free else stock - first
    rest = [value for value in settlers if value <= left]
    if first and first <= left:
        rest.remove(first)
    pair = first + max(rest, default=0)
    other = second if first == best else best
    turns = 0
    if first >= need:
        turns = 1
    elif max(pair, later, best * bunker) >= need:
        turns = 2
    elif need <= best <= stock + supply + spare or (
        first + other >= need and (bunker or other <= left + supply)
    ):
        turns = 3
    points = (
        stock, min(stock, 80), supply, spare, sum(supplies), best, second, third, first, later,
        pair, best * bunker, best * free, min(stock + sum(supplies), sum(settlers)),
    )  # fmt: skip
    return turns, [*[each / 100 for each in points], bunker, free, best >= need, len(settlers) / 2]


def _warfare(state: State, number: int, stock: int, threats: list[str]) -> list[float]:
    seat = state.seats[number]
    hand, settlement = seat.hand, seat.settlement
    bombed = any(state.are_rivals(number, owner) for owner in seat.bombers)
    bombing = any(number in other.bombers for other in state.seats)
    return [
        1, bombed, bombed and AA in hand, bombing * stock / 100, BOMBER in hand, AA in hand,
        MOTHER in settlement, can_steal(state, number) / 100, worth(settlement, MILITIA) / 100,
        worth(hand, MILITIA) / 100, (EMP in threats) * worth(settlement, ROBOTS) / 100,
    ]  # fmt: skip


_PEACETIME = [0.0] * 11
