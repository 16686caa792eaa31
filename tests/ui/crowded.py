"""The fullest tables of Nuked and Nuke!, with the widest names. Each stop yields its name."""

import game
from game.host.session import Session
from game.rules.clans.cards import CARDS, CHARACTERS
from game.rules.nuked.cards import SCORERS, SUPPLIES, VALUE
from game.ui.scenes.table import TableScene
from tests.rules.clans import tables as clans
from tests.rules.nuked import tables as nuked
from tests.ui.games import hands_for
from tests.ui.tour import fullest


def _sit(screen, lineup, position):
    match = game.arrange(lineup.game, position, **lineup.options)
    screen.app.go(TableScene(screen.app, Session.from_position(lineup, 0, match)))
    screen.settle()


def _make(screen, move):
    parsed = screen.match.rules.parse(move.split())
    hands_for(screen.match.rules.name).make_move(screen, parsed)


def nuked_table(screen, alone=False):
    lineup = fullest("nuked")
    lineup.options = {"warmonger": True, "goal": 400}
    if alone:
        del lineup.players[4:]
        for player in lineup.players[1:]:
            player.level = "normal"
    settlers = [card for card in sorted(SCORERS) if VALUE[card] < 60]
    town = " ".join([*sorted(SUPPLIES) * 3, *settlers, "robot-10", "robot-mother"])
    hand = "settler-75 radar nuke swarm aa"
    seats = [nuked.seat(hand, town) for _ in lineup.players]
    seats[1]["bombers"] = [0, 2, 3]
    seats[2]["settlement"].append("bunker")
    _sit(screen, lineup, nuked.position(*seats, fate="musical-chairs", discards="emp"))
    if not alone:
        yield "cover"
        screen.open_cover()
    yield "turn"
    screen.drag(("hand", screen.table.hand.cards.index("settler-75")), ("seat", 0))
    yield "payment"
    screen.key("escape")
    _make(screen, "play radar on 1")
    screen.settle()
    yield "radar"


def clans_table(screen):
    lineup = fullest("clans")
    lineup.options = {"recycle_limit": 2}
    seats = [clans.seat(it, "tide-1 tide-2", "thorn-10") for it in sorted(CHARACTERS)]
    seats[0] = clans.seat("gale", "gale-8 gale-9 pickpocket", "ember-4")
    seats[sorted(CHARACTERS).index("gale")]["character"] = [sorted(CHARACTERS)[0]]
    pile = " ".join(sorted(set(CARDS) - CHARACTERS))
    _sit(screen, lineup, clans.position(*seats, discards=pile))
    yield "cover"
    screen.open_cover()
    yield "turn"
    screen.click("discards")
    yield "discards"
    screen.key("escape")
    _make(screen, "flash pickpocket 2 scrap")
    screen.settle()
    screen.click(("seat", 2))
    yield "notebook"
    screen.key("escape")
    _make(screen, "fight 3")
    screen.settle()
    yield "reward"
