"""Nuke!, for the title, set-up, rules and results screens."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.events import GameOver
from game.core.match import AnyView
from game.core.wording import counted
from game.games.clans.rules.cards import CARDS, CLANS
from game.games.clans.rules.state import State
from game.games.clans.ui import faces
from game.games.clans.ui.score_history import SCORE_HISTORY
from game.games.clans.ui.table import ClansTable
from game.games.clans.words import captions
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.theme import AQUA, ORANGE, PURPLE
from game.ui.table.presentation import (
    OptionRow,
    Presentation,
    Standing,
    Switch,
    stepper_for,
    switch_for,
)
from game.ui.widgets.card_frames import picture

_IN_THE_BOOK = ("tide-1", "tide-2", "tide-3")
_RECYCLE_LIMITS = (None, 1, 2, 3)
_LONG_GAME = {"goals_to_call": 3, "recycle_limit": 2}


def _goals_to_call(lineup: Lineup) -> int:
    goals: int = lineup.options.get("goals_to_call", 2)
    return goals


def _set_long_game(lineup: Lineup, on: bool) -> None:
    for option, value in _LONG_GAME.items():
        if on:
            lineup.options[option] = value
        else:
            lineup.options.pop(option, None)


class ClansPresentation(Presentation):
    back = faces.BACK
    score_history = SCORE_HISTORY
    usual_players = 5
    invitation, seating_note = captions.INVITATION, captions.SEATING
    key_name = "Nuke!"
    suggests_match, under_way_round = True, 2
    house_rules = ("goals_to_call", "ceasefire")
    friendly_rules = ("ceasefire",)

    @property
    def gallery(self) -> Mapping[str, Sequence[str]]:
        headings = {clan: clan.title() for clan in CLANS} | {"": "Scrap and the Flash Cards"}
        return {
            heading: [card.id for card in CARDS.values() if (card.clan or "") == clan]
            for clan, heading in headings.items()
        }

    def table(self, app: App, client: SharedScreen) -> ClansTable:
        return ClansTable(app, client)

    def face(self, card: str) -> Sprite:
        return faces.full(card)

    def closeup(self, card: str) -> Sprite:
        return faces.closeup(card)

    def small_face(self, card: str, width: float) -> Sprite:
        return faces.sized(card, width)

    def card_words(self, card: str) -> tuple[str, ...]:
        return (CARDS[card].name, CARDS[card].kind, *faces.face(card).words)

    def card_credit(self, card: str) -> str:
        return "" if card in _IN_THE_BOOK else "Our card"

    def hidden_cards(self, state: State, player: int) -> Mapping[str, Sequence[str]]:
        seat = state.seats[player]
        return {"Character": seat.character, "Table": seat.table, "Hand": seat.hand}

    def option_rows(self, app: App, lineup: Lineup) -> Sequence[OptionRow]:
        return [
            OptionRow(
                *captions.TIMED,
                picture("clans/siren", ORANGE, (52, 52), 7),
                stepper_for(lineup, "recycle_limit", _RECYCLE_LIMITS, None),
            ),
            OptionRow(
                *captions.LONG_GAME,
                picture("clans/tide-3", PURPLE, (52, 52), 7),
                Switch(_goals_to_call(lineup) == 3, partial(_set_long_game, lineup)),
                "HOUSE RULE",
            ),
            OptionRow(
                *captions.CEASEFIRE,
                picture("clans/pickpocket", AQUA, (52, 52), 7),
                switch_for(lineup, "ceasefire"),
                "HOUSE RULE",
            ),
        ]

    def summary(self, lineup: Lineup) -> tuple[str, str]:
        needed, limit = _goals_to_call(lineup), lineup.options.get("recycle_limit")
        return captions.summary(
            len(lineup.players), len(lineup.at_screen) or min(1, len(lineup.people)), needed, limit
        )

    def progress(self, public: AnyView, lineup: Lineup) -> str:
        return captions.progress(public.state)

    def standings(self, public: AnyView) -> Sequence[Standing]:
        alone = len(public.state.living) == 1
        return [
            Standing(player, -1, "Out")
            if seat.out
            else Standing(
                player, len(seat.goals), "Last in" if alone else counted(len(seat.goals), "goal")
            )
            for player, seat in enumerate(public.state.seats)
        ]

    def verdict(self, public: AnyView, ending: GameOver) -> str:
        return captions.ending(ending.why)


PRESENTATION = ClansPresentation()
