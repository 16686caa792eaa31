"""What the players feel and say as a game goes on.

It follows from the public events alone. So it gives nothing away, and a game that is continued
knows which lines have been used.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from game.ai.game_ai import ai_for
from game.core.events import Event, GameOver, TurnBegan
from game.host.characters import ALL_CHARACTERS, Mood, Occasion
from game.storage.lineup import Player

_EVERY: dict[Occasion, int] = {"attacking": 3, "hit": 3, "grudge": 2, "lucky": 2}
"""A player speaks on the first such occasion, and then on one in this many."""


class Remark(NamedTuple):
    speaker: int
    occasion: Occasion
    line: str
    """As written, with any gap unfilled."""
    words: str


class Reaction(NamedTuple):
    moods: dict[int, Mood]
    """Faces that are worn for a moment."""
    remarks: list[Remark]
    """At most one for each player, the most telling first."""


class Banter:
    def __init__(self, game: str, players: Sequence[Player]) -> None:
        self._ai, self._players = ai_for(game), players
        self._turns = 0
        self._last_attacker: dict[int, int] = {}
        self._occasions = Counter[tuple[int, Occasion]]()
        self._first_lines: dict[tuple[int, Occasion], int] = {}
        self.outcomes: dict[int, Mood] = {}
        """The faces that stay: of those who are out, and of everyone at the end."""

    def hear(self, event: Event) -> Reaction:
        self._turns += isinstance(event, TurnBegan)
        moods: dict[int, Mood] = {}
        cues: list[tuple[int, Occasion, int | None]] = []
        if (attack := self._ai.harm(event)) and attack[0] != attack[1]:
            attacker, victim = attack
            moods = {attacker: "glee", victim: "dismay"}
            if self._last_attacker.get(victim) == attacker:
                cues.append((victim, "grudge", attacker))
            if self._last_attacker.get(attacker) == victim:
                cues.append((attacker, "grudge", victim))
            cues += [(attacker, "attacking", None), (victim, "hit", None)]
            self._last_attacker[victim] = attacker
        if fortune := self._ai.fortune(event):
            player, kind = fortune
            moods[player] = "glee" if kind == "lucky" else "dismay"
            if kind == "out":
                self.outcomes[player] = "defeat"
            if kind != "unlucky":
                cues.append((player, "lucky" if kind == "lucky" else "losing", None))
        if isinstance(event, GameOver):
            losers = [each for each in range(len(self._players)) if each not in event.winners]
            cues += [(each, "winning", None) for each in event.winners]
            cues += [(each, "losing", None) for each in losers if each not in self.outcomes]
            self.outcomes = dict.fromkeys(losers, "defeat")
            self.outcomes |= dict.fromkeys(event.winners, "glee")
        return Reaction(moods, self._remarks(cues))

    def _remarks(self, cues: list[tuple[int, Occasion, int | None]]) -> list[Remark]:
        remarks: dict[int, Remark] = {}
        for speaker, occasion, rival in cues:
            if speaker not in remarks and (line := self._next_line(speaker, occasion)):
                name = "" if rival is None else self._players[rival].name
                remarks[speaker] = Remark(speaker, occasion, line, line.replace("{rival}", name))
        return [each for each in remarks.values() if not self._players[each.speaker].is_person]

    def _next_line(self, speaker: int, occasion: Occasion) -> str:
        """Lines are used in order from a start that differs by game, and then they run out.

        People's occasions are counted too, as the computer may take over their seats.
        """
        key, character = (speaker, occasion), ALL_CHARACTERS[self._players[speaker].portrait]
        used, waited = divmod(self._occasions[key], _EVERY.get(occasion, 1))
        self._occasions[key] += 1
        lines = character.lines(occasion)
        if waited or used >= len(lines):
            return ""
        so_far = repr((key, self._turns, self._last_attacker)).encode()
        return lines[(self._first_lines.setdefault(key, crc32(so_far)) + used) % len(lines)]


def last_words(game: str, players: Sequence[Player], history: Sequence[Event]) -> list[Remark]:
    """What one winner and one loser say of the end, where they are computers."""
    banter, said = Banter(game, players), dict[Occasion, Remark]()
    for event in history:
        remarks = banter.hear(event).remarks
        if isinstance(event, GameOver):
            # The first loser's seat would otherwise always have the word.
            shift = len(history) % max(1, len(remarks))
            said = {it.occasion: it for it in remarks[shift:] + remarks[:shift]}
    return sorted(said.values(), key=lambda it: it.occasion != "winning")
