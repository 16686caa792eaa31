"""Whether the review measures skill: `python -m benchmarks.review nuked`.

Each level plays `normal`, from each seat in turn. Accuracy and time come from whole reviews. Luck
needs far more games, so there each move is compared with `normal`'s alone, in fewer worlds: that
leaves its mean the same.
"""

import argparse
import time
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.ladder import HELD_OUT_SEED
from benchmarks.self_play import Record, points, positions, recorded, seated
from game import GAMES, new_game
from game.ai import LEVELS, Bot
from game.ai.analysis import model_for
from game.ai.review import Report, Review, gain_over
from game.core.events import Event


def reviewed(name: str, players: int, seed: int, record: Record, player: int) -> Report:
    match = new_game(name, players, seed)
    moments: list[tuple[Any, list[Event]]] = [(match.state.clone(), [])]
    for who, move in record:
        events = match.apply(who, move)
        moments.append((match.state.clone(), events))
    review = Review(match.rules, moments, record, player)
    while task := review.next_task():
        review.add(task())
    return review.report()


def luck(name: str, players: int, seed: int, record: Record, player: int) -> float:
    *matches, last = positions(name, players, seed, record)
    skill = 0.0
    for match, (who, notation) in zip(matches, record, strict=True):
        if who == player and str(usual := Bot("normal", 0).choose(match.view(who))) != notation:
            view = match.view(who)
            played = view.rules.accept(view.state, who, notation, view.legal_moves)
            skill += gain_over(view, played, usual, effort=0.06)
    return (player in (last.winners or ())) - model_for(name).even_share(last.state) - skill


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--reviews", type=int, default=20, help="games for accuracy")
    parser.add_argument("--games", type=int, default=200, help="games for luck")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the games")
    args = parser.parse_args()
    for level in args.levels:
        accuracies, lucks, seconds = [], [], []
        for number in range(max(args.games, args.reviews)):
            levels, seed, player = seated(level, args.players, number, args.seed)
            game = args.game, args.players, seed, recorded(args.game, levels, seed, args.cache)
            lucks.append(luck(*game, player))
            if number < args.reviews:
                began = time.process_time()
                if (accuracy := reviewed(*game, player).accuracy) is not None:
                    accuracies.append(accuracy)
                seconds.append(time.process_time() - began)
        print(
            f"{level}: accuracy {points(accuracies)}, luck {points(lucks)}; "
            f"a review takes {fmean(seconds):.1f} s, and {max(seconds):.1f} s at most",
            flush=True,
        )


if __name__ == "__main__":
    main()
