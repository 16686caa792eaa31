"""The moments that the whole table stops for, from drawing lots to the end of the world."""

from functools import partial
from itertools import takewhile

from pygame import Vector2

from game.core.events import GameOver, Moved, TurnBegan
from game.core.zones import HIDDEN
from game.games.nuclear_war.rules import events
from game.games.nuclear_war.rules.cards import CARDS, PROPAGANDA
from game.games.nuclear_war.rules.state import OPENING_ROUND, State
from game.games.nuclear_war.ui import faces
from game.games.nuclear_war.ui.display import TICK, Display, avengers, shares
from game.games.nuclear_war.ui.placemat import DENOMINATIONS
from game.games.nuclear_war.words import captions
from game.games.nuclear_war.words.prompts import about
from game.ui.gfx.decor import ribbon
from game.ui.gfx.theme import AQUA, RED, STEEL, YELLOW
from game.ui.table import effects
from game.ui.table.animator import Pose, Script, ease_out
from game.ui.table.base import Table
from game.ui.widgets.card_frames import CLOSEUP
from game.ui.widgets.portraits import portrait


def _proclaim(
    table: Table[State],
    display: Display,
    words: str,
    colour: str,
    emblem: str | int,
    seconds: float,
) -> Script:
    """A ribbon across the map, under a picture or a seat's portrait."""
    hub, seconds = display.layout.hub, seconds * table.briskness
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


def _draw_lots(table: Table[State], display: Display) -> Script:
    bearing = Vector2(0, -1).angle_to(display.island(0).at - display.layout.radar.center) % 360
    display.caption, clicks = captions.DRAWING_LOTS, 0
    for share in shares(1.2):
        display.needle = (720 + bearing) * ease_out(share)
        if display.needle // 60 > clicks:
            clicks += 1
            table.sound("tick")
        yield TICK
    first = about(display.names, 0, *captions.GOES_FIRST)
    display.caption, display.unseated = about(display.names, 0, *captions.FIRST_SEAT), False
    table.sound("reveal")
    effects.ripple(table.animator, display.island(0).at, 110, YELLOW)
    yield 0.4
    yield from _proclaim(table, display, first, YELLOW, 0, 0.6)


def deal_population(table: Table[State], display: Display, event: events.PopulationDealt) -> Script:
    if event.seat == 0:
        line = table.log.pop()
        yield from _draw_lots(table, display)
        table.log.append(line)
    display.caption = captions.DEALING_PEOPLE
    dealt = display.census[event.seat] = []

    def land(millions: int) -> None:
        dealt.append(millions)
        table.state.seats[event.seat].population = sum(dealt)
        table.sound("deal")

    for millions in event.values:
        face, start = faces.population(millions), Pose(display.layout.hub, 70)
        end = display.panel(event.seat).pose(DENOMINATIONS.index(millions))
        effects.fly(table.animator, (face, face), start, end, 0.35, done=partial(land, millions))
        yield 0.04
    if event.seat == table.state.players - 1:
        yield 1.0


def gather_population(table: Table[State], display: Display) -> Script:
    """The population cards join the crowd, and leave the placemats clear."""
    census, display.census = display.census, {}
    if not census:
        return
    for seat, values in census.items():
        panel = display.panel(seat)
        for millions in set(values):
            face, start = faces.population(millions), panel.pose(DENOMINATIONS.index(millions))
            effects.fly(table.animator, (face, face), start, Pose(panel.crowd.center, 6))
    display.needle, display.caption = None, captions.DEALING_CARDS
    yield 0.35


