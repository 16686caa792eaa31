"""A settlement drawn as a town: its land, its buildings, and the value of each card."""

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from game.games.nuked.rules.cards import CARDS, MOTHER, SUPPLIES, VALUE, worth
from game.games.nuked.rules.state import State
from game.games.nuked.ui import faces, town_art
from game.games.nuked.ui.display import CLOSING, EATEN, OPENING, RISING, Display
from game.games.nuked.ui.town_plan import Lot, TownPlan
from game.games.nuked.words import captions
from game.ui.gfx.canvas import Canvas, Point, around
from game.ui.gfx.decor import dashed
from game.ui.gfx.fonts import SMALLEST, Style, bold
from game.ui.gfx.theme import AQUA, INK, ORANGE, PAPER, WHITE, YELLOW, faded, lighter
from game.ui.table.animator import ease, ease_out, overshoot, span
from game.ui.table.base import Table

_PILE = ((-0.2, 0), (0.2, 0), (0, -0.48), (-0.3, -0.55), (0.3, -0.55), (0, -0.95))
"""Where each of a heap of supplies lies, as shares of its size."""
_SIZE_STEP = 6
"""Pictures come in sizes this far apart, so that a growing town seldom needs a new one."""


class Resident(NamedTuple):
    """A lot where it is drawn, and how."""

    lot: Lot
    paid: int = 0
    lit: bool = False
    newest: bool = False
    """Whether it is the last of its card, which is the one that has just moved in."""


def _stepped(size: float) -> float:
    return max(_SIZE_STEP, round(size / _SIZE_STEP) * _SIZE_STEP)


def stage_of(state: State, seat: int) -> int:
    """How far a town has come toward its share of the goal, as an index of `OUTLOOKS`."""
    share = state.seats[seat].score * state.players / state.teams / state.options.goal
    return min(len(town_art.OUTLOOKS) - 1, int(share * len(town_art.OUTLOOKS)))


