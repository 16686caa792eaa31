"""The draw for the dealer: a missile is spun like a bottle, in view of everyone."""

from pygame import FRect, Vector2

from game.storage.lineup import Lineup, Player
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import ribbon
from game.ui.gfx.fonts import bold, plain
from game.ui.gfx.theme import AQUA, EDGE, INK, PANEL, PAPER, RED, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.table.lookup import presentation_for
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import narrowed

_SPIN, _REST, _TURNS = 2.2, 1.6, 3
_RADIUS = 226
_WORDS = {"dealer": ("Who deals?", "{} deals!"), "first": ("Who goes first?", "{} goes first!")}


def _paint_missile(canvas: Canvas) -> None:
    canvas.polygon([(6, 6), (44, 6), (76, 45), (44, 84), (6, 84), (26, 45)], RED)
    canvas.polygon([(196, 21), (230, 27), (264, 45), (230, 63), (196, 69)], RED)
    canvas.box(FRect(30, 20, 172, 50), PAPER, 12, INK, 3.5)
    canvas.disc((135, 45), 18, YELLOW, INK, 3)
    canvas.icon("trefoil", (135, 45), 24, INK)


_MISSILE = Sprite("dealer's missile", (270, 90), _paint_missile)


class DealerDrawScene(Scene):
    def __init__(self, app: App, listed: Lineup, dealt: Lineup) -> None:
        super().__init__(app)
        role = presentation_for(dealt.game).draws_for
        self._players = listed.players
        self._drawn = listed.players.index(dealt.players[-1 if role == "dealer" else 0])
        self._question, self._answer = _WORDS[role]
        self._age = _SPIN if app.settings.reduced_motion else 0.0
        app.mixer.play("dice")

    @property
    def waiting(self) -> bool:
        return False

    @property
    def headline(self) -> str:
        name = self._players[self._drawn].name
        return self._question if self._age < _SPIN else self._answer.format(name)

    def update(self, seconds: float) -> bool:
        spinning = self._age < _SPIN
        self._age += seconds * self.app.settings.speed
        if self._age >= _SPIN + _REST:
            self.app.pop()
        elif spinning and self._age >= _SPIN:
            self.app.mixer.play("reveal")
        return spinning

    def accept(self) -> None:
        self._age = _SPIN if self._age < _SPIN else _SPIN + _REST

    back = accept

    def draw(self, ui: Frame) -> None:
        scenery.dusk(ui)
        ui.spot(Hotspot("hurry", ui.bounds, self.accept, focusable=False))
        page, count, done = ui.page, len(self._players), self._age >= _SPIN
        middle = Vector2(page.centerx, page.y + 400)
        ui.disc(middle, _RADIUS, PANEL, INK, 5)
        ui.disc(middle, _RADIUS - 76, WELL, EDGE, 2)
        headline = ribbon(self.headline, 640, YELLOW if done else AQUA, 34)
        ui.put(headline, (page.centerx, page.y + 48))
        for seat, player in enumerate(self._players):
            self._draw_player(ui, middle, 360 * seat / count, player, done and seat == self._drawn)
        left = (1 - min(1, self._age / _SPIN)) ** 3
        angle = 360 * (self._drawn / count - _TURNS * left) - 90
        (ui.put if done else ui.put_moving)(_MISSILE, middle, 270, angle)
        ui.text("Click to go on.", (page.right - 30, page.bottom - 26), plain(16), "right")

    def _draw_player(
        self, ui: Frame, middle: Vector2, angle: float, player: Player, drawn: bool
    ) -> None:
        crowded, way = len(self._players) > 8, Vector2(0, -1).rotate(angle)
        at, size = middle + way * _RADIUS, 76 if crowded else 104
        if drawn:
            ui.disc(at, size / 2 + 9, YELLOW, INK, 3)
        ui.put(portrait(player.portrait, YELLOW if drawn else PAPER), at, size)
        upright = abs(way.x) < 0.1
        style = bold(20 * ui.growth if not crowded else 18, INK if drawn else PAPER)
        style = narrowed(ui, player.name, style, 220)
        label = around(at, min(220, ui.measure(player.name, style) + 1) + 20, style.size + 12)
        if upright:
            label.centery += way.y * (size / 2 + 8)
        else:
            label.centerx += (1 if way.x > 0 else -1) * (size / 2 + label.w / 2 + 8)
            label.centery += way.y * size * 0.3
        ui.box(label, YELLOW if drawn else INK, 9, INK)
        ui.text(player.name, label.center, style, "centre", label.w - 18)
