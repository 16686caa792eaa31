"""All that the shared scenes ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec.structs import replace

from game.core.events import GameOver
from game.core.match import AnyView
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup
from game.ui.gfx.canvas import Sprite
from game.ui.input.controls import Action
from game.ui.scene import Scene
from game.ui.screens.log import LogScene
from game.ui.table.base import Table
from game.ui.table.score_history import ScoreHistory

if TYPE_CHECKING:
    from game.ui.app import App


class Switch(NamedTuple):
    on: bool
    turn: Callable[[bool], object] | None


class Stepper(NamedTuple):
    label: str
    less: Action | None
    more: Action | None


class Press(NamedTuple):
    label: str
    press: Action


class OptionRow(NamedTuple):
    """A line of the set-up screen, which has room for seven."""

    title: str
    help: str
    picture: Sprite
    """Square."""
    control: Switch | Stepper | Press
    tag: str = ""


class Team(NamedTuple):
    name: str
    shape: str
    colour: str


class Standing(NamedTuple):
    player: int
    score: int
    label: str


def switch_for(lineup: Lineup, option: str, default: bool = False) -> Switch:
    return Switch(
        lineup.options.get(option, default), lambda on: lineup.options.update({option: on})
    )


def stepper_for(lineup: Lineup, option: str, values: Sequence[int | None], default: Any) -> Stepper:
    """Steps through `values`, where `None` reads "Off"."""
    value = lineup.options.get(option, default)
    place = values.index(value if value in values else default)

    def step(by: int) -> Action | None:
        if not 0 <= place + by < len(values):
            return None
        return lambda: lineup.options.update({option: values[place + by]})

    return Stepper("Off" if value is None else str(value), step(-1), step(1))


class Presentation(ABC):
    back: Sprite
    score_history: ScoreHistory[Any]
    usual_players = 4
    invitation = "Who is playing?"
    seating_note = "Play goes down the list. The last seat deals."
    key_name = ""
    """What a person's own key does, if the game has an out-of-turn move."""
    draws_for: Literal["dealer", "first", ""] = "dealer"
    """What lots are drawn for. Empty if the rules decide who starts."""
    suggests_match = False
    under_way_round = 3
    """From this round, walking away from a game loses it."""
    house_rules: Sequence[str] = ()
    """The options that "By the book" puts back."""
    friendly_rules: Sequence[str] = ()
    """The flags that "Friendly" turns on."""

    @property
    @abstractmethod
    def gallery(self) -> Mapping[str, Sequence[str]]:
        """Card ids under headings, for the rules screen."""

    @abstractmethod
    def table(self, app: "App", client: SharedScreen) -> Table[Any]: ...

    @abstractmethod
    def face(self, card: str) -> Sprite: ...

    @abstractmethod
    def closeup(self, card: str) -> Sprite: ...

    @abstractmethod
    def option_rows(self, app: "App", lineup: Lineup) -> Sequence[OptionRow]:
        """Called for each frame of the set-up screen. Controls change `lineup.options`."""

    @abstractmethod
    def summary(self, lineup: Lineup) -> tuple[str, str]:
        """A headline and a sentence about the game that is about to start."""

    @abstractmethod
    def progress(self, public: AnyView, lineup: Lineup) -> str:
        """A few words on a saved game, beside Continue."""

    @abstractmethod
    def standings(self, public: AnyView) -> Sequence[Standing]:
        """Every player's result in a finished game."""

    @abstractmethod
    def verdict(self, public: AnyView, ending: GameOver) -> str:
        """How the game was decided, in a sentence."""

    def card_words(self, card: str) -> tuple[str, ...]:
        """A card's name, and then all that is printed on it, for the gallery's search."""
        return (card,)

    def card_credit(self, card: str) -> str:
        """A word or two on what we made up. Empty for a published card."""
        return ""

    def hidden_cards(self, state: Any, player: int) -> Mapping[str, Sequence[str]]:
        """A player's secrets under headings, for a replay with all hands open."""
        return {}

    def small_face(self, card: str, width: float) -> Sprite:
        return self.face(card)

    def tidy(self, lineup: Lineup, suspended: set[str]) -> None:  # noqa: B027
        """Turn off options that do not fit the seats. They wait in `suspended` until they do."""

    def orders(self, view: AnyView) -> Mapping[str, str]:
        """The questions that the pause menu takes standing orders for, with their labels."""
        return {}

    def team(self, lineup: Lineup, player: int) -> Team | None:
        return None

    def prepare(self, app: "App", lineup: Lineup, seed: int) -> Lineup:
        """The line-up as it is dealt. A `ValueError` is shown, and nothing is dealt."""
        return lineup

    def is_welcoming(self, app: "App", dealt: Lineup) -> bool:
        """False for a prepared line-up that a newcomer should not meet by mere chance."""
        return True

    def count(self, app: "App", game_id: str, lineup: Lineup, winners: tuple[int, ...]) -> None:  # noqa: B027
        """Add a result to this game's own records with `WriteQueue.count`. It may come twice."""

    def log_scene(self, app: "App", table: Table[Any]) -> Scene:
        return LogScene(app, table.log, table.players)

    def rematch(self, lineup: Lineup) -> Lineup:
        """The deal passes to the left."""
        return replace(lineup, players=lineup.players[1:] + lineup.players[:1])
