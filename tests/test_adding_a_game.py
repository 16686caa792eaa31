"""The guide's example game, added to a copy of the project as the guide says."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
GUIDE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
FILES = re.findall(r"```\w+\n(?:#|<!--) (\S+/\S+)(?: -->)?\n(.*?)```", GUIDE, re.S)

TRIAL = """
import sys

import game
from game.cli import run
from tests.ui.driver import Driver, new_app
from tests.ui.games import play_to_the_end

match = game.arrange("brink", {"seats": [{"hand": ["12"]}, {"hand": ["1"]}], "discards": ["9"]})
match.apply(0, "play 12")
assert game.loads(game.dumps(match)).winners == (1,)

from tests.phone.party import Party
screen = Driver(new_app())
screen.click(("learn", "brink"))
screen.key("escape")
screen.click(("play", "brink"))
screen.click("Start")
screen.app.mixer.open()
screen.settle()
screen.app.go_home()
screen.click("Continue")
play_to_the_end(screen)
screen.click("Watch replay")
screen.wait(20, 0.5)
assert screen.scene.playback.at_end
screen.deal("brink", "human,human,hard")
play_to_the_end(screen)
screen.app.listen = "127.0.0.1:0"
party = Party(screen)
(phone,) = party.deal("brink", "phone,easy")
while phone.screen["state"] != "over":
    assert phone.screen["groups"][0]["cards"]
    party.tap(phone, phone.steps()[0])
screen.app.close()
sys.exit(run(sys.argv[1].split()))
"""


def test_the_guides_game_is_played_in_the_window_and_its_bot_beats_chance(tmp_path):
    for folder in ("game", "art", "sounds", "docs/rules", "tests/ui", "tests/phone"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name, text in [*FILES, ("tests/__init__.py", ""), ("game/games/brink/__init__.py", "")]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    games = tmp_path / "game/core/games.py"
    games.write_text(games.read_text("utf-8").replace('"clans")', '"clans", "brink")'), "utf-8")
    (command,) = re.findall(r"```sh\nnuke-night (.*)\n", GUIDE)
    trial = [sys.executable, "-c", TRIAL, command]
    report = subprocess.check_output(trial, cwd=tmp_path, text=True)
    normal, random = map(int, re.findall(r"(\d+) wins", report))
    assert normal > random and normal + random == 30


def test_the_names_that_the_first_release_of_the_guide_imports_are_still_there():
    from game.core import chance, errors, events, notation, options, positions, rules, zones

    promised = {
        chance: "Chance",
        errors: "require",
        events: "GameOver Moved TurnBegan",
        notation: "card_named not_a_move",
        options: "Number",
        positions: "read_position",
        rules: "Rules",
        zones: "DECK DISCARDS conceal fill hand without",
    }
    for module, names in promised.items():
        assert set(names.split()) <= set(vars(module))
