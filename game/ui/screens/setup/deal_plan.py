"""Set-up's choice of how many deals are played, and of how the first dealer is found."""

from functools import partial

from game.host.evening_scores import check_evening
from game.storage.evening import EVENING, Series
from game.storage.lineup import Lineup
from game.ui import routes
from game.ui.app import App
from game.ui.gfx.theme import AQUA, PAPER, PINK, YELLOW
from game.ui.screens.dialog import Answer, Dialog, confirm
from game.ui.table.lookup import presentation_for
from game.ui.widgets.button_grid import Entry

_NOTES = {
    ("dealer", True): "Play goes down the list. Lots decide who deals.",
    ("first", False): "Play goes down the list. The first seat starts.",
}


class DealPlan:
    draws = True

    def __init__(self, app: App, lineup: Lineup, keeps_seats: bool) -> None:
        self._app, self._lineup = app, lineup
        self._presentation = presentation_for(lineup.game)
        self.draws = self.draws and not keeps_seats
        self._deals = 1
        self._times_round = 0
        """If the match is so many deals for each seat, it follows the number of seats."""

    @property
    def deals(self) -> int:
        return self._times_round * len(self._lineup.players) or self._deals

    @property
    def seating_note(self) -> str:
        role = self._presentation.draws_for
        return _NOTES.get((role, self.draws), self._presentation.seating_note)

    def begin(self, seed: int | None) -> None:
        app = self._app
        deal = app.link(self._new_game(seed))
        paused = EVENING.read(app.tell, check_evening).paused_match if self.deals > 1 else None
        if paused is None:
            deal()
        else:
            message = (
                f"Another match is waiting under Tonight, at deal {paused.next_deal} of "
                f"{paused.deals}. Starting this one ends it."
            )
            confirm(app, "Start a new match?", message, "Start", deal)

    def _new_game(self, seed: int | None) -> routes.NewGame:
        """A deal number keeps the seating that it has always given."""
        series = Series(self.deals) if self.deals > 1 else None
        if seed is not None or not self._presentation.draws_for:
            return routes.NewGame(self._lineup, seed, "usual", series)
        return routes.NewGame(self._lineup, None, "drawn" if self.draws else "kept", series)

    def entries(self) -> list[Entry]:
        label, colour, tip = "Play a match", PAPER, "Several deals, scored together."
        if self.deals > 1:
            label, colour = f"{self.deals} deals", AQUA
        elif self._presentation.suggests_match:
            label, colour = "Try a match", PINK
            tip = "Suggested here: a deal is short, and the dealer has the best seat."
        entries = [Entry("match", label, "crown", self._offer_match, colour, tip)]
        if self._presentation.draws_for:
            toggle = partial(setattr, self, "draws", not self.draws)
            label, icon, colour, tip = "Draw lots", "check", AQUA, "Click to play as listed."
            if not self.draws:
                label, icon, colour, tip = "As listed", "down", PAPER, "Click to draw lots."
            entries.append(Entry("draw", label, icon, toggle, colour, tip))
        return entries

    def _offer_match(self) -> None:
        seats = len(self._lineup.players)
        lengths = {3: 0, seats: 1, 2 * seats: 2}
        answers = [Answer("One deal", partial(self._choose, 1, 0))]
        for deals, times in sorted(lengths.items()):
            choose = partial(self._choose, deals, times)
            answers.append(Answer(f"{deals} deals", choose, YELLOW if times == 1 else PAPER))
        message = (
            "The seats move round by one after each deal, and the most points win. "
            f"In {seats} deals, everyone has each seat once."
        )
        self._app.push(Dialog(self._app, "How many deals?", message, answers))

    def _choose(self, deals: int, times_round: int) -> None:
        self._deals, self._times_round = deals, times_round
