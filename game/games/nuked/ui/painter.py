"""One frame of Nuked's table: what is drawn over what, and what answers the pointer."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.games.nuked.rules.cards import SETTLERS, VALUE
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.refusals import AIMED
from game.games.nuked.rules.state import TradeQuestion
from game.games.nuked.ui import centre, faces
from game.games.nuked.ui.choices import Lifted
from game.games.nuked.ui.prompts import cover_reason, prompt_for
from game.games.nuked.ui.seat_panel import draw_nameplate
from game.games.nuked.ui.settlement import draw_known_cards, draw_settlement, plane
from game.games.nuked.ui.teams import colour_of
from game.games.nuked.words.previews import gain, preview
from game.ui.gfx import scenery
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import glow, panel, row
from game.ui.gfx.theme import EDGE, GREEN, INK, RED, YELLOW, faded
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.cover import draw_cover
from game.ui.table.hand import Look, dragged_pose, draw_dragged
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.table.parts import area_of, draw_bulletin, draw_toolbar
from game.ui.table.prompt import draw_bubble, draw_prompt
from game.ui.widgets.card_frames import FULL

if TYPE_CHECKING:
    from game.games.nuked.ui.table import NukedTable

_NOWHERE = "There is nowhere to use that just now."


class Painter:
    def __init__(self, ui: Frame, table: "NukedTable") -> None:
        self._ui, self._table = ui, table
        self._layout, self._state, self._choices = table.layout, table.state, table.choices
        self._lights: list[tuple[FRect, bool]] = []
        self._planned = table.choices.paying
        self._bubble = (table.refusal, RED)

    def draw(self) -> None:
        ui, table, layout = self._ui, self._table, self._layout
        if ui.held is not None:
            self._offer_drops(ui.held)
        scenery.sunset(ui, layout.middle.bottom + 4)
        if table.at_home or not table.on_radar:
            centre.draw_round(ui, table)
        centre.draw_piles(ui, table)
        draw_bulletin(ui, table, layout.bulletin, "Wasteland Bulletin")
        for seat in range(self._state.players):
            self._draw_seat(seat)
        if layout.legend is not None:
            centre.draw_legend(ui, layout.legend, self._state.options.warmonger)
            centre.draw_turn_order(ui, table)
        self._offer_seats()
        for rect, aimed in self._lights:
            if aimed or rect.w > 80:
                glow(ui, rect.inflate(-4, -4), 8)
            else:
                ui.box(rect.inflate(2, 2), None, 6, YELLOW, 2.5)
            if aimed:
                ui.box(rect, faded(YELLOW, 0.1), 10)
        for seat in range(self._state.players):
            draw_known_cards(ui, table, seat)
        self._draw_words()
        draw_toolbar(ui, table, layout.toolbar)
        self._draw_hand()

    def draw_dragged(self) -> None:
        ui, state, lifted = self._ui, self._state, self._ui.held
        self._table.hand.draw_dragged(ui)
        if (dropped := self._table.dropped) is not None:
            draw_dragged(ui, dropped.sprite, dropped.pose)
        if lifted is None or lifted.kind == "hand" or not ui.controls.dragging:
            return
        if lifted.kind == "bomber":
            colour = colour_of(state, state.seats[state.turn].player)
            ui.put(plane(colour), dragged_pose(ui, 40).at, 54, -35)
        else:
            face = faces.compact(lifted.card)
            self._table.draw_carried(ui, lifted.card, face, dragged_pose(ui, 54))

    def _offer_drops(self, lifted: Lifted) -> None:
        ui, table, choices = self._ui, self._table, self._choices
        options, reason = [], ""
        for drop in choices.drops(lifted):
            ways = choices.ways_to(drop.intent)
            aimed = ui.target(
                drop.key, drop.area, partial(choices.attempt, drop.intent), bool(ways)
            )
            if ways:
                self._lights.append((drop.lit, aimed))
                options.append(ways[0])
                self._planned = ways[0] if aimed else self._planned
            elif aimed or (not reason and drop.key == ("seat", table.acting_seat)):
                reason = table.client.why_not(drop.intent) or ""
                self._bubble = (reason, RED) if aimed else self._bubble
        if lifted.kind == "hand":
            pile, allowed = area_of(self._layout.piles[1], faces.BACK), bool(choices.discard_size)
            aimed = ui.target("discards", pile, partial(choices.mark, lifted.place), allowed)
            self._lights += [(pile.inflate(4, 4), aimed)] * allowed
        if self._planned is None and len(set(options)) == 1:
            self._planned = options[0]
        if self._planned is not None and not (reason and self._bubble[0] == reason):
            self._bubble = (preview(self._state, self._planned, table.client.names), YELLOW)
        hint = (
            "Drop it on a lit place." if self._lights else _own_reason(lifted, reason) or _NOWHERE
        )
        ui.controls.missed = partial(table.refuse, hint)
        if not self._bubble[0]:
            self._bubble = (hint, YELLOW if self._lights else RED)

    def _offer_seats(self) -> None:
        for move in self._table.moves if isinstance(self._state.question, TradeQuestion) else ():
            rect = self._table.panel(move.target).rect
            hovered = self._ui.spot(
                Hotspot(("seat", move.target), rect, partial(self._table.play, move))
            )
            self._lights.append((rect, hovered))

    def _draw_seat(self, seat: int) -> None:
        ui, table, question = self._ui, self._table, self._state.question
        rect, planned = table.panel(seat).rect, self._planned if seat == table.acting_seat else None
        threatened = question is not None and not isinstance(question, TradeQuestion)
        threatened &= seat == table.acting_seat
        if threatened:
            glow(ui, rect.inflate(-2, -2), 13, RED)
        edge = RED if threatened or self._state.seats[seat].bombers else EDGE
        panel(ui, rect, YELLOW if table.is_on_turn(seat) else edge)
        draw_settlement(ui, table, seat, planned)
        draw_nameplate(ui, table, seat, gain(planned) if planned else 0)

    def _draw_words(self) -> None:
        ui, table, layout = self._ui, self._table, self._layout
        prompt, (words, colour) = prompt_for(table), self._bubble
        if table.hint is not None and self._choices.paying is None:
            prompt = prompt._replace(line=table.hint.reason, line_colour=HINT_COLOUR)
        if words and layout.bubble is None:
            prompt = prompt._replace(line=words, line_colour=colour)
        elif words and layout.bubble is not None:
            draw_bubble(ui, layout.bubble, words, colour)
        if table.on_radar:
            self._draw_radar()
        if table.reading is None or table.at_home:
            table.words_place = draw_prompt(ui, layout.prompt, prompt)
        if table.reading is not None:
            glow(ui, area_of(layout.reading, table.reading).inflate(-3, -3), 13)
            ui.put(table.reading, *layout.reading)

    def _draw_radar(self) -> None:
        cards, layout = self._table.on_radar, self._layout
        height = min(FULL[1], layout.middle.h - 2)
        width = height * FULL[0] / FULL[1]
        sheet = around(layout.middle.center, min(5, len(cards)) * (width + 4) + 8, height + 12)
        if self._table.at_home:
            sheet.left = layout.prompt.right + 8
        else:
            sheet.right = max(sheet.w + 8, layout.prompt.centerx - 190)
        self._ui.box(sheet, INK, 14, GREEN, 3)
        for number, place in enumerate(row(sheet.inflate(-12, -12), len(cards), 4)):
            self._ui.put(faces.full(cards[number]), place.center, width)
            self._ui.spot(Hotspot(("radar", number), place, closeup=faces.closeup(cards[number])))

    def _draw_hand(self) -> None:
        table, layout = self._table, self._layout
        if table.viewer is None:
            table.hand.show([])
            draw_cover(self._ui, table, layout.hand.inflate(0, -6), cover_reason(table))
        else:
            table.hand.show(self._state.seats[self._state.seat_of(table.viewer)].hand)
            table.hand.draw(self._ui, layout.hand, layout.card_width, self._look)

    def _look(self, index: int, card: str) -> Look:
        table, choices = self._table, self._choices
        if card not in VALUE:
            return Look(faces.BACK)
        look = Look(faces.full(card), faces.closeup(card))
        if not table.moves or isinstance(self._state.question, TradeQuestion):
            return look
        if choices.paying is not None:
            chosen = choices.paying.verb == "play" and card == choices.paying.card
            chosen &= index == table.hand.cards.index(card)
            return look._replace(dim=not chosen, label="PLAYING" if chosen else "")
        lifted = Lifted("hand", card, index)
        if choices.discarding:
            label = "DISCARD" if index in (choices.marked or ()) else ""
            return look._replace(
                lifts=lifted, click=partial(choices.mark, index), label=label, colour=RED
            )
        usable = choices.can_use(lifted)
        free = usable and self._state.free_settler and card in SETTLERS
        tip = "" if usable else self._why_unusable(lifted)
        return look._replace(lifts=lifted, dim=not usable, label="FREE" if free else "", tip=tip)

    def _why_unusable(self, lifted: Lifted) -> str:
        """Only for the card pointed at, since asking the rules takes a fresh view."""
        if self._ui.controls.hovered != (self._table.hand.name, lifted.place):
            return ""
        reason = self._table.client.why_not(Move("play", lifted.card)) or ""
        return _own_reason(lifted, reason) or _NOWHERE


def _own_reason(lifted: Lifted, reason: str) -> str:
    """The refusal for one's own seat explains a card that is played at home, but not an attack."""
    return "" if lifted.card in AIMED else reason
