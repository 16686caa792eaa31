"""Sheets laid over the table: the discards to scavenge, and cards held up for the viewer."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.core.decision import Ref
from game.games.clans.rules.cards import CARDS
from game.games.clans.rules.goals import extensions
from game.games.clans.ui.display import Display, Glimpse
from game.games.clans.ui.layout import CARD_WIDTH, card_area
from game.games.clans.ui.pieces import draw_card
from game.games.clans.words import captions
from game.ui.gfx.decor import dashed, panel, tag
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, INK, MUTED, PANEL, PAPER, ink_on
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Pose
from game.ui.widgets.buttons import button


def draw_sheet(ui: Frame, rect: FRect, title: str, close: Action | None, fill: str = PANEL) -> None:
    panel(ui, rect, AQUA, fill)
    ui.spot(Hotspot("sheet", rect, focusable=False))
    ui.text(title, (rect.x + 16, rect.y + 23), slab(19, ink_on(fill)), width=rect.w - 70)
    if close is not None:
        place = FRect(rect.right - 41, rect.y + 8, 32, 30)
        button(ui, place, "", close, icon="close", size=14, key="close")


def discard_places(display: Display) -> dict[str, Pose]:
    """Each different discard, in the order of the card list and as large as the sheet allows."""
    cards, sheet = [card for card in CARDS if card in display.state.discards], display.layout.sheet
    body = FRect(sheet.x + 10, sheet.y + 40, sheet.w - 20, sheet.h - 47)

    def width_in(rows: int) -> float:
        across = math.ceil(len(cards) / rows) or 1
        return min(CARD_WIDTH, body.w / across - 6, (body.h / rows - 2) / 1.4 - 16 / rows**2)

    rows = max(range(1, 6), key=width_in)
    width, across = int(width_in(rows)), math.ceil(len(cards) / rows)
    left = body.centerx - (across - 1) * (width + 6) / 2
    return {
        card: Pose(
            (
                left + number % across * (width + 6),
                body.y + (number // across + 0.5) * body.h / rows,
            ),
            width,
        )
        for number, card in enumerate(cards)
    }


def discard_areas(display: Display) -> dict[Ref, FRect]:
    places = discard_places(display)
    return {Ref("discards", card=card): card_area(pose) for card, pose in places.items()}


def wanted_cards(display: Display) -> Sequence[str]:
    own = None if display.viewer is None else display.state.seats[display.viewer]
    return extensions(own.character[0], own.held) if own and own.character else []


def draw_discards(ui: Frame, display: Display, close: Action) -> None:
    sheet, discards = display.layout.sheet, display.state.discards
    draw_sheet(ui, sheet, "The discards", close)
    wanted = wanted_cards(display)
    if not discards:
        ui.text(captions.NO_DISCARDS, sheet.center, bold(18, MUTED), "centre")
    elif set(wanted) & set(discards):
        ui.text(captions.WANTED, (sheet.right - 52, sheet.y + 23), bold(15, AQUA), "right")
    for card, pose in discard_places(display).items():
        draw_card(ui, ("discard", card), card, pose)
        area = card_area(pose)
        if card in wanted:
            dashed(ui, area.inflate(8, 8), AQUA, 8, 3)
        if (copies := discards.count(card)) > 1:
            tag(ui, f"×{copies}", (area.centerx, area.bottom - 8), INK)


def draw_glimpse(ui: Frame, sheet: FRect, glimpse: Glimpse) -> None:
    draw_sheet(ui, sheet, glimpse.title, None)
    for number, (card, caption) in enumerate(glimpse.cards):
        x = sheet.centerx + (number - (len(glimpse.cards) - 1) / 2) * (CARD_WIDTH + 12)
        draw_card(ui, ("glimpse", number), card, Pose((x, sheet.centery + 1), CARD_WIDTH))
        tag(ui, caption, (x, sheet.bottom - 25), PAPER, size=14)
