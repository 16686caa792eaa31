"""Waits at the window while people answer a question on their phones."""

from collections.abc import Sequence

from game.core.wording import listed
from game.phone.room import Room
from game.ui.app import App
from game.ui.input.controls import Action
from game.ui.screens.dialog import Answer, Dialog


class ConsentDialog(Dialog):
    def __init__(
        self, app: App, room: Room, people: Sequence[int], question: str, then: Action
    ) -> None:
        super().__init__(app, "Answer on your phones", "", [Answer("Cancel")])
        self._room, self._then = room, then
        self._poll = room.ask(question, people)
        self.message = self._waiting()

    def _name(self, player: int) -> str:
        assert self._room.lineup is not None
        return self._room.lineup.players[player].name

    def _waiting(self) -> str:
        names = listed(map(self._name, self._poll.waiting_for))
        return f"{self._poll.question} We are waiting for {names}."

    def update(self, seconds: float) -> bool:
        poll = self._poll
        if poll.refused_by is not None:
            self.app.pop()
            self.app.tell(f"{self._name(poll.refused_by)} does not agree, so the game goes on.")
        elif not poll.waiting_for:
            self.app.pop()
            self._then()
        before, self.message = self.message, self._waiting()
        return before != self.message
