"""What the window shows before a move is made. Each works on a view's state."""

from msgspec import Struct

from game.games.nsnations.rules.cards import CARDS, Attack
from game.games.nsnations.rules.combat import land, settle
from game.games.nsnations.rules.combat_math import DamageSum, attack_of, damage_sum, total_defenses
from game.games.nsnations.rules.events import KnockedOut
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import Piece, State, Strike
from game.games.nsnations.rules.table_actions import Table


class Forecast(Struct, frozen=True):
    """What an attack will do if no further ability answers it."""

    attack: Attack
    """As printed, with its cost, recoil and splash."""
    sum: DamageSum
    knocks_out: bool
    influence: int
    """What the attacker's owner gains from all its knockouts."""
    attacker_falls: bool
    wins: bool


class Progress(Struct, frozen=True):
    """How near one player is to each way of winning."""

    rivals: int
    """Opposing nations left to knock out."""
    deck: int
    turns_to_deck_out: int
    """Own turns still to begin within the limit."""
    can_deck_out: bool
    """False once the last turn within the limit has ended."""
    lead: int
    """In Influence; negative when behind."""
    cards_to_count: int
    """In the larger deck: Influence is counted once it is empty too."""
    sudden_turns: int | None


def forecast(state: State, attack: Move | Strike) -> Forecast:
    """For a legal `attack` move, or for `state.strike` while a question holds it up."""
    if isinstance(attack, Move):
        attack = Strike(attack.slot or 0, attack.target or 0, attack.number)
    table, seat = Table(state.clone()), state.turn
    land(table, attack)
    settle(table)
    fallen = [event for event in table.events if isinstance(event, KnockedOut)]
    return Forecast(
        attack_of(state, attack),
        damage_sum(state, attack),
        knocks_out=attack.target not in table.state.seats[1 - seat].field,
        influence=sum(event.influence for event in fallen if event.player != seat),
        attacker_falls=attack.slot not in table.state.seats[seat].field,
        wins=table.state.winners == (seat,),
    )


def defense(state: State, seat: int, slot: int) -> tuple[int, int]:
    """The current and the total Defense of a nation on the field."""
    total = total_defenses(state, seat)[slot]
    return max(0, total - state.seats[seat].field[slot].damage), total


def resting_defense(piece: Piece) -> tuple[int, int]:
    """The current and the total Defense of a nation in a safe zone, where no bonus counts."""
    total = CARDS[piece.card].defense
    return max(0, total - piece.damage), total


def progress(state: State, seat: int) -> Progress:
    own, rival = state.seats[seat], state.seats[1 - seat]
    begun = state.round - (seat != state.turn and state.turn == state.first)
    turns_left = state.options.deck_out_turns - max(0, begun)
    return Progress(
        rivals=len(rival.field),
        deck=len(own.deck),
        turns_to_deck_out=max(0, turns_left),
        can_deck_out=turns_left > 0 or (turns_left == 0 and seat == state.turn and begun > 0),
        lead=own.influence - rival.influence,
        cards_to_count=max(len(own.deck), len(rival.deck)),
        sudden_turns=state.sudden,
    )
