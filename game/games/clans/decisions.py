"""What a player of Nuke! can do now, step by step, and why the rest is refused."""

from collections.abc import Iterator

from game.core.decision import OUT_OF_TURN, Decision, Names, Option, Ref, Refusal
from game.core.match import View
from game.games.clans.rules.cards import FLARE, FLASHES, SCAVENGE
from game.games.clans.rules.countdown import catcher
from game.games.clans.rules.legal import is_ceased
from game.games.clans.rules.moves import TABLE, Move
from game.games.clans.rules.refusals import CEASEFIRE, refusal
from game.games.clans.rules.state import State
from game.games.clans.words import previews, prompts
from game.games.clans.words.prompts import LABELS

DISCARD, LAY, PLAY, DECK, FLIP, PASS = (
    Ref(kind, label=LABELS[kind]) for kind in ("discard", "lay", "play", "deck", "flip", "pass")
)
_Tries = Iterator[tuple[tuple[Ref, ...], Move | str]]
"""Steps, each with the move that they ask for or with why they ask for none."""


def decide(view: View[State, Move], names: Names) -> Decision:
    state, player = view.state, view.player
    assert player is not None
    options = []
    for move in view.legal_moves:
        label = previews.label(state, move, names)
        preview = previews.preview(state, player, move, names)
        steps, goals = _steps(state, player, move, names, label), len(state.seats[player].goals)
        holds = move.verb == "nuke" and goals >= state.options.goals_to_call
        winning = prompts.CAN_WIN if holds else ""
        options.append(Option(str(move), steps, label, preview, winning=winning))
    offered = {option.steps[:length] for option in options for length in (1, 2)}
    refusals = [
        Refusal(steps, tried if isinstance(tried, str) else refusal(state, player, tried))
        for steps, tried in _tries(state, player, names)
        if steps not in offered
    ]
    return Decision(player, *prompts.decision(state, player, names), options, refusals)


def hand_card(card: str, then: str = "") -> Ref:
    return Ref("hand", card=card, then=then)


def table_card(state: State, seat: int, label: str = "", then: str = "") -> Ref:
    return Ref("table", seat, card=state.seats[seat].table[0], label=label, then=then)


def recipient(state: State, label: str = "") -> Ref:
    """Where the card that ends this turn goes."""
    left = catcher(state)
    return DECK if left is None else Ref("seat", left, label=label)


def can_flash(state: State, card: str) -> bool:
    return card in FLASHES and state.step in ("table", "discard")


def _steps(state: State, player: int, move: Move, names: Names, label: str) -> tuple[Ref, ...]:
    card = hand_card(move.card, prompts.THEN["card"])
    match move.verb:
        case "nuke":
            return (Ref(OUT_OF_TURN, player, label=label),)
        case "flip" | "pass":
            return (FLIP if move.verb == "flip" else PASS,)
        case "table" | "discard":
            return card, LAY if move.verb == "table" else DISCARD
        case "give":
            return card, recipient(state, label)
        case "fight":
            fighter = table_card(state, player, LABELS["fight"], prompts.THEN["fight"])
            return fighter, Ref("seat", move.target, label=label)
        case "swap":
            assert state.reward is not None
            loser, then = state.reward.loser, prompts.THEN["swap"]
            mine = hand_card(move.mine, then)
            if move.mine == TABLE:
                mine = table_card(state, player, LABELS["swap"], then)
            if move.theirs == TABLE:
                return mine, table_card(state, loser, LABELS["their-table"])
            return mine, Ref("seat", loser, label=LABELS["their-hand"])
    then = prompts.THEN.get(move.card, "")
    aim = Ref(PLAY.kind if move.target is None else "seat", move.target, label=label, then=then)
    if not move.mine:
        return card, aim
    traded = hand_card(move.mine, prompts.THEN["discards" if move.theirs else "leave"])
    if move.theirs:
        return card, aim, traded, Ref("discards", card=move.theirs, label=LABELS["discards"])
    return card, aim, traded, Ref("leave", move.target, label=LABELS["leave"])


def _tries(state: State, player: int, names: Names) -> _Tries:
    own, awaited = state.seats[player], player == state.to_move
    if awaited and state.reward is not None:
        return
    seats = [Ref("seat", seat) for seat in range(state.players)]
    for card in dict.fromkeys(own.hand):
        held = hand_card(card)
        if not awaited:
            yield (held,), Move("discard", card)
            continue
        yield (held, DISCARD), Move("discard", card)
        yield (held, LAY), Move("table", card)
        for place, tried in _aims(state, card, seats, names):
            yield (held, place), tried
    if awaited and own.table:
        fighter = table_card(state, player)
        yield (fighter,), Move("fight", target=state.rivals_of(player)[0])
        for seat in seats:
            yield (fighter, seat), Move("fight", target=seat.seat)


def _aims(
    state: State, card: str, seats: list[Ref], names: Names
) -> Iterator[tuple[Ref, Move | str]]:
    rivals, give = [seats[seat] for seat in state.rivals_of(state.turn)], Move("give", card)
    if can_flash(state, card) and is_ceased(state, card):
        yield from ((place, CEASEFIRE) for place in (PLAY, *rivals, DECK))
        return
    if can_flash(state, card):
        untargeted = card in (FLARE, SCAVENGE)
        yield PLAY, prompts.why_not_unaimed(card)
        yield from ((rival, prompts.why_not_aimed(card)) for rival in rivals if untargeted)
        yield DECK, give
        return
    giving = state.opening or state.has_discarded
    wrong_way = prompts.wrong_recipient(state, names) if giving else give
    yield from ((place, wrong_way) for place in (*rivals, DECK))
