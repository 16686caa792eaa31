"""A movement for each of Nuked's events."""

import math
from functools import partial
from random import Random

from pygame import Vector2

from game.core.events import Event, GameOver, Moved, Reshuffled, Shown, TurnBegan, TurnLost
from game.core.zones import HIDDEN
from game.games.nuked.rules import events
from game.games.nuked.rules.cards import BOMBER, BUNKER, CARDS, EMP, FATES, SCORERS, SUPPLIES, VALUE
from game.games.nuked.rules.moves import FATE, PASS
from game.games.nuked.rules.state import State
from game.games.nuked.rules.table_actions import sky
from game.games.nuked.ui import faces
from game.games.nuked.ui.display import CLOSING, EATEN, OPENING, RISING, Display
from game.games.nuked.ui.teams import colour_of
from game.games.nuked.ui.town_art import building, mayor, plane
from game.games.nuked.words import captions
from game.ui.gfx.canvas import Canvas, Point, around
from game.ui.gfx.decor import arc, arc_points, arrow, tag
from game.ui.gfx.fonts import bold
from game.ui.gfx.theme import AQUA, BLUE, GREEN, PAPER, PINK, RED, STEEL, YELLOW
from game.ui.table import effects
from game.ui.table.animator import UNTIL_RESUMED, Pose, Script, ease, span
from game.ui.table.base import Table
from game.ui.widgets.portraits import portrait

_OMEN_SOUNDS = {"good": "fate-good", "bad": "fate-bad", "wild": "reveal"}


