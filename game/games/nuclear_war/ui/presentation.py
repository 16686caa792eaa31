"""Nuclear War, for the title, set-up, rules and results screens."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import GameOver
from game.core.match import AnyView
from game.games.nuclear_war.policy import INTERCEPT
from game.games.nuclear_war.rules import cards
from game.games.nuclear_war.rules.state import State
from game.games.nuclear_war.ui import faces
from game.games.nuclear_war.ui.score_history import NuclearWarScoreHistory
from game.games.nuclear_war.ui.table import NuclearWarTable
from game.games.nuclear_war.words import captions
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.theme import AQUA, GREEN, RED, YELLOW
from game.ui.table.presentation import OptionRow, Presentation, Standing, switch_for
from game.ui.widgets.card_frames import picture

_OPTION_PICTURES = {
    "even_start": ("crowd", GREEN),
    "short_war": ("cloud", RED),
    "fair_warning": ("dove", AQUA),
    "chain_reaction": ("earth-cracked", YELLOW),
}


class NuclearWarPresentation(Presentation):
    back = faces.BACK
    score_history = NuclearWarScoreHistory()
    invitation, seating_note = captions.INVITATION, captions.SEATING
    draws_for = "first"
    house_rules, friendly_rules = tuple(_OPTION_PICTURES), ("fair_warning",)

    @property
    def gallery(self) -> Mapping[str, Sequence[str]]:
        return {
            "Warheads and carriers": cards.in_order(cards.WARHEADS | cards.CARRIERS),
            "Anti-missiles and propaganda": cards.in_order(cards.ANTI_MISSILES | cards.PROPAGANDA),
            "Secrets (their names are ours)": cards.in_order(cards.SECRETS),
        }

    def table(self, app: App, client: SharedScreen) -> NuclearWarTable:
        return NuclearWarTable(app, client)

    def face(self, card: str) -> Sprite:
        return faces.full(card)

    def closeup(self, card: str) -> Sprite:
        return faces.closeup(card)

    def small_face(self, card: str, width: float) -> Sprite:
        return faces.small(card)

    def card_words(self, card: str) -> tuple[str, ...]:
        return (cards.CARDS[card].name, *faces.face(card).words)

    def card_credit(self, card: str) -> str:
        if card in cards.SECRETS:
            return "Our name and rule"
        return "Our name" if card in cards.PROPAGANDA else ""

    def hidden_cards(self, state: State, player: int) -> Mapping[str, Sequence[str]]:
        seat = state.seats[player]
        return {"Face down": seat.face_down, "Hand": sorted(seat.hand)}

    def orders(self, view: AnyView) -> Mapping[str, str]:
        return {INTERCEPT: "Intercept an attack"}

    def prepare(self, app: App, lineup: Lineup, seed: int) -> Lineup:
        """Lots for the first seat. The others keep their order round the table."""
        # Not the deal's own stream of numbers, or the draw would say something about the deck.
        first = Chance.seeded(~seed).below(len(lineup.players))
        return replace(lineup, players=lineup.players[first:] + lineup.players[:first])

    def option_rows(self, app: App, lineup: Lineup) -> Sequence[OptionRow]:
        rows = []
        for option, (art, colour) in _OPTION_PICTURES.items():
            official = option == "chain_reaction"
            suits = option == "fair_warning" and len(lineup.players) in captions.FAIR_WARNING_SUITS
            tag = "" if official else "RECOMMENDED" if suits else "HOUSE RULE"
            tile, switch = (
                picture(faces.art(art), colour, (52, 52), 7),
                switch_for(lineup, option, official),
            )
            rows.append(OptionRow(*captions.OPTIONS[option], tile, switch, tag))
        return rows

    def summary(self, lineup: Lineup) -> tuple[str, str]:
        return captions.summary(lineup)

    def progress(self, public: AnyView, lineup: Lineup) -> str:
        return captions.progress(public.state)

    def standings(self, public: AnyView) -> Sequence[Standing]:
        people = [seat.population for seat in public.state.seats]
        return [Standing(seat, left, captions.standing(left)) for seat, left in enumerate(people)]

    def verdict(self, public: AnyView, ending: GameOver) -> str:
        return captions.verdict(public.state, ending)


PRESENTATION = NuclearWarPresentation()
