"""What each rival's moves suggest: their clan, and which of its objects they are hiding."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, combinations, filterfalse
from math import perm
from random import Random
from typing import NamedTuple

from game.core.chance import Chance
from game.core.match import View
from game.core.zones import HIDDEN, without
from game.games.clans.rules.cards import CHARACTERS, CLANS, FLASHES, OBJECT_CLAN, OBJECTS, clan_of
from game.games.clans.rules.goals import NEIGHBOURS, objects_of
from game.games.clans.rules.memory import NoteKind
from game.games.clans.rules.moves import TABLE, Move
from game.games.clans.rules.state import HAND_SIZE, Seat, State

CLAN_OBJECTS = {clan: frozenset(objects_of(clan)) for clan in CLANS}

_CHOICES: dict[NoteKind, float] = {
    "discarded": 0.05,
    "caught": 0.05,
    "received": 0.1,
    "scavenged": 30.0,
    "claimed": 1.5,
}
"""How much likelier a rival is to do this with a card if it is of their own clan."""
_ARRIVALS = ("gave", "planted", "lost", "saw-hand", "saw-table", "scavenged", "claimed", "showed")
_KEPT_OWN = 8.0
"""The odds that a card of their clan that reached them is still there."""
_KEPT_JUNK, _LINGERS = 0.6, 0.15
"""The chance that any other card stays one more turn, and that it stays for good."""
_LEAST_SIFTING, _MOST_SIFTING = 1.8, 4.5
_SILENT_PAIR, _SILENT_PAIR_WAITING = 0.15, 0.35
_BLUFF, _BROKEN_SINCE = 0.004, 0.5
_LONE_ON_TABLE, _PAIRED_ON_TABLE = 0.15, 0.88
_NEGLIGIBLE = 0.003
_STEPS = (0.618034, 0.414214, 0.732051, 0.302776, 0.791288)
"""Irrational, and different for neighbouring rivals, so that their guesses do not move in step."""


class Guess(NamedTuple):
    chance: float
    clan: str
    choices: list[tuple[str, ...]]
    """Equally likely: the objects of that clan among the cards that the viewer cannot see."""
    is_paired: bool


class _Kind(NamedTuple):
    """All that the chance of a holding depends on."""

    traced: int
    fresh: int
    goals: int
    goals_with_lost: int


@cache
def goals_among(own: frozenset[str]) -> int:
    """How many of these objects of one clan touch another."""
    return sum(not own.isdisjoint(NEIGHBOURS[card]) for card in own)


@lru_cache(maxsize=512)
def _holdings(
    unseen: frozenset[str],
    seen: frozenset[str],
    traced: frozenset[str],
    lost: frozenset[str],
    room: int,
) -> dict[_Kind, list[tuple[str, ...]]]:
    """Each way to hide some of one clan's unseen objects, sorted into kinds."""
    kinds = defaultdict(list)
    for size in range(room + 1):
        for hidden in combinations(sorted(unseen), size):
            own, known = seen.union(hidden), len(traced.intersection(hidden))
            kind = _Kind(known, size - known, goals_among(own), goals_among(own | lost))
            kinds[kind].append(hidden)
    return kinds


def _chance_on_table(seat: Seat, hidden: list[str], is_paired: bool) -> float:
    """That a face-down table card is one of these objects."""
    if seat.table != [HIDDEN]:
        return 0.0
    if len(hidden) > seat.hand.count(HIDDEN):
        return 1.0
    return _PAIRED_ON_TABLE if is_paired else _LONE_ON_TABLE


