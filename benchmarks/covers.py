"""How often a shared screen's cover must be opened: `python -m benchmarks.covers`.

Every seat is a person's, and makes `normal`'s moves through the real client. A hand-over is a
cover opened by someone other than the last to look; a second look is one opened by the same person.
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.ladder import HELD_OUT_SEED
from game import make_bot
from game.core.matches import undealt
from game.host.ai_worker import Thinker
from game.host.lineups import seat_players
from game.host.referee import Referee
from game.host.session import Session
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup

GAMES = ("nuked", "nuclear-war", "nsnations", "clans")
_QUESTIONS = ("truce", "backup", "intercept")


def count_covers(name: str, people: int, seed: int, orders: bool) -> Counter[str]:
    lineup = Lineup(name, seat_players(["human"] * people))
    for player in lineup.players if orders else ():
        player.orders = dict.fromkeys(_QUESTIONS, "always")
    session = Session(lineup, seed, undealt(name, people, seed, {}), Path())
    referee, bot = Referee(session, Thinker()), make_bot("normal", seed)
    client, counts, last = SharedScreen(referee), Counter[str](), None
    referee.start(deal=True)
    while not referee.over:
        client.poll()
        while client.next_event() is not None:
            pass
        client.advance(10)
        if (person := referee.asking) is None:
            continue
        move = bot.choose(session.match.view(person))
        # A choice that could have been made in public needs a look after all if it is a swap.
        if client.covered_for is not None or (client.opener is not None and move.verb == "swap"):
            counts["second looks" if person == last else "hand-overs"] += 1
            client.open_cover()
            last = person
        client.play(move)
    counts["rounds"] = session.match.state.round
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    for name in GAMES:
        people = 2 if name == "nsnations" else 4
        for orders in (False, True):
            seeds = range(HELD_OUT_SEED, HELD_OUT_SEED + games)
            total = sum((count_covers(name, people, it, orders) for it in seeds), Counter[str]())
            print(
                f"{name}, {people} people{', standing orders' * orders}: for each round, "
                f"{total['hand-overs'] / total['rounds']:.2f} hand-overs and "
                f"{total['second looks'] / total['rounds']:.2f} second looks"
            )


if __name__ == "__main__":
    main()
