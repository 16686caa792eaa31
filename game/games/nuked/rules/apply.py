"""What each legal move does."""

from game.core.events import Event, Shown
from game.core.zones import DISCARDS, clockwise, hand
from game.games.nuked.rules.cards import (
    AA,
    BACKUP,
    BOMBER,
    EMP,
    NUKE,
    RADAR,
    ROBOTS,
    SETTLEMENT_CARDS,
    SUPPLIES,
    SWARM,
    TRUCE,
)
from game.games.nuked.rules.events import Acted, Asked, BomberFlew, Nuked, Pulsed, Spared
from game.games.nuked.rules.fate import draw_fate, finish_fate
from game.games.nuked.rules.moves import PASS, Move
from game.games.nuked.rules.state import BackupQuestion, State, TradeQuestion, TruceQuestion
from game.games.nuked.rules.table_actions import Table, settlement
from game.games.nuked.rules.turns import check_goal, end_turn


def apply(state: State, player: int, move: Move) -> list[Event]:
    table, seat = Table(state), state.seat_of(player)
    rival = None if move.target is None else state.seats[move.target].player
    table.events.append(Acted(player, seat, move, rival))
    question, state.question = state.question, None
    match question:
        case None if move.verb == "fate":
            draw_fate(table, seat)
        case None if move.target is None:
            _act_at_home(table, seat, move)
        case None:
            assert move.target is not None
            _act_on(table, seat, move.target, move)
        case TruceQuestion():
            _resolve_nuke(table, seat, move)
        case BackupQuestion(saved=saved):
            _answer_emp(table, seat, saved, move)
        case TradeQuestion():
            assert move.target is not None
            table.trade_hands(seat, move.target)
            finish_fate(table)
    return table.events


def _act_at_home(table: Table, seat: int, move: Move) -> None:
    if move.card == EMP:
        table.move([EMP], hand(seat), DISCARDS, "play")
        _continue_emp(table, seat, saved=())
        return
    if move.verb == "play":
        table.move(move.spent, settlement(seat), DISCARDS, "pay")
        table.move([move.card], hand(seat), settlement(seat), "play")
    else:
        table.move(move.spent, hand(seat), DISCARDS, "discard")
    end_turn(table)


def _act_on(table: Table, seat: int, target: int, move: Move) -> None:
    state = table.state
    match move.verb:
        case "bomb":
            state.has_bombed = True
            table.move(move.spent, settlement(seat), DISCARDS, "pay")
            table.move([move.card], settlement(target), DISCARDS, "bomb")
            check_goal(table)
        case "steal":
            state.has_stolen = True
            table.move(move.spent, settlement(seat), DISCARDS, "pay")
            table.move([move.card], settlement(target), settlement(seat), "steal")
            check_goal(table)
        case "raid":
            table.move(move.spent, settlement(seat), DISCARDS, "charge")
            table.move([move.card], settlement(target), DISCARDS, "raid")
            end_turn(table)
        case "move-bomber":
            assert move.origin is not None
            state.seats[move.origin].bombers.remove(seat)
            state.seats[target].bombers.append(seat)
            table.events.append(BomberFlew(seat, move.origin, target))
            end_turn(table)
        case _:
            _play_on(table, seat, target, move.card)


def _play_on(table: Table, seat: int, target: int, card: str) -> None:
    state = table.state
    if card == BOMBER:
        table.launch_bomber(seat, target)
        table.events.append(BomberFlew(seat, None, target))
    else:
        table.move([card], hand(seat), DISCARDS, "play")
    if card == NUKE:
        state.question = TruceQuestion(target)
        table.events.append(Asked(state.seats[target].player, target, TRUCE))
        return
    if card == SWARM and state.options.swarm_steals:
        loot = [each for each in state.seats[target].settlement if each in SUPPLIES]
        table.move(loot, settlement(target), settlement(seat), "plunder")
    elif card == SWARM:
        table.destroy(target, SUPPLIES, SWARM)
    elif card == AA:
        table.down_bombers(target, AA)
    elif card == RADAR:
        player, seen = state.seats[seat].player, tuple(sorted(state.seats[target].hand))
        table.show_hand(target, player)
        table.events.append(Shown(hand(target), cards=seen, witnesses=(player,)))
    end_turn(table)


def _resolve_nuke(table: Table, target: int, answer: Move) -> None:
    if answer == PASS:
        victim = table.state.seats[target]
        table.events.append(Nuked(victim.player, target, victim.score))
        table.destroy(target, SETTLEMENT_CARDS, NUKE)
        table.down_bombers(target, NUKE)
        end_turn(table)
    else:
        _defend(table, target, TRUCE)
        end_turn(table, answered=[target])


def _answer_emp(table: Table, seat: int, saved: tuple[int, ...], answer: Move) -> None:
    if answer != PASS:
        _defend(table, seat, BACKUP)
        saved += (seat,)
    _continue_emp(table, seat, saved)


def _defend(table: Table, seat: int, card: str) -> None:
    table.move([card], hand(seat), DISCARDS, "play")
    table.events.append(Spared(table.state.seats[seat].player, seat, card))


def _continue_emp(table: Table, last_asked: int, saved: tuple[int, ...]) -> None:
    state = table.state
    order = [state.turn, *clockwise(state.turn, state.players)]
    for seat in order[order.index(last_asked) + 1 :]:
        if not ROBOTS.isdisjoint(state.seats[seat].settlement):
            state.question = BackupQuestion(seat, saved)
            table.events.append(Asked(state.seats[seat].player, seat, BACKUP))
            return
    table.events.append(Pulsed(state.turn))
    for seat in order:
        if seat not in saved:
            table.destroy(seat, ROBOTS, EMP)
    end_turn(table, answered=saved)