class WorldSampler:
    def __init__(self, view: View[State, Move]) -> None:
        assert view.player is not None
        self.view, self.state, self.me = view, view.state, view.player
        self.unseen = frozenset(view.unseen)
        spares = self.state.memories[self.me].spares
        loose = [card for card in view.unseen if card in CHARACTERS]
        self.characters = [card for card in loose if card not in spares] or loose
        self.of_clan = {
            clan: [card for card in self.characters if clan_of(card) == clan] for clan in CLANS
        }
        self.guesses = {seat: self._guesses(seat) for seat in self.state.rivals_of(self.me)}

    def worlds(self, rng: Random) -> Iterator[State]:
        """Whole games that fit the view, the likelier ones more often."""
        totals = {
            seat: list(accumulate(guess.chance for guess in guesses))
            for seat, guesses in self.guesses.items()
        }
        # Fixed steps round each rival's guesses visit them more evenly than chance would.
        dials = {seat: rng.random() for seat in self.guesses}
        while True:
            state, taken, clans = self.state.clone(), set[str](), {}
            for place, (seat, guesses) in enumerate(self.guesses.items()):
                dials[seat] = (dials[seat] + _STEPS[place % len(_STEPS)]) % 1
                guess = guesses[bisect(totals[seat], dials[seat], hi=len(guesses) - 1)]
                self._make_true(guess, state.seats[seat], taken, rng)
                clans[seat] = guess.clan
            cards = without(self.view.unseen, taken)
            rng.shuffle(cards)
            for seat, clan in clans.items():
                _pad(state.seats[seat], clan, cards)
            if state.recycles or len(cards) > state.deck.count(HIDDEN):
                if _lacks_objects(state, cards):
                    yield self.view.sample(rng).state
                    continue
                self.view.rules.unmask(state, cards, rng)
            else:  # Only the deck is left, and anything may lie there: spare two more shuffles.
                state.deck = state.deck[: len(state.deck) - len(cards)] + cards[::-1]
            state.chance = Chance.drawn_from(rng)
            yield state

    def _make_true(self, guess: Guess, seat: Seat, taken: set[str], rng: Random) -> None:
        """As far as it can be: another rival's guess may have taken some of its cards."""
        if seat.character == [HIDDEN]:
            free = [it for it in self.of_clan[guess.clan] if it not in taken]
            _place([rng.choice(free)] if free else [], seat.character, taken)
        hidden = [card for card in rng.choice(guess.choices) if card not in taken]
        if hidden and rng.random() < _chance_on_table(seat, hidden, guess.is_paired):
            _place([hidden.pop(rng.randrange(len(hidden)))], seat.table, taken)
        _place(hidden, seat.hand, taken)

    def _guesses(self, number: int) -> list[Guess]:
        seat = self.state.seats[number]
        clans, traced = self._read_notes(number)
        room, top = seat.held.count(HIDDEN), max(clans.values())
        sifted = self._sifting() / max(1, len(self.view.unseen))
        lost = self._lost_lately(number)
        guesses = []
        for clan, prior in clans.items():
            if prior <= top * _NEGLIGIBLE:
                continue
            objects = CLAN_OBJECTS[clan]
            seen, known = objects.intersection(seat.held), objects.intersection(traced)
            prior /= (1 + _KEPT_OWN) ** len(known)
            kinds = _holdings(
                objects & self.unseen, seen, known, lost & objects, min(room, HAND_SIZE)
            )
            for kind, choices in kinds.items():
                weight = _KEPT_OWN**kind.traced * sifted**kind.fresh * perm(room, kind.fresh)
                weight *= prior * len(choices) * self._fits_call(number, kind)
                guesses.append(Guess(weight, clan, choices, kind.goals > 0))
        return _likeliest(guesses)

    def _read_notes(self, number: int) -> tuple[dict[str, float], set[str]]:
        """The odds of each clan, and the unseen objects that were last seen with this rival."""
        state, (character,) = self.state, self.state.seats[number].character
        odds = dict.fromkeys(CLANS, 0.0)
        for card in self.characters if character == HIDDEN else [character]:
            odds[clan_of(card)] += 1
        arrived: dict[str, int] = {}
        choices: dict[str, float] = {}
        notes = (*state.memories[self.me].notes, *state.common.notes)
        for note in sorted(notes, key=lambda note: note.round):
            for card in note.cards:
                if note.seat == number and note.kind in _CHOICES:
                    choices[card] = _CHOICES[note.kind]
                if note.seat == number and note.kind in _ARRIVALS:
                    arrived[card] = note.round
                else:
                    arrived.pop(card, None)
        traced = {card for card in arrived if card in self.unseen and card in OBJECT_CLAN}
        for card, weight in choices.items():
            if card in OBJECT_CLAN:
                odds[OBJECT_CLAN[card]] *= weight
        for card in sorted(traced):
            odds[OBJECT_CLAN[card]] /= self._junk_unseen(number, state.round - arrived[card])
        return odds, traced

    def _junk_unseen(self, number: int, rounds: int) -> float:
        """The chance that a card of no use to this rival has not turned up again by now."""
        kept = _LINGERS + (1 - _LINGERS) * _KEPT_JUNK**rounds
        gives_to_me = self.state.rivals_of(number)[0] == self.me
        return kept if gives_to_me else kept + (1 - kept) / 4

    def _sifting(self) -> float:
        """How many cards a rival has picked from, for each that they hold."""
        return min(_MOST_SIFTING, _LEAST_SIFTING + self.state.round / (HAND_SIZE + 1))

    def _lost_lately(self, number: int) -> frozenset[str]:
        """Cards that this rival may have held when they called, and holds no longer."""
        state = self.state
        if number not in state.callers or state.due_round is None:
            return frozenset()
        notes = [it for it in state.memories[self.me].notes if it.seat == number]
        notes += [it for it in state.common.notes if it.seat == number or it.kind == "claimed"]
        return (
            frozenset(
                note.cards[0]
                for note in notes
                if note.round >= state.due_round - 1 and note.kind in ("took", "claimed", "showed")
            )
            - self.unseen
        )

    def _fits_call(self, number: int, kind: _Kind) -> float:
        """How likely their call, or their silence, is with these objects."""
        state, needed = self.state, self.state.options.goals_to_call
        ready = kind.goals >= needed
        if number in state.callers:
            if ready:
                return 1.0
            return _BROKEN_SINCE if kind.goals_with_lost >= needed else _BLUFF
        if not ready or state.round == 1:
            return 1.0
        waiting = state.callers or state.seats[number].exposed or len(state.living) > 3
        return _SILENT_PAIR_WAITING if waiting else _SILENT_PAIR


