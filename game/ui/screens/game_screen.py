"""A game in progress: the clock, the menus and undo around any game's table."""

import secrets
from collections.abc import Sequence
from functools import partial

import msgspec
import pygame
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.host.handovers import group_after
from game.host.referee import Referee
from game.host.session import Session, Undo
from game.host.shared_screen import SharedScreen
from game.storage.evening import EVENING, Evening, Series
from game.storage.lineup import Lineup
from game.ui import routes
from game.ui.app import App
from game.ui.input.commands import Command, command_of, presses
from game.ui.input.frame import Frame
from game.ui.phones.hooks import follow_game, game_entry, phones_in_use
from game.ui.scene import Scene
from game.ui.screens.dialog import confirm
from game.ui.screens.evening.dealer_draw import DealerDrawScene
from game.ui.screens.pause import PauseScene
from game.ui.screens.records.finished_game import record_finished_game
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.screens.road.mission import Mission
from game.ui.screens.seats.game_actions import GameActions
from game.ui.screens.trophies.awarding import TrophyWatch
from game.ui.table.base import Commands
from game.ui.table.hint_arrow import draw_hint
from game.ui.table.lookup import presentation_for
from game.ui.table.reading import draw_reading
from game.ui.table.recap import Recap
from game.ui.table.remarks import Remarks
from game.ui.table.standing_orders import draw_order_offer
from game.ui.table.tension import Tension
from game.ui.table.tips import Tips
from game.ui.table.victory import stage_victory
from game.ui.table.winning_marks import draw_winning_marks
from game.ui.widgets.button_grid import Entry

_HURRY = 5
_HURRY_SECONDS, _HURRY_BUTTON_SECONDS = 2.0, 8.0
_DEALS_TRIED = 12
_HIDES = (Command.REVEAL, Command.DELETE_BEFORE)
"""H, and Backspace, since H may be someone's own letter."""
_LONG_WAIT = 1.5
_REST_BETWEEN_CHORES = 0.4
"""While a person thinks, the computer should be all but idle."""
_DEAL_BITS = 64
"""Too many deals to search for the one that fits a hand."""


