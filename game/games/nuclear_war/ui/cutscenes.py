"""The moments that the whole table stops for, from drawing lots to the end of the world."""

from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from pygame import Vector2

from game.core.events import GameOver, Moved, TurnBegan
from game.core.zones import HIDDEN
from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA
from game.games.nuclear_war.rules.events import (
    Eliminated,
    PeaceReturned,
    PopulationDealt,
    RetaliationBegan,
)
from game.games.nuclear_war.ui import faces
from game.games.nuclear_war.ui.placemat import DENOMINATIONS
from game.games.nuclear_war.ui.show import TICK, shares
from game.ui.gfx.decor import ribbon
from game.ui.gfx.theme import AQUA, RED, STEEL, YELLOW
from game.ui.table import effects
from game.ui.table.animator import Pose, Script, ease_out
from game.ui.widgets.card_frames import CLOSEUP
from game.ui.widgets.portraits import portrait

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable


def _proclaim(
    table: "NuclearWarTable", words: str, colour: str, emblem: str | int, seconds: float
) -> Script:
    """A ribbon across the map, under a picture or a seat's portrait."""
    hub, seconds = table.layout.hub, seconds * table.briskness
    if isinstance(emblem, int):
        picture, width = portrait(table.players[emblem].portrait, colour), 140
    else:
        picture, width = effects.drawing(faces.art(emblem)), 220
    effects.pop(table.animator, picture, Pose(hub - (0, 50), width), seconds)
    effects.pop(
        table.animator, ribbon(words, 520, colour, 34), Pose(hub + (0, 60), 520, -2), seconds
    )
    yield seconds


# Setting up


def _draw_lots(table: "NuclearWarTable") -> Script:
    show = table.show
    bearing = Vector2(0, -1).angle_to(table.island(0).at - table.layout.radar.center) % 360
    show.caption, clicks = "Drawing lots for the first seat…", 0
    for share in shares(1.8):
        show.needle = (720 + bearing) * ease_out(share)
        if show.needle // 60 > clicks:
            clicks += 1
            table.sound("tick")
        yield TICK
    first = "You go first" if table.is_you(0) else f"{table.name(0)} goes first"
    show.caption, show.unseated = f"{first}, in seat 1.", False
    table.sound("reveal")
    effects.ripple(table.animator, table.island(0).at, 110, YELLOW)
    yield 0.4
    yield from _proclaim(table, first, YELLOW, 0, 1.2)


def deal_population(table: "NuclearWarTable", event: PopulationDealt) -> Script:
    if event.seat == 0:
        line = table.log.pop()
        yield from _draw_lots(table)
        table.log.append(line)
    table.show.caption = "Dealing the population cards."
    dealt = table.show.census[event.seat] = []

    def land(millions: int) -> None:
        dealt.append(millions)
        table.state.seats[event.seat].population += millions
        table.sound("deal")

    for millions in event.values:
        face, start = faces.population(millions), Pose(table.layout.hub, 70)
        end = table.panel(event.seat).pose(DENOMINATIONS.index(millions))
        effects.fly(table.animator, (face, face), start, end, 0.35, done=partial(land, millions))
        yield 0.07
    if event.seat == table.state.players - 1:
        yield 1.6


def gather_population(table: "NuclearWarTable") -> Script:
    """The population cards join the crowd, and leave the placemats clear."""
    census, table.show.census = table.show.census, {}
    if not census:
        return
    for seat, values in census.items():
        panel = table.panel(seat)
        for millions in set(values):
            face, start = faces.population(millions), panel.pose(DENOMINATIONS.index(millions))
            effects.fly(table.animator, (face, face), start, Pose(panel.crowd.center, 6))
    table.show.needle, table.show.caption = None, "Dealing nine cards each."
    yield 0.35


