"""The map of the Road to Doomsday, with the chosen stop's card beside it."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect, Vector2

from game.host.road import ADVICE_AFTER, Stop, road
from game.host.save_list import SaveList
from game.storage.lineup import Attempt
from game.storage.saves import SaveFile, newest_first
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import row
from game.ui.gfx.fonts import bold, plain
from game.ui.gfx.theme import AQUA, INK, RED, SLATE, SOFT_INK, WHITE, YELLOW
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.dialog import confirm
from game.ui.screens.road import landscape, markers, scenario_card
from game.ui.screens.road.header import draw_header
from game.ui.screens.road.help_screen import HelpScene
from game.ui.screens.road.profile import Profile
from game.ui.screens.road.rewards_screen import RewardsScene
from game.ui.screens.road.starting import start_scenario
from game.ui.widgets.buttons import button
from game.ui.widgets.portraits import portrait

_SAVES_SEARCHED = 20
_DRIVE_SECONDS = 0.9


def _unfinished_stops(name: str) -> dict[str, Path]:
    """This person's newest save at each stop."""
    saves: dict[str, Path] = {}
    for path in newest_first()[:_SAVES_SEARCHED]:
        with suppress(ValueError):  # A bad save is told of when it is listed.
            lineup = SaveFile(path).read().lineup
            if lineup.attempt and [lineup.players[it].name for it in lineup.people] == [name]:
                saves.setdefault(lineup.attempt.stop, path)
    return saves


