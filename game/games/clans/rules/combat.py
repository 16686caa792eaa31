"""Fights, and the winner's reward."""

from game.core.zones import hand
from game.games.clans.rules.cards import OBJECT_CLAN, beats
from game.games.clans.rules.events import Challenged, Fought, Rewarded, Verdict
from game.games.clans.rules.moves import TABLE, Move
from game.games.clans.rules.state import Reward
from game.games.clans.rules.table_actions import Lifted, Table, table_card


def verdict(card: str, other: str) -> Verdict:
    """Why a fight between two cards goes as it does. `cards.beats` says who wins it."""
    clans = {OBJECT_CLAN.get(card), OBJECT_CLAN.get(other)}
    if None in clans:
        return "both-clanless" if len(clans) == 1 else "clan-over-clanless"
    return "same-clan" if len(clans) == 1 else "stronger-clan"


def fight(table: Table, attacker: int, defender: int) -> None:
    state = table.state
    state.has_fought = True
    table.events.append(Challenged(attacker, defender))
    table.turn_up(attacker)
    table.turn_up(defender)
    (attack,), (defence,) = state.seats[attacker].table, state.seats[defender].table
    if beats(attack, defence):
        state.reward = Reward(attacker, defender)
    elif beats(defence, attack):
        state.reward = Reward(defender, attacker)
    winner = None if state.reward is None else state.reward.winner
    table.events.append(
        Fought(attacker, defender, attack, defence, winner, verdict(attack, defence))
    )


def take_reward(table: Table, move: Move) -> None:
    reward, table.state.reward = table.state.reward, None
    assert reward is not None and move.verb in ("swap", "flip", "pass")
    table.events.append(Rewarded(reward.winner, reward.loser, move.verb))
    if move.verb == "flip":
        table.turn_down(reward.winner)
    elif move.verb == "swap":
        trade(table, reward.winner, reward.loser, move.mine, move.theirs, "swap")


def trade(table: Table, taker: int, victim: int, mine: str, theirs: str, why: str) -> None:
    """Give up `mine`, a hand card or `TABLE`, for the victim's `TABLE` or a random hand card."""
    handlers = (taker, victim)
    wanted = TABLE if theirs == TABLE else table.random_card(victim)
    taken, planted = _lift(table, victim, wanted, handlers), _lift(table, taker, mine, handlers)
    table.exchange(taken, planted, why)
    table.note(taker, "took", victim, taken.card)
    table.note(taker, "planted", victim, planted.card)
    table.note(victim, "lost", taker, taken.card)
    table.note(victim, "received", taker, planted.card)
    if theirs == TABLE:
        table.note(None, "claimed", taker, taken.card)


def _lift(table: Table, seat: int, card: str, handlers: tuple[int, int]) -> Lifted:
    if card == TABLE:
        return table.lift(table.state.seats[seat].table[0], table_card(seat), handlers)
    return table.lift(card, hand(seat), handlers)
