"""The choice at each step of a turn."""

from collections.abc import Callable, Sequence
from random import Random

from game.ai.clans.calls import should_call
from game.ai.clans.judge import Judge
from game.ai.clans.rivals import Rival
from game.core.zones import HIDDEN, without
from game.rules.clans.cards import FALLOUT, FLARE, PEEK, PICKPOCKET, SCAVENGE
from game.rules.clans.moves import FLIP, NUKE, TABLE, Move

_WORTH_A_FIGHT = 0.05
_WORTH_A_CHANGE = 0.005
_WORTH_A_SWAP = 0.01
_LOOK = 0.02
"""What it is worth to learn something that we do not know yet."""
_POINTLESS = -1.0


def decide(judge: Judge, moves: Sequence[Move], rng: Random) -> Move | None:
    state, seat = judge.state, judge.seat
    if state.to_move != judge.me:
        resting = state.turn != judge.me and state.reward is None
        return NUKE if resting and NUKE in moves and should_call(judge, seat.held) else None
    # Shuffled, so that no seat or card is favoured among equals.
    choices = rng.sample(moves, len(moves))
    if state.step == "reward":
        return max(_of(choices, "swap", "flip"), key=lambda move: _reward(judge, move))
    if state.step in ("table", "discard"):
        return _before_discard(judge, choices)
    return _after_discard(judge, choices)


def _of(moves: Sequence[Move], *verbs: str) -> list[Move]:
    return [move for move in moves if move.verb in verbs]


def _before_discard(judge: Judge, moves: Sequence[Move]) -> Move:
    hand, (table,) = judge.seat.hand, judge.seat.table
    plays = [
        move
        for move in _of(moves, "discard", "flash")
        if move.card != SCAVENGE or move.verb == "discard" or move.theirs in judge.prospects.wanted
    ]
    best, score = _plan(judge, plays, hand, table, judge.seat.exposed)
    score += _WORTH_A_CHANGE
    for change in _of(moves, "table"):
        new_hand = [*without(hand, [change.card]), table]
        new_plays = _with_card_replaced(plays, change.card, table)
        _, new_score = _plan(judge, new_plays, new_hand, change.card, seen=False)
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
    judge: Judge, plays: Sequence[Move], hand: Sequence[str], table: str, seen: bool
) -> tuple[Move, float]:
    """The best discard or flash with this table card, and what the whole turn is then worth."""
    scored = [(_play(judge, move, hand, table), move) for move in plays]
    score, best = max(scored, key=lambda pair: pair[0])
    if judge.sharp:
        left = _hand_after(best, hand)
        fight = _fight_scorer(judge, left, table, seen)
        score += max(0.0, *(fight(rival) - _WORTH_A_FIGHT for rival in judge.rivals.values()))
        score -= judge.danger(judge.kept(left, table), table, seen)
    else:
        score -= judge.danger(hand, table, seen=False)
    return best, score


def _hand_after(move: Move, hand: Sequence[str]) -> list[str]:
    left = without(hand, [move.card, move.mine])
    return [*left, move.theirs or HIDDEN] if move.mine else left


def _play(judge: Judge, move: Move, hand: Sequence[str], table: str) -> float:
    left = _hand_after(move, hand)
    score = judge.at_rest(left, table)
    if move.verb == "discard" or move.card == SCAVENGE:
        return score
    if move.card == FLARE:
        hidden = any(rival.table == HIDDEN for rival in judge.rivals.values())
        return score + (_LOOK if hidden else _POINTLESS)
    assert move.target is not None
    rival = judge.rivals[move.target]
    if move.card == PICKPOCKET:
        return score + judge.blind_gain(rival, [*left, table]) - judge.gift(move.mine, rival)
    if move.card == FALLOUT:
        return score + rival.table_stake
    return score + _look(judge, move.card, rival)


def _look(judge: Judge, card: str, rival: Rival) -> float:
    """A Peek or an X-Ray. Best spent on whoever catches our cards, or on a caller."""
    theirs = judge.state.seats[rival.seat]
    cards = theirs.character if card == PEEK else theirs.held
    if HIDDEN not in cards:
        return _POINTLESS
    interest = 1 + (rival is judge.catcher) + 2 * (rival.seat in judge.state.callers)
    return _LOOK * interest * cards.count(HIDDEN) / len(cards)


def _fight_scorer(
    judge: Judge, hand: Sequence[str], table: str, seen: bool
) -> Callable[[Rival], float]:
    defeat, showing = judge.defeat(hand, table), judge.showing(hand, table, seen)
    held = [*hand, table]

    def score(rival: Rival) -> float:
        won, lost = judge.odds(table, rival)
        if not won or not (judge.sharp or won == 1):
            return _POINTLESS
        return won * judge.spoils(rival, held) - lost * defeat - showing

    return score


def _after_discard(judge: Judge, moves: Sequence[Move]) -> Move:
    hand, (table,) = judge.seat.hand, judge.seat.table
    fight = _fight_scorer(judge, hand, table, judge.seat.exposed)
    fights = {
        move: fight(judge.rivals[move.target])
        for move in _of(moves, "fight")
        if move.target is not None
    }
    if fights and max(fights.values()) > _WORTH_A_FIGHT:
        return max(fights, key=fights.__getitem__)
    give = max(_of(moves, "give"), key=lambda move: judge.after_giving(move.card, hand, table))
    if NUKE in moves and should_call(judge, [*without(hand, [give.card]), table]):
        return NUKE
    return give


def _reward(judge: Judge, move: Move) -> float:
    hand, (table,) = judge.seat.hand, judge.seat.table
    if move == FLIP:
        return judge.at_rest(hand, table) + judge.showing(hand, table, seen=False) + _WORTH_A_SWAP
    assert judge.state.reward is not None
    loser = judge.rivals[judge.state.reward.loser]
    taken = loser.table if move.theirs == TABLE else HIDDEN
    if move.mine == TABLE:
        given, table = table, taken
    else:
        given, hand = move.mine, [*without(hand, [move.mine]), taken]
    prize = loser.table_stake if move.theirs == TABLE else judge.blind_gain(loser, [*hand, table])
    disarmed = _WORTH_A_SWAP * (move.mine == TABLE)
    return judge.at_rest(hand, table) + prize - judge.gift(given, loser) - disarmed
