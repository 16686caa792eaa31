"""The choice at each step of a turn."""

from collections.abc import Callable, Sequence
from random import Random

from game.core.match import View
from game.core.zones import HIDDEN, without
from game.games.clans.ai.beliefs import Rival
from game.games.clans.ai.calls import should_call
from game.games.clans.ai.heuristics import Heuristics
from game.games.clans.rules.cards import FALLOUT, FLARE, PEEK, PICKPOCKET, SCAVENGE
from game.games.clans.rules.moves import FLIP, NUKE, TABLE, Move
from game.games.clans.rules.state import State

_WORTH_A_FIGHT = 0.05
_WORTH_A_CHANGE = 0.005
_WORTH_A_SWAP = 0.01
_LOOK = 0.02
"""What it is worth to learn something that we do not know yet."""
_POINTLESS = -1.0
_EASY_NERVE_ON_TURN = 0.5
_EASY_NERVE_OFF_TURN = 0.1


def normal(view: View[State, Move], rng: Random) -> Move | None:
    return decide(Heuristics(view, sharp=True), view.legal_moves, rng)


def easy(view: View[State, Move], rng: Random) -> Move | None:
    """Reads no notebook, counts no cards, fights only a card that it can see, and calls late."""
    nerve = _EASY_NERVE_ON_TURN if view.to_move == view.player else _EASY_NERVE_OFF_TURN
    moves = view.legal_moves
    if rng.random() > nerve:
        moves = [move for move in moves if move != NUKE]
    return decide(Heuristics(view, sharp=False), moves, rng)


def decide(heuristics: Heuristics, moves: Sequence[Move], rng: Random) -> Move | None:
    state, seat = heuristics.state, heuristics.seat
    if state.to_move != heuristics.me:
        resting = state.turn != heuristics.me and state.reward is None
        return NUKE if resting and NUKE in moves and should_call(heuristics, seat.held) else None
    # Shuffled, so that no seat or card is favoured among equals.
    choices = rng.sample(moves, len(moves))
    if state.step == "reward":
        return max(_of(choices, "swap", "flip"), key=lambda move: _reward(heuristics, move))
    if state.step in ("table", "discard"):
        return _before_discard(heuristics, choices)
    return _after_discard(heuristics, choices)


def _of(moves: Sequence[Move], *verbs: str) -> list[Move]:
    return [move for move in moves if move.verb in verbs]


def _before_discard(heuristics: Heuristics, moves: Sequence[Move]) -> Move:
    hand, (table,) = heuristics.seat.hand, heuristics.seat.table
    plays = [
        move
        for move in _of(moves, "discard", "flash")
        if move.card != SCAVENGE
        or move.verb == "discard"
        or move.theirs in heuristics.values.wanted
    ]
    best, score = _plan(heuristics, plays, hand, table, heuristics.seat.exposed)
    score += _WORTH_A_CHANGE
    for change in _of(moves, "table"):
        new_hand = [*without(hand, [change.card]), table]
        new_plays = _with_card_replaced(plays, change.card, table)
        _, new_score = _plan(heuristics, new_plays, new_hand, change.card, seen=False)
        if new_score > score:
            best, score = change, new_score
    return best


def _with_card_replaced(plays: Sequence[Move], old: str, new: str) -> list[Move]:
    """The same plays, for a hand in which the old table card has taken an object's place."""
    swapped = {old: new}
    return [
        Move(
            move.verb,
            swapped.get(move.card, move.card),
            move.target,
            swapped.get(move.mine, move.mine),
            move.theirs,
        )
        for move in plays
    ]


def _plan(
    heuristics: Heuristics, plays: Sequence[Move], hand: Sequence[str], table: str, seen: bool
) -> tuple[Move, float]:
    """The best discard or flash with this table card, and what the whole turn is then worth."""
    scored = [(_play(heuristics, move, hand, table), move) for move in plays]
    score, best = max(scored, key=lambda pair: pair[0])
    if heuristics.sharp:
        left = _hand_after(best, hand)
        fight = _fight_scorer(heuristics, left, table, seen)
        score += max(0.0, *(fight(rival) - _WORTH_A_FIGHT for rival in heuristics.rivals.values()))
        score -= heuristics.danger(heuristics.kept(left, table), table, seen)
    else:
        score -= heuristics.danger(hand, table, seen=False)
    return best, score


