"""Nuke! in words: lines for the log, previews of moves, and why a fight or a game was won."""

from collections.abc import Callable, Sequence

from game.core.events import Event, GameOver, Moved, TurnBegan
from game.core.wording import counted
from game.core.zones import DISCARDS, HIDDEN, without
from game.games.clans.rules import events
from game.games.clans.rules.cards import CARDS, OBJECT_CLAN, PICKPOCKET, SCAVENGE, beats, title
from game.games.clans.rules.combat import verdict
from game.games.clans.rules.countdown import catcher
from game.games.clans.rules.goals import goal_cards
from game.games.clans.rules.moves import TABLE, Move
from game.games.clans.rules.state import State
from game.games.clans.ui.faces import prey_in_words
from game.host.log import LogLine, heading, says

TIE_BREAKERS = {
    "first-call": ("First call", "Among those tied, the earliest caller wins."),
    "stronger-clan": ("Stronger clan", "The clan that beats the most of the other tied clans."),
    "original": ("Original", "A clone loses to its own original."),
}
_ENDINGS = {
    "most-goals": "The most Goal Cards in the showdown.",
    "shared": "No tie-breaker could part them.",
    "last-standing": "The last one left, after every other call failed.",
}


def ending(why: str) -> str:
    if why not in TIE_BREAKERS:
        return _ENDINGS[why]
    return f"Level on Goal Cards. The tie-breaker that decided it: {TIE_BREAKERS[why][0]}."


def goals(count: int) -> str:
    return counted(count, "Goal Card")


def countdown(turns: int) -> str:
    return "Last turn!" if turns == 1 else f"{turns} turns left"


def ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def why_fight(card: str, other: str) -> str:
    winner, loser = (other, card) if beats(other, card) else (card, other)
    clan = OBJECT_CLAN.get(winner, "")
    match verdict(card, other):
        case "stronger-clan":
            return f"{clan.title()} beats the next three: {prey_in_words(clan)}."
        case "clan-over-clanless":
            return f"{title(loser)} has no clan, so any clan beats it."
        case "same-clan":
            return f"Both are {clan.title()}, so there is no reward."
    return "Neither card has a clan, so there is no reward."


def describe(event: Event) -> LogLine | None:
    match event:
        case events.Dealt():
            return says(event.dealer, " dealt")
        case TurnBegan(seat=0):
            return heading(f"Round {event.round}")
        case Moved():
            return _moved(event)
        case events.Flashed(target=int(target)):
            return says(event.seat, f" played {title(event.card)} on ", target)
        case events.Flashed():
            return says(event.seat, f" played {title(event.card)}")
        case events.Fought():
            result = {None: "tied", event.attacker: "won"}.get(event.winner, "lost")
            cards = f"{title(event.attack)} against {title(event.defence)}"
            return says(event.attacker, " fought ", event.defender, f" and {result}: {cards}")
        case events.Rewarded(choice="swap"):
            return says(event.winner, " swapped a card with ", event.loser)
        case events.Rewarded(choice="flip"):
            return says(event.winner, " flipped their table card down")
        case events.Rewarded():
            return says(event.winner, " took no reward")
        case events.Recycled():
            last = f". Round {event.last_round} is the last" if event.last_round else ""
            return says(f"The discards became a new deck{last}")
        case events.Called():
            return says(event.seat, " called Nuke!", figure=ordinal(event.order), tone="loss")
    return _reveal(event)


def _moved(event: Moved) -> LogLine | None:
    source, target, (card,) = event.source, event.target, event.cards
    match event.why, source.seat, target.seat:
        case "table", int(seat), _ if target.name == "table":
            return says(seat, " changed their table card")
        case "discard" | "scavenge", int(seat), _:
            return says(seat, f" discarded {title(card)}")
        case "scavenge", _, int(seat):
            return says(seat, f" scavenged {title(card)}")
        case "fallout", int(seat), _ if target == DISCARDS:
            return says(seat, f" lost {title(card)} to the Fallout")
        case "give", int(seat), int(left):
            return says(seat, " gave a card to ", left)
        case "give", int(seat), _:
            return says(seat, " put a card on the deck")
    return None


def _reveal(event: Event) -> LogLine | None:
    match event:
        case events.CallsFellDue():
            return heading("The calls fall due")
        case events.TimeRanOut():
            return says("The last round is over")
        case events.Revealed():
            return says(event.seat, f" is {title(event.character)}, with {goals(len(event.goals))}")
        case events.PutOut():
            return says(event.seat, " called too soon and is out")
        case events.Resumed():
            return says("Every call failed. ", event.dealer, " is the dealer")
        case events.ShowdownBegan():
            return heading("The showdown")
        case events.TieNarrowed():
            return says(f"Tie-breaker: {TIE_BREAKERS[event.by][0]}")
        case GameOver(winners=(winner,)):
            return says(winner, " won the game")
        case GameOver():
            return says(f"{len(event.winners)} players share the win")
    return None


def preview(state: State, seat: int, move: Move, name: Callable[[int], str]) -> str:
    """What a move of this seat's would do, as far as its view can tell."""
    card, own = move.card and title(move.card), state.seats[seat]
    match move.verb:
        case "table":
            return f"{card} goes face down on your table, and you pick up {title(own.table[0])}."
        case "discard":
            unplayed = " unplayed" * (CARDS[move.card].kind == "flash")
            return f"Discard {card}{unplayed}.{_outlook(state, seat, move.card)}"
        case "give":
            left = catcher(state)
            where = "the top of the deck" if left is None else name(left)
            return f"Give {card} to {where}, ending your turn.{_outlook(state, seat, move.card)}"
        case "fight":
            assert move.target is not None
            outcome = _fight_preview(own.table[0], state.seats[move.target].table[0])
            return f"Fight {name(move.target)}. {outcome}"
        case "swap":
            assert state.reward is not None
            mine = own.table[0] if move.mine == TABLE else move.mine
            if move.theirs != TABLE:
                wanted = f"a random card of {name(state.reward.loser)}'s hand"
                return f"Swap {title(mine)} for {wanted}.{_outlook(state, seat, mine)}"
            (theirs,) = state.seats[state.reward.loser].table
            return f"Swap {title(mine)} for {title(theirs)}.{_outlook(state, seat, mine, [theirs])}"
    if move.card == SCAVENGE and move.mine:
        outlook = _outlook(state, seat, move.mine, [move.theirs])
        return f"Trade {title(move.mine)} for {title(move.theirs)}.{outlook}"
    if move.card == PICKPOCKET and move.mine:
        outlook = _outlook(state, seat, move.mine)
        return f"Take a random card, and leave {title(move.mine)}.{outlook}"
    aim = "" if move.target is None else f" on {name(move.target)}"
    return f"{card}{aim}: {CARDS[move.card].brief}"


def _outlook(state: State, seat: int, lost: str, gained: Sequence[str] = ()) -> str:
    own = state.seats[seat]
    before = len(own.goals)
    after = len(goal_cards(own.character[0], [*without(own.held, [lost]), *gained]))
    return "" if after == before else f" Goal Cards: from {before} to {after}."


def _fight_preview(mine: str, theirs: str) -> str:
    if theirs != HIDDEN:
        result = "win" if beats(mine, theirs) else "lose" if beats(theirs, mine) else "tie"
        return f"You would {result}: your {title(mine)} against their {title(theirs)}."
    if mine in OBJECT_CLAN:
        return f"Their card is hidden. Yours beats {prey_in_words(OBJECT_CLAN[mine])}."
    return f"Their card is hidden. Your {title(mine)} has no clan, so it cannot win."
