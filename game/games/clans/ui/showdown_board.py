"""The board on which hands are laid open: one caller's, or everyone's in the showdown."""

import math
from typing import NamedTuple

from pygame import FRect

from game.core.wording import counted
from game.core.zones import HIDDEN
from game.games.clans.ui import faces
from game.games.clans.ui.display import Board, Display
from game.games.clans.ui.layout import CARD_WIDTH, Layout, card_area
from game.games.clans.ui.pieces import draw_card
from game.games.clans.words import captions
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import column, glow, panel, ribbon, row, sunburst, tag
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import EDGE, INK, MUTED, PAPER, RED, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.widgets.portraits import portrait


class Place(NamedTuple):
    rect: FRect
    cards: list[Pose]


def back_at(index: int) -> Sprite:
    return faces.BACK if index else faces.CHARACTER_BACK


def _frame(layout: Layout, board: Board) -> FRect:
    if not board.showdown:
        return FRect(layout.sheet.x, layout.sheet.y + 12, layout.sheet.w, 318)
    whole = layout.field.union(layout.console.rect)
    return around((whole.centerx, whole.centery - 14), 1256, 620)


def places(layout: Layout, board: Board) -> dict[int, Place]:
    frame, count = _frame(layout, board), len(board.rows)
    body = FRect(frame.x + 12, frame.y + 66, frame.w - 24, frame.h - 78)
    across = 1 if count <= 2 else 2 if count <= 6 else 3 if count <= 12 else 4
    lines = column(body, math.ceil(count / across), 7)
    cells = [cell for line in lines for cell in row(line, across, 7)]
    if count > 1 and count % across:
        spare = (cells[-1].right - cells[count - 1].right) / 2
        cells[-across:] = [cell.move(spare, 0) for cell in cells[-across:]]
    return {seat: _place(cell) for seat, cell in zip(board.rows, cells, strict=False)}


def _place(cell: FRect) -> Place:
    width = int(min((cell.w - 58) / 5, (cell.h - 50) / 1.4, CARD_WIDTH + 20))
    rect = around(cell.center, min(cell.w, 5 * width + 150), cell.h)
    left, y = rect.centerx - 2 * (width + 7) - 4, rect.centery + 17
    return Place(rect, [Pose((left + n * (width + 7) + 8 * (n > 0), y), width) for n in range(5)])


def _rays(size: tuple[float, float]) -> Sprite:
    def paint(canvas: Canvas) -> None:
        sunburst(canvas, canvas.bounds, "#3a2450", "#4a2a5c", 20)
        canvas.keep_inside(canvas.bounds.inflate(-10, -10), 9)

    return Sprite("board", size, paint)


def draw_board(ui: Frame, display: Display, board: Board) -> None:
    frame, failed = _frame(display.layout, board), board.leaders == ()
    if board.showdown:
        ui.fill(ui.bounds, "#1a1430")
        ui.controls.spots.clear()
    ui.spot(Hotspot("board", frame, focusable=False))
    panel(ui, frame, RED if failed else YELLOW)
    ui.put(_rays(frame.size), frame.center)
    ui.put(ribbon(board.title, 560, RED if failed else YELLOW), (frame.centerx, frame.y + 4))
    ui.text(board.line, (frame.centerx, frame.y + 49), bold(18), "centre", frame.w - 30)
    for seat, place in places(display.layout, board).items():
        _draw_row(ui, display, board, seat, place)


def _draw_row(ui: Frame, display: Display, board: Board, seat: int, place: Place) -> None:
    rect, opened, leads = place.rect, board.opened.get(seat), seat in (board.leaders or ())
    ui.box(rect, WELL, 11, YELLOW if leads else EDGE, 3 if leads else 1.5)
    y, right = rect.y + 20, rect.right - 10
    ui.put(portrait(display.players[seat].portrait), (rect.x + 22, y), 30)
    if opened is not None:
        colour = YELLOW if opened.goals else MUTED
        score = counted(len(opened.goals), "Goal Card" if rect.w > 360 else "goal")
        right = tag(ui, score, (right, y), colour, "right", 14).left - 7
    if seat in display.state.callers:
        call = f"{captions.ordinal(display.state.callers.index(seat) + 1)} call"
        right = tag(ui, call, (right, y), RED, "right", 14).left - 7
    style = slab(17, YELLOW if leads else PAPER)
    ui.text(display.name(seat), (rect.x + 43, y), style, width=right - rect.x - 43)
    for index, (card, pose) in enumerate(zip(board.rows[seat], place.cards, strict=True)):
        if card == HIDDEN:
            ui.put(back_at(index), *pose)
        elif card is not None:
            goal = opened is not None and card in opened.goals
            if goal:
                glow(ui, card_area(pose).inflate(-2, -2), pose.width / 11)
            draw_card(ui, ("board", seat, index), card, pose, goal)
    if board.showdown and board.leaders is not None and not leads:
        ui.box(rect, INK + "78", 11)
