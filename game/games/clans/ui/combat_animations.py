"""A fight, staged: both cards come to the middle, turn over, and go home after the reward."""

from functools import partial

from game.core.events import Event
from game.core.zones import HIDDEN
from game.games.clans.rules.events import Challenged, Fought, Rewarded, TurnedDown, TurnedUp
from game.games.clans.rules.state import State
from game.games.clans.rules.table_actions import table_card
from game.games.clans.ui import faces
from game.games.clans.ui.display import Display, Fight
from game.games.clans.ui.pieces import toss
from game.games.clans.ui.tempo import FLIGHT
from game.ui.table import effects
from game.ui.table.animator import Script
from game.ui.table.base import Table


def animate(table: Table[State], display: Display, event: Event) -> Script:
    match event:
        case Challenged():
            yield from _challenge(table, display, Fight(event.attacker, event.defender))
        case TurnedUp():
            _turn_up(table, display, event.seat, event.card)
        case Fought():
            yield from _decide(table, display, event)
        case Rewarded():
            table.state.reward = table.after.reward
            if event.choice == "pass":
                send_home(table, display)
        case TurnedDown():
            table.state.seats[event.seat].exposed = table.after.seats[event.seat].exposed
            table.sound("flip")
            send_home(table, display)


def _challenge(table: Table[State], display: Display, fight: Fight) -> Script:
    display.fight, table.state.has_fought = fight, table.after.has_fought
    display.away.update(fight.seats)
    if table.viewer in fight.seats:
        display.sheet = None
    table.sound("fight")
    seconds = 0.3 * display.tempo.share(*fight.seats)
    for seat in fight.seats:
        own = table.state.seats[seat]
        shown = own.table[0] if own.exposed else HIDDEN
        start, end = (
            table.locate(table_card(seat), 0),
            display.layout.corner(seat == fight.attacker),
        )
        if table.is_viewer(seat):
            start = table.take_dropped(own.table[0]) or start
        sides = (faces.full(own.table[0] if seat == table.viewer else shown), faces.full(shown))
        land = partial(fight.cards.__setitem__, seat, shown)
        effects.fly(table.animator, sides, start, end, seconds, done=land)
    yield seconds


def _turn_up(table: Table[State], display: Display, seat: int, card: str) -> None:
    fight, own = display.fight, table.state.seats[seat]
    own.table, own.exposed = [card], table.after.seats[seat].exposed
    table.sound("flip")
    if fight is None:
        pose = display.panel(seat).table_card
        display.away.add(seat)
        sides = (faces.BACK, faces.sized(card, pose.width))
        effects.fly(
            table.animator, sides, pose, pose, 0.25, done=partial(display.away.discard, seat)
        )
        return
    del fight.cards[seat]
    pose, seconds = (
        display.layout.corner(seat == fight.attacker),
        0.25 * display.tempo.share(*fight.seats),
    )
    land = partial(fight.cards.__setitem__, seat, card)
    effects.fly(table.animator, (faces.BACK, faces.full(card)), pose, pose, seconds, done=land)


def _decide(table: Table[State], display: Display, event: Fought) -> Script:
    yield from table.animator.settle()
    fight = display.fight
    assert fight is not None
    fight.decided, fight.winner, table.state.reward = True, event.winner, table.after.reward
    table.sound("dud" if event.winner is None else "hit")
    if event.winner is not None:
        loser = display.layout.corner(event.winner != fight.attacker)
        effects.sparks(table.animator, loser.at, 90, 12)
    # A person who wins has the result before them for as long as they take to choose.
    yield 0.3 if event.winner in table.client.spectators else display.tempo.share(*fight.seats)
    if event.winner is None:
        send_home(table, display)


def send_home(table: Table[State], display: Display) -> None:
    """End the fight, if there is one. Cards that were not swapped go back to their seats."""
    fight, display.fight = display.fight, None
    if fight is None:
        return
    for seat, card in fight.cards.items():
        in_sight = table.state.seats[seat].exposed or seat == table.viewer
        sides = (faces.full(card), faces.full(card if in_sight else HIDDEN))
        start, end = (
            display.layout.corner(seat == fight.attacker),
            table.locate(table_card(seat), 0),
        )
        land = partial(display.away.discard, seat)
        if display.tempo.overlaps(*fight.seats):
            toss(table, card if in_sight else HIDDEN, start, table_card(seat))
            land()
        else:
            seconds = FLIGHT * display.tempo.share(*fight.seats)
            effects.fly(table.animator, sides, start, end, seconds, done=land)
