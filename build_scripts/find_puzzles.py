"""Find puzzles in self-play: `python -m build_scripts.find_puzzles GAME GAMES [SEED]`.

It prints the hardest example of each idea, easiest first. Copy the good ones into the game's
`puzzles.toml`, and give each an id, a title, a level, a picture, a hint and a lesson.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import log2
from random import Random
from typing import Any

from msgspec.structs import replace

from game.ai import Bot
from game.ai.analysis import model_for
from game.core.events import Event
from game.core.match import AnyMatch, Match
from game.core.matches import new_game, store
from game.games.clans.rules.cards import SCAVENGE
from game.games.clans.rules.countdown import catcher
from game.games.clans.rules.goals import goal_cards
from game.games.nsnations.rules import RULES as NSNATIONS
from game.games.nsnations.rules.cards import CARDS as NATIONS
from game.games.nsnations.rules.events import Damaged
from game.games.nsnations.rules.previews import defense
from game.games.nuclear_war.rules import state as war
from game.games.nuclear_war.rules.cards import ANTI_MISSILES, CARDS, MEGATONS, PROPAGANDA, SECRETS
from game.games.nuclear_war.rules.retaliation import pairings
from game.games.nuked.rules import RULES as NUKED
from game.host.puzzles.catalogue import Puzzle
from game.host.puzzles.judge import Judge
from game.host.puzzles.solver import Solver, TooManyMoves
from game.host.tournament import begins_turn, play_out

MOST_TRIES = 7000
"""Moves tried in judging a whole puzzle. More would keep a player waiting."""
MOST_SHARE = 0.34
"""Of lines that are played blindly, no more may work."""
CHECKS = 3
"""How many fresh sets of worlds must agree on which first moves work."""

Idea = tuple[Any, str, range | list[int]]
"""A state, a goal, and the numbers to try with it, hardest first."""


def nuked_ideas(state: Any, rng: Random) -> Iterator[Idea]:
    """The winning score is moved to where one choice decides."""
    if state.question or any(state.turns_owed) or state.has_bombed or state.has_stolen:
        return
    state.fate, state.fate_discards = [], []
    moves = Match(NUKED, state).legal_moves(state.to_move)
    has_extra = any(move.verb in ("steal", "bomb") for move in moves)
    scores = state.team_scores()
    own, lowest = scores.pop(state.to_move), max(*state.team_scores(), 70) + 1
    aims = {
        "win": range(own + 120, own, -10) if any(move.verb == "steal" for move in moves) else (),
        "win-next": range(own + 130, own + 30, -10) if state.players == 2 else (),
        "hold": range(max(scores) + 10, max(scores) + 60, 10),
    }
    if len(moves) < 5 or (not has_extra and rng.random() > 0.25):
        return
    for goal, targets in aims.items():
        for target in targets:
            tuned = state.clone()
            tuned.options = replace(state.options, goal=target)
            with suppress(TooManyMoves):
                if target >= lowest and is_solvable(Match(NUKED, tuned), goal, 0):
                    yield tuned, goal, [0]
                    break


def nsnations_ideas(state: Any, rng: Random) -> Iterator[Idea]:
    """The rivals' damage is moved to where one way of playing the turn just knocks them out."""
    own, rival = state.seats[state.turn], state.seats[1 - state.turn]
    cards = [piece.card for piece in (*own.field.values(), *own.safe_zone)]
    draws = any(re.search("do='(draw|shred)'", repr(NATIONS[card])) for card in cards)
    if state.round < 2 or state.pending or state.fighting or draws or not 3 <= len(cards) <= 6:
        return
    fighters = sum(NATIONS[card].defense > 0 for card in cards)
    if fighters > 4 or (len(rival.field) + 1) ** fighters > 260:
        return
    if not 2 <= len(rival.field) <= 4:
        return
    dealt = max(
        (_random_attack(state, rng) for _ in range(12)), key=lambda it: (len(it), it.total())
    )
    for slot, damage in dealt.items():
        piece = rival.field[slot]
        left = min(damage, NATIONS[piece.card].defense)
        rival.field[slot] = replace(piece, damage=defense(state, 1 - state.turn, slot)[1] - left)
    if any(piece.damage >= NATIONS[piece.card].defense for piece in rival.field.values()):
        return
    if len(dealt) == len(rival.field):
        yield state, "win", [0]
    elif len(dealt) >= 2 and rng.random() < 0.5:
        yield state, "clear", [len(rival.field) - len(dealt)]
    elif len(dealt) >= 2:
        worth = sum(NATIONS[rival.field[slot].card].defense for slot in dealt)
        yield state, "influence", [own.influence + worth]


