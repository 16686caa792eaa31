"""The more computers there are to wait for, the brisker their dealings with each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.games.clans.ui.layout import ROOMY_SEATS

FLIGHT = 0.35
_UNHURRIED_COMPUTERS = 4
_BRISKER_FOR_EACH_MORE = 0.04
_BRISKER_FOR_EACH_INCIDENT = 0.04
_ROUTINE = 0.5
_BRISKEST = 0.28
_BRISKEST_FOR_A_PERSON = 0.6


@dataclass
class Tempo:
    players: int
    people: Sequence[int]
    incidents: int = 0
    """The fights, Flash Cards and calls since a person last had a turn."""

    def share(self, *seats: int | None) -> float:
        """The share of its usual time that an action among these seats takes."""
        extra = self.players - len(self.people) - _UNHURRIED_COMPUTERS
        if extra <= 0:
            return 1
        impatience = _BRISKER_FOR_EACH_INCIDENT * self.incidents
        if set(seats).intersection(self.people):
            return max(_BRISKEST_FOR_A_PERSON, 1 - impatience)
        return max(_BRISKEST, 1 - _BRISKER_FOR_EACH_MORE * extra - impatience)

    def routine(self, *seats: int | None) -> float:
        """The same, for a card that merely changes places, and so needs no time to be read."""
        usual = self.share(*seats)
        return min(usual, _ROUTINE) if set(seats).isdisjoint(self.people) else usual

    def overlaps(self, *seats: int | None) -> bool:
        """Whether play goes on while a card that moves among these seats is still in the air."""
        return self.players > ROOMY_SEATS and set(seats).isdisjoint(self.people)
