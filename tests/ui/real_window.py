"""The same driver, but in a real window on its own Xvfb, with input sent by xdotool."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from unittest import mock

import pygame

from game.ui.app import App
from game.ui.router import navigate
from game.ui.window import WINDOW_CLASS
from tests.ui.driver import Driver

AVAILABLE = bool(shutil.which("Xvfb") and shutil.which("xdotool"))
_PATIENCE = 20
_KEYS = {"return": "Return", "escape": "Escape", "tab": "Tab", "backspace": "BackSpace"}
_KEYS |= {name: name.title() for name in ("left", "right", "up", "down")}


class RealDriver(Driver):
    def post(self, kind, **fields):
        if "pos" in fields:
            self._move(*map(round, fields["pos"]))
        if kind == pygame.MOUSEBUTTONDOWN:
            self._send(kind, "mousedown", fields["button"])
        elif kind == pygame.MOUSEBUTTONUP:
            self._send(kind, "mouseup", fields["button"])
        elif kind == pygame.KEYDOWN:
            name = pygame.key.name(fields["key"])
            self._send(kind, "key", _KEYS.get(name, name))
        elif kind == pygame.TEXTINPUT:
            self._send(kind, "type", fields["text"])

    def _move(self, x, y):
        if pygame.mouse.get_pos() != (x, y):
            left, top = self.app.window.position
            self._send(pygame.MOUSEMOTION, "mousemove", left + x, top + y)

    def _send(self, awaited, *command):
        subprocess.run(["xdotool", *map(str, command)], check=True)
        deadline = time.monotonic() + _PATIENCE
        while not pygame.event.peek(awaited):
            assert time.monotonic() < deadline, f"the window never received {command}"
            time.sleep(0.002)
        self.app.step(0)

    def tick(self, seconds):
        super().tick(seconds)
        time.sleep(0.004)  # The worker thinks in real time.

    def photograph(self, path):
        """What the X server is showing. Needs ImageMagick."""
        self.app.draw()
        self.app.window.flip()
        subprocess.run(["import", "-window", "root", str(path)], check=True)


@contextmanager
def real_window(size=(1280, 720)):
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            variables = {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
            }
            with mock.patch.dict(os.environ, variables):
                app = App(navigate, size)
                try:
                    app.go_home()
                    app.step(0)
                    # By class, because xdotool cannot read the title in the form that SDL sets.
                    find = ["xdotool", "search", "--sync", "--class", WINDOW_CLASS]
                    subprocess.run([*find, "windowfocus", "--sync"], check=True, timeout=_PATIENCE)
                    yield RealDriver(app)
                finally:
                    app.close()
        finally:
            server.terminate()
