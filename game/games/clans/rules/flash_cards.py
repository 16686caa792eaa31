"""What the Flash Cards do."""

from game.core.zones import DISCARDS, hand
from game.games.clans.rules.cards import FALLOUT, FLARE, PEEK, PICKPOCKET, SCAVENGE, X_RAY
from game.games.clans.rules.combat import trade
from game.games.clans.rules.events import Flashed
from game.games.clans.rules.moves import HAND, Move
from game.games.clans.rules.table_actions import Table, character, table_card


def flash(table: Table, seat: int, move: Move) -> None:
    table.events.append(Flashed(seat, move.card, move.target))
    played = table.lift(move.card, hand(seat))
    if move.card == SCAVENGE:
        _scavenge(table, seat, move.mine, move.theirs)
    elif move.card == FLARE:
        for rival in table.state.rivals_of(seat):
            table.turn_up(rival)
    else:
        assert move.target is not None
        _aim(table, seat, move, move.target)
    table.put(played, DISCARDS, "flash")


def _scavenge(table: Table, seat: int, mine: str, wanted: str) -> None:
    table.exchange(table.lift(wanted, DISCARDS), table.lift(mine, hand(seat)), SCAVENGE)
    table.note(None, "scavenged", seat, wanted)
    table.note(None, "discarded", seat, mine)


def _aim(table: Table, seat: int, move: Move, target: int) -> None:
    if move.card == PEEK:
        table.show(character(target), seat, "saw-character")
    elif move.card == X_RAY:
        table.show(hand(target), seat, "saw-hand")
        table.show(table_card(target), seat, "saw-table")
    elif move.card == PICKPOCKET:
        trade(table, seat, target, move.mine, HAND, PICKPOCKET)
    elif move.card == FALLOUT:
        table.move(table.state.seats[target].table[0], table_card(target), DISCARDS, FALLOUT)
        table.draw(table_card(target), FALLOUT)