class GameScene(Scene):
    explains = True
    """Whether a rule gets a tip the first time that it matters."""

    def __init__(
        self, app: App, session: Session, deal: bool = False, referee: Referee | None = None
    ) -> None:
        super().__init__(app)
        self.session = session
        self.music = session.lineup.game
        self.presentation = presentation_for(session.lineup.game)
        save = partial(app.write, session.save, owed=session.file)
        self.referee = referee or Referee(session, app.thinker, save)
        self.client = SharedScreen(self.referee)
        self.table = self.presentation.table(app, self.client)
        self._mission = Mission(app, session)
        self.table.commands = Commands(
            undo=self._ask_undo,
            hint=self.client.ask_hint,
            hurry=partial(self._hurry_for, _HURRY_BUTTON_SECONDS),
            hide=self.look_away,
            log=lambda: app.push(self.presentation.log_scene(app, self.table)),
            rules=app.link(routes.Rules(session.lineup.game)),
            menu=self._pause,
            goals=self._mission.show_goals if self._mission.scenario else None,
        )
        follow_game(app, self, self.table, self.referee, deal)
        self._trophies = TrophyWatch(app, session)
        self._remarks = Remarks(self.table)
        self.tension, self.recap = Tension(self.table), Recap(self.table)
        self.tips = Tips(self.table, self.explains)
        self.table.reset()
        self.referee.start(deal)
        self.client.poll()
        self._had_input = self._finished = self._win_staged = False
        self._hurry_left = self._waited = self._rested = 0.0
        self._canvas: Frame | None = None
        self._unpainted = [card for cards in self.presentation.gallery.values() for card in cards]

    def draw(self, ui: Frame) -> None:
        self.table.bounds = ui.bounds
        self.tips.place(ui)
        self.table.draw(ui)
        self.tension.draw(ui)
        draw_winning_marks(ui, self.table)
        self._draw_notes(ui)
        self.table.animator.draw(ui)
        if not self._win_staged:
            self._remarks.draw(ui)
        draw_reading(ui, self.table)
        draw_hint(ui, self.table)
        self.table.draw_over(ui)
        if phones := phones_in_use(self.app):
            phones.draw(ui, self.table)
        self._canvas = ui

    def _draw_notes(self, ui: Frame) -> None:
        """What lies on the table, under the cards that fly or are dragged over it."""
        if not draw_order_offer(ui, self.table):
            self.tips.draw(ui)
            self.recap.draw(ui)

    def update(self, seconds: float) -> bool:
        self.client.poll()
        table, client, animator = self.table, self.client, self.table.animator
        before, was_covered = self._situation(), client.covered_for is not None
        self._hurry_left = 0.0 if self.waiting else self._hurry_left - seconds
        self._waited = 0.0 if self.waiting else self._waited + seconds
        paced = seconds * self.app.settings.speed * table.haste * table.briskness
        paced *= _HURRY if self._hurry_left > 0 else 1
        if not animator.busy and not client.has_events:
            self._trophies.look()
            client.advance(paced)
            table.follow_viewer()
            if not client.has_events:
                self._prepare(seconds)
        elif not animator.busy:
            # Not in the frame that made and saved the move, which has had its share of work.
            animator.run(table.show_events(self._overhear))
        moved = animator.advance(paced)
        if self.referee.over and not (animator.busy or client.has_events or self._finished):
            self._end()
        if client.covered_for is not None and not was_covered:
            table.sound("cover")
        at_rest = self.waiting or client.resting or self._win_staged
        table.kept_waiting = self._waited >= _LONG_WAIT and not at_rest
        active, self._had_input = self._had_input or animator.busy, False
        moved |= table.tick(seconds, active) | self._remarks.tick(seconds) | self.tips.tick(seconds)
        moved |= self.tension.tick(seconds) | self.recap.tick(seconds)
        self.music = self.tension.music
        return moved or before != self._situation()

    def _end(self) -> None:
        if self._win_staged:
            self._finish()
        else:
            self._win_staged, self._hurry_left = True, 0.0
            self.table.sync()
            self.table.animator.run(stage_victory(self.table, self.presentation))

    def _overhear(self, event: Event) -> None:
        self._remarks.hear(event)
        self.tips.hear(event)

    def _situation(self) -> tuple[object, ...]:
        """What can change on screen without any event."""
        now, waiting = self.client, self.table.kept_waiting
        return now.viewer, now.decider, now.opener, now.looker, len(now.pressed), now.hint, waiting

    def _prepare(self, seconds: float) -> None:
        """Between moves, so that no card stutters, or gives itself away, when it first appears."""
        self._rested += seconds
        if self.waiting and self._rested < _REST_BETWEEN_CHORES:
            return
        self._rested = 0.0
        self.app.mixer.load_another()
        if self._canvas is not None and self._unpainted:
            face = self.presentation.face(self._unpainted.pop())
            self._canvas.image_of(face, face.size[0])

    @property
    def waiting(self) -> bool:
        resting = self.client.resting and not self.client.hint_wanted
        return resting or self.table.animator.paused or self._finished

    def handle(self, event: pygame.Event) -> bool:
        self._had_input = True
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.recap.fold()
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._hurry()
        if command_of(event) is Command.UNDO:
            self._ask_undo()
            return True
        for person in self.client.people if self.client.policy.out_of_turn else ():
            if presses(event, self.client.players[person].key):
                self.client.press(person)
                return True
        if command_of(event) in _HIDES and self.client.shows_secrets:
            self.look_away()
            return True
        return False

    def accept(self) -> None:
        self._hurry()
        self.table.accept()

    def _hurry(self) -> None:
        self.table.note_press()
        spot = self.controls.spots.get(self.controls.hovered)
        if not self.waiting and (spot is None or not spot.acts):
            self._hurry_for(_HURRY_SECONDS)

    def _hurry_for(self, seconds: float) -> None:
        self._hurry_left = max(self._hurry_left, seconds)

    def back(self) -> None:
        if self.client.looker is not None and self.client.viewer is None:
            self.table.ask_to_look(None)
        elif not self.table.cancel():
            self._pause()

    def look_away(self) -> None:
        super().look_away()
        if self.client.shows_secrets:
            self.client.cover()
            # A card in flight may be face up, so the rest of the move is not shown.
            while self.client.next_event() is not None:
                pass
            self.table.reset()

    def _pause(self) -> None:
        self.app.push(PauseScene(self.app, self.session.lineup.game, self.client, self._menu))

    def _menu(self) -> list[Entry]:
        """The pause menu's buttons that act on this game."""
        return [
            Entry("log", "Log", "cards", self.table.commands.log),
            *GameActions(self.app, self.session, self.referee, self.table).entries(),
            game_entry(self.app, self, self.table, self.referee),
        ]

    def _ask_undo(self) -> None:
        undo = self.session.next_undo()
        if undo is None:
            return
        consents = self.referee.consents_needed(undo)
        if not consents and (self.session.assisted or not undo.reveals):
            self._undo()
            return
        message = "Every move since is taken back too."
        if undo.reveals:
            message = "Something new has been seen since, so this game will be marked as assisted."
        if consents:
            message += " Everyone else must agree."
        title = f"Take back {self.table.name(undo.player)}'s last move?"
        if self.table.is_you(undo.player):
            title = "Take back your last move?"
        confirm(self.app, title, message, "Take it back", lambda: self._ask_consent(undo, consents))

    def _ask_consent(self, undo: Undo, people: Sequence[int]) -> None:
        name = self.table.name(undo.player)
        here = [person for person in people if person in self.client.people]
        if here:
            rest = [person for person in people if person != here[0]]
            title = f"{self.table.name(here[0])}, do you agree?"
            wish = f"{name} would like to take back their last move."
            confirm(self.app, title, wish, "I agree", lambda: self._ask_consent(undo, rest), 0.7)
        elif people and (phones := phones_in_use(self.app)):
            phones.ask_consent(
                people, f"The table would like to take back {name}'s last move.", self._undo
            )
        else:
            self._undo()

    def _undo(self) -> None:
        self.referee.undo()
        self.client.cover()
        self.table.sound("undo")
        self.table.reset()

    def _finish(self) -> None:
        self._finished = True
        session = self.session
        record_finished_game(self.app, session)
        self._trophies.finish()

        def rematch() -> None:
            if self._mission.scenario:
                self._mission.try_again()
            else:
                lineup = replace(group_after(session.lineup, session.handovers), attempt=None)
                start_game(self.app, self.presentation.rematch(lineup))

        self.app.push(results := ResultsScene(self.app, session, rematch, self.table))
        self._mission.show_outcome(results.verdict)


