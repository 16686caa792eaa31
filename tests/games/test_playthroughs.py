"""A seed with the same options plays the same game for ever, and shows it in the same way."""

import pytest

import game
from tests.games.playthroughs import RECORDED, playthroughs


@pytest.mark.parametrize("name", game.GAMES)
def test_seeded_games_go_as_they_were_recorded(name):
    recorded = (RECORDED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    assert list(playthroughs(name)) == recorded
