"""What a game tells a phone of a player's own things. Each game's `phone.py` adjusts it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, NamedTuple

from game.core.decision import Names, Ref
from game.core.games import module_for
from game.core.match import AnyView
from game.core.zones import HIDDEN
from game.phone.screen import Card, Figure, Group, Look, Page

_PRINTED = (
    "heading",
    "colour",
    "sky",
    "art",
    "number",
    "icon",
    "name",
    "brief",
    "rule",
    "heading_ink",
)


@dataclass(frozen=True)
class Belongings:
    groups: Sequence[Group]
    status: str = ""
    score: Figure | None = None
    progress: float | None = None
    """Towards winning, from 0 to 1."""
    notebook: Page | None = None
    news: str = ""
    """What this player alone has just learnt."""


class Threat(NamedTuple):
    art: str
    player: int


def place_of(step: Ref) -> str:
    """Such as `hand/2/0/nuke`: the kind, seat, index and card."""
    parts = (step.kind, step.seat, step.index, step.card)
    return "/".join("" if part is None else str(part) for part in parts)


def look_of(face: Any) -> Look:
    """From the `Face` that the window draws, so that a card is described once."""
    look = Look(**{name: getattr(face, name) for name in _PRINTED})
    look.brief = look.brief or face.joke
    return look


class PhoneLayout:
    """The defaults show the player's hand, from the state's `seats[player].hand` if any."""

    backdrop = ""
    """A colour, in place of the sunset."""
    hold_label = "Interrupt"
    """On the button for the out-of-turn move."""
    hold_art, hold_colour = "app/mascot", "#17393d"
    buttons: Sequence[str] = ()
    """The kinds of step that name a card, and yet are drawn as a button."""

    def look(self, card: str) -> Look:
        return Look(card.replace("-", " ").capitalize())

    def belongings(self, view: AnyView, names: Names, player: int, move: Any) -> Belongings:
        """The view is the player's. `move` waits to be confirmed, and may be shown as if made."""
        seats = getattr(view.state, "seats", None)
        hand = getattr(seats[player], "hand", ()) if seats else ()
        return Belongings([Group("Your hand", self.cards("hand", player, hand), "hand")])

    def figures(self, view: AnyView, player: int) -> Sequence[Figure]:
        """What stands beside a player's name when they are offered as a target."""
        return ()

    def player_at(self, view: AnyView, seat: int) -> int:
        return seat

    def still_playing(self, view: AnyView) -> Sequence[int]:
        """Clockwise."""
        return range(view.state.players)

    def threat(self, view: AnyView) -> Threat | None:
        """The attack that the awaited player must answer."""
        return None

    def orders(self, view: AnyView) -> Mapping[str, str]:
        """The questions that take standing orders, with their labels."""
        return {}

    def early_view(self, view: AnyView, made: Sequence[str]) -> AnyView | None:
        """The view at the player's next decision after `made`, if no rival's move can change it.

        Such decisions are asked of every phone at once.
        """
        return None

    def card(self, place: Ref, caption: str = "", note: str = "") -> Card:
        look = Look("?") if place.card == HIDDEN else self.look(place.card)
        return Card(place.card, look, place_of(place), caption, note)

    def cards(self, zone: str, seat: int | None, cards: Sequence[str]) -> list[Card]:
        return [self.card(Ref(zone, seat, index, card)) for index, card in enumerate(cards)]


def layout_for(game: str) -> PhoneLayout:
    if find_spec("..phone", module_for(game, "rules").__name__) is None:
        return PhoneLayout()
    layout: PhoneLayout = module_for(game, "phone").LAYOUT
    return layout
