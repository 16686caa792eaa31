"""The Debrief of a replay: worked out behind a progress bar, for one player at a time."""

from functools import partial

from pygame import FRect

from game.ai.review import Review
from game.host.replay import Replay, Stint
from game.storage.statistics import STATISTICS, Statistics
from game.ui import routes
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import meter, panel, plate, ribbon, row
from game.ui.gfx.fonts import bold, italic, slab
from game.ui.gfx.theme import AQUA, DEEP_PINK, EDGE, INK, PAPER, WHITE, YELLOW
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.debrief import panels
from game.ui.screens.debrief.chance_chart import ChanceChart
from game.ui.screens.debrief.story import Story
from game.ui.screens.replays.opening import BAD_DATA, cause_of, open_replay, play_on
from game.ui.table.lookup import presentation_for
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.portraits import portrait

_RIBBONS = (
    "No decision clearly cost anything",
    "The one costly decision",
    "The two costly decisions",
    "The three costliest decisions",
)


def open_debrief(app: App, route: routes.Debrief) -> None:
    app.write_queue.catch_up()  # It may be of the game that has just ended.
    if replay := open_replay(app, route.path, Replay):
        app.push(DebriefScene(app, replay, route))


class DebriefScene(Scene):
    def __init__(self, app: App, replay: Replay, route: routes.Debrief) -> None:
        super().__init__(app)
        self._replay, self._route, self._players = replay, route, replay.lineup.players
        # A game may be waiting under this screen for an answer from the app's own thinker.
        self._thinker = type(app.thinker)()
        self._statistics = STATISTICS.read(app.tell)
        self._stories: dict[int, Story] = {}
        self._review: Review | None = None
        self._stints = replay.stints()
        wanted = (
            it.player.is_person if route.player is None else it.seat == route.player
            for it in self._stints
        )
        self._shown = next((number for number, is_wanted in enumerate(wanted) if is_wanted), 0)

    @property
    def stint(self) -> Stint:
        return self._stints[self._shown]

    @property
    def story(self) -> Story | None:
        return self._stories.get(self._shown)

    @property
    def waiting(self) -> bool:
        return self.story is not None

    def update(self, seconds: float) -> bool:
        if self.story is not None:
            return False
        try:
            return self._work()
        except BAD_DATA as fault:
            self.app.pop()
            self.app.tell(f"This replay cannot be reviewed: {cause_of(fault)}.")
            return True

    def _work(self) -> bool:
        replay = self._replay
        if self._review is None:
            self._review = replay.review(self.stint)
        elif (finding := self._thinker.answer()) is None:
            return False
        else:
            self._review.add(finding)
        if task := self._review.next_task():
            self._thinker.ask(task)
        else:
            self._thinker.close()
            self._stories[self._shown] = Story(replay, self.stint, self._review.report())
            self._keep_accuracy(self._review.report().accuracy)
        return True

    def _keep_accuracy(self, accuracy: float | None) -> None:
        name, path = self.stint.player.name, self._route.path
        if accuracy is None or self.stint.seat not in self._route.unaided:
            return

        def keep(statistics: Statistics) -> None:
            if career := statistics.careers.get(name):
                career.note_accuracy(path.stem, accuracy)

        keep(self._statistics)
        self.app.change(STATISTICS, keep)

    def _turn_to(self, by: int) -> None:
        self._shown, self._review = (self._shown + by) % len(self._stints), None

    def look_away(self) -> None:
        super().look_away()
        if self not in self.app.scenes:
            self._thinker.close()

    def draw(self, ui: Frame) -> None:
        scenery.dusk(ui)
        page, story = ui.page.inflate(-28, -20), self.story
        self._draw_heading(ui, FRect(page.topleft, (page.w, 74)))
        if story is None:
            self._draw_progress(ui)
            return
        chart = FRect(page.x, page.y + 82, page.w - 394, 316)
        ChanceChart(story, self._players).draw(ui, chart)
        career = self._statistics.careers.get(self.stint.player.name)
        usual = career.accuracy if career and self.stint.player.is_person else None
        side = FRect(chart.right + 12, chart.y, 382, 130)
        panels.draw_accuracy(ui, side, story.report, usual)
        panels.draw_luck_and_skill(ui, FRect(side.x, side.bottom + 12, side.w, 174), story.report)
        count = len(story.decisions)
        ui.put(ribbon(_RIBBONS[count], 520, size=22), (page.centerx, chart.bottom + 38))
        if not count:
            ui.art("app/mascot", around((page.centerx, page.bottom - 116), 240, 204))
        strip = around((page.centerx, page.bottom - 117), 421 * count - 12, 234)
        faces = presentation_for(self._replay.lineup.game)
        for number, (place, it) in enumerate(
            zip(row(strip, count, 12), story.decisions, strict=True), 1
        ):
            retry = partial(play_on, self.app, self._replay, it.verdict.position, self.stint.seat)
            panels.draw_decision(ui, place, number, it, faces, retry)

    def _draw_heading(self, ui: Frame, rect: FRect) -> None:
        player, y = self.stint.player, rect.centery
        ui.put(portrait(player.portrait), (rect.x + 32, y), 62)
        ui.text("The Debrief", (rect.x + 72, y - 14), slab(34, YELLOW, 4), width=230)
        ui.text(
            f"{player.name} · {self._replay.rules.title}",
            (rect.x + 74, y + 22),
            bold(16),
            width=330,
        )
        for by, icon, tip in ((-1, "left", "The player before"), (1, "right", "The next player")):
            place = around((rect.x + 352 + 19 * by, y - 13), 32)
            icon_button(ui, ("seat", by), place, icon, partial(self._turn_to, by), tip, 13)
        close = around((rect.right - 23, y), 46)
        button(ui, close, "", self.back, icon="close", key="close", tip="Leave (Escape)")
        right = close.x - 10
        if rematch := self._route.rematch:
            place = FRect(right - 124, close.y, 124, close.h)
            button(ui, place, "Rematch", rematch, YELLOW, size=18, heavy=True, key="rematch")
            right = place.x - 10
        if story := self.story:
            self._draw_remark(ui, FRect(rect.x + 510, y - 30, right - rect.x - 510, 60), story)

    def _draw_remark(self, ui: Frame, rect: FRect, story: Story) -> None:
        """A computer who was there gives the verdict, or else the warden."""
        seats = (*story.winners, *range(len(self._players)))
        rivals = (self._players[seat] for seat in seats if seat != self.stint.seat)
        speakers = ((it.name, it.portrait) for it in rivals if not it.is_person)
        name, face = next(speakers, ("The warden", "warden"))
        ui.put(portrait(face, YELLOW), (rect.x - 50, rect.centery), 66)
        x, y = rect.midleft
        ui.polygon([(x + 4, y - 10), (x - 14, y), (x + 4, y + 10)], WHITE)
        plate(ui, rect, WHITE)
        ui.text(f"{name}'s verdict", (x + 14, rect.y + 17), bold(14, DEEP_PINK), width=rect.w - 28)
        ui.text(f"“{story.remark}”", (x + 14, rect.y + 40), italic(19, INK), width=rect.w - 28)

    def _draw_progress(self, ui: Frame) -> None:
        ui, rect = ui.centred(560, 300)
        panel(ui, rect)
        ui.art("app/mascot", around((rect.centerx, rect.y + 105), 200, 170))
        ui.text("Sifting the rubble…", (rect.centerx, rect.y + 214), slab(26, PAPER), "centre")
        share = self._review.progress if self._review else 0.0
        meter(ui, around((rect.centerx, rect.y + 258), 480, 20), share, AQUA, EDGE)
