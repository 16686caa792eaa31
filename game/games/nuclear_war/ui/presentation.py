"""Nuclear War, for the title, set-up, rules and results screens."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import GameOver
from game.core.match import AnyView
from game.core.wording import counted
from game.games.nuclear_war.policy import INTERCEPT
from game.games.nuclear_war.rules import cards
from game.games.nuclear_war.rules.setup import POPULATION_CARDS_EACH
from game.games.nuclear_war.rules.state import OPENING_ROUND
from game.games.nuclear_war.ui import catalogue, faces, hidden
from game.games.nuclear_war.ui.score_history import SCORE_HISTORY
from game.games.nuclear_war.ui.table import NuclearWarTable
from game.host.shared_screen import SharedScreen
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx.canvas import Sprite
from game.ui.gfx.theme import AQUA, GREEN, RED, YELLOW
from game.ui.table.presentation import OptionRow, Presentation, Standing, switch_for
from game.ui.widgets.card_frames import picture

_SHORT_WAR_SUITS = (2, 3)
_FAIR_WARNING_SUITS = (5, 6)


def _tile(name: str, colour: str) -> Sprite:
    return picture(faces.art(name), colour, (52, 52), 7)


def _advice(lineup: Lineup) -> str:
    seats, options = len(lineup.players), lineup.options
    if seats in _FAIR_WARNING_SUITS and not options.get("fair_warning"):
        return "Turn on Fair warning, or someone may be out before their first turn."
    if seats not in _SHORT_WAR_SUITS and options.get("short_war"):
        return "Short war is best with two or three: this many may fall very fast."
    return f"Each is dealt {POPULATION_CARDS_EACH[seats]} population cards."


def _when(round_number: int) -> str:
    return "the opening round" if round_number == OPENING_ROUND else f"round {round_number}"


class NuclearWarPresentation(Presentation):
    back = faces.BACK
    score_history = SCORE_HISTORY
    card_words, card_credit = staticmethod(catalogue.words), staticmethod(catalogue.ours)
    hidden_cards, small_face = staticmethod(hidden.hidden_cards), staticmethod(hidden.face)
    invitation = "Who has the button?"
    seating_note = "Play goes down the list. Lots decide who starts."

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

    def orders(self, view: AnyView) -> Mapping[str, str]:
        return {INTERCEPT: "Intercept an attack"}

    def prepare(self, app: App, lineup: Lineup, seed: int) -> Lineup:
        """Lots for the first seat. The others keep their order round the table."""
        # Not the deal's own stream of numbers, or the draw would say something about the deck.
        first = Chance.seeded(~seed).below(len(lineup.players))
        return replace(lineup, players=lineup.players[first:] + lineup.players[:first])

    def option_rows(self, app: App, lineup: Lineup) -> Sequence[OptionRow]:
        seats = len(lineup.players)
        return [
            OptionRow(
                "Even start",
                "Everyone begins with the average population.",
                _tile("crowd", GREEN),
                switch_for(lineup, "even_start"),
                "HOUSE RULE",
            ),
            OptionRow(
                "Short war",
                "Populations are halved. Only recommended for two or three players.",
                _tile("cloud", RED),
                switch_for(lineup, "short_war"),
                "HOUSE RULE",
            ),
            OptionRow(
                "Fair warning",
                "Your last million is safe until your first turn. Recommended for five or six.",
                _tile("dove", AQUA),
                switch_for(lineup, "fair_warning"),
                "RECOMMENDED" if seats in _FAIR_WARNING_SUITS else "HOUSE RULE",
            ),
            OptionRow(
                "Chain reaction",
                "100 Mt on a roll of 95–99 ends the world, and nobody wins.",
                _tile("earth-cracked", YELLOW),
                switch_for(lineup, "chain_reaction", default=True),
            ),
        ]

    def summary(self, lineup: Lineup) -> tuple[str, str]:
        covered = " Hands are covered between people." * (len(lineup.people) > 1)
        return f"{len(lineup.players)} powers. The last with people wins.", _advice(
            lineup
        ) + covered

    def progress(self, public: AnyView, lineup: Lineup) -> str:
        state = public.state
        left = counted(len(state.survivors()), "power")
        return f"{'War' if state.war else 'Peace'} in {_when(state.round)}  ·  {left} left"

    def standings(self, public: AnyView) -> Sequence[Standing]:
        people = [seat.population for seat in public.state.seats]
        return [
            Standing(seat, left, f"{left} million" if left else "Nobody left")
            for seat, left in enumerate(people)
        ]

    def verdict(self, public: AnyView, ending: GameOver) -> str:
        when = _when(public.state.round)
        if ending.winners:
            return f"The only power with anyone left, in {when}."
        if ending.why == "chain-reaction":
            return f"The Super Chain Reaction took the whole planet in {when}."
        return f"The last powers wiped each other out in {when}."


PRESENTATION = NuclearWarPresentation()
