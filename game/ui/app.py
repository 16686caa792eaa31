"""The stack of scenes in the window, and the loop that runs them."""

import gc
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

import pygame
from msgspec import Struct
from pygame import Event, Surface, Vector2

from game.host.ai_worker import Thinker, Worker
from game.host.write_queue import WriteQueue
from game.storage.recovery import BadFile, rereading
from game.storage.replays import SUFFIX
from game.storage.settings import SETTINGS
from game.storage.stored import StoredFile
from game.storage.tidying import tidy_data_folder
from game.storage.window import WINDOW, Placement
from game.ui import routes
from game.ui.base_scene import BaseScene
from game.ui.gfx.cache import SURFACES, return_freed_memory
from game.ui.gfx.dirty_rects import DirtyRects, Layer
from game.ui.gfx.fonts import forget_fonts
from game.ui.input.commands import DIRECTIONS, Command, command_of, is_shifted
from game.ui.input.controls import Action, Controls
from game.ui.input.frame import Frame, scale_for
from game.ui.input.stray_events import StrayEvents
from game.ui.input.wheel import Wheel
from game.ui.sound import Mixer
from game.ui.toasts import Toasts
from game.ui.widgets.tooltips import draw_focus, draw_tip
from game.ui.window import Window

T = TypeVar("T", bound=Struct)
_FRAME_RATE = 60
_IDLE_NAPS, _NAP_MS = 6, 15
_LONGEST_STEP = 0.1
_ACTING_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
_TYPING_EVENTS = (pygame.TEXTINPUT, pygame.TEXTEDITING)
WAKE = pygame.event.custom_type()
"""Another thread has work for the window."""
_WAKING_EVENTS = (*_ACTING_EVENTS, *_TYPING_EVENTS, pygame.MOUSEMOTION, pygame.MOUSEWHEEL, WAKE)


def _await_input() -> bool:
    """True if some came."""
    # pygame's own `event.wait` wakes a thousand times a second.
    for _ in range(_IDLE_NAPS):
        if not pygame.event.peek(_WAKING_EVENTS):
            pygame.time.wait(_NAP_MS)
    return pygame.event.peek(_WAKING_EVENTS)


class Service(Protocol):
    """Work that goes on beside the scenes, a little in each frame."""

    @property
    def busy(self) -> bool:
        """Whether it needs the next frame soon."""

    def frame(self) -> AbstractContextManager[None]:
        """Entered for the whole of each frame."""

    def before_update(self) -> None: ...

    def after_update(self) -> bool:
        """True if there is something new to draw."""

    def close(self) -> None: ...


