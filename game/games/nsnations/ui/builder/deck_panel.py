"""The right of the builder: the open deck, and what the rules say about it."""

from functools import partial

from pygame import FRect

from game.core.wording import counted
from game.games.nsnations.rules.cards import CARDS, NATIONS, RESISTS
from game.games.nsnations.rules.decks import DECK_SIZE, MOST_COPIES, STARTERS
from game.games.nsnations.storage.decklist import by_kind
from game.games.nsnations.storage.decks import NAME_LENGTH, Deck
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.builder import deck_summary
from game.games.nsnations.ui.builder.editing import Editor, Held, knob, name_of
from game.games.nsnations.ui.builder.grid import Cell, Grid
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import dashed, glow, panel, row, tag
from game.ui.gfx.fonts import Span, bold, plain, slab
from game.ui.gfx.theme import (
    AQUA,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    RED,
    SLATE,
    STEEL,
    WELL,
    YELLOW,
    lighter,
    mix,
)
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.widgets.buttons import button
from game.ui.widgets.text_field import TextFields

_ROW = 25
_FEW_NATIONS = 20


def advice(deck: Deck) -> str:
    """A word on a legal deck."""
    nations = deck_summary.nations_in(deck)
    types = {CARDS[card].kind for card in deck.counts if card in NATIONS}
    if nations < _FEW_NATIONS:
        return f"Risky, with only {counted(nations, 'nation')}: an empty field loses."
    if len(types) == 1:
        resister = next(kind for kind, resisted in RESISTS.items() if resisted in types)
        return f"Risky: {resister} nations resist all of yours."
    return f"{DECK_SIZE} cards, {nations} nations, at most {MOST_COPIES} of each."


