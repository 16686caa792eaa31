"""Between the fields: whose decision it is, the attack's arrow, and what a move would do."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.core.decision import Option, Ref
from game.games.nsnations import decisions
from game.games.nsnations.policy import answering
from game.games.nsnations.rules.state import State
from game.games.nsnations.ui.display import Display
from game.games.nsnations.ui.faces import heavy
from game.games.nsnations.ui.layout import Layout
from game.games.nsnations.words import captions, previews, prompts
from game.games.nsnations.words.previews import Preview
from game.ui.gfx.canvas import Canvas, Point, around
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import DEEP_RED, INK, PAPER, YELLOW, ink_on
from game.ui.input.frame import Frame
from game.ui.table.prompt import ON_A_PHONE
from game.ui.widgets.buttons import button

_PLATE_WIDTH = 380
_CLEARANCE = 24


def asked_about(display: Display) -> Ref | None:
    """The first ability that the person at the table is being asked about."""
    state, seat = display.state, display.state.to_move or 0
    slots = answering(state, display.players[seat].orders, "ask") if display.options else []
    return (
        decisions.ability(seat, slots[0], state.seats[seat].field[slots[0]].card) if slots else None
    )


def prompt_for(
    display: Display, held: Ref | None, aimed: Option | None, resting: bool
) -> tuple[str, str]:
    state, seat = display.state, display.state.to_move
    if seat is not None and display.showing.dealing:
        return prompts.DEALING
    person = seat is not None and display.players[seat].is_person
    title = prompts.title(state, display.names, person)
    if not person:
        return title, prompts.GAME_OVER if seat is None else prompts.HURRY_COMPUTER
    if resting and seat is not None and display.players[seat].on_phone and not state.question:
        return title, ON_A_PHONE.format(name=display.players[seat].name)
    if state.question or not display.options:
        return title, "" if state.question or resting else prompts.HURRY
    if aimed is not None:
        return title, prompts.let_go(aimed)
    if held is None:
        return title, prompts.table_prompt(state, display.verbs)
    if held.kind == "safe_zone" or not display.yet_to_attack:
        return title, prompts.CHOOSE_PLACE
    recall = "recall" in display.verbs and held.kind == "field"
    return title, prompts.CHOOSE_TARGET_OR_RECALL if recall else prompts.CHOOSE_TARGET


def draw_prompt(
    ui: Frame,
    display: Display,
    words: tuple[str, str],
    choose: Callable[[Ref], None],
    may_widen: bool,
) -> None:
    rect, (title, line) = display.layout.prompt, words
    if may_widen and display.state.sudden is None:
        rect = FRect(rect.topleft, (rect.w * ui.growth, rect.h))
    plate(ui, rect, INK)
    width = rect.w - 26
    ui.text(title, (rect.x + 13, rect.y + 19), heavy(ui, title, 19, YELLOW, width), width=width)
    body = FRect(rect.x + 13, rect.y + 35, rect.w - 24, 36)
    if use := asked_about(display):
        yes, no = FRect(body.x - 3, body.y, 180, 35), FRect(body.x + 184, body.y, 76, 35)
        button(ui, yes, use.label, partial(choose, use), YELLOW, size=16, key="use")
        decline = decisions.DECLINE
        button(ui, no, decline.label, partial(choose, decline), size=16, key=decline)
    else:
        style = ui.filling(line, body.inflate(0, 8).size, plain(15), 1.12)
        ui.paragraph(line, body, style, middle=True, leading=1.12)


def mouth(layout: Layout, card: FRect) -> Vector2:
    """Where an arrow meets a card: on the edge toward the other field, clear of the prompt."""
    y = card.top - 3 if card.centery > layout.band.centery else card.bottom + 1
    return Vector2(max(card.centerx, layout.prompt.right + _CLEARANCE), y)


def draw_arrow(canvas: Canvas, start: Vector2, end: Point, colour: str, words: FRect) -> None:
    """A curve of small cached discs, so that following the pointer rasterises nothing large."""
    tip = Vector2(end)
    if tip.distance_to(start) < 30:
        return
    shaft = [point for point in course(start, tip, words) if point.distance_to(tip) > 24]
    back = (shaft[-1] - tip).normalize() * 32
    for point in shaft:
        canvas.disc(point, 8, INK)
    canvas.polygon([tip, tip + back.rotate(32), tip + back.rotate(-32)], colour)
    for point in shaft:
        canvas.disc(point, 5, colour)
    canvas.disc(start, 10, colour, INK, 3)


def course(start: Vector2, tip: Vector2, words: FRect) -> list[Vector2]:
    """An S-curve or, where that would run through the words, an elbow that skirts them."""
    lift = Vector2(0, (tip.y - start.y) * 0.6)
    direct = _curve(start, start + lift, tip - lift, tip)
    if not any(words.collidepoint(point) for point in direct):
        return direct
    corner = Vector2(tip.x, start.y)
    enter, leave = corner.move_towards(start, _CLEARANCE), corner.move_towards(tip, _CLEARANCE)
    return [*_curve(start, enter), *_curve(enter, corner, leave), *_curve(leave, tip)]


def _curve(*corners: Vector2) -> list[Vector2]:
    span = corners[-1] - corners[0]
    steps = int((abs(span.x) + abs(span.y)) / 2.5)
    return [_bezier(corners, step / steps) for step in range(steps)]


def _bezier(corners: Sequence[Vector2], share: float) -> Vector2:
    while len(corners) > 1:
        corners = [a.lerp(b, share) for a, b in pairwise(corners)]
    return corners[0]


def plate_place(layout: Layout, arrow_ends: Sequence[float]) -> FRect:
    """The widest stretch of the band that hides neither end of the arrow."""
    band = layout.band
    edges = [layout.prompt.right + 10 - _CLEARANCE, *sorted(arrow_ends), band.right + _CLEARANCE]
    gaps = [(left + _CLEARANCE, right - _CLEARANCE) for left, right in pairwise(edges)]
    beside = [gap for gap in (gaps[-1], gaps[0]) if gap[1] - gap[0] >= 320]
    left, right = beside[0] if beside else max(gaps, key=lambda gap: gap[1] - gap[0])
    return around(((left + right) / 2, band.centery), min(_PLATE_WIDTH, right - left), band.h)


def draw_preview(canvas: Canvas, rect: FRect, preview: Preview) -> None:
    plate(canvas, rect, YELLOW)
    detail = preview.detail
    style = bold(16 if len(canvas.lines(detail, rect.w - 24, bold(16))) < 2 else 14, INK)
    lines = len(canvas.lines(detail, rect.w - 24, style))
    if lines > 2:
        style = plain(13, INK)
        lines = len(canvas.lines(detail, rect.w - 24, style))
    y = rect.centery - (0, 10, 16, 21)[min(3, lines)]
    canvas.text(_headline(preview), (rect.centerx, y), align="centre", width=rect.w - 24)
    words = FRect(rect.x + 12, y + (17 if lines < 3 else 15), rect.w - 24, 0)
    canvas.paragraph(detail, words, style, "centre", leading=1.05)


def _headline(preview: Preview) -> list[Span]:
    if isinstance(preview.headline, str):
        return [Span(preview.headline, slab(20, INK))]
    damage, word = preview.headline, bold(19, INK)
    total = Span(str(damage.total), slab(29, DEEP_RED))
    if not (damage.terms or damage.resistance):
        return [total, Span(" damage", word)]
    working = Span(previews.working(damage), slab(24, INK))
    resistance = Span("resistance " if damage.resistance else "", word)
    return [working, resistance, Span("= ", slab(24, INK)), total]


def draw_reason(canvas: Canvas, rect: FRect, reason: str, colour: str, icon: str) -> None:
    """A refusal's, or a hint's."""
    plate(canvas, rect, colour)
    canvas.icon(icon, (rect.x + 26, rect.centery), 26, ink_on(colour))
    words = FRect(rect.x + 48, rect.y, rect.w - 58, rect.h)
    canvas.paragraph(reason, words, bold(16, ink_on(colour)), middle=True, leading=1.1)


def draw_round(canvas: Canvas, state: State, layout: Layout) -> None:
    words, style = captions.round_note(state), slab(17, PAPER if state.sudden is None else YELLOW)
    middle = (layout.near.field.centerx, layout.band.centery)
    rect = around(middle, canvas.measure(words, style) + 36, 34)
    canvas.box(rect, INK, 17)
    canvas.text(words, rect.center, style, "centre")
