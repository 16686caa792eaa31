"""The words on the table, its cards and notebook, the reveal, and the screens around a game."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from game.core.decision import Names
from game.core.wording import counted, listed
from game.games.clans.rules.cards import CARDS, OBJECT_CLAN, beats, clan_of, prey_of, title
from game.games.clans.rules.combat import verdict
from game.games.clans.rules.events import CallChecked, Counted, TieNarrowed
from game.games.clans.rules.goals import NEIGHBOURS
from game.games.clans.rules.memory import Note
from game.games.clans.rules.state import State

RING = "Each clan beats the next three"
DIRECTION = "Cards travel to the left"
NO_NEWS, NO_NOTES, NO_DISCARDS = "Nothing has happened yet.", "Nothing yet.", "Nothing is here yet."
BROWSE, WANTED = "Click to look through the discards.", "Dashed cards would be Goal Cards for you."
WOULD_BE_GOAL, NOTEBOOK_SHUT = "This would be a Goal Card.", "Your notebook opens with your hand."
KNOWN_TO_ALL, KNOWN_TO_YOU = "Face down, but known to all.", "Face down, but known to you."
TOO_LATE = "It is too late to join this call."
QUEUED = "Your call is made as soon as this action is over."
SHOWDOWN = "Showdown", "The most Goal Cards wins."
TIMED = "Timed endgame", "Last round once the deck has run out this many times."
LONG_GAME = "The long game", "A caller needs three Goal Cards. Timed."
CEASEFIRE = "Ceasefire", "No fights, Pickpocket or Fallout until all have had a turn."
INVITATION, SEATING = "Who is keeping a secret?", "Cards pass down the list. The last seat deals."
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
_NOTES = {
    "gave": "You gave {cards} to {name}",
    "caught": "You caught {cards} from {name}",
    "took": "You took {cards} from {name}",
    "planted": "You left {cards} with {name}",
    "lost": "You lost {cards} to {name}",
    "received": "You got {cards} from {name}",
    "saw-character": "{name} is {cards} ({clan})",
    "saw-hand": "{name} held {cards}",
    "saw-table": "{cards} lay on {name}'s table",
    "discarded": "{name} discarded {cards}",
    "scavenged": "{name} scavenged {cards}",
    "showed": "{name} showed {cards}",
    "claimed": "{name} won {cards}",
}


def goals(count: int) -> str:
    return counted(count, "Goal Card")


def countdown(turns: int | None) -> str:
    special = {None: "No call yet", 0: "Time's up", 1: "Last turn!"}
    return special.get(turns, f"{turns} turns left")


def ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def prey_in_words(clan: str) -> str:
    return listed(prey.title() for prey in prey_of(clan))


def clan_rule(clan: str) -> str:
    return f"{clan.title()} beats {prey_in_words(clan)}."


def card_text(card: str) -> tuple[str, str]:
    """The brief and the rule of a card that has a clan."""
    clan = clan_of(card)
    if card in OBJECT_CLAN:
        touching = listed(CARDS[other].number for other in NEIGHBOURS[card])
        return "Beats", f"Touches {clan.title()} {touching}. Beats {prey_in_words(clan)}."
    kind = "clone" if CARDS[card].clone else "original"
    rule = f"The {clan.title()} {kind}. In a hand or on a table it is a dead card, of no clan."
    return f"Character: {kind}", rule


def character_tip(card: str) -> str:
    tip = f"Your secret character. Collect {clan_of(card).title()} objects that touch on its grid."
    clone = "A clone plays as its original does, but loses a tie to it."
    return f"{tip} {clone}" if CARDS[card].clone else tip


def advice(clan: str, wanted: Sequence[str]) -> str:
    if not wanted:
        return f"Seek any {clan.title()} card"
    numbers = listed((CARDS[card].number for card in wanted), "or")
    return f"Seek {numbers}" if len(wanted) < 6 else "Seek a marked card"


def seat_tip(name: str, has_notes: bool) -> str:
    return f"{name}. Click for your notes on them." if has_notes else f"{name}."


def watching(people: int) -> str:
    return ("The computers are playing", "You are out", "Only computers are left")[min(people, 2)]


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


def glimpse(name: str, zone: str) -> str:
    return f"{name}'s character" if zone == "character" else f"{name}'s cards"


def note(entry: Note, names: Names) -> str:
    name = "the deck" if entry.seat is None else names.of[entry.seat]
    cards, clan = ", ".join(map(title, entry.cards)), CARDS[entry.cards[0]].clan or ""
    return _NOTES[entry.kind].format(name=name, cards=cards, clan=clan.title())


def news(state: State, viewer: int, names: Names) -> str:
    """What has become of the viewer's cards since they last gave one. A swap comes first."""
    recent = list(takewhile(lambda it: it.kind != "gave", reversed(state.memories[viewer].notes)))
    if swaps := [(lost, left) for left, lost in pairwise(recent) if lost.kind == "lost"]:
        lost, left = (title(each.cards[0]) for each in swaps[0])
        name, others = names.of[swaps[0][0].seat or 0], counted(len(swaps) - 1, "other swap")
        if len(swaps) > 1:
            return f"{name} took your {lost} and left {left}, after {others}."
        return f"{name} took your {lost} and left {left}."
    caught = [entry for entry in recent if entry.kind == "caught"]
    catches = state.turn == viewer and not state.has_discarded
    return f"{note(caught[0], names)}." if caught and catches else ""


def caller_shows(name: str, needed: int) -> tuple[str, str]:
    return f"{name} called Nuke!", f"A caller must show {goals(needed)}, or is out."


def call_checked(name: str, event: CallChecked) -> tuple[str, str]:
    if event.goals >= event.needed:
        return "The call holds!", f"{name} shows {goals(event.goals)}."
    return "The call fails!", f"{name} shows {goals(event.goals)}, and needed {event.needed}."


def narrowed(event: Counted | TieNarrowed) -> tuple[str, str]:
    if isinstance(event, TieNarrowed):
        return f"Tie-breaker: {TIE_BREAKERS[event.by][0]}", TIE_BREAKERS[event.by][1]
    most = goals(max(count for _, count in event.counts))
    if len(event.leaders) == 1:
        return "Showdown", f"Nobody matches {most}."
    return "A tie!", f"{len(event.leaders)} players have {most} each."


def winners(seats: Sequence[int], names: Names) -> str:
    if len(seats) > 1:
        return f"{listed(names.of[seat] for seat in seats)} win!"
    return "You win!" if seats[0] == names.you else f"{names.of[seats[0]]} wins!"


def ending(why: str) -> str:
    if why not in TIE_BREAKERS:
        return _ENDINGS[why]
    return f"Level on Goal Cards. The tie-breaker that decided it: {TIE_BREAKERS[why][0]}."


def summary(players: int, people: int, needed: int, limit: int | None) -> tuple[str, str]:
    detail = "It ends when a call holds."
    if limit:
        detail = f"It ends with a call, or a round after {counted(limit, 'recycle')}."
    if people > 1:
        detail += f" {people} people share this screen."
    return f"{players} players. A call needs {goals(needed)}.", detail


def progress(state: State) -> str:
    if state.callers:
        return f"Round {state.round}  ·  Nuke! has been called"
    return f"Round {state.round}  ·  {len(state.living)} still in"
