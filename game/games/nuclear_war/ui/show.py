"""What is on stage besides the cards: the attack in the air, the dice, and who has fallen."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.games.nuclear_war.rules.cards import CARDS, SECRETS
from game.games.nuclear_war.rules.fallout import Blast
from game.games.nuclear_war.rules.state import Aim, Attack, Fire, Intercept, Retaliate, State

HOVER = 0.58
"""How far an attack flies before its target is asked."""
TICK = 1 / 120


def shares(seconds: float) -> Iterator[float]:
    """From just over 0 up to 1, for a script that waits one `TICK` after each."""
    steps = round(seconds / TICK)
    return ((step + 1) / steps for step in range(steps))


@dataclass
class Show:
    out: set[int]
    actor: int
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

    @classmethod
    def of(cls, state: State) -> "Show":
        """The stage as it is while this state waits for an answer."""
        question = state.question
        if question is None and state.winners is None:
            return cls(set(), 0, dealing=True, unseated=True)
        out = {number for number, seat in enumerate(state.seats) if not seat.population}
        show = cls(out, state.turn if question is None else question.seat)
        avenging = (step.seat for step in state.pending if isinstance(step, Retaliate | Fire))
        show.avenger, show.arming = next(avenging, None), isinstance(question, Retaliate)
        if isinstance(question, Intercept):
            show.launch(state.attacks[0], HOVER)
            show.turned = state.attacks[0].attacker
        elif isinstance(question, Aim):
            show.reading = question.card in SECRETS
            show.turned = None if show.reading else question.seat
        return show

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
