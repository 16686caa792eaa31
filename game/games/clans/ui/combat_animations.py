"""A fight, staged: both cards come to the middle, turn over, and go home after the reward."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.events import Event
from game.core.zones import HIDDEN
from game.games.clans.rules.events import Challenged, Fought, Rewarded, TurnedDown, TurnedUp
from game.games.clans.rules.state import Reward
from game.games.clans.rules.table_actions import table_card
from game.games.clans.ui import faces
from game.games.clans.ui.shows import Fight
from game.games.clans.ui.tempo import FLIGHT, overlaps, tempo, toss
from game.ui.table import effects
from game.ui.table.animator import Script

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable


def animate(table: "ClansTable", event: Event) -> Script:
    match event:
        case Challenged():
            yield from _challenge(table, Fight(event.attacker, event.defender))
        case TurnedUp():
            _turn_up(table, event.seat, event.card)
        case Fought():
            yield from _decide(table, event)
        case Rewarded():
            table.state.reward = None
            if event.choice == "pass":
                send_home(table)
        case TurnedDown():
            table.state.seats[event.seat].exposed = False
            table.sound("flip")
            send_home(table)


def _challenge(table: "ClansTable", fight: Fight) -> Script:
    table.fight, table.state.has_fought = fight, True
    table.away.update(fight.seats)
    if table.viewer in fight.seats:
        table.sheet = None
    table.sound("fight")
    seconds = 0.3 * tempo(table, *fight.seats)
    for seat in fight.seats:
        own = table.state.seats[seat]
        shown = own.table[0] if own.exposed else HIDDEN
        start, end = table.locate(table_card(seat), 0), table.layout.corner(seat == fight.attacker)
        if table.is_viewer(seat):
            start = table.take_dropped(own.table[0]) or start
        sides = (faces.full(own.table[0] if seat == table.viewer else shown), faces.full(shown))
        land = partial(fight.cards.__setitem__, seat, shown)
        effects.fly(table.animator, sides, start, end, seconds, done=land)
    yield seconds


def _turn_up(table: "ClansTable", seat: int, card: str) -> None:
    fight, own = table.fight, table.state.seats[seat]
    own.table, own.exposed = [card], True
    table.sound("flip")
    if fight is None:
        pose = table.panel(seat).table_card
        table.away.add(seat)
        sides = (faces.BACK, faces.sized(card, pose.width))
        effects.fly(table.animator, sides, pose, pose, 0.25, done=partial(table.away.discard, seat))
        return
    del fight.cards[seat]
    pose, seconds = table.layout.corner(seat == fight.attacker), 0.25 * tempo(table, *fight.seats)
    land = partial(fight.cards.__setitem__, seat, card)
    effects.fly(table.animator, (faces.BACK, faces.full(card)), pose, pose, seconds, done=land)


def _decide(table: "ClansTable", event: Fought) -> Script:
    yield from table.animator.settle()
    fight = table.fight
    assert fight is not None
    fight.decided = True
    table.sound("dud" if event.winner is None else "hit")
    if event.winner is not None:
        loser = sum(fight.seats) - event.winner
        table.state.reward = Reward(event.winner, loser)
        effects.sparks(table.animator, table.layout.corner(loser == fight.attacker).at, 90, 12)
    # A person who wins has the result before them for as long as they take to choose.
    yield 0.3 if event.winner in table.client.people else tempo(table, *fight.seats)
    if event.winner is None:
        send_home(table)


def send_home(table: "ClansTable") -> None:
    """End the fight, if there is one. Cards that were not swapped go back to their seats."""
    fight, table.fight = table.fight, None
    if fight is None:
        return
    for seat, card in fight.cards.items():
        in_sight = table.state.seats[seat].exposed or seat == table.viewer
        sides = (faces.full(card), faces.full(card if in_sight else HIDDEN))
        start, end = table.layout.corner(seat == fight.attacker), table.locate(table_card(seat), 0)
        land = partial(table.away.discard, seat)
        if overlaps(table, *fight.seats):
            toss(table, card if in_sight else HIDDEN, start, table_card(seat))
            land()
        else:
            effects.fly(
                table.animator, sides, start, end, FLIGHT * tempo(table, *fight.seats), done=land
            )
