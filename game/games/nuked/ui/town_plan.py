"""Where each card of a settlement stands in its town, measured from the town's top left."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.games.nuked.rules.cards import BUNKER, MILITIA, MOTHER, SETTLERS, SUPPLIES, VALUE

_MARGIN = 5
_NARROWEST_LOT = 33
"""On a single street. A town that would be more crowded than this gets a second one."""
_PLATE = 48
"""The width of a total's plate."""


class Lot(NamedTuple):
    card: str
    copies: int
    """0 for the place that a card being previewed would take."""
    rect: FRect


class TownPlan(NamedTuple):
    lots: Sequence[Lot]
    storehouse: FRect
    storeroom: FRect
    barracks: FRect
    bombers: Sequence[FRect]
    sky: FRect | None
    """Where they circle, if the town has room for more than their own places."""
    bunker: FRect | None
    score: FRect | None
    """For a team's member, whose nameplate has only the team's."""
    streets: int
    type_size: float
    """Of the cards' values."""


def _lots_for(cards: Sequence[str], arriving: str, grouped: bool) -> list[tuple[str, int]]:
    """Supplies, the MOTHER, settlers and then militia, each cheapest first."""
    lots = list(Counter(cards).items()) if grouped else [(card, 1) for card in cards]
    lots += [(arriving, 0)] * bool(arriving)
    districts = (SUPPLIES, {MOTHER}, SETTLERS, MILITIA)
    lots.sort(key=lambda lot: (VALUE[lot[0]], lot[0]))
    return [lot for district in districts for lot in lots if lot[0] in district]


def _along(lots: Sequence[tuple[str, int]], street: FRect, step: float) -> list[Lot]:
    return [
        Lot(*lot, FRect(street.x + number * step, street.y, step, street.h))
        for number, lot in enumerate(lots)
    ]


def _from_the_right(widths: Sequence[float], strip: FRect) -> list[FRect]:
    rights = [strip.right - sum(widths[:number]) for number in range(len(widths))]
    return [FRect(x - w, strip.y, w, strip.h) for x, w in zip(rights, widths, strict=True)]


@lru_cache(maxsize=64)
def plan_town(
    size: tuple[float, float],
    cards: tuple[str, ...],
    bombers: int = 0,
    arriving: str = "",
    teams: bool = False,
    growth: float = 1,
) -> TownPlan:
    """Equal cards share a lot once the street is full, and then a second street opens."""
    area = FRect((0, 0), size).inflate(-2 * _MARGIN, 0)
    signs = (bombers, BUNKER in cards, teams)
    roomy, tight = max(40 * growth, area.h * 0.3), max(_NARROWEST_LOT * growth, area.h * 0.22)
    for grouped, least in ((False, roomy), (True, tight)):
        lots = _lots_for(cards, arriving, grouped)
        if plan := _one_street(area, lots, least, signs, growth):
            return plan
    return _two_streets(area, lots, signs, growth)


def _one_street(
    area: FRect,
    lots: list[tuple[str, int]],
    least: float,
    signs: tuple[int, bool, bool],
    growth: float,
) -> TownPlan | None:
    supplies = [lot for lot in lots if lot[0] in SUPPLIES]
    homes = lots[len(supplies) :]
    barn, gap = round(min(area.h * 0.66, area.w * 0.25)), 4
    even = (area.w - gap) / max(1, len(lots))
    pile = min(max(least, area.h * 0.25 * growth), even)
    yard = max(barn, pile * len(supplies))
    step = min(area.h * 0.52, (area.w - yard - gap) / max(1, len(homes)))
    if min(pile, step + 0.01) < min(least, area.h * 0.52):
        return None
    bombers, bunkered, teams = signs
    sky = FRect(area.x + barn, 2, area.w - barn, max(30, area.h * 0.26))
    fixed = [_PLATE * growth + 6] * teams
    spelled = sky.w - sum(fixed) - 50 * bombers >= 80 * growth
    fixed += [80 * growth if spelled else 34] * bunkered
    orbit = min(sky.h * 2.3, (sky.w - sum(fixed)) / max(1, bombers))
    if orbit < 30:
        return None
    places = _from_the_right(fixed + [orbit] * bombers, sky)
    street = FRect(area.x, sky.bottom, area.w, area.h - sky.bottom)
    piles = _along(supplies, street.move((yard - pile * len(supplies)) / 2, 0), pile)
    return TownPlan(
        lots=[*piles, *_along(homes, street.move(yard + gap, 0), step)],
        storehouse=FRect(area.x + (yard - barn) / 2, 4, barn, area.h - 4),
        storeroom=FRect(area.x, 2, yard, area.h - 4),
        barracks=FRect(area.x + yard + gap, 2, area.w - yard - gap, area.h - 4),
        bombers=places[len(fixed) :],
        sky=FRect(area.x + (yard + barn) / 2, 2, area.w - (yard + barn) / 2 - sum(fixed), sky.h),
        bunker=places[teams] if bunkered else None,
        score=places[0] if teams else None,
        streets=1,
        type_size=round(min(25, max(18, area.h * 0.15)) * growth),
    )


def _two_streets(
    area: FRect, lots: list[tuple[str, int]], signs: tuple[int, bool, bool], growth: float
) -> TownPlan:
    """Settlers have the lower street. MILITIA move to the upper one if that evens them out."""
    bombers, bunkered, teams = signs
    plate, extra = _PLATE * (1 + growth) / 2, bombers + bunkered
    upper = FRect(area.x + plate, 0, area.w - plate * (1 + teams), area.h / 2)
    lower = FRect(area.x, upper.bottom, area.w, upper.h)
    high = [lot for lot in lots if lot[0] in SUPPLIES or lot[0] == MOTHER]
    low = lots[len(high) :]

    def steps(moved: int) -> tuple[float, float]:
        above, below = max(1, len(high) + extra + moved), max(1, len(low) - moved)
        return min(upper.h * 1.05, upper.w / above), min(upper.h * 1.05, lower.w / below)

    militia = sum(card in MILITIA for card, _ in low)
    moved = max(range(militia + 1), key=lambda moved: min(*steps(moved), 36 * growth))
    (above, below), kept = steps(moved), len(low) - moved
    places = _from_the_right([above] * extra, upper)
    return TownPlan(
        lots=[*_along(high + low[kept:], upper, above), *_along(low[:kept], lower, below)],
        storehouse=FRect(area.x, 0, plate, upper.h),
        storeroom=FRect(area.x, 2, area.w, upper.h - 2),
        barracks=FRect(area.x, lower.y, area.w, lower.h - 2),
        bombers=places[bunkered:],
        sky=None,
        bunker=places[0] if bunkered else None,
        score=FRect(upper.right, 0, plate, upper.h) if teams else None,
        streets=2,
        type_size=round(min(22, max(17, area.h * 0.13)) * growth),
    )
