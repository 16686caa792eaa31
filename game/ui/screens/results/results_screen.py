"""Who won, how the timeline was run, and a rematch."""

from typing import Any

from pygame import FRect, Vector2

from game.core.events import GameOver
from game.core.wording import winners_headline
from game.host.awards import hand_out
from game.host.recording import replay_path
from game.host.session import Session
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import column, halftone, meter, panel, ribbon, sunburst, tag
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import (
    AQUA,
    INK,
    MUTED,
    PAPER,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    WELL,
    YELLOW,
    lighter,
    shade,
)
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.screens.records.standings import standings_of
from game.ui.screens.results.onward import Onward, early_verdict
from game.ui.screens.results.score_chart import ScoreChart
from game.ui.screens.results.score_timeline import ScoreTimeline
from game.ui.screens.results.story_cards import draw_awards
from game.ui.screens.setup.deal_number import spell_deal
from game.ui.table.animator import overshoot, span
from game.ui.table.base import Table
from game.ui.table.lookup import presentation_for
from game.ui.table.presentation import Standing
from game.ui.table.victory import is_cheered
from game.ui.widgets.button_grid import Entry, draw_button_grid
from game.ui.widgets.buttons import button
from game.ui.widgets.confetti import CELEBRATION, draw_confetti
from game.ui.widgets.copy_button import CopyButton
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import draw_name

_CAPTION = 48
_AWARDS = 92


def _poster(size: tuple[float, float], colour: str) -> Sprite:
    """Rays for the winners to stand in, over a strip of paper for the verdict."""

    def paint(canvas: Canvas) -> None:
        sky = FRect(0, 0, size[0], size[1] - _CAPTION)
        canvas.fill(canvas.bounds, PAPER)
        sunburst(canvas, sky, colour, lighter(colour, 0.14), 18)
        halftone(canvas, FRect(0, sky.h * 0.55, sky.w, sky.h * 0.45), shade(colour))
        canvas.fill(FRect(0, sky.h - 1.5, sky.w, 3), INK)
        canvas.keep_inside(canvas.bounds.inflate(-2, -2), 11)
        canvas.box(canvas.bounds, None, 12, INK, 3)

    return Sprite(("winners' poster", colour), size, paint)


