"""Games between computer players, which can be kept on disk for several measurements."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, stdev

import msgspec

from game import make_bot, new_game
from game.core.match import AnyMatch
from game.host.tournament import play_out

Record = list[tuple[int, str]]


def recorded(name: str, levels: Sequence[str], seed: int, cache: Path | None) -> Record:
    """Each move's player and notation. Empty the `cache` when a level changes."""
    path = cache and cache / f"{name}-{'-'.join(levels)}-{seed}.json"
    if path and path.exists():
        return msgspec.json.decode(path.read_bytes(), type=Record)
    bots = [make_bot(level, seed * len(levels) + seat) for seat, level in enumerate(levels)]
    match = new_game(name, len(levels), seed)
    record = [(player, str(move)) for player, move, _ in play_out(match, bots)]
    if path:
        path.write_bytes(msgspec.json.encode(record))
    return record


def positions(name: str, players: int, seed: int, record: Record) -> list[AnyMatch]:
    """The game before each move, and at its end."""
    matches = [new_game(name, players, seed)]
    for player, move in record:
        matches.append(matches[-1].clone())
        matches[-1].apply(player, move)
    return matches


def seated(level: str, players: int, number: int, first_seed: int) -> tuple[list[str], int, int]:
    """The levels, seed and seat of a numbered game against `normal`. Each deal has every seat."""
    deal, player = divmod(number, players)
    levels = [level if seat == player else "normal" for seat in range(players)]
    return levels, first_seed + (number if level == "normal" else deal), player


def points(values: Sequence[float]) -> str:
    """The mean in hundredths, with its 95% interval."""
    return f"{100 * fmean(values):.1f} ± {196 * stdev(values) / len(values) ** 0.5:.1f}"
