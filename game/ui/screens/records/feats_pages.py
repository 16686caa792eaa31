"""A person's records and head-to-head scores, on the statistics screen."""

from collections.abc import Mapping

from pygame import FRect

from game.core.games import GAMES, rules_for
from game.core.wording import counted
from game.host.characters import ALL_CHARACTERS
from game.storage.lineup import printable
from game.storage.statistics import Career, HeadToHead, Records
from game.ui.gfx.canvas import Point
from game.ui.gfx.decor import column, row
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import MUTED, PAPER, PINK, STEEL, WELL, YELLOW
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.lookup import presentation_for
from game.ui.widgets.paging import Pages
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import draw_name, if_cut

_ACROSS, _DOWN = 3, 4


def draw_face(ui: Frame, face: str, at: Point, size: float) -> None:
    if face in ALL_CHARACTERS:
        ui.put(portrait(face), at, size)
    else:
        ui.icon("person", at, size * 0.7, MUTED)


def draw_records(ui: Frame, rect: FRect, careers: Mapping[str, Career], name: str) -> None:
    ui.box(rect, WELL, 10)
    inside = FRect(rect.x + 14, rect.y + 4, rect.w - 28, rect.h - 40)
    heading, *lines = column(inside, len(GAMES) + 1, 0)
    titles = ("Records", "Biggest blow", "Quickest win", "Biggest comeback")
    for place, title in zip(row(heading, 4), titles, strict=True):
        ui.text(title, place.midleft, slab(17), width=place.w)
    for line, game in zip(lines, GAMES, strict=True):
        story = presentation_for(game).score_history.story
        own = careers[name].records.get(game, Records())
        everyone = [it.records[game] for it in careers.values() if game in it.records]
        cells = (
            ("biggest_blow", max, story.spell_blow(own.biggest_blow)),
            ("quickest_win", min, counted(own.quickest_win, "round")),
            ("biggest_comeback", max, f"{story.spell_score(own.biggest_comeback)} behind"),
        )
        label, *places = row(line, 4)
        ui.text(rules_for(game).title, label.midleft, bold(17), width=label.w)
        for place, (record, best, words) in zip(places, cells, strict=True):
            if not (value := getattr(own, record)):
                ui.text("none yet", place.midleft, plain(15, STEEL), width=place.w)
                continue
            leads = value == best(filter(None, (getattr(it, record) for it in everyone)))
            style = bold(17, YELLOW if leads else PAPER)
            written = ui.text(words, place.midleft, style, width=place.w - 28)
            if leads:
                ui.icon("crown", (written.right + 15, place.centery), 17, YELLOW)
    ui.icon("crown", (inside.x + 8, rect.bottom - 20), 15, YELLOW)
    key = "Nobody here has done better."
    ui.text(key, (inside.x + 24, rect.bottom - 20), plain(15, MUTED), width=inside.w - 24)


class HeadToHeadPage:
    def __init__(self) -> None:
        self._pages = Pages(_ACROSS * _DOWN, "rivals")

    def draw(self, ui: Frame, rect: FRect, career: Career) -> None:
        """People come before characters, and the rivals met most often first."""
        rivals = [
            rival
            for scores in (career.against_people, career.against_characters)
            for rival in sorted(scores.items(), key=lambda it: (-it[1].games, it[0]))
        ]
        if not rivals:
            ui.box(rect, WELL, 10)
            words = "Finish a game unaided, and your score against each rival is kept here."
            ui.text(words, rect.center, plain(17, MUTED), "centre", rect.w - 28)
            return
        shown = self._pages.showing(rivals)
        self._pages.draw(ui, FRect(rect.right - 140, rect.bottom - 30, 140, 30))
        key = "This player's wins come first. A game that both or neither won scores nothing."
        ui.text(key, (rect.x + 6, rect.bottom - 14), plain(15, MUTED), width=rect.w - 160)
        lines = column(FRect(rect.topleft, (rect.w, rect.h - 36)), _DOWN, 5)
        places = (place for line in lines for place in row(line, _ACROSS, 6))
        for place, (name, score) in zip(places, shown, strict=False):
            _draw_score(ui, place, name, score)


def _draw_score(ui: Frame, rect: FRect, name: str, score: HeadToHead) -> None:
    ui.box(rect, WELL, 10)
    draw_face(ui, score.portrait, (rect.x + 27, rect.centery), 40)
    colour = YELLOW if score.wins > score.losses else PINK if score.wins < score.losses else PAPER
    at = rect.right - 12, rect.centery
    figures = ui.text(f"{score.wins:,}–{score.losses:,}", at, slab(22, colour), "right", 96)
    left, room = rect.x + 54, figures.x - rect.x - 62
    tip = if_cut(ui, printable(name), bold(17), room)
    ui.spot(Hotspot(("rival", rect.topleft), rect, tip=tip, focusable=False))
    draw_name(ui, printable(name), (left, rect.centery - 11), bold(17), room)
    ui.text(counted(score.games, "game"), (left, rect.centery + 12), plain(14, MUTED), width=room)
