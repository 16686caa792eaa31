"""How a scenario went: the rival's last word, the stars, and what they have earned."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.host.road import EASIER_AFTER, Journey, road
from game.host.road.counting import counts_on_the_road
from game.host.scenario import Scenario
from game.host.session import Session
from game.storage.progress import PROGRESS, PersonProgress
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.decor import panel, ribbon, row, tag
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, PAPER, SLATE, STEEL, WELL, YELLOW
from game.ui.input.controls import Action
from game.ui.input.frame import Frame
from game.ui.scene import Popup
from game.ui.screens.road import scenario_card
from game.ui.screens.road.help_screen import HelpScene
from game.ui.screens.road.markers import draw_star
from game.ui.screens.road.profile import Profile
from game.ui.screens.road.rewards_screen import reward_picture
from game.ui.screens.road.starting import start_scenario
from game.ui.table.animator import overshoot, span
from game.ui.widgets.buttons import button

_STAR_SECONDS, _SETTLED = 0.45, 2.0
_STAR = Sprite("won star", (96, 96), lambda it: it.art("road/star-won", it.bounds))
_PRACTICE = "This was practice. Your first try is the one that counts."
_EARNED = {
    "card_back": "New card back: {name}",
    "scenery": "New table scenery: {name}",
    "portrait": "New portrait: {name}",
}


class OutcomeScene(Popup):
    def __init__(self, app: App, session: Session, scenario: Scenario, verdict: str) -> None:
        """The game has already been counted."""
        super().__init__(app)
        attempt, match = session.lineup.attempt, session.match
        assert attempt is not None
        self._attempt, self._scenario, self._verdict = attempt, scenario, verdict
        self._stop = road().stop(attempt.stop)
        self.won, self.stars = scenario.outcome(session)
        self._counts = scenario.counts(match.view(scenario.seat), session.history)
        self._counted = counts_on_the_road(session)
        name = session.lineup.players[scenario.seat].name
        self._journey = Journey(app.write_queue.read(PROGRESS).people.get(name, PersonProgress()))
        self._reward = self._journey.unseen_reward if self._counted and self.won else None
        if self._counted and name == (profile := Profile(app)).name:
            stars = self._journey.stars()
            profile.change(lambda person: setattr(person, "stars_seen", stars))
        self._age = _SETTLED if app.settings.reduced_motion else 0.0
        self._is_used, self._is_practice = False, session.known_deal

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + seconds
        if before // _STAR_SECONDS < self._age // _STAR_SECONDS <= len(self.stars):
            self.app.mixer.play("supply")
        return before < _SETTLED

    def accept(self) -> None:
        # A key that was meant to hurry the last move should not skip this.
        if self._age > 2 * _STAR_SECONDS:
            self._choices()[0][3]()

    def _choices(self) -> list[tuple[str, str, str, Action]]:
        app, stop = self.app, self._stop
        retry = partial(start_scenario, app, replace(self._attempt, eased=False))
        choices: list[tuple[str, str, str, Action]] = [("retry", "Try again", "undo", retry)]
        if day := self._attempt.day:
            choices = [("daily", "Your streak", "cards", app.link(routes.Daily(day)))]
        elif stop is None:
            choices.append(("title", "Title screen", "left", app.go_home))
        elif self.won:
            is_end = stop == road().stops[-1] and self._counted
            onward = routes.RoadEnding() if is_end else routes.Road(stop.id)
            choices.insert(0, ("road", "Drive on", "play", app.link(onward)))
        else:
            if self._journey.record(stop.id).losses >= EASIER_AFTER:
                choices.append(("help", "Get help", "bulb", lambda: app.push(HelpScene(app, stop))))
            choices.append(("road", "The road", "flag", app.link(routes.Road(stop.id))))
        return [*choices, ("results", "Full results", "bars", self.back)]

    def draw(self, ui: Frame) -> None:
        scenario, says = self._scenario, self._scenario.says
        ui, rect = ui.centred(860, 500)
        panel(ui, rect, YELLOW if self.won else STEEL)
        banner = ribbon(
            "You win!" if self.won else "Not this time", 460, YELLOW if self.won else STEEL, 34
        )
        ui.put(banner, (rect.centerx, rect.y + 4), angle=-1.5)
        left = FRect(rect.x + 24, rect.y + 56, 400, 190)
        words = says.beaten if self.won else says.gloating
        scenario_card.draw_rival(ui, left, scenario, words, AQUA if self.won else SLATE)
        ui.box(left.inflate(4, 4), None, 4, INK, 3)
        verdict = FRect(left.x, left.bottom + 4, left.w, 56)
        ui.paragraph(self._verdict, verdict, bold(17), "centre", middle=True)
        right = FRect(left.right + 22, left.y, rect.w - left.w - 70, 250)
        self._draw_stars(ui, right)
        self._draw_foot(ui, FRect(left.x, rect.y + 324, rect.w - 48, 84))
        choices = self._choices()
        places = row(FRect(left.x, rect.bottom - 74, rect.w - 48, 52), len(choices), 10)
        for number, (key, label, icon, click) in enumerate(choices):
            colour = AQUA if key == "help" else PAPER if number else YELLOW
            button(ui, places[number], label, click, colour, icon, 19, not number, key=key)

    def _draw_stars(self, ui: Frame, rect: FRect) -> None:
        ui.text(self._scenario.title, (rect.centerx, rect.y + 14), slab(24), "centre", rect.w)
        total = len(self._scenario.stars)
        for place in range(total):
            at = (rect.centerx + 104 * (place - (total - 1) / 2), rect.y + 86)
            draw_star(ui, at, 88, False)
            begins = (place + 1) * _STAR_SECONDS
            if place < len(self.stars) and self._age > begins:
                ui.put_zoomed(_STAR, at, 96, 0, overshoot(span(self._age, begins, begins + 0.3)))
        if total and not self.won:
            tag(ui, "Only a win earns stars", (rect.centerx, rect.y + 90), SLATE, size=16)
        goals, notes = (
            FRect(rect.x, rect.y + 144, rect.w, 0),
            [f"Yours: {it}" for it in self._counts],
        )
        scenario_card.draw_star_goals(ui, goals, self._scenario, self.stars, notes)

    def _draw_foot(self, ui: Frame, rect: FRect) -> None:
        if not self.won and self._scenario.advice:
            scenario_card.draw_note(ui, rect, "ADVICE", self._scenario.advice, is_advice=True)
            return
        ui.box(rect, WELL, 10)
        journey, left = self._journey, rect.x + 124
        if reward := self._reward:
            words = _EARNED[reward.kind].format(name=reward.name)
            ui.text(words, (left, rect.centery), slab(22, YELLOW), width=rect.w - 300)
            use = FRect(rect.right - 160, rect.centery - 22, 144, 44)
            label, click = ("In use", None) if self._is_used else ("Use it", self._use)
            button(ui, use, label, click, AQUA, "check", 18, key="use")
        elif self._counted and not self._attempt.eased and (reward := journey.next_reward):
            words = f"You have {journey.stars()} of the {reward.stars} stars for your next reward."
            ui.text(words, (left, rect.centery), plain(19, MUTED), width=rect.w - 140)
        else:
            ui.text(self._remark(), rect.center, plain(19, MUTED), "centre", rect.w - 30)
        if reward:
            picture = reward_picture(reward)
            ui.put(picture, (rect.x + 62, rect.centery), 68 * picture.size[0] / picture.size[1])

    def _remark(self) -> str:
        if self._attempt.day:
            return (
                _PRACTICE
                if self._is_practice
                else "That is your result. A new deal comes tomorrow."
            )
        if not self._counted:
            return "This game is not counted on the road."
        if self._attempt.eased:
            return "The road is open. Beat the usual rivals to earn the stars."
        return "You have earned every reward."

    def _use(self) -> None:
        assert self._reward is not None
        Profile(self.app).use(self._reward)
        self._is_used = True
