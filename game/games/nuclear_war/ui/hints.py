"""Where on the table a move is made, for pointing out a hint."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from pygame import FRect

from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.ui.choices import Lifted
from game.games.nuclear_war.ui.prompt_bar import schedule_places
from game.ui.input.frame import Frame

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable

_PASSES = ("Take the hit", "Done", "Fire!", "Go quietly", "Pass")


def places_of(ui: Frame, table: "NuclearWarTable", move: Move) -> list[FRect]:
    spots = ui.controls.spots
    if move.verb in ("pass", "target", "launch"):
        keys: list[Hashable] = [("warhead", move.card), ("carrier", move.carrier)]
        keys += _PASSES * (move.verb == "pass")
        island = [] if move.target is None else [table.island(move.target).rect]
        return [spots[key].rect for key in keys if key in spots] + island
    for spot in sorted(spots.values(), key=lambda spot: spot.rect.y, reverse=True):
        lifted: Lifted | None = spot.lifts
        drops = table.choices.drops(lifted) if lifted and lifted.card == move.card else []
        if area := next((drop.area for drop in drops if drop.move == move), None):
            return [spot.rect, _dashed_box(table) if move.verb == "place" else area]
    return []


def _dashed_box(table: "NuclearWarTable") -> FRect:
    return schedule_places(table)[len(table.state.seats[table.show.actor].face_down)]
