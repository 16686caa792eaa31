"""What a person can do in this frame: lit places, previews, warnings and reasons."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from game.games.nuclear_war.rules.cards import CARDS, WARHEADS
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Commit, Intercept, Plan, Replace
from game.games.nuclear_war.ui import faces, sky
from game.games.nuclear_war.ui.choices import Drop, Lifted
from game.games.nuclear_war.words.previews import of_move
from game.ui.gfx.decor import glow, tag
from game.ui.gfx.theme import GREEN, RED, YELLOW, faded
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.hand import Look

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable

_PREVIEWS = {
    "deter": "Show your {} to everyone. You still lay a card afterwards.",
    "undeter": "Take your {} back into your hand.",
    "intercept": "Stop the attack with your {}.",
    "place": "Lay your {} face down.",
    "replace": "Lay your {} here, and take the old card back.",
}


class Offers:
    def __init__(self, ui: Frame, table: "NuclearWarTable") -> None:
        self._ui, self._table, self._choices = ui, table, table.choices
        self.planned = None if table.choices.doubted is None else table.choices.doubted[0]
        """The move that is being weighed up."""
        self.note = (table.refusal, RED)
        """Words and a colour that take the place of the prompt's."""

    def draw(self) -> None:
        ui, table = self._ui, self._table
        if not table.moves:
            return
        if (card := self._choices.aimed_card) is not None:
            for seat in range(table.state.players):
                self._offer_target(seat, card)
        if ui.held is None:
            self.planned = self.planned or self._hovered_move()
            return
        ui.controls.missed = partial(table.refuse, "Drop it on a lit place.")
        if ui.held.kind in ("hand", "deterrent"):
            self._offer_drops(ui.held)
        elif ui.held.kind == "warhead":
            self.note = ("Drop it on a lit carrier.", YELLOW)

    def _hovered_move(self) -> Move | None:
        for index, card in enumerate(self._table.hand.cards):
            if self._ui.controls.hovered == ("hand", index):
                return Move("place", card) if self._choices.is_legal(Move("place", card)) else None
        return None

    def _offer_target(self, seat: int, card: str) -> None:
        ui, table, move = self._ui, self._table, self._choices.at(seat)
        island, panel = table.island(seat), table.panel(seat)
        legal, play = self._choices.is_legal(move), partial(table.play, move)
        aimed = ui.spot(
            Hotspot(("panel", seat), panel.header.union(panel.people), play, focusable=False)
        )
        aimed |= ui.spot(Hotspot(("seat", seat), island.rect, play, focusable=legal))
        if ui.held is not None:
            aimed = ui.target(("seat", seat), island.rect, play, legal)
            aimed |= ui.target(("panel", seat), panel.rect, play, legal)
        if not legal:
            return
        if aimed:
            glow(ui, panel.rect.inflate(-6, -6), 11, RED)
            sky.draw_dots(ui, sky.course(table, table.show.actor, seat))
            self.note = (of_move(table.state, table.show.actor, move, table.client.names), YELLOW)
        ui.put(sky.crosshair(), island.at, island.radius * (1.45 if aimed else 1))
        people = f"{table.state.seats[seat].population}M"
        tag(ui, people, (island.at.x, island.at.y + island.radius * 0.7), YELLOW, size=14)

    def _offer_drops(self, lifted: Lifted) -> None:
        choices, drops = self._choices, self._choices.drops(lifted)
        self.planned = drops[0].move if drops[0].move.verb == "place" else None
        for drop in drops:
            self._offer_drop(drop, lifted, only=len(drops) == 1)
        refused = self.note[0] and self.note[1] == RED
        if not refused and self.planned is not None and (warning := choices.warning(self.planned)):
            self.note = (warning, RED)

    def _offer_drop(self, drop: Drop, lifted: Lifted, only: bool) -> None:
        ui, (key, area, move) = self._ui, drop
        legal = self._choices.is_legal(move)
        aimed = ui.target(key, area, partial(self._choices.attempt, move, lifted), legal)
        if move.verb in ("place", "replace"):
            aimed |= ui.controls.aimed == ("schedule", move.slot)
        if legal:
            glow(ui, area.inflate(-4, -4), 8)
        if aimed and legal:
            ui.box(area, faded(YELLOW, 0.2), 8)
            self.planned = move
            self.note = (_PREVIEWS[move.verb].format(CARDS[move.card].name), YELLOW)
        elif not legal and (aimed or only):
            self.note = (self._table.client.why_not(move) or "", RED)

    def look(self, index: int, card: str) -> Look:
        choices, state = self._choices, self._table.state
        look, lifted = Look(faces.full(card), faces.closeup(card)), Lifted("hand", card, index)
        question = state.question
        if not self._table.moves or not isinstance(question, Commit | Plan | Replace | Intercept):
            return look
        look = look._replace(lifts=lifted)
        if choices.doubted is not None and choices.doubted[1] == lifted:
            return look._replace(sprite=faces.stamped(card, "WASTED", RED))
        if isinstance(question, Intercept):
            if choices.is_legal(Move("intercept", card)):
                return look._replace(sprite=faces.stamped(card, "STOPS IT", GREEN))
            return look._replace(dim=True)
        laying = choices.laying(lifted)
        if card in WARHEADS and choices.is_legal(laying):
            flies = forecast(state, question.seat, laying)[-1].outcome == "attack"
            return look._replace(sprite=faces.stamped(card, "WILL FLY", GREEN)) if flies else look
        return look


def place_focus(ui: Frame, table: "NuclearWarTable") -> None:
    """Each new decision puts the keyboard on its first control, and none leaves it on Undo."""
    choices, spots = table.choices, ui.controls.spots
    moment = (table.state.question, choices.pair, choices.doubted) if table.moves else None
    if moment == table.focused_for:
        return
    table.focused_for = moment
    wanted: list[Hashable] = ["line", "Lay it anyway", "Intercept", "Take the hit"]
    wanted += [("seat", seat) for seat in range(table.state.players)]
    wanted += ["Suggested salvo", "Fire!", "Done"]
    ui.controls.focus = next((key for key in wanted if key in spots and spots[key].focusable), None)
