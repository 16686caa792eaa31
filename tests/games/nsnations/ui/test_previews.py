"""What the table says before a move, and about the cards in reserve."""

from random import Random

import pytest

import game
from game.games.nsnations.rules.apply import apply
from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.events import AttackLanded, Damaged, KnockedOut
from game.games.nsnations.rules.moves import PASS, Move
from game.games.nsnations.ui import faces
from game.games.nsnations.words.previews import of_move
from tests.games.nsnations.ui.boards import arrange, written
from tests.ui.proofreader import faults_in

ANSWERERS = sorted(card for card in NATIONS if CARDS[card].trigger)


def results(events):
    return [event for event in events if isinstance(event, AttackLanded | Damaged | KnockedOut)]


def test_the_preview_warns_that_two_falkasias_can_stop_an_attack(screen):
    arrange(screen, {"field": "porcupinia mobrovia"}, {"field": "falkasia falkasia neutralia"})
    screen.lift(("nation", 0, 1))
    screen.point(("nation", 1, 3))
    assert "Falkasia ×2 may answer, and make it 0." in written(screen)
    assert "Mobrovia and" not in written(screen)
    assert list(faults_in(screen.app)) == []


def test_an_attacks_preview_comes_true_unless_it_warned_of_an_answer():
    rng, warned = Random(1), []
    for _ in range(150):
        fields = [rng.sample(sorted(NATIONS), 2) + rng.sample(ANSWERERS, 1) for _ in range(2)]
        seats = [
            {
                "field": list(dict.fromkeys(it)),
                "deck": ["kraven"] * 9,
                "influence": rng.randrange(6),
            }
            for it in fields
        ]
        match = game.arrange("nsnations", {"seats": seats, "round": 2})
        for move in (move for move in match.legal_moves(0) if move.verb == "attack"):
            preview, state = of_move(match.view(0).state, str(move)), match.state.clone()
            events = apply(state, 0, move)
            warned.append("may answer" in preview.detail)
            assert warned[-1] == (state.strike is not None)
            while state.strike:
                events += apply(state, state.to_move, PASS)
            assert results(events) == results(preview.events)

            state = match.state.clone()
            events = apply(state, 0, move)
            while state.strike:
                answer = Move("use", slot=state.question.slots[0]) if state.to_move else PASS
                events += apply(state, state.to_move, answer)
            landed = results(events)[0]
            if landed.target != move.target:
                assert "divert" in preview.detail
            elif landed.sum.total != preview.headline.total:
                assert f"make it {landed.sum.total}." in preview.detail
    assert min(warned.count(True), warned.count(False)) > 100


@pytest.mark.parametrize("count", [5, 7, 12])
def test_a_crowded_safe_zone_keeps_every_name_whole_and_shows_damage(screen, monkeypatch, count):
    arrange(screen, {"field": "porcupinia"}, {"field": "kraven"})
    side = screen.table.display.side(1)
    places = [side.reserve(index, count) for index in range(count)]
    assert all(
        side.safe_zone.contains(it) and it.collidelistall(places) == [n]
        for n, it in enumerate(places)
    )
    canvas, texts = screen.scene._canvas, []
    monkeypatch.setattr(
        type(canvas), "text", lambda _, text, *how, width=0: texts.append((text, width))
    )
    for card in NATIONS:
        texts.clear()
        total = CARDS[card].defense
        faces.strip(card, faces.Standing(total - 1, total), True, places[0].size).paint(canvas)
        (damage, _), (name, room) = texts
        assert damage in (f"{total - 1}/{total}", "−1")
        assert canvas.measure(name, faces.bold(13)) <= room


def test_every_card_of_a_safe_zone_can_be_read(screen):
    held = sorted(NATIONS)[:16]
    arrange(screen, {"field": "porcupinia"}, {"field": "kraven", "safe_zone": held})
    screen.click(("read", 1))
    seen = []
    for _ in range(2):
        assert list(faults_in(screen.app)) == []
        seen += [key[0] for key, spot in screen.controls.spots.items() if spot.closeup]
        screen.click("More")
    assert seen == held
