"""Where in the log each player's last turn ended."""

from game.core.events import Event, TurnBegan


class News:
    def __init__(self) -> None:
        self.turns = 0
        self.in_sight = 0
        """How many of the latest lines the table has room for. Its log says so as it is drawn."""
        self._on_turn: int | None = None
        self._ended_at: dict[int | None, int] = {}

    def hear(self, event: Event, lines: int) -> None:
        """Called before the event is logged, with the length of the log."""
        if isinstance(event, TurnBegan):
            self._ended_at[self._on_turn] = lines
            self._on_turn, self.turns = event.player, self.turns + 1

    def is_on_turn(self, player: int) -> bool:
        return self._on_turn in (None, player)

    def begins_for(self, player: int) -> int:
        return self._ended_at.get(player, 0)
