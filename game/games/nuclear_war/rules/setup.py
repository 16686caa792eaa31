"""The options, and a table ready to play: shuffled and dealt."""

from typing import Any

from game.core.chance import Chance
from game.core.errors import require
from game.core.events import Event
from game.core.mix import mix_option, mixed
from game.core.options import Custom, Flag, Number, is_whole
from game.core.wording import quoted
from game.games.nuclear_war.rules.cards import CARDS, POPULATION_CARDS, SECRETS, full_deck
from game.games.nuclear_war.rules.events import PopulationDealt
from game.games.nuclear_war.rules.state import (
    DEALT,
    FACE_DOWN_SLOTS,
    FULL_HAND,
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
MOST_MILLIONS = 200


def _read_populations(given: object) -> tuple[int, ...]:
    if isinstance(given, list | tuple) and all(
        is_whole(each) and 1 <= each <= MOST_MILLIONS for each in given
    ):
        return tuple(given)
    raise ValueError(
        f"Option populations is a list of numbers from 1 to {MOST_MILLIONS}, not {quoted(given)}."
    )


OPTIONS = (
    Flag("even_start"),
    Flag("short_war"),
    Flag("fair_warning"),
    Flag("chain_reaction", default=True),
    mix_option(CARDS),
    Custom("populations", (), _read_populations),
    Number("round_limit", None, 1, 1000),
    Number("hold_out", None, 0, PLAYERS[-1] - 1),
)


def check_options(options: Options, players: int) -> None:
    given, holder = len(options.populations), options.hold_out
    require(given in (0, players), f"Option populations needs {players} numbers, not {given}.")
    require(holder is None or holder < players, f"There is no seat {holder} to hold out.")
    require(holder is None or options.round_limit, "Option hold_out needs a round_limit.")


def empty_table(players: int, chance: Chance, values: dict[str, Any]) -> State:
    seats = [Seat(0, [], [], [], [], [], (0,) * players) for _ in range(players)]
    options = Options(**values)
    check_options(options, players)
    return State(options, chance, seats, deck=[], discards=[], secrets=[], pending=[])


def shuffle(players: int, chance: Chance, values: dict[str, Any]) -> State:
    state = empty_table(players, chance, values)
    state.deck = mixed(full_deck(), state.options.mix, CARDS)
    plain = sum(card not in SECRETS for card in state.deck)
    require(plain > FULL_HAND * players, "The mix leaves too few cards to deal.")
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
        if state.options.populations:
            values = _in_cards(state.options.populations[number])
        seat.population = sum(values)
        table.events.append(PopulationDealt(number, values))


def _in_cards(millions: int) -> tuple[int, ...]:
    cards: list[int] = []
    for value in sorted(set(POPULATION_CARDS), reverse=True):
        copies, millions = divmod(millions, value)
        cards += [value] * copies
    return tuple(cards)


def _apply_house_rules(table: Table) -> None:
    seats, options = table.state.seats, table.state.options
    mean = sum(seat.population for seat in seats) // len(seats)
    for number, seat in enumerate(seats):
        if options.even_start:
            table.add_people(number, mean - seat.population, "even-start")
        if options.short_war:
            table.add_people(number, -(seat.population // 2), "short-war")
        seat.sheltered = options.fair_warning
