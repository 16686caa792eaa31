"""Nuked, for the title, set-up, rules and results screens."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.events import GameOver
from game.core.match import AnyView
from game.core.wording import counted
from game.games.nuked.rules.cards import BACKUP, CARDS, FATES, TRUCE, main_deck
from game.games.nuked.rules.setup import TEAM_SIZES, usual_goal
from game.games.nuked.ui import catalogue, faces, hidden
from game.games.nuked.ui.score_history import SCORE_HISTORY
from game.games.nuked.ui.table import NukedTable
from game.games.nuked.ui.teams import TEAMS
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
    Switch,
    Team,
    stepper_for,
    switch_for,
)
from game.ui.widgets.card_frames import picture

_GOALS = tuple(range(50, 401, 50))
_ROUND_LIMITS = (None, 10, 15, 20, 30, 40, 60)
_EXPRESS_GOAL = 200


def _tile(card: str, colour: str) -> Sprite:
    return picture(f"nuked/{card}", colour, (52, 52), 7)


def _goal(lineup: Lineup) -> int:
    return lineup.options.get("goal") or usual_goal(lineup.options.get("teams", False))


def _set_teams(lineup: Lineup, on: bool) -> None:
    lineup.options["teams"] = on
    lineup.options.pop("goal", None)


def _express(lineup: Lineup) -> None:
    teams = len(lineup.players) in TEAM_SIZES
    lineup.options.update(teams=teams, goal=_EXPRESS_GOAL, fewer_nukes=True)


class NukedPresentation(Presentation):
    back = faces.BACK
    score_history = SCORE_HISTORY
    card_words, card_credit = staticmethod(catalogue.words), staticmethod(catalogue.ours)
    hidden_cards, small_face = staticmethod(hidden.hidden_cards), staticmethod(hidden.face)
    invitation = "Who is moving in?"
    key_name = "FATE"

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

    def orders(self, view: AnyView) -> Mapping[str, str]:
        backup = {BACKUP: "BACKUP against an EMP"} if view.state.options.warmonger else {}
        return {TRUCE: "TRUCE against a NUKE"} | backup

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
        return [
            OptionRow(
                "Warmonger",
                "Adds MILITIA, BOMBERS and robot trouble.",
                _tile("bomber", RED),
                switch_for(lineup, "warmonger"),
            ),
            OptionRow(
                "Teams",
                "Partners add their scores and win together." if even else "Needs 4, 6 or 8 seats.",
                _tile("settler-40", PINK),
                Switch(teams, partial(_set_teams, lineup) if even else None),
            ),
            OptionRow(
                "Fewer NUKEs",
                "Two NUKEs fewer in each pack.",
                _tile("nuke", STEEL),
                switch_for(lineup, "fewer_nukes"),
            ),
            OptionRow(
                "Free discard",
                "You may discard even when you could play.",
                _tile("supply-10", AQUA),
                switch_for(lineup, "free_discard"),
                "HOUSE RULE",
            ),
            OptionRow(
                "Goal",
                f"Points that a {'team' if teams else 'player'} needs to win.",
                _tile("settler-20", YELLOW),
                stepper_for(lineup, "goal", _GOALS, usual_goal(teams)),
            ),
            OptionRow(
                "Round limit",
                "After it, the highest score wins.",
                _tile("dust-storm", PURPLE),
                stepper_for(lineup, "round_limit", _ROUND_LIMITS, None),
                "HOUSE RULE",
            ),
            OptionRow(
                "Express",
                f"A short game: {'teams, ' * even}goal 200, fewer NUKEs.",
                _tile("swap-seats-left", ORANGE),
                Press("Apply", partial(_express, lineup)),
                "PRESET",
            ),
        ]

    def summary(self, lineup: Lineup) -> tuple[str, str]:
        options, seats = lineup.options, len(lineup.players)
        sides = f"{seats // 2} teams of two" if options.get("teams") else f"{seats} settlements"
        cards = main_deck(seats, options.get("warmonger", False), options.get("fewer_nukes", False))
        detail = f"{'One pack' if seats <= 4 else 'Two packs'}, {len(cards)} cards."
        if options.get("teams") and seats > 4 and _goal(lineup) > _EXPRESS_GOAL:
            detail += " This makes a long game: Express shortens it."
        if len(lineup.people) > 1:
            detail += f" {len(lineup.people)} people share this screen, so hands are covered."
        return f"{sides}. First to {_goal(lineup)} wins.", detail

    def progress(self, public: AnyView, lineup: Lineup) -> str:
        state = public.state
        best = max(state.team_score(player) for player in range(state.players))
        return f"Round {state.round}  ·  the leader has {best} of {state.options.goal}"

    def standings(self, public: AnyView) -> Sequence[Standing]:
        scores = [public.state.team_score(player) for player in range(public.state.players)]
        return [Standing(player, score, f"{score} points") for player, score in enumerate(scores)]

    def verdict(self, public: AnyView, ending: GameOver) -> str:
        rounds = counted(public.state.round, "round")
        if ending.why == "round-limit":
            return f"The highest score when the {rounds} were up."
        return f"First to {public.state.options.goal} points, in {rounds}. The world is rebuilt."


PRESENTATION = NukedPresentation()
