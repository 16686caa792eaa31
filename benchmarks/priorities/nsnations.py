"""NSNations by a fixed list, as a careful player might write it down.

Draw, deploy the strongest, replace the badly hurt, play what helps, then attack: take the best
knockout with the smallest blow that does it, or else all pile on the rival nearest to falling.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.match import View
from game.games.nsnations.rules.card_effects import live_effects
from game.games.nsnations.rules.cards import CARDS, LOCATIONS, NATIONS, Effect
from game.games.nsnations.rules.moves import END, PASS, Move
from game.games.nsnations.rules.previews import defense, forecast, progress
from game.games.nsnations.rules.state import Question, State

_BADLY_HURT = 3


def choose(view: View[State, Move]) -> Move:
    state = view.state
    if state.question:
        return next(_answers(state, state.question), PASS)
    return next(_priorities(state, view.legal_moves), END)


def _priorities(state: State, moves: Sequence[Move]) -> Iterator[Move]:
    cards = [move for move in moves if move.verb in ("play", "use") and _helps(state, move)]
    cards.sort(key=lambda move: _left(state, 1 - state.turn, move.target))
    for move in cards:
        if any(it.do == "draw" or it.when == "outnumbered" for it in _effects(state, move)):
            yield move
    deployments = [move for move in moves if move.verb == "deploy"]
    yield from sorted(deployments, key=lambda move: -_strength(move.card, move.damage))
    yield from _making_room(state, moves)
    yield from cards
    yield from _attacks(state, [move for move in moves if move.verb == "attack"])


def _strength(card: str, damage: int) -> int:
    return CARDS[card].attacks[0].damage * (CARDS[card].defense - damage)


def _left(state: State, seat: int, slot: int | None) -> int:
    return defense(state, seat, slot)[0] if slot and slot in state.seats[seat].field else 0


def _card(state: State, move: Move) -> str:
    return state.seats[state.turn].field[move.slot].card if move.slot else move.card


def _effects(state: State, move: Move) -> list[Effect]:
    return live_effects(state, _card(state, move), state.turn)


def _helps(state: State, move: Move) -> bool:
    own, rival = state.seats[state.turn], state.seats[1 - state.turn]
    card = CARDS[_card(state, move)]
    if card.id in LOCATIONS and move.replacing:
        return False
    if bonus := card.bonus:
        ours, theirs = (
            sum(bonus.type in (None, CARDS[it.card].kind) for it in seat.field.values())
            for seat in (own, rival)
        )
        fresh = bonus.stacks or card.id not in own.locations
        return fresh and ours > (theirs if bonus.to == "all" and bonus.type else 0)
    worthwhile = {
        "draw": bool(own.deck),
        "demolish": bool(rival.locations),
        "recover": not NATIONS.isdisjoint(own.discards),
        "shred": progress(state, state.turn).lead > 0,
        "stall": len(rival.field) >= len(own.field)
        and not any(piece.stalled for piece in rival.field.values()),
        "boost": not state.ceasefire,
    }
    return all(worthwhile.get(effect.do, True) for effect in _effects(state, move))


def _making_room(state: State, moves: Sequence[Move]) -> Iterator[Move]:
    own = state.seats[state.turn]
    fresh = [it for it in own.safe_zone if it.card in NATIONS and not (it.damage or it.recalled)]
    if own.free_slot or not fresh:
        return
    draws = any(e.do == "draw" and not it.used for it in fresh for e in CARDS[it.card].effects)
    for slot, piece in sorted(own.field.items(), key=lambda it: _left(state, state.turn, it[0])):
        printed_left, move = CARDS[piece.card].defense - piece.damage, Move("recall", slot=slot)
        if move in moves and printed_left > 0 and (draws or printed_left <= _BADLY_HURT):
            yield move


def _attacks(state: State, moves: list[Move]) -> list[Move]:
    ranks = {}
    for move in moves:
        result, rival = forecast(state, move), 1 - state.turn
        if result.wins:
            return [move]
        last_nation = len(state.seats[state.turn].field) == 1
        if not result.sum.total or (
            result.attacker_falls and (last_nation or not result.knocks_out)
        ):
            continue
        if result.knocks_out:
            threat = CARDS[state.seats[rival].field[move.target or 0].card].attacks[0].damage
            ranks[move] = (0, -threat, result.sum.total)
        else:
            ranks[move] = (1, _left(state, rival, move.target), -result.sum.total)
    return sorted(ranks, key=ranks.__getitem__)


def _answers(state: State, question: Question) -> Iterator[Move]:
    """Always, except that a guard steps in only if it survives and is the sturdier of the two."""
    seat, strike = question.seat, state.strike
    for slot in question.slots:
        effects = CARDS[state.seats[seat].field[slot].card].effects
        if strike and any(effect.do == "guard" for effect in effects):
            falls = forecast(state, replace(strike, target=slot)).knocks_out
            if falls or _left(state, seat, slot) <= _left(state, seat, strike.target):
                continue
        yield Move("use", slot=slot)
