"""What a player of Nuclear War can do now, and in which steps."""

from collections.abc import Iterator
from itertools import product

from game.core.decision import Decision, Names, Option, Ref, Refusal
from game.core.match import View
from game.games.nuclear_war.rules.cards import CARDS, CARRIERS, PROPAGANDA, WARHEADS, distinct
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.rules.previews import Prospect, forecast, warning
from game.games.nuclear_war.rules.state import Aim, Intercept, Replace, Retaliate, State
from game.games.nuclear_war.words import previews, prompts

LAY, DETER, UNDETER, STOP = (
    Ref(verb, label=prompts.PLACES[verb]) for verb in ("place", "deter", "undeter", "intercept")
)
SLOTS = [Ref("replace", index=n, label=label) for n, label in enumerate(prompts.SLOTS)]
PASS = Ref("pass")


def decide(view: View[State, Move], names: Names) -> Decision:
    state, seat = view.state, view.player
    assert seat is not None
    options = [_option(state, seat, move, names) for move in view.legal_moves]
    begun = {option.steps[:count] for option in options for count in (1, 2, 3)}
    refusals: dict[tuple[Ref, ...], Refusal] = {}
    for move in _near_misses(state, seat):
        steps = _steps(state, seat, move)
        # It is refused at the first step that leads nowhere, but a warhead waits for its carrier.
        first = 2 if move.verb == "launch" else 1
        wrong = next((steps[:n] for n in range(first, 4) if steps[:n] not in begun), None)
        if wrong and wrong not in refusals and (reason := view.why_not(move)):
            refusals[wrong] = Refusal(wrong, reason)
    prompt = prompts.asking(state, options) if options else prompts.waiting(state, names)
    return Decision(seat, prompts.title_now(state, names), prompt, options, [*refusals.values()])


def card_step(state: State, seat: int, card: str, shown: bool) -> Ref:
    """A card in the hand, or `shown` as a deterrent. Of two anti-missiles, the hand's is used."""
    if isinstance(state.question, Intercept):
        shown = card not in state.seats[seat].hand
    if shown:
        return Ref("deterrents", seat, card=card, label=CARDS[card].name, then=prompts.WHERE)
    return Ref("hand", card=card, then=prompts.WHERE)


def schedule(view: View[State, Move], seat: int, option: Option | None) -> list[Prospect]:
    """What the face-down cards will do, as they lie or once this option is taken."""
    moves = (move for move in view.legal_moves if option and str(move) == option.move)
    return forecast(view.state, seat, next(moves, None))


def _option(state: State, seat: int, move: Move, names: Names) -> Option:
    steps, doubt = _steps(state, seat, move), warning(state, seat, move) or ""
    label = prompts.LAY_ANYWAY if doubt else steps[-1].label
    return Option(
        str(move),
        steps,
        label or prompts.aim_at(names.of[move.target or 0]),
        previews.of_move(state, seat, move, names),
        doubt,
        winning=prompts.CAN_WIN if not doubt and _can_win(state, seat, move) else "",
    )


def _can_win(state: State, seat: int, move: Move) -> bool:
    """Whether the card that is laid would take all of the last rival's people, as things stand."""
    rivals = [state.seats[rival] for rival in state.targets(seat)]
    if move.verb not in ("place", "replace") or len(rivals) != 1 or rivals[0].sheltered:
        return False
    works = move.card in WARHEADS or (move.card in PROPAGANDA and not state.war)
    return works and CARDS[move.card].people >= rivals[0].population


def _steps(state: State, seat: int, move: Move) -> tuple[Ref, ...]:
    match move.verb:
        case "pass":
            return (Ref(PASS.kind, label=prompts.pass_label(state)),)
        case "target":
            return (Ref("seat", move.target),)
        case "launch":
            ready = prompts.loaded(move.carrier, move.card)
            return (
                Ref("warhead", card=move.card, label=CARDS[move.card].name, then=prompts.LOAD),
                Ref("carrier", card=move.carrier, label=CARDS[move.carrier].name, then=ready),
                Ref("seat", move.target),
            )
    places = {"place": LAY, "deter": DETER, "undeter": UNDETER, "intercept": STOP}
    card = card_step(state, seat, move.card, move.from_deterrent or move.verb == "undeter")
    return card, places.get(move.verb) or SLOTS[move.slot - 1]


def _near_misses(state: State, seat: int) -> Iterator[Move]:
    """What a player may well try. The legal ones among them are left out later."""
    own, seats = state.seats[seat], range(state.players)
    hand, shown = distinct(own.hand), distinct(own.deterrents)
    match state.question if seat == state.to_move else None:
        case Aim():
            yield from (Move("target", target=target) for target in seats)
        case Intercept():
            yield from (Move("intercept", card) for card in hand + shown)
        case Replace():
            yield from (Move("replace", card, slot=slot) for card in hand for slot in (1, 2))
        case Retaliate():
            rivals_first = sorted(seats, key=lambda target: target not in state.targets(seat))
            warheads = distinct(WARHEADS.intersection(own.cards))
            carriers = distinct(CARRIERS.intersection(own.cards + own.face_up + own.salvo))
            for warhead, carrier, target in product(warheads, carriers, rivals_first):
                yield Move("launch", warhead, target, carrier)
    yield from (Move(verb, card) for card in hand for verb in ("place", "deter"))
    yield from (Move("undeter", card) for card in shown)
