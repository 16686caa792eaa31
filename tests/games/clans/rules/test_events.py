from random import Random

import pytest

from game.core.events import Moved, Reshuffled
from game.core.matches import undealt
from game.games.clans.rules.events import TurnedDown, TurnedUp


def layout(state):
    zones = {("deck", None): state.deck, ("discards", None): state.discards}
    for number, seat in enumerate(state.seats):
        zones |= {(name, number): getattr(seat, name) for name in ("character", "hand", "table")}
    face_up = {number for number, seat in enumerate(state.seats) if seat.exposed}
    return {zone: sorted(cards) for zone, cards in zones.items()}, face_up


def follow(zones, face_up, event):
    if isinstance(event, Moved | Reshuffled):
        source, target = (zones[zone.name, zone.seat] for zone in (event.source, event.target))
        for card in event.cards if isinstance(event, Moved) else source[:]:
            source.remove(card)
            target.append(card)
        target.sort()
        if (event.source.name == "table") != (event.target.name == "table"):
            face_up.discard((event.source if event.source.name == "table" else event.target).seat)
    elif isinstance(event, TurnedUp):
        face_up.add(event.seat)
    elif isinstance(event, TurnedDown):
        face_up.remove(event.seat)


@pytest.mark.parametrize("players", [2, 5, 14])
def test_the_table_can_be_drawn_from_events_alone(players):
    rng, match = Random(players), undealt("clans", players, 1, {"recycle_limit": 2})
    drawn = layout(match.state)
    assert len(drawn[0]["deck", None]) == 100
    events = match.rules.deal(match.state)
    while True:
        for event in events:
            follow(*drawn, event)
        assert drawn == layout(match.state)
        if match.to_move is None:
            break
        moves = match.legal_moves(match.to_move)
        (move,) = rng.choices(moves, [0.05 if move.verb == "nuke" else 1 for move in moves])
        events = match.apply(match.to_move, move)
