"""Seeded random games of every game, at every player count, checked at each decision."""

from collections import Counter
from random import Random

import pytest

import game
from game.core.chance import Chance
from game.core.events import CardEvent, GameOver
from game.core.games import rules_for
from game.core.zones import HIDDEN
from game.host.tournament import play_out
from tests.games.kits import kit_for

MOST_DECISIONS = 20_000
DEEP_CHECKS = 0.15


def tables():
    for name in game.GAMES:
        for players in rules_for(name).players:
            for number, options in enumerate(kit_for(name).option_sets(players)):
                yield pytest.param(name, players, options, id=f"{name}-{players}-{number}")


def twin_of(match, onlooker, kit, rng):
    """The same game but for all that the onlooker may not know, future chance included."""
    twin = match.clone()
    kit.scramble(twin, onlooker, rng)
    twin.state.chance = Chance.drawn_from(rng)
    return twin


def check_views(match, onlooker, kit, rng):
    view, twin = match.view(onlooker), twin_of(match, onlooker, kit, rng)
    assert twin.view(onlooker).to_dict() == view.to_dict()
    assert twin.view(onlooker).unseen == view.unseen
    sample = view.sample(rng)
    assert sample.view(onlooker).to_dict() == view.to_dict()
    assert Counter(kit.census(sample)) == Counter(kit.census(match))
    if onlooker is not None:
        assert list(view.legal_moves) == list(match.legal_moves(onlooker))
        assert list(view.legal_moves) == list(twin.legal_moves(onlooker))


def check_events(before, player, move, events, onlooker, kit, rng):
    for event in events:
        if isinstance(event, CardEvent) and event.witnesses is not None:
            assert set(event.seen_by(None).cards) <= {HIDDEN}
    twin = twin_of(before, onlooker, kit, rng)
    if move not in twin.legal_moves(player):
        return
    twin_events = twin.apply(player, move)
    for ours, theirs in zip(events, twin_events, strict=False):
        if ours.seen_by(onlooker) != theirs.seen_by(onlooker):
            assert kit.may_reveal(ours, onlooker), f"{ours} gives away a hidden card"
            return
    assert len(events) == len(twin_events)


def check_moves(match, player, earlier_moves, rng):
    legal, view, saved = match.legal_moves(player), match.view(player), game.dumps(match)
    assert len(set(legal)) == len({str(move) for move in legal}) == len(legal)
    assert legal or player != match.to_move
    assert all(view.why_not(str(move)) is None for move in legal)
    for move in rng.sample(earlier_moves, min(5, len(earlier_moves))):
        if move not in legal:
            with pytest.raises(game.IllegalMove) as refusal:
                match.apply(player, str(move))
            assert str(refusal.value) == view.why_not(move) != ""
    assert game.dumps(match) == saved


@pytest.mark.parametrize(("name", "players", "options"), list(tables()))
def test_random_games_keep_every_promise(name, players, options):
    kit, rng = kit_for(name), Random(f"{name} {players} {options}")
    match = game.new_game(name, players, rng.randrange(10**6), **options)
    bots = [game.make_bot("random", player) for player in range(players)]
    cards, moves = Counter(kit.census(match)), []
    before = match.clone()
    for player, move, events in play_out(match, bots):
        moves.append(move)
        assert len(moves) < MOST_DECISIONS
        assert Counter(kit.census(match)) == cards
        onlooker = rng.choice([None, *range(players)])
        check_events(before, player, move, events, onlooker, kit, rng)
        if rng.random() < DEEP_CHECKS or match.to_move is None:
            reloaded = game.loads(game.dumps(before))
            assert reloaded.apply(player, str(move)) == events
            assert game.dumps(reloaded) == game.dumps(match)
            check_views(match, onlooker, kit, rng)
            check_moves(match, rng.choice([player, match.to_move or 0]), moves, rng)
        before = match.clone()
    assert match.winners is not None
    assert [event.winners for event in events if isinstance(event, GameOver)] == [match.winners]
    assert not any(match.legal_moves(player) for player in range(players))
