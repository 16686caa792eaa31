"""The order of play: a turn's draw, and the give that ends it."""

from game.core.events import TurnBegan
from game.core.zones import DECK, hand
from game.games.clans.rules.countdown import catcher, turns_left
from game.games.clans.rules.events import Countdown
from game.games.clans.rules.showdown import reckon
from game.games.clans.rules.table_actions import Table


def begin_turn(table: Table, seat: int, draws: int = 1) -> None:
    state = table.state
    state.turn = seat
    state.opening = state.has_tabled = state.has_discarded = state.has_fought = False
    table.events.append(TurnBegan(seat, seat, state.round))
    for _ in range(draws):
        table.draw(hand(seat), "draw")
    count_down(table)


def count_down(table: Table) -> None:
    state = table.state
    if (state.due_round or state.last_round) and (turns := turns_left(state)) is not None:
        table.events.append(Countdown(turns))


def give(table: Table, card: str) -> None:
    state = table.state
    giver, left = state.turn, catcher(state)
    table.note(giver, "gave", left, card)
    if left is None:
        _give_to_deck(table, card)
        return
    table.note(left, "caught", giver, card)
    table.move(card, hand(giver), hand(left), "give", (giver, left))
    if left < giver and not state.opening:  # It has gone past the dealer.
        state.round += 1
    begin_turn(table, left)


def _give_to_deck(table: Table, card: str) -> None:
    state = table.state
    table.move(card, hand(state.turn), DECK, "give", (state.turn,))
    state.topped_by = state.turn
    reckon(table)
    if state.winners is None:
        state.round += 1
        begin_turn(table, state.living[0], draws=2)
