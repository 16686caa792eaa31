"""What a move of Nuked would do, and what its button says."""

from game.core.decision import Names
from game.core.wording import counted, listed
from game.games.nuked.rules.cards import CARDS, EMP, ROBOTS, SCORERS, SUPPLIES, SWARM, VALUE, worth
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import State

_LABELS = {"fate": "Tempt FATE", "choose": "Trade hands", "raid": "Raid", "move-bomber": "Fly"}
_PREVIEWS = {
    "bomb": "Bomb {card}: pay {paid}, {waste} wasted",
    "steal": "Take {card}: pay {paid}, {waste} wasted",
    "raid": "Raid: {card} and your {spent} both go",
    "move-bomber": "Fly your BOMBER here",
    "discard": "Discard {spent}, and draw again",
    "supply": "Stock {card}: +{value} supplies",
    "settler": "Move in: pay {paid}, {waste} wasted",
    "militia": "Enlist: pay {paid} in settlers, {waste} wasted",
    "nuke": "NUKE: destroy {points} points and {supplies} in supplies, barring a TRUCE",
    "swarm": "SWARM: destroy {supplies} in supplies",
    "plunder": "SWARM: steal {supplies} in supplies",
}


def gain(move: Move) -> int:
    """What a move adds to its maker's score, less any settlers that it costs."""
    joins = move.verb in ("play", "steal") and move.card in SCORERS
    return VALUE[move.card] * joins - worth(move.spent, SCORERS) if move.card else 0


def label(state: State, move: Move) -> str:
    if move.verb == "pass":
        return "Pass" if state.question is None else "Take the hit"
    if move.verb == "discard":
        return f"Discard {counted(len(move.spent), 'card')}"
    return _LABELS.get(move.verb) or ("Pay" if move.spent else f"Play {CARDS[move.card].name}")


def preview(state: State, move: Move, names: Names) -> str:
    """In Warmonger it also says whether the turn goes on."""
    if move.verb == "fate":
        return "Draw a FATE card. It may be a gift, or cost you cards or a turn."
    if move.verb == "pass":
        return "End your turn." if state.question is None else "Let the attack land."
    if move.verb == "choose" and move.target is not None:
        return f"Trade hands with {names.of[state.seats[move.target].player]}."
    result = _result(state, move)
    if not state.options.warmonger or state.question is not None:
        return result
    goes_on = move.verb in ("bomb", "steal")
    return f"{result}. Your turn goes on." if goes_on else f"{result}. Ends your turn."


def _result(state: State, move: Move) -> str:
    card, key = CARDS.get(move.card), str(move.verb)
    if card and move.verb == "play":
        key = card.id if card.kind == "special" else card.kind
        if key == "settler" and not move.spent:
            return "Move in: free, thanks to the BUNKER"
        if key == SWARM and state.options.swarm_steals:
            key = "plunder"
        if key == EMP:
            own = worth(state.seats[state.turn].settlement, ROBOTS) or "none"
            hit = sum(worth(seat.settlement, ROBOTS) for seat in state.seats)
            return f"EMP: hits {hit} points of robots, {own} of them yours, barring a BACKUP"
        if key not in _PREVIEWS:
            return card.brief.rstrip(".")
    target, value = state.seats[move.target or 0], card.value if card else 0
    return _PREVIEWS[key].format(
        card=card and card.name,
        value=value,
        spent=listed(CARDS[each].name for each in move.spent),
        paid=" + ".join(str(VALUE[each]) for each in move.spent),
        waste=total(move.spent) - value or "nothing",
        points=target.score,
        supplies=worth(target.settlement, SUPPLIES),
    )
