"""Nuclear War's blows, eliminations and awards."""

from collections.abc import Iterator, Sequence

from game.games.nuclear_war.rules import events
from game.games.nuclear_war.rules.cards import CARDS
from game.games.nuclear_war.words.captions import MISHAPS
from game.host.log import LogLine, Who, line
from game.host.session import Moment
from game.host.story import Award, Blow, Credit, Elimination, Fact, Story, each_event

STARTED_IT = Award("Well, They Started It", "{player} began {count} and regrets nothing.", "war")
LOWEST_BIDDER = Award("Lowest Bidder", "{player} launched {count} and wants a refund.", "dud")
OWN_GOAL = Award("This Way Up", "{player} blew up {count} without leaving home.", "missile")
GOALKEEPER = Award("Fly Swatter", "{player} swatted {count} out of the sky.", "attack")
TOURIST_BOARD = Award("Greener Grass", "{player} welcomed {count} million new neighbours.", "", 10)
GOSSIP = Award("Loose Lips", "{player} let {count} slip.", "secret", 3)
LAST_WORD = Award("The Last Word", "{player} fired {count} from beyond the grave.", "warhead", 2)
FUMBLER = Award("Parts Missing", "{player} turned up {count} to no effect.", "card", 3)

_FOR_ROLLING = {"dud": LOWEST_BIDDER, "out-of-fuel": LOWEST_BIDDER, "backfire": OWN_GOAL}


def _cause(cause: str, culprit: int | None) -> LogLine:
    if cause not in CARDS:
        return line(MISHAPS[cause])
    if culprit is None:
        return line("{card}", card=CARDS[cause].name)
    return line("{card} from {player}", card=CARDS[cause].name, player=Who(culprit))


def _facts(moments: Sequence[Moment]) -> Iterator[Fact]:
    culprits: dict[int, int | None] = {}
    secret = retaliating = None
    for step, event in each_event(moments):
        match event:
            case events.PopulationChanged(seat, change, _, cause, other) if change < 0:
                # People lost to one's own secret are nobody's blow, wherever they went.
                culprit = culprits[seat] = None if secret == (seat, cause) else other
                if culprit is not None:
                    yield Blow(step, culprit, seat, -change, _cause(cause, culprit))
            case events.PopulationChanged(seat, change, other=int()):
                yield Credit(TOURIST_BOARD, seat, change)
            case events.Eliminated(seat, cause):
                yield Elimination(step, seat, _cause(cause, culprits.get(seat)))
            case events.SecretRevealed(seat, card):
                secret = seat, card
                yield Credit(GOSSIP, seat)
            case events.Rolled(attack, blast) if blast.result in _FOR_ROLLING:
                yield Credit(_FOR_ROLLING[blast.result], attack.attacker)
            case events.RetaliationBegan(seat):
                retaliating = seat
            case events.Launched(attack) if attack.attacker == retaliating:
                yield Credit(LAST_WORD, attack.attacker)
            case events.Intercepted(attack):
                yield Credit(GOALKEEPER, attack.target)
            case events.WarBegan(seat):
                yield Credit(STARTED_IT, seat)
            case events.Fizzled(seat):
                yield Credit(FUMBLER, seat)


_millions = "{} million".format
STORY = Story(_facts, _millions, _millions)
