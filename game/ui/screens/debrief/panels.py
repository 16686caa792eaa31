"""The Debrief's figures: accuracy, luck against skill, and a card for each costly decision."""

from collections import Counter

from pygame import FRect, Vector2

from game.ai.hints import percent
from game.ai.review import Grade, Report
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import panel, plate, row, tag
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import (
    AQUA,
    DEEP_RED,
    GREEN,
    INK,
    MUTED,
    PAPER,
    RED,
    SLATE,
    SOFT_INK,
    WELL,
    YELLOW,
    darker,
    lighter,
    mix,
)
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.screens.debrief.chance_chart import GRADE_COLOURS, draw_badge, signed
from game.ui.screens.debrief.story import CostlyDecision, ShownMove
from game.ui.table.presentation import Presentation
from game.ui.widgets.buttons import button
from game.ui.widgets.text_fitting import if_cut, largest_fitting

_COUNTS: dict[Grade, str] = {
    "good": "Good",
    "loose": "Loose",
    "mistake": "Mistakes",
    "blunder": "Blunders",
}
_TITLES: dict[Grade, str] = {
    "good": "Round {round}",
    "loose": "Round {round} · Loose",
    "mistake": "Round {round} · A mistake",
    "blunder": "Round {round} · A blunder",
}
_MOST_PIPS = 24


def draw_accuracy(ui: Frame, rect: FRect, report: Report, usual: float | None) -> None:
    tip = "How close the choices came to the best ones, judged by what was known at the time."
    ui.spot(Hotspot("accuracy", rect, tip=tip, focusable=False))
    panel(ui, rect)
    hub, accuracy = Vector2(rect.x + 68, rect.centery), report.accuracy
    ui.disc(hub, 55, WELL, INK, 2)
    turns = range(0, round(360 * (accuracy or 0)) + 1, 3)
    if len(turns) > 1:
        ui.stroke([hub + Vector2(0, -46).rotate(turn) for turn in turns], YELLOW, 13)
    ui.text("–" if accuracy is None else f"{accuracy:.0%}", hub, slab(27), "centre", 74)
    side = FRect(rect.x + 138, rect.y + 47, rect.w - 154, 22)
    ui.text("Accuracy", (side.x, rect.y + 26), slab(20), width=104)
    if usual is not None:
        tag(ui, f"Usually {usual:.0%}", (side.right, rect.y + 26), SLATE, "right")
    grades, order = [verdict.grade for verdict in report.verdicts], list(GRADE_COLOURS)
    # In a long game one pip stands for several decisions, and shows the worst of them.
    step = 1 + (len(grades) - 1) // _MOST_PIPS or 1
    pips = [max(grades[at : at + step], key=order.index) for at in range(0, len(grades), step)]
    for place, grade in zip(row(side, max(len(pips), 12), 2), pips, strict=False):
        ui.box(place, GRADE_COLOURS[grade], 3)
    counts = Counter(grades)
    for place, (grade, label) in zip(row(side.move(0, 30), 4, 0), _COUNTS.items(), strict=True):
        ui.text(str(counts[grade]), place.center, slab(19, GRADE_COLOURS[grade]), "centre")
        under = (place.centerx, place.bottom + 9)
        ui.text(label, under, plain(13, MUTED), "centre", place.w - 5)


