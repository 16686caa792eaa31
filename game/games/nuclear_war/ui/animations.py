"""A movement for each of Nuclear War's events."""

from functools import partial

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan, TurnLost
from game.core.zones import HIDDEN
from game.games.nuclear_war.rules import events
from game.games.nuclear_war.rules.cards import SECRETS
from game.games.nuclear_war.rules.moves import PASS
from game.games.nuclear_war.rules.state import Intercept, State
from game.games.nuclear_war.ui import combat_animations, cutscenes, faces, population_animations
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.ui.placemat import VACANT
from game.ui.gfx.theme import AQUA, PAPER, RED, STEEL
from game.ui.table import effects
from game.ui.table.animator import Pose, Script
from game.ui.table.base import Table


def animate(table: Table[State], display: Display, event: Event) -> Script:
    def exclaim(seat: int, words: str, colour: str, sound: str) -> Script:
        table.sound(sound)
        effects.exclaim(table.animator, words, display.panel(seat).rect.center, colour)
        yield 0.8

    match event:
        case events.Acted():
            _acted(table, display, event)
        case Moved():
            yield from _moved(table, display, event)
        case Reshuffled():
            yield from table.reshuffle(event, lambda zone: table.locate(zone, 0))
        case TurnBegan():
            yield from table.animator.settle()
            table.state.turn, table.state.round = event.seat, event.round
            display.actor, display.turned = event.seat, None
            display.clear_sky()
            if table.is_you(event.player):
                table.sound("turn")
        case TurnLost(seat=seat) | events.TurnOwed(seat=seat):
            table.state.seats[seat].turns_owed = table.after.seats[seat].turns_owed
            words, colour = (
                ("Turn lost", STEEL) if isinstance(event, TurnLost) else ("Loses a turn", RED)
            )
            yield from exclaim(seat, words, colour, "lost-turn")
        case events.Sheltered():
            yield from exclaim(event.seat, "Fair warning", AQUA, "truce")
        case events.Fizzled():
            slot = display.panel(event.seat).queue.midtop
            at = display.layout.hub if event.card in SECRETS else slot
            effects.float_text(table.animator, "No effect", at, PAPER, 20)
            yield 0.3
        case events.PopulationDealt():
            yield from cutscenes.deal_population(table, display, event)
        case events.PopulationChanged():
            yield from population_animations.change(table, display, event)
        case events.HandOpened():
            yield from table.animator.settle()
            display.actor, display.dealing, display.caption = event.seat, False, ""
        case events.WarBegan() | events.PeaceReturned():
            yield from cutscenes.declare(table, display, war=isinstance(event, events.WarBegan))
        case events.Launched():
            yield from combat_animations.launch(table, display, event.attack)
        case events.Intercepted():
            yield from combat_animations.intercept(table, display, event.attack)
        case events.Rolled():
            yield from combat_animations.roll(table, display, event.attack, event.blast)
        case events.Skipped():
            display.clear_sky()
            yield from exclaim(event.attack.attacker, "Called off", STEEL, "")
        case events.Eliminated():
            yield from cutscenes.fall(table, display, event)
        case events.RetaliationBegan():
            yield from cutscenes.sound_alarm(table, display, event.seat)
        case events.RetaliationEnded():
            yield from cutscenes.end_retaliation(table, display, event.seat)
        case GameOver():
            yield from cutscenes.end(table, display, event)


def _acted(table: Table[State], display: Display, event: events.Acted) -> None:
    if isinstance(display.question, Intercept) or (display.arming and event.move == PASS):
        display.arming = False
    if event.move.verb == "launch":
        table.state.attacks = table.after.attacks
    # Clues are the engine's to follow. Left as they are, they would point at the wrong cards.
    display.question, table.state.seats[event.seat].clues = None, ()


def _moved(table: Table[State], display: Display, event: Moved) -> Script:
    shows = {
        "secret": cutscenes.read_secret,
        "reveal": _slide,
        "replace": _replace,
        "intercept": _hold_up,
    }
    match event.why:
        case why if why in shows:
            yield from shows[why](table, display, event)
        case "deal":
            yield from cutscenes.gather_population(table, display)
            table.carry(event, "deal", 0.3)
            yield 0.16 / table.state.players
        case "draw":
            yield from table.animator.settle()
            yield table.carry(event, "deal", 0.22)
        case "spent" | "wasted" | "stand-down":
            table.carry(event, "discard", 0.3)
        case "eliminated":
            yield table.carry(event, "discard", 0.35) / 2
        case _:
            yield table.carry(event, "place", 0.25)


def _slide(table: Table[State], display: Display, event: Moved) -> Script:
    """The oldest card turns up, and the others follow it along the placemat."""
    source, seat = event.source, event.source.seat
    oldest, *rest = queue = table.cards_in(source)
    poses = [table.locate(source, index) for index in range(len(queue))]
    queue.clear()
    for card, start, end in zip(rest, poses[1:], poses, strict=False):
        back, land = faces.laid(card), partial(table.put, source, card)
        effects.fly(table.animator, (back, back), start, end, 0.32, done=land)
    flip = (faces.laid(oldest), faces.small(event.cards[0]))
    table.sound("flip")
    effects.fly(table.animator, flip, poses[0], table.locate(event.target, 0), 0.32)
    yield 0.32
    table.put(event.target, event.cards[0])
    display.turned = seat
    yield 0.15


def _replace(table: Table[State], display: Display, event: Moved) -> Script:
    acts = (it for it in reversed(table.client.history) if isinstance(it, events.Acted))
    card, index = event.cards[0], next(acts).move.slot - 1
    if event.source.name == "face_down":
        table.cards_in(event.source)[index] = VACANT
        table.carry(event, "deal", 0.35, [table.locate(event.source, index)])
        return
    hand = table.cards_in(event.source)
    if card == HIDDEN:
        hand[:] = [HIDDEN] * len(hand)
    sprites = (table.sprite(card, event.source), faces.laid(card))
    start, end = table.take(event.source, card), table.locate(event.target, index)
    effects.fly(table.animator, sprites, start, end, 0.35)
    yield 0.35
    table.cards_in(event.target)[index] = card
    table.sound("place")


def _hold_up(table: Table[State], display: Display, event: Moved) -> Script:
    card = event.cards[0]
    assert event.source.seat is not None
    face, shown = faces.full(card), Pose(display.panel(event.source.seat).rect.center, 130, -4)
    table.sound("flip")
    effects.fly(table.animator, (face, face), table.take(event.source, card), shown, 0.3)
    yield 0.3
    effects.hold(table.animator, face, shown, 0.6)
    yield 0.6
    table.carry(event, "discard", 0.35, [shown._replace(width=80)])
