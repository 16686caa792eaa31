"""The title screen: Continue, and a box for each game."""

from collections.abc import Iterator
from importlib import import_module

from pygame import FRect, Vector2

from game.core.games import GAMES, rules_for
from game.host.load_game import SavedGame
from game.host.save_list import SaveList
from game.storage.evening import EVENING
from game.ui import routes
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import panel, ribbon, row
from game.ui.gfx.fonts import Span, bold, fill_gaps, italic, plain, slab
from game.ui.gfx.theme import (
    AQUA,
    DEEP_RED,
    INK,
    MUTED,
    PAPER,
    PINK,
    RED,
    SHADOW,
    SLATE,
    SOFT_INK,
    STEEL,
    WHITE,
    YELLOW,
    lighter,
    shade,
)
from game.ui.input.frame import Frame, MagnifiedFrame
from game.ui.scene import Scene
from game.ui.screens.title_motion import TitleMotion
from game.ui.table import Box, box_for
from game.ui.table.lookup import presentation_for
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait

_BOX = (266, 298)
_DEPTH = 13


def _logo(word: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        x, y = canvas.bounds.centerx, canvas.bounds.centery - 5
        letters = canvas.text(word, (x, y + 4), slab(112, PAPER, 13, PAPER), "centre")
        canvas.fill(letters.inflate(-50, -44), INK)
        for drop in (8, 0):
            canvas.text(word, (x, y + drop), slab(112, INK, 6), "centre")
        for drop, colour in ((8, DEEP_RED), (4, DEEP_RED), (0, YELLOW)):
            canvas.text(word, (x, y + drop), slab(112, colour), "centre")

    return Sprite(("logo", word), (440, 130), paint)


def _loading_ahead() -> Iterator[object]:
    """The code that Play needs and the launch did not wait for, a part at a time."""
    yield from map(
        import_module,
        ("game.ui.screens.game_screen", "game.ui.screens.setup.setup_screen", "filelock"),
    )
    for game in GAMES:
        yield rules_for(game)
        yield presentation_for(game)


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = SaveList(app.tell)
        self.saved = self._saves.newest()
        self._has_scores = bool(EVENING.read(app.tell).results)
        self._loading = _loading_ahead()
        self._motion, self._pointed_at = TitleMotion(), self.controls.hovered

    def update(self, seconds: float) -> bool:
        if self.app.settings.reduced_motion:
            return False
        if self.controls.hovered not in (None, self._pointed_at):
            self._motion.stir()
        self._pointed_at = self.controls.hovered
        return self._motion.tick(seconds)

    def resume(self) -> None:
        self.saved = self._saves.newest()

    def use_spare_time(self) -> None:
        next(self._loading, None)

    def back(self) -> None:
        """There is nowhere further back."""

    def accept(self) -> None:
        if self.saved is not None:
            self.app.open(routes.ContinueGame(self._saves, self.saved.path))

    def draw(self, ui: Frame) -> None:
        page = ui.page
        scenery.blast(ui, (page.centerx, page.y + 150), page.y + 400)
        if not self.app.settings.reduced_motion:
            self._motion.draw_sky(ui, page)
        bob = self._motion.bob
        ui.art("app/mascot", around((page.centerx, page.y + 116 + bob), 256, 218))
        ui.put(_logo("NUKE"), (page.centerx - 312, page.y + 124 - bob / 2), angle=-5)
        ui.put(_logo("NIGHT"), (page.centerx + 342, page.y + 126 - bob / 2), angle=5)
        slogan = ribbon("Four card games for the end of the world", 590, AQUA, 22)
        ui.put(slogan, (page.centerx, page.y + 229))
        road = around((page.centerx, page.y + 299), 372, 58)
        if self.saved is not None:
            self._draw_continue(ui, around((page.centerx - 190, road.centery), 800, 62), self.saved)
            road.right = page.centerx + 598
        self._draw_road(ui, road)
        # The boxes are drawn smaller once there are more than four.
        small = MagnifiedFrame(ui, 4 / len(GAMES)) if len(GAMES) > 4 else ui
        middle = Vector2(page.centerx - 6, page.y + 508) * ui.scale / small.scale
        boxes = around(middle, 301 * len(GAMES) - 35, _BOX[1])
        for place, game in zip(row(boxes, len(GAMES), 35), GAMES, strict=True):
            self._draw_box(small, place, game, box_for(game))
        self._draw_menu(ui, around((page.centerx, page.y + 692), 534, 36))
        ui.text("Remember: duck, cover, shuffle.", (page.x + 48, page.y + 692), italic(15, STEEL))
        credit = "An unofficial fan edition"
        ui.text(credit, (page.right - 48, page.y + 692), italic(15, STEEL), "right")

    def _draw_road(self, ui: Frame, rect: FRect) -> None:
        tip = "Play alone: a campaign through all four games, with stars to earn."
        button(ui, rect, "", self.app.link(routes.Road()), PINK, key="road", tip=tip)
        ui.art("road/camper-van", around((rect.x + 46, rect.centery - 8), 76, 58))
        words = "The Road to Doomsday"
        ui.text(words, (rect.x + 92, rect.centery - 2), slab(22, INK), width=rect.w - 104)

    def _draw_menu(self, ui: Frame, rect: FRect) -> None:
        entries = [
            ("settings", "Settings", "sliders", self.app.link(routes.Settings())),
            ("stats", "Stats", "bars", self.app.link(routes.Statistics())),
            ("replays", "Replays", "eye", self.app.link(routes.Replays())),
            ("quit", "Quit", "power", self.app.quit),
        ]
        if self._has_scores:
            entries.insert(0, ("tonight", "Tonight", "crown", self.app.link(routes.Scoreboard())))
        rect = around(rect.center, 137 * len(entries) - 14, rect.h)
        labels, places = [entry[1] for entry in entries], row(rect, len(entries), 14)
        for place, (key, label, icon, click) in zip(places, entries, strict=True):
            button(ui, place, label, click, SLATE, icon, 15, among=labels, key=key)

    def _draw_box(self, ui: Frame, rect: FRect, game: str, box: Box) -> None:
        far_top, far_right = rect.y - _DEPTH, rect.right + _DEPTH
        ui.box(rect.move(_DEPTH + 4, 5), SHADOW, 4)
        lid = [rect.topleft, (rect.x + _DEPTH, far_top), (far_right, far_top), rect.topright]
        side = [
            rect.topright,
            (far_right, far_top),
            (far_right, rect.bottom - _DEPTH),
            rect.bottomright,
        ]
        ui.polygon(lid, lighter(box.colour))
        ui.polygon(side, shade(box.colour))
        front = FRect(rect.x, rect.y, rect.w, rect.w * 230 / 300)
        ui.fill(rect, PAPER)
        ui.art(f"{game}/box", front)
        ui.fill(FRect(rect.x, front.bottom - 2, rect.w, 3), INK)
        ui.box(rect.inflate(3, 3), None, 2, INK, 3)
        ui.text(box.title, (rect.centerx, rect.y + 32), slab(44, box.lettering, 4), "centre", 232)
        y = front.bottom + 21
        facts = (("people", box.players, "{n} players", 14), ("clock", box.minutes, "{n} min", 176))
        for icon, number, words, x in facts:
            ui.icon(icon, (rect.x + x + 9, y), 19, INK)
            fact = fill_gaps(words, plain(15, SOFT_INK), n=Span(str(number), slab(17, INK)))
            ui.text(fact, (rect.x + x + 23, y))
        play = FRect(rect.x + 11, rect.bottom - 55, 140, 44)
        learn = FRect(play.right + 7, play.y, rect.w - play.w - 29, play.h)
        button(
            ui,
            play,
            "Play",
            self.app.link(routes.Setup(game)),
            RED,
            "play",
            19,
            True,
            key=("play", game),
        )
        open_them = self.app.link(routes.Lessons(game))
        button(ui, learn, "Learn", open_them, WHITE, "book", 15, key=("learn", game))

    def _draw_continue(self, ui: Frame, rect: FRect, saved: SavedGame) -> None:
        presentation = presentation_for(saved.lineup.game)
        panel(ui, rect, YELLOW)
        resume = FRect(rect.right - 234, rect.y + 10, 152, 42)
        button(ui, resume, "Continue", self.accept, YELLOW, "play", 18, True, key="continue")
        folder, count = FRect(resume.right + 7, resume.y, 64, resume.h), str(len(self._saves.paths))
        tip = "All saved games"
        button(ui, folder, count, self._open_saves, SLATE, "folder", key="saves", tip=tip)
        ui.put(presentation.back, (rect.x + 34, rect.centery), 30, -7)
        players = saved.lineup.players
        step = min(30, 120 / (len(players) - 1))
        first = resume.x - 30 - step * (len(players) - 1)
        for number, player in reversed(list(enumerate(players))):
            ui.put(portrait(player.portrait), (first + step * number, rect.centery), 38)
        room = first - rect.x - 88
        label = saved.name.strip() or "LAST GAME"
        ui.text(label, (rect.x + 62, rect.y + 19), bold(14, YELLOW), width=room)
        progress = presentation.progress(saved.public_view(), saved.lineup)
        words = [Span(saved.title + "  ", slab(19)), Span(progress, plain(16, MUTED))]
        ui.text(words, (rect.x + 62, rect.y + 41), width=room)

    def _open_saves(self) -> None:
        self._saves.look_again()
        self.app.open(routes.Saves(self._saves))
