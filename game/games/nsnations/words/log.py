"""The Gamemaster's line for each event."""

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan
from game.core.wording import listed
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.combat_math import DamageSum
from game.games.nsnations.rules.events import (
    AbilityUsed,
    Acted,
    AttackDeclared,
    AttackLanded,
    Boosted,
    Damaged,
    Deployed,
    FirstChosen,
    Guarded,
    InfluenceChanged,
    KnockedOut,
    Passed,
    Recalled,
    Stalled,
    SuddenElimination,
)
from game.games.nsnations.rules.state import SET_UP
from game.games.nsnations.ui.faces import short_name, signed
from game.host.log import LogLine, says

ENDINGS = {
    "elimination": "by clearing the other field",
    "deck-out": "by decking out in time",
    "influence": "on Influence, with both decks empty",
    "sudden-elimination": "with the first knockout of sudden elimination",
}
STALEMATE = "Sudden elimination ran out with no knockout, so nobody wins."
LANDS = "The attack lands."
_MOVES = {
    "deal": " is dealt {}.",
    "draw": " draws {}.",
    "play": " plays {}.",
    "replace": " discards {} to make room.",
    "recover": " takes back {}.",
    "shred": " discards {} from the deck.",
    "demolish": " loses {}.",
}
_HARMS = {
    "recoil": "{card} hurts itself.",
    "splash": "{card} is caught in the blast.",
    "counter": "{source} hits back at {card}.",
    "effect": "{source} hits {card} in slot {slot}.",
}


def names(cards: tuple[str, ...]) -> str:
    return listed(map(short_name, cards))


def worked(damage: DamageSum) -> str:
    """The sum, or just its result if there is nothing to add up."""
    return str(damage) if damage.terms or damage.resistance else f"{damage.total} damage"


def describe(event: Event) -> LogLine | None:
    match event:
        case TurnBegan():
            title = "Set-up" if event.round == SET_UP else f"Round {event.round}"
            return LogLine((f"{title} · ", event.player), heading=True)
        case FirstChosen(why="coin"):
            return says("The scores are level. ", event.player, " wins the toss and goes first.")
        case FirstChosen():
            return says(event.player, " has the lower score and goes first.")
        case Reshuffled() if event.target.seat is not None:
            return says(event.target.seat, " turns up no nation, so the deck is shuffled again.")
        case Moved() if event.why in _MOVES and event.source.seat is not None:
            return says(event.source.seat, _MOVES[event.why].format(names(event.cards)))
        case Acted() if event.move.verb == "pass":
            return says(event.player, " does not answer.")
        case InfluenceChanged():
            verb = "gains" if event.amount > 0 else "pays"
            words = f" {verb} {abs(event.amount)} Influence, and has {event.total}."
            return says(event.player, words)
        case Passed():
            return says(f"{names(event.cards)} {'pass' if event.cards[1:] else 'passes'}.")
        case SuddenElimination():
            words = f"Both decks are empty, with {event.influence} Influence each."
            return says(words, figure="Sudden elimination", tone="loss")
        case GameOver(winners=(winner,)):
            return says(winner, f" wins {ENDINGS[event.why]}.")
        case GameOver():
            return says(STALEMATE)
    return _about_a_nation(event)


def _about_a_nation(event: Event) -> LogLine | None:
    match event:
        case Deployed():
            return says(event.player, f" deploys {short_name(event.card)} to slot {event.slot}.")
        case Recalled():
            return says(event.player, f" recalls {short_name(event.card)} from slot {event.slot}.")
        case AbilityUsed():
            ability = CARDS[event.card].ability_name
            return says(event.player, f"'s {short_name(event.card)} uses {ability}.")
        case AttackDeclared():
            attack = " with its second attack" * (event.number > 1)
            target = f"{short_name(event.target_card)} in slot {event.target}"
            return says(f"{short_name(event.card)} attacks {target}{attack}.")
        case Guarded():
            return says(f"{short_name(event.card)} takes the attack instead.")
        case AttackLanded():
            return says(LANDS, figure=worked(event.sum), tone="loss")
        case Damaged() if event.why in _HARMS:
            card, source = short_name(event.card), short_name(event.source)
            words = _HARMS[event.why].format(card=card, source=source, slot=event.slot)
            return says(words, figure=f"{event.amount} damage", tone="loss")
        case Boosted():
            figure = f"{signed(event.amount)} attack"
            return says(f"{short_name(event.card)} is boosted.", figure=figure, tone="gain")
        case Stalled():
            return says(f"{short_name(event.card)} must pass its next turn.")
        case KnockedOut():
            where = " in the safe zone" * (event.slot is None)
            words = f"'s {short_name(event.card)} is knocked out{where} and discarded."
            return says(event.player, words)
    return None
