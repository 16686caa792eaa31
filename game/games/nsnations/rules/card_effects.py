"""What each word of the cards' vocabulary does."""

from msgspec.structs import replace

from game.games.nsnations.rules.cards import CARDS, NATIONS, Aim, Effect
from game.games.nsnations.rules.combat_math import is_met, total_defenses
from game.games.nsnations.rules.events import Boosted, Guarded, Stalled
from game.games.nsnations.rules.state import Piece, State, Term
from game.games.nsnations.rules.table_actions import Table


def live_effects(state: State, card: str, seat: int, piece: Piece | None = None) -> list[Effect]:
    """The card's effects whose conditions are met."""
    return [effect for effect in CARDS[card].effects if is_met(state, effect.when, seat, piece)]


def resolve(table: Table, card: str, seat: int, slot: int | None = None) -> None:
    """`slot` holds the nation whose ability this is, or the one that the card is played on."""
    state = table.state
    piece = state.seats[seat].field[slot] if slot and card in NATIONS else None
    for effect in live_effects(state, card, seat, piece):
        amount = effect.amount * _times(state, effect, card, seat)
        if effect.to:
            owner, slots = _aimed_at(state, effect.to, seat, slot)
            for aimed in slots:
                _affect_nation(table, effect, amount, card, owner, aimed)
        elif effect.do == "guard" and state.strike and slot:
            state.pending[0] = replace(state.strike, target=slot)
            table.events.append(Guarded(seat, slot, card))
        else:
            _affect_player(table, effect, amount, card, seat)


def _times(state: State, effect: Effect, card: str, seat: int) -> int:
    field = state.seats[seat].field
    match effect.per:
        case None:
            return 1
        case "friend":
            return len(field) - (card in NATIONS)
        case "larger-friend":
            return sum(CARDS[piece.card].defense > CARDS[card].defense for piece in field.values())
        case "rival":
            return len(state.seats[1 - seat].field)


def _aimed_at(state: State, aim: Aim, seat: int, slot: int | None) -> tuple[int, list[int]]:
    owner = seat if aim in ("self", "yours", "chosen-friend") else 1 - seat
    field = state.seats[owner].field
    if aim in ("yours", "rivals"):
        return owner, list(field)
    if aim in ("weakest", "strongest"):
        totals, sign = total_defenses(state, owner), 1 if aim == "weakest" else -1
        return owner, sorted(field, key=lambda at: sign * (totals[at] - field[at].damage))[:1]
    return owner, [slot] if slot else []


def _affect_nation(
    table: Table, effect: Effect, amount: int, card: str, seat: int, slot: int
) -> None:
    piece = table.state.seats[seat].field[slot]
    match effect.do:
        case "damage":
            table.hurt(seat, slot, amount, card, "effect")
        case "boost" if amount:
            table.mark(seat, slot, boosts=(*piece.boosts, Term(card, amount)))
            table.events.append(Boosted(seat, slot, piece.card, amount, card))
        case "stall":
            table.mark(seat, slot, stalled=True)
            table.events.append(Stalled(seat, slot, piece.card, card))


def _affect_player(table: Table, effect: Effect, amount: int, card: str, seat: int) -> None:
    """Softening, cheering and countering do nothing yet: they count as the attack lands."""
    match effect.do:
        case "draw":
            table.draw(seat, amount)
        case "influence":
            table.add_influence(seat, amount, card, "effect")
        case "recover":
            _recover(table, seat)
        case "shred":
            table.shred(seat, amount)
            table.shred(1 - seat, amount)
        case "demolish":
            rival = table.state.seats[1 - seat]
            razed, rival.locations = rival.locations, []
            table.discard(1 - seat, "locations", "demolish", *razed)


def _recover(table: Table, seat: int) -> None:
    own = table.state.seats[seat]
    for index, card in reversed(list(enumerate(own.discards))):
        # A discard forgets what it has used, so a once-per-card ability would work twice.
        if card in NATIONS and CARDS[card].ability != "once-per-card":
            own.safe_zone.append(Piece(own.discards.pop(index)))
            table.moved(seat, "discards", "safe_zone", "recover", card)
            return
