"""The screen on which a replay is watched: its game's table, a little smaller, over a bar."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Vector2

from game.host.replay import Replay
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import LAYOUT
from game.ui.gfx.fonts import SMALLEST
from game.ui.gfx.theme import AQUA, INK, PANEL, PAPER, YELLOW
from game.ui.input.commands import Command, command_of
from game.ui.input.controls import Action, Controls
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.dialog import Answer, Dialog
from game.ui.screens.replays import control_bar
from game.ui.screens.replays.open_hands import draw_open_hands
from game.ui.screens.replays.opening import BAD_DATA, cause_of, open_replay, play_on
from game.ui.screens.replays.playback import Playback
from game.ui.table.base import Commands
from game.ui.widgets.buttons import button

_THINNEST_BAR, _BAR = 34, 56
_COLUMN = 256
_LEAP = 10
_LEAST_SCALE = (SMALLEST - 0.48) / SMALLEST
"""Any smaller, and the table's small print would be set a pixel smaller."""


def watch(app: App, path: Path) -> None:
    """Open a replay over whatever is showing, or say why it cannot be opened."""
    app.write_queue.catch_up()  # It may be of the game that has just ended.
    if scene := open_replay(app, path, partial(_scene_for, app)):
        if isinstance(app.scene, ReplayScene):
            app.pop()
        app.push(scene)


def _scene_for(app: App, path: Path) -> "ReplayScene":
    try:
        return ReplayScene(app, Replay(path))
    except ValueError:
        raise
    except BAD_DATA as fault:
        raise ValueError(cause_of(fault)) from None


