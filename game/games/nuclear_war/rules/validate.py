"""The check of any state that came from outside: a position or a save."""

import re

from msgspec.structs import asdict

from game.core.cards import check_cards
from game.core.errors import require
from game.core.options import read_options
from game.games.nuclear_war.rules.cards import (
    CARDS,
    CARRIERS,
    PROPAGANDA,
    SECRETS,
    WARHEADS,
    can_take,
)
from game.games.nuclear_war.rules.fallout import ROLLS
from game.games.nuclear_war.rules.memory import are_true
from game.games.nuclear_war.rules.setup import OPTIONS, check_options
from game.games.nuclear_war.rules.state import (
    DETERRENT_SLOTS,
    FACE_DOWN_SLOTS,
    OPENING_ROUND,
    Aim,
    Attack,
    Commit,
    Fire,
    Intercept,
    Plan,
    Replace,
    Retaliate,
    Seat,
    State,
)

_MOST_PEOPLE = 10**9
_MOST_TURNS_OWED = 1000
_MOST_CLUES = 100
_INTERRUPTION = "(Aim |Intercept |Retaliate |Fire Intercept |(Replace )+)"
_OPENING = re.compile(f"(Commit )+((Open )*(Open |Draw ){_INTERRUPTION})?")
_TURN = re.compile(f"Plan |(Plan Draw )?{_INTERRUPTION}")
"""The stacks of pending steps that play can reach, bottom first."""


def check(state: State) -> None:
    read_options("Nuclear War", OPTIONS, asdict(state.options))
    check_options(state.options, state.players)
    check_table(state)
    numbers = range(state.players)
    for seat in (*(step.seat for step in state.pending), *state.fallen, state.interceptor or 0):
        require(seat in numbers, f"There is no seat {seat} to wait for.")
    if state.winners is None:
        _check_pending(state)
        _check_attacks(state)
    else:
        left, rounds = tuple(state.survivors()), state.rounds_left
        on_time = len(left) > 1 and rounds is not None and rounds <= 1
        require(
            not state.pending
            and (len(left) <= 1 or on_time)
            and state.winners == (state.winners_on_time() if on_time else left),
            "The game's result does not fit who is left.",
        )


def check_table(state: State) -> None:
    require(state.turn in range(state.players), f"There is no seat {state.turn} to be on turn.")
    for roll in state.dice:
        require(0 <= roll < ROLLS, f"The dice roll 0 to {ROLLS - 1}, not {roll}.")
    check_cards(state.deck, CARDS, "the deck")
    check_cards(state.discards, CARDS, "the discards")
    check_cards(state.secrets, SECRETS, "the secrets")
    for number, seat in enumerate(state.seats):
        _check_numbers(seat, f"Seat {number}", state.players)
        _check_cards(seat, f"Seat {number}")
        _check_face_up(state, number)
        announced = [a for a in state.attacks if a.attacker == number and a.craft is not None]
        carriers = {attack.craft: attack.carrier for attack in announced}
        require(
            sorted(seat.salvo) == sorted([*carriers.values(), *(a.warhead for a in announced)]),
            f"Seat {number}'s salvo is not that of a retaliation in progress.",
        )


def _check_numbers(seat: Seat, name: str, players: int) -> None:
    require(
        seat.sheltered <= seat.population <= _MOST_PEOPLE,
        f"{name} cannot have a population of {seat.population}.",
    )
    require(0 <= seat.turns_owed <= _MOST_TURNS_OWED, f"{name} cannot owe {seat.turns_owed} turns.")
    require(
        len(seat.lost_to) == players and all(0 <= lost <= _MOST_PEOPLE for lost in seat.lost_to),
        f"{name}'s losses do not fit the players.",
    )


def _check_cards(seat: Seat, name: str) -> None:
    check_cards(seat.hand, CARDS, "a hand")
    check_cards(seat.deterrents + seat.face_down + seat.face_up, CARDS, "a placemat")
    require(len(seat.deterrents) <= DETERRENT_SLOTS, f"{name} has more than two deterrents.")
    require(len(seat.face_down) <= FACE_DOWN_SLOTS, f"{name} has more than two face-down cards.")
    places = range(len(seat.face_down) + 1)
    require(
        len(seat.clues) <= _MOST_CLUES
        and all(place in places for clue in seat.clues for place in clue.places)
        and are_true(seat.clues, seat.hand, seat.face_down),
        f"{name} does not have the cards that the table knows of.",
    )


