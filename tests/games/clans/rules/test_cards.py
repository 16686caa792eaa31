from collections import Counter
from itertools import product

import pytest

from game.games.clans.rules.cards import CARDS, CLANS, beats, pack, prey_of
from game.games.clans.rules.goals import NEIGHBOURS, extensions, goal_cards, links
from tests.stories import cards


def test_the_pack_has_a_hundred_cards():
    assert [len(pack(kind)) for kind in ("character", "object", "flash")] == [14, 73, 13]
    flashes = cards("peek*3 x-ray*2 scavenge*2 pickpocket*2 flare*2 fallout*2")
    assert Counter(pack("flash")) == Counter(flashes)
    assert len({card.name for card in CARDS.values()}) == len(CARDS)


def test_each_clan_beats_the_next_three_round_the_ring():
    assert prey_of("tide") == ("ember", "frost", "thorn")
    assert prey_of("spark") == ("gale", "tide", "ember")
    for one, other in product(CLANS, CLANS):
        assert beats(f"{one}-1", f"{other}-9") + beats(f"{other}-9", f"{one}-1") == (one != other)


def test_the_grid_has_thirteen_links_and_the_ten_hangs_from_the_eight():
    assert len(links("gale", [f"gale-{number}" for number in range(1, 11)])) == 13
    assert NEIGHBOURS["gale-10"] == ("gale-8",)
    assert NEIGHBOURS["gale-3"] == ("gale-2", "gale-6")


@pytest.mark.parametrize(
    ("held", "goals"),
    [
        ("tide-2 tide-1", "tide-1 tide-2"),
        ("tide-1 tide-2 tide-3 tide-9", "tide-1 tide-2 tide-3"),
        ("tide-1 tide-2 tide-8 tide-10", "tide-1 tide-2 tide-8 tide-10"),
        ("tide-1 tide-3", ""),
        ("tide-1 tide-5", ""),
        ("tide-3 tide-4", ""),
        ("tide-9 tide-10", ""),
        ("tide-1 tide-1", ""),
        ("tide-1 tide ember-2", ""),
        ("ember-1 ember-2", ""),
    ],
)
def test_goal_cards_are_neighbours_of_the_characters_clan(held, goals):
    assert goal_cards("tide", cards(held)) == goal_cards("tide-clone", cards(held)) == cards(goals)


def test_links_and_the_cards_that_would_extend_them():
    held = cards("tide-9 tide-2 tide-1 ember-5")
    assert links("tide", held) == [("tide-1", "tide-2")]
    assert extensions("tide", held) == cards("tide-3 tide-4 tide-5 tide-6 tide-8")
    assert extensions("gale", held) == []
