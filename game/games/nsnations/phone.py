"""What a phone shows of NSNations: the safe zone, both fields and the player's locations."""

from collections.abc import Mapping
from typing import Any

from game.core.decision import Names, Ref
from game.core.match import AnyView
from game.games.nsnations.rules.card_text import heading, rule_text
from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.previews import defense, resting_defense
from game.games.nsnations.rules.state import State
from game.games.nsnations.ui.faces import COLOURS
from game.games.nsnations.words.cards import short_name
from game.phone.layout import Belongings, PhoneLayout
from game.phone.screen import Card, Figure, Group, Look


class NSNationsLayout(PhoneLayout):
    backdrop = "#1d3f4a"
    buttons = ("use", "second-attack")

    def look(self, card: str) -> Look:
        found = CARDS[card]
        return Look(
            short_name(card),
            COLOURS[found.kind],
            art=f"nsnations/{card}",
            brief=heading(found) if card in NATIONS else rule_text(found),
            rule=f"{found.kind.capitalize()}. {rule_text(found) or found.joke}",
            full_bleed=True,
        )

    def _piece(self, place: Ref, left: int, total: int) -> Card:
        card = self.card(place)
        if place.card in NATIONS:
            attacks = "/".join(str(attack.damage) for attack in CARDS[place.card].attacks)
            card.look.brief = f"Defense {left}/{total}\nAttack {attacks}"
        return card

    def _field(self, state: State, seat: int) -> list[Card]:
        return [
            self._piece(Ref("field", seat, slot, piece.card), *defense(state, seat, slot))
            for slot, piece in state.seats[seat].field.items()
        ]

    def belongings(self, view: AnyView, names: Names, player: int, move: Any) -> Belongings:
        state: State = view.state
        own, rival = state.seats[player], 1 - player
        resting = [
            self._piece(Ref("safe_zone", player, index, piece.card), *resting_defense(piece))
            for index, piece in enumerate(own.safe_zone)
        ]
        influence = f"{state.seats[rival].influence} Influence"
        groups = [
            Group(f"{names.of[rival]}'s field", self._field(state, rival), note=influence),
            Group("Your field", self._field(state, player)),
            Group("Your safe zone", resting),
            Group("Your locations", self.cards("locations", player, own.locations)),
        ]
        return Belongings(
            [group for group in groups if group.cards],
            f"{len(own.deck)} in your deck",
            Figure(str(own.influence), "Influence"),
        )

    def orders(self, view: AnyView) -> Mapping[str, str]:
        field = view.state.seats[view.player].field.values()
        return {piece.card: CARDS[piece.card].name for piece in field if CARDS[piece.card].trigger}


LAYOUT = NSNationsLayout()
