"""Helpers that let a rule test read as a short story."""

import pytest

import game


def cards(text):
    """`"nuke truce*2"` as a list of card ids."""
    words = (word.partition("*") for word in text.split())
    return [card for card, _, count in words for _ in range(int(count or 1))]


def play(match, *lines):
    """Make moves written as `"0: play nuke on 1"`, and return all their events."""
    events = []
    for line in lines:
        player, move = line.split(": ")
        events += match.apply(int(player), move)
    return events


def refused(match, line):
    """The reason that a move is refused, having checked that it changed nothing."""
    before = game.dumps(match)
    with pytest.raises(game.IllegalMove) as refusal:
        play(match, line)
    assert game.dumps(match) == before
    return str(refusal.value)


def zone(match, name, seat=None):
    """A zone's cards, sorted, to compare with `pile`."""
    position = match.position()
    return sorted((position if seat is None else position["seats"][seat])[name])


def pile(text):
    return sorted(cards(text))


def moves(match, player):
    return {str(move) for move in match.legal_moves(player)}


def each_seat(match, key):
    return [each[key] for each in match.position()["seats"]]


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]
