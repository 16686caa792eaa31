"""The progress of whoever is playing alone, as the screens read and change it."""

from collections.abc import Callable

from game.host.characters import ALL_CHARACTERS
from game.host.lineups import free_key, newcomer
from game.host.road import Journey, Reward
from game.storage.lineup import Player, printable
from game.storage.progress import PROGRESS, PersonProgress, Progress
from game.ui.app import App
from game.ui.gfx.decorations import DECORATIONS


class Profile:
    """As the file stood when this was made, with the changes made through it."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.progress = app.write_queue.read(PROGRESS)
        tables = app.settings.last_lineups.values()
        known = [player for table in tables for player in table.players if player.is_person]
        self._usual = known[0] if known else newcomer([], None)

    @property
    def name(self) -> str:
        return printable(self.progress.current or self._usual.name).strip() or "Player 1"

    @property
    def person(self) -> PersonProgress:
        return self.progress.people.get(self.name) or PersonProgress()

    @property
    def journey(self) -> Journey:
        return Journey(self.person)

    @property
    def portrait(self) -> str:
        faces = (self.person.portrait, self._usual.portrait, "warden")
        return next(face for face in faces if face in ALL_CHARACTERS)

    def player(self) -> Player:
        return Player(self.name, self.portrait, key=free_key([]))

    def change(self, change: Callable[[PersonProgress], object]) -> None:
        name = self.name

        def change_person(progress: Progress) -> None:
            progress.current = name
            change(progress.of(name))

        self._change(change_person)

    def switch_to(self, name: str) -> None:
        """A new name begins at the start."""

        def switch(progress: Progress) -> None:
            progress.current = name
            progress.of(name)

        self._change(switch)

    def rename(self, name: str) -> None:
        """Somebody else's name changes to them, and never overwrites their progress."""
        old = self.name

        def rename(progress: Progress) -> None:
            if name not in progress.people:
                progress.people[name] = progress.people.pop(old, PersonProgress())
            progress.current = name

        self._change(rename)

    def use(self, reward: Reward) -> None:
        self.change(lambda person: setattr(person, reward.kind, reward.id))

    def decorate(self) -> None:
        """Put their card back and scenery on every table."""
        earned, person = {(it.kind, it.id) for it in self.journey.rewards}, self.person
        DECORATIONS.portraits = tuple(it.id for it in self.journey.rewards if it.kind == "portrait")
        DECORATIONS.choose(
            person.card_back if ("card_back", person.card_back) in earned else "",
            person.scenery if ("scenery", person.scenery) in earned else "",
        )

    def _change(self, change: Callable[[Progress], object]) -> None:
        change(self.progress)
        self._app.change(PROGRESS, change)
        self.decorate()
