"""What follows an elimination: retaliations in order, then the end of the game or peace."""

from game.core.events import GameOver
from game.games.nuclear_war.rules.events import PeaceReturned, RetaliationBegan
from game.games.nuclear_war.rules.state import Replace, Retaliate
from game.games.nuclear_war.rules.table_actions import OPEN_SECRETS, Table


def next_retaliation(table: Table) -> None:
    state = table.state
    while state.fallen:
        seat, state.fallen = state.fallen[0], state.fallen[1:]
        if state.targets(seat):
            table.events.append(RetaliationBegan(seat))
            table.schedule(Retaliate(seat))
            return
        table.clear_seat(seat)
    check_survivors(table)


def check_survivors(table: Table, no_winner: str = "annihilation") -> None:
    state = table.state
    survivors = state.survivors()
    if len(survivors) <= 1:
        table.discard_all(OPEN_SECRETS, "spent")
        state.pending.clear()
        state.winners = tuple(survivors)
        table.events.append(GameOver(state.winners, "last-standing" if survivors else no_winner))
    elif state.war:
        state.war = False
        table.events.append(PeaceReturned())
        table.schedule(*(Replace(seat) for seat in survivors if state.seats[seat].face_down))
