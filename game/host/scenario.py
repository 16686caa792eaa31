"""A scenario: a start, rivals, a goal and stars, as data. `docs/scenarios.md` has the format."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from game.ai import LEVELS
from game.core.chance import Chance
from game.core.errors import require
from game.core.events import Event
from game.core.match import AnyMatch, AnyView
from game.core.matches import arrange, undealt
from game.core.options import is_whole
from game.core.wording import quoted
from game.core.zones import HIDDEN
from game.host.characters import CHARACTERS
from game.host.lineups import name_everyone, newcomer
from game.host.measures import Played, measures_for
from game.host.session import Session
from game.storage.lineup import Attempt, Lineup, Player

MOST_IN_A_PILE = 300
_DECKS = ("deck", "fate")
_DEALT_INTO = ("hand", "safe_zone")
_Short = Annotated[str, Meta(min_length=1, max_length=40)]
_Line = Annotated[str, Meta(max_length=80)]
_Paragraph = Annotated[str, Meta(max_length=160)]
_Bound = Annotated[int, Meta(ge=-10_000, le=10_000)]


class Rival(Struct, forbid_unknown_fields=True):
    portrait: str
    level: str = "normal"


class Lines(Struct, forbid_unknown_fields=True):
    """What the first rival says."""

    greeting: _Line = ""
    beaten: _Line = ""
    gloating: _Line = ""


class Star(Struct, forbid_unknown_fields=True):
    say: _Short
    measure: str
    at_least: _Bound | None = None
    at_most: _Bound | None = None

    def is_met(self, count: int) -> bool:
        too_few = self.at_least is not None and count < self.at_least
        return not too_few and (self.at_most is None or count <= self.at_most)


class Scenario(Struct, forbid_unknown_fields=True, kw_only=True):
    """Its goal is to win the game that its options describe, so the rules alone judge it."""

    format: str
    version: int
    title: _Short
    game: str
    rivals: Annotated[list[Rival], Meta(min_length=1, max_length=13)]
    goal: _Line = "Win the game."
    twist: _Paragraph = ""
    advice: _Paragraph = ""
    minutes: Annotated[int, Meta(ge=1, le=600)] | None = None
    seat: Annotated[int, Meta(ge=0)] = 0
    """The person's. The rivals take the others in order."""
    says: Lines = field(default_factory=Lines)
    stars: Annotated[list[Star], Meta(max_length=3)] = []
    options: dict[str, Any] = {}
    position: dict[str, Any] | None = None
    shuffle: bool = False

    @property
    def players(self) -> int:
        return len(self.rivals) + 1

    def arranged(self, seed: int) -> AnyMatch:
        """The game that begins at its position."""
        assert self.position is not None
        position = deepcopy(self.position)
        seats = position.get("seats")
        seats = [it for it in seats if isinstance(it, dict)] if isinstance(seats, list) else []
        for place in (position, *seats):
            place |= {key: _pile(key, it) for key, it in place.items() if isinstance(it, dict)}
        if self.shuffle:
            usual = undealt(self.game, self.players, seed, self.options).position()
            _shuffle(position, seats, usual, Chance.seeded(~seed))
        return arrange(self.game, position, seed, **self.options)

    def session(self, person: Player, seed: int, attempt: Attempt) -> Session:
        """A new game. One with no position has yet to be dealt."""
        ease = attempt.eased
        players = [
            Player(CHARACTERS[it.portrait].name, it.portrait, _easier(it.level, ease))
            for it in self.rivals
        ]
        if any(person.portrait == rival.portrait for rival in players):
            person.portrait = newcomer(players, None).portrait
        # The person comes first here, so that a rival with the same name is the one renamed.
        name_everyone([person, *players])
        players.insert(self.seat, person)
        lineup = Lineup(self.game, players, dict(self.options), attempt)
        if self.position is None:
            return Session.before_deal(lineup, seed)
        return Session.from_position(lineup, seed, self.arranged(seed))

    def counts(self, view: AnyView, history: Sequence[Event]) -> list[int]:
        """Each star's measure so far, from the person's view and the public events."""
        played, measures = Played(self.seat, view.state, history), measures_for(self.game)
        return [measures[star.measure](played) for star in self.stars]

    def stars_earned(self, match: AnyMatch, history: Sequence[Event]) -> list[int]:
        """By their places in `stars`. Only a win earns any."""
        if self.seat not in (match.winners or ()):
            return []
        counts = self.counts(match.view(self.seat), history)
        return [place for place, star in enumerate(self.stars) if star.is_met(counts[place])]

    def outcome(self, session: Session) -> tuple[bool, list[int]]:
        """Whether it is won, and its stars. A game that is ended early is lost, whoever leads."""
        attempt, match = session.lineup.attempt, session.match
        won = session.ending is None and self.seat in (match.winners or ())
        has_stars = won and not (attempt and attempt.eased)
        return won, self.stars_earned(match, session.history) if has_stars else []


def _easier(level: str, eased: bool) -> str:
    return LEVELS[max(0, min(LEVELS.index(level) - 1, 1))] if eased else level


def _pile(name: str, copies: dict[str, Any]) -> list[str]:
    for card, count in copies.items():
        require(
            is_whole(count) and 0 <= count <= MOST_IN_A_PILE,
            f"{quoted(name)} cannot hold {quoted(count)} copies of {quoted(card)}.",
        )
    require(
        sum(copies.values()) <= MOST_IN_A_PILE,
        f"{quoted(name)} holds more than {MOST_IN_A_PILE} cards.",
    )
    return [card for card, count in copies.items() for _ in range(count)]


def _shuffle(
    position: dict[str, Any], seats: list[dict[str, Any]], usual: dict[str, Any], chance: Chance
) -> None:
    """Shuffle each deck, with the game's own for any that is left out, and deal each "?"."""
    for place, own in zip((position, *seats), (usual, *usual["seats"]), strict=False):
        for name in _DECKS:
            if name in own and isinstance(deck := place.setdefault(name, own[name]), list):
                chance.shuffle(deck)
    for seat in seats:
        deck = seat.get("deck", position.get("deck"))
        for name in _DEALT_INTO:
            if isinstance(pile := seat.get(name), list) and isinstance(deck, list):
                require(pile.count(HIDDEN) <= len(deck), "The deck has too few cards to deal.")
                seat[name] = [deck.pop(0) if card == HIDDEN else card for card in pile]
