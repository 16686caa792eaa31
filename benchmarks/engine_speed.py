"""Random play, cloning and sampling in each game, beside RLCard's UNO in the same run."""

import copy
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from rlcard.games.uno.game import UnoGame

import game
from game.core.games import rules_for
from game.core.match import AnyMatch

ROUNDS = 60
SLICE = 0.04
"""CPU-seconds. Short turns for each in rotation, so that a noisy machine slows all alike."""
LONGEST_GAME = 400
PLAY_TARGET, CLONE_TARGET = 0.2, 0.01


def players_for(name: str) -> int:
    return min(4, rules_for(name).players[-1])


def play_randomly(name: str, rng: Random, decisions: int = LONGEST_GAME) -> tuple[AnyMatch, int]:
    match = game.new_game(name, players_for(name), rng.getrandbits(32))
    made = 0
    while made < decisions and (player := match.to_move) is not None:
        match.apply(player, rng.choice(match.legal_moves(player)))
        made += 1
    return match, made


def play_uno(uno: Any, rng: Random, decisions: int = LONGEST_GAME) -> tuple[Any, int]:
    """UNO's fastest way: no observations, and no new `UnoGame`, which costs more than a game."""
    uno.init_game()
    made = 0
    while made < decisions and not uno.round.is_over:
        actions = uno.round.get_legal_actions(uno.players, uno.round.current_player)
        uno.round.proceed_round(uno.players, rng.choice(actions))
        made += 1
    return uno, made


def rates(jobs: dict[str, Callable[[], int]]) -> dict[str, float]:
    """Each job's count for a CPU-second, over all of its turns."""
    counts, seconds = dict.fromkeys(jobs, 0), dict.fromkeys(jobs, 0.0)
    for _ in range(ROUNDS):
        for name, job in jobs.items():
            start = time.process_time()
            while (spent := time.process_time() - start) < SLICE:
                counts[name] += job()
            seconds[name] += spent
    return {name: counts[name] / seconds[name] for name in jobs}


def _decisions(play: Callable[[Random], tuple[Any, int]], rng: Random) -> int:
    return play(rng)[1]


def _repeat(job: Callable[[], object], times: int) -> int:
    for _ in range(times):
        job()
    return times


def main() -> None:
    rng = Random(1)
    uno = UnoGame(num_players=4)
    uno.np_random.seed(1)
    plays: dict[str, Any] = {"uno": partial(play_uno, uno)} | {
        name: partial(play_randomly, name) for name in game.GAMES
    }
    decisions = rates({name: partial(_decisions, play, rng) for name, play in plays.items()})
    midgames = {name: play(Random(2), 20)[0] for name, play in plays.items()}
    copiers = {name: midgames[name].clone for name in game.GAMES}
    copiers["uno"] = partial(copy.deepcopy, midgames["uno"])
    clones = rates({name: partial(_repeat, job, 50) for name, job in copiers.items()})
    samplers = {name: partial(midgames[name].view(0).sample, rng) for name in game.GAMES}
    samples = rates({name: partial(_repeat, job, 50) for name, job in samplers.items()})
    print(f"uno: {decisions['uno']:,.0f} decisions a second; deepcopy {1e6 / clones['uno']:.0f} µs")
    for name in game.GAMES:
        print(
            f"{name}: {decisions[name]:,.0f} decisions a second, "
            f"{decisions[name] / decisions['uno']:.3f} times UNO (target at least {PLAY_TARGET}); "
            f"clone {1e6 / clones[name]:.1f} µs, {clones['uno'] / clones[name]:.4f} of its "
            f"deepcopy (target at most {CLONE_TARGET}); sample {1e6 / samples[name]:.0f} µs"
        )


if __name__ == "__main__":
    main()
