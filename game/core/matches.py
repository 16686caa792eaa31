"""Starting, arranging, saving and loading a match of any game."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from game.core.chance import Chance
from game.core.documents import read_document, write_document, wrong_contents
from game.core.errors import require
from game.core.games import rules_for
from game.core.match import AnyMatch, Match
from game.core.options import is_whole, read_options
from game.core.wording import quoted

FORMAT = "nuke-night-match"
VERSION = 1
_HUGE_NUMBER = re.compile(rb"[0-9]{21}")
"""Longer than the 64 bits of a shuffle's state. The computers' sums would overflow."""


class StoredMatch(msgspec.Struct):
    game: str
    state: dict[str, Any]


def check_players(name: str, players: object) -> None:
    rules = rules_for(name)
    counts = rules.players
    span = str(counts[0]) if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"
    require(
        is_whole(players) and players in counts,
        f"{rules.title} is for {span} players, not {quoted(players)}.",
    )


def _chance(seed: object) -> Chance:
    if not is_whole(seed):
        raise ValueError(f"The seed is a whole number, not {quoted(seed)}.")
    return Chance.seeded(seed)


def undealt(name: str, players: int, seed: int, options: Mapping[str, Any]) -> AnyMatch:
    """The table just before the deal, for those who want to watch it."""
    rules = rules_for(name)
    check_players(name, players)
    values = read_options(rules.title, rules.options, options)
    return Match(rules, rules.shuffle(players, _chance(seed), values))


def new_game(name: str, players: int, seed: int, **options: Any) -> AnyMatch:
    """A dealt game, which depends on nothing but these arguments and the moves made."""
    match = undealt(name, players, seed, options)
    match.rules.deal(match.state)
    return match


def arrange(name: str, position: Mapping[str, Any], seed: int = 0, **options: Any) -> AnyMatch:
    """A game from a position, with the turn of its seat `turn` begun."""
    rules = rules_for(name)
    values = read_options(rules.title, rules.options, options)
    return Match(rules, rules.arrange(position, _chance(seed), values))


def store(match: AnyMatch) -> StoredMatch:
    state = msgspec.to_builtins(match.state, str_keys=True)
    return StoredMatch(match.rules.name, state)


def restore(stored: StoredMatch) -> AnyMatch:
    rules = rules_for(stored.game)
    try:
        state = msgspec.convert(stored.state, rules.state_type, str_keys=True)
    except msgspec.ValidationError as error:
        raise wrong_contents(error) from None
    check_players(stored.game, state.players)
    require(state.round >= 0, f"there is no round {state.round}")
    for winner in state.winners or ():
        require(0 <= winner < state.players, f"its winner, player {winner}, is not in the game")
    rules.check(state)
    # Some options have no upper limit.
    in_play = msgspec.json.encode(msgspec.structs.asdict(state) | {"options": None})
    require(not _HUGE_NUMBER.search(in_play), "it holds an impossible number")
    return Match(rules, state)


def dumps(match: AnyMatch) -> str:
    """The whole game as versioned JSON, with the state of its shuffles and dice."""
    return write_document(FORMAT, VERSION, store(match))


def loads(text: str) -> AnyMatch:
    """The game that `dumps` wrote. Any other text raises a `ValueError`."""
    try:
        return restore(read_document(text, FORMAT, VERSION, StoredMatch))
    except ValueError as error:
        raise ValueError(f"This saved game cannot be opened: {error}") from None
