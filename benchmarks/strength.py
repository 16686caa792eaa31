"""A level against `normal`, with luck taken out: `python -m benchmarks.strength clans`.

The luck of a draw or a roll is what it did to the entrant's chances, less what other shuffles would
have done. That averages zero however wrong the evaluation is, so taking it from the result removes
noise and adds no bias. A game that nobody wins counts as an even share.
"""

import argparse
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.ladder import HELD_OUT_SEED
from benchmarks.self_play import points, positions, recorded, seated
from game import GAMES
from game.ai.analysis import model_for
from game.ai.rollouts import turns, utility
from game.core.chance import Chance
from game.core.match import AnyMatch
from game.core.zones import HIDDEN
from game.host.tournament import begins_turn

_SHUFFLES = 5


def piles(state: Any) -> list[list[str]]:
    owners = (state, *state.seats)
    return [getattr(it, pile) for it in owners for pile in ("deck", "fate") if hasattr(it, pile)]


def reshuffled(match: AnyMatch, rng: Random) -> AnyMatch:
    """With new dice, and a new order for the piles, but for a top card that anyone knows."""
    twin = match.clone()
    views = [piles(match.view(player).state) for player in range(match.state.players)]
    for number, pile in enumerate(piles(twin.state)):
        known = any(seen[number][:1] != [HIDDEN] for seen in views)
        pile[known:] = rng.sample(pile[known:], len(pile[known:]))
    twin.state.chance = Chance.drawn_from(rng)
    return twin


def luck_of(match: AnyMatch, mover: int, move: str, player: int, rng: Random) -> float:
    model, seed = model_for(match.rules.name), rng.getrandbits(32)

    def worth(world: AnyMatch) -> float:
        begun = begins_turn(world.apply(mover, move))
        state = world.state
        if not (begun and model.is_quiet(state)):
            state = reshuffled(world, Random(seed)).state
            next(turns(model, state, Random(seed), begun), None)
        return utility(model, state, player, stalemate=1.0)

    return worth(match.clone()) - fmean(worth(reshuffled(match, rng)) for _ in range(_SHUFFLES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--deals", type=int, default=150, help="each is played from every seat")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the games")
    args = parser.parse_args()
    results, lucks, won, decided = [0.0] * args.deals, [0.0] * args.deals, 0, 0
    for number in range(args.deals * args.players):
        levels, seed, player = seated(args.level, args.players, number, args.seed)
        record, rng = recorded(args.game, levels, seed, args.cache), Random(number)
        matches = positions(args.game, args.players, seed, record)
        for before, after, (mover, move) in zip(matches, matches[1:], record, strict=False):
            old, new = before.state, after.state
            if (piles(old), old.chance) != (piles(new), new.chance):
                lucks[number // args.players] += luck_of(before, mover, move, player, rng)
        winners = matches[-1].winners or ()
        won, decided = won + (player in winners), decided + bool(winners)
        results[number // args.players] += (player in winners) if winners else 1 / args.players
    shares = [result / args.players for result in results]
    adjusted = [share - luck / args.players for share, luck in zip(shares, lucks, strict=True)]
    print(f"wins {won} of {decided} decided games in {args.deals * args.players}")
    print(f"share {points(shares)}; with luck taken out, {points(adjusted)}")


if __name__ == "__main__":
    main()
