"""Every trophy on its game's shelf, with the chosen one's card beside them."""

from functools import partial

from pygame import FRect

from game.host.trophies import Trophy, shelves
from game.ui.app import App
from game.ui.gfx.decor import meter, panel, row, sunburst, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import EDGE, GREEN, INK, MUTED, PAPER, PURPLE, SLATE, WELL, YELLOW, shade
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.road.tab_screen import TabScene, draw_shelf, draw_side_card
from game.ui.screens.trophies.awarding import award_for_progress
from game.ui.screens.trophies.badge import badge

_RULES = (
    "Any game counts, alone or with friends, unless it was a lesson, a puzzle, a known deal or "
    "assisted by Undo."
)


class TrophyScene(TabScene):
    tab = "trophies"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        award_for_progress(app, self.profile.name)
        self.resume()
        self._all = [trophy for shelf in shelves().values() for trophy in shelf]
        self.chosen = max(self._all, key=lambda it: self.profile.person.trophies.get(it.id, ""))

    def draw_room(self, ui: Frame, room: FRect, side: FRect) -> None:
        held = self.profile.person.trophies
        for number, (game, trophies) in enumerate(shelves().items()):
            shelf = FRect(room.x, room.y + number * 129, room.w, 122)
            count = sum(trophy.id in held for trophy in trophies)
            inside = draw_shelf(ui, shelf, game, f"{count} of {len(trophies)}")
            for place, trophy in zip(row(inside, 8, 2), trophies, strict=False):
                self._draw_trophy(ui, place, trophy, trophy.id in held)
        self._draw_card(ui, side, self.chosen)

    def _draw_trophy(self, ui: Frame, rect: FRect, trophy: Trophy, is_earned: bool) -> None:
        choose = partial(setattr, self, "chosen", trophy)
        hovered = ui.spot(Hotspot(("trophy", trophy.id), rect, choose, tip=trophy.say))
        if trophy is self.chosen or hovered:
            ui.box(rect, WELL, 10, YELLOW if trophy is self.chosen else EDGE, 2)
        ui.put(badge(trophy, is_earned), (rect.centerx, rect.y + 39), 70)
        if not is_earned:
            ui.icon("lock", (rect.centerx + 27, rect.y + 63), 15, MUTED)
        words = FRect(rect.x + 2, rect.y + 75, rect.w - 4, 31)
        ui.paragraph(
            trophy.title, words, bold(13, PAPER if is_earned else MUTED), "centre", True, 1
        )

    def _draw_card(self, ui: Frame, rect: FRect, trophy: Trophy) -> None:
        held = self.profile.person.trophies
        day, count = held.get(trophy.id), sum(it.id in held for it in self._all)
        stage, body = draw_side_card(ui, rect, "Trophy", trophy.title, 230)
        colour = PURPLE if day else SLATE
        with ui.clipped(stage):
            sunburst(ui, stage, colour, shade(colour), 16)
        ui.put(badge(trophy, bool(day)), stage.center, 196)
        ui.paragraph(trophy.say, FRect(body.topleft, (body.w, 90)), bold(20, INK), "centre", True)
        label, icon = (f"Earned on {day[:10]}", "check") if day else ("Not earned yet", "lock")
        tag(ui, label, (body.centerx, body.y + 112), GREEN if day else SLATE, size=16, icon=icon)
        foot = FRect(body.x, body.bottom - 156, body.w, 152)
        panel(ui, foot)
        total = f"{count} of {len(self._all)} trophies"
        ui.text(total, (foot.centerx, foot.y + 26), slab(20, YELLOW), "centre")
        meter(
            ui,
            FRect(foot.x + 20, foot.y + 48, foot.w - 40, 12),
            count / len(self._all),
            YELLOW,
            EDGE,
        )
        words = FRect(foot.x + 14, foot.y + 68, foot.w - 28, 76)
        ui.paragraph(_RULES, words, plain(15, MUTED), "centre", True)
