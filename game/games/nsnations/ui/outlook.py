"""What a move would do, found by letting the rules make it on a copy of the table."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.core.events import Event, GameOver
from game.games.nsnations.rules.apply import apply
from game.games.nsnations.rules.card_text import rule_text
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.combat import declare, land, run_on, settle
from game.games.nsnations.rules.combat_math import DamageSum
from game.games.nsnations.rules.events import (
    Asked,
    AttackLanded,
    Damaged,
    Deployed,
    InfluenceChanged,
    KnockedOut,
)
from game.games.nsnations.rules.moves import PASS, Move
from game.games.nsnations.rules.previews import forecast
from game.games.nsnations.rules.state import State, Strike
from game.games.nsnations.rules.table_actions import Table
from game.games.nsnations.ui.faces import short_name, signed
from game.games.nsnations.words.log import names

Place = tuple[int, int]
"""A seat, and a slot on its field."""


class Outlook(NamedTuple):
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


def of_strike(state: State, strike: Strike, paid: bool) -> Outlook:
    """If no further ability answers it, with a warning if one may."""
    if not paid:
        state = state.clone()
        declare(Table(state), strike)
    ahead, table = forecast(state, strike), Table(state.clone())
    land(table, strike)
    settle(table)
    cost = 0 if paid else ahead.attack.cost
    outlook = Outlook(ahead.sum, "", table.events, cost)
    recoil = outlook.harm((state.turn, strike.slot))
    warning, ending = _answers(state, strike, ahead.sum.total), _ending(state, table.events)
    notes = (
        warning,
        f"If not: {ending.lower()}" if warning and ending else ending,
        sources(ahead.sum),
        cost and f"Costs {cost} Influence.",
        ahead.influence and f"Gains {ahead.influence} Influence.",
        recoil and f"Takes {recoil} damage itself{' and falls' * ahead.attacker_falls}.",
    )
    return outlook._replace(
        detail=" ".join(note for note in notes if note and isinstance(note, str))
    )


def _answers(state: State, strike: Strike, total: int) -> str:
    """Who may still answer a declared attack, and what is left if every defender does."""
    table = Table(state.clone())
    run_on(table)
    state, events = table.state, list(table.events)
    while state.strike and (question := state.question):
        answer = PASS if question.seat == state.turn else Move("use", slot=question.slots[0])
        events += apply(state, question.seat, answer)
    asked: dict[Place, str] = {}
    for event in events:
        if isinstance(event, Asked):
            places = ((event.player, slot) for slot in event.slots)
            asked.update(zip(places, event.cards, strict=True))
        elif isinstance(event, AttackLanded) and asked:
            defenders = [card for (seat, _), card in asked.items() if seat != event.player]
            cards = Counter(map(short_name, defenders or asked.values()))
            who = " and ".join(name + f" ×{n}" * (n > 1) for name, n in cards.items())
            who = who if len(cards) < 3 else f"{cards.total()} nations"
            if event.target != strike.target:
                return f"{who} may answer, and divert it."
            changed = f", and make it {event.sum.total}" * (event.sum.total != total)
            return f"{who} may answer{changed}."
        elif isinstance(event, AttackLanded):
            break
    return ""


def of_move(state: State, move: Move) -> Outlook:
    if move.verb == "attack":
        return of_strike(state, Strike(move.slot or 0, move.target or 0, move.number), paid=False)
    events = apply(state.clone(), state.turn, move)
    card = move.card or state.seats[state.turn].field[move.slot or 0].card
    headline, detail = f"{move.verb.capitalize()} {short_name(card)}", rule_text(CARDS[card])
    if move.verb == "deploy":
        detail = next(f"It takes slot {it.slot}." for it in events if isinstance(it, Deployed))
    elif move.verb == "recall":
        detail = "It keeps its damage, and sits out this turn."
    elif move.replacing:
        detail = f"{short_name(move.replacing)} is discarded."
    if fallen := tuple(event.card for event in events if isinstance(event, KnockedOut)):
        detail = f"{_ending(state, events)} This knocks out {names(fallen)}."
    return Outlook(headline, detail, events)


def _ending(state: State, events: Sequence[Event]) -> str:
    for event in events:
        if isinstance(event, GameOver):
            return "Wins the game!" if state.turn in event.winners else "Loses the game!"
    return ""
