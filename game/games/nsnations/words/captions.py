"""Banners, tips, set-up rows and results."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.decision import Names
from game.core.events import GameOver
from game.core.wording import counted
from game.games.nsnations.rules.cards import CARDS, RESISTS
from game.games.nsnations.rules.combat_math import attack_bonuses, bonuses, in_play
from game.games.nsnations.rules.decks import DECK_SIZE
from game.games.nsnations.rules.previews import progress
from game.games.nsnations.rules.state import SET_UP, SLOTS, State
from game.games.nsnations.words.cards import signed
from game.games.nsnations.words.log import STALEMATE

RESHUFFLE, SUDDEN_ELIMINATION = "No nation: shuffle again", "Sudden elimination!"
ORDERS = {"ask": "ASK", "always": "ALWAYS", "never": "NEVER"}
ORDER_TIP = "A standing order for this ability: ask, always or never. Click to change it."
SECOND_ATTACK_TIP = "Drag from here for its second attack: {attack}."
DECK_TIP, EMPTY_DECK_TIP = "Click to see which cards are still in it.", "The deck is empty."
READ_TIP = "See these cards with their rules."
LOCKED_TIP = "See these cards with their rules. They are locked this turn."
LEGEND_TIP = " ".join(f"{kind.capitalize()} resists {other}." for kind, other in RESISTS.items())
DECK_NOTE = "Sorted by name: the real order is secret."
COPIED = {
    "transcript": "The transcript is on the clipboard.",
    "board": "The text board is on the clipboard.",
}
_PILES = {
    "deck": "{name}'s deck: {cards}",
    "discards": "{name}'s discards: {cards}",
    "safe_zone": "{name}'s safe zone: {cards}",
}
_VERDICTS = {
    "elimination": "Won by clearing the other field, in round {round}.",
    "deck-out": "Won by decking out in time, in round {round}.",
    "influence": "Won on Influence, with both decks empty, in round {round}.",
    "sudden-elimination": "Won with the first knockout of sudden elimination, in round {round}.",
}


def verdict(state: State, ending: GameOver) -> str:
    words = _VERDICTS.get(ending.why, "Won fair and square, in round {round}.")
    return words.format(round=state.round) if ending.winners else STALEMATE


def round_title(state: State) -> str:
    return "Set-up" if state.round == SET_UP else f"Round {state.round}"


def round_note(state: State) -> str:
    if state.sudden is not None:
        return f"Sudden elimination · turns left: {state.sudden}"
    in_force = state.ceasefire and state.round != SET_UP
    return f"Round {state.round} · ceasefire" if in_force else round_title(state)


def drawn(name: str, cards: int) -> str:
    return f"{name} draws {cards} cards"


def goes_first(seat: int, names: Names) -> str:
    return "You go first" if seat == names.you else f"{names.of[seat]} goes first"


def saved_game(state: State) -> str:
    first, second = (seat.influence for seat in state.seats)
    playing = f"Round {state.round}  ·  Influence {first} to {second}"
    return "Setting up" if state.round == SET_UP else playing


def summary(limit: int | None) -> tuple[str, str]:
    if not limit:
        detail = "Clear the other field, or have more Influence when both decks run out."
        return "Five nations a side, and two ways to win.", detail
    return "Five nations a side, and three ways to win.", (
        f"Clear the other field, empty your deck by round {limit}, "
        "or have more Influence when both decks run out."
    )


def who_starts(starter: str | None) -> str:
    level = "Level, so a coin decides who goes first."
    return level if starter is None else f"With fewer wins, {starter} goes first."


def pile_title(pile: str, name: str, size: int) -> str:
    return _PILES[pile].format(name=name, cards=counted(size, "card"))


def bonuses_on(state: State, seat: int, slot: int) -> str:
    terms = {
        "Attack {} from {}.": attack_bonuses(state, seat, slot),
        "Defense {} from {}.": bonuses(state, in_play(state, "defense"), seat, slot),
    }
    said = ((words, term) for words, each in terms.items() for term in each)
    return " ".join(words.format(signed(it.amount), CARDS[it.card].name) for words, it in said)


class Way(NamedTuple):
    key: str
    title: str
    note: str
    tip: str
    marks: Sequence[tuple[str, float] | None]
    """By seat: a figure, and how much of the way is done. `None` if it is closed."""


def ways_to_win(state: State) -> list[Way]:
    both = [progress(state, seat) for seat in range(state.players)]
    limit, now = state.options.deck_out_turns, both[state.turn]
    deadline = f"cards left, by round {limit}" if limit else "not in this game"
    if limit and not any(each.can_deck_out for each in both):
        deadline = f"closed after round {limit}"
    count = "most, when decks end"
    if now.sudden_turns is not None:
        count = "tied: next knockout"
    influence = [own.influence for own in state.seats]
    clear = "Win at once by knocking out every nation on the other field."
    deck_out = f"Win by ending a turn with an empty deck, in round {limit} at the latest."
    deck_out = deck_out if limit else "This way of winning is switched off."
    lead = (
        "When a turn ends with both decks empty, the player with more Influence wins. "
        f"The larger deck has {counted(now.cards_to_count, 'card')} left."
    )
    begun = state.round != SET_UP
    rivals = [(str(it.rivals), 1 - it.rivals / (len(SLOTS) + 1)) if begun else None for it in both]
    decks = [(str(it.deck), 1 - it.deck / DECK_SIZE) if it.can_deck_out else None for it in both]
    shares = [(str(each), each / max(1, *influence)) for each in influence]
    return [
        Way("elimination", "Elimination", "rivals to knock out", clear, rivals),
        Way("deck-out", "Decking out", deadline, deck_out, decks),
        Way("influence", "Influence", count, lead, shares),
    ]
