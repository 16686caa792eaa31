"""What is on screen, and where. Animations change it, and painters draw it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from game.core.decision import Names
from game.games.nuclear_war.rules.cards import CARDS, SECRETS
from game.games.nuclear_war.rules.fallout import Blast
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.state import Aim, Attack, Fire, Intercept, Retaliate, State, Step
from game.games.nuclear_war.ui.layout import Island, Layout, Panel
from game.storage.lineup import Player
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.theme import AQUA, GREEN, ORANGE, PINK, PURPLE, YELLOW

HOVER = 0.58
"""How far an attack flies before its target is asked."""
TICK = 1 / 120
_COLOURS = (AQUA, PINK, YELLOW, GREEN, PURPLE, ORANGE)


def shares(seconds: float) -> Iterator[float]:
    """From just over 0 up to 1, for a script that waits one `TICK` after each."""
    steps = round(seconds / TICK)
    return ((step + 1) / steps for step in range(steps))


def avengers(state: State) -> tuple[int, ...]:
    """Who is making a final retaliation, if anyone."""
    return tuple(step.seat for step in state.pending if isinstance(step, Retaliate | Fire))


@dataclass
class Display:
    """It begins as the screen is while this state waits for an answer."""

    state: State
    layout: Layout
    players: Sequence[Player]
    face: Callable[..., Sprite]
    """`Table.face`."""
    names: Names
    viewer: int | None
    anchor: int
    """The seat at the bottom left."""
    question: Step | None = None
    """`None` while a move is being shown."""
    out: set[int] = field(default_factory=set)
    actor: int = 0
    """Whose doing is being shown."""
    scarred: set[int] = field(default_factory=set)
    """Powers whose people have been killed, so that their lost towns are ruins."""
    dealing: bool = False
    unseated: bool = False
    """The lots have not been drawn, so seats show no numbers."""
    caption: str = ""
    needle: float | None = None
    """The bearing of the radar's beam, while it draws lots."""
    census: dict[int, list[int]] = field(default_factory=dict)
    """The population cards that lie on each placemat during the deal."""
    turned: int | None = None
    """The seat whose top face-up card has only just turned up."""
    reading: bool = False
    """The latest secret lies in the middle of the map."""
    attack: Attack | None = None
    flown: float | None = None
    """How far the attack has come, while it is in the air."""
    at_risk: dict[int, int] = field(default_factory=dict)
    blast: Blast | None = None
    thrown: float = 0
    avenger: int | None = None
    """Whose final retaliation this is."""
    arming: bool = False
    """The avenger is still announcing launches."""
    suggestion: Sequence[Move] = ()
    """Launches that would finish the viewer's salvo."""
    lifted: Hashable = None
    """The hotspot last lifted, which tells equal cards apart."""

    def __post_init__(self) -> None:
        state = self.state
        question = self.question = state.question
        if question is None and state.winners is None:
            self.dealing = self.unseated = True
            return
        self.out = {number for number, seat in enumerate(state.seats) if not seat.population}
        self.actor = state.turn if question is None else question.seat
        self.avenger = next(iter(avengers(state)), None)
        self.arming = isinstance(question, Retaliate)
        if isinstance(question, Intercept):
            self.launch(state.attacks[0], HOVER)
            self.turned = state.attacks[0].attacker
        elif isinstance(question, Aim):
            self.reading = question.card in SECRETS
            self.turned = None if self.reading else question.seat

    def place_of(self, seat: int) -> int:
        """Clockwise from the bottom left."""
        return (seat - self.anchor) % len(self.players)

    def panel(self, seat: int) -> Panel:
        return self.layout.panels[self.place_of(seat)]

    def island(self, seat: int) -> Island:
        return self.layout.islands[self.place_of(seat)]

    def colour(self, seat: int) -> str:
        return _COLOURS[self.place_of(seat)]

    @property
    def in_armoury(self) -> bool:
        """The viewer is putting their final retaliation together."""
        return self.arming and self.viewer == self.avenger

    @property
    def landed(self) -> Blast | None:
        """The roll, once the dice lie still."""
        return self.blast if self.thrown == 1 else None

    def launch(self, attack: Attack, flown: float) -> None:
        self.clear_sky()
        self.attack, self.flown = attack, flown
        self.at_risk = {attack.target: CARDS[attack.warhead].people}

    def clear_sky(self) -> None:
        self.attack, self.flown, self.blast, self.thrown, self.at_risk = None, None, None, 0, {}