def _hand_after(move: Move, hand: Sequence[str]) -> list[str]:
    left = without(hand, [move.card, move.mine])
    return [*left, move.theirs or HIDDEN] if move.mine else left


def _play(heuristics: Heuristics, move: Move, hand: Sequence[str], table: str) -> float:
    left = _hand_after(move, hand)
    score = heuristics.at_rest(left, table)
    if move.verb == "discard" or move.card == SCAVENGE:
        return score
    if move.card == FLARE:
        hidden = any(rival.table == HIDDEN for rival in heuristics.rivals.values())
        return score + (_LOOK if hidden else _POINTLESS)
    assert move.target is not None
    rival = heuristics.rivals[move.target]
    if move.card == PICKPOCKET:
        return (
            score + heuristics.blind_gain(rival, [*left, table]) - heuristics.gift(move.mine, rival)
        )
    if move.card == FALLOUT:
        return score + rival.table_stake
    return score + _look(heuristics, move.card, rival)


def _look(heuristics: Heuristics, card: str, rival: Rival) -> float:
    """A Peek or an X-Ray. Best spent on whoever catches our cards, or on a caller."""
    theirs = heuristics.state.seats[rival.seat]
    cards = theirs.character if card == PEEK else theirs.held
    if HIDDEN not in cards:
        return _POINTLESS
    interest = 1 + (rival is heuristics.catcher) + 2 * (rival.seat in heuristics.state.callers)
    return _LOOK * interest * cards.count(HIDDEN) / len(cards)


def _fight_scorer(
    heuristics: Heuristics, hand: Sequence[str], table: str, seen: bool
) -> Callable[[Rival], float]:
    defeat, showing = heuristics.defeat(hand, table), heuristics.showing(hand, table, seen)
    held = [*hand, table]

    def score(rival: Rival) -> float:
        won, lost = heuristics.odds(table, rival)
        if not won or not (heuristics.sharp or won == 1):
            return _POINTLESS
        return won * heuristics.spoils(rival, held) - lost * defeat - showing

    return score


def _after_discard(heuristics: Heuristics, moves: Sequence[Move]) -> Move:
    hand, (table,) = heuristics.seat.hand, heuristics.seat.table
    fight = _fight_scorer(heuristics, hand, table, heuristics.seat.exposed)
    fights = {
        move: fight(heuristics.rivals[move.target])
        for move in _of(moves, "fight")
        if move.target is not None
    }
    if fights and max(fights.values()) > _WORTH_A_FIGHT:
        return max(fights, key=fights.__getitem__)
    give = max(_of(moves, "give"), key=lambda move: heuristics.after_giving(move.card, hand, table))
    if NUKE in moves and should_call(heuristics, [*without(hand, [give.card]), table]):
        return NUKE
    return give


def _reward(heuristics: Heuristics, move: Move) -> float:
    hand, (table,) = heuristics.seat.hand, heuristics.seat.table
    if move == FLIP:
        return (
            heuristics.at_rest(hand, table)
            + heuristics.showing(hand, table, seen=False)
            + _WORTH_A_SWAP
        )
    assert heuristics.state.reward is not None
    loser = heuristics.rivals[heuristics.state.reward.loser]
    taken = loser.table if move.theirs == TABLE else HIDDEN
    if move.mine == TABLE:
        given, table = table, taken
    else:
        given, hand = move.mine, [*without(hand, [move.mine]), taken]
    prize = (
        loser.table_stake if move.theirs == TABLE else heuristics.blind_gain(loser, [*hand, table])
    )
    disarmed = _WORTH_A_SWAP * (move.mine == TABLE)
    return heuristics.at_rest(hand, table) + prize - heuristics.gift(given, loser) - disarmed
