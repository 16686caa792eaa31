"""The fullest tables of each game, with the widest names. Each stop yields its name."""

import game
from game.core.decision import Ref
from game.games.clans.rules.cards import CARDS, CHARACTERS
from game.games.nsnations.rules.card_text import rule_text
from game.games.nsnations.rules.cards import CARDS as NSNATIONS
from game.games.nsnations.rules.cards import NATIONS
from game.games.nuked.rules.cards import SCORERS, SUPPLIES, VALUE
from game.host.session import Session
from game.ui.screens.game_screen import GameScene
from tests.games.clans.rules import positions as clans
from tests.games.nuclear_war.rules import positions as nuclear_war
from tests.games.nuked.rules import positions as nuked
from tests.ui.tour import WIDE, fullest


def _sit(screen, lineup, position):
    match = game.arrange(lineup.game, position, **lineup.options)
    screen.app.go(GameScene(screen.app, Session.from_position(lineup, 0, match)))
    screen.settle()


def _make(screen, move):
    parsed = screen.match.rules.parse(move.split())
    screen.make_move(parsed)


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
    screen.drag(Ref("hand", card="settler-75"), Ref("barracks", 0))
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
    screen.open_cover()
    screen.click(("seat", 2))
    yield "notebook"
    screen.key("escape")
    _make(screen, "fight 3")
    screen.settle()
    yield "reward"


def nuclear_war_table(screen):
    lineup = fullest("nuclear-war")
    hand = "warhead-10 warhead-20 warhead-50 warhead-100 polaris atlas saturn"
    zones = {"hand": hand, "deterrents": "anti-s b-70"}
    seats = [nuclear_war.armed("saturn", "warhead-100", 188, **zones) for _ in lineup.players]
    seats[1]["population"] = 1
    _sit(screen, lineup, nuclear_war.position(*seats))
    yield "cover"
    screen.open_cover()
    yield "turn"
    _make(screen, "place atlas")
    screen.settle()
    screen.point(Ref("seat", 1))
    yield "aim"
    _make(screen, "target 1")
    screen.settle()
    screen.open_cover()
    yield "interception"
    _make(screen, "pass")
    screen.settle()
    screen.key("return")
    screen.settle()
    if screen.client.covered_for is not None:
        screen.open_cover()
    yield "retaliation"


def nsnations_table(screen):
    lineup = fullest("nsnations")
    lineup.players[1].level, lineup.players[1].name = None, WIDE + "B"
    wordiest = sorted(NATIONS, key=lambda card: (-len(rule_text(NSNATIONS[card])), card))
    longest = sorted(NATIONS, key=lambda card: (-len(NSNATIONS[card].name), card))
    shared = {"locations": ["iron-pact", "highlands"], "discards": longest, "influence": 188}
    seats = [
        {"field": cards[:5], "safe_zone": longest[:spare], "deck": ["kraven"] * 9, **shared}
        for cards, spare in ((wordiest, 13), (longest, 6))
    ]
    _sit(screen, lineup, {"seats": seats, "round": 2})
    yield "turn"
    for slot, target in ((2, 4), (3, 3)):
        key, rival = ("nation", 0, slot), ("nation", 1, target)
        screen.lift(key)
        screen.point(rival)
        yield f"aim {slot} at {target}"
        screen.drop(rival)
        screen.settle()
        while screen.can_click("Pass"):
            screen.click("Pass")
            screen.settle()
    yield "after"
