"""What every game's table is built on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from pygame import FRect

from game.ai.hints import Hint
from game.core.decision import Ref
from game.core.errors import IllegalMove
from game.core.events import Event, Moved, Reshuffled, TurnBegan
from game.core.rules import S
from game.core.zones import HIDDEN, Zone, pile_of
from game.host.characters import Mood
from game.host.log import LogLine
from game.host.picker import Picker, steps_left
from game.host.shared_screen import SharedScreen
from game.ui.app import App
from game.ui.gfx.canvas import LAYOUT, Point, Sprite
from game.ui.gfx.decor import ribbon
from game.ui.gfx.theme import AQUA, PAPER
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table import effects
from game.ui.table.animator import UNTIL_RESUMED, Animator, Pose, Script
from game.ui.table.hand import draw_dragged
from game.ui.table.news import News
from game.ui.table.pace import is_routine
from game.ui.widgets.portraits import portrait

ALL_MAY_LOOK = "Everyone may look"
_REFUSAL_SECONDS = 4.5
_RESTS_AFTER = 3.0
_HEADS_TURN = 0.9
"""Seconds from "Everyone may look" to the show."""


class Carried(NamedTuple):
    """A card that is dragged from the table, and not from a `Hand`."""

    spot: Hotspot
    card: str
    sprite: Sprite
    pose: Pose


class Reading(NamedTuple):
    """A card that is being read out, until someone clicks."""

    sprite: Sprite
    pose: Pose


class Commands(NamedTuple):
    """What the toolbar's buttons do."""

    undo: Action | None = None
    hint: Action | None = None
    hurry: Action | None = None
    hide: Action | None = None
    log: Action | None = None
    rules: Action | None = None
    menu: Action | None = None
    goals: Action | None = None
    """In a scenario, it takes the place of Rules."""


class Margins(NamedTuple):
    """Parts of a table that no decision needs, where a lesson's words and a tip may lie."""

    lesson: FRect
    tip: FRect


