"""One sentence for a hint. It claims only what the view shows, or says that it is a guess."""

from collections.abc import Sequence

from game.core.match import View
from game.core.wording import counted
from game.core.zones import HIDDEN, without
from game.games.clans.ai.heuristics import Heuristics
from game.games.clans.ai.plans import TablePlan, table_plan
from game.games.clans.rules.cards import (
    CARDS,
    FALLOUT,
    FLARE,
    OBJECT_CLAN,
    PEEK,
    PICKPOCKET,
    SCAVENGE,
    title,
)
from game.games.clans.rules.countdown import call_is_checked
from game.games.clans.rules.moves import TABLE, Move
from game.games.clans.rules.state import State

_LIKELY = 0.5


def reason(view: View[State, Move], move: Move, names: Sequence[str]) -> str:
    heuristics = Heuristics(view, sharp=True)
    match move.verb:
        case "nuke":
            return _call(heuristics)
        case "table":
            why = _table(table_plan(view, move.card), names)
            return f"Lay {title(move.card)} on the table: {why}."
        case "discard":
            return f"Discard {title(move.card)}: {_discard(heuristics, move.card, names)}."
        case "give":
            return _give(heuristics, move.card, names)
        case "flash":
            return _flash(heuristics, move, names)
        case "fight":
            assert move.target is not None
            return f"Fight {names[move.target]}: {_fight(heuristics, move.target)}."
        case "swap":
            return _swap(heuristics, move, names)
        case "flip":
            return "Flip your table card face down, and keep the cards that you hold."
        case "pass":
            return "Take no reward, and keep the cards that you hold."


def _call(heuristics: Heuristics) -> str:
    state, goals = heuristics.state, heuristics.values.goals(heuristics.seat.held)
    if not call_is_checked(state):
        return "Call Nuke! now: in the last round a call is free, and it breaks ties."
    if goals < state.options.goals_to_call:
        return "Call Nuke! as a gamble: you are out unless more Goal Cards come in time."
    edge = (
        "you win a tie with anyone who has not called"
        if state.callers
        else "the first caller wins a tie"
    )
    return f"Call Nuke! now: you hold {counted(goals, 'Goal Card')}, and {edge}."


def _table(plan: TablePlan, names: Sequence[str]) -> str:
    rival, old = "" if plan.rival is None else names[plan.rival], title(plan.old)
    return {
        "fight": f"it beats {rival}'s table card",
        "attack": f"it is the card to try against {rival}, who has called",
        "guard": "face down, it is harder to beat once you call",
        "shelter": f"that takes {old} off the front line",
        "store": "it counts there too, and leaves more room in your hand",
        "arm": "your clanless card there can win no fight",
        "hide": "face down, it keeps your rivals guessing",
        "discard": f"that frees {old} to be discarded",
        "give": f"that frees {old} to be given away",
    }[plan.purpose]


def _spare(heuristics: Heuristics, card: str) -> str:
    """Why the card can be done without."""
    values, held = heuristics.values, heuristics.seat.held
    if values.goals(without(held, [card])) < values.goals(held):
        return "it costs you a Goal Card, but one card must go"
    if card in values.wanted:
        return "it is of your clan, but adds no Goal Card now"
    if CARDS[card].kind == "flash":
        return "it can never be a Goal Card"
    return "it is not of your clan" if card in OBJECT_CLAN else "it is of no use to any clan"


def _discard(heuristics: Heuristics, card: str, names: Sequence[str]) -> str:
    catcher = heuristics.catcher
    if catcher and card not in heuristics.values.wanted and catcher.chance_own(card) >= _LIKELY:
        return f"it is not of your clan, and {names[catcher.seat]} may well want it"
    return _spare(heuristics, card)


def _give(heuristics: Heuristics, card: str, names: Sequence[str]) -> str:
    catcher = heuristics.catcher
    if catcher is None:
        return f"Put {title(card)} on the deck: {_spare(heuristics, card)}."
    why = _spare(heuristics, card)
    harmless = card in OBJECT_CLAN and catcher.chance_own(card) < 1 - _LIKELY
    if harmless and card not in heuristics.values.wanted:
        why += ", and probably not of theirs"
    return f"Give {title(card)} to {names[catcher.seat]}: {why}."


def _flash(heuristics: Heuristics, move: Move, names: Sequence[str]) -> str:
    opening = f"Play {title(move.card)}"
    if move.card == FLARE:
        return f"{opening} to have every rival's table card face up before you fight."
    if move.card == SCAVENGE:
        gain = _gain(heuristics, move.mine, move.theirs)
        return f"{opening} to trade {title(move.mine)} for {title(move.theirs)}{gain}."
    assert move.target is not None
    opening += f" on {names[move.target]}"
    called = move.target in heuristics.state.callers
    if move.card == PICKPOCKET:
        hope = "break the caller's pair" if called else "take a card that they need"
        return f"{opening}, leaving them {title(move.mine)}: you may {hope}."
    if move.card == FALLOUT:
        whose = "the caller's" if called else "their"
        return f"{opening} to discard {whose} table card, in case it is a Goal Card."
    if move.card == PEEK and called:
        return f"{opening} to see the caller's clan, and so which card to take from them."
    if move.card == PEEK:
        return f"{opening} to see their clan, and so which cards to keep from them."
    return f"{opening} to see their cards before you choose a fight."


def _gain(heuristics: Heuristics, given: str, taken: str) -> str:
    values, held = heuristics.values, heuristics.seat.held
    goals = values.goals([*without(held, [given]), taken])
    if goals > values.goals(held):
        return f", which makes {counted(goals, 'Goal Card')}"
    return ", which is of your clan" if taken in values.wanted else ""


def _fight(heuristics: Heuristics, target: int) -> str:
    (mine,), rival = heuristics.seat.table, heuristics.rivals[target]
    won, _ = heuristics.odds(mine, rival)
    if target in heuristics.state.callers:
        prize = "a swap may break the caller's pair"
    elif rival.table in heuristics.values.wanted:
        prize = f"you can then take {title(rival.table)}"
    else:
        prize = "a swap may cost them a card that they need"
    if not won:
        return "you cannot win, but both table cards will lie face up"
    if rival.table != HIDDEN:
        return f"your table card beats theirs, and {prize}"
    return f"you win about {max(1, round(won * 10))} in 10 such fights, and {prize}"


def _swap(heuristics: Heuristics, move: Move, names: Sequence[str]) -> str:
    assert heuristics.state.reward is not None
    loser = heuristics.rivals[heuristics.state.reward.loser]
    given = heuristics.seat.table[0] if move.mine == TABLE else move.mine
    called = loser.seat in heuristics.state.callers
    hope = "it may break the caller's pair" if called else "it may be one that they need"
    if move.theirs != TABLE:
        return f"Swap {title(given)} for a card from {names[loser.seat]}'s hand: {hope}."
    gain = _gain(heuristics, given, loser.table)
    return f"Swap {title(given)} for {title(loser.table)}{gain or f': {hope}'}."
