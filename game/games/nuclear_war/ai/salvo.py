"""A final retaliation that wastes as little as it can."""

from functools import lru_cache

from game.core.match import View
from game.games.nuclear_war.ai.beliefs import is_shielded
from game.games.nuclear_war.ai.damage import DAMAGE
from game.games.nuclear_war.rules.apply import apply
from game.games.nuclear_war.rules.cards import BOMBERS, MEGATONS, WARHEADS, in_order
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.retaliation import fleet
from game.games.nuclear_war.rules.state import Retaliate, State

_ILL_WILL = 10
"""What the fallen hold against a rival who never touched them, in millions."""
_OVERKILL = 2

_Crafts = tuple[tuple[int, str], ...]
"""Each carrier after its room, fullest first."""


def suggested_salvo(view: View[State, Move]) -> list[Move]:
    """The launches to add to any already announced, then `pass`. Empty if none is asked for."""
    if view.to_move != view.player or not isinstance(view.state.question, Retaliate):
        return []
    state, seat = view.state.clone(), view.state.question.seat
    moves = [next_launch(state, seat)]
    while moves[-1] != PASS:
        apply(state, seat, moves[-1])
        moves.append(next_launch(state, seat))
    return moves


def next_launch(state: State, seat: int) -> Move:
    crafts = tuple(sorted((craft.room, craft.carrier) for craft in fleet(state, seat)))
    warheads = in_order(card for card in state.seats[seat].cards if card in WARHEADS)
    _, pairing = heaviest(crafts, tuple(reversed(warheads)))
    return PASS if pairing is None else aimed(state, seat, *pairing)


def aimed(state: State, seat: int, carrier: str, warhead: str) -> Move:
    """At whoever did the most harm for their size, until they have more than enough coming."""

    def appeal(rival: int) -> tuple[bool, bool, float]:
        people = state.seats[rival].population
        coming = sum(DAMAGE[attack.warhead] for attack in state.attacks if attack.target == rival)
        gets_through = bool(coming) or not is_shielded(state, rival, carrier)
        score = (state.seats[seat].lost_to[rival] + _ILL_WILL) / people
        return coming < _OVERKILL * people, gets_through, score

    return Move("launch", warhead, max(state.targets(seat), key=appeal), carrier)


@lru_cache(maxsize=4096)
def heaviest(crafts: _Crafts, warheads: tuple[str, ...]) -> tuple[float, tuple[str, str] | None]:
    """The most that these warheads can do, and the carrier and warhead to begin with."""
    if not warheads:
        return 0.0, None
    warhead, rest = warheads[0], warheads[1:]
    options, tried = [], set()
    for index, (space, carrier) in enumerate(crafts):
        # Of two bombers, the rules load the fuller.
        if MEGATONS[warhead] <= space and carrier not in tried:
            tried.add(carrier)
            left = (space - MEGATONS[warhead]) * (carrier in BOMBERS)
            after = tuple(sorted([*crafts[:index], (left, carrier), *crafts[index + 1 :]]))
            options.append((DAMAGE[warhead] + heaviest(after, rest)[0], (carrier, warhead)))
    return max([*options, heaviest(crafts, rest)], key=lambda option: round(option[0], 6))
