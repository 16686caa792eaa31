"""Nuked's lines for the log."""

from collections.abc import Sequence

from game.core.events import Event, GameOver, Moved, Reshuffled, TurnBegan, TurnLost
from game.core.wording import counted, listed
from game.games.nuked.rules import events
from game.games.nuked.rules.cards import CARDS, FATES, SUPPLIES, VALUE
from game.games.nuked.rules.state import FATE_DECK, State
from game.games.nuked.words.previews import gain
from game.host.log import LogLine, Tone, Who, heading, line

# By verb; a card that is played goes by its kind or, if it is special, by its id.
_MOVES = {
    "supply": "{player} stocked {card}",
    "settler": "{player} moved in {card}",
    "free": "{player} moved in {card} free",
    "militia": "{player} enlisted {card}",
    "bunker": "{player} hid in a BUNKER",
    "robot-mother": "{player} took in a ROBOT MOTHER",
    "emp": "{player} set off an EMP",
    "nuke": "{player} fired a NUKE at {rival}",
    "swarm": "{player} set a SWARM on {rival}",
    "bomber": "{player} sent a BOMBER over {rival}",
    "radar": "{player} turned RADAR on {rival}",
    "aa": "{player} cleared the sky over {rival}",
    "truce": "{player} was saved by a TRUCE",
    "backup": "{player} was saved by a BACKUP",
    "discard": "{player} discarded {spent}",
    "choose": "{player} traded hands with {rival}",
    "move-bomber": "{player} flew a BOMBER to {rival}",
    "steal": "{player} took {card} from {rival}",
    "raid": "{player} raided {rival}'s {card}",
    "bomb": "{player} bombed {rival}'s {card}",
}


class NukedLog:
    def __init__(self, past: Sequence[Event], state: State) -> None:
        # The log is worded from its start, when people may have sat elsewhere.
        swaps = (event.before for event in past if isinstance(event, events.SeatsChanged))
        self._sitting = next(swaps, tuple(seat.player for seat in state.seats))
        self._asked_for = ""

    def __call__(self, event: Event) -> LogLine | None:
        match event:
            case events.Asked():
                self._asked_for = CARDS[event.card].name
            case events.Acted(player) if event.move.verb == "pass":
                sentence = (
                    "{player} played no {card}" if self._asked_for else "{player} played no card"
                )
                return line(sentence, player=Who(player), card=self._asked_for)
            case events.Acted() if event.move.verb != "fate":
                return _move(event)
            case Moved(why="fate" | "emp"):
                return _fated(event, self._sitting)
            case TurnBegan():
                self._asked_for = ""
                return heading(f"Round {event.round}") if event.seat == 0 else None
            case TurnLost(player):
                return line("{player} missed a turn", player=Who(player))
            case events.Nuked(player, points=points):
                loss = f"−{points}" if points else ""
                return line("{player} lost everything", loss, "loss", player=Who(player))
            case events.FateDrawn(player, card=card):
                return line("{player} drew FATE: {card}", player=Who(player), card=FATES[card].name)
            case events.Fizzled():
                return line("Nothing came of it")
            case events.TurnOwed(player):
                return line("{player} must miss a turn", player=Who(player))
            case events.SeatsChanged(before, after):
                self._sitting = after
                moved = [Who(was) for was, now in zip(before, after, strict=True) if was != now]
                if len(moved) == 2:
                    return line("{one} traded seats with {other}", one=moved[0], other=moved[1])
                return line("{count} players moved one seat left", count=len(moved))
            case Reshuffled(target=target):
                return line(
                    "FATE was reshuffled" if target == FATE_DECK else "The deck was reshuffled"
                )
            case GameOver(winners):
                return line("{players} won", players=list(map(Who, winners)))
        return None


def _move(event: events.Acted) -> LogLine:
    move, card, key = event.move, CARDS.get(event.move.card), str(event.move.verb)
    if card and key == "play":
        key = card.id if card.kind == "special" else card.kind
        key = "free" if key == "settler" and not move.spent else key
    tone: Tone = "gain" if key == "supply" else "loss" if key in ("raid", "bomb") else "points"
    value = card.value if card else 0
    amount = {"gain": value, "loss": -value, "points": gain(move)}[tone]
    figure = f"{amount:+}".replace("-", "−") if value else ""
    spent = listed(CARDS[each].name for each in move.spent)
    who = {"player": Who(event.player), "rival": Who(event.rival or 0)}
    return line(_MOVES[key], figure, tone, card=card and card.name, spent=spent, **who)


def _fated(event: Moved, sitting: Sequence[int]) -> LogLine:
    first, amount = event.cards[0], sum(VALUE[card] for card in event.cards)
    cards = CARDS[first].name if len(event.cards) == 1 else counted(len(event.cards), "card")
    loser, taker = (Who(sitting[zone.seat or 0]) for zone in (event.source, event.target))
    if event.target.seat is None:
        figure = f"−{amount}" if amount else ""
        return line("{loser} lost {cards}", figure, "loss", loser=loser, cards=cards)
    found = event.source.seat is None
    sentence = "{taker} gained {cards}" if found else "{taker} gained {cards} from {loser}"
    tone: Tone = "gain" if first in SUPPLIES else "points"
    return line(
        sentence, f"+{amount}" if amount else "", tone, taker=taker, loser=loser, cards=cards
    )


def cause(move: Sequence[Event], side: Sequence[int]) -> LogLine | None:
    """In a few words, what in a move's events changed these players' score."""
    for event in reversed(move):
        match event:
            case events.Nuked(player) if player in side:
                return line("A NUKE fell on {player}", player=Who(player))
            case Moved(why="emp"):
                return line("The EMP went off")
            case events.FateDrawn():
                return line("FATE: {card}", card=FATES[event.card].name)
            case events.Acted(player) if card := CARDS.get(event.move.card):
                if card.kind == "settler" and player in side:
                    return line("{card} moved in", card=card.name)
                return line("{player} played {card}", player=Who(player), card=card.name)
    return None
