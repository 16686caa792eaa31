"""The options, and a table ready to play: shuffled and dealt."""

from typing import Any

from game.core.chance import Chance
from game.core.errors import require
from game.core.events import Event
from game.core.mix import mix_option, mixed
from game.core.options import Flag, Number
from game.games.nuked.rules.cards import CARDS, FATES, fate_deck, main_deck
from game.games.nuked.rules.state import HAND_SIZE, Options, Seat, State
from game.games.nuked.rules.table_actions import Table
from game.games.nuked.rules.turns import begin_turn

PLAYERS = range(2, 9)
TEAM_SIZES = (4, 6, 8)
GOAL = Number("goal", None, 50, 400)
OPTIONS = (
    Flag("warmonger"),
    Flag("teams"),
    GOAL,
    Flag("fewer_nukes"),
    Flag("free_discard"),
    Number("round_limit", None, 1),
    mix_option((*CARDS, *FATES)),
    Flag("swarm_steals"),
)


def usual_goal(teams: bool) -> int:
    return 400 if teams else 200


def check_teams(teams: bool, players: int) -> None:
    require(not teams or players in TEAM_SIZES, f"Teams need 4, 6 or 8 players, not {players}.")


def empty_table(players: int, chance: Chance, values: dict[str, Any]) -> State:
    check_teams(values["teams"], players)
    values["goal"] = values["goal"] or usual_goal(values["teams"])
    return State(
        options=Options(**values),
        chance=chance,
        seats=[Seat(player, [], [], [], {}) for player in range(players)],
        deck=[],
        discards=[],
        fate=[],
        fate_discards=[],
        turns_owed=[0] * players,
        drew_fate=[False] * players,
    )


def shuffle(players: int, chance: Chance, values: dict[str, Any]) -> State:
    state = empty_table(players, chance, values)
    options = state.options
    pack = main_deck(players, options.warmonger, options.fewer_nukes)
    state.deck = mixed(pack, options.mix, CARDS)
    state.fate = mixed(fate_deck(players, options.warmonger), options.mix, FATES)
    require(len(state.deck) > HAND_SIZE * players, "The mix leaves too few cards to deal.")
    chance.shuffle(state.deck)
    chance.shuffle(state.fate)
    return state


def deal(state: State) -> list[Event]:
    table = Table(state)
    for size in range(1, HAND_SIZE + 1):
        for seat in range(state.players):
            table.refill(seat, size, "deal")
    begin_turn(table)
    return table.events
