"""A replay as a source of updates, which gives out one recorded move at a time."""

from game.core.match import AnyView
from game.host.replay import Replay
from game.host.updates import Update


class ReplayPlayer:
    def __init__(self, replay: Replay, position: int) -> None:
        self._replay = replay
        self.lineup = replay.lineup_at(position)
        self.version = position
        """The position in the replay. Add one to play the next move."""

    def view(self, player: int | None) -> AnyView:
        return self._replay.match_at(self.version).view(player)

    def updates(self, player: int | None, since: int | None) -> Update:
        if since is not None and since < self.version:
            # In place, since the table shares the list.
            self.lineup.players[:] = self._replay.lineup_at(self.version - 1).players
        moves = self._replay.moments.events[0 if since is None else since + 1 : self.version + 1]
        seer = None if since is None else player
        events = [event.seen_by(seer) for events in moves for event in events]
        return Update(self.version, events, since is None, self.view(player))
