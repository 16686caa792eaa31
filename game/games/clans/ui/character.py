"""The viewer's character card, with its grid lit by what they hold."""

from functools import partial

from pygame import FRect, Vector2

from game.games.clans.rules.cards import CARDS, GRID, clan_of
from game.games.clans.rules.goals import NEIGHBOURS, extensions, goal_cards, links, objects_of
from game.games.clans.rules.state import Seat
from game.games.clans.ui import faces
from game.games.clans.words import captions
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import dashed, tag
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, EDGE, INK, PAPER, STEEL, WELL, WHITE, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.card_frames import picture

_CELL = 33
_CENTRES = {
    number: Vector2(176 + 41 * across, 28 + 42 * down)
    for down, line in enumerate(GRID)
    for across, number in enumerate(line)
}


def _centre(card: str) -> Vector2:
    return _CENTRES[CARDS[card].number]


def draw_character(ui: Frame, rect: FRect, own: Seat) -> None:
    (character,), held = own.character, tuple(sorted(own.held))
    ui.put(
        Sprite(("grid", character, held), rect.size, partial(_paint, character, held)), rect.center
    )
    side = FRect(rect.x, rect.y, 150, rect.h)
    ui.spot(Hotspot("character", side, tip=captions.character_tip(character), focusable=False))
    wanted = extensions(character, held)
    for card in objects_of(clan_of(character)):
        tip = captions.WOULD_BE_GOAL if card in wanted else ""
        cell = around(_centre(card) + rect.topleft, _CELL)
        ui.spot(
            Hotspot(("grid", card), cell, tip=tip, closeup=faces.closeup(card), focusable=False)
        )


def _paint(character: str, held: tuple[str, ...], canvas: Canvas) -> None:
    look, clan, goals = faces.face(character), clan_of(character), goal_cards(character, held)
    canvas.box(canvas.bounds, look.colour, 11, INK, 2.5)
    faces.draw_emblem(canvas, clan, (21, 20), 27)
    canvas.text(clan.upper(), (38, 20), slab(21, WHITE, 2), width=108)
    window = FRect(7, 36, 140, 140)
    canvas.box(window, YELLOW if goals else PAPER, 7)
    canvas.put(picture(look.art, look.sky, (138, 98), 5), (77, 86))
    canvas.fill(FRect(7, 134, 140, 2.5), INK)
    canvas.box(window, None, 7, INK, 2.5)
    if CARDS[character].clone:
        tag(canvas, "CLONE", (13, 121), INK, "left")
    count = captions.goals(len(goals)) if goals else "No Goal Cards"
    canvas.text(count, (14, 147), slab(15, INK), width=128)
    canvas.text(captions.advice(clan, extensions(character, held)), (14, 164), bold(13, INK))
    _paint_grid(canvas, character, held)


def _paint_grid(canvas: Canvas, character: str, held: tuple[str, ...]) -> None:
    canvas.box(FRect(152, 6, 127, 170), WELL, 8, INK, 2)
    cards, goals = objects_of(clan_of(character)), goal_cards(character, held)
    for card in cards:
        for other in NEIGHBOURS[card]:
            canvas.stroke([_centre(card), _centre(other)], EDGE, 2.5)
    for card, other in links(character, held):
        canvas.stroke([_centre(card), _centre(other)], YELLOW, 10)
    wanted = extensions(character, held)
    for card in cards:
        cell, look = around(_centre(card), _CELL), faces.face(card)
        if card in held:
            canvas.put(picture(look.art, look.sky, (_CELL - 2, _CELL - 2), 6), cell.center)
            canvas.box(cell, None, 7, YELLOW if card in goals else WHITE, 2.5)
            continue
        canvas.box(cell, "#17494f" if card in wanted else "#30364a", 7)
        if card in wanted:
            dashed(canvas, cell, AQUA, 7)
        canvas.text(
            look.number, cell.center, slab(15, WHITE if card in wanted else STEEL), "centre"
        )