def read_secret(table: "NuclearWarTable", event: Moved) -> Script:
    animator, show, card = table.animator, table.show, event.cards[0]
    yield from animator.settle()
    table.hide_hand()
    if event.source.seat is not None:
        show.actor = event.source.seat
    who = "You draw" if table.is_you(show.actor) else f"{table.name(show.actor)} draws"
    show.dealing, show.caption = False, f"{who} a secret: {CARDS[card].name}."
    show.clear_sky()
    face, held_up = faces.closeup(card), Pose(table.layout.hub + (0, 18), CLOSEUP[0])
    table.sound("secret")
    effects.fly(animator, (faces.full(HIDDEN), face), table.take(event.source, card), held_up, 0.4)
    yield 0.4
    reading = 1.5 * table.briskness
    effects.hold(animator, face, held_up, reading)
    yield reading
    effects.fly(animator, (face, face), held_up, table.locate(event.target, 0), 0.2)
    yield 0.2
    table.put(event.target, card)
    show.caption, show.reading = "", True


# War and peace


def declare(table: "NuclearWarTable", war: bool) -> Script:
    table.state.war = war
    table.show.clear_sky()
    table.sound("war" if war else "peace")
    if war:
        yield from _proclaim(table, "THIS MEANS WAR!", RED, "warhead-100", 1.1)
    else:
        yield from _proclaim(table, "PEACE RETURNS", AQUA, "dove", 1.6)


def fall(table: "NuclearWarTable", event: Eliminated) -> Script:
    table.show.out.add(event.seat)
    table.show.at_risk.pop(event.seat, None)
    if event.cause == "chain-reaction":
        return
    quietly = event.cause in PROPAGANDA
    table.state.fallen += (event.seat,) * (not quietly)
    table.sound("eliminated")
    words = "Deserted!" if quietly else "Wiped out!"
    effects.exclaim(table.animator, words, table.island(event.seat).at, STEEL, 1.2)
    yield 1.2


def sound_alarm(table: "NuclearWarTable", seat: int) -> Script:
    show = table.show
    earlier = reversed(table.client.history)
    spell = takewhile(lambda event: not isinstance(event, TurnBegan | PeaceReturned), earlier)
    link = sum(isinstance(event, RetaliationBegan) for event in spell)
    yield from table.animator.settle()
    show.clear_sky()
    show.avenger, show.actor, show.reading = seat, seat, False
    table.state.attacks = ()
    table.sound("alarm")
    words = "FINAL RETALIATION" if link == 1 else f"RETALIATION No. {link}"
    yield from _proclaim(table, words, RED, seat, 1.7)


def launch_nothing(table: "NuclearWarTable", seat: int) -> Script:
    """It reads the same whether they could not or would not, so it tells nothing of the hand."""
    who = "You launch" if table.is_you(seat) else f"{table.name(seat)} launches"
    table.show.caption = f"{who} nothing. It takes a carrier, and a warhead that fits it."
    table.sound("lost-turn")
    yield from _proclaim(table, "NOTHING LAUNCHED", STEEL, seat, 2.4)
    table.show.caption = ""


def end_the_world(table: "NuclearWarTable", first: int) -> Script:
    """The Super Chain Reaction runs from island to island."""
    animator, count = table.animator, table.state.players
    table.sound("doomsday")
    table.blast(table.island(first).at)
    for step in range(count):
        at = table.island((first + step) % count).at
        effects.ripple(animator, at, table.bounds.w / 2, (YELLOW, RED)[step % 2], 1.3)
        effects.sparks(animator, at, 140, 20)
        effects.mushroom(animator, faces.art("cloud"), at + (0, 30), 230, 2.2)
        table.sound("explosion")
        yield 0.4
    yield 0.6
    yield from _proclaim(table, "SUPER CHAIN REACTION", RED, "warhead-100", 2.0)


def end(table: "NuclearWarTable", event: GameOver) -> Script:
    yield from table.animator.settle()
    table.show.clear_sky()
    table.state.fallen = ()
    if event.winners:
        table.state.winners = event.winners
        yield from _proclaim(table, "LAST ONE STANDING", YELLOW, event.winners[0], 1.6)
        return
    table.sound("doomsday")
    table.blast(table.layout.hub)
    table.state.winners = ()
    banner = ribbon("NOBODY WINS", 460, STEEL, 34)
    effects.pop(table.animator, banner, Pose(table.layout.dice.center, 460, -2), 2.2, 0.4)
    yield 2.6
