"""A card that has been let go flies on from there, and never back to where it was lifted."""

import pytest
from pygame import Vector2

from game.core.decision import OUT_OF_TURN, Ref
from game.games.nuclear_war.decisions import LAY
from game.games.nuked.ui import animations
from game.ui.table import effects
from tests.games.clans.rules import positions as clans
from tests.games.nsnations.ui.boards import arrange
from tests.games.nuclear_war.rules import positions as nuclear_war


def nuked(screen, hand, own, rival=(), **options):
    seats = [{"hand": hand, "settlement": own}, {"hand": ["truce"], "settlement": list(rival)}]
    screen.arrange("nuked", "human,random", {"seats": seats, "deck": ["truce"] * 9}, **options)


def paid_settler(screen):
    nuked(screen, ["settler-50"], ["supply-40", "supply-20"])
    return Ref("hand", card="settler-50"), Ref("barracks", 0), "settler-50"


def stolen_robot(screen):
    nuked(screen, ["supply-10"], ["robot-mother", "supply-60"], ["robot-50"], warmonger=True)
    return ("card", 1, "robot-50", 0), Ref("settlement", 0), "robot-50"


def laid_deterrent(screen):
    seats = nuclear_war.seat(hand="polaris", deterrents="atlas"), nuclear_war.seat()
    screen.arrange("nuclear-war", "human,normal", nuclear_war.position(*seats))
    return ("deterrent", 0, 0), LAY, "atlas"


def replacing_location(screen):
    near = {"field": "porcupinia", "locations": "iron-pact highlands", "safe_zone": "trading-floor"}
    arrange(screen, near, {"field": "kraven"})
    return ("safe", 0, 0), ("location", 0, 0), "trading-floor"


def fighter(screen):
    seats = [
        clans.seat(it, "tide-1 tide-2" * (it == "tide"), f"{it}-4")
        for it in ("tide", "ember", "frost")
    ]
    screen.arrange("clans", "human,normal,normal", clans.position(*seats))
    screen.app.draw()
    screen.drag(("hand", screen.table.hand.cards.index("tide-1")), "discards")
    screen.settle()
    return "table", ("seat", 1), "tide-4"


@pytest.mark.parametrize(
    "prepare", [paid_settler, stolen_robot, laid_deterrent, replacing_location, fighter]
)
def test_a_dropped_card_flies_on_from_where_it_was_let_go(screen, monkeypatch, prepare):
    source, target, card = prepare(screen)
    starts, fly = [], effects.fly

    def watch(animator, sides, start, *more, **named):
        if card in str(sides[0].key):
            starts.append(Vector2(start.at))
        fly(animator, sides, start, *more, **named)

    monkeypatch.setattr(effects, "fly", watch)
    screen.drag(source, target)
    screen.wait(0.8)
    assert starts[0].distance_to(screen.controls.pointer) < 80


def test_a_settler_waits_at_its_seat_for_its_payment_and_returns_if_that_is_cancelled(screen):
    nuked(screen, ["settler-50"], ["supply-60", "supply-40", "supply-20"])
    table = screen.table
    hand, seat = table.display.layout.hand, table.display.panel(0).header
    for answer, place in (("Cancel", hand), ("Change", seat)):
        screen.drag(Ref("hand", card="settler-50"), Ref("barracks", 0))
        screen.click(answer)
        screen.wait(0.5)
        assert place.collidepoint(table.hand._slots[0].pose.at)


@pytest.mark.parametrize("players", [2, 6])
def test_a_name_stays_in_the_window_through_a_seat_swap(screen, monkeypatch, players):
    seats = [{"hand": ["supply-10"]}] * players
    position = {"seats": seats, "deck": ["supply-20"] * 6, "fate": ["swap-seats-left", "rats"]}
    screen.arrange("nuked", "human" + ",easy" * (players - 1), position)
    for player in screen.table.players:
        player.name = "W" * 14
    names, tag = [], animations.tag
    monkeypatch.setattr(animations, "tag", lambda *it, **how: names.append(tag(*it, **how)))
    screen.click(Ref(OUT_OF_TURN, 0))
    screen.wait(4.2, 0.2)
    assert names and all(map(screen.table.bounds.contains, names))
