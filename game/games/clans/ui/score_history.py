"""Nuke!'s race for Goal Cards, which nobody could see while it was run."""

from collections.abc import Sequence

from game.core.events import Event
from game.games.clans.rules.cards import CARDS
from game.games.clans.rules.events import Flashed, PutOut, Rewarded
from game.games.clans.rules.state import HAND_SIZE, State
from game.host.log import LogLine, says
from game.ui.table.score_history import ScoreHistory


class ClansScoreHistory(ScoreHistory[State]):
    measure = "Goal Cards"

    def score(self, state: State, player: int) -> int | None:
        seat = state.seats[player]
        if seat.out:
            return 0
        # In mid-turn a hand holds cards that it cannot keep.
        return None if len(seat.hand) > HAND_SIZE and state.winners is None else len(seat.goals)

    def cause(self, events: Sequence[Event], side: Sequence[int]) -> LogLine:
        for event in events:
            match event:
                case PutOut() if event.seat in side:
                    return says("Called, and was put out")
                case Rewarded(choice="swap") if event.winner in side:
                    return says("Won a swap from ", event.loser)
                case Rewarded(choice="swap") if event.loser in side:
                    return says("Lost a swap to ", event.winner)
                case Flashed() if event.seat in side or event.target in side:
                    return says(event.seat, f" played {CARDS[event.card].name}")
        return says("Changed the cards in hand")


SCORE_HISTORY = ClansScoreHistory()
