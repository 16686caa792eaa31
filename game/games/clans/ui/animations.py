"""A movement for each event of a turn. Fights and the reveal have files of their own."""

from collections.abc import Sequence

from game.core.events import Event, Moved, Reshuffled, Shown, TurnBegan
from game.core.zones import HIDDEN, hand
from game.games.clans.rules import events
from game.games.clans.rules.state import State
from game.games.clans.ui import combat_animations, cutscenes, faces
from game.games.clans.ui.display import Display, Glimpse
from game.games.clans.ui.pieces import toss
from game.games.clans.ui.tempo import FLIGHT
from game.games.clans.words import captions
from game.ui.gfx.decor import arc_points, arrow
from game.ui.gfx.theme import AQUA, RED, YELLOW
from game.ui.table import effects
from game.ui.table.animator import UNTIL_RESUMED, Pose, Script
from game.ui.table.base import Table

_EXCHANGES = {"table": "place", "swap": "steal", "scavenge": "recall", "pickpocket": "steal"}


class Animations:
    def __init__(self, table: Table[State], display: Display) -> None:
        self._table, self._display, self._animator = table, display, table.animator
        self._first_half: Moved | None = None
        self._seen: list[tuple[str, str]] = []

    def of(self, event: Event) -> Script:
        table, display, state = self._table, self._display, self._table.state
        if isinstance(event, events.Challenged | events.Flashed | events.Called):
            display.tempo.incidents += 1
        match event:
            case Moved():
                yield from self._moved(event)
            case events.Dealt():
                yield from self._animator.settle()
                display.dealing = False
            case TurnBegan():
                self._turn_began(event)
            case Reshuffled():
                yield from table.reshuffle(event, lambda zone: table.locate(zone, 0))
            case events.Recycled():
                state.recycles, state.last_round = event.recycles, event.last_round
                if event.recycles == state.options.recycle_limit:
                    table.sound("doomsday")
                    deck = display.layout.deck.at
                    effects.exclaim(self._animator, "One more round", deck, RED, 1.8)
            case events.Flashed():
                yield from self._flashed(event)
            case Shown():
                yield from self._shown(event)
            case events.Called():
                yield from self._called(event)
            case events.Countdown():
                if display.turns_left not in (None, event.turns_left):
                    table.sound("tick")
                display.turns_left = event.turns_left
            case _:
                yield from combat_animations.animate(table, display, event)
                yield from cutscenes.animate(table, display, event)

    def _turn_began(self, event: TurnBegan) -> None:
        table, display, state = self._table, self._display, self._table.state
        people = set(table.client.spectators).intersection(state.living)
        if event.player in (people or state.living[:1]):
            display.tempo.incidents = 0
        state.turn, state.round, after = event.seat, event.round, table.after
        state.opening, state.has_tabled = after.opening, after.has_tabled
        state.has_discarded, state.has_fought = after.has_discarded, after.has_fought
        if table.is_you(event.player):
            table.sound("turn")

    # Cards

    def _moved(self, event: Moved) -> Script:
        table, display, state = self._table, self._display, self._table.state
        seats = (event.source.seat, event.target.seat)
        if event.why == "deal":
            table.carry(event, "deal", 0.3)
            yield 0.25 / state.players
        elif event.why == "out":
            yield from cutscenes.clear_away(table, display, event)
        elif event.why in _EXCHANGES:
            first, self._first_half = self._first_half, None if self._first_half else event
            if first is not None:
                yield from self._exchange(first, event)
        elif event.why == "flash":
            yield from self._animator.settle()
            display.flash = None
            yield self._fly(event, display.layout.spotlight, "discard", FLIGHT, seats)
        else:
            if event.why == "discard":
                state.has_discarded = table.after.has_discarded
            sound = {"draw": "deal", "give": "place"}.get(event.why, "discard")
            yield self._fly(event, table.take(event.source, event.cards[0]), sound, FLIGHT, seats)

    def _fly(
        self, event: Moved, start: Pose, sound: str, seconds: float, seats: Sequence[int | None]
    ) -> float:
        """Send a card that has been taken on its way. Returns the seconds to wait for it."""
        table, display, (card,) = self._table, self._display, event.cards
        if not display.tempo.overlaps(*seats):
            return table.carry(event, sound, seconds * display.tempo.routine(*seats), [start])
        toss(table, card, start, event.target)
        table.put(event.target, card)
        table.sound(sound)
        return 0.6 * display.tempo.share(*seats) ** 2 if event.why == "draw" else 0

    def _exchange(self, *halves: Moved) -> Script:
        table, display, why = self._table, self._display, halves[0].why
        table.state.has_tabled = table.after.has_tabled
        seats = [half.source.seat for half in halves]
        starts = [table.take(half.source, half.cards[0]) for half in halves]
        combat_animations.send_home(table, display)
        table.sound(_EXCHANGES[why])
        for half, start in zip(halves, starts, strict=True):
            seconds = self._fly(half, start, "", 0.45, seats)
        yield seconds
        taken = [half for half in halves if table.is_viewer(half.target.seat)]
        off_turn = table.client.shared and not table.is_viewer(table.state.turn)
        if taken and off_turn and taken[0].source.name == "hand":
            # A winner who is not on turn is about to be covered again.
            yield from self._hold_up(Glimpse("Your reward", ((taken[0].cards[0], "Now yours"),)))

    # Flash Cards

    def _flashed(self, event: events.Flashed) -> Script:
        table, display, spotlight = self._table, self._display, self._display.layout.spotlight
        table.state.has_discarded = table.after.has_discarded
        speed = display.tempo.share(event.seat, event.target)
        start = table.take(hand(event.seat), event.card)
        table.sound("ability")
        effects.fly(self._animator, (faces.full(event.card),) * 2, start, spotlight, 0.3 * speed)
        yield 0.3 * speed
        display.flash = event
        reading = 0.3 if event.seat == table.viewer else 0.7 * speed
        if event.target is not None:
            points = arc_points(spotlight.at, display.panel(event.target).portrait.at, 30)[7:-1]
            self._animator.show(lambda canvas, _: arrow(canvas, points, AQUA), reading)
        yield reading

    def _shown(self, event: Shown) -> Script:
        table, display, zone = self._table, self._display, event.zone
        assert zone.seat is not None
        if HIDDEN not in event.cards:
            table.cards_in(zone)[:] = event.cards
            self._seen += [(card, zone.name.title()) for card in event.cards]
        if zone.name == "hand":
            return
        table.sound("secret")
        effects.ripple(self._animator, display.panel(zone.seat).portrait.at, 60, AQUA, 0.6)
        seen, self._seen = tuple(self._seen), []
        if seen:
            heading = captions.glimpse(table.name(zone.seat), zone.name)
            yield from self._hold_up(Glimpse(heading, seen))

    def _hold_up(self, glimpse: Glimpse) -> Script:
        self._display.glimpse = glimpse
        yield UNTIL_RESUMED
        self._display.glimpse = None

    def _called(self, event: events.Called) -> Script:
        table, display, state = self._table, self._display, self._table.state
        state.due_round, state.callers = table.after.due_round, table.after.callers
        display.caller, panel = event.seat, display.panel(event.seat)
        table.sound("alarm" if event.order == 1 else "whistle")
        effects.exclaim(self._animator, "Nuke!", panel.rect.center, RED, 1.2)
        if event.order == 1:
            siren = Pose(display.layout.arena.center, 250)
            effects.pop(self._animator, effects.drawing("clans/siren"), siren, 1.1)
            if not table.calm:
                effects.ripple(self._animator, siren.at, table.bounds.w / 2, YELLOW, 1.1)
                effects.shake(self._animator, 6)
        yield 1.1 if event.order == 1 else 0.6 * display.tempo.share(event.seat)