def _check_face_up(state: State, number: int) -> None:
    cards, question = state.seats[number].face_up, state.question
    resolving = isinstance(question, Aim) and question.seat == number and question.card in cards
    attacking = any(a.attacker == number and a.craft is None for a in state.attacks)
    if resolving and len(cards) == 1 and cards[0] in PROPAGANDA:
        return
    waiting = cards[:-1] if resolving or attacking else cards
    require(
        set(cards[:1]) <= CARRIERS
        and all(can_take(cards[:place], cards[place]) for place in range(1, len(cards)))
        and (len(waiting) <= 1 or CARDS[waiting[0]].kind == "bomber"),
        f"Seat {number} can have face up only a carrier, then the warheads a bomber has dropped.",
    )


def _check_pending(state: State) -> None:
    shape = "".join(f"{type(step).__name__} " for step in state.pending)
    pattern = _OPENING if state.round == OPENING_ROUND else _TURN
    require(pattern.fullmatch(shape), "The game is not waiting for a decision that can come up.")
    require(state.round != OPENING_ROUND or state.turn == 0, "The opening round starts at seat 0.")
    avengers = [step.seat for step in state.pending if isinstance(step, Retaliate | Fire)]
    out = [*avengers, *state.fallen]
    require(
        len(set(out)) == len(out)
        and not any(state.seats[seat].population for seat in out)
        and (avengers or not state.fallen),
        "Only those who have just fallen can retaliate.",
    )
    require(len(state.survivors()) >= (1 if avengers else 2), "Too few are left to play on.")
    for step in state.pending:
        seat = state.seats[step.seat]
        asked = step is state.question or isinstance(step, Replace)
        require(
            seat.population or not asked or isinstance(step, Retaliate),
            f"Seat {step.seat} is out, and cannot be asked.",
        )
        if isinstance(step, Commit):
            to_place = state.pending.count(step)
            require(len(seat.face_down) + to_place <= FACE_DOWN_SLOTS, "A placemat is overfull.")
        elif isinstance(step, Plan):
            require(step.seat == state.turn, f"It is not seat {step.seat}'s turn.")
        elif isinstance(step, Aim):
            require(_can_aim(state, step), f"Seat {step.seat} has no such card to aim.")


def _can_aim(state: State, aim: Aim) -> bool:
    if aim.card in SECRETS:
        return aim.card in state.secrets and CARDS[aim.card].needs_target
    turned_up = aim.seat == state.turn and state.seats[aim.seat].face_up[-1:] == [aim.card]
    return turned_up and (aim.card in WARHEADS or (aim.card in PROPAGANDA and not state.war))


def _check_attacks(state: State) -> None:
    question, attacks = state.question, state.attacks
    avenger = next((s.seat for s in state.pending if isinstance(s, Retaliate | Fire)), None)
    if isinstance(question, Intercept):
        require(attacks and attacks[0].target == question.seat, "No attack is in the air.")
    if avenger is None:
        require(len(attacks) == isinstance(question, Intercept), "An attack has been left over.")
    for attack in attacks:
        require(
            _is_possible(state, attack, avenger)
            and all(a.carrier == attack.carrier for a in attacks if a.craft == attack.craft),
            "An announced attack is not one that could be made.",
        )


def _is_possible(state: State, attack: Attack, avenger: int | None) -> bool:
    if not (
        attack.target in range(state.players)
        and attack.attacker == (state.turn if avenger is None else avenger) != attack.target
        and can_take([attack.carrier], attack.warhead)
    ):
        return False
    if avenger is None:
        craft = state.seats[attack.attacker].face_up
        return attack.craft is None and craft[:1] + craft[-1:] == [attack.carrier, attack.warhead]
    return attack.craft is not None and attack.room >= 0
