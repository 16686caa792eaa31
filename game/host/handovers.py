"""Who held which seat, and for how much of a game."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass

from msgspec.structs import replace

from game.core.errors import require
from game.host.lineups import check_players, newcomer
from game.storage.handovers import Handover
from game.storage.lineup import Lineup, Player
from game.storage.saves import Step

MOST_HANDOVERS = 1000


@dataclass
class Holder:
    """One person, or one level of computer, in one seat."""

    seat: int
    player: Player
    share: float = 0.0
    """Of the moves made from that seat."""
    left_in_round: int | None = None
    conceded: bool = False
    hinted: bool = False


def holders(lineup: Lineup, record: Sequence[Step], past: Sequence[Handover]) -> Iterator[Holder]:
    for seat, present in enumerate(lineup.players):
        moves = [number for number, step in enumerate(record) if step.player == seat]
        found: dict[tuple[str, str | None], Holder] = {}
        start = 0
        for handover in [*(each for each in past if each.seat == seat), None]:
            player = present if handover is None else handover.before
            end = len(record) if handover is None else handover.step
            holder = found.setdefault((player.name, player.level), Holder(seat, player))
            made = sum(start <= number < end for number in moves)
            holder.share += made / len(moves) if moves else handover is None
            holder.left_in_round, start = None if handover is None else handover.round, end
            if handover is not None:
                holder.conceded |= handover.conceded
                holder.hinted |= handover.hinted
        yield from found.values()


def players_at(lineup: Lineup, past: Sequence[Handover], step: int) -> list[Player]:
    """Who sat where when the move of this number, counted from 0, was made."""
    players = list(lineup.players)
    for handover in reversed(past):
        if handover.step > step:
            players[handover.seat] = handover.before
    return players


def why_not_sit(lineup: Lineup, past: Sequence[Handover], seat: int, name: str) -> str | None:
    """Nobody may know two hands, or come back from conceding."""
    if len(past) >= MOST_HANDOVERS:
        return f"Seats cannot change hands more than {MOST_HANDOVERS:,} times in one game."
    for handover in past:
        if handover.before.is_person and handover.before.name.casefold() == name.casefold():
            if handover.conceded:
                return f"{name} has conceded this game."
            if handover.seat != seat:
                return f"{name} has seen the cards of seat {handover.seat + 1}, and must sit there."
    for number, player in enumerate(lineup.players):
        if number != seat and player.name.casefold() == name.casefold():
            return f"{name} is already in seat {number + 1}."
    return None


def group_after(lineup: Lineup, past: Sequence[Handover]) -> Lineup:
    """The table for the next game. Who conceded is still here, and who left has gone."""
    players = deepcopy(lineup.players)
    for seat, handover in {each.seat: each for each in past}.items():
        if players[seat].is_person:
            continue
        if handover.conceded:
            players[seat] = deepcopy(handover.before)
        else:
            others = players[:seat] + players[seat + 1 :]
            players[seat] = newcomer(others, players[seat].level)
    return replace(lineup, players=players)


def check_handovers(lineup: Lineup, past: Sequence[Handover]) -> None:
    require(len(past) <= MOST_HANDOVERS, "its seats change hands too often")
    for handover in past:
        require(0 <= handover.seat < len(lineup.players), "it hands over a seat that is not there")
        check_players([handover.before])