class Animations:
    def __init__(self, table: Table[State], display: Display) -> None:
        self._table, self._display, self._animator = table, display, table.animator
        self._acted, self._is_answer = events.Acted(0, 0, PASS, None), False

    def of(self, event: Event) -> Script:
        table, display, state = self._table, self._display, self._table.state
        match event:
            case events.Acted():
                self._is_answer = display.question is not None
                self._acted, display.question = event, None
                display.tempter = event.player if event.move == FATE else None
                if event.move == FATE:
                    display.hand.unpark()
            case Moved():
                yield from self._moved(event)
            case Reshuffled():
                yield from table.reshuffle(event, lambda zone: table.locate(zone, 0))
            case TurnBegan():
                yield from self._turn_began(event)
            case TurnLost():
                state.turns_owed = table.after.turns_owed[:]
                yield from self._exclaim(event.seat, captions.TURN_LOST, STEEL, "lost-turn")
            case events.TurnOwed():
                state.turns_owed = table.after.turns_owed[:]
                yield from self._exclaim(event.seat, captions.TURN_OWED, RED, "")
            case events.Fizzled():
                yield from self._exclaim(event.seat, captions.FIZZLED, PAPER, "")
            case events.Spared():
                yield from self._exclaim(event.seat, f"{CARDS[event.card].name}!", AQUA, event.card)
            case events.Asked():
                yield from self._animator.settle()
                display.question = table.after.question
                table.sound("question")
            case events.Nuked():
                yield from self._nuke(event)
            case events.Pulsed():
                table.sound(EMP)
                centre = self._middle_of(event.seat)
                effects.ripple(self._animator, centre, table.bounds.w, BLUE, 1.2)
                yield 0.7
            case events.FateDrawn():
                yield from self._read_fate(event)
            case events.SeatsChanged():
                yield from self._change_seats(event)
            case events.BomberFlew(origin=int(origin)):
                yield from self._fly_bomber(event.owner, origin, event.target)
            case Shown():
                yield from self._radar(event)
            case GameOver():
                yield from self._animator.settle()
                state.winners = event.winners
                yield 0.3

    def _middle_of(self, seat: int) -> Vector2:
        return Vector2(self._display.panel(seat).body.center)

    def _start(self, change: tuple[object, ...], seconds: float) -> None:
        """With reduced motion, a town changes at once."""
        if not self._table.calm:
            self._animator.start(change, seconds)

    def _exclaim(self, seat: int, words: str, colour: str, sound: str) -> Script:
        self._table.sound(sound)
        effects.exclaim(self._animator, words, self._middle_of(seat), colour)
        yield 0.7

    def _turn_began(self, event: TurnBegan) -> Script:
        table, display, state = self._table, self._display, self._table.state
        if display.dealing:
            yield from self._animator.settle()
        state.turn, state.round = event.seat, event.round
        state.drew_fate = table.after.drew_fate[:]
        display.dealing, display.reading, display.tempter = False, None, None
        if table.is_you(event.player):
            table.sound("turn")

    # Cards

    def _moved(self, event: Moved) -> Script:
        table, seat = self._table, event.source.seat
        match event.why:
            case "deal":
                self._display.dealing = True
                table.carry(event, "deal", 0.3)
                yield 0.2 / table.state.players
            case "draw":
                last_look = 0.5 * (table.client.shared and HIDDEN not in event.cards)
                yield table.carry(event, "deal", 0.28) + last_look
            case "reveal":
                table.sound("fate")
                table.take(event.source, HIDDEN)
                table.put(event.target, event.cards[0])
            case "play":
                yield from self._play(event)
            case "pay":
                yield table.carry(event, "pay", 0.32) - 0.14
            case "trade":
                # The two hands cross in the air, so the first does not wait to land.
                yield table.carry(event, "deal", 0.6) if seat != self._acted.seat else 0
            case "swarm" if seat is not None:
                self._start((EATEN, seat), 1.0)
                yield from self._swarm(seat)
                yield self._lose(event)
            case "plunder" if seat is not None:
                yield from self._swarm(seat)
                yield from self._arrive(event, 0.6)
            case "charge":
                yield from self._charge(event)
            case "bomb" | "raid" | "aa" | "emp":
                yield from self._strike(event)
            case "nuke":
                yield table.carry(event, "discard", 0.7) + 0.2
            case "discard" | "emerge":
                if event.why == "emerge":
                    self._start((OPENING, seat), 0.6)
                yield table.carry(event, "discard")
            case _ if event.target.seat is None:
                yield self._lose(event)
            case _:
                table.sound("steal" if event.why == "steal" else "")
                yield from self._arrive(event, 0.6)

    def _lose(self, event: Moved) -> float:
        assert event.source.seat is not None
        if amount := sum(VALUE[card] for card in event.cards):
            centre = self._middle_of(event.source.seat)
            effects.float_text(self._animator, f"−{amount}", centre, RED, 34)
        return self._table.carry(event, "discard", 0.4)

    def _arrive(self, event: Moved, seconds: float) -> Script:
        table, card, seat = self._table, event.cards[0], event.target.seat
        assert seat is not None
        landing = table.landing(event.target, event.cards)[0]
        sound = "supply" if card in SUPPLIES else "settler" if card in SCORERS else "place"
        yield table.carry(event, sound, seconds)
        self._start((CLOSING, seat) if card == BUNKER else (RISING, seat, card), 0.65)
        if amount := sum(VALUE[each] for each in event.cards):
            colour = AQUA if card in SUPPLIES else PINK
            effects.float_text(self._animator, f"+{amount}", Vector2(landing.at) + (0, 50), colour)
        elif card == BUNKER:
            table.sound(BUNKER)
            yield 0.45

    def _play(self, event: Moved) -> Script:
        table, card, target = self._table, event.cards[0], self._acted.move.target
        if event.target.name == "settlement":
            yield from self._arrive(event, 0.35)
            return
        # An attack or an answer is held up where it strikes before it goes to the discards.
        spot = self._middle_of(self._acted.seat if target is None else target)
        shown = Pose(self._display.layout.middle.center if card == EMP else spot, 118, -4)
        face = faces.full(card)
        first = face if card in table.cards_in(event.source) else faces.BACK
        effects.fly(self._animator, (first, face), table.take(event.source, card), shown, 0.4)
        yield 0.4
        table.sound("bomber" if card == BOMBER else "flip")
        pause = 0.15 if self._is_answer else 0.45
        effects.hold(self._animator, face, shown, pause)
        yield pause
        if card == BOMBER and target is not None:
            effects.fly(self._animator, (face, face), shown, table.locate(sky(target), 0), 0.25)
            yield 0.25
            self._copy_bombers(target)
        else:
            yield table.carry(event, "discard", 0.3, [shown]) - 0.2

    # Attacks

    def _drop_bomb(self, at: Point, width: float, seconds: float) -> Script:
        bomb = effects.drawing("nuked/bomb")

        def draw(canvas: Canvas, share: float) -> None:
            height = (1 - share * share) * width * 2.6 + width * 0.3
            canvas.put(bomb, Vector2(at) - (0, height), width)

        self._animator.show(draw, seconds)
        yield seconds

    def _nuke(self, event: events.Nuked) -> Script:
        table, body = self._table, self._display.panel(event.seat).body
        table.sound("whistle")
        yield from self._drop_bomb(body.center, 130, 0.75)
        table.sound("nuke")
        table.blast(body.center)
        self._display.craters.add(event.seat)
        if not table.calm:
            self._scatter_buildings(event.seat)
        ground = (body.centerx, max(body.bottom + 10, 250))
        effects.mushroom(self._animator, "nuked/cloud", ground, 300, 1.7)
        yield 0.15
        if event.points:
            effects.float_text(self._animator, f"−{event.points}", body.center, RED, 48)

    def _scatter_buildings(self, seat: int) -> None:
        display, body = self._display, self._display.panel(seat).body
        lots = [lot for lot in display.town(seat).lots if lot.card in SCORERS][-6:]
        pieces = [(lot.card, display.in_town(seat, lot.rect).center) for lot in lots]
        pieces.append(("storehouse", display.storeroom(seat).center))

        def draw(canvas: Canvas, share: float) -> None:
            for name, (x, y) in pieces:
                away = x - body.centerx + math.copysign(70, x - body.centerx)
                at = (x + away * share, y - 420 * share * (0.75 - share))
                sprite, left = building(name, 54, 66), 1 - span(share, 0.7, 1)
                canvas.put_moving(sprite, at, 54, away * share * 2, left)

        self._animator.show(draw, 1.1)

    def _swarm(self, seat: int) -> Script:
        table, rng, bug = self._table, Random(seat), effects.drawing("nuked/bug", 34)
        start = self._display.panel(self._acted.seat).portrait.at
        food = self._display.storeroom(seat)
        bugs = [
            (rng.uniform(food.x, min(food.right, food.x + 220)), rng.uniform(-90, 90))
            for _ in range(12)
        ]

        def draw(canvas: Canvas, share: float) -> None:
            for number, (x, bend) in enumerate(bugs):
                lag = number / 70
                buzz = Vector2(13, 0).rotate(share * 1500 + bend * 9)
                gone = Vector2(bend, -260) * span(share, 0.82, 1) ** 2
                if share > lag:
                    at = arc(
                        start, (x, food.centery + bend / 5), bend, ease(span(share, lag, lag + 0.3))
                    )
                    canvas.put(bug, at + buzz + gone)

        table.sound("swarm")
        self._animator.show(draw, 1.4)
        yield 0.95

    def _charge(self, event: Moved) -> Script:
        table, move = self._table, self._acted.move
        assert move.target is not None
        sprite, start = faces.compact(event.cards[0]), table.take(event.source, event.cards[0])
        victim = self._display.pose_of(move.target, move.card)
        effects.fly(self._animator, (sprite, sprite), start, victim, 0.5)
        yield 0.5
        table.carry(event, "discard", 0.45, [victim])

    def _strike(self, event: Moved) -> Script:
        table, seat = self._table, event.source.seat
        assert seat is not None
        if event.why == "aa":
            places = [rect.center for rect in self._display.places_of(seat, BOMBER)]
        else:
            places = [self._display.places_of(seat, card)[-1].center for card in event.cards]
        if event.why == "bomb":
            yield from self._drop_bomb(places[0], 56, 0.45)
        table.sound("" if event.why == EMP else event.why)
        for place in places:
            effects.sparks(self._animator, place, 55, 12)
        yield 0.1 if event.why == EMP else 0.25
        yield self._lose(event) * (0.4 if event.why == EMP else 1)

    def _fly_bomber(self, owner: int, origin: int, target: int) -> Script:
        table, seats = self._table, self._table.state.seats
        start, end = table.locate(sky(origin), 0).at, table.locate(sky(target), 0).at
        sprite = plane(colour_of(table.state, seats[owner].player), end[0] < start[0])
        self._copy_bombers(origin)

        def draw(canvas: Canvas, share: float) -> None:
            at = arc(start, end, 60, ease(share))
            canvas.put_moving(sprite, at, 48 + 30 * math.sin(share * math.pi))

        table.sound("bomber")
        self._animator.show(draw, 0.9)
        yield 0.9
        self._copy_bombers(target)

    def _copy_bombers(self, seat: int) -> None:
        self._table.state.seats[seat].bombers = self._table.after.seats[seat].bombers[:]

    def _radar(self, event: Shown) -> Script:
        table, display = self._table, self._display
        assert event.zone.seat is not None
        table.sound("radar")
        effects.ripple(self._animator, self._middle_of(event.zone.seat), 170, GREEN)
        yield 0.8
        if event.cards and HIDDEN not in event.cards:
            table.cards_in(event.zone)[:] = display.on_radar = list(event.cards)
            yield UNTIL_RESUMED
            display.on_radar = []

    # FATE

    def _read_fate(self, event: events.FateDrawn) -> Script:
        table, layout = self._table, self._display.layout
        table.state.drew_fate = table.after.drew_fate[:]
        card, turned = faces.full(event.card), layout.reading._replace(width=120)
        effects.fly(self._animator, (faces.FATE_BACK, card), layout.piles[2], turned, 0.4)
        yield 0.4
        self._display.reading = faces.reading(event.card, table.name(event.player))
        table.sound(_OMEN_SOUNDS[FATES[event.card].omen])
        # The card stays up while it takes effect, so a computer's own luck needs less reading.
        private = FATES[event.card].effect in ("search", "salvage", "lose", "owe-turn")
        seconds = 0.9 if private and not table.players[event.player].is_person else 1.6
        yield from table.read_out(self._display.reading, layout.reading, seconds)

    def _change_seats(self, event: events.SeatsChanged) -> Script:
        table, display = self._table, self._display
        display.reading = None
        table.sound("seat-swap")
        display.vacant = {seat for seat, was in enumerate(event.before) if was != event.after[seat]}
        for seat in display.vacant:
            self._walk(event.before[seat], seat, event.after.index(event.before[seat]))
        yield 2.0
        display.vacant = set()
        for place, player in zip(table.state.seats, event.after, strict=True):
            place.player = player
        yield 0.4
        # A lone person's new seat comes round to their hand.
        display.old_anchor, display.anchor = display.anchor, display.own_anchor()
        if display.anchor != display.old_anchor:
            display.turned, turn = 0.0, partial(setattr, display, "turned")
            self._animator.show(lambda _, share: turn(ease(share)), 0.7, done=partial(turn, 1.0))
            yield 0.7

    def _walk(self, player: int, old: int, new: int) -> None:
        table, display = self._table, self._display
        start, end = display.panel(old).portrait, display.panel(new).portrait
        face = portrait(table.players[player].portrait)
        label = captions.WALKING.format(name=table.name(player), seat=new + 1)
        # Everyone goes by way of the middle, and two who meet pass one behind the other.
        sideways = arc(start.at, end.at, 1, 0.5) - arc(start.at, end.at, 0, 0.5)
        inward = sideways.dot(display.layout.middle.center - arc(start.at, end.at, 0, 0.5))
        bend = math.copysign(150 if new > old else 60, inward)
        path = arc_points(start.at, end.at, bend)

        def draw(canvas: Canvas, share: float) -> None:
            way = ease(span(share, 0.1, 0.95))
            stride = 0 if table.calm else math.sin(way * math.pi * 9)
            risen = min(1, 7 * share, 12 * (1 - share))
            at = arc(start.at, end.at, bend, way) - (0, 9 * abs(stride))
            arrow(canvas, path[2:-2], YELLOW, 4)
            width = end.width * 1.3 + (92 - end.width * 1.3) * risen
            walker = mayor(face, colour_of(table.state, player), round(stride))
            canvas.put_moving(walker, at + (0, width * 0.3), width, stride * 6)
            name = around(at + (0, 106), canvas.measure(label, bold(14)) + 24, 32)
            tag(canvas, label, name.clamp(table.bounds).center, YELLOW, size=14)

        self._animator.show(draw, 2.0)
