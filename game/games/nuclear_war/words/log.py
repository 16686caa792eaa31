"""Nuclear War's log."""

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan, TurnLost
from game.games.nuclear_war.rules import events
from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA, SECRETS
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.words.prompts import weapon
from game.host.log import LogLine, LogWriter, Who, heading, line

_CAUSES = {
    "backfire": "their own missile",
    "chain-reaction": "the chain reaction",
    "even-start": "the even start",
    "short-war": "the short war",
}
_CALLED_OFF = {
    "target-gone": "{player}'s attack is off: nobody is left there",
    "bomber-lost": "{player}'s attack is off: its bomber is lost",
    "chain-reaction": "{player}'s attack is off: the world has ended",
}


def log_writer() -> LogWriter:
    launched = False

    def write(event: Event) -> LogLine | None:
        nonlocal launched
        if isinstance(event, events.RetaliationBegan | events.Launched | events.Skipped):
            launched = not isinstance(event, events.RetaliationBegan)
        if isinstance(event, events.RetaliationEnded) and not launched:
            return _of(event.seat, "{player} launched nothing")
        return _describe(event)

    return write


def _of(seat: int, sentence: str, card: str = "", **gaps: object) -> LogLine:
    name = CARDS[card].name if card in CARDS else _CAUSES.get(card)
    return line(sentence, "", "points", player=Who(seat), card=name, **gaps)


def _describe(event: Event) -> LogLine | None:
    match event:
        case TurnBegan():
            return heading(f"Round {event.round}, seat {event.seat + 1}")
        case TurnLost():
            return _of(event.seat, "{player} lost a turn")
        case Reshuffled():
            return line("The discards became the deck")
        case GameOver(why="held-out", winners=(winner,)):
            return _of(winner, "Time is up, and {player} has held out")
        case GameOver(why="round-limit", winners=(winner,)):
            return _of(winner, "Time is up, and {player} has the most people")
        case GameOver(why="round-limit"):
            return line("Time is up, and the win is shared")
        case GameOver(winners=(winner,)):
            return _of(winner, "{player} is the last power standing")
        case GameOver():
            return line("Nobody is left to win")
        case events.Acted():
            return _move(event.seat, event.move)
        case Moved(why="reveal") if event.source.seat is not None:
            return _of(event.source.seat, "{player} turned up {card}", event.cards[0])
        case events.PopulationDealt(values=values):
            return _of(event.seat, "{player} starts with {n} million people", n=sum(values))
        case events.PopulationChanged(change=change) if change > 0:
            return _of(event.seat, "{player} gained {n}M from {card}", event.cause, n=change)
        case events.PopulationChanged(change=change):
            return _of(event.seat, "{player} lost {n}M to {card}", event.cause, n=-change)
        case events.Sheltered():
            return _of(event.seat, "Fair warning saved the last million of {player}")
        case events.SecretRevealed():
            return _of(event.seat, "{player} drew a secret: {card}", event.card)
        case events.Fizzled() if event.card in PROPAGANDA | SECRETS:
            return _of(event.seat, "{player}'s {card} does nothing in war", event.card)
        case events.Fizzled():
            return _of(event.seat, "{player}'s {card} is wasted", event.card)
        case events.TurnOwed():
            return _of(event.seat, "{player} will lose a turn to {card}", event.cause)
        case events.WarBegan():
            return _of(event.seat, "{player} began a war")
        case events.PeaceReturned():
            return line("Peace has returned")
        case events.Launched(attack=it):
            what, at = weapon(it.carrier, it.warhead), Who(it.target)
            return _of(it.attacker, "{player} fired {weapon} at {rival}", weapon=what, rival=at)
        case events.Intercepted():
            return _of(event.attack.target, "{player} stopped it with {card}", event.card)
        case events.Rolled(attack=it, blast=blast):
            what = blast.row.name.lower() if blast.result == "hit" else blast.sum
            return _of(it.attacker, "{player} rolled {n:02}: {result}", n=blast.roll, result=what)
        case events.Skipped():
            return _of(event.attack.attacker, _CALLED_OFF[event.why])
        case events.Eliminated() if event.cause in PROPAGANDA:
            return _of(event.seat, "{player} has no people left and goes quietly")
        case events.Eliminated():
            return _of(event.seat, "{player} is out")
        case events.RetaliationBegan():
            return _of(event.seat, "{player} makes a final retaliation")
    return None


def _move(seat: int, move: Move) -> LogLine | None:
    if move.verb == "launch" and move.target is not None:
        what = weapon(move.carrier, move.card)
        return _of(seat, "{player} aimed {weapon} at {rival}", weapon=what, rival=Who(move.target))
    if move.from_deterrent:
        return _of(seat, "{player} laid the deterrent {card}", move.card)
    sentence = {
        "place": "{player} laid a card face down",
        "deter": "{player} showed {card} as a deterrent",
        "undeter": "{player} took back {card}",
        "replace": "{player} replaced face-down card {slot}",
    }.get(move.verb)
    return None if sentence is None else _of(seat, sentence, move.card, slot=move.slot)