class ResultsScene(Scene):
    overlay = True

    def __init__(self, app: App, session: Session, rematch: Action, table: Table[Any]) -> None:
        super().__init__(app)
        lineup, public = session.lineup, session.match.view(None)
        self._session, self._lineup, self._winners = session, lineup, session.match.winners or ()
        self._rematch, self._open_log = rematch, table.commands.log
        endings = (event for event in reversed(session.history) if isinstance(event, GameOver))
        # A save whose moves no longer fit the rules has no history.
        ending = next(endings, None)
        self._presentation = presentation_for(lineup.game)
        self.timeline = ScoreTimeline(session, self._presentation.score_history.colours(table))
        self._chart = ScoreChart(self.timeline)
        self.awards = hand_out(self.timeline.facts, lineup.people)
        self.verdict = self._presentation.verdict(public, ending) if ending else "The game is over."
        self.verdict = early_verdict(session) or self.verdict
        self._onward = Onward(app, session, rematch)
        self._standings = sorted(
            standings_of(session),
            key=lambda standing: (standing.player not in self._winners, -standing.score),
        )
        self._age = CELEBRATION if app.settings.reduced_motion else 0.0
        self._peeking, self._copy = False, CopyButton(app.tell, "Copy")
        self._cheer = is_cheered(self._winners, lineup.people)

    @property
    def headline(self) -> str:
        if len(self._winners) == 1 and list(self._winners) == self._lineup.people:
            return "You win!"
        return winners_headline([player.name for player in self._lineup.players], self._winners)

    def update(self, seconds: float) -> bool:
        moving = self._age < CELEBRATION
        self._age += seconds
        return moving

    def back(self) -> None:
        self._peeking = not self._peeking
        self.app.dim_backdrop(not self._peeking)

    def draw(self, ui: Frame) -> None:
        if self._peeking:
            place = around((ui.bounds.centerx, ui.bounds.bottom - 40), 260, 50)
            button(ui, place, "Back to the results", self.back, YELLOW, "crown", 19, key="results")
            return
        rect = around(ui.bounds.center, 1216, 660).move(0, 14)
        panel(ui, rect, YELLOW)
        banner = ribbon(self.headline, 640, YELLOW if self._winners else STEEL, 36)
        ui.put(banner, (rect.centerx, rect.y + 2), angle=-1.5)
        self._onward.draw_deal_count(ui, (rect.right - 24, rect.y + 26))
        footer = FRect(rect.x + 20, rect.bottom - 72, rect.w - 40, 52)
        left = FRect(footer.x, rect.y + 50, 420, footer.y - rect.y - 62)
        right = FRect(left.right + 14, left.y, footer.w - left.w - 14, left.h - 36)
        buttons = FRect(right.x, right.bottom + 11, right.w, footer.bottom - right.bottom - 11)
        draw_button_grid(ui, buttons, self._entries(), rows=2)
        self._draw_deal(ui, FRect(footer.topleft, (left.w, footer.h)))
        picked = self._draw_outcome(ui, left)
        if self.awards:
            right.h -= _AWARDS + 8
            strip = FRect(right.x, right.bottom + 8, right.w, _AWARDS)
            draw_awards(ui, strip, self.awards, self.timeline)
        self._chart.draw(ui, right, None if picked is None else self.timeline.side_of(picked))
        if self._cheer and self._age < CELEBRATION:
            draw_confetti(ui, self._age)

    def _entries(self) -> list[Entry]:
        return [
            *self._onward.entries(),
            Entry("debrief", "Debrief", "bars", self._debrief, AQUA),
            Entry("replay", "Watch replay", "undo", self._watch),
            Entry("table", "See the table", "eye", self.back),
            Entry("log", "Log", "cards", self._open_log),
            Entry("title", "Title screen", "left", self.app.go_home),
        ]

    def _debrief(self) -> None:
        session = self._session
        is_apart = session.assisted or session.known_deal or self._lineup.open_hands
        people = () if is_apart else self._lineup.people
        aided = session.hinted | {handover.seat for handover in session.handovers}
        unaided = tuple(person for person in people if person not in aided)
        again = self._rematch if session.series is None else None
        self.app.open(routes.Debrief(replay_path(session), None, unaided, again))

    def _watch(self) -> None:
        self.app.open(routes.Replay(replay_path(self._session)))

    def _draw_deal(self, ui: Frame, rect: FRect) -> None:
        session = self._session
        tip = "Type it at set-up, with as many seats and the same options, for the same shuffle."
        ui.spot(Hotspot("deal", rect, tip=tip, focusable=False))
        ui.box(rect, WELL, 10)
        ui.text("DEAL NUMBER", (rect.x + 14, rect.y + 14), bold(13, MUTED))
        copy = FRect(rect.right - 102, rect.y + 7, 94, 38)
        self._copy.draw(ui, copy, str(session.seed), tip)
        marks = ["OPEN HANDS"] * self._lineup.open_hands + ["ASSISTED"] * session.assisted
        marks += ["KNOWN DEAL"] * session.known_deal
        marks = (marks + ["HINTS"] * bool(session.hinted))[:2]
        room = 176 if marks else copy.x - rect.x - 24
        draw_name(ui, spell_deal(session.seed), (rect.x + 14, rect.y + 35), slab(20), room)
        for place, mark in zip(column(rect.inflate(0, -4), len(marks), 0), marks, strict=True):
            tag(ui, mark, (copy.x - 10, place.centery), PURPLE, "right")

    def _draw_outcome(self, ui: Frame, rect: FRect) -> int | None:
        """Returns the player who is pointed at."""
        count = len(self._standings)
        height = min(54 * count, 364)
        table = FRect(rect.x, rect.bottom - height, rect.w, height)
        poster = FRect(rect.topleft, (rect.w, table.y - rect.y - 8))
        ui.put(_poster(poster.size, RED if self._cheer else SLATE), poster.center)
        self._draw_winners(ui, FRect(poster.topleft, (poster.w, poster.h - _CAPTION)))
        verdict = FRect(poster.x + 12, poster.bottom - _CAPTION, poster.w - 24, _CAPTION)
        ui.paragraph(self.verdict, verdict, bold(17, INK), "centre", middle=True, leading=1.12)
        picked = None
        places = column(table, count, 5 if count < 9 else 2)
        for place, standing in zip(places, self._standings, strict=True):
            pointed_at = ui.spot(Hotspot(("standing", standing.player), place))
            picked = standing.player if pointed_at else picked
            self._draw_standing(ui, place, standing, pointed_at)
        return picked

    def _draw_winners(self, ui: Frame, rect: FRect) -> None:
        middle, full = Vector2(rect.center), min(200, rect.h - 16)
        if not self._winners:
            ui.art("app/mascot", around(middle, min(rect.w, rect.h * 1.1), rect.h * 0.94))
            return
        full = min(full, 130) if self._winners[1:] else full
        step = min(full * 0.8, 160 / len(self._winners))
        reach = step * (len(self._winners) - 1) / 2
        for side in (-1, 1):
            ui.art("app/trophy", around(middle + (side * (reach + full / 2 + 52), 2), 104, 89))
        size = full * overshoot(span(self._age, 0, 0.4))
        for number, player in enumerate(self._winners):
            face = portrait(self._lineup.players[player].portrait, YELLOW, "glee")
            (ui.put_moving if self._age < 0.4 else ui.put)(
                face, middle + (number * step - reach, 0), size
            )

    def _draw_standing(self, ui: Frame, rect: FRect, standing: Standing, lit: bool) -> None:
        player, won = self._lineup.players[standing.player], standing.player in self._winners
        team = self._presentation.team(self._lineup, standing.player)
        colour, size = self.timeline.side_of(standing.player).colour, 18 if rect.h > 34 else 15
        ui.box(rect, WELL, 9, colour if lit else YELLOW if won else None)
        face = portrait(player.portrait, colour, "glee" if won else "defeat")
        ui.put(face, (rect.x + 26, rect.centery), min(38, rect.h - 1))
        style = slab(size, YELLOW if won else PAPER)
        name = draw_name(ui, player.name, (rect.x + 52, rect.centery), style, 166)
        if team:
            ui.icon(team.shape, (name.right + 11, rect.centery), 14, team.colour)
        share = standing.score / max(1, *(each.score for each in self._standings))
        meter(ui, FRect(rect.x + 242, rect.centery - 6, 58, 12), share, colour, colour)
        label = slab(size - 1, PAPER if won else MUTED)
        ui.text(standing.label, (rect.right - 12, rect.centery), label, "right", 102)
