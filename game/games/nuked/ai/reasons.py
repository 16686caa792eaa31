"""Each move of Nuked in one sentence, with what speaks for it."""

from collections.abc import Sequence

from game.core.wording import counted
from game.games.nuked.ai.estimates import need_of
from game.games.nuked.ai.fate_odds import fates_left
from game.games.nuked.ai.heuristic_bot import NukedView
from game.games.nuked.ai.heuristics import DEAREST
from game.games.nuked.ai.plans import plan
from game.games.nuked.rules.cards import (
    AA,
    BOMBER,
    BUNKER,
    CARDS,
    EMP,
    FATES,
    MILITIA,
    NUKE,
    ROBOTS,
    SCORERS,
    SUPPLIES,
    SWARM,
    TRUCE,
    VALUE,
    worth,
)
from game.games.nuked.rules.legal import answering_card
from game.games.nuked.rules.moves import PASS, Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import State

_FAR_BEHIND = 50


def reason(view: NukedView, move: Move, names: Sequence[str]) -> str:
    state = view.state
    assert view.player is not None
    seat = state.seat_of(view.player)
    who = "" if move.target is None else names[state.seats[move.target].player]
    if move.verb == "choose":
        return f"Trade hands with {who}: their cards may serve you better."
    if state.question is not None:
        return _answer(state, seat, answering_card(state.question), move, len(view.legal_moves) > 1)
    match move.verb:
        case "fate":
            return _fate(view, seat)
        case "pass":
            return "Pass: you have no cards to play."
        case "discard":
            return f"Discard {counted(len(move.spent), 'card')} and draw for something better."
        case "play" if move.target is None:
            return _at_home(view, seat, move)
        case "play":
            return _aimed(state, seat, move, who)
    return _from_the_table(state, seat, move, who)


def _answer(state: State, seat: int, card: str, move: Move, has_card: bool) -> str:
    name, own = CARDS[card].name, state.seats[seat]
    if move == PASS and has_card:
        return f"Take the hit, and keep your {name} for when you have more to lose."
    if move == PASS:
        return f"Take the hit: you have no {name} to stop it."
    if card != TRUCE:
        return f"Play your {name} to save your robots."
    saved = f"your {own.score} points" if own.score else "your settlement"
    return f"Play your {name}: it saves {saved} and costs no turn."


def _fate(view: NukedView, seat: int) -> str:
    state = view.state
    left = fates_left(view)
    good, bad = ([FATES[card].omen for card in left].count(omen) for omen in ("good", "bad"))
    rivals = [other for other in range(state.players) if state.are_rivals(seat, other)]
    closest = min(need_of(state, rival) for rival in rivals)
    behind = need_of(state, seat) - closest
    if behind >= _FAR_BEHIND:
        return f"Tempt FATE: you are {behind} points behind, so an upset is worth the risk."
    need = need_of(state, seat)
    can_win = any(it.card in SCORERS and VALUE[it.card] >= need for it in view.legal_moves)
    if need <= DEAREST and not can_win and seat == state.turn:
        return f"Tempt FATE: your hand cannot score the last {need} points now, and luck may help."
    if good > bad:
        return f"Tempt FATE: what is left holds more good luck than bad, {good} to {bad}."
    if not state.seats[seat].score:
        return "Tempt FATE while you have no points to lose."
    if closest <= DEAREST:
        return f"Tempt FATE: a rival is only {closest} points from winning, and luck may stop them."
    return "Tempt FATE: it is a risk, but a lucky card is a gift on top of your turn."


def _at_home(view: NukedView, seat: int, move: Move) -> str:
    state, planned = view.state, plan(view, move)
    card, own, need = CARDS[move.card], state.seats[seat], need_of(state, seat)
    if card.id in SUPPLIES:
        stock = worth(own.settlement, SUPPLIES)
        if planned:
            return f"Store the {card.name}: then you can afford {CARDS[planned.settler].name}."
        return f"Store the {card.name}, so that you have {stock + card.value} to spend on SETTLERS."
    if card.id in SCORERS:
        return _recruiting(move, need)
    if card.id == BUNKER and planned:
        best = CARDS[planned.settler]
        gain = "for the win" if best.value >= need else "next turn"
        return f"Play the BUNKER: you are safe for a round, and {best.name} moves in free {gain}."
    if card.id == BUNKER:
        return "Play the BUNKER: nobody can attack you until your next turn."
    if card.id == EMP:
        rivals = (
            other for number, other in enumerate(state.seats) if state.are_rivals(seat, number)
        )
        if points := sum(worth(rival.settlement, ROBOTS) for rival in rivals):
            return f"Play the EMP: your rivals have {points} points in robots to lose."
        return "Play the EMP to clear the table of robots, and draw a new card."
    return "Play the ROBOT MOTHER: on later turns you can buy your rivals' robots away."


def _recruiting(move: Move, need: int) -> str:
    card = CARDS[move.card]
    waste = total(move.spent) - card.value
    if card.id in MILITIA:
        wins = -waste >= need
        return f"Enlist {card.name}" + (" and win." if wins else ": it scores, and can raid later.")
    if card.value >= need:
        return f"Move {card.name} in: those {card.value} points win you the game."
    price = "for free" if not move.spent else "with nothing wasted" if not waste else ""
    gain = f"{card.value} points {price}".strip()
    return f"Move {card.name} in: {gain}, and you need only {need - card.value} more."


def _aimed(state: State, seat: int, move: Move, who: str) -> str:
    assert move.target is not None
    other = state.seats[move.target]
    stock, need = worth(other.settlement, SUPPLIES), need_of(state, move.target)
    if move.card == NUKE and TRUCE in other.hand:
        return f"NUKE {who} to make them use up the TRUCE that you saw."
    if move.card == NUKE and need <= DEAREST:
        return f"NUKE {who}: they are only {need} points from winning."
    if move.card == NUKE:
        loss = f"{other.score} points" if other.score else "all that they have built"
        return f"NUKE {who}: without a TRUCE, they lose {loss}."
    if move.card == SWARM and need <= min(stock, DEAREST):
        return f"SWARM {who}: they have the supplies to buy their last {need} points."
    if move.card == SWARM and state.options.swarm_steals:
        return f"SWARM {who}: it brings you their {stock} in supplies, and no TRUCE can stop it."
    if move.card == SWARM:
        return f"SWARM {who}: it eats their {stock} in supplies, and no TRUCE can stop it."
    if move.card == BOMBER:
        return f"Send the BOMBER over {who}: on later turns you can bomb there and still play."
    if move.card == AA:
        sky = "your own settlement" if move.target == seat else who
        return f"Fire the AA to clear the sky over {sky}."
    return f"Turn the RADAR on {who}, so that you know what they hold."


def _from_the_table(state: State, seat: int, move: Move, who: str) -> str:
    if move.verb == "move-bomber":
        return f"Fly your BOMBER to {who}, so that you can bomb there instead."
    victim = CARDS[move.card]
    if move.verb == "raid":
        return f"Raid {who}'s {victim.name}: you lose a MILITIA, they lose {victim.value} points."
    if move.verb == "bomb":
        return f"Bomb {who}'s {victim.name}: they lose {victim.value} points, and you still play."
    after = "win" if victim.value >= need_of(state, seat) else "still play"
    return f"Take {victim.name} from {who}: you gain their {victim.value} points, and {after}."
