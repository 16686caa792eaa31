"""Drawing a FATE card, and the effects that FATE cards are made of."""

from collections.abc import Callable

from game.core.zones import DECK, DISCARDS, Zone, hand, pile_of
from game.games.nuked.rules.cards import FATES, Effect, FateCard
from game.games.nuked.rules.events import FateDrawn, Fizzled, TurnOwed
from game.games.nuked.rules.state import FATE_DECK, FATE_DISCARDS, State, TradeQuestion
from game.games.nuked.rules.table_actions import Table, settlement
from game.games.nuked.rules.turns import check_goal, skip_owed_turns


def draw_fate(table: Table, seat: int) -> None:
    state = table.state
    player = state.seats[seat].player
    state.drew_fate[player] = True
    if not state.fate:
        table.reshuffle(FATE_DISCARDS, FATE_DECK)
    card = FATES[state.fate[0]]
    table.move([card.id], FATE_DECK, FATE_DISCARDS, "reveal")
    table.events.append(FateDrawn(player, seat, card.id))
    if not _EFFECTS[card.effect](table, seat, card):
        table.events.append(Fizzled(player, seat))
    if state.question is None:
        finish_fate(table)


def finish_fate(table: Table) -> None:
    if not check_goal(table):
        skip_owed_turns(table)


def neighbour(state: State, seat: int, card: FateCard) -> int | None:
    others = state.unbunkered_others(seat)
    return others[0 if card.side == "left" else -1] if others else None


def _transfer(table: Table, card: FateCard, source: Zone, target: Zone) -> bool:
    cards = card.cards.among(pile_of(table.state, source))
    table.move(cards, source, target, "fate")
    return bool(cards)


def _search(table: Table, seat: int, card: FateCard) -> bool:
    return _transfer(table, card, DECK, settlement(seat))


def _salvage(table: Table, seat: int, card: FateCard) -> bool:
    return _transfer(table, card, DISCARDS, settlement(seat))


def _lure(table: Table, seat: int, card: FateCard) -> bool:
    seats = table.state.seats
    leaders = sorted(table.state.open_rivals(seat), key=lambda rival: -seats[rival].score)
    return any(_transfer(table, card, settlement(rival), settlement(seat)) for rival in leaders)


def _take(table: Table, seat: int, card: FateCard) -> bool:
    other = neighbour(table.state, seat, card)
    return other is not None and _transfer(table, card, settlement(other), settlement(seat))


def _lose(table: Table, seat: int, card: FateCard) -> bool:
    return _transfer(table, card, settlement(seat), DISCARDS) or _owe_turn(table, seat, card)


def _give(table: Table, seat: int, card: FateCard) -> bool:
    if not card.cards.among(table.state.seats[seat].settlement):
        return _owe_turn(table, seat, card)
    other = neighbour(table.state, seat, card)
    return other is not None and _transfer(table, card, settlement(seat), settlement(other))


def _owe_turn(table: Table, seat: int, card: FateCard) -> bool:
    player = table.state.seats[seat].player
    table.state.turns_owed[player] += 1
    table.events.append(TurnOwed(player, seat))
    return True


def _swap_seats(table: Table, seat: int, card: FateCard) -> bool:
    other = neighbour(table.state, seat, card)
    if other is not None:
        table.rotate_players([seat, other])
    return other is not None


def _rotate_seats(table: Table, seat: int, card: FateCard) -> bool:
    others = table.state.unbunkered_others(seat)
    if others:
        table.rotate_players([seat, *others])
    return bool(others)


def _swap_hands(table: Table, seat: int, card: FateCard) -> bool:
    if table.state.unbunkered_others(seat):
        table.state.question = TradeQuestion(seat)
    return table.state.question is not None


def _new_hand(table: Table, seat: int, card: FateCard) -> bool:
    table.move(table.state.seats[seat].hand, hand(seat), DISCARDS, "discard")
    table.refill(seat)
    return True


# Each says whether it found anything to act on.
_EFFECTS: dict[Effect, Callable[[Table, int, FateCard], bool]] = {
    "search": _search,
    "salvage": _salvage,
    "lure": _lure,
    "take": _take,
    "lose": _lose,
    "give": _give,
    "owe-turn": _owe_turn,
    "swap-seats": _swap_seats,
    "rotate-seats": _rotate_seats,
    "swap-hands": _swap_hands,
    "new-hand": _new_hand,
}
