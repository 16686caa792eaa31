"""Whose decision it is, and what they can do."""

from collections.abc import Sequence

from game.core.decision import NOT_YOUR_TURN, Names
from game.core.match import View
from game.core.wording import counted
from game.games.nuked.rules.cards import SETTLERS
from game.games.nuked.rules.moves import FATE, PASS, Move
from game.games.nuked.rules.state import Question, State, TradeQuestion, TruceQuestion

PLACES = {"storeroom": "To your Storeroom", "barracks": "To your Barracks", "settlement": "Take it"}
PLAY, AIM = "Choose where it goes.", "Choose a settlement to play it on."
RAID, TAKE = "Choose a SETTLER to raid.", "Your ROBOT MOTHER takes it for its price in supplies."
BOMB = "Choose a card to bomb, or another settlement to fly to."
DROP, NOWHERE = "Drop it on a lit place.", "There is nowhere to use that just now."
NEEDED, NOT_NEEDED = "The price cannot be met without it.", "That card is not needed."
CHANGE_TIP = "Or click a card on the shelf."
RADAR = "RADAR", "They stay listed by that seat."
# What the table says, and what is said where there is nothing to drag. The first that fits.
_TURN = {
    ("pass",): ("Your hand is empty.",) * 2,
    ("free",): ("Out of the BUNKER: one SETTLER moves in free!",) * 2,
    ("bomb", "play"): (
        "Drag your BOMBER onto a settler first, or just play a card.",
        "Choose your BOMBER to bomb first, or just play a card.",
    ),
    ("bomb",): ("Drag your BOMBER onto a settler.", "Choose your BOMBER, then its victim."),
    ("steal", "play"): (
        "Drag a rival's robot to your MOTHER first, or just play a card.",
        "Choose a rival's robot for your MOTHER first, or just play a card.",
    ),
    ("steal",): ("Drag a rival's robot to your MOTHER.", "Choose a rival's robot for your MOTHER."),
    ("raid", "play"): (
        "Drag a card to play it, or a MILITIA onto its victim.",
        "Choose a card to play, or a MILITIA to raid with.",
    ),
    ("raid",): ("Drag a MILITIA onto its victim.", "Choose a MILITIA to raid with."),
    ("home", "away"): ("Drag a bright card to your settlement or onto a rival.", "Choose a card."),
    ("home",): ("Drag a bright card to your settlement.", "Choose a card for your settlement."),
    ("away",): ("Drag a bright card onto a rival.", "Choose a card to play on a rival."),
    ("move-bomber",): ("Drag your BOMBER to another settlement.", "Choose your BOMBER to fly it."),
    (): ("Press Tempt FATE.",) * 2,
}


def title(state: State, question: Question | None, names: Names) -> str:
    if question is None:
        player = state.seats[state.turn].player
        return "YOUR TURN" if player == names.you else f"{names.of[player]}'s turn"
    if isinstance(question, TradeQuestion):
        return "Trade hands"
    return "NUKE incoming!" if isinstance(question, TruceQuestion) else "EMP incoming!"


def choose(view: View[State, Move], names: Names) -> str:
    """The prompt of a decision, which needs no mouse."""
    state, moves, question = view.state, view.legal_moves, view.state.question
    if view.player != state.to_move:
        fate = "You may tempt FATE while you wait." if FATE in moves else NOT_YOUR_TURN
        return fate if question is None else waiting(state, question, names)
    if isinstance(question, TradeQuestion):
        return "Choose a seat, and take its hand."
    if question is not None:
        truce, backup = (
            "Your TRUCE would save your settlement.",
            "Your BACKUP would save your robots.",
        )
        if len(moves) == 1:
            truce, backup = "You have no TRUCE in your hand.", "You have no BACKUP in your hand."
        return truce if isinstance(question, TruceQuestion) else backup
    if PASS not in moves and all(move.verb in ("discard", "fate") for move in moves):
        return f"Nothing to play. {discard(len(moves[0].spent))}"
    return turn(state, moves, mouse=False)


def turn(state: State, moves: Sequence[Move], mouse: bool) -> str:
    open_to = {str(move.verb) for move in moves}
    for move in (move for move in moves if move.verb == "play"):
        place = "home" if move.target in (None, state.turn) else "away"
        open_to.add("free" if state.free_settler and move.card in SETTLERS else place)
    return next(said for needs, said in _TURN.items() if open_to.issuperset(needs))[not mouse]


def discard(count: int) -> str:
    return f"Choose {counted(count, 'card')} to discard."


def click_discards(count: int, forced: bool) -> str:
    words = f"Click {counted(count, 'card')} to discard."
    return f"Nothing to play. {words}" if forced else words


def click_seat(player: int, names: Names) -> str:
    if player == names.you:
        return "Click a lit seat to take its hand."
    return f"{names.of[player]}, click a lit seat to take its hand."


def waiting(state: State, question: Question, names: Names) -> str:
    player = state.seats[question.seat].player
    if isinstance(question, TradeQuestion):
        return f"{names.of[player]} is choosing a hand."
    card = "TRUCE" if isinstance(question, TruceQuestion) else "BACKUP"
    you, other = f"Do you have a {card}?", f"Does {names.of[player]} have a {card}?"
    return you if player == names.you else other


def dealing(state: State) -> tuple[str, str]:
    return "Dealing", f"First to {state.options.goal} points wins"


def tempting(player: int, names: Names) -> tuple[str, str]:
    return "FATE!", "You tempt FATE." if player == names.you else f"{names.of[player]} tempts FATE."


def cover_reason(state: State, question: Question | None) -> str:
    if question is None:
        return f"Your turn, in seat {state.turn + 1}."
    if isinstance(question, TradeQuestion):
        return "Click the seat whose hand you want."
    return (
        "A NUKE is coming for you." if isinstance(question, TruceQuestion) else "An EMP is coming."
    )
