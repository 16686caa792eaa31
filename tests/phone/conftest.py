from contextlib import closing

import pytest

from tests.phone.party import Party


@pytest.fixture
def party(screen):
    with closing(Party(screen)) as party:
        yield party
