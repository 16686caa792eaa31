"""The Gamemaster's line for each event."""

from functools import partial

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan
from game.games.nsnations.rules import events
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.state import SET_UP
from game.games.nsnations.words.cards import short_name, short_names, signed
from game.host.log import LogLine, Who, line

STALEMATE = "Sudden elimination ran out with no knockout, so nobody wins."
LANDS = "The attack lands."
_WINS = {
    "elimination": "{player} wins by clearing the other field.",
    "deck-out": "{player} wins by decking out in time.",
    "influence": "{player} wins on Influence, with both decks empty.",
    "sudden-elimination": "{player} wins with the first knockout of sudden elimination.",
}
_MOVES = {
    "deal": "{player} is dealt {cards}.",
    "draw": "{player} draws {cards}.",
    "play": "{player} plays {cards}.",
    "replace": "{player} discards {cards} to make room.",
    "recover": "{player} takes back {cards}.",
    "shred": "{player} discards {cards} from the deck.",
    "demolish": "{player} loses {cards}.",
}
_HARMS = {
    "recoil": "{card} hurts itself.",
    "splash": "{card} is caught in the blast.",
    "counter": "{source} hits back at {card}.",
    "effect": "{source} hits {card} in slot {slot}.",
}


def describe(event: Event) -> LogLine | None:
    match event:
        case TurnBegan(player=player, round=number):
            words = "Set-up · {player}" if number == SET_UP else "Round {number} · {player}"
            return line(words, player=Who(player), number=number)._replace(heading=True)
        case events.FirstChosen(why="coin"):
            words = "The scores are level. {player} wins the toss and goes first."
            return line(words, player=Who(event.player))
        case events.FirstChosen():
            return line("{player} has the lower score and goes first.", player=Who(event.player))
        case Reshuffled() if event.target.seat is not None:
            words = "{player} turns up no nation, so the deck is shuffled again."
            return line(words, player=Who(event.target.seat))
        case Moved(cards=cards) if event.why in _MOVES and event.source.seat is not None:
            return line(_MOVES[event.why], player=Who(event.source.seat), cards=short_names(cards))
        case events.Acted() if event.move.verb == "pass":
            return line("{player} does not answer.", player=Who(event.player))
        case events.InfluenceChanged(amount=amount):
            words = "{player} pays {amount} Influence, and has {total}."
            if amount > 0:
                words = "{player} gains {amount} Influence, and has {total}."
            return line(words, player=Who(event.player), amount=abs(amount), total=event.total)
        case events.Passed(cards=cards):
            words = "{cards} pass." if cards[1:] else "{cards} passes."
            return line(words, cards=short_names(cards))
        case events.SuddenElimination():
            words = "Both decks are empty, with {influence} Influence each."
            return line(words, "Sudden elimination", "loss", influence=event.influence)
        case GameOver(winners=(winner,)):
            return line(_WINS[event.why], player=Who(winner))
        case GameOver():
            return line(STALEMATE)
        case events.NationEvent() | events.KnockedOut():
            return _about_a_nation(event)
    return None


def _about_a_nation(event: events.NationEvent | events.KnockedOut) -> LogLine | None:
    say = partial(line, player=Who(event.player), card=short_name(event.card), slot=event.slot)
    match event:
        case events.Deployed():
            return say("{player} deploys {card} to slot {slot}.")
        case events.Recalled():
            return say("{player} recalls {card} from slot {slot}.")
        case events.AbilityUsed():
            return say("{player}'s {card} uses {ability}.", ability=CARDS[event.card].ability_name)
        case events.AttackDeclared():
            words = "{card} attacks {target} in slot {slot}."
            if event.number > 1:
                words = "{card} attacks {target} in slot {slot} with its second attack."
            return say(words, target=short_name(event.target_card), slot=event.target)
        case events.Guarded():
            return say("{card} takes the attack instead.")
        case events.AttackLanded(sum=damage):
            worked = damage.terms or damage.resistance
            return say(LANDS, str(damage) if worked else f"{damage.total} damage", "loss")
        case events.Damaged() if event.why in _HARMS:
            figure = f"{event.amount} damage"
            return say(_HARMS[event.why], figure, "loss", source=short_name(event.source))
        case events.Boosted():
            return say("{card} is boosted.", f"{signed(event.amount)} attack", "gain")
        case events.Stalled():
            return say("{card} must pass its next turn.")
        case events.KnockedOut(slot=None):
            return say("{player}'s {card} is knocked out in the safe zone and discarded.")
        case events.KnockedOut():
            return say("{player}'s {card} is knocked out and discarded.")
    return None
