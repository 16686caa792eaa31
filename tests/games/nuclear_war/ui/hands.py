"""Makes any legal move of Nuclear War through the real controls."""

from game.games.nuclear_war.rules.state import Intercept, Replace, Retaliate


def in_hand(screen, card):
    screen.app.draw()
    return ("hand", screen.table.hand.cards.index(card))


def among_deterrents(screen, card):
    seat = screen.client.decider
    return ("deterrent", seat, screen.table.state.seats[seat].deterrents.index(card))


def _pass_button(state):
    if isinstance(state.question, Retaliate):
        return "Fire!" if state.attacks else "Go quietly"
    return {Intercept: "Take the hit", Replace: "Done"}.get(type(state.question), "Pass")


def make_move(screen, move):
    table = screen.table
    match move.verb:
        case "pass":
            screen.click(_pass_button(table.state))
        case "place" if move.from_deterrent:
            screen.drag(among_deterrents(screen, move.card), "queue")
        case "place":
            screen.drag(in_hand(screen, move.card), "queue")
        case "deter":
            screen.drag(in_hand(screen, move.card), "deterrents")
        case "undeter":
            screen.drag(among_deterrents(screen, move.card), "hand")
        case "replace":
            screen.drag(in_hand(screen, move.card), ("slot", move.slot))
        case "intercept":
            held = move.card in table.state.seats[table.viewer].hand
            screen.drag((in_hand if held else among_deterrents)(screen, move.card), "sky")
        case "target":
            screen.click(("seat", move.target))
        case "launch":
            screen.drag(("warhead", move.card), ("carrier", move.carrier))
            screen.click(("seat", move.target))
    if table.choices.doubted is not None:
        screen.click("Lay it anyway")
