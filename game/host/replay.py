"""Reading a replay, which needs no rule to be run, and playing on from within it."""

from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.ai.review import Review
from game.core.errors import require
from game.core.fields import MOST_TOTAL
from game.core.games import rules_for
from game.core.match import AnyMatch, Match
from game.core.matches import check_players as check_count
from game.core.matches import restore, store
from game.host.field_checks import check_size
from game.host.handovers import check_handovers, players_at
from game.host.lineups import STAND_IN_LEVEL, check_players, free_key
from game.host.load_game import GameLoader
from game.host.moments import Moments
from game.host.session import Session
from game.storage.lineup import Lineup, Player
from game.storage.replays import (
    ReplayFile,
    read_replay,
    unpack,
)
from game.storage.saves import Save


def read_heading(path: Path) -> ReplayFile:
    """A replay that can be listed. Raises a `ValueError` with the cause."""
    file = read_replay(path)
    players = file.lineup.players
    check_size(file.lineup, "its players and options take")
    require(0 <= file.rounds <= MOST_TOTAL, "it holds an impossible number of rounds")
    check_count(file.lineup.game, len(players))
    check_players(players)
    check_handovers(file.lineup, file.handovers)
    require(set(file.winners) <= set(range(len(players))), "its winner is not in the game")
    return file


class Stint(NamedTuple):
    """One person's time in a seat, or that of a computer where no person sat."""

    seat: int
    player: Player
    steps: list[range]
    """The numbers of the moves that were made meanwhile."""


class Replay:
    """Making one raises a `ValueError` with the cause. Its positions count from 0 to `last`.

    Every move, card and seat that it names exists, but it is not checked against the rules, which
    may have been corrected since.
    """

    def __init__(self, path: Path) -> None:
        file = read_heading(path)
        self.path, self.lineup, self.seed = path, file.lineup, file.seed
        self.rules = rules_for(file.lineup.game)
        self.moments = Moments(file.lineup.game, len(self.lineup.players), unpack(file.packed))
        self._handovers = file.handovers
        self._record = self.moments.record
        self.last = len(self.moments) - 1
        self.first_move = self.last - len(self._record)
        """The position from which the first move is made: 1 if the deal comes before it."""
        rounds = enumerate(pairwise(self.moments.rounds), start=1)
        self.round_starts = [position for position, (old, new) in rounds if new != old]

    def match_at(self, position: int) -> AnyMatch:
        return Match(self.rules, self.moments[position].state)

    def lineup_at(self, position: int) -> Lineup:
        """With those who make the next move from here."""
        step = max(0, position - self.first_move)
        return replace(self.lineup, players=players_at(self.lineup, self._handovers, step))

    def stints(self) -> list[Stint]:
        """By seat, and then in the order in which they sat down."""
        stints = []
        for seat, present in enumerate(self.lineup.players):
            changes = [it for it in self._handovers if it.seat == seat]
            ends = [*(min(max(it.step, 0), len(self._record)) for it in changes), len(self._record)]
            spans = list(
                zip([*(it.before for it in changes), present], [0, *ends], ends, strict=False)
            )
            # A computer plays on under the name of a person who has left.
            spans = [span for span in spans if span[0].is_person] or [(present, 0, ends[-1])]
            for name, player in {span[0].name: span[0] for span in spans}.items():
                own = [range(start, end) for it, start, end in spans if it.name == name]
                stints.append(Stint(seat, player, own))
        return stints

    def review(self, stint: Stint) -> Review:
        """Moves that someone else made from the seat are put down to nobody."""
        own = set(chain(*stint.steps))
        moves = [(it.player if at in own else -1, it.move) for at, it in enumerate(self._record)]
        last = self.first_move + stint.steps[-1].stop
        return Review(self.rules, self.moments, moves, stint.seat, last)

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
        save = Save(self._lineup_for(position, seat), self.seed, stored, record, start)
        session, has_past = GameLoader(save, restore(stored)).finish()
        session.known_deal = True
        return session, has_past

    def _lineup_for(self, position: int, seat: int | None) -> Lineup:
        lineup = msgspec.convert(msgspec.to_builtins(self.lineup_at(position)), Lineup)
        for player in lineup.players:
            player.on_phone = False
        if seat is not None:
            for number, player in enumerate(lineup.players):
                player.level = None if number == seat else player.level or STAND_IN_LEVEL
            person = lineup.players[seat]
            person.key = person.key or free_key(lineup.players)
        return lineup
