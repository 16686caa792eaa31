"""Nuke!, for the title, set-up, rules and results screens."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.events import GameOver
from game.core.match import AnyView
from game.core.wording import counted
from game.games.clans.rules.cards import CARDS, CLANS
from game.games.clans.ui import catalogue, faces, hidden
from game.games.clans.ui.score_history import SCORE_HISTORY
from game.games.clans.ui.table import ClansTable
from game.games.clans.words import captions
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.theme import ORANGE, PURPLE
from game.ui.table.presentation import OptionRow, Presentation, Standing, Switch, stepper_for
from game.ui.widgets.card_frames import picture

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
    card_words, card_credit = staticmethod(catalogue.words), staticmethod(catalogue.ours)
    hidden_cards, small_face = staticmethod(hidden.hidden_cards), staticmethod(hidden.face)
    usual_players = 5
    invitation = "Who is keeping a secret?"
    seating_note = "Cards pass down the list. The last seat deals."
    key_name = "Nuke!"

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

    def option_rows(self, app: App, lineup: Lineup) -> Sequence[OptionRow]:
        return [
            OptionRow(
                "Timed endgame",
                "Last round once the deck has run out this many times.",
                picture("clans/siren", ORANGE, (52, 52), 7),
                stepper_for(lineup, "recycle_limit", _RECYCLE_LIMITS, None),
            ),
            OptionRow(
                "The long game",
                "A caller needs three Goal Cards. Timed.",
                picture("clans/tide-3", PURPLE, (52, 52), 7),
                Switch(_goals_to_call(lineup) == 3, partial(_set_long_game, lineup)),
                "HOUSE RULE",
            ),
        ]

    def summary(self, lineup: Lineup) -> tuple[str, str]:
        limit = lineup.options.get("recycle_limit")
        detail = "It ends when a call holds."
        if limit:
            detail = f"It ends with a call, or a round after {counted(limit, 'recycle')}."
        if len(lineup.people) > 1:
            detail += f" {len(lineup.people)} people share this screen, so hands are covered."
        needed = captions.goals(_goals_to_call(lineup))
        return f"{len(lineup.players)} players. A call needs {needed}.", detail

    def progress(self, public: AnyView, lineup: Lineup) -> str:
        state = public.state
        news = "Nuke! has been called" if state.callers else f"{len(state.living)} still in"
        return f"Round {state.round}  ·  {news}"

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
