"""The bar over the road and the screens beside it: the way back, the tabs and the stars."""

from datetime import date
from typing import NamedTuple

from pygame import FRect

from game.host.road import Journey, road
from game.ui import routes
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.decor import meter
from game.ui.gfx.fonts import Span, bold, slab
from game.ui.gfx.theme import EDGE, INK, MUTED, PANEL, RED, SLATE, WELL, YELLOW
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import button, icon_button

HEIGHT = 64


class Tab(NamedTuple):
    key: str
    label: str
    icon: str
    width: float
    route: routes.Route
    """Its screen takes the place of all others, with `App.go`."""


TABS = (
    Tab("campaign", "Campaign", "flag", 146, routes.Road()),
    Tab("puzzles", "Puzzles", "bulb", 122, routes.Puzzles()),
    Tab("daily", "Today's deal", "cards", 158, routes.Daily()),
    Tab("trophies", "Trophies", "crown", 130, routes.Trophies()),
)


def draw_header(ui: Frame, app: App, tab: str, journey: Journey) -> FRect:
    """Returns the room under it."""
    page = ui.page
    scenery.dusk(ui)
    ui.fill(FRect(0, 0, ui.bounds.w, page.y + HEIGHT), PANEL)
    ui.fill(FRect(0, page.y + HEIGHT - 3, ui.bounds.w, 3), INK)
    back = FRect(page.x + 13, page.y + 11, 42, 40)
    icon_button(ui, "back", back, "left", app.go_home, "Title screen", 15)
    ui.text("The Road to Doomsday", (page.x + 68, page.y + 30), slab(27, YELLOW, 3), width=350)
    x = page.x + 436
    for each in TABS:
        place, chosen = FRect(x, page.y + 10, each.width, 42), each.key == tab
        colour, size, go = YELLOW if chosen else SLATE, 18 if chosen else 16, app.link(each.route)
        button(ui, place, each.label, go, colour, each.icon, size, chosen, key=("tab", each.key))
        if each.key == "daily" and date.today().isoformat() not in journey.person.days:
            ui.disc(dot := place.move(-4, 3).topright, 10, RED, INK)
            ui.text("1", dot, bold(14), "centre")
        x = place.right + 12
    _draw_stars(ui, FRect(page.right - 216, page.y + 13, 204, 36), journey.stars())
    return FRect(page.x, page.y + HEIGHT, page.w, page.h - HEIGHT)


def _draw_stars(ui: Frame, rect: FRect, stars: int) -> None:
    most = 3 * len(road().stops)
    ui.box(rect, WELL, 12, EDGE, 1.5)
    ui.icon("star", (rect.x + 22, rect.centery), 19, YELLOW)
    count = [Span(str(stars), slab(23, YELLOW)), Span(f" /{most}", bold(15, MUTED))]
    ui.text(count, (rect.x + 40, rect.centery))
    meter(ui, FRect(rect.x + 112, rect.centery - 6, 80, 12), stars / most, YELLOW, EDGE)
