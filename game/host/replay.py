"""Reading a replay, which needs no rule to be run, and playing on from within it."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Union

import msgspec
from msgspec.structs import replace

from game.core import events as shared_events
from game.core.documents import wrong_contents
from game.core.errors import require
from game.core.events import Event
from game.core.match import AnyMatch, Match
from game.host.lineups import check_players, free_key
from game.host.recording import Reel
from game.host.saved import Revival
from game.host.session import Moment, Session
from game.host.values import ValueCheck
from game.rules import module_for, rules_for
from game.rules.matches import check_players as check_count
from game.rules.matches import restore, store
from game.storage.lineup import Lineup
from game.storage.replays import (
    ReplayFile,
    read_replay,
    unpack,
)
from game.storage.saves import Save, Step

_STAND_IN_LEVEL = "normal"


def read_heading(path: Path) -> ReplayFile:
    """A replay that can be listed. Raises a `ValueError` with the cause."""
    file = read_replay(path)
    players = file.lineup.players
    check_count(file.lineup.game, len(players))
    check_players(players)
    require(set(file.winners) <= set(range(len(players))), "its winner is not in the game")
    return file


@cache
def _reel_type(game: str) -> Any:
    own_events = module_for(game, "game.rules", "events")
    named = [*vars(shared_events).values(), *vars(own_events).values()]
    kinds = {kind for kind in named if isinstance(kind, type) and issubclass(kind, Event)}
    reel: Any = Reel
    return reel[rules_for(game).state_type, Union[tuple(kinds)]]  # noqa: UP007


class Replay:
    """Making one raises a `ValueError` with the cause. Its positions count from 0 to `last`.

    Every move, card and seat that it names exists, but it is not checked against the rules, which
    may have been corrected since.
    """

    def __init__(self, path: Path) -> None:
        file = read_heading(path)
        self.path, self.lineup, self.seed = path, file.lineup, file.seed
        self.rules = rules_for(file.lineup.game)
        try:
            reel = msgspec.json.decode(unpack(file.packed), type=_reel_type(file.lineup.game))
        except (msgspec.DecodeError, RecursionError) as error:
            raise wrong_contents(error) from None
        self._record: list[Step] = reel.record
        self.first_move = len(reel.states) - len(reel.record) - 1
        """The position from which the first move is made: 1 if the deal comes before it."""
        require(
            self.first_move in (0, 1) and len(reel.events) == len(reel.states) > 1,
            "its moves do not fit its positions",
        )
        require(
            all(state.players == len(self.lineup.players) for state in reel.states),
            "its players do not fit its game",
        )
        check = ValueCheck(self.rules, len(self.lineup.players))
        check.record(reel.record)
        check.values([*reel.states, *reel.events])
        self.moments = list(map(Moment, reel.states, reel.events))
        self.last = len(self.moments) - 1
        rounds = enumerate(pairwise(state.round for state in reel.states), start=1)
        self.round_starts = [position for position, (old, new) in rounds if new != old]

    def match_at(self, position: int) -> AnyMatch:
        return Match(self.rules, self.moments[position].state.clone())

    def play_on(self, position: int, seat: int | None = None) -> tuple[Session, bool]:
        """A new game from here, and whether the moves before it still fit the rules.

        Given a `seat`, one person takes it and computers take the rest. Raises a `ValueError`
        if the position itself no longer fits.
        """
        position = max(position, self.first_move)
        stored = store(self.match_at(position))
        # Undo stops here: the earlier decisions may have been someone else's.
        record = [replace(s, chosen=False) for s in self._record[: position - self.first_move]]
        start = None if self.first_move else store(self.match_at(0))
        save = Save(self._lineup_for(seat), self.seed, stored, record, start)
        session, has_past = Revival(save, restore(stored)).finish()
        session.known_deal = True
        return session, has_past

    def _lineup_for(self, seat: int | None) -> Lineup:
        lineup = msgspec.convert(msgspec.to_builtins(self.lineup), Lineup)
        if seat is not None:
            for number, player in enumerate(lineup.players):
                player.level = None if number == seat else player.level or _STAND_IN_LEVEL
            person = lineup.players[seat]
            person.key = person.key or free_key(lineup.players)
        return lineup
