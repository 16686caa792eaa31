"""The options, and a table ready to play: shuffled and dealt."""

from typing import Any

from game.core.chance import Chance
from game.core.events import Event
from game.core.options import Number
from game.core.zones import hand
from game.games.clans.rules.cards import pack
from game.games.clans.rules.events import Dealt
from game.games.clans.rules.memory import Known, Memory
from game.games.clans.rules.moves import HAND, TABLE
from game.games.clans.rules.state import HAND_SIZE, Options, Seat, State
from game.games.clans.rules.table_actions import Table, character, table_card

PLAYERS = range(2, 15)
OPTIONS = (Number("recycle_limit", None, 1), Number("goals_to_call", 2, 2, 3))


def empty_table(players: int, chance: Chance, values: dict[str, Any]) -> State:
    blank = Memory([Known()] * players)
    return State(
        options=Options(**values),
        chance=chance,
        seats=[Seat([], [], []) for _ in range(players)],
        deck=[],
        discards=[],
        memories=[blank.clone() for _ in range(players)],
        common=blank,
    )


def shuffle(players: int, chance: Chance, values: dict[str, Any]) -> State:
    """One stack: the characters to deal, then the objects to deal, then all the rest mixed."""
    state = empty_table(players, chance, values)
    characters, objects = list(pack("character")), list(pack("object"))
    chance.shuffle(characters)
    chance.shuffle(objects)
    dealt = players * (HAND_SIZE + 1) + 1
    middle = [*characters[players:], *objects[dealt:], *pack("flash")]
    chance.shuffle(middle)
    state.deck = characters[:players] + objects[:dealt] + middle
    state.turn, state.opening = state.dealer, True
    return state


def deal(state: State) -> list[Event]:
    table = Table(state)
    for zone in (character, table_card, *[hand] * HAND_SIZE):
        for seat in range(state.players):
            table.draw(zone(seat), "deal")
    table.draw(hand(state.dealer), "deal")
    for own in state.seats:
        own.objects_only = (HAND, TABLE)
    table.events.append(Dealt(state.dealer))
    return table.events
