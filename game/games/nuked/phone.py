"""What a phone shows of Nuked: the hand, the Storeroom's worth and the score."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.decision import Names
from game.core.match import AnyView
from game.games.nuked.rules.cards import BACKUP, CARDS, EMP, SETTLERS, SUPPLIES, TRUCE, VALUE, worth
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.refusals import refusal
from game.games.nuked.rules.state import BackupQuestion, State, TruceQuestion
from game.games.nuked.ui.faces import face
from game.games.nuked.ui.presentation import PRESENTATION
from game.phone.layout import Belongings, PhoneLayout, Threat, look_of
from game.phone.screen import Control, Figure, Group, Look


class NukedLayout(PhoneLayout):
    hold_label, hold_art = "Tempt FATE", "nuked/fate-orb"

    def look(self, card: str) -> Look:
        look = look_of(face(card))
        if card in CARDS and CARDS[card].kind in ("settler", "militia"):
            look.brief = f"Costs {CARDS[card].value}"
        return look

    def belongings(self, view: AnyView, names: Names, player: int, move: Any) -> Belongings:
        state: State = view.state
        seat = state.seat_of(player)
        own, score, goal = state.seats[seat], state.team_score(player), state.options.goal
        hand, supplies = self.cards("hand", seat, own.hand), worth(own.settlement, SUPPLIES)
        own_turn = replace(state, turn=seat, question=None, free_settler=False)
        for card in hand if state.winners is None else ():
            # What is of no use for now is dim even while others play.
            too_dear = card.id in SETTLERS and VALUE[card.id] > supplies and not own.bunkered
            if too_dear or card.id in (TRUCE, BACKUP):
                card.control = Control(why=refusal(own_turn, player, Move("play", card.id)))
        seen = [
            Group(f"In {names.of[rival.player]}'s hand", self.cards("seen", number, cards))
            for number, rival in enumerate(state.seats)
            if number != seat and (cards := rival.known.get(player))
        ]
        return Belongings(
            [Group("Your hand", hand, "hand"), *seen],
            f"{supplies} in your Storeroom",
            Figure(str(score), f"/{goal}"),
            min(1, score / goal),
        )

    def figures(self, view: AnyView, player: int) -> Sequence[Figure]:
        seat = view.state.seats[view.state.seat_of(player)]
        supplies = worth(seat.settlement, SUPPLIES)
        return [Figure(str(seat.score), "points"), Figure(str(supplies), "supplies")]

    def player_at(self, view: AnyView, seat: int) -> int:
        return int(view.state.seats[seat].player)

    def still_playing(self, view: AnyView) -> Sequence[int]:
        return [seat.player for seat in view.state.seats]

    def threat(self, view: AnyView) -> Threat | None:
        attacker = self.player_at(view, view.state.turn)
        match view.state.question:
            case TruceQuestion():
                return Threat("nuked/bomb", attacker)
            case BackupQuestion():
                return Threat(f"nuked/{EMP}", attacker)
        return None

    def orders(self, view: AnyView) -> Mapping[str, str]:
        return PRESENTATION.orders(view)


LAYOUT = NukedLayout()
