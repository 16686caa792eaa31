"""Who could be wiped out by one ordinary attack, and who would then be the last one standing."""

from collections.abc import Iterator

from game.games.nuclear_war.rules.state import State
from game.host.alerts import Alert

_FEW_MILLIONS = 10


def alerts(state: State) -> Iterator[Alert]:
    living = state.survivors()
    for seat in living:
        if (left := state.seats[seat].population) <= _FEW_MILLIONS:
            yield Alert(seat, "falling", f"Only {left}M left!")
        elif len(living) == 2 and min(state.seats[it].population for it in living) <= _FEW_MILLIONS:
            yield Alert(seat, "winning", "One blow from winning!")
