"""What is left in the FATE deck, and what each card would do to one player just now."""

from collections import Counter
from typing import Literal, NamedTuple

from game.core.events import Moved
from game.core.match import View
from game.games.nuked.rules.cards import BUNKER, CARDS, FATES, SUPPLIES, worth
from game.games.nuked.rules.events import TurnOwed
from game.games.nuked.rules.fate import draw_fate
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.state import State
from game.games.nuked.rules.table_actions import Table
from game.games.nuked.rules.view import mask

Verdict = Literal["help", "hurt", "neither"]
VERDICTS: tuple[Verdict, ...] = ("help", "hurt", "neither")


class Prospect(NamedTuple):
    card: str
    copies: int
    verdict: Verdict


def fates_left(view: View[State, Move]) -> list[str]:
    """An empty deck is its discards, which the next draw shuffles."""
    return [card for card in view.unseen if card in FATES] or view.state.fate_discards


def fate_odds(view: View[State, Move], player: int) -> list[Prospect]:
    """The most plentiful first."""
    left = Counter(fates_left(view))
    # The odds lie in everyone's sight, so they use nothing that only this view knows.
    state, in_hands = mask(view.state, None)
    # A search succeeds if its card may be in the deck.
    unplaced = sorted(card for card in (*view.unseen, *in_hands) if card in CARDS)
    state.deck = unplaced if state.deck else []
    return [
        Prospect(card, copies, _verdict(state, player, card)) for card, copies in left.most_common()
    ]


def _verdict(before: State, player: int, card: str) -> Verdict:
    """The rules play the card on a copy. Points outweigh supplies."""
    table = Table(before.clone())
    table.state.fate = [card]
    draw_fate(table, before.seat_of(player))
    if any(isinstance(event, TurnOwed) for event in table.events):
        return "hurt"
    had, has = _holdings(before, player), _holdings(table.state, player)
    moves = (event for event in table.events if isinstance(event, Moved))
    if has > had or any(it.target.name == "settlement" and BUNKER in it.cards for it in moves):
        return "help"
    return "hurt" if has < had else "neither"


def _holdings(state: State, player: int) -> tuple[int, int]:
    team = [seat for seat in state.seats if state.team_of(seat.player) == state.team_of(player)]
    return state.team_score(player), sum(worth(seat.settlement, SUPPLIES) for seat in team)


def totals(odds: list[Prospect]) -> dict[Verdict, int]:
    return {kind: sum(it.copies for it in odds if it.verdict == kind) for kind in VERDICTS}
