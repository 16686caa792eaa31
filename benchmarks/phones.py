"""What 14 phones cost the real window, and what they wait for. Needs a display and chromium.

The phones run in another process, on loopback. Each load has a limit of count and of time.
"""

import argparse
import multiprocessing
import os
import shutil
import socket
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from multiprocessing.connection import Connection
from random import Random
from typing import Any

import pygame

from game.host.lineups import seat_players
from game.phone.client import Client
from game.phone.limits import BEAT_SECONDS
from game.storage.folders import HOME_VARIABLE
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.phones.hooks import start_phones
from game.ui.router import navigate
from game.ui.routes import NewGame, NewGameOnPhones
from game.ui.screens.game_screen import GameScene

GAME, PHONES, SEED, SIZE = "clans", 14, 1, (1920, 1080)
THINKING = 0.25
"""Seconds before each move, in which the window falls idle and so must be woken."""
MOST_FLOOD, FLOODING_CONNECTIONS, WAITING_SECONDS = 200_000, 4, 12
_LONGEST = 600


def flood(phone: Client, stop: threading.Event, counts: list[int]) -> None:
    """As fast as it is answered, whatever the answer."""
    connection = HTTPConnection(phone.host, timeout=10)
    headers = {"Cookie": phone.cookie, "Content-Type": "application/json"}
    while not stop.is_set() and len(counts) < MOST_FLOOD:
        try:
            connection.request("POST", "/messages", b'{"type":"log"}', headers)
            response = connection.getresponse()
            response.read()
            counts.append(response.status)
        except (OSError, HTTPException):
            connection.close()


def stall(phone: Client, held: ExitStack) -> None:
    """A stream that is never read, and a message that is never finished."""
    headers = f"HTTP/1.1\r\nHost: {phone.host}\r\nCookie: {phone.cookie}\r\n"
    body = "Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
    for request in (f"GET /events {headers}\r\n", f"POST /messages {headers}{body}"):
        stuck = held.enter_context(socket.socket())
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect(phone.place)
        stuck.sendall(request.encode())


def keep_awake(phones: Sequence[Client], stop: threading.Event) -> None:
    while not stop.wait(BEAT_SECONDS / len(phones)):
        phones = [*phones[1:], phones[0]]
        with suppress(OSError, HTTPException):
            phones[0].send({"type": "beat"})


def run_phones(address: str, moves: int, window: Connection) -> None:
    """Plays, then plays beside a flood and a stall, then waits. It tells the window of each."""
    phones = [Client(address) for _ in range(PHONES)]
    for number, phone in enumerate(phones):
        phone.join(f"Phone {number + 1}")
    rng, stop, calm = Random(SEED), threading.Event(), threading.Event()
    threading.Thread(target=keep_awake, args=(phones, stop), daemon=True).start()

    def play(count: int) -> list[float]:
        taps: list[float] = []
        while len(taps) < count:
            time.sleep(0.02)
            for each in phones:
                each.read()
            phone = next((it for it in phones if b'"deciding"' in it.screens[-1][:30]), None)
            if phone is not None:
                step = rng.choice(phone.steps())
                time.sleep(THINKING * (step["type"] == "play"))
                had, tapped = len(phone.screens), time.monotonic()
                if phone.send(step).status == 200:
                    taps += [tapped] * (step["type"] == "play")
                    phone.wait_for(lambda: len(phone.screens) > had)  # noqa: B023
        return taps

    window.send(play(moves))
    counts: list[int] = []
    with ExitStack() as held:
        stall(phones[-3], held)
        for _ in range(FLOODING_CONNECTIONS):
            threading.Thread(target=flood, args=(phones[-2], calm, counts), daemon=True).start()
        taps = play(moves)
        calm.set()
    window.send((taps, len(counts), counts.count(429)))
    window.recv()
    stop.set()


class TimedApp(App):
    """Notes how long each drawn frame takes by the clock, and when a move first shows."""

    def __init__(self) -> None:
        super().__init__(navigate, SIZE)
        self.frames: list[float] = []
        self.shown: list[float] = []
        self.each_frame: Callable[[], object] = lambda: None
        self._drawn, self._before = False, b""

    def _picture(self) -> bytes:
        return pygame.image.tobytes(
            pygame.transform.scale(self.window.get_surface(), (192, 108)), "RGB"
        )

    def draw(self) -> pygame.Surface:
        self._drawn = True
        return super().draw()

    def step(self, seconds: float) -> bool:
        self._drawn, start = False, time.perf_counter()
        busy = super().step(seconds)
        if self._drawn and isinstance(scene := self.scene, GameScene):
            self.frames.append(time.perf_counter() - start)
            now, picture = time.monotonic(), self._picture()
            if picture != self._before and scene.referee.asking is None:
                self.shown.append(now)
            self._before = picture
        self.each_frame()
        return busy

    def run_until(self, done: Callable[[], object]) -> None:
        give_up = time.monotonic() + _LONGEST

        def check() -> None:
            self.running = not done() and time.monotonic() < give_up

        self.each_frame = check
        self.running, self.frames = True, []
        self.run()


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1] * 1e3


