"""Making any move of Nuked with the mouse."""

from collections import Counter

from game.core.decision import OUT_OF_TURN, Ref
from game.games.nuked.rules.cards import SCORERS
from game.games.nuked.rules.moves import PASS


def make_move(screen, move):
    table = screen.table
    home = ("seat", table.acting_seat)
    aim = home if move.target is None else ("seat", move.target)
    match move.verb:
        case "fate":
            screen.click(Ref(OUT_OF_TURN, screen.client.decider))
        case "pass":
            assert move == PASS
            screen.click("Pass" if table.state.question is None else "Take the hit")
        case "choose":
            screen.click(aim)
        case "discard":
            _discard(screen, move.spent)
        case "play":
            screen.drag(in_hand(screen, move.card), aim)
        case "raid":
            screen.drag(("card", table.acting_seat, move.spent[0], 0), _victim(table, move))
        case "steal":
            screen.drag(("card", move.target, move.card, 0), home)
        case "bomb":
            screen.drag(_bomber(table, move.target), _victim(table, move))
        case "move-bomber":
            screen.drag(_bomber(table, move.origin), aim)
    if table.choices.paying is not None:
        for _ in range(table.choices.ways.index(move)):
            screen.click("Change")
        screen.click("Pay")


def in_hand(screen, card):
    screen.app.draw()
    return ("hand", screen.table.hand.cards.index(card))


def _discard(screen, cards):
    screen.app.draw()
    wanted, choices = Counter(cards), screen.table.choices
    for index, card in enumerate(screen.table.hand.cards):
        if wanted[card]:
            wanted[card] -= 1
            if choices.discarding:
                screen.click(("hand", index))
            else:
                screen.drag(("hand", index), "discards")
    screen.click(f"Discard {len(cards)} of {len(cards)}")


def _victim(table, move):
    cards = [stack.card for stack in table.stacks(move.target, SCORERS)]
    return ("victim", move.target, cards.index(move.card))


def _bomber(table, seat):
    places = [(card, owner) for card, owner, _ in table.fixtures(seat)]
    return ("bomber", seat, places.index(("bomber", table.acting_seat)))
