"""Whose decision it is, and what they can do."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.games.clans.rules.cards import CARDS, FLASHES
from game.games.clans.rules.countdown import catcher
from game.games.clans.rules.moves import FLIP, PASS
from game.games.clans.ui.choices import REWARD_BUTTONS
from game.games.clans.ui.cutscenes import winners_in_words
from game.games.clans.ui.shows import Fight
from game.games.clans.words import captions
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, INK, PAPER, RED, YELLOW, ink_on
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.prompt import Choice, Prompt, draw_choices
from game.ui.widgets.text_fitting import if_cut, narrowed

if TYPE_CHECKING:
    from game.games.clans.ui.table import ClansTable

_ONLY_MOVES = {
    "table": "Drag an object onto your table card.",
    "discard": "Drag a card to the discards.",
    "flash": "Drag a Flash Card to where it should be played.",
    "fight": "Drag your table card onto a rival to fight.",
    "nuke": "Press Nuke! to call.",
}


def prompt_for(table: "ClansTable") -> Prompt:
    state, name = table.state, table.name(table.state.turn)
    if table.dealing:
        return Prompt("Dealing", "Everyone gets a secret character and four objects.", colour=PAPER)
    if state.winners is not None:
        return Prompt("Game over")
    if table.turns_left == 0:
        return Prompt("The reveal", "Callers show first, in the order they called.", colour=RED)
    if table.animator.paused:
        done = Choice("Got it", table.animator.resume, YELLOW)
        return Prompt("For your eyes only", "It is written in your notebook.", [done], AQUA)
    if table.caller is not None:
        calls = "You call" if table.is_you(table.caller) else f"{table.name(table.caller)} calls"
        return Prompt(f"{calls} Nuke!", "Play goes on until the reveal.", colour=RED)
    if table.fight is not None:
        return _fight(table, table.fight)
    if (flash := table.flash) is not None:
        card = CARDS[flash.card]
        aim = "" if flash.target is None else f"On {table.name(flash.target)}: "
        plays = "You play" if table.is_you(flash.seat) else f"{name} plays"
        return Prompt(f"{plays} {card.name}", aim + card.brief, colour=AQUA)
    title = "Your turn" if table.is_you(state.turn) else f"{name}'s turn"
    if table.moves:
        return Prompt(title, *_turn(table))
    return Prompt(title, colour=YELLOW if table.players[state.turn].is_person else PAPER)


def _turn(table: "ClansTable") -> tuple[str, list[Choice]]:
    state, begun, left = table.state, table.choices.begun, catcher(table.state)
    if begun is not None:
        line = "Drag a card from your hand onto the discard that you want."
        if begun.target is not None:
            line = f"Now drag the card that you will leave onto {table.name(begun.target)}."
        return line, [Choice("Cancel", table.cancel)]
    # A lesson allows one move, which need not be the one that the turn's step suggests.
    verbs = {move.verb for move in table.moves}
    if len(verbs) == 1 and (line := _ONLY_MOVES.get(*verbs)):
        return line, []
    give = f"a hand card to {'the deck' if left is None else table.name(left)}"
    flash = " or play a Flash Card" * bool(FLASHES.intersection(state.seats[state.turn].hand))
    if verbs == {"give"} and state.step != "opening":
        return f"Drag {give} to end your turn.", []
    return {
        "opening": f"You are the dealer. Drag {give} to start the game.",
        "table": f"Drag a card to the discards{flash}. "
        "If you like, drag an object onto your table card first.",
        "discard": f"Drag a card to the discards{flash}.",
        "fight": f"Drag your table card onto a rival to fight, or {give} to end your turn.",
        "give": f"Drag {give} to end your turn.",
    }.get(state.step, ""), []


def _fight(table: "ClansTable", fight: Fight) -> Prompt:
    if not fight.decided:
        return Prompt("Fight!", colour=PAPER)
    why, winner = captions.why_fight(*fight.cards.values()), fight.winner
    if winner is None:
        return Prompt("A tie", why, colour=PAPER)
    wins = winners_in_words(table, (winner,))
    if not table.moves:
        return Prompt(wins, why)
    buttons = [
        Choice(REWARD_BUTTONS[FLIP], partial(table.play, FLIP), AQUA),
        Choice(REWARD_BUTTONS[PASS], partial(table.play, PASS)),
    ]
    how = "To swap, drag a card onto their card or their seat."
    return Prompt(f"{wins} Choose a reward", f"{why} {how}", buttons)


def news_for(table: "ClansTable") -> str:
    state, viewer = table.state, table.viewer
    if viewer is None or table.turns_left == 0 or state.seats[viewer].out:
        return ""
    return table.notebook.news(viewer, catches=state.turn == viewer and not state.has_discarded)


def draw_news(ui: Frame, room: FRect, news: str) -> None:
    style = bold(15, PAPER)
    width = min(room.w, ui.measure(news, style) * ui.growth + 50)
    rect = around((room.centerx, room.y + 16), width, 26)
    ui.box(rect, INK, 9)
    ui.icon("pencil", (rect.x + 17, rect.centery), 15, AQUA)
    ui.text(news, (rect.centerx + 11, rect.centery), style, "centre", rect.w - 42)
    ui.spot(Hotspot("news", rect, tip=if_cut(ui, news, style, rect.w - 42), focusable=False))


def draw_banner(ui: Frame, rect: FRect, buttons: FRect, prompt: Prompt) -> None:
    ink = ink_on(prompt.colour)
    plate(ui, rect, prompt.colour, 10)
    style = bold(15, ink)
    if len(ui.lines(prompt.line, rect.w - 24, style)) > 2:
        style = bold(13, ink)
    style = ui.filling(prompt.line, (rect.w - 24, rect.h - 34), style, 1.08)
    height = max(16, style.size + 1) * len(ui.lines(prompt.line, rect.w - 24, style))
    y = rect.centery - height / 2
    heading = narrowed(ui, prompt.title, slab(19 if height else 24, ink), rect.w - 24)
    ui.text(prompt.title, (rect.centerx, y), heading, "centre", rect.w - 24)
    text = FRect(rect.x + 12, y + 12, rect.w - 24, height)
    ui.paragraph(prompt.line, text, style, "centre", middle=True, leading=1.08)
    draw_choices(ui, buttons, prompt.choices)
