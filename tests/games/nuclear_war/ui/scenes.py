"""Short ways to reach a moment at the table."""

from game.games.nuclear_war.rules.moves import Move
from tests.games.nuclear_war.rules.positions import position

GAME = "nuclear-war"


def sit(screen, players, *seats, **more):
    screen.arrange(GAME, players, position(*seats, **more))


def in_hand(screen, card):
    screen.app.draw()
    return ("hand", screen.table.hand.cards.index(card))


def make(screen, move):
    screen.make_move(move)
    screen.settle()


def lay(screen, card="atlas"):
    if screen.client.covered_for is not None:
        screen.open_cover()
    make(screen, Move("place", card))


def aim(screen, seat):
    make(screen, Move("target", target=seat))


def record(screen):
    return [step.move for step in screen.table_scene.session.record]


def line(screen):
    return screen.table.prompt.line


def log(screen):
    return [each.text(screen.table.players) for each in screen.table.log]


def listen(screen, monkeypatch):
    heard = []
    monkeypatch.setattr(screen.app.mixer, "play", lambda name: name and heard.append(name))
    return heard


def wait_for(screen, condition, step=0.25):
    for _ in range(400):
        if condition():
            return
        screen.tick(step)
    raise AssertionError("it never happened")
