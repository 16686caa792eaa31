"""How a move of Nuked looks to the table: whom it hurts."""

from game.ai.game_ai import Fortune
from game.ai.move_traits import Traits
from game.core.events import Event
from game.games.nuked.ai.heuristic_bot import NukedView
from game.games.nuked.rules.cards import AA, BACKUP, BUNKER, FATES, RADAR, TRUCE
from game.games.nuked.rules.events import Acted, FateDrawn, Spared
from game.games.nuked.rules.moves import FATE, Move

_PRECAUTIONS = (BUNKER, TRUCE, BACKUP, AA, RADAR)


def harm(event: Event) -> tuple[int, int] | None:
    if isinstance(event, Acted) and event.rival is not None and _is_attack(event.move):
        return event.player, event.rival
    return None


def fortune(event: Event) -> Fortune | None:
    if isinstance(event, FateDrawn) and (omen := FATES[event.card].omen) != "wild":
        return event.player, "lucky" if omen == "good" else "unlucky"
    return (event.player, "lucky") if isinstance(event, Spared) else None


def traits(view: NukedView, move: Move) -> Traits:
    if move.target is not None and _is_attack(move):
        return Traits(hurts=(view.state.seats[move.target].player,))
    return Traits(cautious=move.card in _PRECAUTIONS, gamble=move == FATE)


def _is_attack(move: Move) -> bool:
    return move.verb != "choose" and move.card not in _PRECAUTIONS