def _random_attack(state: Any, rng: Random) -> Counter[int]:
    """The damage that one way of playing the turn does to each of the rival's slots."""
    match, dealt = Match(NSNATIONS, state.clone()), Counter[int]()
    while match.to_move is not None and match.state.turn == state.turn:
        moves = match.legal_moves(match.to_move)
        preparing = [move for move in moves if move.verb in ("deploy", "play", "use")]
        attacks = [move for move in moves if move.verb == "attack"]
        for event in match.apply(match.to_move, rng.choice(preparing or attacks or moves[-1:])):
            if isinstance(event, Damaged) and event.player != state.turn:
                dealt[event.slot] += event.amount
    return +dealt


def nuclear_war_ideas(state: Any, rng: Random) -> Iterator[Idea]:
    """Populations are moved to where one choice decides, since a game seldom leaves them there."""
    player, question = state.to_move, state.question
    own, rivals = state.seats[player], state.targets(player)
    if any(seat.turns_owed for seat in state.seats) or state.fallen or state.round < 2:
        return
    state.secrets, state.deck = [], [card for card in state.deck if card not in SECRETS]
    state.discards = [card for card in state.discards if card not in SECRETS]
    incoming = [attack for attack in state.attacks if attack.target == player]
    leaflets = [CARDS[card].people for card in own.hand if card in PROPAGANDA]
    if isinstance(question, war.Retaliate) and not state.attacks and len(rivals) == 1:
        held = sum(MEGATONS[card] for card in own.cards if card.startswith("warhead"))
        if len(pairings(state, player)) >= 4:
            yield state, "load", range(held, 40, -10)
    elif isinstance(question, war.Intercept) and ANTI_MISSILES & {*own.hand, *own.deterrents}:
        if len(incoming) >= 2 and len(incoming) == len(state.attacks):
            worst = [max(3 * (it := CARDS[each.warhead].people), it + 10) for each in incoming]
            spared = {sum(rng.sample(worst, rng.randint(1, 2))) for _ in range(8)}
            for people in sorted(sum(worst) - each + 1 for each in spared):
                own.population = people
                yield state.clone(), "salvo", [0]
                if len(rivals) == 1 and leaflets:
                    state.seats[rivals[0]].population = max(leaflets) - rng.randrange(3)
                    yield state.clone(), "win-next", [0]
    elif isinstance(question, war.Replace) and len(rivals) == 1 and leaflets:
        state.seats[rivals[0]].population = max(leaflets) - rng.randrange(3)
        yield state, "win-next", [0] * (rng.random() < 0.1)
    elif isinstance(question, war.Aim) and question.card in PROPAGANDA and len(rivals) >= 2:
        for rival in rivals:
            state.seats[rival].population = rng.randint(2, CARDS[question.card].people)
        own.population = rng.randint(2, 30)
        if any(state.seats[rival].face_up for rival in rivals) and rng.random() < 0.4:
            yield state, "hold", [0]


def clans_ideas(state: Any, rng: Random) -> Iterator[Idea]:
    if state.step != "table" or state.recycles or len(state.discards) > 12:
        return
    own = state.seats[state.turn]
    held, known = len(own.goals), state.memories[state.turn].seats
    in_reach = [*own.held, *(card for seat in known for card in seat.table)]
    in_reach += state.discards * (SCAVENGE in own.hand)
    most = min(4, len(goal_cards(own.character[0], set(in_reach))))
    if most <= held and catcher(state) is not None:
        return
    if catcher(state) is not None:
        yield state, "collect", range(most, max(held, 1 + (rng.random() < 0.8)), -1)
    elif state.callers:
        yield state, "showdown", [0] * (most > max(held, 2))
        if state.turn not in state.callers and held < 2 <= most:
            yield state, "call", [0]


IDEAS: dict[str, Callable[[Any, Random], Iterator[Idea]]] = {
    "nuked": nuked_ideas,
    "nsnations": nsnations_ideas,
    "nuclear-war": nuclear_war_ideas,
    "clans": clans_ideas,
}
Tables = list[tuple[int, dict[str, Any]]]
_WARMONGER: Tables = [(2, {"warmonger": True}), (3, {"warmonger": True, "goal": 150})]
TABLES: dict[str, Tables] = {
    "nuked": [*_WARMONGER, *_WARMONGER, (2, {})],
    "nsnations": [(2, {})],
    "nuclear-war": [(2, {"short_war": True}), (3, {"short_war": True}), (3, {}), (4, {})],
    "clans": [(2, {}), (3, {}), (4, {}), (2, {}), (3, {"goals_to_call": 3})],
}


@dataclass
class Find:
    puzzle: Puzzle
    difficulty: float
    """The bits of luck that a blind player needs, and more for each bot that fails."""


def positions(game: str, games: int, seed: int) -> Iterator[AnyMatch]:
    """Each turn's start, and in Nuclear War each question, of games among mixed players."""
    for number in range(seed, seed + games):
        players, options = TABLES[game][number % len(TABLES[game])]
        match = new_game(game, players, number, **options)
        bots = [Bot("normal" if (number + it) % 3 else "easy", number) for it in range(players)]
        # Puzzles are rare in Nuke!, and its bots are slow.
        made = quick_game(match, Random(number)) if game == "clans" else play_out(match, bots)
        for _, _, events in islice(made, 400):
            if match.winners is None and (begins_turn(events) or game == "nuclear-war"):
                yield match.clone()


