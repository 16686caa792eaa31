"""Today's deal: the game that a date picks, a person's streak, and the line that they can share."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from importlib.resources import files
from typing import Any

import msgspec

from game.core.chance import Chance
from game.core.games import rules_for
from game.core.wording import counted
from game.host.scenario import Scenario
from game.host.scenario_file import FORMAT, read_scenario, scenario_of
from game.host.session import Session
from game.storage.lineup import Attempt, Player
from game.storage.progress import DayRecord, Progress

_DAY = timedelta(days=1)
_GAMES = ("nuked", "nuclear-war", "nsnations", "clans")
"""Its own list, like all that a date picks from: one more entry would change every day's deal."""


class _Tables(msgspec.Struct):
    rivals: dict[str, list[str]]
    """By portrait: a greeting, and what they say when beaten and when gloating."""
    stars: dict[str, list[dict[str, Any]]]
    table: list[dict[str, Any]]


_TABLES = msgspec.toml.decode((files(__package__) / "daily.toml").read_bytes(), type=_Tables)


@dataclass(frozen=True)
class Deal:
    day: date
    text: str
    """A scenario."""
    seed: int

    @property
    def scenario(self) -> Scenario:
        return read_scenario(self.text)

    def session(self, person: Player) -> Session:
        attempt = Attempt(self.text, day=self.day.isoformat())
        session = self.scenario.session(person, self.seed, attempt)
        session.name = f"Deal of {self.day}"
        return session


def deal_for(day: date) -> Deal:
    """The four games take turns, and so do each game's tables."""
    turn, place = divmod(day.toordinal(), len(_GAMES))
    game, chance = _GAMES[place], Chance.seeded(day.toordinal())
    tables = [table for table in _TABLES.table if table["game"] == game]
    table, faces, stars = (
        dict(tables[turn % len(tables)]),
        [*_TABLES.rivals],
        _TABLES.stars[game][:],
    )
    chance.shuffle(faces)
    chance.shuffle(stars)
    levels = table.pop("levels")
    fields = {
        "format": FORMAT,
        "version": 1,
        **table,
        "seat": chance.below(len(levels) + 1),
        "rivals": [
            {"portrait": it, "level": level} for it, level in zip(faces, levels, strict=False)
        ],
        "says": dict(
            zip(("greeting", "beaten", "gloating"), _TABLES.rivals[faces[0]], strict=True)
        ),
        "stars": stars[:3],
    }
    text = "".join(f"{key} = {_as_toml(value)}\n" for key, value in fields.items())
    return Deal(day, text, chance.below(10**9))


def _as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_as_toml(it)}" for key, it in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_as_toml, value)) + "]"
    return msgspec.json.encode(value).decode()


def first_try(day: date, today: date, session: Session) -> DayRecord:
    """A day's grace lets a deal be caught up, so a date lost to a time zone costs no streak."""
    return DayRecord(session.file.game_id, is_late=today - day > _DAY)


def count_deal(progress: Progress, session: Session) -> None:
    """Only the game that began as the first try, whatever its player is now called."""
    attempt, scenario = session.lineup.attempt, scenario_of(session.lineup)
    assert attempt is not None
    for person in progress.people.values():
        record = person.days.get(attempt.day)
        if scenario and record and record.game_id == session.file.game_id and record.won is None:
            is_own = session.lineup.people == [scenario.seat] and not session.handovers
            record.won, record.stars = scenario.outcome(session) if is_own else (False, [])
            record.rounds = session.match.state.round
            record.had_help = session.assisted or bool(session.hinted)


def streaks(days: Mapping[str, DayRecord]) -> list[list[date]]:
    """Each run of days whose first try was begun in time and played to its end."""
    runs: list[list[date]] = []
    for day in sorted(filter(None, (_kept(*each) for each in days.items()))):
        if runs and day - runs[-1][-1] == _DAY:
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs


def _kept(day: str, record: DayRecord) -> date | None:
    try:
        return None if record.won is None or record.is_late else date.fromisoformat(day)
    except ValueError:
        return None


def streak(days: Mapping[str, DayRecord], today: date) -> int:
    """It is worked out from the dates alone, so no change of the clock can wipe it."""
    return max((len(run) for run in streaks(days) if today - run[-1] <= 2 * _DAY), default=0)


def best_streak(days: Mapping[str, DayRecord]) -> int:
    return max(map(len, streaks(days)), default=0)


def line_to_share(day: date, days: Mapping[str, DayRecord]) -> str:
    """It names no card and no move."""
    record, title = days[day.isoformat()], rules_for(deal_for(day).scenario.game).title
    stars = "★" * len(record.stars) + "☆" * (3 - len(record.stars))
    result = f"Won {stars}" if record.won else "Lost"
    run = next((run for run in streaks(days) if day in run), [day])
    parts = [f"Nuke Night {day}", title, result + " with help" * record.had_help]
    if day != run[0]:
        parts.append(f"{counted(run.index(day) + 1, 'day')} in a row")
    return " · ".join(parts)
