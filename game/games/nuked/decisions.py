"""What a player of Nuked can do now, in which steps, and why a near miss is no move."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.decision import OUT_OF_TURN, WINS, Decision, Names, Option, Ref, Refusal
from game.core.match import View
from game.games.nuked.rules.apply import apply
from game.games.nuked.rules.cards import BOMBER, CARDS, EMP, MILITIA, MOTHER, SCORERS, SUPPLIES
from game.games.nuked.rules.legal import DISCARD_SIZE, STEALABLE
from game.games.nuked.rules.moves import FATE, Move, parse
from game.games.nuked.rules.refusals import AIMED, refusal
from game.games.nuked.rules.state import State
from game.games.nuked.words import previews, prompts

DISCARDS = Ref("discards")
"""The step before the cards of a discard. It is left out when nothing else can be done."""


def decide(view: View[State, Move], names: Names) -> Decision:
    state, player, moves = view.state, view.player, view.legal_moves
    assert player is not None
    home, options = state.seat_of(player), []
    must_discard = all(move.verb in ("discard", "fate") for move in moves)
    for move in moves:
        steps, discards = _steps(state, home, move), len(move.spent) * (move.verb == "discard")
        steps = steps[1:] if discards and must_discard else steps
        label, preview = previews.label(state, move), previews.preview(state, move, names)
        winning = WINS if _wins(state, player, move) else ""
        options.append(Option(str(move), steps, label, preview, "", discards, winning))
    title, prompt = prompts.title(state, state.question, names), prompts.choose(view, names)
    return Decision(player, title, prompt, options, _refusals(state, home, options))


@lru_cache(maxsize=1024)
def move_of(option: Option) -> Move:
    """For showing what an option would spend and gain."""
    return parse(option.move.split())


def discard_size(decision: Decision | None) -> int:
    """0 when discarding is not allowed."""
    return max((option.any_order for option in decision.options), default=0) if decision else 0


def _wins(state: State, player: int, move: Move) -> bool:
    """Points come only from a settler that is played or stolen, so no hidden card has a say."""
    if move.verb not in ("play", "steal") or move.card not in SCORERS:
        return False
    apply(after := state.clone(), player, move)
    return player in (after.winners or ())


def _steps(state: State, home: int, move: Move) -> tuple[Ref, ...]:
    seat = home if move.target is None else move.target
    card, label = move.card, previews.label(state, move)
    victim = Ref("settlement", seat, card=card, label=card and CARDS[card].name, then=prompts.TAKE)
    match move.verb:
        case "fate":
            return (Ref(OUT_OF_TURN, state.seats[home].player, label=label),)
        case "pass":
            return (Ref("pass", label=label),)
        case "choose":
            return (Ref("seat", seat),)
        case "discard":
            then = prompts.discard(len(move.spent))
            cards = (Ref("hand", card=each, then=then) for each in move.spent)
            return Ref(DISCARDS.kind, label=label, then=then), *cards
        case "raid":
            name = CARDS[move.spent[0]].name
            return Ref(
                "settlement", home, card=move.spent[0], label=name, then=prompts.RAID
            ), victim
        case "steal":
            return victim, Ref("settlement", home, label=prompts.PLACES["settlement"])
        case "bomb" | "move-bomber":
            over, name = seat if move.origin is None else move.origin, CARDS[BOMBER].name
            bomber = Ref("bombers", over, card=BOMBER, label=name, then=prompts.BOMB)
            return bomber, victim if card else Ref("seat", seat)
    played = Ref("hand", card=card, then=prompts.AIM if card in AIMED else prompts.PLAY)
    if card in SUPPLIES or card in SCORERS:
        place = "storeroom" if card in SUPPLIES else "barracks"
        return played, Ref(place, seat, label=prompts.PLACES[place])
    if card == EMP:
        return played, Ref("table", label=label)
    return played, Ref("seat", seat, label="" if card in AIMED else label)


def _refusals(state: State, home: int, options: list[Option]) -> list[Refusal]:
    player, legal = state.seats[home].player, {option.steps for option in options}
    reasons = {
        steps: refusal(state, player, move)
        for move in _attempts(state, home)
        if (steps := _steps(state, home, move)) not in legal
    }
    usable = {option.steps[0] for option in options}
    usable.update(*(it.steps for it in options if it.any_order == len(it.steps)))
    for steps, reason in list(reasons.items()):
        if steps[0] not in usable:
            # A card with one place to go is explained by that place; one with many, by none.
            aimed = steps[0].card in AIMED or steps[-1].card
            vague = aimed and player == state.to_move and state.question is None
            reasons.setdefault(steps[:1], prompts.NOWHERE if vague else reason)
    if not any(option.any_order for option in options):
        discard = Move("discard", spent=tuple(state.seats[home].hand[:DISCARD_SIZE]))
        reasons[DISCARDS,] = refusal(state, player, discard)
    return [Refusal(steps, reason) for steps, reason in reasons.items()]


def _attempts(state: State, home: int) -> Iterator[Move]:
    """Whatever a player might lift, dropped wherever they might try it, with no payment."""
    own, others = state.seats[home], [seat for seat in range(state.players) if seat != home]
    awaited = own.player == state.to_move
    yield FATE
    for card in dict.fromkeys(own.hand):
        yield Move("play", card)
        yield from (Move("play", card, seat) for seat in others if awaited and card != EMP)
    if not awaited or state.question is not None:
        return
    for seat, place in enumerate(state.seats):
        bombing = home in place.bombers
        for other in range(state.players) if bombing else ():
            if other != seat:
                yield Move("move-bomber", target=other, origin=seat)
        for victim in sorted(SCORERS.intersection(place.settlement)) if seat != home else ():
            for militia in sorted(MILITIA.intersection(own.settlement)):
                yield Move("raid", victim, seat, (militia,))
            if bombing:
                yield Move("bomb", victim, seat)
            if victim in STEALABLE and MOTHER in own.settlement:
                yield Move("steal", victim, seat)
