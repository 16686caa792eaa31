"""How much each temperament shows: `python -m benchmarks.temperaments nuked normal`.

One player in a game of four `normal` ones is asked, at each decision, what it would do at this
level with each temperament. So all are compared on the same positions.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from benchmarks.ladder import HELD_OUT_SEED
from game import GAMES, make_bot, new_game
from game.ai import LEVELS, Bot
from game.ai.game_ai import ai_for
from game.ai.temperaments import TEMPERAMENTS
from game.core.games import rules_for
from game.core.match import AnyView
from game.host.tournament import play_out


def decisions(name: str, seed: int) -> Iterator[tuple[AnyView, int | None]]:
    """One player's views that offer a choice, each with the player who last harmed them."""
    players = min(4, rules_for(name).players[-1])
    match, player, grudge = new_game(name, players, seed), seed % players, None
    for _, _, events in play_out(match, [make_bot("normal", seed)] * players):
        for event in events:
            attack = ai_for(name).harm(event.seen_by(None))
            if attack and attack[1] == player:
                grudge = attack[0]
        if match.to_move == player and len(match.legal_moves(player)) > 1:
            yield match.view(player), grudge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--games", type=int, default=40)
    args = parser.parse_args()
    tallies = {temperament: Counter[str]() for temperament in ("", *TEMPERAMENTS)}
    for seed in range(HELD_OUT_SEED, HELD_OUT_SEED + args.games):
        for view, grudge in decisions(args.game, seed):
            for temperament, tally in tallies.items():
                move = ai_for(args.game).traits(
                    view, Bot(args.level, seed, temperament, grudge).choose(view)
                )
                tally.update(moves=1, cautious=int(move.cautious), gambles=int(move.gamble))
                if move.hurts and grudge is not None:
                    tally.update(attacks=1, revenges=int(grudge in move.hurts))
    for temperament, tally in tallies.items():
        print(
            f"{temperament or 'none'}: {tally['revenges']} of {tally['attacks']} attacks on the "
            f"grudge; of {tally['moves']} moves, {tally['cautious']} cautious and "
            f"{tally['gambles']} gambles"
        )


if __name__ == "__main__":
    main()