class Table(ABC, Generic[S]):
    """Draws one game, animates its events and turns drops into moves.

    `state` is the table's own copy of the viewer's masked state. Animations change it step by
    step, so it is always what is on screen; after the last event it is replaced by a fresh view.
    """

    routine_speed = 1.0
    """How much faster a computer's turn is shown, until something big happens in it."""

    crowded_steps: tuple[str, ...] = ()
    """The kinds of step whose cards lie too close together for a label."""

    def __init__(self, app: App, client: SharedScreen) -> None:
        self.app = app
        self.client = client
        self.players = client.players
        self.animator = Animator()
        self.bounds = FRect((0, 0), LAYOUT)
        self.commands = Commands()
        self.log: list[LogLine] = []
        self.news = News()
        self.refusal = ""
        self.moods: dict[int, Mood] = {}
        self.tip_place: FRect | None = None
        """Where a first-time tip lies, for a table that must make room for it."""
        self.words_place = FRect()
        """Where the prompt or a hint's sentence was last drawn. Arrows pass under it."""
        self.clock = 0.0
        """For ambient motion: it stops when the table has been left alone."""
        self.haste = 1.0
        """Multiplies the speed setting, to skip to the result."""
        self.kept_waiting = False
        """Whether the people here have waited long enough to be offered Hurry."""
        self.cover_age = 0.0
        self.reading: Reading | None = None
        self.dropped: Carried | None = None
        """It made the move being shown, and waits where it was let go for its own flight."""
        self._carried: Carried | None = None
        self._refusal_left = self._idle = 0.0
        self._picker = Picker()
        client.refuse = self.refuse
        self.view = client.view()
        self.viewer = client.viewer
        self.state: S = self.view.state.clone()
        self._write_log = client.policy.log_writer(client.history, self.view)

    # For each game to provide

    @abstractmethod
    def draw(self, ui: Frame) -> None:
        """Everything but the stage's effects."""

    @abstractmethod
    def animate(self, event: Event) -> Script:
        """Show one event, already filtered for the viewer, and bring `state` up to it."""

    @abstractmethod
    def locate(self, zone: Zone, index: int) -> Pose:
        """Where the card at this index of `cards_in(zone)` is drawn."""

    @abstractmethod
    def sprite(self, card: str, zone: Zone) -> Sprite:
        """A card in flight to or from this zone. It may be `HIDDEN`."""

    def draw_over(self, ui: Frame) -> None:
        """What lies over the effects, such as the card being dragged."""

    def area_of(self, step: Ref) -> FRect | None:
        """Where a step lies, if it is a place to drop on. Other steps are found as hotspots."""
        return None

    @property
    def margins(self) -> Margins | None:
        """`None` while the table needs all of its room."""
        return None

    def portrait_of(self, player: int) -> Point:
        return self.panel_of(player).center

    def panel_of(self, player: int) -> FRect:
        """Their nameplate and what lies with it. Their remarks appear beside it."""
        return FRect(self.bounds.center, (0, 0))

    def alert_place(self, player: int) -> Point:
        """Where a tag on their panel hides nothing."""
        return self.panel_of(player).midbottom

    @property
    def landmarks(self) -> list[FRect]:
        """What a remark should leave in sight, besides the panels."""
        return []

    @property
    def briskness(self) -> float:
        """Multiplies the speed setting, while what is shown needs nothing of the people here."""
        return self.routine_speed if is_routine(self.client) else 1

    @property
    def unread(self) -> list[LogLine]:
        """The log since the last turn of the person who is at the screen."""
        reader = self.client.lone_person if self.client.decider is None else self.client.decider
        lines = [] if reader is None else self.log[self.news.begins_for(reader) :]
        return [line for line in lines if not line.heading]

    def recap_place(self, log: FRect) -> FRect | None:
        """What those lines unfold from, when the log is too small for them. `None` for not now."""
        return log

    def accept(self) -> None:
        """Enter or Space, with no focus showing."""
        if self.animator.paused:
            self.animator.resume()
        elif self.client.covered_for is not None:
            self.open_cover()

    def cancel(self) -> bool:
        """Drop a choice that is half made. True if there was one."""
        return self._picker.clear()

    @property
    def has_ambience(self) -> bool:
        """Whether anything drawn just now depends on `clock`."""
        return False

    def cards_in(self, zone: Zone) -> list[str]:
        return pile_of(self.state, zone)

    def take(self, zone: Zone, card: str) -> Pose:
        """Lift a card out of a zone, and say where it lay."""
        pile = self.cards_in(zone)
        known = [index for index, each in enumerate(pile) if each == card]
        unknown = [index for index, each in enumerate(pile) if each == HIDDEN]
        index = (known or unknown or [len(pile) - 1])[-1]
        pose = self.locate(zone, index)
        del pile[index]
        return pose

    def put(self, zone: Zone, card: str) -> None:
        self.cards_in(zone).append(card)

    # Keeping up with the game

    @property
    def after(self) -> S:
        """The state once the move that is being shown is over, for animations to copy from."""
        state: S = self.client.view().state
        return state

    def sync(self) -> None:
        self._show_to(self.client.viewer)
        self.view = self.client.view()
        self.state = self.view.state.clone()
        self.dropped = self.reading = None
        self.cancel()

    def _show_to(self, viewer: int | None) -> None:
        if self.viewer not in (None, viewer):
            self.put_hand_down()
        self.viewer = viewer

    def put_hand_down(self) -> None:
        """The viewer has gone, and with them all that may show or name a card of theirs."""
        self.refusal, self.dropped = "", None
        if (controls := self.app.scene.controls).held is not None:
            controls.cancel()
        self.cancel()

    def reset(self) -> None:
        """Jump to the present moment, as after loading or undo."""
        self.animator.clear()
        self.client.poll()
        self._write_log = self.client.policy.log_writer(self.client.history, self.client.view())
        self.log, self.news = [], News()
        for event in self.client.history:
            self._log_event(event)
        self.sync()

    def _log_event(self, public: Event) -> None:
        self.news.hear(public, len(self.log))
        if line := self._write_log(public):
            self.log.append(line)

    def follow_viewer(self) -> None:
        """Once the viewer has gone, nothing that only they knew stays on the table."""
        if self.viewer == self.client.viewer:
            return
        if self.animator.busy or self.client.has_events:
            self._show_to(None)
            self.state = self.view.rules.mask(self.state, None)[0]
        else:
            self.sync()

    def show_events(self, overhear: Callable[[Event], None]) -> Script:
        while (event := self.client.next_event()) is not None:
            if self.viewer != self.client.viewer:
                yield from self.animator.settle()
                self.follow_viewer()
            if self.client.announces:
                yield from self._call_the_room(isinstance(event, TurnBegan))
            public = event.seen_by(None)
            self._log_event(public)
            overhear(public)
            yield from self.animate(event)
        yield from self.animator.settle()
        self.sync()

    def _call_the_room(self, only_a_turn: bool) -> Script:
        yield from self.animator.settle()
        self.animator.drop_effects()
        self.sound("all-clear")
        if not only_a_turn:
            banner, middle = ribbon(ALL_MAY_LOOK, 560, AQUA, 38), self.bounds.center
            seconds = _HEADS_TURN * self.briskness
            effects.pop(self.animator, banner, Pose(middle, 560, -2), seconds)
            yield seconds

    def read_out(self, sprite: Sprite, pose: Pose, seconds: float) -> Script:
        """Hold a card up for this long, or until a click where people share the screen."""
        if self.client.reads_together and self.haste == 1:
            self.reading = Reading(sprite, pose)
            yield UNTIL_RESUMED
            self.reading = None
        else:
            effects.hold(self.animator, sprite, pose, seconds)
            yield seconds

    def _show_again(self, put_off: Sequence[Event]) -> Script:
        for event in put_off:
            yield from self.animate(event)
        self.sync()

    def tick(self, seconds: float, active: bool) -> bool:
        """Real time passes. True if that changes the picture."""
        self._idle = 0.0 if active else self._idle + seconds
        was_armed = self.cover_armed
        self.cover_age = 0.0 if self.client.opener is None else self.cover_age + seconds
        self._refusal_left -= seconds
        expired = bool(self.refusal) and self._refusal_left <= 0
        if expired:
            self.refusal = ""
        ambient = self.has_ambience and self._idle < _RESTS_AFTER and not self.calm
        self.clock += seconds * ambient
        return expired or ambient or was_armed != self.cover_armed

    # Moves

    @property
    def moves(self) -> list[str]:
        """What the person at the table may do now: nothing while anything is being shown."""
        return [option.move for option in self.picker.options()]

    @property
    def hint(self) -> Hint | None:
        return None if self.animator.busy else self.client.hint

    def play(self, move: Any) -> None:
        """Make a move, or say why it cannot be made."""
        try:
            self.client.play(move)
        except IllegalMove as refusal:
            self.refuse(str(refusal))
        else:
            self.refusal = ""
            carried, controls = self._carried, self.app.scene.controls
            if carried is not None and controls.dragging and carried.spot is controls.held:
                self.dropped = carried

    @property
    def picker(self) -> Picker:
        """The move in the making. It has no decision while anything is being shown."""
        decision = None if self.animator.busy else self.client.decision
        if decision is not self._picker.decision:
            self._picker = Picker(decision)
        return self._picker

    def choose(self, *steps: Ref) -> None:
        """Take these steps, and make the move if that finishes it; or say why not."""
        try:
            option = self.picker.take(*steps)
        except IllegalMove as refusal:
            self.refuse(str(refusal))
            return
        self.refusal = ""
        if option is not None:
            self.play(option.move)
        else:
            self.sound("question" if (it := self.picker.selected) and it.warning else "place")

    def confirm(self) -> None:
        if (option := self.picker.selected) is not None:
            self.picker.clear()
            self.play(option.move)

    def point_out(self, ui: Frame, move: Any) -> list[FRect]:
        """Where the steps that are left of a move lie. Called after `draw`."""
        option, areas = self.picker.option_for(move), list[FRect]()
        for step in (steps_left(option, self.picker.taken) or ()) if option else ():
            spots = [it.rect for it in ui.controls.spots.values() if step in (it.key, it.lifts)]
            found = [area] if (area := self.area_of(step)) else spots
            areas += [area for area in found if area not in areas][:1]
            if area and len(areas) > 1:
                break  # An arrow shows one drag at a time.
        return areas

    def refuse(self, reason: str) -> None:
        self.refusal, self._refusal_left = reason, _REFUSAL_SECONDS
        self.sound("refuse")

    @property
    def cover_armed(self) -> bool:
        """Only after a moment with no clicks, so that one left over cannot open the cover."""
        return self.cover_age >= 0.6

    def note_press(self) -> None:
        if not self.cover_armed:
            self.cover_age = 0.0

    def open_cover(self) -> None:
        if self.cover_armed:
            put_off = self.client.open_cover()
            self.cover_age = 0.0
            self.follow_viewer()
            if put_off:
                self.animator.run(self._show_again(put_off))

    def ask_to_look(self, person: int | None) -> None:
        self.client.ask_to_look(person)
        self.cover_age = 0.0

    # Helpers for drawing and animating

    @property
    def calm(self) -> bool:
        return self.app.settings.reduced_motion

    def sound(self, name: str) -> None:
        self.app.mixer.play(name)

    def name(self, player: int) -> str:
        return self.players[player].name

    def face(self, player: int, ring: str = PAPER) -> Sprite:
        """Their portrait, in the mood that they are in."""
        return portrait(self.players[player].portrait, ring, self.moods.get(player))

    def is_you(self, player: int | None) -> bool:
        """Whether to say "you": only to a person who plays alone, and never in a replay."""
        return player is not None and player == self.client.names.you

    def is_viewer(self, player: int | None) -> bool:
        """Never true under the covers, where a pile's lack of an owner would equal the viewer."""
        return player is not None and player == self.viewer

    def draw_carried(self, ui: Frame, card: str, sprite: Sprite, pose: Pose) -> None:
        assert ui.controls.held is not None
        self._carried = Carried(ui.controls.held, card, sprite, pose)
        draw_dragged(ui, sprite, pose)

    def take_dropped(self, card: str) -> Pose | None:
        """Where this card was let go, if it was the one dragged."""
        if self.dropped is None or self.dropped.card != card:
            return None
        pose, self.dropped = self.dropped.pose, None
        return pose

    def blast(self, at: Point) -> None:
        effects.sparks(self.animator, at, 150, 22)
        if not self.calm:
            effects.flash(self.animator)
            effects.shake(self.animator)

    def landing(self, zone: Zone, cards: Sequence[str]) -> list[Pose]:
        """Where these cards will lie once they are all in the zone."""
        pile = self.cards_in(zone)
        size = len(pile)
        pile += cards
        poses = [self.locate(zone, size + number) for number in range(len(cards))]
        del pile[size:]
        return poses

    def carry(
        self,
        event: Moved,
        sound: str = "place",
        seconds: float = 0.35,
        starts: Sequence[Pose] = (),
    ) -> float:
        """Fly an event's cards, one after another. Returns the seconds until the last lands.

        Give `starts` for cards that have been taken already, such as one held up to be read.
        """
        source, target = event.source, event.target
        shown = [
            card if starts or card in self.cards_in(source) else HIDDEN for card in event.cards
        ]
        starts = starts or [self.take(source, card) for card in event.cards]
        ends = self.landing(target, event.cards)
        gap = min(0.08, 0.5 / max(1, len(starts)))
        for number, card in enumerate(event.cards):
            faces = (self.sprite(shown[number], source), self.sprite(card, target))
            land = partial(self._land, target, card, sound)
            effects.fly(
                self.animator, faces, starts[number], ends[number], seconds, number * gap, land
            )
        return seconds + gap * (len(starts) - 1)

    def _land(self, zone: Zone, card: str, sound: str) -> None:
        self.put(zone, card)
        self.sound(sound)

    def reshuffle(self, event: Reshuffled, pose: Callable[[Zone], Pose]) -> Script:
        yield from self.animator.settle()
        self.sound("shuffle")
        back = self.sprite(HIDDEN, event.target)
        faces = [self.sprite(card, event.source) for card in self.cards_in(event.source)[-6:]]
        self.cards_in(event.source).clear()
        for number, face in enumerate(reversed(faces)):
            start, end = pose(event.source), pose(event.target)
            effects.fly(self.animator, (face, back), start, end, 0.3, number * 0.06)
        yield 0.3
        self.cards_in(event.target)[:] = [HIDDEN] * event.count
        yield 0.35
