"""Makes any legal move of Nuke! through the table's own controls."""

from game.games.clans.rules.cards import SCAVENGE
from game.games.clans.rules.countdown import catcher
from game.games.clans.rules.moves import TABLE


def in_hand(screen, card):
    screen.app.draw()
    return ("hand", screen.table.hand.cards.index(card))


def make_move(screen, move):
    state = screen.table.state
    match move.verb:
        case "nuke":
            screen.click(("press", screen.client.decider))
        case "flip":
            screen.click("Flip mine down")
        case "pass":
            screen.click("No reward")
        case "table":
            screen.drag(in_hand(screen, move.card), "table")
        case "discard":
            screen.drag(in_hand(screen, move.card), "discards")
        case "fight":
            screen.drag("table", ("seat", move.target))
        case "give":
            left = catcher(state)
            screen.drag(in_hand(screen, move.card), "deck" if left is None else ("seat", left))
        case "swap":
            mine = "table" if move.mine == TABLE else in_hand(screen, move.mine)
            screen.drag(mine, "theirs" if move.theirs == TABLE else ("seat", state.reward.loser))
        case "flash":
            aim = "middle" if move.target is None else ("seat", move.target)
            screen.drag(in_hand(screen, move.card), aim)
            if move.mine:
                trade = ("discard", move.theirs) if move.card == SCAVENGE else aim
                screen.drag(in_hand(screen, move.mine), trade)
