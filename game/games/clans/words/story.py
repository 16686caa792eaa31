"""Nuke!'s blows, eliminations and awards."""

from collections.abc import Iterator, Sequence

from game.core.wording import counted
from game.games.clans.rules import events
from game.games.clans.words import log
from game.host.log import line
from game.host.session import Moment
from game.host.story import Award, Blow, Credit, Elimination, Fact, Story, each_event

BRAWLER = Award("Wasteland Manners", "{player} won {count} without saying a word.", "argument", 2)
BRUISED = Award("Leads with the Chin", "{player} picked and lost {count}.", "fight")
STALEMATE = Award("Handbags at Dawn", "{player} started {count} that nobody won.", "fight")
SHOW_OFF = Award("Flash Harry", "{player} waved {count} about.", "Flash Card", 2)
PICKPOCKET = Award("Fair Exchange", "{player} insisted on {count}.", "friendly swap", 2)
CRIED_WOLF = Award("Cried Wolf", "{player} made {count} on hope alone.", "call")
ALARM = Award("Big Mouth", "{player} sounded {count} and woke everyone up.", "alarm")
BUTTERFINGERS = Award("Butterfingers", "{player} let {count} get away.", "Goal Card", 2)


def _blow(moments: Sequence[Moment], step: int, attacker: int, victim: int) -> Iterator[Fact]:
    before, after = (len(moments[at].state.seats[victim].goals) for at in (step - 1, step))
    if before > after and victim != attacker:
        cause = log.cause(moments[step].events, [victim])
        yield Blow(step, attacker, victim, before - after, cause)
        yield Credit(BUTTERFINGERS, victim, before - after)


def _facts(moments: Sequence[Moment]) -> Iterator[Fact]:
    for step, event in each_event(moments):
        match event:
            case events.Fought(attacker, winner=None):
                yield Credit(STALEMATE, attacker)
            case events.Fought(attacker, winner=int(winner)):
                yield Credit(BRAWLER, winner)
                if winner != attacker:
                    yield Credit(BRUISED, attacker)
            case events.Rewarded(winner, loser, "swap"):
                yield Credit(PICKPOCKET, winner)
                yield from _blow(moments, step, winner, loser)
            case events.Flashed(seat, _, target):
                yield Credit(SHOW_OFF, seat)
                if target is not None:
                    yield from _blow(moments, step, seat, target)
            case events.Called(seat, 1):
                yield Credit(ALARM, seat)
            case events.PutOut(seat):
                yield Credit(CRIED_WOLF, seat)
                yield Elimination(step, seat, line("Called, and was put out"))


def _goal_cards(number: int) -> str:
    return counted(number, "Goal Card")


STORY = Story(_facts, _goal_cards, _goal_cards)
