"""An attack, from its launch to the roll on the Fallout Chart."""

from game.core.zones import DISCARDS, hand
from game.games.nuclear_war.rules.cards import room
from game.games.nuclear_war.rules.eliminations import check_survivors, next_retaliation
from game.games.nuclear_war.rules.events import (
    Intercepted,
    Launched,
    RetaliationEnded,
    Rolled,
    Skipped,
)
from game.games.nuclear_war.rules.fallout import blast
from game.games.nuclear_war.rules.state import Attack, Fire, Intercept
from game.games.nuclear_war.rules.table_actions import Table, deterrents, face_up, salvo


def attack(table: Table, seat: int, target: int) -> None:
    """Attack with the warhead that has just turned up."""
    craft = table.state.seats[seat].face_up
    table.state.attacks = (Attack(seat, target, craft[0], craft[-1]),)
    table.begin_war(seat)
    _launch(table)


def fire_next(table: Table, seat: int) -> None:
    """Make the next attack of a final retaliation, or end it."""
    state = table.state
    while state.attacks and not state.seats[state.attacks[0].target].population:
        _skip(table, state.attacks[0], "target-gone")
    if state.attacks:
        table.schedule(Fire(seat))
        _launch(table)
    else:
        _end_retaliation(table, seat)
        next_retaliation(table)


def intercept(table: Table, card: str) -> None:
    state = table.state
    stopped = state.attacks[0]
    seat = stopped.target
    source = hand(seat) if card in state.seats[seat].hand else deterrents(seat)
    table.move([card], source, DISCARDS, "intercept")
    table.events.append(Intercepted(stopped, card))
    state.interceptor = seat
    _spend(table, stopped, carrier_lost=True)


def strike(table: Table) -> None:
    state = table.state
    made = state.attacks[0]
    outcome = blast(made.carrier, made.warhead, table.roll(), state.options.chain_reaction)
    table.events.append(Rolled(made, outcome))
    _spend(table, made, carrier_lost=outcome.result == "out-of-fuel")
    match outcome.result:
        case "hit":
            table.kill(made.target, outcome.damage, made.warhead, by=made.attacker)
        case "backfire":
            table.kill(made.attacker, outcome.damage, "backfire")
        case "chain-reaction":
            _end_the_world(table, made)
    if state.fallen and made.craft is None:
        next_retaliation(table)


def _launch(table: Table) -> None:
    launched = table.state.attacks[0]
    table.events.append(Launched(launched))
    table.schedule(Intercept(launched.target))


def _spend(table: Table, made: Attack, carrier_lost: bool) -> None:
    state = table.state
    if made.craft is None:
        state.attacks = ()
        if carrier_lost or not room(state.seats[made.attacker].face_up):
            table.discard_all(face_up(made.attacker), "spent")
        return
    _strike_off(table, made)
    for later in state.attacks:
        if carrier_lost and later.craft == made.craft:
            _skip(table, later, "bomber-lost")


def _skip(table: Table, skipped: Attack, why: str) -> None:
    table.events.append(Skipped(skipped, why))
    _strike_off(table, skipped)


def _strike_off(table: Table, done: Attack) -> None:
    """Discard a salvo's warhead, and its carrier unless that has more to drop."""
    state = table.state
    number = state.attacks.index(done)
    state.attacks = state.attacks[:number] + state.attacks[number + 1 :]
    flies_on = any(later.craft == done.craft for later in state.attacks)
    spent = [done.warhead] if flies_on else [done.carrier, done.warhead]
    table.move(spent, salvo(done.attacker), DISCARDS, "spent")


def _end_retaliation(table: Table, seat: int) -> None:
    table.events.append(RetaliationEnded(seat))
    table.clear_seat(seat)


def _end_the_world(table: Table, made: Attack) -> None:
    """The Super Chain Reaction: everyone falls at once, and nobody retaliates."""
    state = table.state
    for seat in state.survivors():
        table.kill(seat, state.seats[seat].population, "chain-reaction")
    if made.craft is not None:
        state.pending.remove(Fire(made.attacker))
        for later in state.attacks:
            _skip(table, later, "chain-reaction")
        _end_retaliation(table, made.attacker)
    for seat in state.fallen:
        table.clear_seat(seat)
    state.fallen = ()
    check_survivors(table, no_winner="chain-reaction")
