"""Which seat a phone gets."""

from collections.abc import Collection

from game.core.games import rules_for
from game.host.characters import ALL_CHARACTERS, CHARACTERS
from game.host.lineups import PHONE, assign_controller, name_everyone, newcomer
from game.storage.lineup import Lineup, Player


def same_name(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()


def seat_for(lineup: Lineup, name: str, taken: Collection[int]) -> int | None:
    """The seat in that name, or one that waits for a phone, or a computer's."""
    seats = dict(enumerate(lineup.players))
    free = {number: player for number, player in seats.items() if number not in taken}
    return next(
        iter(
            [number for number, player in seats.items() if same_name(player.name, name)]
            or [number for number, player in free.items() if player.on_phone]
            or [number for number, player in free.items() if not player.is_person]
        ),
        None,
    )


def add_seat(lineup: Lineup) -> int | None:
    """`None` if the table is full."""
    if len(lineup.players) >= rules_for(lineup.game).players[-1]:
        return None
    lineup.players.append(newcomer(lineup.players, None))
    return len(lineup.players) - 1


def sit(lineup: Lineup, number: int, name: str, face: str) -> Player:
    """Before the deal."""
    players, player = lineup.players, lineup.players[number]
    if not same_name(player.name, name):
        player.orders = {}
    assign_controller(players, number, PHONE)
    player.name = name
    _give_face(players, player, face)
    name_everyone(players)
    return player


def _give_face(players: list[Player], player: Player, face: str) -> None:
    """A computer gives up its face, and the name that goes with it. A person does not."""
    owner = next((each for each in players if each.portrait == face), None)
    if face not in CHARACTERS or (owner is not None and owner.is_person):
        return
    if owner is not None:
        owner.portrait, owner.name = player.portrait, ALL_CHARACTERS[player.portrait].name
    player.portrait = face


def give_to_computer(lineup: Lineup, number: int) -> None:
    players = lineup.players
    players[number] = newcomer(players[:number] + players[number + 1 :], "normal")