class ReplayScene(Scene):
    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self.music = replay.lineup.game
        self.all_hands = False
        commands = Commands(
            log=self._open_log,
            rules=app.link(routes.Rules(replay.lineup.game)),
            menu=self._open_menu,
        )
        self.playback = Playback(app, replay, commands)
        self._table_controls = Controls(app.mixer.play)
        self._failed = False

    def draw(self, ui: Frame) -> None:
        # In a low window the bar gives way, and then lies over the table's empty margin.
        least = LAYOUT[1] * min(1, _LEAST_SCALE / ui.scale) + 0.5
        height = min(_BAR, max(_THINNEST_BAR, ui.bounds.h - least))
        top = ui.bounds.h - height
        table_area = FRect(
            0, 0, ui.bounds.w - _COLUMN * self.all_hands, min(max(top, least), top + 8)
        )
        with self._guarded():
            self._draw_table(ui, table_area)
            if self.all_hands:
                side = FRect(table_area.right, 0, _COLUMN, top)
                ui.fill(side.inflate(0, 2), PANEL)
                draw_open_hands(ui, self.playback, side.inflate(-10, -10))
        self._draw_bar(ui, FRect(0, top, ui.bounds.w, height))

    def _draw_table(self, ui: Frame, rect: FRect) -> None:
        """It has a frame and a scale of its own, so its spots are passed on to this scene."""
        outer, controls = self.controls, self._table_controls
        hovered = (key for key in controls.spots if ("table", key) == outer.hovered)
        controls.hovered = next(hovered, None)
        controls.pressed = controls.hovered if outer.pressed == outer.hovered else None
        controls.begin_frame()
        surface = ui.surface.subsurface(ui.pixels(rect).clip(ui.surface.get_rect()))
        inner = Frame(surface, controls, self.app.settings.text_size)
        if inner.scale < min(ui.scale, _LEAST_SCALE) * 0.99:
            inner.growth = max(inner.growth, ui.scale / inner.scale)
        self.playback.draw(inner)
        zoom = inner.scale / ui.scale
        for key, spot in controls.spots.items():
            place = FRect(Vector2(spot.rect.topleft) * zoom, Vector2(spot.rect.size) * zoom)
            ui.spot(replace(spot, key=("table", key), rect=place, lifts=None, leading=False))

    def _draw_bar(self, ui: Frame, rect: FRect) -> None:
        playback = self.playback
        ui.fill(rect.inflate(0, 1), PANEL)
        ui.fill(FRect(rect.x, rect.y - 1, rect.w, 3), INK)
        widths = (44, 148, rect.w - 954, 104, 270, 126, 162)
        height = min(40, rect.h - 5)
        lefts = (14 + sum(widths[:n]) + 12 * n for n in range(len(widths)))
        leave, transport, track, speed, seat, hands, last = (
            FRect(left, rect.centery - height / 2, width, height)
            for left, width in zip(lefts, widths, strict=True)
        )
        tip = "Leave the replay (Escape)"
        button(ui, leave, "", self.app.pop, icon="close", key="leave", tip=tip)
        control_bar.draw_transport(ui, playback, transport)
        control_bar.draw_track(ui, playback, track)
        control_bar.draw_speed(ui, playback, speed)
        control_bar.draw_seat(ui, playback, seat)
        colour, icon = (AQUA, "check") if self.all_hands else (PAPER, "eye")
        tip = "Show everyone's hidden cards (H)"
        button(
            ui, hands, "All hands", self._toggle_hands, colour, icon, 16, tip=tip, key="all hands"
        )
        if playback.at_end:
            debrief = self.app.link(routes.Debrief(playback.replay.path, playback.seat))
            button(ui, last, "Debrief", debrief, AQUA, "bars", 16, key="debrief")
        else:
            button(ui, last, "Play on from here", self._offer_to_play_on, size=16, key="play on")

    def update(self, seconds: float) -> bool:
        if self._failed:
            self.app.pop()
            return True
        with self._guarded():
            if self.controls.pressed == control_bar.TRACK:
                self._scrub()
            return self.playback.advance(seconds)
        return True

    @property
    def waiting(self) -> bool:
        return self.playback.mode == "paused" and not self._failed

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A replay may come from anywhere, and must not take the app down with it."""
        try:
            yield
        except BAD_DATA as fault:
            if not self._failed:
                self.app.tell(f"This replay cannot go on: {cause_of(fault)}.")
            self._failed = True

    # Input

    def handle(self, event: pygame.Event) -> bool:
        with self._guarded():
            if event.type == pygame.MOUSEBUTTONUP and self.controls.pressed == control_bar.TRACK:
                self._scrub()
            elif (command := command_of(event)) and (action := self._actions().get(command)):
                action()
                return True
        return False

    def _actions(self) -> dict[Command, Action]:
        playback = self.playback
        actions: dict[Command, Action] = {
            Command.PLAY: playback.toggle,
            Command.STEP_BACK: playback.step_back,
            Command.STEP_ON: playback.step,
            Command.PAGE_UP: partial(playback.seek, playback.position - _LEAP),
            Command.PAGE_DOWN: partial(playback.seek, playback.position + _LEAP),
            Command.START: partial(playback.seek, 0),
            Command.END: partial(playback.seek, playback.replay.last),
            Command.LESS: partial(playback.change_speed, -1),
            Command.MORE: partial(playback.change_speed, 1),
            Command.NEXT_VIEW: partial(playback.sit_at, playback.seat + 1),
            Command.REVEAL: self._toggle_hands,
        }
        if not self.controls.by_keyboard or self.controls.focus == control_bar.TRACK:
            actions |= {Command.LEFT: playback.step_back, Command.RIGHT: playback.step}
        return actions

    def accept(self) -> None:
        self.playback.toggle()

    def back(self) -> None:
        if not self.playback.table.cancel():
            self.app.pop()

    def _scrub(self) -> None:
        track = self.controls.spots[control_bar.TRACK].rect
        self.playback.seek(control_bar.position_at(self.playback, track, self.controls.pointer.x))

    def _toggle_hands(self) -> None:
        self.all_hands = not self.all_hands

    def _open_log(self) -> None:
        self.app.push(self.playback.presentation.log_scene(self.app, self.playback.table))

    def _open_menu(self) -> None:
        app, replay = self.app, self.playback.replay
        answers = [
            Answer("Go on watching", colour=YELLOW),
            Answer("Debrief", app.link(routes.Debrief(replay.path, self.playback.seat))),
            Answer("Settings", app.link(routes.Settings())),
            Answer("Leave", self.app.pop),
        ]
        message = f"To share this replay, send its file: {replay.path}"
        app.push(Dialog(app, f"A replay of {replay.rules.title}", message, answers))

    # Playing on

    def _offer_to_play_on(self) -> None:
        playback, lineup = self.playback, self.playback.replay.lineup
        playback.seek(playback.settled)
        name = lineup.players[playback.seat].name
        begin = partial(play_on, self.app, playback.replay, playback.settled)
        answers = [Answer("Take this seat", partial(begin, playback.seat), YELLOW)]
        if lineup.people not in ([], [playback.seat]):
            answers.append(Answer("Same players", partial(begin, None)))
        message = (
            f"A new game begins at this move, with you as {name}. The replay stays as it is. "
            "Its cards have been seen, so Stats counts the game apart, as a known deal."
        )
        self.app.push(Dialog(self.app, "Play on from here?", message, [*answers, Answer("Cancel")]))
