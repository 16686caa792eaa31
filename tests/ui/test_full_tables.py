"""At the fullest tables, with the widest names, no words overflow, overlap or are too small."""

from functools import partial

import pytest

from tests.ui import crowded
from tests.ui.proofreader import faults_in
from tests.ui.tour import WIDE

WALKS = {
    "nuked": crowded.nuked_table,
    "nuked, alone": partial(crowded.nuked_table, alone=True),
    "clans": crowded.clans_table,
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
