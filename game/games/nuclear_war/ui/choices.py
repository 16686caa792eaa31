"""A person's decision in the making: what is lifted, where it can go, and what is half chosen."""

from collections import deque
from collections.abc import Hashable
from typing import TYPE_CHECKING, Literal, NamedTuple

from pygame import FRect

from game.core.match import AnyView
from game.games.nuclear_war.ai import suggested_salvo
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.previews import warning
from game.games.nuclear_war.rules.retaliation import pairings
from game.games.nuclear_war.rules.state import FACE_DOWN_SLOTS, Aim, Intercept, Replace
from game.games.nuclear_war.ui.layout import FIRST_FACE_DOWN
from game.games.nuclear_war.ui.show import HOVER
from game.games.nuclear_war.ui.sky import course
from game.ui.gfx.canvas import around

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable


class Lifted(NamedTuple):
    kind: Literal["hand", "deterrent", "warhead", "aim"]
    card: str
    place: int = 0


class Drop(NamedTuple):
    key: Hashable
    area: FRect
    move: Move


class Choices:
    def __init__(self, table: "NuclearWarTable") -> None:
        self._table = table
        self.doubted: tuple[Move, Lifted] | None = None
        """A move that wastes a weapon, until it is confirmed."""
        self.pair: tuple[str, str] | None = None
        """A carrier and its warhead, until they are aimed."""
        self.queued: deque[Move] = deque()
        """The rest of a suggested salvo that has been accepted."""
        self._advice: tuple[AnyView | None, list[Move]] = (None, [])

    def clear(self) -> bool:
        half_made = self.doubted is not None or self.pair is not None
        self.doubted = self.pair = None
        return half_made

    def is_legal(self, move: Move) -> bool:
        return move in self._table.moves

    def warning(self, move: Move) -> str | None:
        state = self._table.state
        assert state.to_move is not None
        return warning(state, state.to_move, move) if self.is_legal(move) else None

    def attempt(self, move: Move, lifted: Lifted) -> None:
        if self.warning(move):
            self.doubted, self._table.refusal = (move, lifted), ""
            self._table.sound("question")
        else:
            self._table.play(move)

    def insist(self) -> None:
        if self.doubted is not None:
            move, self.doubted = self.doubted[0], None
            self._table.play(move)

    # Laying cards

    def laying(self, lifted: Lifted) -> Move:
        return Move("place", lifted.card, from_deterrent=lifted.kind == "deterrent")

    def drops(self, lifted: Lifted) -> list[Drop]:
        """Where a card from the hand or the deterrents might go, allowed or not."""
        table, question, card = self._table, self._table.state.question, lifted.card
        assert question is not None
        panel = table.panel(question.seat)
        if isinstance(question, Intercept):
            attack = table.state.attacks[0]
            incoming = course(table, attack.attacker, attack.target).at(HOVER)
            return [Drop("sky", around(incoming, 170, 140), Move("intercept", card))]
        if isinstance(question, Replace):
            return [
                Drop(
                    ("slot", n + 1),
                    panel.slot(FIRST_FACE_DOWN + n),
                    Move("replace", card, slot=n + 1),
                )
                for n in range(FACE_DOWN_SLOTS)
            ]
        laying = Drop("queue", panel.queue, self.laying(lifted))
        if lifted.kind == "deterrent":
            return [laying, Drop("hand", table.layout.hand.inflate(-8, -16), Move("undeter", card))]
        return [laying, Drop("deterrents", panel.deterrents, Move("deter", card))]

    # Aiming

    @property
    def aimed_card(self) -> str | None:
        """The card that waits for the person at the table to choose its target."""
        question = self._table.state.question
        if self.pair is not None:
            return self.pair[1]
        return question.card if isinstance(question, Aim) and self._table.moves else None

    def at(self, seat: int) -> Move:
        if self.pair is None:
            return Move("target", target=seat)
        return Move("launch", self.pair[1], seat, self.pair[0])

    # Final retaliation

    def can_load(self, carrier: str, warhead: str) -> bool:
        table = self._table
        return (carrier, warhead) in pairings(table.state, table.show.actor)

    def load(self, carrier: str, warhead: str) -> None:
        table = self._table
        if self.can_load(carrier, warhead):
            self.pair, table.refusal = (carrier, warhead), ""
            table.sound("place")
        else:
            table.play(Move("launch", warhead, table.state.targets(table.show.actor)[0], carrier))

    @property
    def suggestion(self) -> list[Move]:
        view = self._table.view
        if self._advice[0] is not view:
            self._advice = (view, suggested_salvo(view)[:-1])
        return self._advice[1]

    def take_suggestion(self) -> None:
        self.clear()
        self.queued = deque(self.suggestion)
