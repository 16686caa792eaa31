"""The lines of the log, and what the score history says of a change."""

from collections.abc import Sequence

from game.core.events import Event, GameOver, Moved, TurnBegan
from game.core.zones import DISCARDS
from game.games.clans.rules import events
from game.games.clans.rules.cards import title
from game.games.clans.words import captions
from game.host.log import LogLine, Who, heading, line

_REWARDS = {
    "swap": "{player} swapped a card with {loser}",
    "flip": "{player} flipped their table card down",
    "pass": "{player} took no reward",
}


def describe(event: Event) -> LogLine | None:
    match event:
        case events.Dealt():
            return line("{player} dealt", player=Who(event.dealer))
        case TurnBegan(seat=0):
            return heading(f"Round {event.round}")
        case Moved():
            return _moved(event)
        case events.Flashed(seat, card, int(target)):
            sentence = "{player} played {card} on {rival}"
            return line(sentence, player=Who(seat), card=title(card), rival=Who(target))
        case events.Flashed(seat, card):
            return line("{player} played {card}", player=Who(seat), card=title(card))
        case events.Fought(seat, rival, mine, theirs):
            sentence = {
                None: "{player} fought {rival} and tied: {a} against {b}",
                seat: "{player} fought {rival} and won: {a} against {b}",
                rival: "{player} fought {rival} and lost: {a} against {b}",
            }[event.winner]
            player = Who(seat)
            return line(sentence, player=player, rival=Who(rival), a=title(mine), b=title(theirs))
        case events.Rewarded():
            return line(_REWARDS[event.choice], player=Who(event.winner), loser=Who(event.loser))
        case events.Recycled(last_round=int(last)):
            return line("The discards became a new deck. Round {last} is the last", last=last)
        case events.Recycled():
            return line("The discards became a new deck")
        case events.Called(seat, order):
            return line("{player} called Nuke!", captions.ordinal(order), "loss", player=Who(seat))
    return _reveal(event)


def _moved(event: Moved) -> LogLine | None:
    (card,) = event.cards
    match event.why, event.source.seat, event.target.seat:
        case "table", int(seat), _ if event.target.name == "table":
            return line("{player} changed their table card", player=Who(seat))
        case "discard" | "scavenge", int(seat), _:
            return line("{player} discarded {card}", player=Who(seat), card=title(card))
        case "scavenge", _, int(seat):
            return line("{player} scavenged {card}", player=Who(seat), card=title(card))
        case "fallout", int(seat), _ if event.target == DISCARDS:
            return line("{player} lost {card} to the Fallout", player=Who(seat), card=title(card))
        case "give", int(seat), int(left):
            return line("{player} gave a card to {left}", player=Who(seat), left=Who(left))
        case "give", int(seat), _:
            return line("{player} put a card on the deck", player=Who(seat))
    return None


def _reveal(event: Event) -> LogLine | None:
    match event:
        case events.CallsFellDue():
            return heading("The calls fall due")
        case events.TimeRanOut():
            return line("The last round is over")
        case events.Revealed(seat):
            card, goals = title(event.character), captions.goals(len(event.goals))
            return line("{player} is {card}, with {n}", player=Who(seat), card=card, n=goals)
        case events.PutOut():
            return line("{player} called too soon and is out", player=Who(event.seat))
        case events.Resumed():
            return line("Every call failed. {player} is the dealer", player=Who(event.dealer))
        case events.ShowdownBegan():
            return heading("The showdown")
        case events.TieNarrowed():
            return line("Tie-breaker: {name}", name=captions.TIE_BREAKERS[event.by][0])
        case GameOver(winners=(winner,)):
            return line("{player} won the game", player=Who(winner))
        case GameOver():
            return line("{count} players share the win", count=len(event.winners))
    return None


def cause(happened: Sequence[Event], side: Sequence[int]) -> LogLine:
    """Why this side's Goal Cards changed."""
    for event in happened:
        match event:
            case events.PutOut() if event.seat in side:
                return line("Called, and was put out")
            case events.Rewarded(choice="swap") if event.winner in side:
                return line("Won a swap from {rival}", rival=Who(event.loser))
            case events.Rewarded(choice="swap") if event.loser in side:
                return line("Lost a swap to {rival}", rival=Who(event.winner))
            case events.Flashed(seat, card) if seat in side or event.target in side:
                return line("{player} played {card}", player=Who(seat), card=title(card))
    return line("Changed the cards in hand")
