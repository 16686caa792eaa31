"""A movement for each event of a turn. Fights and the reveal have files of their own."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.events import Event, Moved, Reshuffled, Shown, TurnBegan
from game.core.zones import HIDDEN, hand
from game.games.clans.rules import events
from game.games.clans.rules.countdown import round_due_if_called
from game.games.clans.ui import combat_animations, cutscenes, faces
from game.games.clans.ui.shows import Glimpse
from game.games.clans.ui.tempo import FLIGHT, overlaps, routine, tempo, toss
from game.ui.gfx.decor import arc_points, arrow
from game.ui.gfx.theme import AQUA, RED, YELLOW
from game.ui.table import effects
from game.ui.table.animator import UNTIL_RESUMED, Pose, Script

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable

_EXCHANGES = {"table": "place", "swap": "steal", "scavenge": "recall", "pickpocket": "steal"}


class Animations:
    def __init__(self, table: "ClansTable") -> None:
        self._table, self._animator = table, table.animator
        self._first_half: Moved | None = None
        self._seen: list[tuple[str, str]] = []

    def of(self, event: Event) -> Script:
        table, state = self._table, self._table.state
        table.incidents += isinstance(event, events.Challenged | events.Flashed | events.Called)
        match event:
            case Moved():
                yield from self._moved(event)
            case events.Dealt():
                yield from self._animator.settle()
                table.dealing = False
            case TurnBegan():
                self._turn_began(event)
            case Reshuffled():
                yield from table.reshuffle(event, lambda zone: table.locate(zone, 0))
            case events.Recycled():
                state.recycles, state.last_round = event.recycles, event.last_round
                if event.recycles == state.options.recycle_limit:
                    table.sound("doomsday")
                    effects.exclaim(
                        self._animator, "One more round", table.layout.deck.at, RED, 1.8
                    )
            case events.Flashed():
                yield from self._flashed(event)
            case Shown():
                yield from self._shown(event)
            case events.Called():
                yield from self._called(event)
            case events.Countdown():
                if table.turns_left not in (None, event.turns_left):
                    table.sound("tick")
                table.turns_left = event.turns_left
            case _:
                yield from combat_animations.animate(table, event)
                yield from cutscenes.animate(table, event)

    def _turn_began(self, event: TurnBegan) -> None:
        table, state = self._table, self._table.state
        people = set(table.client.people).intersection(state.living)
        if event.player in (people or state.living[:1]):
            table.incidents = 0
        state.turn, state.round = event.seat, event.round
        state.opening = state.has_tabled = state.has_discarded = state.has_fought = False
        if table.is_you(event.player):
            table.sound("turn")

    # Cards

    def _moved(self, event: Moved) -> Script:
        table, state = self._table, self._table.state
        seats = (event.source.seat, event.target.seat)
        if event.why == "deal":
            table.carry(event, "deal", 0.3)
            yield 0.25 / state.players
        elif event.why == "out":
            yield from cutscenes.clear_away(table, event)
        elif event.why in _EXCHANGES:
            first, self._first_half = self._first_half, None if self._first_half else event
            if first is not None:
                yield from self._exchange(first, event)
        elif event.why == "flash":
            yield from self._animator.settle()
            table.flash = None
            yield self._fly(event, table.layout.spotlight, "discard", FLIGHT, seats)
        else:
            state.has_discarded |= event.why == "discard"
            sound = {"draw": "deal", "give": "place"}.get(event.why, "discard")
            yield self._fly(event, table.take(event.source, event.cards[0]), sound, FLIGHT, seats)

    def _fly(
        self, event: Moved, start: Pose, sound: str, seconds: float, seats: Sequence[int | None]
    ) -> float:
        """Send a card that has been taken on its way. Returns the seconds to wait for it."""
        table, (card,) = self._table, event.cards
        if not overlaps(table, *seats):
            return table.carry(event, sound, seconds * routine(table, *seats), [start])
        toss(table, card, start, event.target)
        table.put(event.target, card)
        table.sound(sound)
        return 0.6 * tempo(table, *seats) ** 2 if event.why == "draw" else 0

    def _exchange(self, *halves: Moved) -> Script:
        table, state, why = self._table, self._table.state, halves[0].why
        state.has_tabled |= why == "table"
        seats = [half.source.seat for half in halves]
        starts = [table.take(half.source, half.cards[0]) for half in halves]
        combat_animations.send_home(table)
        table.sound(_EXCHANGES[why])
        for half, start in zip(halves, starts, strict=True):
            seconds = self._fly(half, start, "", 0.45, seats)
            if half.source.name == half.target.name == "table":
                state.seats[half.target.seat or 0].exposed = True
        yield seconds
        taken = [half for half in halves if table.is_viewer(half.target.seat)]
        off_turn = table.client.shared and not table.is_viewer(state.turn)
        if taken and off_turn and taken[0].source.name == "hand":
            # A winner who is not on turn is about to be covered again.
            yield from self._hold_up(Glimpse("Your reward", ((taken[0].cards[0], "Now yours"),)))

    # Flash Cards

    def _flashed(self, event: events.Flashed) -> Script:
        table, spotlight = self._table, self._table.layout.spotlight
        table.state.has_discarded = True
        speed = tempo(table, event.seat, event.target)
        start = table.take(hand(event.seat), event.card)
        table.sound("ability")
        effects.fly(self._animator, (faces.full(event.card),) * 2, start, spotlight, 0.3 * speed)
        yield 0.3 * speed
        table.flash = event
        reading = 0.3 if event.seat == table.viewer else 0.7 * speed
        if event.target is not None:
            points = arc_points(spotlight.at, table.panel(event.target).portrait.at, 30)[7:-1]
            self._animator.show(lambda canvas, _: arrow(canvas, points, AQUA), reading)
        yield reading

    def _shown(self, event: Shown) -> Script:
        table, zone = self._table, event.zone
        assert zone.seat is not None
        if HIDDEN not in event.cards:
            table.cards_in(zone)[:] = event.cards
            self._seen += [(card, zone.name.title()) for card in event.cards]
        if zone.name == "hand":
            return
        table.sound("secret")
        effects.ripple(self._animator, table.panel(zone.seat).portrait.at, 60, AQUA, 0.6)
        seen, self._seen = tuple(self._seen), []
        if seen:
            what = "character" if zone.name == "character" else "cards"
            yield from self._hold_up(Glimpse(f"{table.name(zone.seat)}'s {what}", seen))

    def _hold_up(self, glimpse: Glimpse) -> Script:
        self._table.glimpse = glimpse
        yield UNTIL_RESUMED
        self._table.glimpse = None

    def _called(self, event: events.Called) -> Script:
        table, state = self._table, self._table.state
        state.due_round = round_due_if_called(state)
        state.callers += (event.seat,)
        table.caller, panel = event.seat, table.panel(event.seat)
        table.sound("alarm" if event.order == 1 else "whistle")
        effects.exclaim(self._animator, "Nuke!", panel.rect.center, RED, 1.2)
        if event.order == 1:
            siren = Pose(table.layout.arena.center, 250)
            effects.pop(self._animator, effects.drawing("clans/siren"), siren, 1.1)
            if not table.calm:
                effects.ripple(self._animator, siren.at, table.bounds.w / 2, YELLOW, 1.1)
                effects.shake(self._animator, 6)
        yield 1.1 if event.order == 1 else 0.6 * tempo(table, event.seat)
