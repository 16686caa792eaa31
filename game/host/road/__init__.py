"""The Road to Doomsday: its regions, stops and rewards, and how far a person has come."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

from game.host.scenario import Scenario
from game.host.scenario_file import parse_scenario
from game.storage.progress import PersonProgress, StopRecord

ADVICE_AFTER, EASIER_AFTER, DETOUR_AFTER = 1, 2, 4
"""How many losses in a row at one stop bring each kind of help."""


class Stop(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    at: tuple[int, int]
    """On the map."""
    after: tuple[str, ...] = ()
    """Passing any one of these opens it."""

    @property
    def text(self) -> str:
        return _read(f"stops/{self.id}.toml")

    @property
    def scenario(self) -> Scenario:
        return _scenario(self.id)


class Region(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    stops: tuple[Stop, ...]
    """The last is its boss."""


class Reward(Struct, frozen=True, forbid_unknown_fields=True):
    stars: int
    kind: Literal["card_back", "scenery", "portrait"]
    id: str
    name: str


class Road(Struct, frozen=True, forbid_unknown_fields=True):
    regions: tuple[Region, ...]
    rewards: tuple[Reward, ...]

    @property
    def stops(self) -> list[Stop]:
        return [stop for region in self.regions for stop in region.stops]

    def stop(self, stop_id: str) -> Stop | None:
        return next((stop for stop in self.stops if stop.id == stop_id), None)

    def region_of(self, stop: Stop) -> Region:
        return next(region for region in self.regions if stop in region.stops)


class Journey:
    """One person's place on the road."""

    def __init__(self, person: PersonProgress) -> None:
        self.person = person

    def record(self, stop_id: str) -> StopRecord:
        return self.person.stops.get(stop_id) or StopRecord()

    def has_passed(self, stop_id: str) -> bool:
        return self.record(stop_id).won or self.record(stop_id).skipped

    def is_open(self, stop: Stop) -> bool:
        return not stop.after or any(map(self.has_passed, stop.after))

    @property
    def next_stop(self) -> Stop:
        """The furthest that is open. At a fork, the first."""
        furthest = [stop for stop in road().stops if self.is_open(stop)][-1]
        return next(stop for stop in road().stops if stop.after == furthest.after)

    @property
    def has_finished(self) -> bool:
        return self.record(road().stops[-1].id).won

    def may_skip(self, stop: Stop) -> bool:
        is_stuck = self.record(stop.id).losses >= DETOUR_AFTER and not self.has_passed(stop.id)
        return is_stuck and stop != road().stops[-1]

    def stars(self, region: Region | None = None) -> int:
        stops = region.stops if region else road().stops
        return sum(len(set(self.record(stop.id).stars)) for stop in stops)

    @property
    def rewards(self) -> list[Reward]:
        stars = self.stars()
        return [reward for reward in road().rewards if reward.stars <= stars]

    @property
    def unseen_reward(self) -> Reward | None:
        return next((it for it in self.rewards[::-1] if it.stars > self.person.stars_seen), None)

    @property
    def next_reward(self) -> Reward | None:
        stars = self.stars()
        return next((reward for reward in road().rewards if reward.stars > stars), None)


@cache
def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


@cache
def _scenario(stop_id: str) -> Scenario:
    return parse_scenario(_read(f"stops/{stop_id}.toml"))


@cache
def road() -> Road:
    return msgspec.convert(tomllib.loads(_read("road.toml")), Road)