def _likeliest(guesses: list[Guess]) -> list[Guess]:
    floor = max(guess.chance for guess in guesses) * _NEGLIGIBLE / 10
    kept = [guess for guess in guesses if guess.chance >= floor]
    total = sum(guess.chance for guess in kept)
    return [guess._replace(chance=guess.chance / total) for guess in kept]


def _lacks_objects(state: State, cards: list[str]) -> bool:
    """In a small pack, the guesses may have used up the objects that other places must hold."""
    places = [getattr(seat, name) for seat in state.seats for name in seat.objects_only]
    wanted = sum([zone.count(HIDDEN) for zone in places])
    return wanted > 0 and wanted > sum([card in OBJECTS for card in cards])


def _place(chosen: Iterable[str], zone: list[str], taken: set[str]) -> None:
    for card in chosen:
        zone[zone.index(HIDDEN)] = card
        taken.add(card)


def _pad(seat: Seat, clan: str, cards: list[str]) -> None:
    """Fill a rival's other places with cards that are not of their clan, while there are any."""
    for name, zone in ((TABLE, seat.table), ("hand", seat.hand)):
        banned = _banned(clan, name in seat.objects_only)
        while HIDDEN in zone and (card := next(filterfalse(banned.__contains__, cards), None)):
            zone[zone.index(HIDDEN)] = card
            cards.remove(card)


@cache
def _banned(clan: str, objects_only: bool) -> frozenset[str]:
    return CLAN_OBJECTS[clan] | CHARACTERS | (FLASHES if objects_only else frozenset())
