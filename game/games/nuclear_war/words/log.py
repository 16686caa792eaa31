"""Nuclear War in words: lines for the log, and previews of moves."""

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan, TurnLost
from game.games.nuclear_war.rules import events
from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA, SECRETS, WARHEADS
from game.games.nuclear_war.rules.fallout import Blast
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.state import Attack, State
from game.host.log import LogLine, heading, says

_CAUSES = {
    "backfire": "their own missile",
    "chain-reaction": "the chain reaction",
    "even-start": "the even start",
    "short-war": "the short war",
}
_CALLED_OFF = {
    "target-gone": "nobody is left there",
    "bomber-lost": "its bomber is lost",
    "chain-reaction": "the world has ended",
}


def weapon(carrier: str, warhead: str) -> str:
    return f"{CARDS[carrier].name} with {CARDS[warhead].megatons} Mt"


def _weapon(attack: Attack) -> str:
    return weapon(attack.carrier, attack.warhead)


def describe(event: Event) -> LogLine | None:
    match event:
        case TurnBegan(seat=seat, round=number):
            return heading(f"Round {number}, seat {seat + 1}")
        case TurnLost():
            return says(event.seat, " lost a turn")
        case Reshuffled():
            return says("The discards became the deck")
        case GameOver(winners=(winner,)):
            return says(winner, " is the last power standing")
        case GameOver():
            return says("Nobody is left to win")
        case events.Acted():
            return _move(event.seat, event.move)
        case Moved(why="reveal") if event.source.seat is not None:
            return says(event.source.seat, f" turned up {CARDS[event.cards[0]].name}")
        case events.PopulationDealt():
            return says(event.seat, f" starts with {sum(event.values)} million people")
        case events.PopulationChanged():
            return _people(event)
        case events.Sheltered():
            return says("Fair warning saved the last million of ", event.seat)
        case events.SecretRevealed():
            return says(event.seat, f" drew a secret: {CARDS[event.card].name}")
        case events.Fizzled():
            idle = event.card in PROPAGANDA | SECRETS
            why = "does nothing in war" if idle else "is wasted"
            return says(event.seat, f"'s {CARDS[event.card].name} {why}")
        case events.TurnOwed():
            return says(event.seat, f" will lose a turn to {CARDS[event.cause].name}")
    return _warfare(event)


def _warfare(event: Event) -> LogLine | None:
    match event:
        case events.WarBegan():
            return says(event.seat, " began a war")
        case events.PeaceReturned():
            return says("Peace has returned")
        case events.Launched(attack=attack):
            return says(attack.attacker, f" fired {_weapon(attack)} at ", attack.target)
        case events.Intercepted(attack=attack):
            return says(attack.target, f" stopped it with {CARDS[event.card].name}")
        case events.Rolled(attack=attack, blast=blast):
            return says(attack.attacker, f" rolled {blast.roll:02}: {_roll(blast)}")
        case events.Skipped(attack=attack):
            return says(attack.attacker, f"'s attack is off: {_CALLED_OFF[event.why]}")
        case events.Eliminated():
            quietly = event.cause in PROPAGANDA
            return says(
                event.seat, " has no people left and goes quietly" if quietly else " is out"
            )
        case events.RetaliationBegan():
            return says(event.seat, " makes a final retaliation")
    return None


def _roll(blast: Blast) -> str:
    return blast.row.name.lower() if blast.result == "hit" else blast.sum


def _move(seat: int, move: Move) -> LogLine | None:
    match move.verb:
        case "place" if move.from_deterrent:
            return says(seat, f" laid the deterrent {CARDS[move.card].name}")
        case "place":
            return says(seat, " laid a card face down")
        case "deter":
            return says(seat, f" showed {CARDS[move.card].name} as a deterrent")
        case "undeter":
            return says(seat, f" took back {CARDS[move.card].name}")
        case "replace":
            return says(seat, f" replaced face-down card {move.slot}")
        case "launch" if move.target is not None:
            return says(seat, f" aimed {weapon(move.carrier, move.card)} at ", move.target)
    return None


def _people(event: events.PopulationChanged) -> LogLine:
    cause = _CAUSES.get(event.cause) or CARDS[event.cause].name
    change = f"gained {event.change}M from" if event.change > 0 else f"lost {-event.change}M to"
    return says(event.seat, f" {change} {cause}")


def aim_preview(state: State, card: str, carrier: str, target: int, name: str) -> str:
    """What a card is set to do to a rival. `carrier` is for a warhead."""
    rival, played = state.seats[target], CARDS[card]
    if card in WARHEADS:
        shields = [each for each in rival.deterrents if carrier in CARDS[each].stops]
        shown = f" Their {CARDS[shields[0]].name} can stop it." if shields else ""
        toll = f"{played.people}M of {rival.population}M"
        toll = toll if played.people <= rival.population else f"all {rival.population}M"
        return f"Attack {name}: {toll}, before the dice.{shown}"
    people = min(played.people, rival.exposed)
    match played.effect:
        case "delay":
            return f"{name} loses a turn."
        case "give":
            return f"Give {played.people}M to {name}, who has {rival.population}M."
    last = "" if people < rival.population else " That is all of them."
    verb = "Take" if played.effect == "steal" else "Wipe out"
    return f"{verb} {people}M of {name}'s {rival.population}M.{last}"
