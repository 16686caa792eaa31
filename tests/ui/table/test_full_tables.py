"""At the fullest tables, with the widest names, no words overflow, overlap or are too small."""

from functools import partial
from itertools import combinations, product

import pytest

from game.games.nsnations.ui import prompt_bar
from game.games.nsnations.ui.layout import lay_out
from tests.ui import crowded
from tests.ui.proofreader import faults_in
from tests.ui.tour import WIDE

WALKS = {
    "nuked": crowded.nuked_table,
    "nuked, alone": partial(crowded.nuked_table, alone=True),
    "clans": crowded.clans_table,
    "nuclear-war": crowded.nuclear_war_table,
    "nsnations": crowded.nsnations_table,
}


def is_allowed(fault):
    """Cards lie on panels and on each other, and the widest name may end in an ellipsis."""
    return fault.startswith("(") or (WIDE in fault and "cut short" in fault)


@pytest.mark.parametrize("walk", WALKS)
def test_everything_fits(screen, walk):
    found = {}
    for stop in WALKS[walk](screen):
        for screen.app.settings.text_size in (150, 100):
            faults = [fault for fault in faults_in(screen.app) if not is_allowed(fault)]
            found[stop, screen.app.settings.text_size] = faults
    assert found
    assert {stop: faults for stop, faults in found.items() if faults} == {}


def go_to(walk, stop):
    assert stop in walk


def places(screen, name):
    screen.app.draw()
    spots = screen.controls.spots.items()
    return [spot.rect for key, spot in spots if isinstance(key, tuple) and key[0] == name]


def test_five_cards_of_nuke_lie_side_by_side(screen):
    go_to(crowded.clans_table(screen), "turn")
    cards = places(screen, "hand")
    assert len(cards) == 5
    assert not any(one.colliderect(other) for one, other in combinations(cards, 2))


def test_radar_covers_no_seat(screen):
    go_to(crowded.nuked_table(screen), "radar")
    cards, panels = places(screen, "radar"), [it.rect for it in screen.table.display.layout.panels]
    assert len(cards) == 5
    assert cards[0].unionall(cards).inflate(10, 10).collidelist(panels) < 0


def test_no_attacks_arrow_runs_through_its_sum():
    layout = lay_out((1280, 720))
    for near, far in product(layout.near.slots.values(), layout.far.slots.values()):
        ends = [prompt_bar.mouth(layout, card) for card in (near, far)]
        words = prompt_bar.plate_place(layout, [end.x for end in ends])
        for start, tip in (ends, ends[::-1]):
            assert not any(map(words.collidepoint, prompt_bar.course(start, tip, words)))
