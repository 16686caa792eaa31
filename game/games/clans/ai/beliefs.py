"""What a player can tell of the others: their clans, their cards, and how much those matter."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from game.core.zones import HIDDEN
from game.games.clans.rules.cards import CHARACTERS, CLANS, OBJECT_CLAN, clan_of
from game.games.clans.rules.goals import NEIGHBOURS
from game.games.clans.rules.memory import Note, NoteKind
from game.games.clans.rules.state import State

_EVIDENCE: dict[NoteKind, float] = {
    "discarded": 0.12,
    "caught": 0.12,
    "received": 0.15,
    "scavenged": 30.0,
    "claimed": 3.0,
    "saw-hand": 2.0,
    "saw-table": 1.5,
    "took": 2.0,
    "gave": 1.4,
}
"""How much likelier each note is if its card is of that seat's own clan."""
_KEPT_BY_CALLER = 4.0
_ARRIVALS = ("gave", "planted", "lost", "saw-hand", "saw-table", "scavenged", "claimed", "showed")
_LONE_CARD, _LINKING_CARD = 0.2, 0.4
"""What an object of their clan is worth to a rival, where a first pair is worth 1."""
_CAN_TELL = 0.2
"""A card is kept from a rival only if it is at least this likely to be of their clan."""
_SPITE = 0.3
_SPITEFUL_ROUNDS = 8
"""After these, rivals who have not called are left more and more in peace, so that games end."""


@dataclass(frozen=True)
class Rival:
    seat: int
    clans: dict[str, float]
    """The chance of each clan being theirs."""
    traced: Collection[str]
    """Cards that were last seen with them."""
    hand: Sequence[str]
    table: str
    own_cards: float
    """How many objects of their own clan they are likely to hold."""
    stake: float
    """What it is worth to us if they lose one of those."""
    share: float
    """How much their gain is our loss."""

    def chance_own(self, card: str) -> float:
        return self.clans.get(OBJECT_CLAN.get(card, ""), 0.0)

    def help_from(self, card: str) -> float:
        """What it costs us if they get this object."""
        if self.chance_own(card) < _CAN_TELL:
            return 0.0
        linking = any(other in self.traced for other in NEIGHBOURS.get(card, ()))
        return self.share * self.chance_own(card) * (_LINKING_CARD if linking else _LONE_CARD)

    @property
    def table_is_own(self) -> float:
        return self.own_cards / 5 if self.table == HIDDEN else self.chance_own(self.table)

    @property
    def table_stake(self) -> float:
        return self.stake * self.table_is_own

    @property
    def hand_stake(self) -> float:
        """What it is worth to us if they lose a random card of their hand."""
        own = sum(map(self.chance_own, self.hand))
        unaccounted = max(0.0, self.own_cards - own - self.table_is_own)
        return self.stake * (own + min(unaccounted, self.hand.count(HIDDEN))) / len(self.hand)


def read_rivals(state: State, me: int, unseen: Collection[str], sharp: bool) -> dict[int, Rival]:
    """Every living rival, beginning on the left."""
    memory, rivals = state.memories[me], state.rivals_of(me)
    notes: dict[int | None, list[Note]] = {seat: [] for seat in rivals}
    for note in (*memory.notes, *state.common.notes) if sharp else ():
        if note.seat in notes:
            notes[note.seat].append(note)
    possible = [card for card in unseen if card in CHARACTERS]
    possible = [card for card in possible if card not in memory.spares] or possible
    return {seat: _rival(state, me, seat, notes[seat], possible, unseen, sharp) for seat in rivals}


def _rival(
    state: State,
    me: int,
    seat: int,
    notes: list[Note],
    characters: list[str],
    unseen: Collection[str],
    sharp: bool,
) -> Rival:
    theirs, needed = state.seats[seat], state.options.goals_to_call
    called = seat in state.callers
    traced = {card for note in notes if note.kind in _ARRIVALS for card in note.cards}
    traced = traced.intersection(unseen).union(theirs.held)
    known = theirs.character != [HIDDEN]
    kept = theirs.held if called else []
    clans = _clan_odds(theirs.character if known else characters, notes, kept)
    share = 1 / (len(state.living) - 1)
    if called and not _is_ahead(state, me, seat):
        own_cards, stake = float(needed), share**0.5
    else:
        own_cards = needed if called else min(needed - 0.6, 0.4 + 0.25 * state.round)
        fading = min(1.0, _SPITEFUL_ROUNDS / state.round) ** 3
        stake = share * _SPITE * fading if sharp else 0.0
    return Rival(seat, clans, traced, theirs.hand, theirs.table[0], own_cards, stake, share)


def _is_ahead(state: State, me: int, caller: int) -> bool:
    """Whether we would beat this caller if they held just enough to call."""
    first = me in state.callers[: state.callers.index(caller)]
    return len(state.seats[me].goals) + first > state.options.goals_to_call


def _clan_odds(characters: list[str], notes: list[Note], kept: Iterable[str]) -> dict[str, float]:
    odds = dict.fromkeys(CLANS, 0.0)
    for character in characters:
        odds[clan_of(character)] += 1
    clues = {(card, _EVIDENCE.get(note.kind, 1.0)): None for note in notes for card in note.cards}
    for card, weight in (*clues, *((card, _KEPT_BY_CALLER) for card in kept)):
        if card in OBJECT_CLAN:
            odds[OBJECT_CLAN[card]] *= weight
    total = sum(odds.values())
    return {clan: weight / total for clan, weight in odds.items()}
