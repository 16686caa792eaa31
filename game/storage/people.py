"""The people who have played here, whatever the game."""

from collections.abc import Iterable

from msgspec import Struct

from game.storage.stored import StoredFile

MOST_PEOPLE = 100


class Person(Struct, frozen=True):
    name: str
    portrait: str
    key: str = ""


class People(Struct):
    known: list[Person] | None = None
    """Whoever sat down last comes first. `None` until somebody has been remembered."""

    def remember(self, people: Iterable[Person]) -> None:
        by_name: dict[str, Person] = {}
        for person in (*people, *(self.known or ())):
            by_name.setdefault(person.name.casefold(), person)
        self.known = list(by_name.values())[:MOST_PEOPLE]

    def forget(self, name: str) -> None:
        self.known = [person for person in self.known or () if person.name != name]


PEOPLE_FILE = StoredFile("people", 1, People)
