"""The list of games, and the one place where a game's parts are found by name."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from game.core.rules import Rules
from game.core.wording import listed, quoted, suggestion

GAMES = ("nuked", "nuclear-war", "nsnations", "clans")


def package_of(name: str) -> str:
    if name not in GAMES:
        raise ValueError(
            f"There is no game {quoted(name)}.{suggestion(name, GAMES)} "
            f"Choose {listed(GAMES, 'or')}."
        )
    return f"game.games.{name.replace('-', '_')}"


def module_for(name: str, part: str) -> ModuleType:
    """The module of a game's folder that holds its description for one layer, such as `rules`."""
    return _imported(package_of(name), part)


@cache
def _imported(package: str, part: str) -> ModuleType:
    return import_module(f"{package}.{part}")


def rules_for(name: str) -> Rules[Any, Any]:
    rules: Rules[Any, Any] = module_for(name, "rules").RULES
    return rules
