"""How tables of one level behave in Nuclear War: `python -m benchmarks.nuclear_war normal`."""

import argparse
from dataclasses import dataclass, field

from benchmarks.ladder import HELD_OUT_SEED
from game import make_bot, new_game
from game.core.events import TurnBegan
from game.games.nuclear_war.rules.events import Launched
from game.games.nuclear_war.rules.state import Intercept
from game.host.tournament import interval, play_out


@dataclass
class Tally:
    nobody_won: int = 0
    turns: int = 0
    attacks: int = 0
    intercepted: list[bool] = field(default_factory=list)
    at_weakest: list[bool] = field(default_factory=list)
    at_strongest: list[bool] = field(default_factory=list)


def watch(level: str, players: int, seed: int, tally: Tally) -> None:
    """A game's early attacks are its first, as many as there are players, retaliations aside."""
    match = new_game("nuclear-war", players, seed)
    bots = [make_bot(level, seed * players + seat) for seat in range(players)]
    early, state = players, match.state
    could_intercept = False
    for _, move, events in play_out(match, bots):
        tally.intercepted += [move.verb == "intercept"] * could_intercept
        asked = state.question
        could_intercept = isinstance(asked, Intercept) and len(match.legal_moves(asked.seat)) > 1
        tally.turns += sum(isinstance(event, TurnBegan) for event in events)
        for attack in (event.attack for event in events if isinstance(event, Launched)):
            tally.attacks += attack.craft is None
            if early and attack.craft is None:
                early -= 1
                rivals = [state.seats[rival].population for rival in state.targets(attack.attacker)]
                if len(set(rivals)) > 1:
                    tally.at_weakest.append(state.seats[attack.target].population == min(rivals))
                    tally.at_strongest.append(state.seats[attack.target].population == max(rivals))
    tally.nobody_won += not match.winners


def share(count: int, total: int) -> str:
    low, high = interval(count, total)
    return f"{count} of {total}, {count / total:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    parser.add_argument("--players", type=int, nargs="+", default=(2, 4, 6))
    args = parser.parse_args()
    for players in args.players:
        tally = Tally()
        for number in range(args.games):
            watch(args.level, players, args.seed + number, tally)
        print(f"{players} players: nobody wins {share(tally.nobody_won, args.games)}")
        print(f"  turns with an attack: {share(tally.attacks, tally.turns)}")
        print(f"  interceptions taken: {share(sum(tally.intercepted), len(tally.intercepted))}")
        for whom, hits in (("weakest", tally.at_weakest), ("strongest", tally.at_strongest)):
            if hits:
                print(f"  early attacks on the {whom} rival: {share(sum(hits), len(hits))}")


if __name__ == "__main__":
    main()
