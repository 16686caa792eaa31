"""The prompt, with its buttons."""

from functools import partial

from game.core.decision import Decision, Ref
from game.core.wording import winners_headline
from game.games.nuked.decisions import DISCARDS, discard_size, move_of
from game.games.nuked.rules.cards import CARDS
from game.games.nuked.rules.legal import answering_card
from game.games.nuked.rules.state import State, TradeQuestion
from game.games.nuked.ui.display import Display
from game.games.nuked.words import prompts
from game.ui.gfx.theme import AQUA, PAPER, RED, YELLOW
from game.ui.table.base import Table
from game.ui.table.prompt import ANOTHER_WAY, CANCEL, CONFIRM, ON_A_PHONE, Choice, Prompt


def prompt_for(table: Table[State], display: Display) -> Prompt:
    state, names, question = table.state, display.names, display.question
    if display.dealing:
        return Prompt(*prompts.dealing(state), colour=PAPER)
    if state.winners is not None:
        return Prompt(winners_headline(table.client.names.of, state.winners))
    if table.animator.paused and table.reading is None:
        done = Choice("Got it", table.animator.resume, YELLOW, key="resume")
        return Prompt(*prompts.RADAR, [done], AQUA)
    if display.tempter is not None:
        return Prompt(*prompts.tempting(display.tempter, names), colour=AQUA)
    title, decision = prompts.title(state, question, names), table.picker.decision
    player, trading = state.seats[display.acting_seat].player, isinstance(question, TradeQuestion)
    if decision is None or not decision.options:
        if question is None and table.players[player].on_phone and table.client.resting:
            return Prompt(title, ON_A_PHONE.format(name=table.name(player)))
        if question is None:
            return Prompt(title, colour=YELLOW if table.players[player].is_person else PAPER)
        return Prompt(title, prompts.waiting(state, question, names), (), AQUA if trading else RED)
    if trading:
        return Prompt(title, prompts.click_seat(player, names), colour=AQUA)
    buttons = [
        Choice(step.label, partial(table.choose, step), key=step)
        for step in table.picker.next_steps()
        if step in (DISCARDS, Ref("pass"))
    ]
    if question is None:
        return _turn(table, decision, Prompt(title, choices=buttons))
    card = CARDS[answering_card(question)]
    defences = table.picker.options(Ref("hand", card=card.id))
    play = partial(table.choose, *defences[0].steps) if defences else None
    buttons = [Choice(f"Play {card.name}", play, YELLOW, key="defend"), *buttons]
    return Prompt(title, decision.prompt, buttons, RED)


def _turn(table: Table[State], decision: Decision, prompt: Prompt) -> Prompt:
    picker, size = table.picker, discard_size(decision)
    cancel = Choice("Cancel", table.cancel, key=CANCEL)
    if picker.selected and not picker.selected.any_order:
        pay = Choice(picker.selected.label, table.confirm, YELLOW, key=CONFIRM)
        change = Choice("Change", picker.select_next, AQUA, prompts.CHANGE_TIP, ANOTHER_WAY)
        line = picker.selected.preview
        return Prompt(prompt.title, line, [pay, change, cancel], line_colour=YELLOW)
    if size and DISCARDS not in picker.next_steps():
        forced, marked = DISCARDS not in picker.taken, sum(bool(it.card) for it in picker.taken)
        discard = table.confirm if picker.selected else None
        buttons = [Choice(f"Discard {marked} of {size}", discard, YELLOW, key=CONFIRM), cancel]
        return Prompt(prompt.title, prompts.click_discards(size, forced), buttons[: 2 - forced])
    line = prompts.turn(table.state, [move_of(option) for option in decision.options], mouse=True)
    buttons = [it if it.key == DISCARDS else it._replace(colour=YELLOW) for it in prompt.choices]
    return Prompt(prompt.title, line, buttons)
