"""The order of play: the steps that need no answer, and whose turn comes next."""

from game.core.events import GameOver, TurnBegan, TurnLost
from game.core.zones import DECK, DISCARDS, hand
from game.games.nuclear_war.rules.cards import SECRETS
from game.games.nuclear_war.rules.combat import fire_next
from game.games.nuclear_war.rules.events import HandOpened
from game.games.nuclear_war.rules.secrets_and_propaganda import reveal_secret
from game.games.nuclear_war.rules.state import (
    DEALT,
    FULL_HAND,
    OPENING_ROUND,
    Commit,
    Draw,
    Fire,
    Open,
    Plan,
)
from game.games.nuclear_war.rules.table_actions import OPEN_SECRETS, Table


def run_on(table: Table) -> None:
    """Play on until someone must decide, or the game is over."""
    state = table.state
    while state.winners is None:
        if not state.pending:
            _pass_turn(table)
            continue
        step = state.pending[-1]
        kind, seat = type(step), step.seat
        if kind is Draw:
            _draw(table, seat)
        elif kind is Open:
            _open(table, seat)
        elif kind is Fire:
            state.pending.pop()
            fire_next(table, seat)
        elif not state.seats[seat].population and kind in (Commit, Plan):
            state.pending.pop()
        else:
            return


def begin_turn(table: Table, seat: int) -> None:
    state, own = table.state, table.state.seats[seat]
    state.turn, state.interceptor = seat, None
    table.events.append(TurnBegan(seat, seat, state.round))
    if own.turns_owed:
        own.turns_owed -= 1
        table.events.append(TurnLost(seat, seat))
    else:
        own.sheltered = False
        table.schedule(Draw(seat), Plan(seat))


def _pass_turn(table: Table) -> None:
    state = table.state
    if state.round == OPENING_ROUND:
        following = state.survivors()[0]
    elif state.interceptor is not None and state.seats[state.interceptor].population:
        following = state.interceptor
    else:
        following = state.targets(state.turn)[0]
    is_new_round = state.round == OPENING_ROUND or following <= state.turn
    limit = state.options.round_limit
    if is_new_round and limit is not None and state.round >= limit:
        state.winners = state.winners_on_time()
        held_out = state.winners == (state.options.hold_out,)
        table.events.append(GameOver(state.winners, "held-out" if held_out else "round-limit"))
        return
    state.round += is_new_round
    begin_turn(table, following)


def _open(table: Table, seat: int) -> None:
    own = table.state.seats[seat]
    if secret := next((card for card in own.hand if card in SECRETS), None):
        reveal_secret(table, seat, secret, hand(seat))
        return
    if own.population:
        table.events.append(HandOpened(seat))
    table.state.pending[-1] = Draw(seat)


def _draw(table: Table, seat: int) -> None:
    state, own = table.state, table.state.seats[seat]
    short = (DEALT if state.round == OPENING_ROUND else FULL_HAND) - len(own.cards)
    while short > 0 and own.population and (state.deck or state.discards):
        if not state.deck:
            table.reshuffle(DISCARDS, DECK)
        plain = 0
        for card in state.deck[:short]:
            if card in SECRETS:
                break
            plain += 1
        if not plain:
            reveal_secret(table, seat, state.deck[0], DECK)
            return
        table.draw(seat, plain, "draw")
        short -= plain
    state.pending.pop()
    if state.secrets:
        table.discard_all(OPEN_SECRETS, "spent")
