"""What each move does."""

from game.core.events import Event
from game.core.zones import DISCARDS, hand
from game.games.nuclear_war.rules import combat, retaliation
from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA, WARHEADS, outcome
from game.games.nuclear_war.rules.events import Acted, Fizzled
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.secrets_and_propaganda import resolve_secret, spread_propaganda
from game.games.nuclear_war.rules.state import (
    Aim,
    Commit,
    Fire,
    Intercept,
    Plan,
    Replace,
    Retaliate,
    State,
)
from game.games.nuclear_war.rules.table_actions import Table, deterrents, face_down, face_up
from game.games.nuclear_war.rules.turns import run_on


def apply(state: State, seat: int, move: Move) -> list[Event]:
    table = Table(state)
    table.events.append(Acted(seat, move))
    match question := state.pending.pop():
        case Plan() if move.verb in ("deter", "undeter"):
            _change_deterrents(table, seat, move)
        case Plan():
            _place(table, seat, move)
            _turn_up(table, seat)
        case Commit():
            _place(table, seat, move)
        case Aim():
            assert move.target is not None
            _aim(table, seat, question.card, move.target)
        case Intercept() if move == PASS:
            combat.strike(table)
        case Intercept():
            combat.intercept(table, move.card)
        case Retaliate() if move == PASS:
            table.schedule(Fire(seat))
        case Retaliate():
            retaliation.announce(table, seat, move)
            table.schedule(Retaliate(seat))
        case Replace(changed=changed) if move != PASS:
            table.lay_face_down(seat, move.card, move.slot, "replace")
            table.schedule(Replace(seat, (*changed, move.slot)))
    run_on(table)
    return table.events


def _change_deterrents(table: Table, seat: int, move: Move) -> None:
    if move.verb == "deter":
        table.move([move.card], hand(seat), deterrents(seat), "deter")
    else:
        table.move([move.card], deterrents(seat), hand(seat), "undeter")
    table.schedule(Plan(seat, may_deter=False))


def _place(table: Table, seat: int, move: Move) -> None:
    if move.from_deterrent:
        table.move([move.card], deterrents(seat), face_down(seat), "place")
    elif move.verb == "place":
        table.lay_face_down(seat, move.card, len(table.state.seats[seat].face_down) + 1, "place")


def _turn_up(table: Table, seat: int) -> None:
    own = table.state.seats[seat]
    if not own.face_down:
        return
    card, waiting = own.face_down[0], own.face_up[:]
    result = outcome(waiting, card, table.state.war)
    table.move([card], face_down(seat), face_up(seat), "reveal")
    if waiting and result != "attack":
        table.move(waiting, face_up(seat), DISCARDS, "stand-down")
    if result in ("attack", "propaganda"):
        table.schedule(Aim(seat, card))
    elif result == "wasted":
        table.events.append(Fizzled(seat, card))
        table.discard_all(face_up(seat), "wasted")


def _aim(table: Table, seat: int, card: str, target: int) -> None:
    if card in WARHEADS:
        combat.attack(table, seat, target)
    elif card in PROPAGANDA:
        spread_propaganda(table, seat, CARDS[card], target)
    else:
        resolve_secret(table, seat, CARDS[card], target)
