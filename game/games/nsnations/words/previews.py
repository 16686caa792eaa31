"""What a move would do, found by letting the rules make it on a copy of the table."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.core.events import Event, GameOver
from game.core.wording import counted
from game.games.nsnations.rules.apply import apply
from game.games.nsnations.rules.card_text import rule_text
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.combat import declare, land, run_on, settle
from game.games.nsnations.rules.combat_math import DamageSum, attack_of
from game.games.nsnations.rules.events import (
    Asked,
    AttackLanded,
    Damaged,
    Deployed,
    InfluenceChanged,
    KnockedOut,
)
from game.games.nsnations.rules.moves import PASS, Move, parse
from game.games.nsnations.rules.state import State, Strike
from game.games.nsnations.rules.table_actions import Table
from game.games.nsnations.words.cards import short_name, short_names, signed

Place = tuple[int, int]
"""A seat, and a slot on its field."""
_HEADLINES = {"deploy": "Deploy {}", "recall": "Recall {}", "play": "Play {}", "use": "Use {}"}


class Preview(NamedTuple):
    headline: str | DamageSum
    detail: str
    events: Sequence[Event] = ()
    cost: int = 0
    """In Influence, to the player on turn."""

    def harm(self, place: Place) -> int:
        hits = (event for event in self.events if isinstance(event, Damaged))
        return sum(hit.amount for hit in hits if (hit.player, hit.slot) == place)

    def falls(self, place: Place) -> bool:
        fallen = (event for event in self.events if isinstance(event, KnockedOut))
        return any((event.player, event.slot) == place for event in fallen)

    def gain(self, seat: int) -> int:
        changes = (event for event in self.events if isinstance(event, InfluenceChanged))
        return sum(change.amount for change in changes if change.player == seat)


def sources(damage: DamageSum) -> str:
    """Where each term of a sum comes from."""
    totals: Counter[str] = Counter()
    for term in damage.terms:
        totals[term.card] += term.amount
    terms = (f"{signed(amount)} {short_name(card)}" for card, amount in totals.items())
    return f"{', '.join(terms)}." if totals else ""


def working(damage: DamageSum) -> str:
    """The numbers of a sum, such as "5 + 1 − 2 "."""
    amounts = [term.amount for term in damage.terms] + [-damage.resistance] * bool(
        damage.resistance
    )
    return f"{damage.base} " + "".join(f"{'−' if it < 0 else '+'} {abs(it)} " for it in amounts)


def of_strike(state: State, strike: Strike, paid: bool) -> Preview:
    """If no further ability answers it, with a warning if one may."""
    table, attacker = Table(state.clone()), (state.turn, strike.slot)
    if not paid:
        declare(table, strike)
    declared, table = table.state.clone() if table.state.question else None, Table(table.state)
    land(table, strike)
    settle(table)
    damage = next(event.sum for event in table.events if isinstance(event, AttackLanded))
    preview = Preview(damage, "", table.events, 0 if paid else attack_of(state, strike).cost)
    warning = _answers(declared, strike, damage.total) if declared else ""
    notes = [warning, _ending(state.turn, table.events, bool(warning)), sources(damage)]
    if preview.cost:
        notes.append(f"Costs {preview.cost} Influence.")
    if gain := preview.gain(state.turn):
        notes.append(f"Gains {gain} Influence.")
    if (recoil := preview.harm(attacker)) and preview.falls(attacker):
        notes.append(f"Takes {recoil} damage itself and falls.")
    elif recoil:
        notes.append(f"Takes {recoil} damage itself.")
    return preview._replace(detail=" ".join(filter(None, notes)))


def _answers(state: State, strike: Strike, total: int) -> str:
    """Plays a declared attack out: who may answer it, and what is left if every defender does."""
    run_on(table := Table(state))
    while state.strike and (question := state.question):
        answer = PASS if question.seat == state.turn else Move("use", slot=question.slots[0])
        table.events += apply(state, question.seat, answer)
    asked: dict[Place, str] = {}
    for event in table.events:
        if isinstance(event, Asked):
            places = ((event.player, slot) for slot in event.slots)
            asked.update(zip(places, event.cards, strict=True))
        elif isinstance(event, AttackLanded) and asked:
            defenders = [card for (seat, _), card in asked.items() if seat != event.player]
            cards = Counter(map(short_name, defenders or asked.values()))
            who = " and ".join(f"{name} ×{n}" if n > 1 else name for name, n in cards.items())
            who = who if len(cards) < 3 else f"{cards.total()} nations"
            if event.target != strike.target:
                return f"{who} may answer, and divert it."
            if event.sum.total != total:
                return f"{who} may answer, and make it {event.sum.total}."
            return f"{who} may answer."
        elif isinstance(event, AttackLanded):
            break
    return ""


def of_move(state: State, notation: str) -> Preview:
    move, seat = parse(notation.split()), state.to_move or 0
    if move.verb == "attack":
        return of_strike(state, Strike(move.slot or 0, move.target or 0, move.number), paid=False)
    events = apply(state.clone(), seat, move)
    card = move.card or state.seats[seat].field[move.slot or 0].card
    if fallen := [event.card for event in events if isinstance(event, KnockedOut)]:
        detail = f"{_ending(seat, events)} This knocks out {short_names(fallen)}.".strip()
    elif move.verb == "deploy":
        detail = next(f"It takes slot {it.slot}." for it in events if isinstance(it, Deployed))
    elif move.verb == "recall":
        detail = "It keeps its damage, and sits out this turn."
    elif move.replacing:
        detail = f"{short_name(move.replacing)} is discarded."
    else:
        detail = rule_text(CARDS[card])
    return Preview(_HEADLINES[move.verb].format(short_name(card)), detail, events)


def of_all_attack(
    seat: int, target: int, events: Sequence[Event], attacks: int, spare: int, answered: bool
) -> Preview:
    """`spare` attackers are not needed, and `answered` is whether an ability may interfere."""
    preview, place = Preview("", "", events), (1 - seat, target)
    notes = [_ending(seat, events, answered)]
    if preview.falls(place):
        notes.append(f"A knockout, with {spare} left to attack." if spare else "A knockout.")
    if recoil := sum(it.amount for it in events if isinstance(it, Damaged) and it.player == seat):
        notes.append(f"Your side takes {recoil} damage.")
    if answered:
        notes.insert(0, "An ability may answer.")
    headline = f"{counted(attacks, 'attack')}: {preview.harm(place)} damage"
    return preview._replace(headline=headline, detail=" ".join(filter(None, notes)))


def of_swap(coming: str, going: str, recall: Sequence[Event]) -> Preview:
    detail = f"{short_name(going)} is recalled. It keeps its damage, and sits out this turn."
    if fallen := [event.card for event in recall if isinstance(event, KnockedOut)]:
        detail = f"{short_name(going)} is recalled. This knocks out {short_names(fallen)}."
    return Preview(f"Swap in {short_name(coming)}", detail, recall)


def _ending(seat: int, events: Sequence[Event], if_unanswered: bool = False) -> str:
    for event in events:
        if isinstance(event, GameOver) and seat in event.winners:
            return "If not: wins the game!" if if_unanswered else "Wins the game!"
        if isinstance(event, GameOver):
            return "If not: loses the game!" if if_unanswered else "Loses the game!"
    return ""
