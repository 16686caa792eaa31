"""A puzzle on one card: the cards that it is about, its goal and its level."""

from pygame import FRect

from game.host.puzzles.catalogue import Puzzle, puzzles_for
from game.host.puzzles.goals import puzzle_rules
from game.storage.progress import PuzzleRecord
from game.ui.gfx.canvas import Point, around
from game.ui.gfx.decor import sunburst
from game.ui.gfx.fonts import bold, plain
from game.ui.gfx.theme import AQUA, DEEP_AQUA, GREEN, INK, ORANGE, RED, SOFT_INK, YELLOW, lighter
from game.ui.input.frame import Frame
from game.ui.screens.road.markers import draw_star
from game.ui.screens.road.tab_screen import draw_side_card
from game.ui.table import box_for
from game.ui.table.lookup import presentation_for
from game.ui.widgets.text_fitting import largest_fitting

_LEVELS = {1: "Gentle", 2: "Fair", 3: "Tricky", 4: "Hard", 5: "Fiendish"}
_COLOURS = {1: GREEN, 2: AQUA, 3: YELLOW, 4: ORANGE, 5: RED}
_FAIR_WARNING = "Luck is against you: the hidden cards and the dice will punish any gamble."


def draw_level(ui: Frame, at: Point, level: int, radius: float) -> None:
    for number in range(level):
        x = at[0] + (number - (level - 1) / 2) * (2 * radius + 3)
        ui.disc((x, at[1]), radius + 1, _COLOURS[level], INK, 1.5)


def draw_puzzle_card(ui: Frame, rect: FRect, puzzle: Puzzle, record: PuzzleRecord) -> FRect:
    """Returns the room that is left for buttons."""
    number, colour = puzzles_for(puzzle.game).index(puzzle) + 1, _COLOURS[puzzle.level]
    caption = f"{box_for(puzzle.game).title} · Puzzle {number}"
    stage, body = draw_side_card(ui, rect, caption, puzzle.title, 176)
    with ui.clipped(stage):
        sunburst(ui, stage, colour, lighter(colour, 0.25), 16)
        cards = puzzle.picture if record.solved else []  # They would give it away.
        if not cards:
            ui.art("trophies/puzzle-piece", around(stage.center, 144))
        for place, card in enumerate(cards):
            side, face = place - (len(cards) - 1) / 2, presentation_for(puzzle.game).face(card)
            at = (stage.centerx + side * 86, stage.centery + abs(side) * 8 - 2)
            ui.put(face, at, min(104, 142 * face.size[0] / face.size[1]), -side * 9)
    ui.icon("flag", (body.x + 16, body.y + 32), 24, RED)
    goal = FRect(body.x + 40, body.y, body.w - 40, 66)
    style = largest_fitting(ui, puzzle.task, bold(20, INK), goal.size, 1.1)
    ui.paragraph(puzzle.task, goal, style, middle=True, leading=1.1)
    y = goal.bottom + 18
    ui.text(_LEVELS[puzzle.level], (body.x + 4, y), bold(17, INK))
    draw_level(ui, (body.x + 78 + puzzle.level * 7.5, y), puzzle.level, 6)
    small_print = f"{_FAIR_WARNING} {puzzle_rules(puzzle.game).note}"
    words = FRect(body.x + 4, y + 16, body.w - 8, 78)
    ui.paragraph(
        small_print, words, largest_fitting(ui, small_print, plain(15, SOFT_INK), words.size)
    )
    y = words.bottom + 26
    draw_star(ui, (body.x + 18, y), 30, record.unaided)
    ui.paragraph(
        _standing(record), FRect(body.x + 40, y, body.w - 40, 0), bold(15, DEEP_AQUA), middle=True
    )
    return FRect(body.x, y + 26, body.w, body.bottom - y - 26)


def _standing(record: PuzzleRecord) -> str:
    if record.unaided:
        return "Solved at the first try, with no help."
    if record.solved:
        return "Solved."
    if record.failures or record.had_help:
        return "Tried, but not solved yet."
    return "For the star, solve it at the first try with no Hint or Undo."