class RoadScene(Scene):
    def __init__(self, app: App, left: str = "") -> None:
        """The van drives on from the stop that has just been `left`."""
        super().__init__(app)
        self._name = ""
        self.resume()
        last = road().stop(left)
        if last and not self.profile.journey.has_passed(last.id):
            self.chosen = last
        self._from = last if last and last.id in self.chosen.after else None
        self._age = 0.0 if self._from and not app.settings.reduced_motion else _DRIVE_SECONDS

    def resume(self) -> None:
        self.profile = Profile(self.app)
        self._saves = _unfinished_stops(self.profile.name)
        if self._name != self.profile.name:
            self._name, self.chosen = self.profile.name, self.profile.journey.next_stop

    def update(self, seconds: float) -> bool:
        moving, self._age = self._age < _DRIVE_SECONDS, self._age + seconds
        return moving

    def back(self) -> None:
        self.app.go_home()

    def accept(self) -> None:
        if path := self._saves.get(self.chosen.id):
            self.app.open(routes.ContinueGame(SaveList(self.app.tell), path))
        elif self.profile.journey.is_open(self.chosen):
            self._play()

    def _play(self) -> None:
        start_scenario(self.app, Attempt(self.chosen.text, self.chosen.id))

    def _ask_to_start_over(self) -> None:
        message = "Your unfinished game at this stop is thrown away. It does not count as a loss."
        confirm(self.app, "Start a new deal?", message, "New deal", self._start_over)

    def _start_over(self) -> None:
        file = SaveFile(self._saves[self.chosen.id])
        with suppress(ValueError):
            file.read()
            self.app.write(file.discard)
        self._play()

    def draw(self, ui: Frame) -> None:
        room = draw_header(ui, self.app, "campaign", self.profile.journey)
        self._draw_map(ui, FRect(room.topleft, landscape.SIZE))
        card = FRect(room.right - scenario_card.WIDTH - 9, room.y + 9, scenario_card.WIDTH, 638)
        self._draw_card(ui, card, self.chosen)

    def _draw_map(self, ui: Frame, rect: FRect) -> None:
        journey, corner, stops = self.profile.journey, Vector2(rect.topleft), road().stops
        passed = frozenset(it.id for it in stops if journey.has_passed(it.id))
        reached = frozenset(it.id for it in stops if journey.is_open(it))
        ui.box(rect.inflate(6, 6), None, 2, INK, 3)
        ui.put(landscape.landscape(passed, reached), rect.center)
        markers.draw_legend(ui, corner + (12, 12))
        for region in road().regions:
            markers.draw_region_sign(ui, region, corner, journey)
        for stop in stops:
            at, choose = corner + stop.at, partial(setattr, self, "chosen", stop)
            place = around(at, 2 * markers.radius_of(stop) + 4)
            hovered = ui.spot(Hotspot(("stop", stop.id), place, choose, tip=stop.scenario.title))
            ring = YELLOW if stop == self.chosen else WHITE if hovered else ""
            markers.draw_stop(ui, stop, at, journey, ring)
        if journey.has_finished:
            castle, ending = landscape.CASTLE.inflate(-70, -10), self.app.link(routes.RoadEnding())
            ui.spot(Hotspot("ending", castle.move(corner), ending, tip="See the ending again"))
        else:
            self._draw_van(ui, rect, journey.next_stop)
        player = FRect(rect.x + 440, rect.y + 11, 120, 38)
        tip = f"{self.profile.name} is playing. Change player, portrait, card back or scenery."
        button(ui, player, "", self._open_rewards, SLATE, key="rewards", tip=tip)
        ui.put(portrait(self.profile.portrait), (player.x + 20, player.centery - 2), 44)
        ui.text("Rewards", (player.x + 47, player.centery - 2), bold(17))

    def _open_rewards(self) -> None:
        self.app.push(RewardsScene(self.app))

    def _draw_van(self, ui: Frame, rect: FRect, stop: Stop) -> None:
        corner = Vector2(rect.topleft)
        passed = (it for it in stop.after if self.profile.journey.has_passed(it))
        if last := road().stop(next(passed, "")):
            share = min(1, self._age / _DRIVE_SECONDS) / 2
            ui.art("road/camper-van", around(corner + _between(last, stop, share), 46, 36))
        markers.draw_next_sign(ui, stop, corner + stop.at, rect)

    def _draw_card(self, ui: Frame, rect: FRect, stop: Stop) -> None:
        journey, region = self.profile.journey, road().region_of(stop)
        record, number = journey.record(stop.id), road().stops.index(stop) + 1
        caption = "Stop {number} · {region}" + " · Boss" * markers.is_boss(stop)
        caption = caption.format(number=number, region=region.name)
        colour = landscape.COLOURS[road().regions.index(region)]
        room = scenario_card.draw_card(ui, rect, stop.scenario, caption, colour, record.stars)
        play = FRect(room.x, room.bottom - 56, room.w, 56)
        above = FRect(room.x, room.y, room.w, play.y - room.y - 7)
        extras: list[tuple[str, str, str, Action]] = []
        if not journey.is_open(stop):
            button(ui, play, "Not reached yet", None, icon="lock", size=19, key="play")
        elif stop.id in self._saves:
            button(ui, play, "Continue", self.accept, RED, "play", 25, True, key="play")
            extras.append(("new deal", "New deal", "cards", self._ask_to_start_over))
        else:
            label = "Play again" if record.won else "Play"
            button(ui, play, label, self._play, RED, "play", 25, True, key="play")
        if record.losses >= ADVICE_AFTER:
            extras.append(("help", "Get help", "bulb", self._open_help))
        elif journey.is_open(stop):
            lessons = self.app.link(routes.Lessons(stop.scenario.game))
            extras.append(("lessons", "Learn the game", "book", lessons))
        else:
            words = "Any win at the stop before opens it."
            ui.text(words, above.center, plain(15, SOFT_INK), "centre", above.w)
        for place, (key, label, icon, click) in zip(
            row(above, len(extras) or 1), extras, strict=False
        ):
            button(ui, place, label, click, AQUA if key == "help" else WHITE, icon, 15, key=key)

    def _open_help(self) -> None:
        self.app.push(HelpScene(self.app, self.chosen))


def _between(start: Stop, end: Stop, share: float) -> Vector2:
    return Vector2(start.at).lerp(end.at, share) - (0, 10)
