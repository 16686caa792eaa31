"""Who is playing, and the portraits, card backs and scenery that their stars have earned."""

from functools import partial
from itertools import count

from pygame import FRect

from game.host.characters import CHARACTERS
from game.host.road import Journey, Reward, road
from game.storage.lineup import printable
from game.ui.app import App
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import glow, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.landscapes import paint_landscape
from game.ui.gfx.theme import AQUA, EDGE, INK, MUTED, PAPER, SLATE, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.screens.road.profile import Profile
from game.ui.widgets.buttons import button, closable_panel
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import draw_name

_PEOPLE_SHOWN = 8


def reward_picture(reward: Reward) -> Sprite:
    if reward.kind == "portrait":
        return portrait(reward.id)

    def paint(canvas: Canvas) -> None:
        if not reward.id:
            canvas.box(canvas.bounds, WELL, 8, EDGE)
            canvas.paragraph("Each game's own", canvas.bounds, bold(15, MUTED), "centre", True)
        elif reward.kind == "card_back":
            canvas.art(f"backs/{reward.id}", canvas.bounds)
        else:
            paint_landscape(canvas, reward.id, 62, 36)
            canvas.keep_inside(canvas.bounds, 8)
            canvas.box(canvas.bounds, None, 8, INK, 2)

    size = (80, 112) if reward.kind == "card_back" else (116, 80)
    return Sprite(("reward", reward.kind, reward.id), size, paint)


class RewardsScene(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._profile = Profile(app)
        self._typed: str | None = None

    def look_away(self) -> None:
        super().look_away()
        self._rename()

    def draw(self, ui: Frame) -> None:
        rect = around(ui.bounds.center, 1140, 620)
        room = closable_panel(ui, rect, "Players and rewards", self.back).inflate(-12, 0)
        self._draw_people(ui, FRect(room.topleft, (270, room.h)))
        left, rewards = room.x + 306, road().rewards
        faces = [Reward(0, "portrait", face, "") for face in reversed(CHARACTERS)]
        shelves = (
            ("Portraits", "portrait", 0, faces, 79, 10),
            ("Card backs", "card_back", 214, [Reward(0, "card_back", "", "")], 114, 7),
            ("Table scenery", "scenery", 398, [Reward(0, "scenery", "", "")], 133, 6),
        )
        for title, kind, top, usual, step, across in shelves:
            ui.text(title, (left, room.y + top + 10), slab(19))
            for number, reward in enumerate([*usual, *(it for it in rewards if it.kind == kind)]):
                down, along = divmod(number, across)
                corner = (left + 4 + along * step, room.y + top + 36 + down * 78)
                self._draw_reward(ui, FRect(corner, reward_picture(reward).size), reward)

    def _draw_reward(self, ui: Frame, rect: FRect, reward: Reward) -> None:
        profile, radius = self._profile, 30 if reward.kind == "portrait" else 8
        earned = reward.stars <= profile.journey.stars()
        used = getattr(profile if reward.kind == "portrait" else profile.person, reward.kind)
        tip = reward.name if earned else f"{reward.name}: earned with {reward.stars} stars."
        use = partial(self._use, reward) if earned else None
        hovered = ui.spot(Hotspot((reward.kind, reward.id), rect, use, tip=tip))
        if used == reward.id or (hovered and earned):
            glow(ui, rect, radius, YELLOW if used == reward.id else PAPER)
        ui.put(reward_picture(reward), rect.center)
        if not earned:
            ui.box(rect, "#1b1f2bb8", radius)
            ui.icon("lock", rect.center, 20, PAPER)
            tag(ui, str(reward.stars), rect.midbottom, YELLOW, icon="star")
        elif used == reward.id:
            ui.disc(rect.move(-5, -5).bottomright, 11, YELLOW, INK)
            ui.icon("check", rect.move(-5, -5).bottomright, 12, INK)

    def _draw_people(self, ui: Frame, rect: FRect) -> None:
        profile = self._profile
        ui.text("Your name", (rect.x, rect.y + 10), slab(19))
        field, typed = FRect(rect.x, rect.y + 32, rect.w, 38), self._typed
        edit = partial(setattr, self, "_typed")
        self.fields.draw(ui, "name", field, profile.name if typed is None else typed, edit, "Name")
        ui.text("Everyone keeps their own stars.", (rect.x, rect.y + 90), plain(15, MUTED))
        others = [it for it in profile.progress.people.items() if it[0] != profile.name]
        place = FRect(rect.x, rect.y + 112, rect.w, 40)
        for name, person in others[-_PEOPLE_SHOWN:]:
            switch = partial(self._switch_to, name)
            button(ui, place, "", switch, SLATE, key=("person", name), tip="Play as this person")
            draw_name(ui, printable(name), (place.x + 14, place.centery - 2), slab(16), 185)
            ui.icon("star", (place.right - 48, place.centery - 2), 14, YELLOW)
            stars = str(Journey(person).stars())
            ui.text(stars, (place.right - 36, place.centery - 2), bold(16, YELLOW))
            place = place.move(0, 46)
        button(ui, place, "New player", self._add, AQUA, "plus", key="new player")

    def _rename(self) -> None:
        name, self._typed = (self._typed or "").strip(), None
        if name and name != self._profile.name:
            self._profile.rename(name)

    def _use(self, reward: Reward) -> None:
        self.look_away()
        self._profile.use(reward)

    def _switch_to(self, name: str) -> None:
        self.look_away()
        self._profile.switch_to(name)

    def _add(self) -> None:
        self._switch_to(self._profile.name)
        names = (f"Player {number}" for number in count(1))
        self._switch_to(next(name for name in names if name not in self._profile.progress.people))