def read_secret(table: Table[State], display: Display, event: Moved) -> Script:
    animator, card = table.animator, event.cards[0]
    yield from animator.settle()
    if event.source.seat is not None:
        display.actor = event.source.seat
    display.caption = about(display.names, display.actor, *captions.SECRET, card=CARDS[card].name)
    display.dealing = False
    display.clear_sky()
    face, held_up = faces.closeup(card), Pose(display.layout.hub + (0, 18), CLOSEUP[0])
    table.sound("secret")
    effects.fly(animator, (faces.full(HIDDEN), face), table.take(event.source, card), held_up, 0.4)
    yield 0.4
    # The opening brings several at once, so each takes effect while it is being read.
    overlaps = table.state.round == OPENING_ROUND and not table.client.reads_together
    reading = (0.55 if overlaps else 1.5) * table.briskness
    if not overlaps:
        yield from table.read_out(face, held_up, reading)
    delay = reading * overlaps
    effects.fly(animator, (face, face), held_up, table.locate(event.target, 0), 0.2, delay)
    yield reading * 0.55 if overlaps else 0.2
    table.put(event.target, card)
    display.caption, display.reading = "", True


# War and peace


def declare(table: Table[State], display: Display, war: bool) -> Script:
    table.state.war = war
    display.clear_sky()
    table.sound("war" if war else "peace")
    if war:
        yield from _proclaim(table, display, captions.WAR, RED, "warhead-100", 1.1)
    else:
        yield from _proclaim(table, display, captions.PEACE, AQUA, "dove", 1.6)


def fall(table: Table[State], display: Display, event: events.Eliminated) -> Script:
    display.out.add(event.seat)
    display.at_risk.pop(event.seat, None)
    if event.cause == "chain-reaction":
        return
    table.state.fallen = (*avengers(table.after), *table.after.fallen)
    table.sound("eliminated")
    words = "Deserted!" if event.cause in PROPAGANDA else "Wiped out!"
    effects.exclaim(table.animator, words, display.island(event.seat).at, STEEL, 1.2)
    yield 1.2


def sound_alarm(table: Table[State], display: Display, seat: int) -> Script:
    earlier = reversed(table.client.history)
    spell = takewhile(
        lambda event: not isinstance(event, TurnBegan | events.PeaceReturned), earlier
    )
    link = sum(isinstance(event, events.RetaliationBegan) for event in spell)
    yield from table.animator.settle()
    display.clear_sky()
    display.avenger, display.actor, display.reading = seat, seat, False
    table.state.attacks, table.state.fallen = table.after.attacks, table.after.fallen
    table.sound("alarm")
    words = captions.RETALIATION if link == 1 else captions.LATER_RETALIATION.format(number=link)
    yield from _proclaim(table, display, words, RED, seat, 1.7)


def end_retaliation(table: Table[State], display: Display, seat: int) -> Script:
    """An empty one reads the same whether they could not or would not launch, and tells nothing."""
    marks = events.RetaliationBegan | events.Launched | events.Skipped
    latest = next((it for it in reversed(table.client.history) if isinstance(it, marks)), None)
    if isinstance(latest, events.RetaliationBegan):
        display.caption = about(display.names, seat, *captions.NO_LAUNCH)
        table.sound("lost-turn")
        yield from _proclaim(table, display, captions.NOTHING_LAUNCHED, STEEL, seat, 2.4)
    display.caption, display.avenger, display.actor = "", None, table.state.turn


def end_the_world(table: Table[State], display: Display, first: int) -> Script:
    """The Super Chain Reaction runs from island to island."""
    animator, count = table.animator, table.state.players
    table.sound("doomsday")
    table.blast(display.island(first).at)
    for step in range(count):
        at = display.island((first + step) % count).at
        effects.ripple(animator, at, table.bounds.w / 2, (YELLOW, RED)[step % 2], 1.3)
        effects.sparks(animator, at, 140, 20)
        effects.mushroom(animator, faces.art("cloud"), at + (0, 30), 230, 2.2)
        table.sound("explosion")
        yield 0.4
    yield 0.6
    yield from _proclaim(table, display, captions.DOOMSDAY, RED, "warhead-100", 2.0)


def end(table: Table[State], display: Display, event: GameOver) -> Script:
    yield from table.animator.settle()
    display.clear_sky()
    table.state.fallen, table.state.winners = table.after.fallen, event.winners
    if not event.winners:
        table.sound("doomsday")
        table.blast(display.layout.hub)
        yield 0.8
