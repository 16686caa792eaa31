"""Whose decision it is, and what they can do."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.wording import counted
from game.games.nuked.rules.cards import CARDS, SETTLERS, TRUCE
from game.games.nuked.rules.legal import answering_card
from game.games.nuked.rules.moves import PASS, Move
from game.games.nuked.rules.state import Question, TradeQuestion
from game.games.nuked.words.previews import preview
from game.ui.gfx.theme import AQUA, PAPER, RED, YELLOW
from game.ui.table.prompt import Choice, Prompt

if TYPE_CHECKING:
    from game.games.nuked.ui.table import NukedTable

_WAYS_TO_PLAY = ("to your settlement", "onto a rival")


def prompt_for(table: "NukedTable") -> Prompt:
    state = table.state
    if table.dealing:
        return Prompt("Dealing", f"First to {state.options.goal} points wins", colour=PAPER)
    if state.winners is not None:
        return Prompt("Game over")
    if table.animator.paused:
        done = Choice("Got it", table.animator.resume, YELLOW)
        return Prompt("RADAR", "They stay listed by that seat.", [done], AQUA)
    if table.tempter is not None:
        who = "You tempt" if table.is_you(table.tempter) else f"{table.name(table.tempter)} tempts"
        return Prompt("FATE!", f"{who} FATE.", colour=AQUA)
    if state.question is not None:
        return _question(table, state.question)
    player = state.seats[state.turn].player
    title = "YOUR TURN" if table.is_you(player) else f"{table.name(player)}'s turn"
    if not table.moves:
        return Prompt(title, colour=YELLOW if table.players[player].is_person else PAPER)
    if (paying := table.choices.paying) is not None:
        buttons = [
            Choice("Pay", table.choices.pay, YELLOW),
            Choice("Change", table.choices.pay_another_way, AQUA, "Or click a card on the shelf."),
            Choice("Cancel", table.choices.clear),
        ]
        return Prompt(
            title, preview(state, paying, table.client.names), buttons, line_colour=YELLOW
        )
    return Prompt(title, *_turn(table))


def _turn(table: "NukedTable") -> tuple[str, list[Choice]]:
    choices, moves = table.choices, table.moves
    if PASS in moves:
        return "Your hand is empty.", [Choice("Pass", partial(table.play, PASS), YELLOW)]
    cards = counted(choices.discard_size, "card")
    if choices.discarding:
        label = f"Discard {len(choices.marked or ())} of {choices.discard_size}"
        buttons = [Choice(label, choices.discard if choices.discard_ready else None, YELLOW)]
        if choices.must_discard:
            return f"Nothing to play. Click {cards} to discard.", buttons
        return f"Click {cards} to discard.", [*buttons, Choice("Cancel", choices.clear)]
    discard = [Choice(f"Discard {cards}", choices.begin_discard)] if choices.discard_size else []
    if table.state.free_settler and any(
        move.card in SETTLERS and move.verb == "play" for move in moves
    ):
        return "Out of the BUNKER: one SETTLER moves in free!", discard
    verbs = {move.verb for move in moves}
    or_play = " first, or just play a card" * ("play" in verbs)
    if "bomb" in verbs:
        return f"Drag your BOMBER onto a settler{or_play}.", discard
    if "steal" in verbs:
        return f"Drag a rival's robot to your MOTHER{or_play}.", discard
    if "raid" in verbs:
        play = "a card to play it, or " * ("play" in verbs)
        return f"Drag {play}a MILITIA onto its victim.", discard
    aimed = {move.target not in (None, table.state.turn) for move in moves if move.verb == "play"}
    ways = [way for at_rival, way in enumerate(_WAYS_TO_PLAY) if at_rival in aimed]
    if ways:
        return f"Drag a bright card {' or '.join(ways)}.", discard
    if "move-bomber" in verbs:
        return "Drag your BOMBER to another settlement.", discard
    return "Press Tempt FATE.", discard


def _question(table: "NukedTable", question: Question) -> Prompt:
    player = table.state.seats[question.seat].player
    name = table.name(player)
    if isinstance(question, TradeQuestion):
        who = "Click" if table.is_you(player) else f"{name}, click"
        line = (
            f"{who} a lit seat to take its hand." if table.moves else f"{name} is choosing a hand."
        )
        return Prompt("Trade hands", line, colour=AQUA)
    card = CARDS[answering_card(question)]
    title = "NUKE incoming!" if card.id == TRUCE else "EMP incoming!"
    if not table.moves:
        asked = "Do you" if table.is_you(player) else f"Does {name}"
        return Prompt(title, f"{asked} have a {card.name}?", colour=RED)
    defence, saved = Move("play", card.id), "settlement" if card.id == TRUCE else "robots"
    reason = table.client.why_not(defence)
    buttons = [
        Choice(f"Play {card.name}", None if reason else partial(table.play, defence), YELLOW),
        Choice("Take the hit", partial(table.play, PASS)),
    ]
    return Prompt(title, reason or f"Your {card.name} would save your {saved}.", buttons, RED)


def cover_reason(table: "NukedTable") -> str:
    question = table.state.question
    if question is None:
        return f"Your turn, in seat {table.state.turn + 1}."
    return "A NUKE is coming for you." if answering_card(question) == TRUCE else "An EMP is coming."
