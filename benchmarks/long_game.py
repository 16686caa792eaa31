"""Saving, loading, undoing and finishing a game of ten times the usual length."""

import os
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from random import Random
from statistics import median
from typing import Any

import game
from game.host.contest import play_out
from game.host.lineups import seat_players
from game.host.replay import keep_replay, replay_path
from game.host.session import SavedGame, Session
from game.rules import rules_for
from game.storage.folders import HOME_VARIABLE
from game.storage.lineup import Lineup
from game.ui.records.race import Race
from game.ui.tables import presentation_for
from game.ui.tables.chronicle import chronicle_for

TIMES_LONGER = 10
SHUNNED = ("nuke", "fight", "attack", "use", "play")
"""Moves that would bring the end nearer."""
OPTIONS: dict[str, dict[str, Any]] = {
    "nuked": {"free_discard": True, "goal": 400},
    "nuclear-war": {"chain_reaction": False},
    "nsnations": {"deck_out_turns": 0},
}


def usual_length(name: str, players: int) -> int:
    bots = [game.make_bot("normal", 0)] * players
    games = (play_out(game.new_game(name, players, seed), bots) for seed in range(3))
    return round(median(sum(1 for _ in islice(moves, 1000)) for moves in games))


def long_session(name: str, players: int, length: int) -> Session:
    lineup = Lineup(name, seat_players(["human"] + ["normal"] * (players - 1)))
    match = game.new_game(name, players, 1, **OPTIONS.get(name, {}))
    for seat in match.state.seats:  # No real table of these two games lasts so long.
        if name == "nuclear-war":
            seat.population *= 100
        elif name == "nsnations":
            seat.deck *= TIMES_LONGER
    session, rng = Session.from_position(lineup, 1, match), Random(1)
    while len(session.record) < length and (player := match.to_move) is not None:
        moves = match.legal_moves(player)
        calm = [move for move in moves if not str(move).startswith(SHUNNED)]
        session.apply(player, rng.choice(calm or moves), chosen=player == 0)
    return session


def timed(action: Callable[[], object]) -> str:
    """Milliseconds of CPU, and on the clock, which also counts the disk and other programs."""
    cpu, clock = time.thread_time(), time.perf_counter()
    action()
    return f"{(time.thread_time() - cpu) * 1000:.0f} ({(time.perf_counter() - clock) * 1000:.0f})"


def measure(name: str) -> list[object]:
    players = min(4, rules_for(name).players[-1])
    usual = usual_length(name, players)
    session = long_session(name, players, TIMES_LONGER * usual)
    row: list[object] = [name, usual, len(session.record)]

    def undo() -> None:
        session.undo()
        session.save()

    def finish() -> None:
        keep_replay(session)
        Race(session)

    session.save()
    presentation_for(name), chronicle_for(name)  # At a table, these are loaded already.
    row += [timed(session.save), timed(lambda: SavedGame(session.path).resume()), timed(undo)]
    session.match.state.winners = (0,)
    return [*row, timed(finish), replay_path(session).stat().st_size // 1000]


def main() -> None:
    print("Milliseconds of CPU (and on the clock)\n")
    print("| game | usual moves | moves | save | load | undo | finish | replay kB |")
    print("|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        for name in game.GAMES:
            print("|", " | ".join(map(str, measure(name))), "|")


if __name__ == "__main__":
    main()
