"""Announcing a final retaliation: pairing the cards that a fallen seat still has."""

from msgspec import Struct

from game.core.zones import Zone, hand, pile_of
from game.games.nuclear_war.rules.cards import CARRIERS, MEGATONS, WARHEADS, distinct, room
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.state import Attack, State
from game.games.nuclear_war.rules.table_actions import Table, deterrents, face_down, face_up, salvo


class Craft(Struct, frozen=True):
    """A carrier that can still be given a warhead."""

    carrier: str
    room: int
    number: int | None = None
    """Its number in the salvo, if it has been launched already."""
    waiting: bool = False


def fleet(state: State, seat: int) -> list[Craft]:
    """Fullest first, which is the order in which bombers are loaded."""
    own = state.seats[seat]
    latest = {attack.craft: attack for attack in state.attacks}
    crafts = [Craft(last.carrier, last.room, number) for number, last in latest.items()]
    crafts += [Craft(card, room(own.face_up), waiting=True) for card in own.face_up[:1]]
    crafts += [Craft(card, MEGATONS[card]) for card in own.cards if card in CARRIERS]
    return sorted((craft for craft in crafts if craft.room), key=lambda craft: craft.room)


def craft_for(crafts: list[Craft], carrier: str, warhead: str) -> Craft | None:
    fitting = (c for c in crafts if c.carrier == carrier and MEGATONS[warhead] <= c.room)
    return next(fitting, None)


def pairings(state: State, seat: int) -> list[tuple[str, str]]:
    """Each carrier and warhead that can be launched together."""
    crafts = fleet(state, seat)
    warheads = distinct(WARHEADS.intersection(state.seats[seat].cards))
    return [
        (carrier, warhead)
        for carrier in distinct(craft.carrier for craft in crafts)
        for warhead in warheads
        if craft_for(crafts, carrier, warhead)
    ]


def announce(table: Table, seat: int, launch: Move) -> None:
    state = table.state
    craft = craft_for(fleet(state, seat), launch.carrier, launch.card)
    assert craft is not None and launch.target is not None
    if craft.waiting:
        table.move([craft.carrier], face_up(seat), salvo(seat), "launch")
        table.discard_all(face_up(seat), "spent")
    elif craft.number is None:
        table.move([craft.carrier], _holding(table, seat, craft.carrier), salvo(seat), "launch")
    table.move([launch.card], _holding(table, seat, launch.card), salvo(seat), "launch")
    fresh = max((attack.craft or 0 for attack in state.attacks), default=0) + 1
    number = fresh if craft.number is None else craft.number
    left = min(craft.room - MEGATONS[launch.card], room([craft.carrier, launch.card]))
    state.attacks += (Attack(seat, launch.target, craft.carrier, launch.card, number, left),)
    table.begin_war(seat)


def _holding(table: Table, seat: int, card: str) -> Zone:
    zones = (hand(seat), deterrents(seat), face_down(seat))
    return next(zone for zone in zones if card in pile_of(table.state, zone))
