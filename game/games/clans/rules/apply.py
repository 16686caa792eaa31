"""What each move does."""

from game.core.events import Event
from game.core.zones import DISCARDS, hand
from game.games.clans.rules.combat import fight, take_reward
from game.games.clans.rules.countdown import round_due_if_called
from game.games.clans.rules.events import Called
from game.games.clans.rules.flash_cards import flash
from game.games.clans.rules.moves import TABLE, Move
from game.games.clans.rules.state import State
from game.games.clans.rules.table_actions import Table, table_card
from game.games.clans.rules.turns import count_down, give


def apply(state: State, player: int, move: Move) -> list[Event]:
    table = Table(state)
    match move.verb:
        case "table":
            _change_table_card(table, player, move.card)
        case "discard" | "flash":
            _discard_or_flash(table, player, move)
        case "fight":
            assert move.target is not None
            fight(table, player, move.target)
        case "swap" | "flip" | "pass":
            take_reward(table, move)
        case "give":
            give(table, move.card)
        case "nuke":
            _call(table, player)
    return table.events


def _change_table_card(table: Table, seat: int, card: str) -> None:
    own = table.state.seats[seat]
    old = table.lift(own.table[0], table_card(seat), (seat,))
    table.exchange(old, table.lift(card, hand(seat), (seat,)), "table")
    own.objects_only = (TABLE,)
    table.state.has_tabled = True


def _discard_or_flash(table: Table, seat: int, move: Move) -> None:
    state = table.state
    state.has_discarded = True
    if move.verb == "discard":
        table.move(move.card, hand(seat), DISCARDS, "discard")
        table.note(None, "discarded", seat, move.card)
        return
    last_round = state.last_round
    flash(table, seat, move)
    if state.last_round != last_round:
        count_down(table)


def _call(table: Table, seat: int) -> None:
    state = table.state
    state.due_round = round_due_if_called(state)
    state.callers += (seat,)
    table.events.append(Called(seat, len(state.callers)))
    count_down(table)
