"""The guide's example game, added to a process of its own as the guide says."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
GUIDE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")

TRIAL = """
import sys
import game.ai, game.core.games, tests.games.kits

folder, command = sys.argv[1:]
for package in (game.core.games, game.ai, tests.games.kits):
    package.__path__.append(f"{folder}/{package.__name__.replace('.', '/')}")
game.core.games.GAMES += ("brink",)

from game.cli import run
from game.host.load_game import SavedGame
from tests.host.test_replay import dealt, kept, play
from tests.games.kits.brink import option_sets
from tests.games.test_random_play import test_random_games_keep_every_promise

for players in (2, 3):
    for options in option_sets(players):
        test_random_games_keep_every_promise("brink", players, options)

match = game.arrange("brink", {"hands": [["12"], ["1"]], "discards": ["9"]})
match.apply(0, "play 12")
assert match.winners == (1,)

session = play(dealt("brink"), 1)
session.save()
resumed, has_past = SavedGame(session.path).resume()
assert has_past and kept(resumed).moments == play(session).moments
sys.exit(run(command.split()))
"""


def test_the_guides_game_passes_the_shared_checks_and_its_bot_beats_chance(tmp_path):
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", GUIDE, re.S):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(code, "utf-8")
    (command,) = re.findall(r"```sh\nnuke-night (.*)\n", GUIDE)
    trial = [sys.executable, "-c", TRIAL, tmp_path.as_posix(), command]
    report = subprocess.check_output(trial, cwd=ROOT, text=True)
    normal, random = map(int, re.findall(r"(\d+) wins", report))
    assert normal > random and normal + random == 30
