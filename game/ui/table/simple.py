"""A table for a new game to start with: seats, a deck, a pile, a hand and buttons.

It needs a state with `deck`, `discards` and `seats`, each of which has a `hand`. A step is a card
in the hand, the `discards`, a `seat`, or else a button.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.decision import Ref
from game.core.events import Event, GameOver, Moved
from game.core.games import rules_for
from game.core.match import AnyView
from game.core.zones import DECK, DISCARDS, HIDDEN, Zone, hand
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import Sprite, around
from game.ui.gfx.decor import column, glow, panel, row
from game.ui.gfx.fonts import slab
from game.ui.gfx.theme import EDGE, PURPLE, RED, YELLOW
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Table
from game.ui.table.cover import draw_cover
from game.ui.table.hand import Hand, Look
from game.ui.table.parts import area_of, draw_bulletin, draw_pile, draw_toolbar
from game.ui.table.presentation import Presentation, Standing
from game.ui.table.prompt import Choice, Prompt, draw_prompt
from game.ui.table.score_history import ScoreHistory
from game.ui.widgets import card_frames
from game.ui.widgets.card_frames import Face
from game.ui.widgets.portraits import portrait

_CARD_WIDTH = 124


class SimpleTable(Table[Any]):
    def __init__(self, app: App, client: SharedScreen, presentation: Presentation) -> None:
        super().__init__(app, client)
        self._presentation, self.hand = presentation, Hand(self.animator)

    def animate(self, event: Event) -> Script:
        if isinstance(event, Moved):
            yield self.carry(event)

    def sprite(self, card: str, zone: Zone) -> Sprite:
        return self._presentation.back if card == HIDDEN else self._presentation.face(card)

    def locate(self, zone: Zone, index: int) -> Pose:
        if zone.seat is None:
            return Pose((self.bounds.w * (0.15 if zone == DECK else 0.28), 290), _CARD_WIDTH)
        if self.is_viewer(zone.seat):
            return self.hand.resting(self._hand_area, _CARD_WIDTH, index, len(self.cards_in(zone)))
        seat = self.panel_of(zone.seat)
        return Pose((seat.right - 34 - 14 * index, seat.centery), 40)

    def panel_of(self, player: int) -> FRect:
        return row(FRect(20, 20, self.bounds.w - 40, 96), len(self.players), 14)[player]

    def area_of(self, step: Ref) -> FRect | None:
        if step.kind == "seat" and step.seat is not None:
            return self.panel_of(step.seat)
        pile = area_of(self.locate(DISCARDS, 0), self._presentation.back)
        return pile if step.kind == "discards" else None

    @property
    def _hand_area(self) -> FRect:
        return FRect(170, self.bounds.h - 206, self.bounds.w - 340, 192)

    def draw(self, ui: Frame) -> None:
        scenery.dusk(ui)
        for seat, player in enumerate(self.players):
            rect = self.panel_of(seat)
            panel(ui, rect, YELLOW if seat == self.state.to_move else EDGE)
            ui.put(portrait(player.portrait), (rect.x + 46, rect.centery), 66)
            ui.text(player.name, (rect.x + 90, rect.centery), slab(20), width=rect.w - 190)
            for index, card in enumerate(self.cards_in(hand(seat)) * (not self.is_viewer(seat))):
                ui.put(self.sprite(card, DECK), *self.locate(hand(seat), index))
        for zone, label in ((DECK, "Deck"), (DISCARDS, "Pile")):
            cards = self.cards_in(zone)
            top = self.sprite(cards[-1], zone) if cards else None
            draw_pile(ui, self.locate(zone, 0), top, len(cards), label)
        draw_bulletin(ui, self, FRect(ui.bounds.w - 370, 150, 350, 300), "Bulletin")
        draw_toolbar(ui, self, column(FRect(ui.bounds.w - 150, ui.bounds.h - 200, 130, 180), 4))
        self.words_place = draw_prompt(
            ui, around((ui.bounds.w * 0.53, 300), 400, 190), self._prompt
        )
        for step in self.picker.next_steps(ui.held) if ui.held else ():
            if area := self.area_of(step):
                ui.target(step, area, partial(self.choose, ui.held, step))
                glow(ui, area)
        self.hand.show([] if self.viewer is None else self.cards_in(hand(self.viewer)))
        self.hand.draw(ui, self._hand_area, _CARD_WIDTH, self._look)
        if self.viewer is None:
            draw_cover(ui, self, self._hand_area, "It is your turn.")

    def draw_over(self, ui: Frame) -> None:
        self.hand.draw_dragged(ui)

    @property
    def _prompt(self) -> Prompt:
        if (decision := self.picker.decision) is None:
            mover = self.state.to_move
            return Prompt("Game over" if mover is None else f"{self.name(mover)}'s turn")
        steps = (step for step in self.picker.next_steps() if step.kind != "hand")
        buttons = [Choice(step.label, partial(self.choose, step), key=step) for step in steps]
        if self.refusal:
            return Prompt(decision.title, self.refusal, buttons, line_colour=RED)
        return Prompt(decision.title, decision.prompt, buttons)

    def _look(self, index: int, card: str) -> Look:
        step = Ref("hand", card=card)
        look = Look(self.sprite(card, DECK), self._presentation.closeup(card))
        if self.picker.decision is None:
            return look
        reason = self.picker.why_not(step)
        return look._replace(lifts=step, dim=bool(reason), tip=reason)


class _CardsHeld(ScoreHistory[Any]):
    measure = "Cards in hand"

    def score(self, state: Any, player: int) -> int:
        return len(state.seats[player].hand)

    def cause(self, events: Sequence[Event], side: Sequence[int]) -> None:
        return None


class SimplePresentation(Presentation):
    score_history = _CardsHeld()

    def __init__(self, game: str, face_of: Callable[[str], Face]) -> None:
        self._rules, self._face_of = rules_for(game), face_of
        self.back = card_frames.back(self._rules.title.upper(), "app/mascot", PURPLE)
        self.usual_players = self._rules.players[0]

    @property
    def gallery(self) -> Mapping[str, Sequence[str]]:
        return {"The deck": list(self._rules.cards or ())}

    def table(self, app: App, client: SharedScreen) -> SimpleTable:
        return SimpleTable(app, client, self)

    def face(self, card: str) -> Sprite:
        return card_frames.full(self._face_of(card))

    def closeup(self, card: str) -> Sprite:
        return card_frames.closeup(self._face_of(card))

    def option_rows(self, app: App, lineup: Lineup) -> tuple[()]:
        return ()

    def summary(self, lineup: Lineup) -> tuple[str, str]:
        return self._rules.title, f"{len(lineup.players)} players sit down."

    def progress(self, public: AnyView, lineup: Lineup) -> str:
        return f"Round {public.state.round}"

    def standings(self, public: AnyView) -> Sequence[Standing]:
        won = [player in public.state.winners for player in range(public.state.players)]
        return [Standing(player, it, "Won" if it else "Lost") for player, it in enumerate(won)]

    def verdict(self, public: AnyView, ending: GameOver) -> str:
        return f"It was decided in round {public.state.round}."
