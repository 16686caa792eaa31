"""What a Nuclear War puzzle can ask for."""

from collections.abc import Sequence
from random import Random

from game.core.match import View
from game.core.zones import HIDDEN
from game.games.nuclear_war.rules.cards import ANTI_MISSILES, CARDS, MEGATONS, WARHEADS
from game.games.nuclear_war.rules.events import Launched, RetaliationEnded
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.state import Intercept, Plan, Replace, Retaliate, State
from game.host.puzzles.goals import GamePuzzles, Goal, has_won

_STRENGTH = sorted(ANTI_MISSILES, key=lambda card: len(CARDS[card].stops))
_WASTED = ANTI_MISSILES | WARHEADS
_EXTREME_ROLLS = (99, 80, 7, 0)
"""The most harm that a large and a small warhead can do, a dud, and a misfire."""


def _worlds(view: View[State, Move], rng: Random) -> list[State]:
    """Each unseen kind of card is in some world the next that each rival turns up."""
    if isinstance(view.state.question, Retaliate):
        return [view.sample(rng).state]  # Loading a salvo depends on nothing hidden.
    kinds = sorted(set(view.unseen))
    worlds = [view.sample(rng).state for _ in kinds]
    for world in worlds:
        for seat, seen in zip(world.seats, view.state.seats, strict=True):
            if seen.hand[:1] == [HIDDEN] and not seen.clues:
                best = max(ANTI_MISSILES & {*world.deck}, key=_STRENGTH.index, default="")
                _swap_in(seat.hand, best, [world.deck])
    unknown = [
        n for n, it in enumerate(view.state.seats) if {*it.face_down} == {HIDDEN} and not it.clues
    ]
    for number in unknown:
        rng.shuffle(kinds)
        for world, card in zip(worlds, kinds, strict=True):
            seats = [world.seats[it] for it in unknown]
            piles = [world.deck, *(it.face_down for it in seats), *(it.hand for it in seats)]
            _swap_in(world.seats[number].face_down, card, piles)
    return worlds


def _swap_in(pile: list[str], card: str, sources: list[list[str]]) -> None:
    if source := next((it for it in sources if card in it), None):
        source[source.index(card)], pile[0] = pile[0], card


def _rolls(state: State, move: Move) -> list[State]:
    if move != PASS or not isinstance(state.question, Intercept):
        return [state]
    worlds = [state.clone() for _ in _EXTREME_ROLLS]
    for world, roll in zip(worlds, _EXTREME_ROLLS, strict=True):
        world.dice = (roll,)
    return worlds


def _distinct(state: State, player: int, moves: Sequence[Move]) -> Sequence[Move]:
    """No puzzle lasts until a card that is laid now turns up, or a second face-down one."""
    if isinstance(state.question, Plan):
        laid = [move for move in moves if move.verb not in ("deter", "undeter")]
        laid.sort(key=lambda move: move.card in _WASTED)
        return laid if state.to_move == player else laid[:1]
    if isinstance(state.question, Replace):
        return [move for move in moves if move.slot != 2]
    return moves


def _is_alive(state: State, player: int, number: int) -> bool:
    return state.seats[player].population > 0


def _has_next_turn(state: State, player: int, number: int) -> bool:
    """Its puzzles begin after the player has laid their card."""
    return state.question == Plan(player) or has_won(state, player, number)


def _shortfall(state: State, player: int, names: Sequence[str]) -> str:
    if not state.seats[player].population:
        return "You were wiped out."
    rival = state.targets(player)[0]
    return (
        f"The turn is over, and {names[rival]} still has {state.seats[rival].population} million."
    )


def _incoming(state: State, player: int) -> str:
    coming = []
    for place, attack in enumerate(state.attacks[1:], start=1):
        is_back = any(it.craft == attack.craft for it in state.attacks[:place])
        carrier = "the same " * is_back + CARDS[attack.carrier].name
        coming += [f"{MEGATONS[attack.warhead]} Mt on {carrier}"] * (attack.target == player)
    return f"Next: {', '.join(coming)}." if coming else ""


def megatons_loaded(state: State, player: int) -> int:
    return sum(MEGATONS[it.warhead] for it in state.attacks if it.attacker == player)


def _is_firing(state: State, player: int, number: int) -> bool:
    return state.question != Retaliate(player)


def _first_target(state: State, player: int, moves: Sequence[Move]) -> Sequence[Move]:
    return [move for move in moves if move.target == moves[0].target]


def _unfired(state: State, player: int, names: Sequence[str]) -> str:
    return f"You fired only {megatons_loaded(state, player)} megatons."


def _is_too_light(state: State, player: int, number: int) -> bool:
    held = sum(MEGATONS[card] for card in state.seats[player].cards if card in WARHEADS)
    return _is_firing(state, player, number) or megatons_loaded(state, player) + held < number


def _is_wiped_out(state: State, player: int, number: int) -> bool:
    return not state.seats[player].population


PUZZLES: GamePuzzles[State, Move] = GamePuzzles(
    {
        "salvo": Goal(
            "Survive the salvo.",
            _is_alive,
            _shortfall,
            ends_with=RetaliationEnded,
            is_hopeless=_is_wiped_out,
        ),
        "hold": Goal(
            "Live to see your next turn.",
            _has_next_turn,
            _shortfall,
            lambda start: start.players,
            ends_when_met=True,
            is_hopeless=_is_wiped_out,
            distinct=_distinct,
        ),
        "win-next": Goal(
            "Win before the next turn is over.",
            has_won,
            _shortfall,
            lambda start: 2,
            is_hopeless=_is_wiped_out,
            distinct=_distinct,
        ),
        "load": Goal(
            "Load {number} megatons into your final retaliation.",
            lambda state, player, number: megatons_loaded(state, player) >= number,
            _unfired,
            ends_with=Launched,
            ends_when_met=True,
            is_hopeless=_is_too_light,
            distinct=_first_target,
        ),
    },
    _worlds,
    _rolls,
    _incoming,
    note="No secrets are left in the deck.",
)
