"""From what is lifted and where it is dropped, to a move."""

from collections.abc import Hashable, Iterator, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.games.clans.rules.cards import FLARE, FLASHES, SCAVENGE, title
from game.games.clans.rules.countdown import catcher
from game.games.clans.rules.moves import FLIP, HAND, PASS, TABLE, Move
from game.games.clans.ui.layout import card_area
from game.games.clans.ui.sheets import discard_places
from game.ui.input.controls import Hotspot

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable

REWARD_BUTTONS = {FLIP: "Flip mine down", PASS: "No reward"}


class Lifted(NamedTuple):
    source: Literal["hand", "table"]
    card: str


class Drop(NamedTuple):
    key: Hashable
    area: FRect
    intent: Move | str
    """The move, perhaps still without the cards that it trades; or why there is none."""
    label: str = ""


class Choices:
    def __init__(self, table: "ClansTable") -> None:
        self._table = table
        self.begun: Move | None = None
        """A Scavenge or a Pickpocket whose trade is still to be chosen."""

    @property
    def scavenging(self) -> bool:
        return self.begun is not None and self.begun.card == SCAVENGE

    def allows(self, intent: Move | str) -> bool:
        moves = self._table.moves
        return intent in moves or any(self._opens(intent, move) for move in moves)

    @staticmethod
    def _opens(intent: Move | str, move: Move) -> bool:
        return move.verb == "flash" and intent == Move("flash", move.card, move.target)

    def refusal(self, intent: Move | str) -> str:
        return intent if isinstance(intent, str) else self._table.client.why_not(intent) or ""

    def attempt(self, intent: Move | str) -> None:
        table = self._table
        if isinstance(intent, str) or not self.allows(intent):
            table.refuse(self.refusal(intent))
        elif intent in table.moves:
            self.begun = None
            table.play(intent)
        else:
            self.begun, table.refusal = intent, ""
            table.sound("place")

    def drops(self, lifted: Lifted) -> Iterator[Drop]:
        if self.begun is not None:
            return self._trades(self.begun, lifted.card)
        if self._table.state.reward is not None:
            return self._swaps(TABLE if lifted.source == "table" else lifted.card)
        return self._fights() if lifted.source == "table" else self._uses(lifted.card)

    def route(self, move: Move, spots: Mapping[Hashable, Hotspot]) -> list[FRect]:
        """The places that a hand visits next, to make this move."""
        table = self._table
        if move.verb in ("nuke", "flip", "pass"):
            keys = ["nuke" if move.verb == "nuke" else REWARD_BUTTONS[move]]
            return [spots[key].rect for key in keys if key in spots]
        card = move.card if move.card and self.begun is None else move.mine
        lifted, source = Lifted("table", ""), spots.get("table")
        if card in table.hand.cards:
            lifted, source = Lifted("hand", card), spots.get(("hand", table.hand.cards.index(card)))
        drops = self.drops(lifted)
        areas = [
            drop.area for drop in drops if drop.intent == move or self._opens(drop.intent, move)
        ]
        return [source.rect, *areas[-1:]] if source else []

    def _seat(self, seat: int, intent: Move | str, label: str = "") -> Drop:
        return Drop(("seat", seat), self._table.panel(seat).rect, intent, label)

    def _trades(self, begun: Move, mine: str) -> Iterator[Drop]:
        if begun.target is not None:
            yield self._seat(begun.target, replace(begun, mine=mine), "Leave it here")
            return
        for card, pose in discard_places(self._table).items():
            yield Drop(("discard", card), card_area(pose), replace(begun, mine=mine, theirs=card))

    def _swaps(self, mine: str) -> Iterator[Drop]:
        table, reward = self._table, self._table.state.reward
        assert reward is not None
        theirs = card_area(table.layout.corner(reward.loser == table.state.turn))
        yield Drop("theirs", theirs, Move("swap", mine=mine, theirs=TABLE), "Take this card")
        yield self._seat(reward.loser, Move("swap", mine=mine, theirs=HAND), "Take a hand card")

    def _fights(self) -> Iterator[Drop]:
        for seat in range(self._table.state.players):
            yield self._seat(seat, Move("fight", target=seat))

    def _uses(self, card: str) -> Iterator[Drop]:
        state, layout = self._table.state, self._table.layout
        give, left = Move("give", card), catcher(state)
        flashing = card in FLASHES and state.step in ("table", "discard")
        yield Drop("discards", card_area(layout.discards), Move("discard", card), "Discard")
        yield Drop("table", card_area(layout.console.table_card), Move("table", card), "Table")
        if flashing:
            yield Drop("middle", layout.arena, self._unaimed(card), f"Play {title(card)}")
        else:
            yield Drop("middle", layout.arena, give, "Give")
        if left is None:
            yield Drop("deck", card_area(layout.deck), give, "Give")
        elsewhere = "This card goes on top of the deck."
        if left is not None:
            elsewhere = f"Cards travel to the left: yours goes to {self._table.name(left)}."
        for seat in state.rivals_of(state.turn):
            if flashing and card in (FLARE, SCAVENGE):
                yield self._seat(seat, f"{title(card)} has no target: drop it in the middle.")
            elif flashing:
                yield self._seat(seat, Move("flash", card, seat))
            else:
                yield self._seat(seat, give if seat == left or not self.allows(give) else elsewhere)

    def _unaimed(self, card: str) -> Move | str:
        if card == SCAVENGE and not self._table.state.discards:
            return "There are no discards to scavenge."
        if card in (FLARE, SCAVENGE):
            return Move("flash", card)
        return f"{title(card)} needs a target: drop it on a rival."
