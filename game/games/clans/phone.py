"""What a phone shows of Nuke!: the secret clan and its grid, the cards and the notebook."""

from collections.abc import Sequence
from typing import Any

from game.core.decision import Names
from game.core.match import AnyView
from game.core.wording import counted
from game.games.clans.rules.cards import CARDS, GRID, OBJECT_CLAN, clan_of, prey_of
from game.games.clans.rules.goals import extensions, objects_of
from game.games.clans.rules.state import Seat, State
from game.games.clans.ui.faces import face
from game.games.clans.words import captions
from game.phone.layout import Belongings, PhoneLayout, look_of
from game.phone.screen import Cell, Figure, Group, Line, Look, Page


def _grid(own: Seat) -> list[list[Cell]]:
    character, goals = own.character[0], own.goals
    cards = {CARDS[card].number: card for card in objects_of(clan_of(character))}
    wanted = extensions(character, own.held)

    def cell(number: int) -> Cell:
        if (card := cards.get(number)) is None:
            return Cell("", "none", "")
        if card in goals:
            return Cell(str(number), "counts", f"{number} is a Goal Card.")
        if card in own.held:
            return Cell(str(number), "held", f"You hold {number}.")
        if card in wanted:
            return Cell(str(number), "wanted", f"{number} would be a Goal Card.")
        return Cell(str(number), "none", f"You do not hold {number}.")

    return [[cell(number) for number in row] for row in GRID]


class ClansLayout(PhoneLayout):
    backdrop = "#1b5257"
    hold_label, hold_art, hold_colour = "Nuke!", "clans/red-button", "#a82a1c"

    def look(self, card: str) -> Look:
        look = look_of(face(card))
        if card in OBJECT_CLAN:
            look.marks = [f"clans/emblem-{prey}" for prey in prey_of(OBJECT_CLAN[card])]
        return look

    def belongings(self, view: AnyView, names: Names, player: int, move: Any) -> Belongings:
        state: State = view.state
        own = state.seats[player]
        hand, table = self.cards("hand", player, own.hand), self.cards("table", player, own.table)
        goals = own.goals
        for card in (*hand, *table):
            card.secret = "Goal Card" if card.id in goals else ""
        groups = [Group("Table card", table), Group("Your hand", hand, "hand")]
        if own.character:
            character = self.cards("character", player, own.character)
            character[0].look.brief = ""
            count = counted(len(goals), "Goal Card")
            groups.insert(0, Group("Your secret", character, "secret", count, _grid(own)))
        notes = state.memory_of(player).notes[::-1]
        has_looked = notes and notes[0].kind.startswith("saw-")
        lines = [Line(captions.note(note, names), figure=f"R{note.round}") for note in notes]
        return Belongings(
            [group for group in groups if group.cards],
            _status(state, own),
            notebook=Page("Only you know", lines),
            news=f"{lines[0].text}." if has_looked else captions.news(state, player, names),
        )

    def figures(self, view: AnyView, player: int) -> Sequence[Figure]:
        seat = view.state.seats[player]
        return [
            Figure(str(len(seat.hand)), "in hand"),
            Figure(str(len(seat.table)), "on the table"),
        ]

    def still_playing(self, view: AnyView) -> Sequence[int]:
        state: State = view.state
        return state.living


def _status(state: State, own: Seat) -> str:
    if own.out:
        return "You are out"
    if state.due_round is None:
        return f"Round {state.round} · no call yet"
    return f"Round {state.round} · showdown after round {state.due_round}"


LAYOUT = ClansLayout()