def frames_without_phones(app: TimedApp, record: Sequence[Any], first: int) -> list[float]:
    """The same moves at the same table, submitted straight to the referee."""
    lineup = Lineup(GAME, seat_players(["human"] * PHONES))
    app.open(NewGame(lineup, SEED))
    scene = app.scene
    assert isinstance(scene, GameScene)
    # Only now, so that the table is laid out the same and no socket is opened.
    for player in scene.session.lineup.players:
        player.on_phone = True
    referee, made = scene.referee, scene.session.record

    def play_until(count: int) -> bool:
        if referee.asking is not None and len(made) < count:
            referee.submit(referee.asking, record[len(made)].move, referee.version)
        return len(made) >= count

    app.run_until(lambda: play_until(first))
    app.run_until(lambda: play_until(len(record)))
    return app.frames


def measure_window(app: TimedApp, moves: int) -> None:
    addresses: list[str] = []
    lineup = Lineup(GAME, seat_players(["phone"] * PHONES))
    app.open(NewGameOnPhones(NewGame(lineup, SEED), addresses.append))
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    phones = context.Process(target=run_phones, args=(addresses[0], moves, theirs), daemon=True)
    phones.start()
    app.run_until(ours.poll)
    calm_taps, scene = ours.recv(), app.scene
    assert isinstance(scene, GameScene)
    first = len(scene.session.record)
    app.run_until(ours.poll)
    (taps, requests, refused), frames = ours.recv(), app.frames
    settled = time.monotonic() + 4
    app.run_until(lambda: time.monotonic() > settled)
    for label, times in (("", calm_taps), (" beside the flood", taps)):
        waits = [next(it for it in app.shown if it > tap) - tap for tap in times]
        print(
            f"tap to changed frame{label}: median {percentile(waits, 50):.0f} ms, 95th percentile "
            f"{percentile(waits, 95):.0f} ms of {len(waits)} (target 100)"
        )
    start, end = time.process_time(), time.monotonic() + WAITING_SECONDS
    app.run_until(lambda: time.monotonic() > end)
    share = (time.process_time() - start) / WAITING_SECONDS
    print(f"waiting with {PHONES} phones: {share:.1%} of a core (target 5%)")
    ours.send(None)
    phones.join()
    start_phones(app).close()
    plain = frames_without_phones(app, scene.session.record, first)
    ours_99, plain_99 = percentile(frames, 99), percentile(plain, 99)
    print(
        f"99th-percentile frame: {ours_99:.1f} ms of {len(frames)} beside {requests} flooding "
        f"requests ({refused} refused), {plain_99:.1f} ms of {len(plain)} without phones: "
        f"{ours_99 / plain_99:.2f} times (target 1.3)"
    )


def measure_page(app: App, name: str) -> None:
    from playwright.sync_api import sync_playwright

    addresses: list[str] = []
    app.open(
        NewGameOnPhones(
            NewGame(Lineup(name, seat_players(["phone", "easy"])), SEED), addresses.append
        )
    )
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 390, "height": 780})
        network, sizes = page.context.new_cdp_session(page), list[int]()
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))

        def until(selector: str) -> None:
            give_up = time.monotonic() + 60
            while not page.locator(selector).count() and time.monotonic() < give_up:
                app.step(5)

        page.goto(addresses[0])
        page.get_by_role("textbox").fill("Ada")
        page.get_by_role("button", name="Join").click()
        until("[data-state=deciding] .card")
        page.wait_for_timeout(1000)
        first_load, waits = sum(sizes), []
        for _ in range(5):
            page.context.set_offline(True)
            until("[data-state=waiting]")
            page.wait_for_timeout(300)
            start = time.monotonic()
            page.context.set_offline(False)
            page.wait_for_selector("[data-state=deciding]")
            waits.append(time.monotonic() - start)
        start = time.monotonic()
        page.reload()
        page.wait_for_selector("[data-state=deciding]")
        reloaded = time.monotonic() - start
    start_phones(app).close()
    print(
        f"{name}: first load {first_load / 1e6:.2f} MB (target 1); up to date {max(waits):.2f} s "
        f"after waking at worst, and {reloaded:.2f} s after a reload (target 1)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["window", "page"])
    parser.add_argument("--moves", type=int, default=20, help="in each half of the game")
    args = parser.parse_args()
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        with closing(TimedApp()) as app:
            app.listen = "127.0.0.1:0"
            app.go_home()
            if "window" in args.parts:
                measure_window(app, args.moves)
            for name in ("nuked", "nsnations") if "page" in args.parts else ():
                measure_page(app, name)


if __name__ == "__main__":
    main()