class App:
    def __init__(
        self,
        router: Callable[["App", routes.Route], None],
        size: tuple[int, int] | None = None,
        thinker: Thinker | None = None,
    ) -> None:
        """With a `size`, the window's place is neither recalled nor remembered."""
        self._router = router
        tidy_data_folder()
        bad_files: list[str | BadFile] = []
        self._placement = None if size else WINDOW.read(bad_files.append)
        self.window = Window(self._placement or Placement(), size)
        pygame.font.init()
        self._wheel, self._stray_events = Wheel(), StrayEvents()
        self._size = self.window.get_surface().size
        self._layer = Layer(self.window.get_surface())
        SURFACES.reset(self._size)
        self.scenes: list[BaseScene] = []
        self.running = True
        self.thinker = thinker or Worker()
        self.phones: Service | None = None
        self.listen = ""
        """Where phones are to be served, if the command line said."""
        self.toasts = Toasts()
        self._notices: list[str] = []
        self.write_queue = WriteQueue(self._notices.append)
        self._stale = True
        self._has_left_a_screen = False
        self._backdrop: Surface | None = None
        self.settings = SETTINGS.read(rereading(self.tell, self._take_settings))
        for bad in bad_files:
            self.tell(bad)
        self._saved_settings = deepcopy(self.settings)
        self.mixer = Mixer(self.settings)
        if self.settings.full_screen:
            self.window.show_full_screen(True)

    # Scenes

    @property
    def scene(self) -> BaseScene:
        return self.scenes[-1]

    def push(self, scene: BaseScene) -> None:
        if self.scenes:
            self.scene.look_away()
            scene.controls.pointer = self.scene.controls.pointer
            scene.controls.by_keyboard = self.scene.controls.by_keyboard
        self.scenes.append(scene)
        self._backdrop, self._stale = None, True

    def pop(self) -> None:
        if len(self.scenes) > 1:
            gone = self.scenes.pop()
            gone.look_away()
            self._has_left_a_screen |= not gone.overlay
            self.scene.controls.pointer = gone.controls.pointer
            self._backdrop, self._stale = None, True
            self.scene.resume()

    def dim_backdrop(self, dims: bool) -> None:
        self.scene.dims, self._backdrop = dims, None

    def go(self, scene: BaseScene) -> None:
        """Leave every scene for this one."""
        self.push(scene)
        self._has_left_a_screen |= len(self.scenes) > 1
        del self.scenes[:-1]
        SURFACES.sweep()

    def open(self, route: routes.Route) -> None:
        self._router(self, route)

    def link(self, route: routes.Route) -> Action:
        """What a button does to go there."""
        return partial(self.open, route)

    def go_home(self) -> None:
        self.open(routes.Title())

    def quit(self) -> None:
        self.running = False

    # Services

    def tell(self, message: str | BadFile) -> None:
        """Show a message that stays until it is read. Bad files are asked about together."""
        if isinstance(message, BadFile):
            self.write_queue.refuse(message)
            self._stale = True
        else:
            self._notices.append(message)

    def _show_messages(self) -> None:
        if self._notices:
            self.open(routes.Notice(self._notices.pop(0)))
        elif self.write_queue.bad_files:
            self.open(routes.BadFiles())

    def write(self, write: Callable[[], object], owed: Hashable = None) -> None:
        """Write one of the user's files. A failure is told once, and play goes on."""
        self.write_queue.write(write, owed)

    def change(self, file: StoredFile[T], change: Callable[[T], object]) -> None:
        """Change a stored file. What cannot be written now goes in as soon as it can."""
        self.write_queue.change(file, change)

    def check_files(self) -> None:
        # It needs the games' rules, which the first frame does not wait for.
        from game.host.startup_check import check_small_files, refuse_bad_tables, unknown_settings

        refuse_bad_tables(self.settings, rereading(self.tell, self._take_settings))
        self._saved_settings = deepcopy(self.settings)
        check_small_files(self.tell)
        if unknown_keys := unknown_settings():
            self.tell(unknown_keys)

    def _take_settings(self) -> None:
        """The last good copy of the settings has been chosen."""
        from game.host.startup_check import check_tables

        stored = SETTINGS.read(self.tell, check_tables)
        self.settings.adopt(deepcopy(self.settings), stored)
        self._saved_settings = deepcopy(self.settings)
        self.set_full_screen(stored.full_screen)

    def save_settings(self) -> None:
        self._backdrop = None
        old, new = self._saved_settings, deepcopy(self.settings)
        self._saved_settings = new
        self.change(SETTINGS, lambda stored: stored.adopt(old, new))

    def set_full_screen(self, on: bool) -> None:
        self.settings.full_screen = on
        self.window.show_full_screen(on)
        self.save_settings()

    # The loop

    def run(self) -> None:
        clock = pygame.Clock()
        busy = True
        while self.running:
            if not busy and not _await_input():
                self.scene.use_spare_time()
            busy = self.step(min(clock.tick(_FRAME_RATE) / 1000, _LONGEST_STEP))

    def step(self, seconds: float) -> bool:
        """One frame. False when nothing will change until there is input."""
        with nullcontext() if self.phones is None else self.phones.frame():
            return self._step(seconds)

    def _step(self, seconds: float) -> bool:
        if self._has_left_a_screen:
            # Its few objects hold megabytes of pictures, and Python counts only the objects.
            self._has_left_a_screen = False
            gc.collect()
            return_freed_memory()
        self._wheel.wait(seconds)
        self.window.wait(seconds)
        for event in pygame.event.get():
            if event.type != WAKE and not self._stray_events.is_stray(event):
                self._dispatch(event)
        working = self.write_queue.work(seconds)
        self._show_messages()
        self.mixer.loop(next((each.music for each in reversed(self.scenes) if each.music), "title"))
        if self.phones is not None:
            self.phones.before_update()
        moving = not self.window.minimised and self.scene.update(seconds)
        if self.phones is not None:
            moving |= (phones := self.phones).after_update()
            working |= phones.busy
        self._stale |= self.toasts.tick(seconds) | (self.scene.controls.wait(seconds) or moving)
        if self._stale and not self.window.minimised:
            self.draw()
            self.window.flip()
            return True
        return working or not (self.window.minimised or self.scene.waiting)

    def close(self) -> None:
        left = self.window.placement()
        # With no scenes, the window was given up before anybody saw it.
        if self.scenes and self._placement not in (None, left):
            self.change(WINDOW, lambda stored: stored.adopt(left))
        if self.phones is not None:
            self.phones.close()
        self.write_queue.close()
        self.thinker.close()
        SURFACES.reset(self._size)
        forget_fonts()
        self.window.destroy()
        pygame.quit()

    def draw(self) -> Surface:
        surface = self.window.get_surface()
        if surface.size != self._size:
            self._size, self._backdrop, self._layer = surface.size, None, Layer(surface)
            SURFACES.reset(surface.size)
        dirty_rects = DirtyRects(surface, self._layer)
        if self.scene.overlay:
            self._backdrop = self._backdrop or self._draw_backdrop(surface)
            dirty_rects.blit(self._backdrop, 0, 0)
        controls = self.scene.controls
        controls.begin_frame()
        ui = Frame(dirty_rects, controls, self.settings.text_size)
        self.scene.draw(ui)
        self._stale = controls.end_frame()
        self.toasts.draw(ui, self.settings.reduced_motion)
        if focus := controls.focus_rect:
            draw_focus(ui, focus)
        if spot := controls.dwelt_on:
            draw_tip(ui, spot)
        return dirty_rects.flush()

    def _draw_backdrop(self, screen: Surface) -> Surface:
        backdrop = screen.copy()
        ui = Frame(backdrop, Controls(self.mixer.play), self.settings.text_size)
        next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(ui)
        if self.scene.dims:
            ui.fill(ui.bounds, "#120e22b8")
        return_freed_memory()  # Nothing under an overlay moves, so there is time for it.
        return backdrop

    # Input

    def density(self) -> float:
        """Pixels to a point. SDL places the pointer and typing in points, and we draw in pixels."""
        return self._size[0] / max(1, self.window.size[0])

    def _dispatch(self, event: Event) -> None:
        # Input acts on what is drawn, so what an earlier event changed is drawn first.
        if self._stale and event.type in _ACTING_EVENTS:
            self.draw()
        self._stale = True
        self.window.follow(event)
        if event.type == pygame.MOUSEWHEEL:
            event = self._wheel.read(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.scene.look_away()
        elif event.type == pygame.DROPFILE and event.file.lower().endswith(SUFFIX):
            self.open(routes.Replay(Path(event.file)))
        elif event.type == pygame.DROPFILE and event.file.lower().endswith((".toml", ".toml.txt")):
            self.open(routes.ScenarioFile(Path(event.file)))
        elif self.scene.handle(event):
            pass
        elif command := command_of(event):
            self._obey(command, is_shifted(event))
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._use_pointer(event)

    def _use_pointer(self, event: Event) -> None:
        at = Vector2(event.pos) * self.density() / scale_for(self._size)
        scene = self.scene
        if event.type == pygame.MOUSEMOTION:
            scene.controls.move(at)
        elif event.button == pygame.BUTTON_RIGHT:
            scene.controls.cancel()
        elif event.button != pygame.BUTTON_LEFT:
            pass
        elif event.type == pygame.MOUSEBUTTONUP:
            scene.controls.release(
                at, pygame.Rect((0, 0), self.window.size).collidepoint(event.pos)
            )
        else:
            scene.controls.press(at)

    def _obey(self, command: Command, shifted: bool) -> None:
        scene, controls = self.scene, self.scene.controls
        if command is Command.FULL_SCREEN:
            self.set_full_screen(not self.settings.full_screen)
        elif command is Command.HELP:
            self.open(routes.Keys())
        elif command is Command.BACK:
            if not scene.cancel():
                scene.back()
        elif command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            controls.step_focus(1 if command is Command.NEXT_CONTROL else -1)
        elif command in DIRECTIONS:
            controls.steer_focus(DIRECTIONS[command], browsing=shifted)
        elif command in (Command.CONFIRM, Command.PRESS) and not controls.confirm():
            scene.accept()
