"""How often each level wins each stop of the Road to Doomsday, against the stop's own rivals."""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.ai import Bot
from game.ai.game_ai import ai_for
from game.core.match import AnyView
from game.host.characters import CHARACTERS
from game.host.road import Stop, road
from game.host.session import Session
from game.host.tournament import interval, play_out
from game.storage.lineup import Attempt, Player

RECORDED = Path(__file__).parents[1] / "tests" / "host" / "road_stars"


class Game(NamedTuple):
    seed: int
    won: bool
    stars: list[int]
    rounds: int
    moves: list[str]
    counts: list[int]


class Rival:
    """As at the table: with its character's temperament, and a grudge."""

    def __init__(self, session: Session, number: int, grudges: dict[int, int]) -> None:
        self._player, self._number, self._grudges = session.lineup.players[number], number, grudges

    def choose(self, view: AnyView) -> object:
        level = self._player.level or ""
        temperament = "" if level == "random" else CHARACTERS[self._player.portrait].temperament
        return Bot(level, self._number, temperament, self._grudges.get(self._number)).choose(view)


def play(stop: Stop, level: str, seed: int, eased: bool = False) -> Game:
    scenario = stop.scenario
    session = scenario.session(Player("You", "warden"), seed, Attempt(stop.text, stop.id, eased))
    if scenario.position is None:
        session.deal()
    match, history, moves = session.match, session.history, []
    grudges: dict[int, int] = {}
    bots = [
        Bot(level, seed) if number == scenario.seat else Rival(session, number, grudges)
        for number in range(scenario.players)
    ]
    for player, move, events in play_out(match, bots):
        moves.append(f"{player} {move}")
        history += (seen := [event.seen_by(None) for event in events])
        for attacker, victim in filter(None, map(ai_for(scenario.game).harm, seen)):
            grudges[victim] = attacker
    won, stars = scenario.seat in (match.winners or ()), scenario.stars_earned(match, history)
    counts = scenario.counts(match.view(scenario.seat), history)
    return Game(seed, won, stars, match.state.round, moves, counts)


def record(stop: Stop, games: list[Game]) -> None:
    """Keep the fewest and shortest of these games that earn every star between them."""
    kept, wanted = [], set(range(len(stop.scenario.stars)))
    while wanted:
        best = max(games, key=lambda it: (len(wanted.intersection(it.stars)), -len(it.moves)))
        if wanted.isdisjoint(best.stars):
            print(f"  {stop.id}: no game earned stars {sorted(wanted)}, so none is recorded")
            return
        wanted -= set(best.stars)
        kept.append({"seed": best.seed, "stars": best.stars, "moves": ", ".join(best.moves)})
    RECORDED.mkdir(exist_ok=True)
    (RECORDED / f"{stop.id}.json").write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")


def share(won: int, games: int) -> str:
    low, high = interval(won, games)
    return f"{won / games:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stops", nargs="*", help="ids; all of them by default")
    for level, size in (("random", 40), ("normal", 100), ("hard", 0)):
        parser.add_argument(f"--{level}", type=int, default=size, metavar="GAMES")
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--eased", action="store_true", help="against the easier rivals")
    parser.add_argument("--record", action="store_true", help="keep a game for each star")
    parser.add_argument("--spread", action="store_true", help="show each star's measure in wins")
    given = parser.parse_args()
    sizes = {it: getattr(given, it) for it in ("random", "normal", "hard") if getattr(given, it)}
    print(f"| Stop | {' | '.join(sizes)} | Rounds | Each star, of the wins | CPU |")
    for region in road().regions:
        wins: Counter[str] = Counter()
        stops = [stop for stop in region.stops if stop.id in given.stops or not given.stops]
        for stop in stops:
            began, cells = time.process_time(), []
            played: list[Game] = []
            for level, size in sizes.items():
                games = [play(stop, level, given.seed + n, given.eased) for n in range(size)]
                wins[level] += (won := sum(game.won for game in games))
                cells.append(share(won, size))
                played += games
            winning = [game for game in played if game.won]
            stars = Counter(star for game in winning for star in game.stars)
            earned = " ".join(f"{stars[star] / max(1, len(winning)):.0%}" for star in range(3))
            rounds, seconds = median(it.rounds for it in played), time.process_time() - began
            cells += [f"{rounds:.0f}", earned, f"{seconds:.0f} s"]
            print(f"| {stop.scenario.title} | {' | '.join(cells)} |", flush=True)
            if given.spread and winning:
                for place, star in enumerate(stop.scenario.stars):
                    counts = sorted(game.counts[place] for game in winning)
                    print(f"  {star.measure}", [counts[len(counts) * n // 8] for n in range(8)])
            if given.record:
                record(stop, played)
        if stops:
            cells = [share(wins[level], size * len(stops)) for level, size in sizes.items()]
            print(f"| **{region.name}** | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
