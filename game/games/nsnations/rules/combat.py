"""An attack from its declaration to its knockouts, and the questions on the way."""

from typing import get_args

from msgspec.structs import replace

from game.games.nsnations.rules.cards import CARDS, PRINTED_DEFENSE, Trigger
from game.games.nsnations.rules.combat_math import attack_of, damage_sum, total_defense
from game.games.nsnations.rules.events import Asked, AttackDeclared, AttackLanded
from game.games.nsnations.rules.legal import is_ready
from game.games.nsnations.rules.state import Piece, Question, State, Strike
from game.games.nsnations.rules.table_actions import Table

_TRIGGERED = {
    trigger: frozenset(card.id for card in CARDS.values() if card.trigger == trigger)
    for trigger in get_args(Trigger)
}


def declare(table: Table, strike: Strike) -> None:
    state, seat, rival = table.state, table.state.turn, 1 - table.state.turn
    state.fighting = True
    field = state.seats[seat].field
    field[strike.slot] = attacker = replace(field[strike.slot], attacked=True)
    card = attacker.card
    target = state.seats[rival].field[strike.target].card
    table.events.append(
        AttackDeclared(seat, strike.slot, card, strike.target, target, strike.number)
    )
    if cost := CARDS[card].attacks[strike.number - 1].cost:
        table.add_influence(seat, -cost, card, "cost")
    state.pending.append(strike)
    # The stack is answered from the top, so the attacker's side speaks first.
    defenders = _listeners(state, rival, "friend-attacked", strike.target)
    if CARDS[target].trigger == "attacked":
        defenders = tuple(sorted((*defenders, strike.target)))
    if defenders:
        state.pending.append(Question(rival, defenders, "attacked"))
    if helpers := _listeners(state, seat, "friend-attacks", strike.slot):
        state.pending.append(Question(seat, helpers, "friend-attacks"))


def run_on(table: Table) -> None:
    """Work off the pending steps until someone must answer or none is left."""
    state = table.state
    while state.pending:
        step = state.pending.pop()
        if isinstance(step, Strike):
            land(table, step)
            settle(table)
        elif slots := able_to_answer(state, step):
            state.pending.append(replace(step, slots=slots))
            cards = tuple(state.seats[step.seat].field[slot].card for slot in slots)
            table.events.append(Asked(step.seat, slots, cards, step.about))
            return


def able_to_answer(state: State, question: Question) -> tuple[int, ...]:
    seat, field = question.seat, state.seats[question.seat].field
    return tuple(at for at in question.slots if at in field and is_ready(state, seat, field[at]))


def land(table: Table, strike: Strike) -> None:
    state, seat, rival = table.state, table.state.turn, 1 - table.state.turn
    card, field = state.seats[seat].field[strike.slot].card, state.seats[rival].field
    attack, damage = attack_of(state, strike), damage_sum(state, strike)
    target = strike.target
    table.events.append(AttackLanded(seat, strike.slot, card, target, field[target].card, damage))
    table.hurt(rival, target, damage.total, card, "attack")
    for neighbour in (target - 1, target + 1) if attack.splash else ():
        if neighbour in field:
            table.hurt(rival, neighbour, attack.splash, card, "splash")
    if attack.recoil:
        table.hurt(seat, strike.slot, attack.recoil, card, "recoil")
    for answer in strike.answers:
        for effect in CARDS[answer].effects:
            if effect.do == "counter":
                table.hurt(seat, strike.slot, effect.amount, answer, "counter")


def settle(table: Table) -> None:
    """Knock out all that have fallen, see if that ends the game, and let their friends answer."""
    state = table.state
    losers: list[int] = []
    while fallen := _fallen(state):
        for seat, slot, piece in fallen:
            table.knock_out(seat, slot, piece)
            losers.append(seat)
    mover, rival = state.turn, 1 - state.turn
    if not (state.seats[mover].field and state.seats[rival].field):
        table.finish(rival if state.seats[rival].field else mover, "elimination")
    elif losers and state.sudden is not None:
        table.finish(mover if rival in losers else rival, "sudden-elimination")
    elif losers:
        for seat in sorted(losers, key=mover.__eq__):
            if mourners := _listeners(state, seat, "friend-lost"):
                state.pending.append(Question(seat, mourners, "friend-lost"))


def _fallen(state: State) -> list[tuple[int, int | None, Piece]]:
    fallen: list[tuple[int, int | None, Piece]] = []
    for seat in (1 - state.turn, state.turn):
        own = state.seats[seat]
        for slot, piece in own.field.items():
            # Bonuses only raise Defense, so most nations need none added up.
            may_fall = (damage := piece.damage) and damage >= PRINTED_DEFENSE[piece.card]
            if may_fall and damage >= total_defense(state, seat, slot):
                fallen.append((seat, slot, piece))
        for piece in own.safe_zone:
            if piece.damage and piece.damage >= PRINTED_DEFENSE[piece.card]:
                fallen.append((seat, None, piece))
    return fallen


def _listeners(state: State, seat: int, trigger: Trigger, but: int = 0) -> tuple[int, ...]:
    slots: tuple[int, ...] = ()
    cards = _TRIGGERED[trigger]
    for slot, piece in state.seats[seat].field.items():
        if piece.card in cards and slot != but:
            slots += (slot,)
    return slots
