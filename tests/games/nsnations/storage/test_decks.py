import shutil
from pathlib import Path

import pytest

from game.games.nsnations.storage.decks import (
    Deck,
    decks_folder,
    new_key,
    read_decks,
    replace_deck,
    write_deck,
)

SAMPLE = Path(__file__).parents[3] / "samples" / "deck-v1.json"


def decks():
    return read_decks(pytest.fail)


def test_a_deck_from_the_first_version_opens():
    decks_folder().mkdir(parents=True)
    shutil.copy(SAMPLE, decks_folder())
    deck = decks()["deck-v1"]
    assert (deck.name, deck.size, deck.counts["kraven"]) == ("Søren's Sampler", 30, 4)
    assert deck.problems == []


def test_an_unfinished_deck_is_kept_even_with_a_card_that_no_longer_exists():
    deck = Deck("Draft", {"kraven": 7, "atlantis": 1})
    write_deck(key := new_key(), deck)
    assert decks() == {key: deck}
    assert len(deck.problems) == 3
    replace_deck(key, deck, None, pytest.fail)
    assert decks() == {}


@pytest.mark.parametrize("name", ["../../up", "C:\\con", "NUL", "a/b", "我的牌"])
def test_a_name_never_becomes_a_path(name, home):
    write_deck(key := new_key(), Deck(name, {}))
    assert [path for path in home.parent.rglob("[!.]*") if path.is_file()] == [
        decks_folder() / f"{key}.json"
    ]
    assert decks()[key].name == name


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("}}", "", "cut short"),
        ('"version":1', '"version":2', "newer version"),
        ("nuke-night-deck", "nuke-night-save", "another kind of file"),
        ('"kraven":4', '"kraven":4000000000', "contents are wrong"),
    ],
)
def test_an_unreadable_deck_is_set_aside_and_the_others_open(old, new, cause):
    write_deck("good", Deck("Good", {"kraven": 1}))
    broken = SAMPLE.read_text("utf-8").replace(old, new)
    (decks_folder() / "bad.json").write_text(broken, "utf-8")
    told = []
    assert list(read_decks(told.append)) == ["good"]
    assert cause in told[0].cause
    assert (decks_folder() / "unreadable" / "bad.json").read_text("utf-8") == broken
    assert list(decks()) == ["good"]


def test_a_write_that_fails_leaves_the_old_deck(monkeypatch):
    def fail(_):
        raise OSError("the disk is full")

    write_deck("mine", old := Deck("Old", {"kraven": 1}))
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(OSError, match="full"):
        write_deck("mine", Deck("New", {}))
    assert decks() == {"mine": old}
