"""The options, and a table ready to play: shuffled and dealt."""

from typing import Any

from game.core.chance import Chance
from game.core.errors import require
from game.core.events import Event
from game.core.mix import mix_option, mixed
from game.core.options import Custom, Flag, Number
from game.core.wording import listed, quoted
from game.core.zones import hand
from game.games.clans.rules.cards import CARDS, CLANS, FLASHES, OBJECTS, Kind, pack
from game.games.clans.rules.events import Dealt
from game.games.clans.rules.memory import Known, Memory
from game.games.clans.rules.moves import HAND, TABLE
from game.games.clans.rules.state import HAND_SIZE, Options, Seat, State
from game.games.clans.rules.table_actions import Table, character, table_card

PLAYERS = range(2, 15)
_LEAST_DECK = 6


def _read_clans(given: object) -> tuple[str, ...]:
    if isinstance(given, list | tuple) and all(clan in CLANS for clan in given):
        return tuple(clan for clan in CLANS if clan in given)
    raise ValueError(f"Option clans is a list of some of {listed(CLANS)}, not {quoted(given)}.")


OPTIONS = (
    Number("recycle_limit", None, 1),
    Number("goals_to_call", 2, 2, 3),
    mix_option([card.id for card in CARDS.values() if card.clan is None]),
    Custom("clans", (), _read_clans),
    Flag("open_characters"),
    Flag("ceasefire"),
)


def _cards(kind: Kind, options: Options) -> list[str]:
    if not options.clans:
        return list(pack(kind))
    return [card for card in pack(kind) if CARDS[card].clan in (None, *options.clans)]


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
    options = state.options
    characters = _cards("character", options)
    objects = mixed(_cards("object", options), options.mix, OBJECTS)
    chance.shuffle(characters)
    chance.shuffle(objects)
    dealt = players * (HAND_SIZE + 1) + 1
    middle = [*characters[players:], *objects[dealt:], *mixed(pack("flash"), options.mix, FLASHES)]
    require(
        len(characters) >= players and len(objects) >= dealt and len(middle) >= _LEAST_DECK,
        f"These clans and this mix leave too few cards for {players} players.",
    )
    chance.shuffle(middle)
    state.deck = characters[:players] + objects[:dealt] + middle
    state.turn, state.opening = state.dealer, True
    return state


def deal(state: State) -> list[Event]:
    table = Table(state)
    for zone in (character, table_card, *[hand] * HAND_SIZE):
        for target in map(zone, range(state.players)):
            table.draw(target, "deal")
    table.draw(hand(state.dealer), "deal")
    for own in state.seats:
        own.objects_only = (HAND, TABLE)
    show_open_characters(table)
    table.events.append(Dealt(state.dealer))
    return table.events


def show_open_characters(table: Table) -> None:
    if table.state.options.open_characters:
        for seat in table.state.living:
            table.look(character(seat), None)