def quick_game(match: AnyMatch, rng: Random) -> Iterator[tuple[int, Any, list[Event]]]:
    moves = model_for(match.rules.name).rollout_moves(match.state, rng)
    while (player := match.to_move) is not None:
        move = next(moves)
        yield player, move, match.apply(player, move)


def is_solvable(match: AnyMatch, goal: str, number: int) -> bool:
    solver = Solver(match.rules.name, goal, match.state.to_move, number)
    solver.limit = MOST_TRIES // 2
    left = solver.goal.length(match.state)
    from_here = solver.worlds(match.view(solver.player), left)
    return solver.steps(from_here[:1]) is not None and bool(solver.steps(from_here))


def bot_solves(puzzle: Puzzle, level: str) -> bool:
    judge, bot = Judge(puzzle), Bot(level, 0)
    judge.solver.limit = MOST_TRIES
    while judge.result is None and judge.mistake is None:
        is_own = judge.match.to_move == judge.player
        judge.play(bot.choose(judge.match.view(judge.player)) if is_own else judge.reply())
    return bool(judge.result)


def examine(match: AnyMatch, goal: str, number: int) -> Find | None:
    """The puzzle with its shortest solution, unless it is dull or unsound."""
    state = json.dumps(store(match).state, separators=(",", ":"))
    game = match.rules.name
    puzzle = Puzzle(id="", game=game, title="", goal=goal, number=number, solution=[], state=state)
    judge, share = Judge(puzzle), 1.0
    solver = judge.solver
    solver.shortest = True
    while judge.result is None:
        solver.limit = solver.tried + MOST_TRIES
        if judge.match.to_move != judge.player:
            judge.play(judge.reply())
            continue
        worlds, moves = judge.worlds(), solver.moves(judge.match.state)
        steps = {move: solver.steps_after(worlds, move) for move in moves}
        good = {move: it for move, it in steps.items() if it is not None}
        if not good or len(puzzle.solution) > 9:
            return None
        share *= len(good) / len(moves)
        best = min(good, key=good.__getitem__)
        puzzle.solution.append(str(best))
        judge.play(best)
    if not judge.result or share > MOST_SHARE:
        return None
    failures = sum(not bot_solves(puzzle, level) for level in ("easy", "normal"))
    return Find(puzzle, -log2(share) + 2 * failures + len(puzzle.solution) / 2)


def is_sound(puzzle: Puzzle) -> bool:
    """Whether other guesses at the hidden cards agree on every first move."""
    judge = Judge(puzzle)
    solver, view = judge.solver, judge.match.view(judge.player)
    verdicts = set()
    for seed in range(CHECKS):
        worlds = solver.worlds(view, judge.left, seed)
        moves = solver.moves(judge.match.state)
        verdicts.add(tuple(solver.steps_after(worlds, move) is None for move in moves))
    return len(verdicts) == 1


def idea_of(puzzle: Puzzle) -> tuple[str, ...]:
    """Equal for puzzles that are alike: the goal, and the solution without numbers or objects."""
    ordinary = r"\d+|pay .*|(tide|ember|frost|thorn|stone|spark|gale|scrap)\S*"
    shapes = [re.sub(rf"{ordinary}|(?<=deploy|ercept) \S+", "", move) for move in puzzle.solution]
    return (
        puzzle.goal,
        str(puzzle.number * (puzzle.goal == "collect")),
        *(" ".join(shape.split()) for shape in shapes),
    )


def find(game: str, games: int, seed: int) -> list[Find]:
    best: dict[tuple[str, ...], Find] = {}
    rng = Random(seed)
    for match in positions(game, games, seed):
        for state, goal, numbers in IDEAS[game](match.state, rng):
            start = Match(match.rules, state)
            with suppress(TooManyMoves):
                number = next((it for it in numbers if is_solvable(start, goal, it)), None)
                if number is not None and (found := examine(start, goal, number)):
                    rival = best.get(idea := idea_of(found.puzzle))
                    is_better = rival is None or found.difficulty > rival.difficulty
                    if is_better and is_sound(found.puzzle):
                        best[idea] = found
    return sorted(best.values(), key=lambda found: found.difficulty)


def main() -> None:
    game, games, *seed = sys.argv[1:]
    for found in find(game, int(games), int(seed[0]) if seed else 0):
        puzzle = found.puzzle
        print(f"[[puzzle]]  # difficulty {found.difficulty:.1f}")
        for key in ("id", "game", "title", "goal", "number", "solution"):
            print(f"{key} = {json.dumps(getattr(puzzle, key))}")
        print(f"state = '{puzzle.state}'\n")


if __name__ == "__main__":
    main()