class Town:
    def __init__(
        self, canvas: Canvas, table: Table[State], display: Display, seat: int, plan: TownPlan
    ) -> None:
        self._canvas, self._seat, self._plan = canvas, seat, plan
        self._state, self._progress = table.state, table.animator.progress
        self._body = display.panel(seat).body
        self._street = self._body.h / plan.streets
        self._chip = plan.type_size + 2
        self._ground = self._body.h / plan.streets - town_art.horizon(self._body.h, plan.streets)
        self.in_ruins = seat in display.craters and not any(lot.copies for lot in plan.lots)

    def draw_land(self) -> None:
        canvas, body, seat, streets = self._canvas, self._body, self._seat, self._plan.streets
        land = town_art.landscape(body.size, stage_of(self._state, seat), streets)
        canvas.put(
            town_art.crater(body.size, captions.RUINS) if self.in_ruins else land, body.center
        )
        shut = float(self._state.seats[seat].bunkered)
        if (closing := self._progress((CLOSING, seat))) is not None:
            shut = ease(closing)
        elif (opening := self._progress((OPENING, seat))) is not None:
            shut = 1 - ease(opening)
        if shut:
            self._draw_dome(shut)

    def _draw_dome(self, shut: float) -> None:
        canvas, body = self._canvas, self._body
        dome = town_art.dome(body.size, town_art.horizon(body.h, self._plan.streets))
        if shut == 1:
            canvas.put(dome, body.center)
            return
        reach = body.w / 2 * shut
        for left, edge in ((body.x, body.x + reach), (body.right - reach, body.right - reach)):
            with canvas.clipped(FRect(left, body.y, reach, body.h)):
                canvas.put(dome, body.center)
            canvas.box(around((edge, body.centery), 8, body.h - 2), YELLOW, 3, INK, 2)

    def draw(self, residents: list[Resident]) -> None:
        """In layers, so that no picture ever hides a value."""
        if not self.in_ruins:
            self._draw_storehouse()
        for resident in residents:
            if resident.lit or resident.paid:
                self._canvas.box(resident.lot.rect.inflate(-1, -1), faded(YELLOW, 0.3), 6, YELLOW)
        for resident in residents:
            if resident.lot.card not in SUPPLIES:
                self._draw_building(resident)
        for resident in residents:
            self._draw_figure(resident)
        for resident in residents:
            self._draw_value(resident)
        if not self.in_ruins:
            self._draw_supply_total()

    def _barn(self) -> FRect:
        place = self._plan.storehouse.move(self._body.topleft)
        floor = place.bottom - self._ground + (5 if self._plan.streets == 1 else 3)
        height = min(place.w * 0.93, floor - place.y - 1)
        return FRect(place.x, floor - height, place.w, height)

    def _draw_storehouse(self) -> None:
        barn = self._barn()
        self._canvas.put(town_art.building("storehouse", *barn.size), barn.center)

    def _draw_supply_total(self) -> None:
        barn, plan = self._barn(), self._plan
        y = barn.y + max(barn.h * 0.34, self._chip / 2)
        if plan.streets == 2:
            y = self._body.y + plan.storehouse.bottom - self._chip / 2 - 2
        total = worth(self._state.seats[self._seat].settlement, SUPPLIES)
        self.draw_total(total, (barn.centerx, y), barn.w - 1, "supply", AQUA)

    def draw_total(self, total: int, at: Point, room: float, icon: str, colour: str) -> None:
        canvas, words = self._canvas, str(total)
        style = self._fitting(words, room - 19, WHITE)
        plate = around(at, min(room, canvas.measure(words, style) + 24), self._chip)
        canvas.box(plate, INK, 5)
        canvas.icon(icon, (plate.x + 9, plate.centery), 12, colour)
        canvas.text(words, (plate.centerx + 6.5, plate.centery), style, "centre")

    def _fitting(self, words: str, room: float, ink: str) -> Style:
        wanted = bold(self._plan.type_size, ink)
        share = min(1, room / self._canvas.measure(words, wanted))
        return wanted._replace(size=max(SMALLEST, int(wanted.size * share)))

    def _risen(self, resident: Resident) -> float:
        share = self._progress((RISING, self._seat, resident.lot.card)) if resident.newest else None
        return 1 if share is None else share

    def _draw_building(self, resident: Resident) -> None:
        canvas, (card, copies, rect), one = self._canvas, resident.lot, self._plan.streets == 1
        floor = rect.bottom - self._ground + 3
        height = self._street - self._ground + (0 if one else 2)
        width = _stepped(min(max(rect.w * 1.12, 30, height * 0.45), height * (0.7 if one else 1)))
        sprite = town_art.building(card, width, height)
        x = min(rect.centerx + rect.w * 0.1, self._body.right - width / 2 - 1)
        if not copies:
            canvas.put_zoomed(sprite, (x, floor - height / 2), width, 0, 1, 0.5)
        elif (risen := self._risen(resident)) < 1:
            sunk = height * (1 - overshoot(span(risen, 0.1, 0.9)))
            with canvas.clipped(FRect(x - width, floor - 2 * height, 2 * width, 2 * height)):
                canvas.put(sprite, (x, floor - height / 2 + sunk))
            _draw_dust(canvas, (x, floor), width, risen)
        else:
            for copy in reversed(range(min(copies, 1 + one))):
                canvas.put(sprite, (x - copy * width * 0.28, floor - height / 2))

    def _draw_figure(self, resident: Resident) -> None:
        canvas, (card, copies, rect) = self._canvas, resident.lot
        supply, floor = card in SUPPLIES, rect.bottom - self._chip + 1
        tallest = self._street * (0.31 if self._plan.streets == 1 else 0.54)
        width = _stepped(min(rect.w * (1.2 if supply else 1), tallest))
        sprite = town_art.figure(card, not supply)
        aside = 0 if supply else min(rect.w * 0.22, max(0, rect.w - width * 0.72) / 2)
        at = Vector2(rect.centerx - aside, floor - width * 0.475)
        if not copies:
            canvas.put_zoomed(sprite, at, width, 0, 1, 0.55)
            return
        at.y -= width * 0.45 * abs(math.sin(self._risen(resident) * math.tau))
        eaten = self._progress((EATEN, self._seat)) if supply else None
        heap = _PILE[: min(copies, 6 if self._plan.streets == 1 else 2)]
        for across, up in reversed(heap) if supply and copies > 1 else [(0, 0)]:
            place = at + Vector2(across, up) * width
            if eaten is None:
                canvas.put(sprite, place, width)
            else:
                left = 1 - int(span(eaten, 0.3, 0.9) * 4) / 4
                place += (2 * math.sin(eaten * 70 + place.x), width * (1 - left) / 2)
                canvas.put_zoomed(sprite, place, width, 0, left)

    def _draw_value(self, resident: Resident) -> None:
        canvas, (card, copies, rect) = self._canvas, resident.lot
        face, chosen = faces.face(card), resident.paid or not copies
        words = f"+{VALUE[card]}" if not copies else str(VALUE[card] or "")
        marks = [mark for mark in (face.mark, face.second_mark) if mark]
        marks += ["robot"] * (card == MOTHER)
        style = self._fitting("+00" if not copies else "00", rect.w - 5, INK)
        if card == MOTHER and canvas.measure(face.heading, bold(SMALLEST)) + 7 < rect.w:
            words, style = face.heading, bold(SMALLEST, INK)
        wide = min(rect.w - 1, canvas.measure(words or "00", style) + 13)
        icon = min(self._chip - 4, 18)
        beside = bool(marks) and bool(words) and wide + len(marks) * icon + 4 <= rect.w - 1
        extra = (len(marks) * icon + 2) * beside
        chip = around((rect.centerx, rect.bottom - self._chip / 2 - 2), wide + extra, self._chip)
        colour = ORANGE if CARDS[card].kind == "militia" else face.colour
        colour = YELLOW if chosen else PAPER if card == MOTHER else lighter(colour, 0.35)
        if not copies:
            dashed(canvas, rect.inflate(-1, -2), YELLOW, 6)
        elif resident.lit:
            canvas.box(chip.inflate(4, 4), YELLOW, 7)
        if beside:
            canvas.box(chip, INK, 5)
        value = FRect(chip.topleft, (wide, chip.h))
        canvas.box(value, colour, 5, INK, 1.5)
        canvas.text(words, value.center, style, "centre")
        for number, mark in enumerate(marks):
            if beside:
                canvas.icon(
                    mark, (value.right + (number + 0.5) * icon, chip.centery), icon - 3, WHITE
                )
            elif not words:
                canvas.icon(mark, chip.center, icon, INK)
            else:
                at = (chip.right - 6, chip.y - 6 - 13 * number - 14 * (copies > 1))
                canvas.disc(at, 7.5, INK)
                canvas.icon(mark, at, 11, WHITE)
        self._draw_count(resident, chip)

    def _draw_count(self, resident: Resident, chip: FRect) -> None:
        canvas, copies, paid = self._canvas, resident.lot.copies, resident.paid
        style = bold(round(SMALLEST * (1 + canvas.growth) / 2), WHITE)
        height, y = style.size + 2, chip.y + 1
        if copies > 1:
            words = f"×{copies}"
            badge = FRect(0, y - height, canvas.measure(words, style) + 5, height)
            badge.right, y = chip.right, badge.y
            canvas.box(badge, INK, 5)
            canvas.text(words, badge.center, style, "centre")
        if paid:
            words = captions.PAY_SOME.format(count=paid) if copies > 1 else captions.PAY
            style = style._replace(colour=INK)
            badge = around((chip.centerx, y - height / 2), canvas.measure(words, style) + 5, height)
            canvas.box(badge, YELLOW, 4, INK, 1)
            canvas.text(words, badge.center, style, "centre")


def _draw_dust(canvas: Canvas, foot: Point, width: float, share: float) -> None:
    for side in (-1, -0.45, 0.45, 1):
        if radius := round(width * (0.24 - 0.07 * abs(side)) * math.sin(share * math.pi)):
            at = Vector2(foot) + (side * width * (0.3 + 0.35 * ease_out(share)), -radius * 0.7)
            canvas.disc(at, radius, PAPER, INK, 1.5)