def _any_deal(app: App, lineup: Lineup) -> int:
    """An unwelcoming deal is passed over, not altered, so each number keeps its game."""
    presentation = presentation_for(lineup.game)
    for _ in range(_DEALS_TRIED):
        seed = secrets.randbits(_DEAL_BITS)
        if presentation.is_welcoming(app, presentation.prepare(app, lineup, seed)):
            break
    return seed


def start_game(
    app: App,
    lineup: Lineup,
    seed: int | None = None,
    seating: str = "usual",
    series: Series | None = None,
) -> None:
    known_deal = seed is not None
    own_copy = msgspec.convert(msgspec.to_builtins(lineup), Lineup)
    try:
        seed = _any_deal(app, own_copy) if seed is None else seed
        dealt = presentation_for(lineup.game).prepare(app, own_copy, seed)
        if seating != "usual":
            # Not the deal's own stream of numbers, or the draw would say something about the deck.
            first = Chance.seeded(~seed).below(len(lineup.players)) if seating == "drawn" else 0
            dealt = replace(dealt, players=own_copy.players[first:] + own_copy.players[:first])
        session = Session.before_deal(dealt, seed)
    except ValueError as problem:
        app.tell(str(problem))
    else:
        session.known_deal = known_deal
        if series is not None:
            session.series, session.name = series, f"Deal {series.next_deal} of {series.deals}"
            app.change(EVENING, Evening.begin_deal)
        app.go(GameScene(app, session, deal=True))
        if seating == "drawn":
            app.push(DealerDrawScene(app, lineup, dealt))
