"""Who has called "Nuke!". Whether they hold the cards is their secret."""

from collections.abc import Iterator

from game.games.clans.rules.countdown import call_is_checked
from game.games.clans.rules.state import State
from game.host.alerts import Alert


def alerts(state: State) -> Iterator[Alert]:
    for seat in state.callers:
        yield Alert(seat, "winning", "Win or bust!" if call_is_checked(state) else "Going for it!")
