"""The check of any state that came from outside: a save or a position."""

from msgspec.structs import asdict

from game.core.cards import check_cards
from game.core.errors import require
from game.core.options import read_options
from game.core.zones import holds
from game.games.clans.rules.cards import CARDS, CHARACTERS, OBJECTS, beats
from game.games.clans.rules.memory import NOTEBOOK_SIZE, Memory
from game.games.clans.rules.moves import HAND, TABLE
from game.games.clans.rules.setup import OPTIONS
from game.games.clans.rules.state import FIRST_CALLING_ROUND, HAND_SIZE, Seat, State


def check(state: State) -> None:
    read_options("Nuke!", OPTIONS, asdict(state.options))
    if state.winners is not None:
        check_cards_and_seats(state, HAND_SIZE)
        require(state.winners and _all_living(state, state.winners), "It has no living winner.")
    else:
        check_cards_and_seats(state, HAND_SIZE + (1 if state.opening or state.has_discarded else 2))
        _check_step(state)
    _check_calls(state)
    _check_deck(state)
    require(len(state.memories) == state.players, "Each player must have one notebook.")
    for memory in (state.common, *state.memories):
        _check_memory(state, memory)


def check_cards_and_seats(state: State, hand_on_turn: int) -> None:
    require(0 <= state.turn < state.players, f"There is no seat {state.turn} to be on turn.")
    require(state.round >= 1, f"There is no round {state.round}.")
    check_cards(state.deck, CARDS, "the deck")
    check_cards(state.discards, CARDS, "the discards")
    for number, seat in enumerate(state.seats):
        _check_seat(seat, number, hand_on_turn if number == state.turn else HAND_SIZE)
    if state.winners is None:
        require(len(state.living) >= 2, "At least two seats must be in the game.")
        require(state.turn in state.living, f"Seat {state.turn} is out, so it cannot be on turn.")
        will_discard = hand_on_turn == HAND_SIZE + 2
        require(state.deck or state.discards or will_discard, "There must be a card to draw.")


def _check_seat(seat: Seat, number: int, hand_size: int) -> None:
    check_cards(seat.character, CHARACTERS, "a character's place")
    check_cards(seat.hand, CARDS, "a hand")
    check_cards(seat.table, CARDS, "a table card's place")
    if seat.out:
        require(
            not (seat.character or seat.held or seat.exposed),
            f"Seat {number} is out, so it has no cards.",
        )
    else:
        require(len(seat.character) == 1, f"Seat {number} must have one character.")
        require(len(seat.table) == 1, f"Seat {number} must have one table card.")
        require(
            len(seat.hand) == hand_size,
            f"Seat {number} must have {hand_size} cards in hand, not {len(seat.hand)}.",
        )
    for name in seat.objects_only:
        require(
            name in (HAND, TABLE) and OBJECTS.issuperset(getattr(seat, name)),
            f"Seat {number} has other cards where it should have only objects.",
        )


def _all_living(state: State, seats: tuple[int, ...]) -> bool:
    """Whether each of these seats is in the game, and is named once."""
    return len(set(seats).intersection(state.living)) == len(seats)


def _check_step(state: State) -> None:
    require(state.has_discarded or not state.has_fought, "A fight cannot come before the discard.")
    if state.opening:
        require(
            (state.turn, state.round) == (state.dealer, 1)
            and not (state.has_tabled or state.has_discarded),
            "The game must open with the dealer's give.",
        )
    if state.reward is not None:
        fighters = state.reward.winner, state.reward.loser
        require(
            state.has_fought and state.turn in fighters and _all_living(state, fighters),
            "The reward does not belong to a fight of this turn.",
        )
        winner, loser = (state.seats[seat] for seat in fighters)
        require(
            winner.exposed and loser.exposed and beats(winner.table[0], loser.table[0]),
            "The reward does not fit the cards that fought.",
        )


def _check_calls(state: State) -> None:
    require(_all_living(state, state.callers), "Only a living seat can have a call, and only one.")
    if state.winners is None:
        may_stand = state.round >= FIRST_CALLING_ROUND and state.due_round is not None
        require(
            may_stand and state.due_round in (state.round, state.round + 1)
            if state.callers
            else state.due_round is None,
            "The calls do not fit the round in which they fall due.",
        )


def _check_deck(state: State) -> None:
    limit = state.options.recycle_limit
    timed_out = limit is not None and state.recycles >= limit
    require(
        state.recycles >= 0
        and state.last_round in ((state.round, state.round + 1) if timed_out else (None,)),
        "The last round does not fit the number of recycles.",
    )
    check_cards(state.recycled, CARDS, "the deck")
    require(
        state.topped_by is None or (state.topped_by == state.turn and state.winners is not None),
        "Nobody can know the top of the deck just now.",
    )


def _check_memory(state: State, memory: Memory) -> None:
    require(len(memory.seats) == state.players, "A notebook does not fit the number of seats.")
    for number, (seat, known) in enumerate(zip(state.seats, memory.seats, strict=True)):
        require(
            all(holds(getattr(seat, name), cards) for name, cards in asdict(known).items())
            and (known.table or not seat.exposed),
            f"What is known of seat {number} does not fit its cards.",
        )
    check_cards(memory.spares, CHARACTERS, "a list of spare characters")
    require(len(memory.notes) <= NOTEBOOK_SIZE, "A notebook is too long.")
    for note in memory.notes:
        check_cards(note.cards, CARDS, "a notebook")
        about_someone = note.seat in range(state.players) or note.kind == "gave"
        require(
            note.cards and about_someone and note.seat in (None, *range(state.players)),
            "A notebook has a line about no card or no seat.",
        )
