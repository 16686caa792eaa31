"""Between the fields: whose decision it is, the attack's arrow, and what a move would do."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.games.nsnations.policy import answering
from game.games.nsnations.rules.moves import PASS, Move
from game.games.nsnations.rules.state import SET_UP
from game.games.nsnations.ui.drops import Attacker
from game.games.nsnations.ui.faces import heavy
from game.games.nsnations.ui.layout import Layout
from game.games.nsnations.words.cards import short_name
from game.games.nsnations.words.previews import Preview
from game.ui.gfx.canvas import Canvas, Point, around
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import DEEP_RED, INK, PAPER, YELLOW, ink_on
from game.ui.input.frame import Frame
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.games.nsnations.ui.table import NSNationsTable

_PLATE_WIDTH = 380
_CLEARANCE = 24


def asked_slots(table: "NSNationsTable") -> list[int]:
    """The nations that the person at the table is being asked about."""
    if table.client.decider is None or not table.moves:
        return []
    return answering(table.state, table.players[table.client.decider].orders, "ask")


def _prompt(table: "NSNationsTable", held: object, aimed: Move | None) -> tuple[str, str]:
    """Whose decision it is, and what they can do."""
    state, seat = table.state, table.state.to_move
    if seat is None:
        winners = [table.name(winner) for winner in state.winners or ()]
        return f"{winners[0]} wins" if winners else "Nobody wins", "The game is over."
    if table.dealing:
        return "The Gamemaster deals", "Four cards each, face up."
    if not table.players[seat].is_person:
        doing = "answer" if state.question else "turn"
        return f"{table.name(seat)}'s {doing}", "A click hurries the animations."
    title = "Your turn" if table.is_you(seat) else f"{table.name(seat)}'s turn"
    if state.question:
        return "Will you answer?" if table.is_you(seat) else f"{table.name(seat)}, answer?", ""
    if aimed is not None and aimed in table.moves:
        return title, f"Let go to {_deed(table, aimed)}. Esc cancels."
    return title, _advice(table, held)


def _deed(table: "NSNationsTable", move: Move) -> str:
    if move.verb == "attack" and move.target is not None:
        rivals = table.state.seats[1 - table.state.turn].field
        return f"attack {short_name(rivals[move.target].card)}"
    return f"{move.verb} it"


def _advice(table: "NSNationsTable", held: object) -> str:
    verbs = {move.verb for move in table.moves}
    if not verbs:
        waiting = table.client.resting and not table.animator.busy
        return "" if waiting else "One moment. A click hurries things up."
    if isinstance(held, Attacker) and table.yet_to_attack:
        recall = ", or the safe zone to recall" * ("recall" in verbs and held.number == 1)
        return f"Choose a lit target{recall}. Esc cancels."
    if held is not None:
        return "Put it on a lit place. Esc cancels."
    if table.state.round == SET_UP:
        return (
            "Drag nations from your safe zone to the field."
            if "deploy" in verbs
            else "Press Ready."
        )
    if verbs & {"deploy", "play"}:
        if not verbs & {"attack", "end"}:
            return "Play a card from your safe zone."
        then = "drag a nation at a rival to attack" if "attack" in verbs else "end the turn"
        return f"Play cards from your safe zone first, then {then}."
    if "attack" in verbs:
        return "Drag a nation at a rival to attack."
    if "end" not in verbs:
        return "Use an ability." if "use" in verbs else "Drag a nation back to your safe zone."
    return "Use an ability, or end the turn." if "use" in verbs else "End the turn."


def draw_prompt(ui: Frame, table: "NSNationsTable", aimed: Move | None, may_widen: bool) -> None:
    """`aimed` is the move that the dragged card would make if it were let go."""
    rect, (title, line) = table.layout.prompt, _prompt(table, ui.held, aimed)
    if may_widen and table.state.sudden is None:
        rect = FRect(rect.topleft, (rect.w * ui.growth, rect.h))
    plate(ui, rect, INK)
    room = rect.w - 26
    ui.text(title, (rect.x + 13, rect.y + 19), heavy(ui, title, 19, YELLOW, room), width=room)
    body = FRect(rect.x + 13, rect.y + 35, rect.w - 24, 36)
    if slots := asked_slots(table):
        card = table.state.seats[table.client.decider or 0].field[slots[0]].card
        use = partial(table.play, Move("use", slot=slots[0]))
        yes, no = FRect(body.x - 3, body.y, 180, 35), FRect(body.x + 184, body.y, 76, 35)
        button(ui, yes, f"Use {short_name(card)}", use, YELLOW, size=16, key="Use")
        button(ui, no, "Pass", partial(table.play, PASS), size=16)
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
    detail = preview.detail.strip()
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
    working, equals, total = str(preview.headline).rpartition("= ")
    numbers, word, _ = working.partition("resistance")
    return [
        Span(numbers, slab(24, INK)),
        Span(word and f"{word} ", bold(19, INK)),
        Span(equals, slab(24, INK)),
        Span(total, slab(29, DEEP_RED)),
        Span("" if equals else " damage", bold(19, INK)),
    ]


def draw_reason(canvas: Canvas, rect: FRect, reason: str, colour: str, icon: str) -> None:
    """A refusal's, or a hint's."""
    plate(canvas, rect, colour)
    canvas.icon(icon, (rect.x + 26, rect.centery), 26, ink_on(colour))
    words = FRect(rect.x + 48, rect.y, rect.w - 58, rect.h)
    canvas.paragraph(reason, words, bold(16, ink_on(colour)), middle=True, leading=1.1)


def draw_round(canvas: Canvas, table: "NSNationsTable") -> None:
    state, band = table.state, table.layout.band
    words, colour = "Set-up" if state.round == SET_UP else f"Round {state.round}", PAPER
    if state.sudden is not None:
        words, colour = f"Sudden elimination · turns left: {state.sudden}", YELLOW
    elif state.ceasefire and state.round != SET_UP:
        words += " · ceasefire"
    style = slab(17, colour)
    rect = around(
        (table.layout.near.field.centerx, band.centery), canvas.measure(words, style) + 36, 34
    )
    canvas.box(rect, INK, 17)
    canvas.text(words, rect.center, style, "centre")
