"""A computer's chain of draws, shown as one stream of cards with a running count."""

from collections.abc import Sequence
from itertools import takewhile

from game.core.events import Event, Moved, TurnBegan
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.state import State
from game.games.nsnations.ui import faces
from game.games.nsnations.words import captions
from game.ui.gfx.decor import ribbon
from game.ui.gfx.theme import PAPER
from game.ui.table import effects
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Table

_FLIGHT, _GAP, _COUNT_STAYS = 0.7, 0.06, 1.8


def only_draws(card: str) -> bool:
    return {effect.do for effect in CARDS[card].effects} == {"draw"}


def drawn_this_turn(history: Sequence[Event]) -> int:
    turn = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(history))
    return sum(len(it.cards) for it in turn if isinstance(it, Moved) and it.why == "draw")


def is_swept(table: Table[State], event: Moved) -> bool:
    """Any draw but the turn's own, and the Diplomacy that is played for one."""
    if table.players[table.state.turn].is_person or table.client.replaying:
        return False
    if event.why == "draw":
        return drawn_this_turn(table.client.history) > 1
    return event.why == "play" and event.target.name == "discards" and only_draws(event.cards[0])


def sweep(table: Table[State], event: Moved, banner: Pose) -> Script:
    """The cards are put in place at once, so the next draw need not wait for these to land."""
    if event.why == "draw":
        words = captions.drawn(table.name(table.state.turn), drawn_this_turn(table.client.history))
        effects.hold(table.animator, ribbon(words, banner.width, PAPER, 24), banner, _COUNT_STAYS)
    for card in event.cards:
        start = table.take(event.source, card)
        (end,) = table.landing(event.target, [card])
        sides = (
            faces.BACK if event.why == "draw" else faces.thumbnail(card),
            faces.thumbnail(card),
        )
        effects.fly(table.animator, sides, start, end, _FLIGHT)
        table.put(event.target, card)
        table.sound("deal")
        yield _GAP