def draw_luck_and_skill(ui: Frame, rect: FRect, report: Report) -> None:
    panel(ui, rect)
    ui.text("Luck or skill?", (rect.x + 17, rect.y + 25), slab(20))
    start, result, skill = (round(100 * it) for it in (report.start, report.result, report.skill))
    luck = result - start - skill
    rows = (
        ("Luck", "dice", luck, "The cards, the dice and all that the others did."),
        ("Skill", "bulb", skill, "What the choices gained or lost against a normal computer's."),
    )
    low, high = min(0, luck, skill), max(1, luck, skill)
    for number, (label, icon, value, tip) in enumerate(rows):
        track = FRect(rect.x + 140, rect.y + 50 + 40 * number, rect.w - 156, 30)
        line = FRect(rect.x + 8, track.y, rect.w - 16, track.h)
        ui.spot(Hotspot(icon, line, tip=tip, focusable=False))
        colour = GREEN if value >= 0 else RED
        ui.icon(icon, (rect.x + 26, track.centery), 19, colour)
        ui.text(label, (rect.x + 42, track.centery), bold(17), width=42)
        style = slab(18, lighter(colour, 0.3))
        ui.text(signed(value), (track.x - 6, track.centery), style, "right", 48)
        ui.box(track, WELL, 7)
        scale = (track.w - 12) / max(50, high - low)
        zero = track.x + 6 - low * scale
        if value:
            bar = FRect(zero + min(0, value) * scale, track.y + 4, abs(value) * scale, 22)
            ui.box(bar, colour, min(4, bar.w / 2))
        ui.fill(FRect(zero - 1, track.y - 5, 2, 40), PAPER)
    words = f"From an even share of {start}%, they bring it to {result}%."
    if report.was_stopped:
        words = f"From {start}%, they brought it to {result}% when play was stopped."
    ui.paragraph(
        words, FRect(rect.x + 12, rect.y + 128, rect.w - 24, 40), plain(15), "centre", True
    )


def draw_decision(
    ui: Frame, rect: FRect, number: int, it: CostlyDecision, faces: Presentation, retry: Action
) -> None:
    plate(ui, rect, PAPER)
    ui.box(FRect(rect.topleft, (rect.w, 38)), INK, 12)
    ui.fill(FRect(rect.x, rect.y + 24, rect.w, 14), INK)
    draw_badge(ui, (rect.x + 22, rect.y + 19), RED, str(number), 13)
    title = _TITLES[it.verdict.grade].format(round=max(1, it.verdict.round))
    ui.text(title, (rect.x + 44, rect.y + 19), slab(18), width=rect.w - 200)
    cost = [
        Span("chance ", plain(14, MUTED)),
        Span(signed(-it.verdict.points), slab(19, lighter(RED, 0.3))),
    ]
    ui.text(cost, (rect.right - 14, rect.y + 19), align="right")
    played, better = row(FRect(rect.x + 10, rect.y + 45, rect.w - 20, 98), 2, 10)
    _draw_move(ui, played, "Played", it.played, faces, RED, DEEP_RED)
    _draw_move(ui, better, "Better", it.better, faces, GREEN, darker(GREEN, 0.45))
    reason = FRect(rect.x + 10, played.bottom + 2, rect.w - 20, 40)
    ui.paragraph(it.reason, reason, plain(14, SOFT_INK), "centre", middle=True, leading=1.12)
    place = FRect(rect.x + 10, rect.bottom - 47, rect.w - 20, 38)
    tip = "A new game begins at this decision. It counts as a known deal."
    button(ui, place, "Try again from here", retry, AQUA, "undo", key=("retry", number), tip=tip)


def _draw_move(
    ui: Frame, rect: FRect, title: str, move: ShownMove, faces: Presentation, tint: str, ink: str
) -> None:
    ui.box(rect, mix(PAPER, tint, 0.18), 9, mix(PAPER, tint, 0.6), 2)
    left = rect.x + 12
    if move.card:
        ui.put(faces.small_face(move.card, 60), (rect.x + 37, rect.centery), 60)
        left = rect.x + 74
    room = rect.right - left - 5
    ui.text(title, (left, rect.y + 15), bold(14, ink), width=room)
    name = faces.card_words(move.card)[0] if move.card else ""
    tip = move.preview
    if name in move.label or if_cut(ui, move.label, plain(13), room):
        tip = tip if name in move.label else f"{name}. {tip}".strip()
        words = around((left + room / 2, rect.y + 43), room, 42)
        style = largest_fitting(ui, move.label, bold(15, INK), (room, 36), 1.05)
        ui.paragraph(move.label, words, style, middle=True, leading=1.05)
    else:
        ui.text(name, (left, rect.y + 34), bold(15, INK), width=room)
        ui.text(move.label, (left, rect.y + 52), plain(13, SOFT_INK), width=room)
    ui.text(percent(move.chance), (left, rect.bottom - 19), slab(26, ink), width=room)
    ui.spot(Hotspot((title, rect.x), rect, tip=tip, focusable=False))
