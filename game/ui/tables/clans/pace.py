"""The more computers there are to wait for, the brisker their dealings with each other."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.tables.clans.table import ClansTable

_UNHURRIED_COMPUTERS = 5
_BRISKER_FOR_EACH_MORE = 0.06


def tempo(table: "ClansTable", *seats: int | None) -> float:
    """The share of its usual time that an action among these seats takes."""
    people = table.director.people
    if any(seat in people for seat in seats):
        return 1
    extra = len(table.players) - len(people) - _UNHURRIED_COMPUTERS
    return 1 - _BRISKER_FOR_EACH_MORE * max(0, extra)
