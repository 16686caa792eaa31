"""Set-up's choice of a table with no covers."""

from functools import partial

from game.host.table_policy import policy_for
from game.storage.lineup import Lineup
from game.ui.gfx.theme import AQUA, PAPER
from game.ui.widgets.button_grid import Entry

_TIP = "For teaching and for children: no hand is ever covered. Such games are counted apart."


def open_hands_entries(lineup: Lineup) -> list[Entry]:
    """None where there would be no covers anyway, and then the choice is dropped."""
    if policy_for(lineup.game).is_open or len(lineup.people) < 2:
        lineup.open_hands = False
        return []
    turn = partial(setattr, lineup, "open_hands", not lineup.open_hands)
    icon, colour = ("check", AQUA) if lineup.open_hands else ("eye", PAPER)
    return [Entry("open hands", "Open hands", icon, turn, colour, _TIP)]
