"""What is on NSNations' table just now, and where it lies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2

from game.core.decision import Names, Option, Ref
from game.core.zones import Zone
from game.games.nsnations.rules.combat_math import added, attack_bonuses
from game.games.nsnations.rules.previews import defense
from game.games.nsnations.rules.state import Piece, State
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.layout import Layout, Side
from game.games.nsnations.words.previews import Place, Preview
from game.storage.lineup import Player
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.theme import AQUA, PINK
from game.ui.table.animator import Animator, Pose
from game.ui.table.base import Carried


@dataclass
class Showing:
    """What the animations are in the middle of."""

    dealing: bool = False
    away: Place | None = None
    """The nation that has left its slot to strike."""
    landed: Preview | None = None
    """The sum of the attack being shown."""
    clashing: tuple[FRect, ...] = ()
    """The two slots in that attack."""


@dataclass(frozen=True)
class Display:
    state: State
    layout: Layout
    players: Sequence[Player]
    face: Callable[..., Sprite]
    """`Table.face`."""
    names: Names
    near_seat: int
    animator: Animator
    showing: Showing
    dropped: Carried | None
    options: Sequence[Option]
    """What the person at the table may do: nothing while anything is being shown."""

    @cached_property
    def first_steps(self) -> set[Ref]:
        return {option.steps[0] for option in self.options}

    @cached_property
    def verbs(self) -> set[str]:
        return {option.move.split()[0] for option in self.options}

    @cached_property
    def yet_to_attack(self) -> set[int | None]:
        return {it.steps[0].index for it in self.options if it.move.startswith("attack")}

    def is_deciding(self, seat: int) -> bool:
        return bool(self.options) and seat == self.state.to_move

    def is_on_turn(self, seat: int) -> bool:
        return seat == self.state.turn and not self.showing.dealing and self.state.winners is None

    def colour(self, seat: int) -> str:
        return AQUA if seat == self.near_seat else PINK

    def standing(self, seat: int, slot: int) -> faces.Standing:
        bonus = added(attack_bonuses(self.state, seat, slot))
        return faces.Standing(*defense(self.state, seat, slot), bonus)

    def nation(self, seat: int, slot: int) -> Sprite:
        return faces.full(self.state.seats[seat].field[slot].card, self.standing(seat, slot))

    def side(self, seat: int | None) -> Side:
        return self.layout.near if seat == self.near_seat else self.layout.far

    def slot(self, seat: int, slot: int) -> FRect:
        return self.side(seat).slots[slot]

    def area_of(self, step: Ref) -> FRect | None:
        side, index = self.side(step.seat), step.index or 0
        match step.kind:
            case "field" | "free-slot":
                return side.slots[index]
            case "locations" | "free-location":
                return side.locations[index]
            case "recall":
                return self.side(self.state.turn).safe_zone
        return self.layout.band if step.kind == "play" else None

    def locate(self, zone: Zone, index: int) -> Pose:
        side = self.side(zone.seat)
        if zone.name == "safe_zone":
            return side.resting(index, len(self.state.seats[zone.seat or 0].safe_zone))
        if zone.name == "locations":
            return Pose(side.locations[index].center, 142)
        return side.deck if zone.name == "deck" else side.discards

    def gliding(self, zone: Zone, index: int) -> Vector2:
        """Where a card is just now, on its way to where it belongs."""
        pose, dropped = self.locate(zone, index), self.dropped
        if dropped and zone.name == "safe_zone" and dropped.spot.key == ("safe", zone.seat, index):
            pose = dropped.pose
        return self.animator.glide((zone, index), pose.at)

    def take(self, zone: Zone, pile: list[Piece] | list[str], index: int) -> Pose:
        """Lift a card out of a row. Those after it will slide up from where they are."""
        places = [Vector2(self.gliding(zone, each)) for each in range(len(pile))]
        # The rules take the first of several copies, but another may be the one that was dragged.
        copies = [each for each, card in enumerate(pile) if str(card) == str(pile[index])]
        dragged = max(
            (index, *copies), key=lambda each: places[each].distance_to(self.locate(zone, each).at)
        )
        places[index], places[dragged] = places[dragged], places[index]
        pose = self.locate(zone, index)._replace(at=places.pop(index))
        for each, at in enumerate(places):
            self.animator.place((zone, each), at)
        del pile[index]
        return pose
