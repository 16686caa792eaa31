"""How near each player is to each way of winning, and which type resists which."""

from pygame import FRect

from game.games.nsnations.rules.cards import RESISTS
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.display import Display
from game.games.nsnations.words.captions import LEGEND_TIP, ways_to_win
from game.ui.gfx.decor import column, panel
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import EDGE, INK, MUTED, PANEL, PAPER, STEEL, WELL
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.portraits import portrait

_CELL = 46


def draw_race(ui: Frame, display: Display, rect: FRect) -> None:
    panel(ui, rect)
    ui.text("Ways to win", (rect.x + 13, rect.y + 20), slab(15))
    columns = {display.near_seat: rect.right - 86, 1 - display.near_seat: rect.right - 36}
    for seat, x in columns.items():
        ui.put(portrait(display.players[seat].portrait, display.colour(seat)), (x, rect.y + 20), 27)
    places = column(FRect(rect.x + 7, rect.y + 36, rect.w - 14, rect.h - 43), 3, 2)
    for way, place in zip(ways_to_win(display.state), places, strict=True):
        ui.box(place, WELL, 7)
        ui.spot(Hotspot(way.key, place, tip=way.tip, focusable=False))
        ui.text(
            way.title, (place.x + 6, place.y + 10), bold(14, PAPER if any(way.marks) else STEEL)
        )
        ui.text(way.note, (place.x + 6, place.y + 25), plain(13, MUTED))
        for seat, x in columns.items():
            figure, share = way.marks[seat] or ("–", 0)
            ui.text(
                figure, (x, place.y + 13), slab(17, PAPER if way.marks[seat] else STEEL), "centre"
            )
            meter = FRect(x - _CELL / 2 + 4, place.bottom - 9, _CELL - 8, 5)
            ui.box(meter, EDGE if way.marks[seat] else PANEL, 2.5)
            if share > 0:
                meter.w = max(5, round(meter.w * share))
                ui.box(meter, display.colour(seat), 2.5)


def draw_legend(ui: Frame, rect: FRect) -> None:
    """Each type, followed by the one that it resists."""
    ui.spot(Hotspot("legend", rect, tip=LEGEND_TIP, focusable=False))
    ui.box(rect, PANEL, 10, INK, 2.5)
    kinds = [*RESISTS, next(iter(RESISTS))]
    step = (rect.w - 40) / len(RESISTS)
    for number, kind in enumerate(kinds):
        x = rect.x + 20 + number * step
        faces.badge(ui, kind, (x, rect.centery), 10)
        if number < len(RESISTS):
            ui.text("resists", (x + step / 2, rect.centery), plain(14, MUTED), "centre")
