"""What a phone shows of Nuclear War: the face-down queue, the hand and the deterrents."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core.decision import Names, Ref
from game.core.match import AnyView, View
from game.games.nuclear_war.rules.cards import PROPAGANDA, in_order
from game.games.nuclear_war.rules.moves import parse
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Commit, Intercept, State
from game.games.nuclear_war.ui.faces import art, face
from game.games.nuclear_war.ui.presentation import PRESENTATION
from game.phone.layout import Belongings, PhoneLayout, Threat, look_of
from game.phone.screen import Figure, Group, Look

_TURNS = ("Turns up next", "Then", "After that")


class NuclearWarLayout(PhoneLayout):
    backdrop = "#3d2230"

    def look(self, card: str) -> Look:
        look = look_of(face(card))
        look.heading = "M" if card in PROPAGANDA else look.heading
        look.name, look.brief = "", look.brief.replace(" million", "M")
        return look

    def belongings(self, view: AnyView, names: Names, player: int, move: Any) -> Belongings:
        state: State = view.state
        own = state.seats[player]
        queue = [
            self.card(Ref("face_down", player, index, it.card), _TURNS[index], it.text)
            for index, it in enumerate(forecast(state, player, move))
        ]
        groups = [
            Group("Your face-down queue", queue, "queue", "Only you see it"),
            Group("Your hand", self.cards("hand", player, in_order(own.hand)), "hand"),
            Group("Your deterrents", self.cards("deterrents", player, own.deterrents)),
        ]
        return Belongings(
            [group for group in groups if group.cards],
            "The world is at war" if state.war else "The world is at peace",
            Figure(f"{own.population}M", "people"),
        )

    def figures(self, view: AnyView, player: int) -> Sequence[Figure]:
        return [Figure(f"{view.state.seats[player].population}M", "people")]

    def still_playing(self, view: AnyView) -> Sequence[int]:
        seats = enumerate(view.state.seats)
        return [number for number, seat in seats if seat.population or number == view.to_move]

    def threat(self, view: AnyView) -> Threat | None:
        if not isinstance(view.state.question, Intercept):
            return None
        attack = view.state.attacks[0]
        return Threat(art(attack.carrier), attack.attacker)

    def orders(self, view: AnyView) -> Mapping[str, str]:
        return PRESENTATION.orders(view)

    def early_view(self, view: AnyView, made: Sequence[str]) -> AnyView | None:
        """Once the secrets are resolved, nothing changes a hand before its opening cards."""
        player = view.player
        if player is None or not isinstance(view.state.question, Commit):
            return None
        state: State = view.state.clone()
        own, left = state.seats[player], state.pending.count(Commit(player))
        if not left or not own.population:
            return None
        for move in made:
            own.hand.remove(card := parse(move.split()).card)
            own.face_down.append(card)
        others = [step for step in state.pending if step != Commit(player)]
        state.pending = others + [Commit(player)] * (left - len(made))
        return View(view.rules, player, state, view.unseen)


LAYOUT = NuclearWarLayout()
