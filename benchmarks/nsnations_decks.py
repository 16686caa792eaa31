"""How the starter decks of NSNations fare together: `python -m benchmarks.nsnations_decks`."""

import argparse
import statistics
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from benchmarks.ladder import HELD_OUT_SEED
from game import make_bot, new_game
from game.core.events import GameOver
from game.games.nsnations.rules.decks import STARTERS
from game.games.nsnations.rules.events import KnockedOut
from game.host.tournament import interval, play_out


@dataclass(frozen=True)
class Result:
    decks: tuple[str, str]
    first: str
    winner: str | None
    why: str
    rounds: int
    knockouts: int


def play(decks: tuple[str, str], seed: int) -> Result:
    """`normal` against `normal`. The decks take turns to go first."""
    scores = (seed % 2, 1 - seed % 2)
    match = new_game("nsnations", 2, seed, decks=decks, scores=scores)
    bots = [make_bot("normal", 2 * seed + player) for player in range(2)]
    events = [event for _, _, told in play_out(match, bots) for event in told]
    end = next(event for event in events if isinstance(event, GameOver))
    winner = decks[end.winners[0]] if end.winners else None
    knockouts = sum(isinstance(event, KnockedOut) for event in events)
    return Result(decks, decks[match.state.first], winner, end.why, match.state.round, knockouts)


def share(count: int, games: int) -> str:
    low, high = interval(count, games)
    return f"{count / games:.1%} ({low:.1%} to {high:.1%})"


def report_deck(deck: str, results: list[Result]) -> None:
    played = [result for result in results if deck in result.decks]
    won = [result for result in played if result.winner == deck]
    against = ", ".join(
        f"{rival} {sum(rival in it.decks for it in won) / len(played) * (len(STARTERS) - 1):.0%}"
        for rival in STARTERS
        if rival != deck
    )
    ways = ", ".join(f"{why} {count}" for why, count in Counter(it.why for it in won).most_common())
    print(f"{deck}: wins {share(len(won), len(played))}\n  against {against}\n  by {ways}")


def report(results: list[Result]) -> None:
    games = len(results)
    for deck in STARTERS:
        report_deck(deck, results)
    print(f"first player wins {share(sum(it.winner == it.first for it in results), games)}")
    print(f"over before round 4: {share(sum(it.rounds < 4 for it in results), games)}")
    print(f"median rounds: {statistics.median(it.rounds for it in results):g}")
    pace = statistics.median(it.knockouts / it.rounds for it in results)
    print(f"median knockouts a round: {pace:.2f}")
    for why, count in Counter(it.why for it in results).most_common():
        print(f"decided by {why}: {share(count, games)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each pairing")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    args = parser.parse_args()
    pairings = [decks for decks in combinations(STARTERS, 2) for _ in range(args.games)]
    report([play(decks, seed) for seed, decks in enumerate(pairings, start=args.seed)])


if __name__ == "__main__":
    main()
