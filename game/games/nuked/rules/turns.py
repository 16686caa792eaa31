"""The order of play, and the end of the game."""

from collections.abc import Sequence

from game.core.events import GameOver, TurnBegan, TurnLost
from game.games.nuked.rules.cards import BUNKER
from game.games.nuked.rules.table_actions import Table


def begin_turn(table: Table) -> None:
    """Begin the turn of the seat on turn, or of the first after it that owes none."""
    _open_turn(table)
    skip_owed_turns(table)


def end_turn(table: Table, answered: Sequence[int] = ()) -> None:
    table.refill(table.state.turn)
    for seat in answered:
        table.refill(seat)
    if not check_goal(table):
        _pass_turn(table)
        skip_owed_turns(table)


def skip_owed_turns(table: Table) -> None:
    state = table.state
    while state.winners is None and state.turns_owed[player := state.seats[state.turn].player]:
        state.turns_owed[player] -= 1
        table.events.append(TurnLost(player, state.turn))
        _pass_turn(table)


def check_goal(table: Table) -> bool:
    state = table.state
    for score in state.team_scores():
        if score >= state.options.goal:
            _highest_wins(table, "goal")
            break
    return state.winners is not None


def _pass_turn(table: Table) -> None:
    state, limit = table.state, table.state.options.round_limit
    if state.turn < len(state.seats) - 1:
        state.turn += 1
    elif limit is not None and state.round >= limit:
        _highest_wins(table, "round-limit")
        return
    else:
        state.turn, state.round = 0, state.round + 1
        state.drew_fate = [False] * state.players
    _open_turn(table)


def _open_turn(table: Table) -> None:
    state = table.state
    seat = state.seats[state.turn]
    table.events.append(TurnBegan(seat.player, state.turn, state.round))
    state.has_bombed = state.has_stolen = False
    state.free_settler = BUNKER in seat.settlement
    if state.free_settler:
        table.destroy(state.turn, frozenset({BUNKER}), "emerge")


def _highest_wins(table: Table, why: str) -> None:
    state = table.state
    scores = [state.team_score(player) for player in range(state.players)]
    state.winners = tuple(player for player, score in enumerate(scores) if score == max(scores))
    table.events.append(GameOver(state.winners, why))
