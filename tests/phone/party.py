"""Phones with no page, beside the real scenes."""

import game
from game.host.lineups import seat_players
from game.host.session import Session
from game.phone.client import Client
from game.storage.lineup import Lineup
from game.ui.phones.hooks import start_phones
from game.ui.screens.game_screen import GameScene, start_game

NAMES = "Ada Ben Cy Dee Eve Flo Gus Hal Ida Jo Kit Lou Max Ned".split()  # noqa: SIM905


class Party:
    def __init__(self, screen):
        self.screen, self.app, self.phones = screen, screen.app, []

    @property
    def room(self):
        return self.app.phones.room

    def phone(self, name=None):
        client = Client(self.room.address, lambda: self.app.step(0))
        self.phones.append(client)
        if name is not None:
            assert client.join(name).status == 200
        return client

    def lobby(self, name, seats, seed=1, **options):
        lineup = Lineup(name, seat_players(seats.split(",")), options)
        phones = start_phones(self.app)
        phones.set_up(self.app.scene, lineup)
        phones.open_lobby(lambda: start_game(self.app, lineup, seed))
        return lineup

    def _gather(self, name, seats, seed, options):
        lineup = self.lobby(name, seats, seed, **options)
        return lineup, [self.phone(each) for each in NAMES[: seats.count("phone")]]

    def deal(self, name, seats, seed=1, **options):
        _, phones = self._gather(name, seats, seed, options)
        self.screen.click("Start")
        self.settle()
        return phones

    def arrange(self, name, seats, position, **options):
        return self.resume(game.arrange(name, position, **options), seats)

    def resume(self, match, seats):
        lineup, phones = self._gather(match.rules.name, seats, 0, {})
        self.begin(lineup, match)
        return phones

    def begin(self, lineup, match):
        """As if this had just been dealt, so that no seat needs a yes."""
        scene = GameScene(self.app, Session.from_position(lineup, 0, match))
        self.room.play(scene.referee, dealt_now=True)
        self.app.go(scene)
        self.settle()

    def settle(self):
        """Until a person is wanted, and every phone that listens has heard."""
        for _ in range(100):
            self.screen.settle()
            if self.app.phones is None:
                return
            while self.room.busy:
                self.app.step(0)
            if self.screen.scene.waiting:
                break
        self.hear()

    def hear(self):
        sent = {guest.phone.token: guest.phone for guest in self.room.guests}
        for client in self.phones:
            if client.is_listening and (phone := sent.get(client.cookie.partition("=")[2])):
                client.wait_for(lambda: client.screens[-1] == phone.screen)  # noqa: B023

    def tap(self, client, message):
        reply = client.send(message)
        assert reply.status == 200, reply.body
        self.settle()

    def play(self, client, move):
        self.tap(client, {"type": "play", "decision": client.screen["decision"], "move": move})

    def dump(self):
        return game.dumps(self.screen.match)

    def close(self):
        for client in self.phones:
            client.close()


def cards(client, style="hand"):
    groups = [it for it in client.screen["groups"] if it.get("style", "tray") == style]
    return [card["id"] for group in groups for card in group["cards"]]
