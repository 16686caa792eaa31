"""Nuked's blows, seat swaps and awards."""

from collections.abc import Iterator, Sequence

from game.core.events import Moved, TurnLost
from game.core.wording import counted
from game.games.nuked.rules import events
from game.games.nuked.rules.cards import BUNKER, CARDS, NUKE, POINTS, SCORERS, SUPPLIES, SWARM
from game.host.log import Who, line
from game.host.session import Moment
from game.host.story import Award, Blow, Credit, Fact, SeatSwap, Story, each_event

ITCHY_FINGER = Award("Itchy Finger", "{player} fired {count}, purely in self-defence.", "NUKE")
GLOWING = Award("Glows in the Dark", "{player} caught {count} and needs no night light.", "NUKE")
DIPLOMAT = Award("Not Today, Thanks", "{player} politely declined {count}.", "disaster")
GAMBLER = Award("Feeling Lucky", "{player} drew {count} and called it a plan.", "FATE card", 3)
BEEKEEPER = Award("Pest Uncontrol", "{player} sent {count} round for dinner.", "SWARM")
MOLE = Award("Duck and Cover", "{player} dug {count} and missed the sunsets.", "BUNKER")
HOARDER = Award("Full Pantry", "{player} stocked up {count}, just in case.", "time", 6)
MOVER = Award("Change of Address", "{player} moved house {count} without packing.", "time")
SLEEPER = Award("Sound Sleeper", "{player} slept through {count}.", "turn")
LITTERBUG = Award("Hard to Please", "{player} threw {count} away.", "card", 6)

_FOR_PLAYING = {NUKE: ITCHY_FINGER, SWARM: BEEKEEPER, BUNKER: MOLE}
_FOR_PLAYING |= dict.fromkeys(SUPPLIES, HOARDER)
_ATTACKS = {
    "raid": "{player} raided {card}",
    "bomb": "{player} bombed {card}",
    "steal": "{player} took {card}",
}


def _facts(moments: Sequence[Moment]) -> Iterator[Fact]:
    # A NUKE or an EMP lands some moves after it is played, once everyone has answered.
    attacker = None
    for step, event in each_event(moments):
        match event:
            case events.Acted(player, move=move) if move.verb == "play":
                attacker = player if move.card in (NUKE, "emp") else attacker
                if move.card in _FOR_PLAYING:
                    yield Credit(_FOR_PLAYING[move.card], player)
            case events.Acted(player, move=move) if move.verb == "discard":
                yield Credit(LITTERBUG, player, len(move.spent))
            case events.Acted(player, move=move, rival=int(rival)) if move.card in SCORERS:
                cause = line(_ATTACKS[move.verb], player=Who(player), card=CARDS[move.card].name)
                yield Blow(step, player, rival, POINTS[move.card], cause)
            case events.Nuked(victim, points=points):
                yield Credit(GLOWING, victim)
                if points and attacker is not None:
                    cause = line("{player} dropped a NUKE", player=Who(attacker))
                    yield Blow(step, attacker, victim, points, cause)
            case Moved(why="emp") if attacker is not None:
                victim = moments[step].state.seats[event.source.seat].player
                if victim != attacker and (points := sum(POINTS[card] for card in event.cards)):
                    cause = line("{player} set off an EMP", player=Who(attacker))
                    yield Blow(step, attacker, victim, points, cause)
            case events.SeatsChanged(before, after):
                for left, came in zip(before, after, strict=True):
                    if left != came:
                        yield Credit(MOVER, came)
                        yield SeatSwap(step, came, line("Took {rival}'s town", rival=Who(left)))
            case events.Spared(player):
                yield Credit(DIPLOMAT, player)
            case events.FateDrawn(player):
                yield Credit(GAMBLER, player)
            case TurnLost(player):
                yield Credit(SLEEPER, player)


def _points(number: int) -> str:
    return counted(number, "point")


STORY = Story(_facts, _points, _points)
