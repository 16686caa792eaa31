"""Which deck each seat brings to the table.

The choices are kept in the library, because the engine's options can say neither "any starter" for
one seat nor "that deck, however it is edited". They become options only at the deal.
"""

from functools import partial

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.errors import require
from game.games.nsnations.rules.decks import STARTERS
from game.games.nsnations.storage.decks import ANY_STARTER
from game.games.nsnations.ui.builder import deck_summary
from game.games.nsnations.ui.builder.builder_screen import BuilderScene
from game.games.nsnations.ui.builder.deck_library import library_of
from game.games.nsnations.ui.builder.deck_picker import LibraryScene
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx.theme import ORANGE
from game.ui.table.presentation import OptionRow, Press

_SEATS = (0, 1)


def deck_rows(app: App, lineup: Lineup) -> list[OptionRow]:
    # Present but empty, the option tells `with_decks` that this line-up came through set-up.
    lineup.options["decks"] = None
    builder = OptionRow(
        "Deck builder",
        "Make your own, or import a list.",
        deck_summary.emblem("cards", ORANGE),
        Press("Open", lambda: app.push(BuilderScene(app, next(iter(lineup.people), 0)))),
    )
    return [*(_seat_row(app, seat) for seat in _SEATS), builder]


def _seat_row(app: App, seat: int) -> OptionRow:
    library = library_of(app)
    key, title = library.chosen(seat), f"A deck for seat {seat + 1}"
    pick = partial(library.choose, seat)
    change = Press("Change", lambda: app.push(LibraryScene(app, title, key, pick, to_play=True)))
    if key == ANY_STARTER:
        name, summary, cover = (
            deck_summary.ANY_NAME,
            deck_summary.ANY_SUMMARY,
            deck_summary.ANY_COVER,
        )
    else:
        deck = library[key]
        name, summary, cover = deck.name, deck_summary.summary(key, deck), deck_summary.cover(deck)
    return OptionRow(f"Seat {seat + 1}: {name}", summary, cover, change)


def with_decks(app: App, lineup: Lineup, seed: int) -> Lineup:
    """The line-up with both decks spelt out. Raises a `ValueError` if one is not legal."""
    if lineup.options.get("decks"):
        return lineup
    library = library_of(app)
    keys = [library.chosen(seat) if "decks" in lineup.options else ANY_STARTER for seat in _SEATS]
    spare = [starter for starter in STARTERS if starter not in keys]
    Chance.seeded(seed).shuffle(spare)
    decks: list[str | list[str]] = []
    for key in keys:
        if key == ANY_STARTER or key in STARTERS:
            decks.append(key or spare.pop(0))
        else:
            deck = library[key]
            cure = "Finish it in the deck builder, or choose another."
            require(
                not deck.problems,
                " ".join([f"{deck.name} is not ready.", *deck.problems[:3], cure]),
            )
            decks.append(deck.cards)
    return replace(lineup, options=lineup.options | {"decks": decks})


def swap_decks(lineup: Lineup) -> Lineup:
    """Each deck moves to the other seat. Moving the players is the caller's part."""
    decks = lineup.options.get("decks")
    return replace(lineup, options=lineup.options | {"decks": decks[::-1]}) if decks else lineup
