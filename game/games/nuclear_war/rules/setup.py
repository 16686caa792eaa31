"""The options, and a table ready to play: shuffled and dealt."""

from typing import Any

from game.core.chance import Chance
from game.core.events import Event
from game.core.options import Flag
from game.games.nuclear_war.rules.cards import POPULATION_CARDS, full_deck
from game.games.nuclear_war.rules.events import PopulationDealt
from game.games.nuclear_war.rules.state import (
    DEALT,
    FACE_DOWN_SLOTS,
    Commit,
    Open,
    Options,
    Seat,
    State,
)
from game.games.nuclear_war.rules.table_actions import Table
from game.games.nuclear_war.rules.turns import run_on

PLAYERS = range(2, 7)
POPULATION_CARDS_EACH = {2: 15, 3: 10, 4: 8, 5: 7, 6: 6}
OPTIONS = (
    Flag("even_start"),
    Flag("short_war"),
    Flag("fair_warning"),
    Flag("chain_reaction", default=True),
)


def empty_table(players: int, chance: Chance, values: dict[str, Any]) -> State:
    seats = [Seat(0, [], [], [], [], [], (0,) * players) for _ in range(players)]
    return State(Options(**values), chance, seats, deck=[], discards=[], secrets=[], pending=[])


def shuffle(players: int, chance: Chance, values: dict[str, Any]) -> State:
    state = empty_table(players, chance, values)
    state.deck = full_deck()
    chance.shuffle(state.deck)
    return state


def deal(state: State) -> list[Event]:
    table, seats = Table(state), range(state.players)
    _deal_population(table)
    _apply_house_rules(table)
    for _ in range(DEALT):
        for seat in seats:
            table.draw(seat, 1, "deal")
    table.schedule(*map(Open, seats), *(Commit(s) for s in seats for _ in range(FACE_DOWN_SLOTS)))
    run_on(table)
    return table.events


def _deal_population(table: Table) -> None:
    state, bank = table.state, list(POPULATION_CARDS)
    state.chance.shuffle(bank)
    for number, seat in enumerate(state.seats):
        values = tuple(bank.pop() for _ in range(POPULATION_CARDS_EACH[state.players]))
        seat.population = sum(values)
        table.events.append(PopulationDealt(number, values))


def _apply_house_rules(table: Table) -> None:
    seats, options = table.state.seats, table.state.options
    mean = sum(seat.population for seat in seats) // len(seats)
    for number, seat in enumerate(seats):
        if options.even_start:
            table.add_people(number, mean - seat.population, "even-start")
        if options.short_war:
            table.add_people(number, -(seat.population // 2), "short-war")
        seat.sheltered = options.fair_warning
