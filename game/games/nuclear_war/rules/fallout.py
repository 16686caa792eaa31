"""The Fallout Chart, and what a roll on it does."""

from typing import Literal

from msgspec import Struct

from game.games.nuclear_war.rules.cards import BOMBERS, CARDS

ROLLS = 100
DOOMSDAY_WARHEAD = "warhead-100"

Result = Literal["hit", "dud", "backfire", "out-of-fuel", "chain-reaction"]


class Row(Struct, frozen=True):
    low: int
    high: int
    name: str
    times: int = 1
    plus: int = 0

    @property
    def span(self) -> str:
        return f"{self.low:02}–{self.high:02}"

    @property
    def modifier(self) -> str:
        """Such as `+5M` or `×2`; empty where the name says it all."""
        if self.plus:
            return f"{'+' if self.plus > 0 else '−'}{abs(self.plus)}M"
        return f"×{self.times}" if self.times > 1 else ""


CHART = (
    MISFIRE := Row(0, 4, "Misfire"),
    DUD := Row(5, 9, "Dud", times=0),
    Row(10, 22, "Shelter", plus=-2),
    Row(23, 35, "Fireball", plus=1),
    Row(36, 49, "Listed damage"),
    Row(50, 63, "Fallout", plus=2),
    Row(64, 76, "Beta rays", plus=5),
    Row(77, 89, "Gamma rays", plus=10),
    Row(90, 94, "Dirty bomb", times=2),
    STOCKPILE := Row(95, 99, "Stockpile hit", times=3),
)


class Blast(Struct, frozen=True):
    roll: int
    row: Row
    result: Result
    listed: int
    damage: int
    """To the target or, in a backfire, the attacker; they may have fewer to lose."""

    @property
    def sum(self) -> str:
        """The damage spelled out: `warhead 5M + beta rays 5M = 10M`."""
        warhead, row = f"warhead {self.listed}M", self.row
        match self.result:
            case "backfire":
                return f"the missile blows up at home: {warhead}"
            case "out-of-fuel":
                return "the bomber runs out of fuel: no damage"
            case "dud":
                return "a dud: no damage"
            case "chain-reaction":
                return "Super Chain Reaction: the whole world goes up"
        if not row.modifier:
            return f"{warhead}, no fallout = {self.damage}M"
        if not row.plus:
            return f"{warhead} × {row.times} for a {row.name.lower()} = {self.damage}M"
        sign, amount = row.modifier[0], row.modifier[1:]
        return f"{warhead} {sign} {row.name.lower()} {amount} = {self.damage}M"


def blast(carrier: str, warhead: str, roll: int, chain_reaction: bool) -> Blast:
    row = next(row for row in CHART if roll <= row.high)
    listed = CARDS[warhead].people
    if row is MISFIRE and carrier in BOMBERS:
        return Blast(roll, row, "out-of-fuel", listed, 0)
    result: Result = "backfire" if row is MISFIRE else "dud" if row is DUD else "hit"
    if row is STOCKPILE and warhead == DOOMSDAY_WARHEAD and chain_reaction:
        result = "chain-reaction"
    return Blast(roll, row, result, listed, max(0, listed * row.times + row.plus))
