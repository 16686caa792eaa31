"""Everyone's attack, the swap, and a rival's chain of draws."""

from game.games.nsnations.shortcuts import ALL_ATTACK
from game.games.nsnations.ui import draw_sweep
from game.games.nsnations.ui.presentation import PRESENTATION
from game.host.lineups import seat_players
from game.storage.lineup import Lineup
from game.ui.screens.game_screen import start_game
from tests.games.nsnations.ui.boards import arrange, made, written, zone

FIVE = "tanksylvania*4 falkasia"


def finish(screen):
    for _ in range(6):
        screen.settle()
    return made(screen)


def test_one_drag_sends_everyone_and_shows_the_total(screen):
    arrange(screen, {"field": "tanksylvania*3"}, {"field": "cheddar-union*2"})
    screen.lift(ALL_ATTACK)
    screen.point(("nation", 1, 2))
    said = written(screen)
    screen.drop(("nation", 1, 2))
    assert len(finish(screen)) == 3
    damage = screen.match.state.seats[1].field[2].damage
    assert f"3 attacks: {damage} damage" in said
    assert ALL_ATTACK not in screen.controls.spots


def test_attackers_that_are_not_needed_keep_their_attack(screen):
    arrange(screen, {"field": "tanksylvania*3"}, {"field": "cheddar-union:13 cheddar-union"})
    screen.click(ALL_ATTACK)
    screen.point(("nation", 1, 1))
    assert "A knockout, with 2 left to attack." in written(screen)
    screen.click(("nation", 1, 1))
    assert len(finish(screen)) == 1


def test_a_reserve_on_a_full_slot_offers_the_swap(screen):
    arrange(screen, {"field": FIVE, "safe_zone": "vetonia"}, {"field": "cheddar-union"})
    screen.drag(("safe", 0, 0), ("nation", 0, 5))
    screen.key("escape")
    assert finish(screen) == []
    screen.drag(("safe", 0, 0), ("nation", 0, 5))
    screen.click("Swap them")
    assert finish(screen) == ["recall 5", "deploy vetonia"]
    assert zone(screen, 0, "field")[4] == "vetonia"


def test_a_rivals_chain_of_draws_is_one_sweep(screen, monkeypatch):
    counts, count = [], draw_sweep.captions.drawn
    monkeypatch.setattr(
        draw_sweep.captions, "drawn", lambda name, cards: counts.append(cards) or count(name, cards)
    )
    rival = {"field": "fort-nightly", "deck": "trade-mission*9"}
    arrange(screen, {"field": "fort-nightly"}, rival, ceasefire=False)
    screen.table.play("end")
    frames = 0
    while screen.match.state.seats[1].deck:
        screen.table_scene.update(1 / 60)
        frames += 1
    screen.settle()
    assert counts == [3, 5, 7, 9]
    assert frames < 90


def test_a_first_game_is_not_against_the_deck_that_draws_itself_out(screen, monkeypatch):
    lineup = Lineup("nsnations", seat_players(["human", "normal"]), {})

    def rivals_deck(seed):
        return PRESENTATION.prepare(screen.app, lineup, seed).options["decks"][1]

    dreaded = next(seed for seed in range(99) if rivals_deck(seed) == "deck-out")
    other = next(seed for seed in range(99) if rivals_deck(seed) != "deck-out")
    seeds = iter([dreaded, other])
    monkeypatch.setattr("secrets.randbits", lambda bits: next(seeds))
    start_game(screen.app, lineup)
    assert screen.table_scene.session.seed == other
    start_game(screen.app, lineup, dreaded)
    assert screen.table_scene.session.lineup.options["decks"][1] == "deck-out"
