"""NSNations' own events. The cards that they move follow as `Moved` events.

`player` is always the owner of the nation or card that the event is about.
"""

from typing import Literal

from game.core.events import Event
from game.core.fields import CardId, SeatNumber
from game.games.nsnations.rules.cards import Trigger
from game.games.nsnations.rules.combat_math import DamageSum
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import Slot

Harm = Literal["attack", "recoil", "splash", "counter", "effect"]


class FirstChosen(Event, frozen=True):
    player: SeatNumber
    why: Literal["score", "coin"]


class Acted(Event, frozen=True):
    """Opens the events of every move. All moves of NSNations are made in the open."""

    player: SeatNumber
    move: Move


class NationEvent(Event, frozen=True):
    player: SeatNumber
    slot: Slot
    card: CardId


class Deployed(NationEvent, frozen=True):
    damage: int


class Recalled(NationEvent, frozen=True):
    damage: int


class AbilityUsed(NationEvent, frozen=True):
    pass


class AttackDeclared(NationEvent, frozen=True):
    target: Slot
    target_card: CardId
    number: int


class Guarded(NationEvent, frozen=True):
    """This nation has become the target of the declared attack."""


class AttackLanded(NationEvent, frozen=True):
    """Its damage follows as `Damaged` events; an attack that does none has none."""

    target: Slot
    target_card: CardId
    sum: DamageSum


class Damaged(NationEvent, frozen=True):
    amount: int
    damage: int
    """All that it has now taken."""
    defense: int
    """Its total, with bonuses."""
    source: str
    why: Harm


class Boosted(NationEvent, frozen=True):
    amount: int
    source: str


class Stalled(NationEvent, frozen=True):
    source: str


class KnockedOut(Event, frozen=True):
    player: SeatNumber
    slot: Slot | None
    """`None` in the safe zone."""
    card: CardId
    damage: int
    influence: int
    """What the other player gains; an `InfluenceChanged` follows."""


class InfluenceChanged(Event, frozen=True):
    player: SeatNumber
    amount: int
    total: int
    source: str
    why: Literal["knockout", "effect", "cost"]


class Asked(Event, frozen=True):
    player: SeatNumber
    slots: tuple[Slot, ...]
    cards: tuple[CardId, ...]
    about: Trigger


class Passed(Event, frozen=True):
    """The nations that ended the turn without attacking."""

    player: SeatNumber
    slots: tuple[Slot, ...]
    cards: tuple[CardId, ...]


class SuddenElimination(Event, frozen=True):
    influence: int
