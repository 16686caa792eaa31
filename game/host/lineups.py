"""Filling the seats of a table, and checking a line-up that came from outside."""

from collections.abc import Sequence
from itertools import chain, count
from random import choice
from string import ascii_lowercase

from game.ai import LEVELS
from game.core.errors import require
from game.core.matches import undealt
from game.core.wording import listed, quoted
from game.host.characters import ALL_CHARACTERS, CHARACTERS
from game.storage.lineup import NAME_LENGTH, Lineup, Player, printable

HUMAN, PHONE = "human", "phone"
STAND_IN_LEVEL = "normal"


def newcomer(seated: Sequence[Player], level: str | None) -> Player:
    """A player whose face, name and key nobody at the table has."""
    faces = [face for face in CHARACTERS if all(face != player.portrait for player in seated)]
    if level is not None:
        return Player(CHARACTERS[faces[0]].name, faces[0], level)
    names = (f"Player {number}" for number in range(1, len(CHARACTERS) + 1))
    name = next(name for name in names if all(name != player.name for player in seated))
    return Player(name, faces[-1], key=free_key(seated))


def draw_rivals(players: Sequence[Player], rivals: Sequence[Player]) -> None:
    """Give these computers other characters by lot: ones that were not at the table, if any.

    The lot is not the deal's, so a deal's number says nothing of who sits down.
    """
    before = {player.portrait for player in players}
    for rival in rivals:
        taken = {each.portrait for each in players if each is not rival}
        names = {each.name for each in players if each.is_person}
        free = [it for it in CHARACTERS if it not in taken and CHARACTERS[it].name not in names]
        face = choice([it for it in free if it not in before] or free or [rival.portrait])
        rival.portrait, rival.name, rival.drawn = face, CHARACTERS[face].name, True


def free_key(seated: Sequence[Player]) -> str:
    # Far apart on most keyboards, so that neighbours do not press each other's.
    keys = "fpzmqlv" + ascii_lowercase
    return next(key for key in keys if all(key != player.key for player in seated))


def seat_players(seats: Sequence[str]) -> list[Player]:
    """Players for a list such as `human, normal, easy`."""
    require(len(seats) <= len(CHARACTERS), f"No game has {len(seats)} seats.")
    players: list[Player] = []
    for seat in seats:
        require(
            seat in (HUMAN, PHONE, *LEVELS),
            f"A seat is {listed((HUMAN, PHONE, *LEVELS), 'or')}, not {quoted(seat)}.",
        )
        players.append(newcomer(players, seat if seat in LEVELS else None))
        players[-1].on_phone = seat == PHONE
    return players


def assign_controller(players: Sequence[Player], number: int, controller: str) -> None:
    known = (HUMAN, PHONE, *LEVELS)
    require(controller in known, f"A seat is {listed(known, 'or')}, not {quoted(controller)}.")
    player = players[number]
    player.level = controller if controller in LEVELS else None
    player.on_phone = controller == PHONE
    if player.is_person:
        player.key = player.key or free_key(players)


def check_lineup(lineup: Lineup) -> None:
    undealt(lineup.game, len(lineup.players), 0, lineup.options)
    check_players(lineup.players)


def check_players(players: Sequence[Player]) -> None:
    for player in players:
        require(player.level in (None, *LEVELS), f"There is no level {quoted(player.level)}.")
        require(
            player.portrait in ALL_CHARACTERS, f"There is no portrait {quoted(player.portrait)}."
        )
        player.key = printable(player.key, 1)
    name_everyone(players)


def name_everyone(players: Sequence[Player]) -> None:
    """Give each player a name that can be drawn, and that nobody before them has."""
    taken: set[str] = set()
    for seat, player in enumerate(players, start=1):
        name = printable(player.name).strip() or f"Player {seat}"
        copies = (f"{name[: NAME_LENGTH - 3]} {number}" for number in count(2))
        player.name = next(each for each in chain([name], copies) if each not in taken)
        taken.add(player.name)
