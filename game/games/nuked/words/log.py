"""Nuked in words: lines for the log, and previews of moves."""

from collections.abc import Sequence

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan, TurnLost
from game.core.wording import counted, listed
from game.games.nuked.rules.cards import (
    AA,
    BOMBER,
    BUNKER,
    CARDS,
    EMP,
    FATES,
    MILITIA,
    MOTHER,
    NUKE,
    RADAR,
    ROBOTS,
    SCORERS,
    SUPPLIES,
    SWARM,
    VALUE,
    worth,
)
from game.games.nuked.rules.events import Acted, FateDrawn, Fizzled, Nuked, SeatsChanged, TurnOwed
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import State
from game.host.log import LogLine, heading, says

_PLAYED = {
    BUNKER: " hid in a BUNKER",
    MOTHER: " took in a ROBOT MOTHER",
    EMP: " set off an EMP",
    NUKE: " fired a NUKE at ",
    SWARM: " set a SWARM on ",
    BOMBER: " sent a BOMBER over ",
    RADAR: " turned RADAR on ",
    AA: " cleared the sky over ",
}


def describe(event: Event, sitting: Sequence[int], asked_for: str = "") -> LogLine | None:
    """`sitting` is the player in each seat at the time, and `asked_for` a TRUCE or a BACKUP."""
    match event:
        case Acted() if event.move.verb == "pass":
            card = CARDS[asked_for].name if asked_for else "card"
            return says(event.player, f" played no {card}")
        case Acted():
            return _move(event)
        case Moved(why="fate" | "emp"):
            return _fated(event, sitting)
        case TurnBegan(seat=0):
            return heading(f"Round {event.round}")
        case TurnLost():
            return says(event.player, " missed a turn")
        case Nuked():
            loss = f"−{event.points}" if event.points else ""
            return says(event.player, " lost everything", figure=loss, tone="loss")
        case FateDrawn():
            return says(event.player, f" drew FATE: {FATES[event.card].name}")
        case Fizzled():
            return says("Nothing came of it")
        case TurnOwed():
            return says(event.player, " must miss a turn")
        case SeatsChanged(before, after):
            moved = [player for player, now in zip(before, after, strict=True) if player != now]
            if len(moved) == 2:
                return says(moved[0], " traded seats with ", moved[1])
            return says(f"{len(moved)} players moved one seat left")
        case Reshuffled():
            return says(
                "FATE was reshuffled" if event.target.name == "fate" else "The deck was reshuffled"
            )
        case GameOver(winners):
            return says(*[part for player in winners for part in (" and ", player)][1:], " won")
    return None


def _move(event: Acted) -> LogLine | None:
    player, move = event.player, event.move
    name, value = (CARDS[move.card].name, VALUE[move.card]) if move.card else ("", 0)
    rival = () if event.rival is None else (event.rival,)
    gained = f"{gain(move):+}".replace("-", "−")
    match move.verb:
        case "play" if move.card in SUPPLIES:
            return says(player, f" stocked {name}", figure=f"+{value}", tone="gain")
        case "play" if move.card in SCORERS:
            verb = "enlisted" if move.card in MILITIA else "moved in"
            return says(player, f" {verb} {name}{'' if move.spent else ' free'}", figure=gained)
        case "play":
            return says(player, _PLAYED.get(move.card, f" was saved by a {name}"), *rival)
        case "discard":
            return says(player, f" discarded {listed(CARDS[card].name for card in move.spent)}")
        case "choose":
            return says(player, " traded hands with ", *rival)
        case "move-bomber":
            return says(player, " flew a BOMBER to ", *rival)
        case "steal":
            return says(player, f" took {name} from ", *rival, figure=gained)
        case "raid" | "bomb":
            verb = " raided " if move.verb == "raid" else " bombed "
            return says(player, verb, *rival, f"'s {name}", figure=f"−{value}", tone="loss")
    return None


def _fated(event: Moved, sitting: Sequence[int]) -> LogLine:
    first, amount = event.cards[0], sum(VALUE[card] for card in event.cards)
    cards = CARDS[first].name if len(event.cards) == 1 else counted(len(event.cards), "card")
    loser = () if event.source.seat is None else (sitting[event.source.seat],)
    if event.target.seat is None:
        return says(*loser, f" lost {cards}", figure=f"−{amount}" * bool(amount), tone="loss")
    parts: tuple[str | int, ...] = (
        sitting[event.target.seat],
        f" gained {cards}",
        " from " * len(loser),
        *loser,
    )
    return says(
        *parts, figure=f"+{amount}" * bool(amount), tone="gain" if first in SUPPLIES else "points"
    )


def gain(move: Move) -> int:
    """What a move adds to its maker's score, less any settlers that it costs."""
    joins = move.verb in ("play", "steal") and move.card in SCORERS
    return VALUE[move.card] * joins - worth(move.spent, SCORERS) if move.card else 0


def payment(move: Move) -> str:
    waste = total(move.spent) - VALUE[move.card]
    paid = " + ".join(str(VALUE[card]) for card in move.spent)
    paid += " in settlers" * (move.spent[0] in SCORERS)
    return f"pay {paid}, {waste or 'nothing'} wasted"


def preview(state: State, move: Move) -> str:
    """What a legal move would do. In Warmonger it also says whether the turn goes on."""
    words = _result(state, move)
    if not state.options.warmonger or state.question is not None:
        return words
    return (
        f"{words}. {'Your turn goes on' if move.verb in ('bomb', 'steal') else 'Ends your turn'}."
    )


def _result(state: State, move: Move) -> str:
    name = CARDS[move.card].name if move.card else ""
    match move.verb:
        case "bomb":
            return f"Bomb {name}: {payment(move)}"
        case "steal":
            return f"Take {name}: {payment(move)}"
        case "raid":
            return f"Raid: {name} and your {CARDS[move.spent[0]].name} both go"
        case "move-bomber":
            return "Fly your BOMBER here"
    if move.card in SUPPLIES:
        return f"Stock {name}: +{VALUE[move.card]} supplies"
    if move.card in SCORERS:
        verb = "Enlist" if move.card in MILITIA else "Move in"
        return f"{verb}: {payment(move) if move.spent else 'free, thanks to the BUNKER'}"
    if move.card == EMP:
        own = worth(state.seats[state.turn].settlement, ROBOTS)
        everyone = sum(worth(seat.settlement, ROBOTS) for seat in state.seats)
        hits = f"hits {everyone} points of robots, {own or 'none'} of them yours"
        return f"EMP: {hits}, barring a BACKUP"
    if move.target is not None and move.card in (NUKE, SWARM):
        seat = state.seats[move.target]
        points = f"{seat.score} points and " if move.card == NUKE else ""
        caveat = ", barring a TRUCE" * (move.card == NUKE)
        return f"{name}: destroy {points}{worth(seat.settlement, SUPPLIES)} in supplies{caveat}"
    return CARDS[move.card].brief.rstrip(".")
