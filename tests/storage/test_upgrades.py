"""A file of an older version is brought up to date as it is read."""

import json

import pytest
from msgspec import Struct

from game.core.documents import read_document
from game.storage.files import write_kept
from game.storage.stored import StoredFile


class Pets(Struct):
    names: list[str] = []
    ages: dict[int, int] = {}


UPGRADES = (
    lambda fields: fields | {"names": fields["name"].split(",")},
    lambda fields: fields | {"ages": {"0": fields["age"]}},
)
PETS = StoredFile("pets", 3, Pets, upgrades=UPGRADES)


def text(version, **fields):
    return json.dumps({"format": "nuke-night-pets", "version": version} | fields)


def read(text):
    return read_document(text, "nuke-night-pets", 3, Pets, upgrades=UPGRADES)


def test_each_version_passes_through_just_the_later_upgrades():
    first = text(1, name="Rex,Zoë", age=4)
    second = text(2, names=["Rex", "Zoë"], age=4)
    third = text(3, names=["Rex", "Zoë"], ages={"0": 4})
    assert read(first) == read(second) == read(third) == Pets(["Rex", "Zoë"], {0: 4})


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (text(1), "wrong for the version"),
        (text(1, name=7, age=4), "wrong for the version"),
        (text(2, names=[], age="old"), "expected a whole number"),
        (text(4), "newer version"),
        (text(0), "no version 0"),
    ],
)
def test_a_file_that_cannot_be_upgraded_is_refused_with_its_cause(bad, cause):
    with pytest.raises(ValueError, match=cause):
        read(bad)


def test_a_new_version_without_its_upgrade_is_caught_at_once():
    with pytest.raises(AssertionError, match="needs its upgrade"):
        read_document(text(2), "nuke-night-pets", 2, Pets)


def test_an_old_file_stays_as_it_is_until_it_is_changed():
    write_kept(PETS.path, old := text(1, name="Rex", age=4))
    assert PETS.read(pytest.fail).names == ["Rex"] and PETS.path.read_text() == old
    PETS.update([lambda pets: pets.names.append("Bo")], pytest.fail)
    assert json.loads(PETS.path.read_text()) == json.loads(
        text(3, names=["Rex", "Bo"], ages={"0": 4})
    )
