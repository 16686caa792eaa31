"""The transcript and the board as text for a forum post, plain or in BBCode."""

import re
from collections.abc import Iterable, Sequence

from game.core.events import Event, Moved
from game.core.wording import counted
from game.core.zones import Zone
from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.previews import defense, resting_defense
from game.games.nsnations.rules.state import LOCATION_SLOTS, SLOTS, Piece, State
from game.games.nsnations.words.captions import round_title
from game.host.log import LogLine

JOINER = "\N{WORD JOINER}"
"""Invisible. It breaks up what a forum would turn into a smiley or a link."""
_LOOKALIKES = str.maketrans("[]<>|", "()‹›¦")
_EMPTY = "(empty)"


def inert(name: str) -> str:
    """A typed name that no forum reads as markup. Plain text is pasted into forums too."""
    return re.sub(r"[:;@.](?=\S)|8(?=[-)])", rf"\g<0>{JOINER}", name.translate(_LOOKALIKES))


class Post:
    def __init__(self, names: Sequence[str], bbcode: bool) -> None:
        self._names, self._bbcode = [inert(name) for name in names], bbcode

    def transcript(self, entries: Iterable[LogLine]) -> str:
        lines = [self._tag("b", f"NSNations: {' against '.join(self._names)}")]
        for entry in entries:
            lines += [""] * entry.heading + [self._entry(entry)]
        return "\n".join(lines) + "\n"

    def board(self, state: State, entries: Sequence[LogLine], history: Sequence[Event]) -> str:
        parts = [self._tag("b", f"NSNations: {round_title(state)}")]
        for seat in range(state.players):
            moves = [self._tag("b", "Moves:"), *map(self._entry, _last_turn(entries, seat))]
            piles = self._piles(state, seat, history)
            parts.append("\n".join([self._field(state, seat), *moves, piles]))
        return "\n\n".join(parts) + "\n"

    def _tag(self, tag: str, text: str) -> str:
        return f"[{tag}]{text}[/{tag.partition('=')[0]}]" if self._bbcode else text

    def _entry(self, entry: LogLine) -> str:
        words = "".join(
            part if isinstance(part, str) else self._names[part] for part in entry.parts
        )
        if entry.heading:
            return self._tag("b", words)
        return f"{words} {self._tag('i', entry.figure)}" if entry.figure else words

    def _field(self, state: State, seat: int) -> str:
        own = state.seats[seat]
        nations = [
            _with_defense(own.field[slot].card, defense(state, seat, slot))
            if slot in own.field
            else _EMPTY
            for slot in SLOTS
        ]
        locations = [CARDS[card].name for card in own.locations]
        locations += [_EMPTY] * (LOCATION_SLOTS - len(locations))
        lines = (
            self._tag("b", f"{self._names[seat]} ({own.influence} Influence)"),
            " | ".join(nations),
            " | ".join(locations),
            f"Safe Zone: {_list(map(_resting, own.safe_zone))}",
        )
        return self._tag("align=center", "\n".join(lines))

    def _piles(self, state: State, seat: int, history: Sequence[Event]) -> str:
        """The draw line holds the cards drawn so far: the order of the rest is secret."""
        own, deck = state.seats[seat], Zone("deck", seat)
        moves = (event for event in history if isinstance(event, Moved) and event.source == deck)
        drawn = _list(CARDS[card].name for event in moves for card in event.cards)
        discarded = _list(CARDS[card].name for card in own.discards)
        left = f"{counted(len(own.deck), 'card')} left"
        piles = (
            self._tag("floatleft", f"{self._tag('b', 'Discard Pile')}\n{discarded}"),
            self._tag("floatright", f"{self._tag('b', 'Deck Draw line')}\n{drawn}; {left}"),
        )
        return (" " if self._bbcode else "\n").join(piles)


def _last_turn(entries: Sequence[LogLine], seat: int) -> list[LogLine]:
    turn: list[LogLine] = []
    own = False
    for entry in entries:
        if entry.heading:
            own = seat in entry.parts
            turn = [] if own else turn
        elif own:
            turn.append(entry)
    return turn


def _list(names: Iterable[str]) -> str:
    return ", ".join(names) or "(none)"


def _with_defense(card: str, left_and_total: tuple[int, int]) -> str:
    return "{} ({}/{})".format(CARDS[card].name, *left_and_total)


def _resting(piece: Piece) -> str:
    if piece.card in NATIONS:
        return _with_defense(piece.card, resting_defense(piece))
    return CARDS[piece.card].name
