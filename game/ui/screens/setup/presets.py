"""Set-up's two presets, which only set the house rules."""

from functools import partial

from pygame import FRect

from game.core.games import rules_for
from game.storage.lineup import Lineup
from game.ui.input.frame import Frame
from game.ui.table.lookup import presentation_for
from game.ui.widgets.switches import segments

PRESETS: dict[str | None, str] = {"book": "By the book", "friendly": "Friendly"}


def preset_of(lineup: Lineup) -> str | None:
    presentation = presentation_for(lineup.game)
    if presentation.friendly_rules and all(map(lineup.options.get, presentation.friendly_rules)):
        return "friendly"
    house = (it for it in rules_for(lineup.game).options if it.name in presentation.house_rules)
    unchanged = all(lineup.options.get(it.name, it.default) == it.default for it in house)
    return "book" if unchanged else None


def apply_preset(lineup: Lineup, preset: str | None) -> None:
    presentation = presentation_for(lineup.game)
    if preset == "friendly":
        lineup.options.update(dict.fromkeys(presentation.friendly_rules, True))
    else:
        for option in presentation.house_rules:
            lineup.options.pop(option, None)


def draw_presets(ui: Frame, rect: FRect, lineup: Lineup) -> None:
    if presentation_for(lineup.game).friendly_rules:
        segments(ui, "preset", rect, PRESETS, preset_of(lineup), partial(apply_preset, lineup))
