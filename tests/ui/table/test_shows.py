"""No frame of a public event shows a private card while several people are at the screen.

Each move is filmed twice, with other cards in the open hand, and the films must be the same.
"""

from itertools import takewhile
from zlib import crc32

import pytest

import game
from game.core.events import Moved
from game.core.match import Match
from game.core.zones import DECK, hand, pile_of
from game.host.lineups import seat_players
from game.host.session import Session
from game.host.table_policy import policy_for
from game.storage.lineup import Lineup
from game.storage.saves import new_path
from game.ui.screens.game_screen import GameScene
from game.ui.toasts import Toasts

PUBLIC = {
    "nuked": "Asked Nuked Spared Pulsed FateDrawn SeatsChanged BomberFlew TurnOwed TurnLost "
    "Fizzled GameOver swarm raid bomb aa steal",
    "nuclear-war": "reveal secret intercept SecretRevealed Intercepted Rolled PopulationChanged "
    "Eliminated RetaliationEnded PeaceReturned Launched TurnLost Fizzled GameOver",
    "clans": "Challenged Fought TurnedUp Flashed Called CallsFellDue",
}
OPTIONS = {"nuked": {"warmonger": True}}


def kind(event):
    return event.why if isinstance(event, Moved) else type(event).__name__


def with_another_hand(match, viewer, move):
    state = match.state.clone()
    seat = state.seat_of(viewer) if hasattr(state, "seat_of") else viewer
    held, deck = pile_of(state, hand(seat)), pile_of(state, DECK)
    for index, card in enumerate(held):
        middle = len(deck) // 2
        if card not in str(move) and len(deck) > 10 and deck[middle] != card:
            held[index], deck[middle] = deck[middle], card
            return Match(match.rules, state)
    return None


def alike_events(match, twin, player, move):
    """The move's public events, for as long as they are the same at both tables."""
    both = [[it.seen_by(None) for it in each.clone().apply(player, move)] for each in (match, twin)]
    return [one for one, _ in takewhile(lambda it: it[0] == it[1], zip(*both, strict=False))]


def moves_for(name, wanted):
    """For each kind of event, a move that leads to it, from games played nearly at random."""
    for seed in range(60):
        match = game.new_game(name, 3, seed=seed, **OPTIONS.get(name, {}))
        bot = game.make_bot("random" if seed % 2 else "easy", seed)
        while wanted and (viewer := match.to_move) is not None:
            player, move = viewer, bot.choose(match.view(viewer))
            other = (viewer + 1) % 3
            if match.state.round % 3 == 0 and (presses := match.view(other).legal_moves):
                player, move = other, presses[0]
            before = match.clone()
            if wanted & set(map(kind, match.apply(player, move))):
                twin = with_another_hand(before, viewer, move)
                if twin and move in twin.view(player).legal_moves:
                    events = alike_events(before, twin, player, move)
                    if found := wanted & set(map(kind, events)):
                        wanted -= found
                        yield (before, twin), player, move, events


def film(screen, name, match, player, move, events):
    """The open hand, then a frame from each public event."""
    lineup = Lineup(name, seat_players(["human"] * 3), OPTIONS.get(name, {}))
    session = Session(lineup, 0, match, new_path(name))
    session.save = lambda: None
    screen.app.go(GameScene(screen.app, session))
    screen.settle()
    client, table = screen.client, screen.table
    table.cover_age = 1
    table.open_cover()
    frames, animate = {"open hand": crc32(screen.pixels())}, table.animate

    def filmed(event):
        script = animate(event)
        wait, number = next(script, None), len(client.history)
        if number <= len(events) and kind(event) in PUBLIC[name].split():
            frames[number, kind(event)] = crc32(screen.pixels())
        if wait is not None:
            yield wait
            yield from script

    table.animate = filmed
    client.play(move) if player == client.decider else client.press(player)
    for _ in range(60):
        if len(client.history) >= len(events) and screen.scene.waiting:
            break
        table.animator.resume()
        screen.table_scene.update(2)
    return frames


def differing(first, second):
    assert first.keys() == second.keys()
    return [key for key in first if first[key] != second[key]]


@pytest.mark.parametrize("name", PUBLIC)
def test_no_frame_of_a_public_event_depends_on_the_hand_that_was_open(screen, monkeypatch, name):
    monkeypatch.setattr(Toasts, "draw", lambda *_: None)  # Only the first film earns a trophy.
    screen.app.settings.reduced_motion = True
    wanted, seen = set(PUBLIC[name].split()), set()
    for matches, *story in moves_for(name, wanted):
        first, second = (film(screen, name, match, *story) for match in matches)
        assert differing(first, second) == ["open hand"]
        seen |= {what for _, what in first.keys() - {"open hand"}}
    assert seen == set(PUBLIC[name].split())


def test_the_films_differ_if_the_hand_stays_up(screen, monkeypatch):
    monkeypatch.setattr(policy_for("clans"), "is_show", lambda event: False)
    matches, *story = next(moves_for("clans", {"Called"}))
    first, second = (film(screen, "clans", match, *story) for match in matches)
    assert len(differing(first, second)) == len(first) > 1
