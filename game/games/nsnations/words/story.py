"""NSNations' blows and awards."""

from collections.abc import Iterator, Sequence

from game.games.nsnations.rules import events
from game.games.nsnations.rules.cards import CARDS
from game.host.log import line
from game.host.session import Moment
from game.host.story import Award, Blow, Credit, Fact, Story, each_event

MAPMAKER = Award("Mapmaker's Despair", "{player} took {count} off the map.", "nation", 8)
OVERKILL = Award("Just to Be Sure", "{player} dealt {count} more damage than was needed.", "", 5)
STRONG_LETTER = Award("Strongly Worded Letter", "{player} made {count} for no damage.", "attack")
BODYGUARD = Award("Human Shield", "{player} got in the way {count}, on purpose.", "time")
REVOLVING_DOOR = Award("Revolving Door", "{player} called {count} home for a lie-down.", "nation")
RED_TAPE = Award("Red Tape", "{player} buried {count} in paperwork.", "nation")
BUTTONS = Award("What Does This Do?", "{player} pressed {count} to find out.", "button", 12)
ABSTAINER = Award("Proud Abstainer", "{player} left a nation idle {count}.", "time", 4)


def _facts(moments: Sequence[Moment]) -> Iterator[Fact]:
    acting = 0
    for step, event in each_event(moments):
        match event:
            case events.Acted(player):
                acting = player
            case events.AttackLanded(player) if damage := event.sum.total:
                cause = line("{card} hit for {damage}", card=CARDS[event.card].name, damage=damage)
                yield Blow(step, player, 1 - player, damage, cause)
            case events.AttackLanded(player):
                yield Credit(STRONG_LETTER, player)
            case events.Damaged(player, why="attack") if event.damage > event.defense:
                yield Credit(OVERKILL, 1 - player, min(event.amount, event.damage - event.defense))
            case events.KnockedOut(player):
                yield Credit(MAPMAKER, 1 - player)
            case events.Guarded(player):
                yield Credit(BODYGUARD, player)
            case events.Recalled(player):
                yield Credit(REVOLVING_DOOR, player)
            case events.Stalled(player) if player != acting:
                yield Credit(RED_TAPE, acting)
            case events.AbilityUsed(player):
                yield Credit(BUTTONS, player)
            case events.Passed(player, slots):
                yield Credit(ABSTAINER, player, len(slots))


STORY = Story(_facts, "{} Influence".format, "{} damage".format)
