"""NSNations, for the title, set-up, rules and results screens."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.events import GameOver
from game.core.match import AnyView
from game.games.nsnations.rules.card_text import heading, rule_text
from game.games.nsnations.rules.cards import CARDS, DIPLOMACY, LOCATIONS, RESISTS
from game.games.nsnations.rules.setup import DECK_OUT_TURNS
from game.games.nsnations.rules.state import State
from game.games.nsnations.ui import faces, scoreboard
from game.games.nsnations.ui.builder.deck_summary import emblem
from game.games.nsnations.ui.builder.seat_decks import deck_rows, swap_decks, with_decks
from game.games.nsnations.ui.score_history import SCORE_HISTORY
from game.games.nsnations.ui.table import NSNationsTable
from game.games.nsnations.ui.transcript_screen import TranscriptScene
from game.games.nsnations.words import captions
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.theme import AQUA, PURPLE
from game.ui.scene import Scene
from game.ui.table.base import Table
from game.ui.table.presentation import OptionRow, Presentation, Standing, stepper_for, switch_for

_LIMITS = (0, *range(6, 17), 20, 26)
_DRAWS_ITSELF_OUT = "deck-out"
_NAMED_IN_THE_BOOK = ("red-tide", "falkasia", "astrolinium")


class NSNationsPresentation(Presentation):
    back = faces.BACK
    score_history = SCORE_HISTORY
    usual_players = 2
    invitation = "Who is declaring war?"
    seating_note = "Whoever has won fewer matches goes first."
    draws_for = ""
    house_rules = friendly_rules = ("ceasefire",)

    @property
    def gallery(self) -> Mapping[str, Sequence[str]]:
        nations = {
            f"{kind.capitalize()} nations": [it.id for it in CARDS.values() if it.kind == kind]
            for kind in RESISTS
        }
        return nations | {
            "Diplomacy": [card for card in CARDS if card in DIPLOMACY],
            "Battlefields, Alliances and Regions": [card for card in CARDS if card in LOCATIONS],
        }

    def table(self, app: App, client: SharedScreen) -> NSNationsTable:
        return NSNationsTable(app, client)

    def log_scene(self, app: App, table: Table[Any]) -> Scene:
        return TranscriptScene(app, table)

    def face(self, card: str) -> Sprite:
        return faces.full(card)

    def closeup(self, card: str) -> Sprite:
        return faces.closeup(card)

    def card_words(self, card: str) -> tuple[str, ...]:
        found = CARDS[card]
        return found.name, found.kind, found.ability_name, heading(found), rule_text(found)

    def card_credit(self, card: str) -> str:
        if card == "kraven":
            return "Our attack"
        return "Our numbers" if card in _NAMED_IN_THE_BOOK else "Our card"

    def hidden_cards(self, state: State, player: int) -> Mapping[str, Sequence[str]]:
        return {"Next in the deck": state.seats[player].deck[:6]}

    def option_rows(self, app: App, lineup: Lineup) -> Sequence[OptionRow]:
        limit = stepper_for(lineup, "deck_out_turns", _LIMITS, DECK_OUT_TURNS.default)
        return [
            *deck_rows(app, lineup),
            scoreboard.score_row(app, lineup),
            OptionRow(
                "Deck-out limit",
                "The last round in which an empty deck wins.",
                emblem("hourglass", PURPLE),
                limit._replace(label="Off") if limit.label == "0" else limit,
            ),
            OptionRow(
                "Ceasefire",
                "No attacks or damage until each player has had a turn.",
                emblem("flag", AQUA),
                switch_for(lineup, "ceasefire"),
                "HOUSE RULE",
            ),
        ]

    def summary(self, lineup: Lineup) -> tuple[str, str]:
        return captions.summary(lineup.options.get("deck_out_turns", DECK_OUT_TURNS.default))

    def prepare(self, app: App, lineup: Lineup, seed: int) -> Lineup:
        ready = with_decks(app, lineup, seed)
        scores = scoreboard.wins_by_seat(app, lineup)
        return replace(ready, options=ready.options | {"scores": scores})

    def is_welcoming(self, app: App, dealt: Lineup) -> bool:
        decks = zip(dealt.players, dealt.options["decks"], strict=True)
        rivals = [deck for player, deck in decks if not player.is_person]
        return bool(scoreboard.scores_of(app).wins) or _DRAWS_ITSELF_OUT not in rivals

    def count(self, app: App, game_id: str, lineup: Lineup, winners: tuple[int, ...]) -> None:
        scoreboard.count_wins(app, game_id, [lineup.players[winner].name for winner in winners])

    def rematch(self, lineup: Lineup) -> Lineup:
        """The players change seats, and take their decks with them."""
        return swap_decks(super().rematch(lineup))

    def progress(self, public: AnyView, lineup: Lineup) -> str:
        return captions.saved_game(public.state)

    def standings(self, public: AnyView) -> Sequence[Standing]:
        seats = enumerate(public.state.seats)
        return [Standing(at, own.influence, f"{own.influence} Influence") for at, own in seats]

    def verdict(self, public: AnyView, ending: GameOver) -> str:
        return captions.verdict(public.state, ending)


PRESENTATION = NSNationsPresentation()
