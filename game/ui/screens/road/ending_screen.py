"""The end of the road: the clock strikes, nothing happens, and everyone gets on with it."""

from pygame import FRect

from game.host.characters import CHARACTERS
from game.host.road import road
from game.ui import routes
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, ribbon, row
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import MUTED, PAPER, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.road.profile import Profile
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait

_STORY = (
    "Midnight struck. The King pressed the big red button, and pressed it again, but {name} had "
    "borrowed the fuse for the van. So the sun came up, to everyone's surprise, and it was Tuesday."
)
_AFTERWARDS = {
    "beanie": "knitted a cosy for every crater in Fallout Acres.",
    "sheriff": "arrested the Dust Bowl for loitering.",
    "alien": "took nine toasters home, and rated Earth “fair”.",
    "captain": "has seen the sea at last, and did not care for it.",
    "king": "now winds the clock. He is always five minutes slow.",
}
_BEAT, _SETTLED = 0.8, 6.0


class EndingScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._profile = Profile(app)
        self._age = _SETTLED if app.settings.reduced_motion else 0.0
        app.mixer.play("win")

    def update(self, seconds: float) -> bool:
        moving, self._age = self._age < _SETTLED, self._age + seconds
        return moving

    def back(self) -> None:
        self.app.open(routes.Road())

    def accept(self) -> None:
        if self._age < _SETTLED:
            self._age = _SETTLED
        else:
            self.back()

    def draw(self, ui: Frame) -> None:
        page, profile = ui.page, self._profile
        horizon = page.y + 318
        scenery.sunset(ui, horizon)
        ui.art("road/doomsday-castle", around((page.centerx, horizon - 104), 290, 232))
        driven = 1 - (1 - min(1, self._age / 4)) ** 2
        ui.art("road/camper-van", around((page.x - 80 + 470 * driven, horizon - 30), 132, 100))
        ui.put(ribbon("Doomsday is cancelled!", 640, YELLOW, 38), (page.centerx, page.y + 52))
        story = FRect(page.centerx - 440, horizon + 24, 880, 64)
        ui.paragraph(_STORY.format(name=profile.name), story, bold(21), "centre", middle=True)
        cards = row(FRect(page.x + 40, horizon + 138, page.w - 80, 152), len(_AFTERWARDS), 14)
        for number, (face, words) in enumerate(_AFTERWARDS.items()):
            if self._age >= _BEAT * (number + 2):
                card = cards[number]
                panel(ui, card)
                ui.put(portrait(face), (card.centerx, card.y + 6), 84)
                ui.text(
                    CHARACTERS[face].name, (card.centerx, card.y + 68), slab(19, YELLOW), "centre"
                )
                ui.paragraph(
                    words, FRect(card.x + 12, card.y + 86, card.w - 24, 62), plain(17), "centre"
                )
        stars, most = profile.journey.stars(), 3 * len(road().stops)
        words = f"You have {stars} of the {most} stars. The rest are still out there."
        words = words if stars < most else "You have every star. There is nothing left to save."
        ui.text(words, (page.centerx, page.bottom - 88), plain(18, MUTED), "centre")
        place = around((page.centerx, page.bottom - 42), 280, 50)
        button(ui, place, "Back to the road", self.back, PAPER, "flag", 19, key="road")
