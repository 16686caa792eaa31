"""What the app remembers between games."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.errors import require
from game.core.games import GAMES
from game.core.wording import quoted
from game.storage.lineup import Lineup, Order, Player
from game.storage.stored import StoredFile


class Settings(Struct):
    speed: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    sound_volume: Annotated[int, Meta(ge=0, le=100)] = 80
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 60
    text_size: int = 100
    reduced_motion: bool = False
    full_screen: bool = False
    last_lineups: dict[str, Lineup] = {}

    def __post_init__(self) -> None:
        require(self.text_size in (100, 125, 150), "text_size is 100, 125 or 150")
        for game in self.last_lineups:
            require(game in GAMES, f"there is no game {quoted(game)}")

    def adopt(self, old: "Settings", new: "Settings") -> None:
        """Take over only what differs between the two."""
        for name in self.__struct_fields__:
            if name != "last_lineups" and getattr(old, name) != getattr(new, name):
                setattr(self, name, getattr(new, name))
        for game, lineup in new.last_lineups.items():
            if lineup != old.last_lineups.get(game):
                self.last_lineups[game] = lineup

    def remember_order(self, game: str, person: Player, question: str, order: Order) -> None:
        """For the person of that name at the table that set-up offers next."""
        lineup = self.last_lineups.get(game)
        for player in lineup.players if lineup else ():
            if player.is_person and player.name == person.name:
                player.orders[question] = order


SETTINGS = StoredFile("settings", 1, Settings, typed=True)
