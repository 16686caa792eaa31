"""How many matches of NSNations each name has won. The lower score goes first."""

from typing import Annotated

from msgspec import Meta, field

from game.storage.stored import GameRecords, StoredFile


class Scores(GameRecords):
    wins: dict[str, Annotated[int, Meta(ge=0, le=10**12)]] = field(default_factory=dict)

    def of(self, name: str) -> int:
        return self.wins.get(name, 0)

    def add_win(self, name: str) -> None:
        self.wins[name] = self.of(name) + 1


SCORES = StoredFile("scores", 1, Scores)
