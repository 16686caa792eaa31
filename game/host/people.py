"""Seating the people who are remembered, and taking a group from one game to another."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.errors import require
from game.core.games import rules_for
from game.core.wording import quoted
from game.host.characters import ALL_CHARACTERS
from game.host.lineups import free_key, newcomer
from game.storage.lineup import Player, printable
from game.storage.people import MOST_PEOPLE, People, Person


def is_unnamed(player: Player) -> bool:
    return player.is_person and bool(re.fullmatch(r"(Player \d+)?", player.name.strip()))


def people_among(players: Iterable[Player]) -> list[Person]:
    named = (player for player in players if player.is_person and not is_unnamed(player))
    return [Person(player.name, player.portrait, player.key) for player in named]


def check_people(people: People) -> None:
    require(len(people.known or ()) <= MOST_PEOPLE, f"it holds more than {MOST_PEOPLE} people")
    for name, face, key in ((it.name, it.portrait, it.key) for it in people.known or ()):
        require(face in ALL_CHARACTERS, f"there is no portrait {quoted(face)}")
        require(name.strip() and name == printable(name), f"{quoted(name)} cannot be a name")
        require(key == printable(key, 1), f"{quoted(key)} cannot be a key")


def as_player(person: Person, others: Sequence[Player]) -> Player:
    """With their own face and key, unless one of the `others` has it."""
    taken = any(other.portrait == person.portrait for other in others)
    face = newcomer(others, None).portrait if taken else person.portrait
    has_key = person.key and all(other.key != person.key for other in others)
    return Player(person.name, face, key=person.key if has_key else free_key(others))


def seat_for(players: Sequence[Player], most: int) -> int | None:
    """At set-up: a seat with no name yet, else a computer's, else a new one."""
    unnamed = [seat for seat, player in enumerate(players) if is_unnamed(player)]
    computers = [seat for seat, player in enumerate(players) if not player.is_person]
    return next(iter(unnamed + computers), len(players) if len(players) < most else None)


def seat_person(players: list[Player], seat: int, person: Person) -> None:
    """At set-up, where a computer or an unnamed seat gives up a face that is wanted."""
    others = players[:seat] + players[seat + 1 :]
    staying = [other for other in others if other.is_person and not is_unnamed(other)]
    players[seat : seat + 1] = [seated := as_player(person, staying)]
    for other in others:
        rest = [player for player in players if player is not other]
        if other.portrait == seated.portrait:
            new = newcomer(rest, other.level)
            other.portrait, other.name = new.portrait, other.name if other.is_person else new.name
        if other.key == seated.key:
            other.key = free_key(rest)


def fit_group(game: str, group: Sequence[Player], last: Sequence[Player] = ()) -> list[Player]:
    """Where seats are short, computers give way, and then the last people.

    Standing orders belong to a game, so they come from its `last` table.
    """
    most, orders = rules_for(game).players[-1], {player.name: player.orders for player in last}
    kept = sorted(range(len(group)), key=lambda seat: not group[seat].is_person)[:most]
    players = (group[seat] for seat in sorted(kept))
    return [replace(player, orders=dict(orders.get(player.name, {}))) for player in players]
