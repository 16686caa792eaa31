"""How much a better two-player Nuclear War could gain: `python -m benchmarks.nuclear_war_headroom`.

A hand can fire only the warheads that it draws. This counts how many of them `normal` throws away,
and what a gift of people at the start is worth between two of it.
"""

import argparse
from collections import Counter

from benchmarks.ladder import HELD_OUT_SEED
from benchmarks.nuclear_war import share
from game import make_bot, new_game
from game.games.nuclear_war.ai.damage import DAMAGE
from game.games.nuclear_war.rules.events import Fizzled, Launched
from game.host.tournament import play_out

_GIFTS = (5, 15)


def play(seed: int, favoured: int, gift: int) -> Counter[str]:
    match, tally = new_game("nuclear-war", 2, seed), Counter[str]()
    match.state.seats[favoured].population += gift
    for _, _, events in play_out(match, [make_bot("normal", seed)] * 2):
        tally.update(f"fired {e.attack.warhead}" for e in events if isinstance(e, Launched))
        tally.update(f"wasted {e.card}" for e in events if isinstance(e, Fizzled))
    tally.update(decided=bool(match.winners), won=match.winners == (favoured,))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.deals)
    even = sum((play(seed, 0, 0) for seed in seeds), Counter[str]())
    for fate in ("fired", "wasted"):
        people = sum(even[f"{fate} {warhead}"] * damage for warhead, damage in DAMAGE.items())
        print(f"warheads {fate}: {people / args.deals / 2:.1f} million a player in a game")
    for gift in _GIFTS:
        games = (play(seed, favoured, gift) for seed in seeds for favoured in (0, 1))
        tally = sum(games, Counter[str]())
        print(f"with {gift} million more: wins {share(tally['won'], tally['decided'])}")


if __name__ == "__main__":
    main()
