"""An attack, staged: the flight, the interception, the dice and what they bring."""

from pygame import Vector2

from game.games.nuclear_war.rules.cards import BOMBERS
from game.games.nuclear_war.rules.fallout import Blast
from game.games.nuclear_war.rules.state import Attack, Intercept, State
from game.games.nuclear_war.ui import cutscenes, sky
from game.games.nuclear_war.ui.display import HOVER, TICK, Display, shares
from game.games.nuclear_war.ui.faces import art
from game.games.nuclear_war.words import captions
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AQUA, PAPER, RED, YELLOW
from game.ui.table import effects
from game.ui.table.animator import UNTIL_RESUMED, Script, ease, ease_out
from game.ui.table.base import Table

_HUGE = 15
"""Millions, from which a blast shakes the screen."""


def launch(table: Table[State], display: Display, attack: Attack) -> Script:
    display.launch(attack, 0)
    display.actor, table.state.attacks = attack.attacker, (attack,)
    table.sound("bomber" if attack.carrier in BOMBERS else "launch")
    for share in shares(1.0):
        display.flown = HOVER * ease(share)
        yield TICK
    display.actor, display.question = attack.target, Intercept(attack.target)
    table.sound("question")


def intercept(table: Table[State], display: Display, attack: Attack) -> Script:
    way = sky.course(display, attack.attacker, attack.target)
    dart, meeting = effects.drawing(art("rocket"), 54), way.at(HOVER)
    heading = Vector2(1, 0).angle_to(meeting - way.end)
    table.sound("launch")
    table.animator.show(
        lambda canvas, share: canvas.put(dart, way.end.lerp(meeting, share**2), 54, heading), 0.45
    )
    yield 0.45
    display.clear_sky()
    table.sound("intercept")
    effects.sparks(table.animator, meeting, 110, 20)
    effects.exclaim(table.animator, "Intercepted!", meeting, AQUA, 1.1)
    yield 1.1


def roll(table: Table[State], display: Display, attack: Attack, blast: Blast) -> Script:
    # The log must not give the roll away while the dice are still in the hand.
    line = table.log.pop()
    display.actor, display.caption = attack.attacker, captions.DICE_DECIDE
    thrower = table.players[attack.attacker]
    if thrower.is_person and not thrower.on_phone:
        yield UNTIL_RESUMED
    display.blast = blast
    table.sound("dice")
    for display.thrown in shares(1.15):
        yield TICK
    table.log.append(line)
    table.sound("tick")
    victim = attack.attacker if blast.result == "backfire" else attack.target
    display.caption, display.at_risk = "", {victim: blast.damage}
    yield 0.75
    yield from _outcome(table, display, attack, blast)


def _outcome(table: Table[State], display: Display, attack: Attack, blast: Blast) -> Script:
    way = sky.course(display, attack.attacker, attack.target)
    if blast.result in ("backfire", "out-of-fuel"):
        end = way.start if blast.result == "backfire" else way.at(HOVER) + (0, 60)
        yield from _tumble(table, display, attack, way, end)
    else:
        end = way.end
        for share in shares(0.35):
            display.flown = HOVER + (0.99 - HOVER) * share**2
            yield TICK
    display.flown = None
    if blast.result == "chain-reaction":
        yield from cutscenes.end_the_world(table, display, attack.target)
    elif blast.damage:
        yield from _explode(table, end, blast)
    else:
        table.sound("dud")
        effects.ripple(table.animator, end, 60, PAPER)
        effects.exclaim(table.animator, captions.MISSES[blast.result], end, PAPER, 1.2)
        yield 1.2


def _tumble(
    table: Table[State], display: Display, attack: Attack, way: sky.Course, end: Vector2
) -> Script:
    def draw(canvas: Canvas, share: float) -> None:
        at, spin = way.at(HOVER).lerp(end, share**2), way.heading(HOVER) + 540 * ease_out(share)
        canvas.put_moving(sky.craft(attack), at, 102 - 62 * share, spin)

    display.flown = None
    table.sound("whistle")
    table.animator.show(draw, 0.8)
    yield 0.8


def _explode(table: Table[State], at: Vector2, blast: Blast) -> Script:
    huge = blast.damage >= _HUGE
    table.sound("nuke" if huge else "explosion")
    if huge:
        table.blast(at)
    else:
        effects.sparks(table.animator, at, 90)
    effects.ripple(table.animator, at, 110, RED if blast.result == "backfire" else YELLOW)
    width = min(220, 110 + 4 * blast.damage)
    effects.mushroom(table.animator, art("cloud"), at + (0, 22), width, 1.6)
    yield 0.45
