"""The list of saved games."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect, Surface

from game.core.wording import counted, listed
from game.host.load_game import SavedGame
from game.host.save_list import SaveList
from game.storage.lineup import Lineup
from game.storage.saves import NAME_LENGTH
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.decor import column, panel, row, tag
from game.ui.gfx.fonts import SMALLEST, bold, plain
from game.ui.gfx.theme import AQUA, EDGE, INK, MUTED, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.dialog import confirm
from game.ui.screens.heading import draw_heading, draw_nothing_yet, under_heading
from game.ui.screens.records.counting import count_thrown_away, what_throwing_away_costs
from game.ui.screens.records.thumbnail import paint_thumbnail
from game.ui.table import box_for
from game.ui.table.lookup import presentation_for
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.paging import Pages
from game.ui.widgets.portraits import portrait

_ACROSS, _DOWN = 4, 2


def _last_played(saved: SavedGame) -> tuple[str, str]:
    with suppress(OSError, OverflowError, ValueError):
        when = (saved.played or datetime.fromtimestamp(saved.path.stat().st_mtime)).astimezone()
        return f"{when.day} {when:%b %Y}", f"{when:%H:%M}"
    return "", ""


def _draw_players(ui: Frame, rect: FRect, lineup: Lineup) -> None:
    """Over the part of the thumbnail where a hand would be."""
    ui.fill(rect, INK)
    step = min(26, 110 / (len(lineup.players) - 1))
    for number, player in reversed(list(enumerate(lineup.players))):
        ui.put(portrait(player.portrait), (rect.x + 18 + number * step, rect.centery), 32)
    room = rect.w - 48 - step * (len(lineup.players) - 1)
    names = [lineup.players[person].name for person in lineup.people]
    people = listed(names) or "Computers"
    if ui.measure(people, bold(SMALLEST)) >= room:
        people = counted(len(names), "person", "people")
    ui.text(people, (rect.right - 6, rect.centery), bold(15), "right", room)


class SavesScene(Scene):
    def __init__(self, app: App, saves: SaveList) -> None:
        super().__init__(app)
        self._saves = saves
        self._pages = Pages(_ACROSS * _DOWN)
        self.parts = [self._pages]
        self.thumbnails: dict[Path, Surface] = {}
        self._wanted: list[tuple[SavedGame, tuple[int, int]]] = []

    def update(self, seconds: float) -> bool:
        """One thumbnail a frame, so that the list answers at once."""
        if not self._wanted:
            return False
        saved, size = self._wanted.pop(0)
        self.thumbnails[saved.path] = paint_thumbnail(self.app, saved, size)
        return True

    def draw(self, ui: Frame) -> None:
        draw_heading(ui, "Saved games", self.back)
        page, grid, self._wanted = ui.page, under_heading(ui), []
        places = [place for line in column(grid, _DOWN, 12) for place in row(line, _ACROSS, 12)]
        shown = list(filter(None, map(self._saves.open, self._pages.showing(self._saves.paths))))
        for place, saved in zip(places, shown, strict=False):
            self._draw_save(ui, place, saved)
        note = "Each game is saved after every move. Click a name to change it."
        if shown:
            ui.text(note, (page.x + 460, page.y + 43), plain(17), width=590)
        self._pages.draw(ui, FRect(grid.right - 190, page.y + 22, 190, 38))
        if not self._saves.paths:
            panel(ui, grid)
            draw_nothing_yet(
                ui, grid, "No unfinished business", "A game that you leave waits here."
            )

    def _draw_save(self, ui: Frame, rect: FRect, saved: SavedGame) -> None:
        key, lineup, newest = saved.path.name, saved.lineup, saved.path == self._saves.paths[0]
        panel(ui, rect, YELLOW if newest else EDGE)
        left, width = rect.x + 12, rect.w - 24
        picture = FRect(left, rect.y + 12, width, width * 9 / 16)
        resume = self.app.link(routes.ContinueGame(self._saves, saved.path))
        ui.spot(Hotspot(("thumbnail", key), picture, resume, focusable=False))
        self._draw_thumbnail(ui, picture, saved)
        box = box_for(lineup.game)
        tag(ui, box.title, (left - 2, picture.y + 8), box.colour, "left", 14)
        _draw_players(ui, FRect(left, picture.bottom - 38, width, 38), lineup)
        name = FRect(left, picture.bottom + 9, width, 32)
        rename = partial(self._rename, saved)
        typing = self.fields.active == ("name", key)
        words = saved.name if typing else saved.label
        self.fields.draw(ui, ("name", key), name, words, rename, saved.title, NAME_LENGTH)
        progress = presentation_for(lineup.game).progress(saved.public_view(), lineup)
        ui.text(progress, (left + 2, name.bottom + 19), plain(15), width=width - 4)
        go = FRect(rect.right - 130, rect.bottom - 56, 118, 42)
        day, time = _last_played(saved)
        ui.text(day, (left + 2, go.y + 11), plain(14, MUTED))
        ui.text(time, (left + 2, go.y + 30), bold(15, MUTED))
        colour = YELLOW if newest else AQUA
        button(ui, go, "Continue", resume, colour, "play", 16, key=("continue", key))
        bin_, ask = FRect(go.x - 45, go.y + 2, 38, 38), partial(self._ask_to_delete, saved)
        icon_button(ui, ("delete", key), bin_, "trash", ask, "Throw it away", 16)

    def _draw_thumbnail(self, ui: Frame, rect: FRect, saved: SavedGame) -> None:
        area, image = ui.pixels(rect), self.thumbnails.get(saved.path)
        if image is not None and image.size == area.size:
            ui.surface.blit(image, area)
        else:
            self._wanted.append((saved, area.size))
            ui.fill(rect, WELL)
            ui.put(presentation_for(saved.lineup.game).back, rect.center, 60, -7)
        ui.box(rect.inflate(5, 5), None, 7, INK, 3.5)

    def _rename(self, saved: SavedGame, name: str) -> None:
        self.app.write(lambda: saved.rename(name))

    def _ask_to_delete(self, saved: SavedGame) -> None:
        session = saved.for_counting()

        def delete() -> None:
            count_thrown_away(self.app, session)
            self.app.write(partial(self._saves.delete, saved))

        message = f"“{saved.label}” is unfinished, and cannot be brought back. "
        message += what_throwing_away_costs(session)
        confirm(self.app, "Throw it away?", message.strip(), "Throw it away", delete)
