"""Seeded random games, boiled down to digests of all that the engine shows at each step.

The files in `recorded/` were made by the first release. Each line covers the steps since the line
before it. `python -m tests.games.playthroughs` writes them anew, for a new game or option: a line
that changes means that an old seed no longer plays or shows the same game.
"""

import json
from itertools import count
from pathlib import Path
from random import Random
from zlib import crc32

import msgspec

import game

RECORDED = Path(__file__).with_name("recorded")
COLUMNS = ("legal", "events", "views", "dumps")
STEPS_IN_A_LINE = 25
MOST_STEPS = 600
OUT_OF_TURN = 0.1
EARLY_CALLS = 0.1
"""Left to chance, a game of Nuke! is called before its deck has run through."""

_TALKERS = ["falkasia", "bouncer-isles", "porcupinia", "mobrovia", "grudgeria", "red-tide"]
TABLES = {
    "nuked": [
        (2, {}),
        (3, {"goal": 60, "fewer_nukes": True}),
        (4, {"round_limit": 25}),
        (2, {"warmonger": True}),
        (4, {"warmonger": True, "teams": True, "goal": 200}),
        (5, {"warmonger": True, "free_discard": True, "round_limit": 25}),
        (8, {"warmonger": True, "fewer_nukes": True}),
    ],
    "nuclear-war": [
        (2, {}),
        (2, {"short_war": True}),
        (3, {"even_start": True, "short_war": True, "chain_reaction": False}),
        (4, {}),
        (5, {"short_war": True}),
        (6, {"fair_warning": True}),
    ],
    "nsnations": [
        (2, {}),
        (2, {"scores": [0, 2]}),
        (2, {"decks": ["deck-out", "influence"], "scores": [3, 1], "deck_out_turns": 14}),
        (2, {"decks": ["underdogs", "intrigue"], "ceasefire": True}),
        (2, {"decks": ["blitz", "tycoons"], "deck_out_turns": 0}),
        (2, {"decks": [_TALKERS * 4 + ["spinland", "bureaucrazia"] * 3] * 2}),
    ],
    "clans": [
        (2, {}),
        (3, {"goals_to_call": 3}),
        (4, {}),
        (6, {"recycle_limit": 1}),
        (9, {"recycle_limit": 2, "goals_to_call": 3}),
        (14, {}),
    ],
}


def _pick(rng, items):
    # Only `random()` is promised to give the same numbers on every Python.
    return items[int(rng.random() * len(items))]


def _choose(match, legal, rng):
    while True:
        player = _pick(rng, range(len(legal))) if rng.random() < OUT_OF_TURN else match.to_move
        if legal[player]:
            move = _pick(rng, legal[player])
            if str(move) != "nuke" or rng.random() < EARLY_CALLS:
                return player, move


def _without_options(fields):
    """A new option adds a field, and leaves old games as they were."""
    return {key: value for key, value in fields.items() if key != "options"}


def play(name, players, options, seed):
    yield f"{players} players, seed {seed}, {json.dumps(options)}"
    match, rng = game.new_game(name, players, seed, **options), Random(seed)
    onlookers, digests = [None, *range(players)], dict.fromkeys(COLUMNS, 0)
    for step in count(1):
        legal = [match.legal_moves(player) for player in range(players)]
        player, move = _choose(match, legal, rng)
        events = match.apply(player, move)
        views = [match.view(onlooker) for onlooker in (player, _pick(rng, onlookers))]
        shown = (
            [[str(move) for move in moves] for moves in legal],
            [events, *([event.seen_by(onlooker) for event in events] for onlooker in onlookers)],
            [(_without_options(view.to_dict()), view.unseen) for view in views],
            _without_options(json.loads(game.dumps(match))["state"]),
        )
        for column, data in zip(COLUMNS, shown, strict=True):
            digests[column] = crc32(msgspec.json.encode(data), digests[column])
        is_last = match.to_move is None or step == MOST_STEPS
        if is_last or step % STEPS_IN_A_LINE == 0:
            columns = " ".join(f"{column} {digest:08x}" for column, digest in digests.items())
            yield f"{step:5} {columns}  {player}: {move}"
        if is_last:
            yield f"      winners {match.winners}"
            return


def playthroughs(name):
    for seed, (players, options) in enumerate(TABLES[name]):
        yield from play(name, players, options, seed)


if __name__ == "__main__":
    for name in TABLES:
        lines = "".join(f"{line}\n" for line in playthroughs(name))
        (RECORDED / f"{name}.txt").write_text(lines, encoding="utf-8", newline="\n")
