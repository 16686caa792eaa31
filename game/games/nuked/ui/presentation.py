"""Nuked, for the title, set-up, rules and results screens."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.events import GameOver
from game.core.match import AnyView
from game.games.nuked.rules.cards import CARDS, FATES, TRUCE, main_deck
from game.games.nuked.rules.setup import TEAM_SIZES, usual_goal
from game.games.nuked.rules.state import State
from game.games.nuked.ui import faces
from game.games.nuked.ui.score_history import SCORE_HISTORY
from game.games.nuked.ui.table import NukedTable
from game.games.nuked.ui.teams import TEAMS
from game.games.nuked.words import captions
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.theme import AQUA, ORANGE, PINK, PURPLE, RED, STEEL, YELLOW
from game.ui.table.presentation import (
    OptionRow,
    Presentation,
    Press,
    Standing,
    Stepper,
    Switch,
    Team,
    stepper_for,
    switch_for,
)
from game.ui.widgets.card_frames import picture

_GOALS = tuple(range(50, 401, 50))
_ROUND_LIMITS = (None, 10, 15, 20, 30, 40, 60)
_EXPRESS_GOAL = 200


def _row(
    words: str, card: str, colour: str, control: Switch | Stepper | Press, tag: str = ""
) -> OptionRow:
    tile = picture(f"nuked/{card}", colour, (52, 52), 7)
    return OptionRow(*captions.OPTIONS[words], tile, control, tag)


def _set_teams(lineup: Lineup, on: bool) -> None:
    lineup.options["teams"] = on
    lineup.options.pop("goal", None)


def _express(lineup: Lineup) -> None:
    teams = len(lineup.players) in TEAM_SIZES
    lineup.options.update(teams=teams, goal=_EXPRESS_GOAL, fewer_nukes=True)


class NukedPresentation(Presentation):
    back = faces.BACK
    score_history = SCORE_HISTORY
    invitation = captions.INVITATION
    key_name = "FATE"
    house_rules, friendly_rules = ("free_discard", "round_limit", "goal"), ("free_discard",)

    @property
    def gallery(self) -> Mapping[str, Sequence[str]]:
        return {
            "The base game": [card.id for card in CARDS.values() if card.base],
            "Warmonger": [card.id for card in CARDS.values() if not card.base],
            "FATE (all of these are ours)": list(FATES),
        }

    def table(self, app: App, client: SharedScreen) -> NukedTable:
        return NukedTable(app, client)

    def face(self, card: str) -> Sprite:
        return faces.full(card)

    def closeup(self, card: str) -> Sprite:
        return faces.closeup(card)

    def small_face(self, card: str, width: float) -> Sprite:
        return faces.full(card) if width > 70 else faces.compact(card)

    def card_words(self, card: str) -> tuple[str, ...]:
        return ((FATES.get(card) or CARDS[card]).name, *faces.face(card).words)

    def card_credit(self, card: str) -> str:
        return "Our card" if card in FATES else "" if CARDS[card].kind == "special" else "Our name"

    def hidden_cards(self, state: State, player: int) -> Mapping[str, Sequence[str]]:
        return {"Hand": state.seats[state.seat_of(player)].hand}

    def orders(self, view: AnyView) -> Mapping[str, str]:
        return captions.ORDERS if view.state.options.warmonger else {TRUCE: captions.ORDERS[TRUCE]}

    def tidy(self, lineup: Lineup, suspended: set[str]) -> None:
        """Teams are only suspended by an odd seat, since going from four to six passes five."""
        even = len(lineup.players) in TEAM_SIZES
        if lineup.options.get("teams") and not even:
            lineup.options["teams"] = False
            suspended.add("teams")
        elif even and "teams" in suspended:
            lineup.options["teams"] = True
            suspended.remove("teams")

    def team(self, lineup: Lineup, player: int) -> Team | None:
        return TEAMS[player % (len(lineup.players) // 2)] if lineup.options.get("teams") else None

    def option_rows(self, app: App, lineup: Lineup) -> Sequence[OptionRow]:
        even, teams = len(lineup.players) in TEAM_SIZES, lineup.options.get("teams", False)
        switch, house = partial(switch_for, lineup), "HOUSE RULE"
        pairs = Switch(teams, partial(_set_teams, lineup) if even else None)
        goal = stepper_for(lineup, "goal", _GOALS, usual_goal(teams))
        limit = stepper_for(lineup, "round_limit", _ROUND_LIMITS, None)
        apply = Press("Apply", partial(_express, lineup))
        return [
            _row("warmonger", "bomber", RED, switch("warmonger")),
            _row("teams" if even else "no_teams", "settler-40", PINK, pairs),
            _row("fewer_nukes", "nuke", STEEL, switch("fewer_nukes")),
            _row("free_discard", "supply-10", AQUA, switch("free_discard"), house),
            _row("team_goal" if teams else "goal", "settler-20", YELLOW, goal),
            _row("round_limit", "dust-storm", PURPLE, limit, house),
            _row("team_express" if even else "express", "swap-seats-left", ORANGE, apply, "PRESET"),
        ]

    def summary(self, lineup: Lineup) -> tuple[str, str]:
        options, seats = lineup.options, len(lineup.players)
        teams = options.get("teams", False)
        goal = options.get("goal") or usual_goal(teams)
        cards = main_deck(seats, options.get("warmonger", False), options.get("fewer_nukes", False))
        long = teams and seats > 4 and goal > _EXPRESS_GOAL
        details = captions.details(seats, len(lineup.at_screen), len(cards), long)
        return captions.headline(seats, teams, goal), details

    def progress(self, public: AnyView, lineup: Lineup) -> str:
        return captions.progress(public.state)

    def standings(self, public: AnyView) -> Sequence[Standing]:
        scores = [public.state.team_score(player) for player in range(public.state.players)]
        return [Standing(player, score, f"{score} points") for player, score in enumerate(scores)]

    def verdict(self, public: AnyView, ending: GameOver) -> str:
        return captions.verdict(public.state, ending.why)


PRESENTATION = NukedPresentation()
