"""What the screens beside the road share: its header, a card on the right, and shelves."""

from pygame import FRect

from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, PAPER, lighter
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.road.header import draw_header
from game.ui.screens.road.markers import emblem
from game.ui.screens.road.profile import Profile
from game.ui.screens.road.scenario_card import WIDTH
from game.ui.table import box_for


class TabScene(Scene):
    tab = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.profile = Profile(app)

    def resume(self) -> None:
        self.profile = Profile(self.app)

    def back(self) -> None:
        self.app.go_home()

    def draw(self, ui: Frame) -> None:
        room = draw_header(ui, self.app, self.tab, self.profile.journey)
        side = FRect(room.right - WIDTH - 9, room.y + 9, WIDTH, 638)
        self.draw_room(ui, FRect(room.x + 9, side.y, side.x - room.x - 19, side.h), side)

    def draw_room(self, ui: Frame, room: FRect, side: FRect) -> None:
        raise NotImplementedError


def draw_shelf(ui: Frame, rect: FRect, game: str, count: str) -> FRect:
    """With no game, it is for all that is played alone. Returns the room beside its label."""
    panel(ui, rect)
    x, y = rect.x + 70, rect.centery
    if game:
        ui.put(emblem(game), (x, y - 24), 48)
    else:
        ui.art("road/camper-van", around((x, y - 24), 64, 48))
    ui.text(box_for(game).title if game else "On your own", (x, y + 17), slab(16), "centre", 124)
    ui.text(count, (x, y + 39), bold(15, MUTED), "centre", 124)
    return FRect(rect.x + 138, rect.y + 7, rect.w - 148, rect.h - 14)


def draw_side_card(
    ui: Frame, rect: FRect, caption: str, title: str, picture: float
) -> tuple[FRect, FRect]:
    """Returns the room for a picture of this height, and the room under it."""
    ui.box(rect, INK, 14)
    ui.box(FRect(rect.x + 3, rect.y + 58, rect.w - 6, rect.h - 61), PAPER, 11)
    left, width = rect.x + 14, rect.w - 28
    ui.text(caption.upper(), (left, rect.y + 17), bold(13, lighter(AQUA, 0.3)), width=width)
    ui.text(title, (left, rect.y + 39), slab(24), width=width)
    stage = FRect(rect.x + 3, rect.y + 58, rect.w - 6, picture)
    ui.fill(FRect(stage.bottomleft, (stage.w, 3)), INK)
    return stage, FRect(left, stage.bottom + 12, width, rect.bottom - stage.bottom - 26)
