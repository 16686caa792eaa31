"""How near each player is to each way of winning, and which type resists which."""

from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.core.wording import counted
from game.games.nsnations.rules.cards import RESISTS
from game.games.nsnations.rules.decks import DECK_SIZE
from game.games.nsnations.rules.previews import progress
from game.games.nsnations.rules.state import SET_UP, SLOTS, State
from game.games.nsnations.ui import faces
from game.ui.gfx.decor import column, panel
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import EDGE, INK, MUTED, PANEL, PAPER, STEEL, WELL
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.widgets.portraits import portrait

if TYPE_CHECKING:
    from game.games.nsnations.ui.table import NSNationsTable

_CELL = 46


class Way(NamedTuple):
    title: str
    note: str
    tip: str
    marks: list[tuple[str, float] | None]
    """By seat: a figure, and how much of the way is done. `None` if it is closed."""


def ways_to_win(state: State) -> list[Way]:
    both = [progress(state, seat) for seat in range(state.players)]
    limit, now = state.options.deck_out_turns, both[state.turn]
    deadline = f"cards left, by round {limit}" if limit else "not in this game"
    if limit and not any(each.can_deck_out for each in both):
        deadline = f"closed after round {limit}"
    count = "most, when decks end"
    if now.sudden_turns is not None:
        count = "tied: next knockout"
    influence = [own.influence for own in state.seats]
    return [
        Way(
            "Elimination",
            "rivals to knock out",
            "Win at once by knocking out every nation on the other field.",
            [
                None
                if state.round == SET_UP
                else (str(it.rivals), 1 - it.rivals / (len(SLOTS) + 1))
                for it in both
            ],
        ),
        Way(
            "Decking out",
            deadline,
            f"Win by ending a turn with an empty deck, in round {limit} at the latest."
            if limit
            else "This way of winning is switched off.",
            [(str(it.deck), 1 - it.deck / DECK_SIZE) if it.can_deck_out else None for it in both],
        ),
        Way(
            "Influence",
            count,
            "When a turn ends with both decks empty, the player with more Influence wins. "
            f"The larger deck has {counted(now.cards_to_count, 'card')} left.",
            [(str(each), each / max(1, *influence)) for each in influence],
        ),
    ]


def draw_race(ui: Frame, table: "NSNationsTable", rect: FRect) -> None:
    panel(ui, rect)
    ui.text("Ways to win", (rect.x + 13, rect.y + 20), slab(15))
    columns = {table.near_seat: rect.right - 86, 1 - table.near_seat: rect.right - 36}
    for seat, x in columns.items():
        ui.put(portrait(table.players[seat].portrait, table.colour(seat)), (x, rect.y + 20), 27)
    places = column(FRect(rect.x + 7, rect.y + 36, rect.w - 14, rect.h - 43), 3, 2)
    for way, place in zip(ways_to_win(table.state), places, strict=True):
        ui.box(place, WELL, 7)
        ui.spot(Hotspot(way.title, place, tip=way.tip, focusable=False))
        ui.text(
            way.title, (place.x + 6, place.y + 10), bold(14, PAPER if any(way.marks) else STEEL)
        )
        ui.text(way.note, (place.x + 6, place.y + 25), plain(13, MUTED))
        for seat, x in columns.items():
            figure, share = way.marks[seat] or ("–", 0)
            ui.text(
                figure, (x, place.y + 13), slab(17, PAPER if way.marks[seat] else STEEL), "centre"
            )
            meter = FRect(x - _CELL / 2 + 4, place.bottom - 9, _CELL - 8, 5)
            ui.box(meter, EDGE if way.marks[seat] else PANEL, 2.5)
            if share > 0:
                meter.w = max(5, round(meter.w * share))
                ui.box(meter, table.colour(seat), 2.5)


def draw_legend(ui: Frame, rect: FRect) -> None:
    """Each type, followed by the one that it resists."""
    tip = " ".join(f"{kind.capitalize()} resists {other}." for kind, other in RESISTS.items())
    ui.spot(Hotspot("legend", rect, tip=tip, focusable=False))
    ui.box(rect, PANEL, 10, INK, 2.5)
    kinds = [*RESISTS, next(iter(RESISTS))]
    step = (rect.w - 40) / len(RESISTS)
    for number, kind in enumerate(kinds):
        x = rect.x + 20 + number * step
        faces.badge(ui, kind, (x, rect.centery), 10)
        if number < len(RESISTS):
            ui.text("resists", (x + step / 2, rect.centery), plain(14, MUTED), "centre")
