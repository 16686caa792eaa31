"""Settlements as towns: where their cards stand, and what becomes of them."""

from collections import Counter
from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import FRect

from game.core.decision import Ref
from game.games.nuked.rules.cards import BUNKER, MOTHER, SCORERS, SUPPLIES, VALUE
from game.games.nuked.ui.display import CLOSING, EATEN, RISING
from game.games.nuked.ui.layout import lay_out
from game.games.nuked.ui.town import stage_of
from game.games.nuked.ui.town_plan import plan_town
from game.ui.gfx.assets import ART
from tests.games.nuked.rules.positions import position, seat
from tests.ui.proofreader import faults_in, words_in

TOWN = "supply-20 supply-40 settler-30 settler-60"


def sit(screen, hand, own="supply-60", rival=TOWN):
    seats = seat(hand, own), seat("supply-10*5", rival)
    screen.arrange("nuked", "human,easy", position(*seats))


def shares_of(screen, change):
    shares = []
    for _ in range(30):
        screen.tick(0.1)
        shares.append(screen.table.animator.progress(change))
    return [share for share in shares if share is not None]


def test_everyone_who_can_move_in_has_a_building():
    assert [it for it in (*SCORERS, MOTHER) if not (ART / f"nuked/town/{it}.svg").exists()] == []


@pytest.mark.parametrize("growth", [1, 1.5])
def test_any_town_gives_each_card_a_place_of_its_own_that_is_wide_enough_to_drag(growth):
    rng, pool = Random(1), sorted(SUPPLIES) * 3 + sorted(SCORERS) * 2 + [MOTHER, BUNKER]
    layouts = [lay_out((1280, 720), n, *it) for n in (2, 4, 8) for it in ((True,), (False, True))]
    sizes = sorted({panel.body.size for layout in layouts for panel in layout.panels})
    for _ in range(400):
        cards = rng.sample(pool, rng.randrange(24))
        while sum(VALUE[card] for card in cards if card in SCORERS) >= 400:
            cards.pop()
        size, bombers, teams = rng.choice(sizes), rng.randrange(4), rng.random() < 0.5
        plan = plan_town(size, tuple(cards), bombers, "", teams, growth)
        shown = Counter(lot.card for lot in plan.lots for _ in range(lot.copies))
        assert shown + Counter([BUNKER] * bool(plan.bunker)) == Counter(cards)
        assert len(plan.bombers) == bombers and bool(plan.score) == teams
        places = [*(lot.rect for lot in plan.lots), *plan.bombers]
        assert all(place.w >= 19 and place.h >= 30 for place in places)
        places = [it.inflate(-0.1, -0.1) for it in (*places, plan.bunker, plan.score) if it]
        assert all(map(FRect((0, 0), size).contains, places))
        assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_a_town_near_the_goal_looks_unlike_a_small_one(screen):
    sit(screen, "nuke", "settler-20", "settler-75 settler-75 settler-40")
    assert [stage_of(screen.table.state, each) for each in (0, 1)] == [0, 3]


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(
    ("move", "change"),
    [
        ("play settler-60", (RISING, 0, "settler-60")),
        ("play bunker", (CLOSING, 0)),
        ("play swarm on 1", (EATEN, 1)),
    ],
)
def test_a_town_changes_by_degrees_unless_motion_is_reduced(screen, move, change, calm):
    screen.app.settings.reduced_motion = calm
    sit(screen, "settler-60 bunker swarm")
    screen.table.play(next(each for each in screen.table.moves if each.startswith(move)))
    shares = shares_of(screen, change)
    assert shares == [] if calm else len(shares) > 3 and shares == sorted(shares)


def test_a_crater_stays_until_rebuilding_begins(screen):
    seats = seat("nuke supply-10*4"), seat("bunker supply-20*4", TOWN)
    screen.arrange("nuked", "human,human", position(*seats))

    def craters_after(move):
        if screen.client.covered_for is not None:
            screen.open_cover()
        screen.table.play(move)
        screen.settle()
        screen.table.reset()  # As when the game is continued.
        return screen.table.display.craters

    assert craters_after("play nuke on 1") == set()
    assert craters_after("pass") == {1}
    assert "NUKE fell here" in screen.spot(("storehouse", 1)).tip
    assert craters_after("play bunker") == {1}
    assert craters_after("play supply-10") == {1}
    assert craters_after("play supply-20") == set()


def test_nothing_is_left_half_built_when_a_move_is_hurried(screen):
    sit(screen, "settler-60")
    screen.drag(Ref("hand", card="settler-60"), Ref("barracks", 0))
    screen.settle()
    body = screen.table.display.panel(0).body

    def town():
        return pygame.image.tobytes(screen.app.draw().subsurface(body), "RGB")

    hurried = town()
    screen.table.reset()
    assert town() == hurried


def test_names_scores_and_values_grow_with_the_text(screen):
    seats = [seat("nuke", TOWN)] + [seat("nuke", "supply-10 settler-75")] * 7
    screen.arrange("nuked", "human" + ",easy" * 7, position(*seats))

    def sizes():
        words = words_in(screen.app)
        return [min(size for text, size in words if text == it) for it in ("Zib", "90", "30", "20")]

    screen.table.players[1].name = "Zib"
    plain = sizes()
    screen.app.settings.text_size = 150
    assert all(large >= small * 1.35 for large, small in zip(sizes(), plain, strict=True))
    assert list(faults_in(screen.app)) == []


def test_the_fate_pile_counts_what_would_help(screen):
    seats = seat("nuke", "supply-20"), seat("nuke", TOWN)
    screen.arrange("nuked", "human,easy", position(*seats, fate="raiders*2 rats"))
    assert {"2 help", "1 hurt"} <= {text for text, _ in words_in(screen.app)}
    assert screen.spot("fate odds").closeup is not None
