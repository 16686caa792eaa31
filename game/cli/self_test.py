"""Check that this copy of the app works, with no screen or speakers, and in a folder of its own."""

import argparse
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from tempfile import TemporaryDirectory

import game
from game.core.wording import counted
from game.games.nsnations.storage.decklist import read_file
from game.host.ai_worker import Answer, Worker
from game.host.lineups import seat_players
from game.host.recording import replay_path
from game.phone.addresses import networks
from game.phone.client import Client
from game.storage.folders import HOME_VARIABLE, data_folder
from game.storage.lineup import Lineup
from game.ui import asset_check
from game.ui.app import App
from game.ui.input.frame import Frame
from game.ui.router import navigate
from game.ui.routes import NewGame, NewGameOnPhones
from game.ui.screens.game_screen import GameScene, start_game
from game.ui.screens.replays.replay_screen import ReplayScene, watch
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.screens.rules.rules_screen import RulesScene
from game.ui.screens.setup.setup_screen import SetupScene
from game.ui.table.lookup import presentation_for

_WINDOW = (640, 400)
_SEED = 7
_LONG_STEP = 60.0
"""Seconds of table time in each frame: enough for a whole move and its animations."""
_PATIENCE = 60.0
"""Real seconds without a move, after which a table is stuck."""
_MOVES_BEFORE_RELOADING = 5
_MOST_MOVES = 20_000


class _Failure(Exception):
    pass


def _expect(holds: object, problem: str) -> None:
    if not holds:
        raise _Failure(problem)


class _StrictWorker(Worker):
    """A plain worker hides a broken process from the player, by thinking on the spot."""

    def answer(self) -> Answer | None:
        before = self.answers_from_process
        answer = super().answer()
        _expect(
            answer is None or self.answers_from_process > before,
            "the computer players' process did not answer",
        )
        return answer


def run(args: argparse.Namespace) -> int:
    checks: dict[str, Callable[[App], str]] = {
        "pictures": lambda app: asset_check.load_pictures(),
        "fonts": lambda app: asset_check.load_fonts(),
        "sounds": _load_sounds,
        "deck lists": _read_list,
        "phones": _join_a_phone,
    }
    for name in game.GAMES:
        checks[f"{name} rules"] = partial(_read_rules, name)
        checks[f"{name} game"] = partial(_play, name)
    failed = [name for name, check in checks.items() if not _passes(name, check)]
    print(f"The self-test failed: {', '.join(failed)}." if failed else "The self-test passed.")
    return 1 if failed else 0


def _passes(name: str, check: Callable[[App], str]) -> bool:
    try:
        with _sandbox(), closing(App(navigate, _WINDOW, _StrictWorker())) as app:
            print(f"ok      {name}: {check(app)}", flush=True)
    except Exception as problem:
        print(f"FAILED  {name}: {problem}", flush=True)
        if not isinstance(problem, _Failure | asset_check.BadAsset):
            traceback.print_exc(file=sys.stderr)
        return False
    return True


@contextmanager
def _sandbox() -> Iterator[None]:
    with TemporaryDirectory(prefix="nuke-night-") as home:
        ours = {HOME_VARIABLE: home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        theirs = {name: os.environ[name] for name in ours if name in os.environ}
        os.environ.update(ours)
        try:
            yield
        finally:
            for name in ours:
                del os.environ[name]
            os.environ.update(theirs)


def _load_sounds(app: App) -> str:
    _expect(app.mixer.open(), "the mixer does not start")
    return asset_check.load_sounds()


def _read_list(app: App) -> str:
    encodings, path = ("utf-8", "utf-16", "cp1252"), data_folder() / "list.txt"
    for encoding in encodings:
        path.write_text("4 × Kraven", encoding)
        _expect(read_file(path).deck().size == 4, f"a list in {encoding} is misread")
    return f"{counted(len(encodings), 'encoding')} read"


def _join_a_phone(app: App) -> str:
    addresses: list[str] = []
    app.listen = "127.0.0.1:0"
    app.go_home()
    lineup = Lineup(game.GAMES[0], seat_players(["phone", "easy"]))
    app.open(NewGameOnPhones(NewGame(lineup, _SEED), addresses.append))
    app.step(0)
    with closing(Client(addresses[0], partial(app.step, _LONG_STEP))) as phone:
        for path in (
            "/",
            "/main.js",
            "/fonts/slab.ttf",
            "/art/app/mascot.svg",
            "/rules/nuked.json",
        ):
            _expect(phone.request(path, Accept_Encoding="gzip").status == 200, f"{path} is missing")
        _expect(phone.join("Ada").status == 200, "a phone could not join")
        record = _table(app, "the game was not dealt").session.record
        while not record:
            phone.wait_for(phone.steps)
            seen = len(phone.screens)
            _expect(phone.send(phone.steps()[0]).status == 200, "a phone's tap was refused")
            phone.wait_for(lambda: len(phone.screens) > seen)  # noqa: B023
    return f"one joined and moved, with {counted(len(networks()), 'network')} to offer"


def _read_rules(name: str, app: App) -> str:
    scene = RulesScene(app, name)
    app.go(scene)
    for number in range(len(scene.sections)):
        app.draw()
        open_tab = scene.controls.spots["tab", number].click
        assert open_tab is not None
        open_tab()
    ui, presentation = Frame(app.draw(), scene.controls), presentation_for(name)
    cards = {card for cards in presentation.gallery.values() for card in cards}
    for card in cards:
        ui.put(presentation.face(card), ui.bounds.center, 100)
    return f"{counted(len(scene.sections), 'page')} and {counted(len(cards), 'card')} drawn"


def _play(name: str, app: App) -> str:
    app.go_home()
    app.push(SetupScene(app, name))
    app.step(0)
    seats = ["normal"] + ["easy"] * (presentation_for(name).usual_players - 1)
    start_game(app, Lineup(name, seat_players(seats)), _SEED)
    first = _table(app, "the game was not dealt")
    _play_until(app, first, _MOVES_BEFORE_RELOADING)

    app.go_home()
    app.step(0)
    app.scene.accept()
    second = _table(app, "the saved game could not be continued")
    _expect(
        game.dumps(second.session.match) == game.dumps(first.session.match)
        and second.session.record == first.session.record,
        "the saved game came back changed",
    )
    _play_until(app, second, _MOST_MOVES)
    _expect(isinstance(app.scene, ResultsScene), "the game did not reach its results")
    watch(app, replay_path(second.session))
    app.step(0)
    _expect(isinstance(app.scene, ReplayScene), "its replay could not be opened")
    return f"saved, continued and finished in {counted(len(second.session.record), 'move')}"


def _table(app: App, problem: str) -> GameScene:
    if not isinstance(app.scene, GameScene):
        raise _Failure(problem)
    return app.scene


def _play_until(app: App, scene: GameScene, moves: int) -> None:
    record, last_move = scene.session.record, time.monotonic()
    while app.scene is scene and len(record) < moves:
        made = len(record)
        app.step(_LONG_STEP)
        if len(record) > made:
            last_move = time.monotonic()
        else:
            _expect(time.monotonic() - last_move < _PATIENCE, f"it is stuck after move {made}")
            time.sleep(0.001)
