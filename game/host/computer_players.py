"""The computer players at one table: whom to ask next, and what they hold against whom."""

from collections.abc import Sequence
from typing import Any

from game.ai import Bot
from game.ai.game_ai import ai_for
from game.core.events import Event
from game.core.match import AnyMatch
from game.host.ai_worker import Poll, Thinker
from game.host.characters import ALL_CHARACTERS
from game.host.tournament import begins_turn, waiting_players
from game.storage.lineup import Lineup

DEADLINE = 1.5
"""Seconds of thought before a move must show, which only a slow machine reaches."""


class ComputerPlayers:
    def __init__(self, lineup: Lineup, thinker: Thinker) -> None:
        self._lineup, self._thinker = lineup, thinker
        self._offers: list[int] = []
        """Those not yet offered their out-of-turn move since this turn began."""
        self._asked: list[int] = []
        self._grudges: dict[int, int] = {}

    @property
    def thinking(self) -> bool:
        return bool(self._asked)

    def start_over(self, history: Sequence[Event]) -> None:
        self._thinker.cancel()
        self._offers, self._asked, self._grudges = [], [], {}
        self._take_offence(history)

    def witness(self, match: AnyMatch, events: Sequence[Event]) -> None:
        self._asked = []
        self._take_offence([event.seen_by(None) for event in events])
        if begins_turn(events):
            self._offers = [each for each in waiting_players(match) if self._is_computer(each)]

    def ask(self, match: AnyMatch, awaited: int) -> None:
        """Set them thinking: first those who may move out of turn, then the one awaited."""
        offered = [each for each in self._offers if each != awaited and match.legal_moves(each)]
        self._asked = offered + [awaited] * self._is_computer(awaited)
        if self._asked:
            self._thinker.ask(Poll([(self._bot(each), match.view(each)) for each in self._asked]))

    def answer(self) -> tuple[int, Any] | None:
        """A player and their move. `None` while they think, or if all have let theirs go by."""
        if (answer := self._thinker.answer()) is None:
            return None
        count, move = answer
        heard, self._asked = self._asked[:count], []
        self._offers = [player for player in self._offers if player not in heard]
        return None if move is None else (heard[-1], move)

    def _is_computer(self, player: int) -> bool:
        return not self._lineup.players[player].is_person

    def _take_offence(self, public_events: Sequence[Event]) -> None:
        for event in public_events:
            if attack := ai_for(self._lineup.game).harm(event):
                attacker, victim = attack
                self._grudges[victim] = attacker

    def _bot(self, number: int) -> Bot:
        player = self._lineup.players[number]
        temperament = (
            "" if player.level == "random" else ALL_CHARACTERS[player.portrait].temperament
        )
        deadline = DEADLINE / len(self._asked)
        # Its seed is not the deal's, from which it could work out every hand.
        return Bot(player.level or "", number, temperament, self._grudges.get(number), deadline)