class DeckPanel:
    def __init__(self, editor: Editor, fields: TextFields, browse: Action) -> None:
        self.grid = Grid("row")
        self._editor, self._library, self._fields = editor, editor.library, fields
        self._browse = browse
        self._typed: str | None = None
        self._name_before = ""

    def draw(self, ui: Frame, rect: FRect, play: Action) -> None:
        deck, inner = self._library.deck, rect.inflate(-28, -28)
        panel(ui, rect)
        actions = FRect(inner.x, inner.bottom - 42, inner.w, 44)
        top = self._draw_checks(ui, FRect(inner.x, actions.y - 8, inner.w, 0), deck)
        area = FRect(rect.x + 8, inner.y + 112, rect.w - 16, top - inner.y - 114)
        self._draw_list(ui, area, deck)
        self._draw_name(ui, inner, deck)
        _draw_totals(ui, FRect(inner.x, inner.y + 62, inner.w, 48), deck)
        self._draw_actions(ui, actions, deck, play)
        if ui.held is not None and not ui.held.from_deck:
            put_in = partial(self._editor.add, ui.held.card, ui.controls.pointer.copy())
            room = self._editor.copies(ui.held.card) < MOST_COPIES
            aimed = ui.target("deck", rect, put_in, room)
            colour = (YELLOW if aimed else AQUA) if room else ORANGE
            words = f"Drop here to make {deck.size + 1}" if room else f"{MOST_COPIES} is the limit"
            glow(ui, rect.inflate(-6, -6), 11, colour)
            tag(ui, words, rect.midtop, colour, size=16)

    def _draw_name(self, ui: Frame, rect: FRect, deck: Deck) -> None:
        ui.put(deck_summary.cover(deck), (rect.x + 27, rect.y + 27), 54)
        field, library = FRect(rect.x + 63, rect.y + 1, rect.w - 63, 32), self._library
        if self._fields.active != "name":
            self._typed, self._name_before = None, deck.name
        name = deck.name if self._typed is None else self._typed
        self._fields.draw(ui, "name", field, name, self._type, deck.name, NAME_LENGTH)
        if library.unsaved:
            icon, words, colour = "warning", "Not saved. Click to try again", ORANGE
            retry = FRect(field.x, field.bottom + 3, field.w, 20)
            ui.spot(Hotspot("save", retry, library.save, label="Save"))
        elif library.open_key in STARTERS:
            icon, words, colour = "lock", "A starter: any change makes a copy", MUTED
        elif library.is_own:
            icon, words, colour = "check", "Saved. Click the name to change it", MUTED
        else:
            icon, words, colour = "pencil", "Every change is saved as you go", MUTED
        ui.icon(icon, (field.x + 8, field.bottom + 13), 14, colour)
        ui.text(words, (field.x + 20, field.bottom + 13), plain(14, colour), width=field.w - 20)

    def _type(self, name: str) -> None:
        self._typed, self._editor.toast = name, None
        self._library.rename(name.strip() or self._name_before)

    def _draw_list(self, ui: Frame, area: FRect, deck: Deck) -> None:
        editor = self._editor
        arrival, editor.arrival = editor.arrival, None
        if arrival:
            self.grid.reveal(arrival[0])
        cards = [card for counts in by_kind(deck).values() for card in counts]
        for cell in self.grid.cells(ui, area, cards, _ROW, gap=2):
            self._draw_row(ui, cell, deck.counts[cell.item])
            if arrival and arrival[0] == cell.item:
                end = Pose((cell.rect.x + 48, cell.rect.centery), 34)
                editor.fly(cell.item, Pose(arrival[1], 130), end)
        if not cards:
            self._draw_empty(ui, area.inflate(-12, -12))

    def _draw_row(self, ui: Frame, cell: Cell[str], copies: int) -> None:
        card, rect, editor = CARDS.get(cell.item), cell.rect, self._editor
        remove = partial(editor.remove, cell.item, rect.center)
        spot = Hotspot(cell.key, cell.reach(rect), lifts=Held(cell.item, True))
        spot.closeup = faces.closeup(card.id) if card else None
        hovered = ui.spot(spot)
        if not cell.in_sight:
            return
        colour, wrong = faces.COLOURS[card.kind] if card else RED, not card or copies > MOST_COPIES
        ui.box(rect, mix(WELL, colour, 0.42 if hovered else 0.2), 6, ORANGE if wrong else None, 1.5)
        ui.box(FRect(rect.x, rect.y, 34, rect.h), colour, 6)
        ui.icon(faces.ICONS[card.kind] if card else "warning", (rect.x + 14, rect.centery), 15, INK)
        if card:
            faces.picture(ui, card.id, FRect(rect.x + 27, rect.y, 40, rect.h))
        name = name_of(cell.item)
        ui.text(name, (rect.x + 74, rect.centery), bold(15), width=rect.w - 152)
        number = slab(17, ORANGE if wrong else YELLOW)
        ui.text(str(copies), (rect.right - 39, rect.centery), number, "centre")
        less, more = (around((rect.right - x, rect.centery), _ROW) for x in (64, 14))
        knob(ui, ("row less", cell.item), less, cell.reach(less), "minus", remove)
        if card and copies < MOST_COPIES:
            add = partial(editor.add, card.id, more.center)
            knob(ui, ("row more", card.id), more, cell.reach(more), "plus", add)

    def _draw_empty(self, ui: Frame, rect: FRect) -> None:
        x, y = rect.center
        dashed(ui, rect, SLATE, 12)
        for shift, angle in ((-30, -14), (30, 14), (0, 0)):
            ui.put(faces.BACK, (x + shift, y - 78 + abs(shift) / 5), 66, angle)
        ui.text("Gather your nations", (x, y), slab(20), "centre")
        words = "Click cards or drag them here. You can also paste a list, or drop its file."
        ui.paragraph(words, FRect(x - 135, y + 18, 270, 0), plain(15, MUTED), "centre")
        place = around((x, y + 94), 214, 40)
        button(ui, place, "Begin with a starter", self._browse, size=16, key="starters")

    def _draw_checks(self, ui: Frame, floor: FRect, deck: Deck) -> float:
        """Grows upward from `floor`, and returns its top."""
        problems, style, room = deck.problems, plain(14.5, INK), floor.w - 50
        if len(problems) > 3:
            problems[2:] = [f"And {len(problems) - 2} more to put right."]
        notes = [[Span(problem, style)] for problem in problems]
        notes = notes or [[Span("Ready. ", bold(14.5, INK)), Span(advice(deck), style)]]
        heights = [len(ui.lines(note, room)) * 17 + 6 for note in notes]
        rect = FRect(floor.x, 0, floor.w, max(sum(heights), 40) + 10)
        rect.bottom = floor.y
        ui.box(rect, lighter(ORANGE if problems else GREEN, 0.62), 9, INK, 2)
        y = rect.centery - sum(heights) / 2
        for note, height in zip(notes, heights, strict=True):
            ui.icon("warning" if problems else "check", (rect.x + 21, y + height / 2), 18, INK)
            ui.paragraph(
                note, FRect(rect.x + 40, y, room, height), style, middle=True, leading=1.17
            )
            y += height
        return rect.y

    def _draw_actions(self, ui: Frame, rect: FRect, deck: Deck, play: Action) -> None:
        editor, own = self._editor, self._library.is_own
        copy, delete = row(FRect(rect.x, rect.y, 178, rect.h), 2, 6)
        button(
            ui,
            copy,
            "Copy",
            editor.copy if deck.counts else None,
            icon="copy",
            key="copy",
            size=15,
            tip="Make a second deck like this one",
            among=["Delete"],
        )
        why = "" if own else "Only a deck of your own can be deleted."
        click = editor.delete if own else None
        button(ui, delete, "Delete", click, icon="trash", size=15, key="delete", tip=why)
        use = FRect(delete.right + 6, rect.y, rect.right - delete.right - 6, rect.h)
        why = next(iter(deck.problems), "")
        start = None if why else play
        button(ui, use, "Use it", start, YELLOW, "play", 19, heavy=True, key="use", tip=why)


def _draw_totals(ui: Frame, rect: FRect, deck: Deck) -> None:
    colour = GREEN if deck.size == DECK_SIZE else ORANGE if deck.size > DECK_SIZE else PAPER
    size = [Span(str(deck.size), slab(22, colour)), Span(f"/{DECK_SIZE}", slab(15, MUTED))]
    ui.text(size, (rect.x, rect.y + 11), width=60)
    deck_summary.draw_make_up(ui, FRect(rect.x + 64, rect.y + 2, rect.w - 64, 18), deck)
    kinds = by_kind(deck)
    places = row(FRect(rect.x, rect.y + 26, rect.w, 22), len(faces.COLOURS), 2)
    for place, kind in zip(places, faces.COLOURS, strict=True):
        total = sum(kinds.get(kind, {}).values())
        ui.spot(
            Hotspot(("total", kind), place, tip=f"{kind.capitalize()}: {total}", focusable=False)
        )
        faces.badge(ui, kind, (place.x + 10, place.centery), 9.5)
        style = bold(16, PAPER if total else STEEL)
        ui.text(str(total), (place.x + 23, place.centery), style, width=place.w - 22)
