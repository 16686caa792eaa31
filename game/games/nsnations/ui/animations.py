"""A movement for each of NSNations' events."""

from collections.abc import Generator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan
from game.core.zones import Zone
from game.games.nsnations.rules import events
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.events import NationEvent
from game.games.nsnations.rules.state import (
    SET_UP,
    Piece,
    Question,
    State,
    Strike,
)
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.display import Display
from game.games.nsnations.ui.draw_sweep import is_swept, only_draws, sweep
from game.games.nsnations.words import captions, prompts
from game.games.nsnations.words.cards import signed
from game.games.nsnations.words.previews import Preview, sources
from game.ui.gfx.canvas import Canvas, around
from game.ui.gfx.decor import ribbon
from game.ui.gfx.theme import AQUA, ORANGE, PAPER, RED, YELLOW
from game.ui.table import effects
from game.ui.table.animator import Pose, Script, ease, span
from game.ui.table.base import Table

RECALLED = "recalled"
"""Where the pointer has carried a nation that it is recalling."""
_HARDEST_BLOW = 30
_SHOWN_BY_THEIR_OWN_EVENTS = ("deploy", "recall", "knockout")
_SOUNDS = {"safe_zone": "deal", "locations": "place", "discards": "discard"}
_STRIKE_SECONDS = 0.32
_CONTACT = 0.4
"""The share of a strike at which the cards meet."""
_COMPUTER_PACE = 0.55


