"""Two tables that differ only in cards hidden from a phone send it the same bytes."""

from random import Random

import pytest

import game
from game.phone.listener import Listener

ADA, PLAYERS = 0, 3


def common_move(first, second, rng):
    """Make a move at both tables that looks the same to Ada, if there is one."""
    player = first.to_move
    moves = [it for it in first.legal_moves(player) if it in second.legal_moves(player)]
    for move in rng.sample(moves, len(moves)):
        pair = first.clone(), second.clone()
        seen = [[event.seen_by(ADA) for event in it.apply(player, move)] for it in pair]
        if seen[0] == seen[1] and pair[0].view(ADA) == pair[1].view(ADA):
            return (player, str(move)), pair
    return None, (first, second)


def twins(name, players):
    """Two matches in mid-game, and moves by Ada and a rival that can be made in both."""
    for seed in range(500):
        rng, match = Random(seed), game.new_game(name, players, seed=seed)
        for _ in range(12 + seed % 9):
            if match.to_move is not None:
                match.apply(match.to_move, rng.choice(match.legal_moves(match.to_move)))
        pair = start = (match, match.view(ADA).sample(rng))
        script = []
        while len(script) < 5 and pair[0].to_move is not None:
            step, pair = common_move(*pair, rng)
            if step is None:
                break
            script.append(step)
        if {player == ADA for player, _ in script} == {True, False}:
            return start, script
    raise AssertionError("no twins were found")


@pytest.mark.parametrize("name", game.GAMES)
def test_twin_tables_send_the_same_bytes(party, monkeypatch, name):
    players = min(PLAYERS, game.core.games.rules_for(name).players[-1])
    matches, script = twins(name, players)
    assert matches[0].position() != matches[1].position()
    notify, heard = Listener.notify, []

    def record(listener, phone):
        if party.room.guests and phone is party.room.guests[ADA].phone and party.room.game:
            heard[-1].append(phone.screen)
        notify(listener, phone)

    monkeypatch.setattr(Listener, "notify", record)
    for match in matches:
        heard.append([])
        phones = party.resume(match, ",".join(["phone"] * players))
        for player, move in script:
            if player == ADA:
                picks = [it for it in phones[ADA].steps() if it["type"] == "pick"]
                for pick in picks[:1]:
                    party.tap(phones[ADA], pick)
            party.play(phones[player], move)
            heard[-1] += [phones[ADA].screens[-1], phones[ADA].send({"type": "log"}).body]
        heard.append([])
        party.app.phones.close()
        party.app.go_home()
    assert len(set(heard[0])) > len(script)
    assert heard[0] == heard[2]
