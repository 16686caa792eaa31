"""The games' rules, one package each."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from game.core.rules import Rules
from game.core.wording import listed, quoted, suggestion

GAMES = ("nuked", "nuclear-war", "nsnations", "clans")


def module_for(name: str, layer: str, part: str = "") -> ModuleType:
    """A game's own package within a layer such as `game.ai`, or a module of that package."""
    if name not in GAMES:
        raise ValueError(
            f"There is no game {quoted(name)}.{suggestion(name, GAMES)} "
            f"Choose {listed(GAMES, 'or')}."
        )
    return _imported(name, layer, part)


@cache
def _imported(name: str, layer: str, part: str) -> ModuleType:
    return import_module(f"{layer}.{name.replace('-', '_')}.{part}".rstrip("."))


def rules_for(name: str) -> Rules[Any, Any]:
    rules: Rules[Any, Any] = module_for(name, __name__).RULES
    return rules