class Animations:
    def __init__(self, table: Table[State], display: Display) -> None:
        self._table, self._display, self._animator = table, display, table.animator

    @property
    def _pace(self) -> float:
        """A computer's turn is seven moves or so. It hurries the routine ones, not their news."""
        table = self._table
        return 1 if table.players[table.state.turn].is_person else _COMPUTER_PACE

    def of(self, event: Event) -> Script:
        table, state = self._table, self._table.state
        match event:
            case events.Acted():
                state.pending = [step for step in state.pending if isinstance(step, Strike)]
                table.refusal = ""
            case events.FirstChosen():
                self._display.showing.dealing = True
                table.sound("dice" if event.why == "coin" else "whistle")
                first = captions.goes_first(event.player, self._display.names)
                yield from self._announce(first, self._display.colour(event.player), 1.3)
            case Reshuffled():
                table.sound("shuffle")
                yield from self._announce(captions.RESHUFFLE, PAPER, 0.9)
            case TurnBegan():
                yield from self._turn_began(event)
            case Moved() if event.why not in _SHOWN_BY_THEIR_OWN_EVENTS:
                yield from self._moved(event)
            case NationEvent():
                yield from self._of_nation(event)
            case events.KnockedOut():
                yield from self._knock_out(event)
            case events.InfluenceChanged():
                state.seats[event.player].influence = event.total
                table.sound("pay")
                at = Vector2(self._display.side(event.player).nameplate.center) + (90, 22)
                effects.float_text(self._animator, signed(event.amount), at, YELLOW, 30)
                yield 0.1
            case events.Asked():
                yield from self._animator.settle()
                state.pending.append(Question(event.player, event.slots, event.about))
                orders = table.players[event.player].orders
                asked = any(orders.get(card, "ask") == "ask" for card in event.cards)
                table.sound("question" if asked and table.players[event.player].is_person else "")
            case events.Passed():
                for slot in event.slots:
                    card = self._display.slot(event.player, slot)
                    effects.float_text(self._animator, "Pass", card.move(0, -30).center, PAPER, 22)
                yield 0.2 * self._pace
            case events.SuddenElimination():
                state.sudden = table.after.sudden
                table.sound("alarm")
                yield from self._announce(captions.SUDDEN_ELIMINATION, RED, 1.8)
            case GameOver():
                yield from self._animator.settle()
                state.winners = event.winners
                table.sound("whistle")
                yield 0.3

    @property
    def _banner(self) -> Pose:
        band = self._display.layout.band
        return Pose((band.centerx + 90, band.centery + 4), 480, -1.5)

    def _announce(self, words: str, colour: str, seconds: float) -> Script:
        pose, seconds = self._banner, seconds * self._table.briskness
        effects.pop(self._animator, ribbon(words, pose.width, colour), pose, seconds)
        yield seconds - 0.3

    def _turn_began(self, event: TurnBegan) -> Script:
        table, state = self._table, self._table.state
        yield from self._animator.settle()
        field = state.seats[state.turn].field
        for slot, piece in table.after.seats[state.turn].field.items():
            field[slot] = replace(piece, damage=field[slot].damage)
        state.turn, state.round, state.fighting = event.player, event.round, table.after.fighting
        self._display.showing.dealing = False
        if table.players[event.player].is_person:
            table.sound("turn")
            if event.round != SET_UP:
                whose = prompts.turn_of(event.player, self._display.names)
                yield from self._announce(whose, self._display.colour(event.player), 0.7)

    def _moved(self, event: Moved) -> Script:
        table, starts = self._table, []
        if is_swept(table, event):
            yield from sweep(table, event, self._banner)
            return
        yield from self._animator.settle()
        if event.why == "play" and event.target.name == "discards":
            starts = [(yield from self._read_out(event))]
        yield table.carry(event, _SOUNDS[event.target.name], 0.3 * self._pace, starts)

    def _read_out(self, event: Moved) -> Generator[float, None, Pose]:
        """Diplomacy is held up between the fields; longer if nobody here chose it."""
        table, card = self._table, event.cards[0]
        shown = Pose(self._display.layout.band.move(90, 0).center, 190)
        turning = (faces.thumbnail(card), faces.full(card))
        effects.fly(self._animator, turning, table.take(event.source, card), shown, 0.25)
        yield 0.25
        table.sound("propaganda")
        seconds = 0.25 if table.players[table.state.turn].is_person else 0.5 * table.briskness
        effects.hold(self._animator, faces.full(card), shown, seconds)
        yield seconds
        return shown

    def _slot(self, event: NationEvent) -> FRect:
        return self._display.slot(event.player, event.slot)

    def _copy(self, event: NationEvent, mark: str) -> None:
        """A nation that will not last the move keeps the marks that it has."""
        if after := self._table.after.seats[event.player].field.get(event.slot):
            self._mark(event, **{mark: getattr(after, mark)})

    def _mark(self, event: NationEvent, **changes: Any) -> None:
        field = self._table.state.seats[event.player].field
        field[event.slot] = replace(field[event.slot], **changes)

    def _of_nation(self, event: NationEvent) -> Script:
        table, state = self._table, self._table.state
        at = Vector2(self._slot(event).center) - (0, 36)
        match event:
            case events.Deployed():
                yield from self._deploy(event)
            case events.Recalled():
                yield from self._recall(event)
            case events.AbilityUsed():
                yield from self._use(event, at)
            case events.AttackDeclared():
                self._copy(event, "attacked")
                state.fighting = table.after.fighting
                state.pending = [Strike(event.slot, event.target, event.number)]
                yield 0 if table.players[event.player].is_person else 0.06
            case events.Guarded() if state.strike:
                state.pending[0] = replace(state.strike, target=event.slot)
                yield 0.3
            case events.AttackLanded():
                yield from self._strike(event)
            case events.Damaged():
                self._mark(event, damage=event.damage)
                table.sound("hit")
                force = min(max(0, event.amount), _HARDEST_BLOW)
                effects.sparks(self._animator, at, 40 + 9 * force, 8 + force)
                effects.float_text(self._animator, signed(-event.amount), at, YELLOW, 40)
                yield 0.08
            case events.Boosted():
                self._copy(event, "boosts")
                table.sound("supply")
                effects.float_text(self._animator, signed(event.amount), at + (40, 50), ORANGE)
                yield 0.08
            case events.Stalled():
                self._copy(event, "stalled")
                table.sound("lost-turn")
                effects.ripple(self._animator, at, 70, PAPER, 0.5)
                yield 0.08

    def _take(self, seat: int, piece: Piece) -> Pose:
        pieces = self._table.state.seats[seat].safe_zone
        pose = self._display.take(Zone("safe_zone", seat), pieces, pieces.index(piece))
        self._table.dropped = None
        return pose

    def _deploy(self, event: events.Deployed) -> Script:
        table, own = self._table, self._table.state.seats[event.player]
        piece = table.after.seats[event.player].field[event.slot]
        start, now = self._take(event.player, piece), faces.resting(piece)
        end = Pose(self._slot(event).center, faces.FULL[0])
        turning = (faces.thumbnail(piece.card, now), faces.full(piece.card, now))
        effects.fly(self._animator, turning, start, end, 0.25 * self._pace)
        yield 0.25 * self._pace
        own.field[event.slot] = piece
        table.sound("deploy")
        effects.ripple(self._animator, end.at, 130, self._display.colour(event.player), 0.4)

    def _recall(self, event: events.Recalled) -> Script:
        table, own = self._table, self._table.state.seats[event.player]
        face, piece = self._display.nation(event.player, event.slot), own.field.pop(event.slot)
        (end,) = table.landing(Zone("safe_zone", event.player), [piece.card])
        table.sound("recall")
        small = faces.thumbnail(piece.card, faces.resting(piece))
        home = Vector2(self._slot(event).center)
        start = Vector2(self._animator.glide(RECALLED, home))
        face = face if start == home else small
        effects.fly(self._animator, (face, small), Pose(start, face.size[0]), end, 0.3)
        yield 0.3
        own.safe_zone.append(replace(piece, recalled=True))

    def _use(self, event: events.AbilityUsed, at: Vector2) -> Script:
        state, card = self._table.state, CARDS[event.card]
        self._copy(event, "used")
        if state.strike:
            state.pending[0] = replace(state.strike, answers=(*state.strike.answers, card.id))
        self._table.sound("ability")
        effects.ripple(self._animator, at, 110, AQUA, 0.6)
        if only_draws(card.id) and not self._table.players[event.player].is_person:
            return  # The sweep that follows says it all.
        width = min(400, 110 + 10 * len(card.ability_name))
        banner = around(at + (0, 96), width, 50).clamp(self._display.layout.board)
        pose, seconds = Pose(banner.center, width, -3), 0.9 * self._table.briskness
        effects.pop(self._animator, ribbon(card.ability_name, width, AQUA, 17), pose, seconds)
        yield 0.25

    def _strike(self, event: events.AttackLanded) -> Script:
        """The card charges its target and comes back; the damage shows as they meet."""
        table, showing, place = self._table, self._display.showing, (event.player, event.slot)
        showing.clashing = (
            self._display.slot(*place),
            self._display.slot(1 - event.player, event.target),
        )
        home, target = (Vector2(card.center) for card in showing.clashing)
        contact, tilt = target.move_towards(home, 120), (target.x - home.x) / 60

        def draw(canvas: Canvas, share: float) -> None:
            way = span(share, 0, _CONTACT) ** 2 - ease(span(share, _CONTACT, 1))
            at, width = home + (contact - home) * way, faces.FULL[0] * (1 + 0.08 * way)
            canvas.put_moving(self._display.nation(*place), at, width, tilt * way)

        table.state.pending, showing.away = [], place
        showing.landed = Preview(event.sum, sources(event.sum))
        seconds = _STRIKE_SECONDS * self._pace
        self._animator.show(draw, seconds, done=partial(setattr, showing, "away", None))
        yield seconds * _CONTACT
        if not event.sum.total:
            table.sound("dud")
            effects.float_text(self._animator, "No damage", target - (0, 36), PAPER, 22)

    def _knock_out(self, event: events.KnockedOut) -> Script:
        table, own = self._table, self._table.state.seats[event.player]
        yield from self._animator.settle()
        if event.slot is None:
            fallen = (event.card, event.damage)
            piece = next(it for it in own.safe_zone if (it.card, it.damage) == fallen)
            face = faces.thumbnail(event.card, faces.resting(piece))
            start = self._take(event.player, piece)
        else:
            face = self._display.nation(event.player, event.slot)
            start = Pose(self._display.slot(event.player, event.slot).center, faces.FULL[0], -4)
            del own.field[event.slot]
        table.sound("knockout")
        turning, pile = (
            (face, faces.thumbnail(event.card)),
            self._display.side(event.player).discards,
        )
        land = partial(own.discards.append, event.card)
        effects.fly(self._animator, turning, start, pile, 0.3, delay=0.4, done=land)
        effects.sparks(self._animator, start.at, 150, 22)
        effects.exclaim(self._animator, "KNOCKOUT", start.at, RED, 0.65)
        if not table.calm:
            effects.shake(self._animator, 6, 0.3)
        yield 0.5
