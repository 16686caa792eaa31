"""A movement for each of Nuclear War's events."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan, TurnLost
from game.core.zones import HIDDEN
from game.games.nuclear_war.rules import events
from game.games.nuclear_war.rules.apply import apply
from game.games.nuclear_war.rules.cards import SECRETS
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.state import Attack, Intercept
from game.games.nuclear_war.ui import combat_animations, cutscenes, faces, population_animations
from game.games.nuclear_war.ui.placemat import VACANT
from game.ui.gfx.theme import AQUA, PAPER, RED, STEEL
from game.ui.table import effects
from game.ui.table.animator import Pose, Script

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable


class Animations:
    def __init__(self, table: "NuclearWarTable") -> None:
        self._table, self._animator = table, table.animator
        self._move = PASS

    def of(self, event: Event) -> Script:
        table, state, show = self._table, self._table.state, self._table.show
        match event:
            case events.Acted():
                self._acted(event.seat, event.move)
            case Moved():
                yield from self._moved(event)
            case Reshuffled():
                yield from table.reshuffle(event, lambda zone: table.locate(zone, 0))
            case TurnBegan():
                yield from self._turn_began(event)
            case TurnLost():
                state.seats[event.seat].turns_owed -= 1
                yield from self._exclaim(event.seat, "Turn lost", STEEL, "lost-turn")
            case events.TurnOwed():
                state.seats[event.seat].turns_owed += 1
                yield from self._exclaim(event.seat, "Loses a turn", RED, "lost-turn")
            case events.Sheltered():
                yield from self._exclaim(event.seat, "Fair warning", AQUA, "truce")
            case events.Fizzled():
                slot = table.panel(event.seat).queue.midtop
                at = table.layout.hub if event.card in SECRETS else slot
                effects.float_text(self._animator, "No effect", at, PAPER, 20)
                yield 0.3
            case events.PopulationDealt():
                yield from cutscenes.deal_population(table, event)
            case events.PopulationChanged():
                yield from population_animations.change(table, event)
            case events.HandOpened():
                yield from self._animator.settle()
                show.actor, show.dealing, show.caption = event.seat, False, ""
            case GameOver():
                yield from cutscenes.end(table, event)
            case _:
                yield from self._warfare(event)

    def _warfare(self, event: Event) -> Script:
        table, state = self._table, self._table.state
        match event:
            case events.WarBegan():
                yield from cutscenes.declare(table, war=True)
            case events.PeaceReturned():
                yield from cutscenes.declare(table, war=False)
            case events.Launched():
                yield from combat_animations.launch(table, event.attack)
            case events.Intercepted():
                yield from combat_animations.intercept(table, event.attack)
            case events.Rolled():
                yield from combat_animations.roll(table, event.attack, event.blast)
            case events.Skipped(attack=attack):
                table.show.clear_sky()
                yield from self._exclaim(attack.attacker, "Called off", STEEL, "")
            case events.Eliminated():
                yield from cutscenes.fall(table, event)
            case events.RetaliationBegan():
                state.fallen = state.fallen[1:]
                yield from cutscenes.sound_alarm(table, event.seat)
            case events.RetaliationEnded():
                if not table.launched:
                    yield from cutscenes.launch_nothing(table, event.seat)
                table.show.avenger, table.show.actor = None, state.turn

    def _exclaim(self, seat: int, words: str, colour: str, sound: str) -> Script:
        self._table.sound(sound)
        effects.exclaim(self._animator, words, self._table.panel(seat).rect.center, colour)
        yield 0.8

    def _acted(self, seat: int, move: Move) -> None:
        table = self._table
        if isinstance(table.state.question, Intercept) or (table.show.arming and move == PASS):
            table.show.arming = False
            table.hide_hand()
        state = table.state
        if move.verb == "launch" and table.in_armoury:
            # The armoury goes on showing the room left in each bomber, which the rules work out.
            ahead = state.clone()
            apply(ahead, seat, move)
            state.attacks = ahead.attacks
        elif move.verb == "launch" and move.target is not None:
            state.attacks += (Attack(seat, move.target, move.carrier, move.card),)
        # Clues are the engine's to follow. Left as they are, they would point at the wrong cards.
        self._move, state.pending, state.seats[seat].clues = move, [], ()

    def _turn_began(self, event: TurnBegan) -> Script:
        table = self._table
        yield from self._animator.settle()
        table.state.turn, table.state.round = event.seat, event.round
        table.show.actor, table.show.turned = event.seat, None
        table.show.clear_sky()
        if table.is_you(event.player):
            table.sound("turn")

    # Cards

    def _moved(self, event: Moved) -> Script:
        table = self._table
        match event.why:
            case "deal":
                yield from cutscenes.gather_population(table)
                table.carry(event, "deal", 0.3)
                yield 0.16 / table.state.players
            case "secret":
                yield from cutscenes.read_secret(table, event)
            case "reveal":
                yield from self._slide(event)
            case "replace":
                yield from self._replace(event)
            case "intercept":
                yield from self._hold_up(event)
            case "draw":
                yield from self._animator.settle()
                yield table.carry(event, "deal", 0.22)
            case "spent" | "wasted" | "stand-down":
                table.carry(event, "discard", 0.3)
            case "eliminated":
                yield table.carry(event, "discard", 0.35) / 2
            case _:
                yield table.carry(event, "place", 0.25)

    def _slide(self, event: Moved) -> Script:
        """The oldest card turns up, and the others follow it along the placemat."""
        table, source, seat = self._table, event.source, event.source.seat
        table.hide_hand()
        oldest, *rest = queue = table.cards_in(source)
        poses = [table.locate(source, index) for index in range(len(queue))]
        queue.clear()
        for card, start, end in zip(rest, poses[1:], poses, strict=False):
            back, land = faces.laid(card), partial(table.put, source, card)
            effects.fly(self._animator, (back, back), start, end, 0.32, done=land)
        flip = (faces.laid(oldest), faces.small(event.cards[0]))
        table.sound("flip")
        effects.fly(self._animator, flip, poses[0], table.locate(event.target, 0), 0.32)
        yield 0.32
        table.put(event.target, event.cards[0])
        table.show.turned = seat
        yield 0.15

    def _replace(self, event: Moved) -> Script:
        table, card, index = self._table, event.cards[0], self._move.slot - 1
        if event.source.name == "face_down":
            table.cards_in(event.source)[index] = VACANT
            table.carry(event, "deal", 0.35, [table.locate(event.source, index)])
            return
        hand = table.cards_in(event.source)
        if card == HIDDEN:
            hand[:] = [HIDDEN] * len(hand)
        sprites = (table.sprite(card, event.source), faces.laid(card))
        start, end = table.take(event.source, card), table.locate(event.target, index)
        effects.fly(self._animator, sprites, start, end, 0.35)
        yield 0.35
        table.cards_in(event.target)[index] = card
        table.sound("place")

    def _hold_up(self, event: Moved) -> Script:
        table, card = self._table, event.cards[0]
        assert event.source.seat is not None
        face, shown = faces.full(card), Pose(table.panel(event.source.seat).rect.center, 130, -4)
        table.sound("flip")
        effects.fly(self._animator, (face, face), table.take(event.source, card), shown, 0.3)
        yield 0.3
        effects.hold(self._animator, face, shown, 0.6)
        yield 0.6
        table.carry(event, "discard", 0.35, [shown._replace(width=80)])
