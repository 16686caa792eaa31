"""A replay running on its game's own table: where it is, and how it moves on."""

from typing import Literal

from pygame import FRect

from game.host.replay import Replay
from game.host.replay_player import ReplayPlayer
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import LAYOUT
from game.ui.input.frame import Frame
from game.ui.table.animator import Script
from game.ui.table.base import Commands
from game.ui.table.lookup import presentation_for
from game.ui.table.victory import stage_victory

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_BEAT = 0.3
_SETTLED = 10.0
_LOOK = 1.3
"""Seconds for which the table waits where a player had to click to go on."""


class Playback:
    def __init__(self, app: App, replay: Replay, commands: Commands) -> None:
        self.replay = replay
        self.presentation = presentation_for(replay.lineup.game)
        self.seat = next(iter(replay.lineup.people), 0)
        self.speed = min(SPEEDS, key=lambda speed: abs(speed - app.settings.speed))
        self.mode: Literal["playing", "stepping", "paused"] = "playing"
        self._app, self._commands = app, commands
        self._bounds = FRect((0, 0), LAYOUT)
        self._lay_table(0)

    def _lay_table(self, position: int) -> None:
        """A new table, so that nothing is left of a half-shown move or another seat's cards."""
        self._player = ReplayPlayer(self.replay, position)
        self.table = self.presentation.table(self._app, SharedScreen(self._player, [self.seat]))
        self.table.client.refuse = self._app.tell
        self.table.commands, self.table.bounds = self._commands, self._bounds
        self.table.reset()
        self._waited, self._just_laid = 0.0, True

    @property
    def position(self) -> int:
        """That of the move being shown, or else of the last one."""
        return self._player.version

    @property
    def settled(self) -> int:
        """That of the last move to have been shown in full."""
        return self.position - self.table.animator.busy

    @property
    def at_end(self) -> bool:
        return self.settled == self.replay.last

    def toggle(self) -> None:
        if self.at_end:
            self._lay_table(0)
        self.mode = "playing" if self.mode == "paused" else "paused"

    def pause(self) -> None:
        self.mode = "paused"

    def seek(self, position: int) -> None:
        position = min(self.replay.last, max(0, position))
        self.pause()
        if (position, position) != (self.position, self.settled):
            self._lay_table(position)

    def step_back(self) -> None:
        self.seek(self.position - 1)

    def step(self) -> None:
        """Show the next move, cutting short any that is still being shown."""
        self.seek(self.position)
        if not self.at_end:
            self.mode = "stepping"
            self._roll()

    def sit_at(self, seat: int) -> None:
        self.seat = seat % len(self.replay.lineup.players)
        self._lay_table(self.settled)
        if self.mode == "stepping":
            self.pause()

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + by))]

    def draw(self, ui: Frame) -> None:
        if ui.bounds != self._bounds:
            # The cards of a frozen move would stay where the old layout had them.
            self._bounds = ui.bounds
            self.sit_at(self.seat)
        table = self.table
        if self._just_laid and not table.animator.busy:
            # Or a hand would slide in afresh at every notch of a scrub.
            table.draw(ui)
            table.animator.advance(_SETTLED)
        self._just_laid = False
        table.draw(ui)
        table.animator.draw(ui)
        table.draw_over(ui)

    def advance(self, seconds: float) -> bool:
        """True if the picture changes."""
        animator, paced = self.table.animator, seconds * self.speed * self.table.haste
        if self.mode == "paused":
            # A move is frozen where it is, but a table at rest lets its cards slide into place.
            return not animator.busy and animator.advance(seconds)
        self._waited = self._waited + paced if animator.paused or not animator.busy else 0.0
        if animator.paused and self._waited >= _LOOK:
            animator.resume()
        elif not animator.busy and self._waited >= _BEAT:
            self._roll()
        animator.advance(paced)
        self.table.tick(seconds, active=True)
        if not animator.busy and (self.at_end or self.mode == "stepping"):
            self.pause()
        return True

    def _show_move(self) -> Script:
        yield from self.table.show_events(lambda _: None)
        if self.table.state.winners is not None:
            yield from stage_victory(self.table, self.presentation)

    def _roll(self) -> None:
        self._player.version += 1
        self.table.client.poll()
        self.table.animator.run(self._show_move())
        self._waited = 0.0
