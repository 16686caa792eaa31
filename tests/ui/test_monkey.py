"""Random input, during animations too, must never break or jam a scene."""

import pytest

import game
from tests.ui.monkey import MENUS, Monkey


@pytest.fixture(autouse=True)
def nowhere_else_to_write(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("name", game.GAMES)
def test_a_monkey_cannot_break_a_table(screen, name, people):
    monkey = Monkey(screen, seed=people)
    monkey.visit(name, people, events=600)
    assert monkey.scenes["GameScene"] > 20


def test_a_monkey_cannot_break_the_menus(screen):
    monkey = Monkey(screen, seed=1)
    for _ in range(6):
        monkey.visit(MENUS, 0, events=150)
    assert len(monkey.scenes) >= 5
