"""What the host asks of a game: its decisions, its log, its pace and its privacy."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.decision import Decision, Names, Option, Ref
from game.core.events import Event, GameOver, Moved, TurnBegan, TurnLost
from game.core.games import module_for
from game.core.match import AnyView
from game.core.zones import HIDDEN
from game.host.alerts import Alert
from game.host.log import LogLine, LogWriter, Who, heading, line
from game.storage.lineup import Order
from game.storage.recovery import Tell
from game.storage.saves import Step


@dataclass(frozen=True)
class Question:
    """A yes-or-no decision that a standing order can answer."""

    name: str
    yes: Any
    """`None` when the player has nothing to say yes with."""
    no: Any


class TablePolicy:
    """The defaults suit a simple game with hidden hands. Each game's `policy.py` adjusts them."""

    out_of_turn: str | None = None
    """The move that anyone may make at any time, if the game has one."""
    is_open = False
    """No player knows more than another, so whoever decides is the viewer, with no cover."""
    turn_beat = 0.25
    """Seconds between turns, in which that move can be pressed."""

    def decision(self, view: AnyView, names: Names) -> Decision:
        """Its options are exactly the view's legal moves. By default, each is a button."""
        assert view.player is not None
        moves = map(str, view.legal_moves)
        options = [Option(move, (Ref(move, label=move),), move) for move in moves]
        return Decision(view.player, "Your turn", "Choose a move.", options)

    def log_writer(self, past: Sequence[Event], view: AnyView) -> LogWriter:
        """It will be given the `past`, which led to this view, and then all that follows."""
        return _plain_log_line

    def alerts(self, public: AnyView) -> Sequence[Alert]:
        """Who is close to winning or to falling. Of a player's alerts, the first is shown."""
        return ()

    def is_big_moment(self, event: Event, people: Collection[int]) -> bool:
        """Whether this public event makes the rest of a computer's turn worth its full time."""
        return False

    def check_files(self, tell: Tell) -> None:
        """Read the files that this game alone keeps, so that a bad one is found at launch."""

    def thinking_beat(self, public: AnyView) -> float:
        """Seconds before a computer's move or a standing order shows, whatever it holds."""
        return 0.2

    def needs_look(self, public: AnyView) -> bool:
        """Whether the awaited decision needs the player's hidden cards."""
        return not self.is_open

    def is_show(self, public: Event) -> bool:
        """Whether this event is for the whole room to watch, so that hands go down before it."""
        return isinstance(public, GameOver | TurnLost)

    def question(self, view: AnyView) -> Question | None:
        """The awaited decision as a question, from the view of the player to move."""
        return None

    def standing_answer(self, view: AnyView, orders: Mapping[str, Order]) -> Any:
        """The move that a person's standing orders make for them, or `None` to ask."""
        question = self.question(view)
        if question is None or (order := orders.get(question.name, "ask")) == "ask":
            return None
        return question.yes if order == "always" and question.yes else question.no

    def is_formality(self, view: AnyView) -> bool:
        """Whether the only legal move is made for a person who plays alone."""
        return self.question(view) is not None

    def must_wait(self, view: AnyView) -> bool:
        """Whether a refused out-of-turn move stays queued until the action in progress is over."""
        return False

    def is_held(self, move: Any) -> bool:
        """Whether this move waits through the beat, so that out-of-turn presses come first."""
        return False

    def binds(self, step: Step) -> bool:
        """Whether taking this move back needs the others' consent even if it showed nothing."""
        return False


def _plain_log_line(event: Event) -> LogLine | None:
    match event:
        case TurnBegan(seat=0):
            return heading(f"Round {event.round}")
        case Moved(source=source, cards=[card]) if source.seat is not None and card != HIDDEN:
            return line("{player} played {card}", player=Who(source.seat), card=card)
        case GameOver(winners=[_, *_]):
            return line("{players} won", players=list(map(Who, event.winners)))
    return None


def policy_for(game: str) -> TablePolicy:
    policy: TablePolicy = module_for(game, "policy").POLICY
    return policy
