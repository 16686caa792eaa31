"""The options, and a table ready to play: shuffled and dealt."""

from typing import Any

from game.core.chance import Chance
from game.core.errors import require
from game.core.events import Event, Reshuffled
from game.core.options import Custom, Flag, Number, is_whole
from game.core.wording import listed, quoted, suggestion
from game.core.zones import Zone
from game.games.nsnations.rules.cards import NATIONS
from game.games.nsnations.rules.decks import STARTERS, deck_problems
from game.games.nsnations.rules.events import FirstChosen
from game.games.nsnations.rules.state import Options, Seat, State
from game.games.nsnations.rules.table_actions import Table
from game.games.nsnations.rules.turns import begin_turn

PLAYERS = range(2, 3)
OPENING_CARDS = 4
_PROBLEMS_SHOWN = 5


def _read_deck(player: int, deck: object) -> str | tuple[str, ...]:
    if isinstance(deck, str):
        for starter in STARTERS.values():
            if deck.lower() in (starter.id, starter.name.lower()):
                return starter.id
        raise ValueError(
            f"There is no starter deck {quoted(deck)}.{suggestion(deck, STARTERS)} "
            f"Choose {listed(STARTERS, 'or')}."
        )
    if not (isinstance(deck, list | tuple) and all(isinstance(card, str) for card in deck)):
        raise ValueError(f"A deck is a starter's name or a list of card ids, not {quoted(deck)}.")
    problems = deck_problems(deck)[:_PROBLEMS_SHOWN]
    require(not problems, f"Player {player}'s deck cannot be played. {' '.join(problems)}")
    return tuple(sorted(deck))


def _read_decks(decks: object) -> tuple[str | tuple[str, ...], ...] | None:
    if decks is None:
        return None
    if not (isinstance(decks, list | tuple) and len(decks) == 2):
        raise ValueError(
            f"Option decks is a list of two, one for each player, not {quoted(decks)}."
        )
    return tuple(_read_deck(player, deck) for player, deck in enumerate(decks))


def _read_scores(scores: object) -> tuple[int, ...]:
    if (
        isinstance(scores, list | tuple)
        and len(scores) == 2
        and all(is_whole(score) and score >= 0 for score in scores)
    ):
        return tuple(scores)
    raise ValueError(f"Option scores is two whole numbers from 0 up, not {quoted(scores)}.")


DECK_OUT_TURNS = Number("deck_out_turns", 10, 0)
OPTIONS = (
    Custom("decks", None, _read_decks),
    Custom("scores", (0, 0), _read_scores),
    DECK_OUT_TURNS,
    Flag("ceasefire"),
)


def shuffle(players: int, chance: Chance, values: dict[str, Any]) -> State:
    if values["decks"] is None:
        starters = list(STARTERS)
        chance.shuffle(starters)
        values["decks"] = tuple(starters[:players])
    seats = [
        Seat(STARTERS[deck].cards if isinstance(deck, str) else list(deck))
        for deck in values["decks"]
    ]
    for seat in seats:
        chance.shuffle(seat.deck)
    scores = values["scores"]
    first = chance.below(players) if scores[0] == scores[1] else scores.index(min(scores))
    return State(Options(**values), chance, seats, first=first, turn=first)


def deal(state: State) -> list[Event]:
    table, scores = Table(state), state.options.scores
    table.events.append(FirstChosen(state.first, "coin" if scores[0] == scores[1] else "score"))
    for seat in (state.first, 1 - state.first):
        deck = state.seats[seat].deck
        while NATIONS.isdisjoint(deck[:OPENING_CARDS]):
            state.chance.shuffle(deck)
            table.events.append(Reshuffled(Zone("deck", seat), Zone("deck", seat), len(deck)))
        table.draw(seat, OPENING_CARDS, "deal")
    begin_turn(table)
    return table.events
