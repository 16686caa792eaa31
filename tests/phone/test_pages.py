"""Real browser pages beside the real scenes."""

import re
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import sync_playwright

import game
from game.phone import limits
from game.ui.screens.results.results_screen import ResultsScene
from tests.phone.browser import CHROMIUM, FLAGS, FLAWS, PLAY_ON, Pages, hand, state

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the phones' page needs chromium on the PATH")
SIDEWAYS = {"width": 640, "height": 360}
STEP = "button[data-step]"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture
def pages(browser, screen, monkeypatch):
    monkeypatch.setattr(limits.Allowance, "spend", lambda self, key: True)  # It taps very fast.
    with closing(Pages(browser, screen.app)) as pages:
        yield pages


def short_game(name):
    """Just dealt, and with little to play for."""
    options = {"round_limit": 2} if name == "nuked" else {}
    match = game.new_game(name, 2, seed=1, **options)
    for seat in match.state.seats:
        if name == "nuclear-war":
            seat.population = 1
        elif name == "nsnations":
            del seat.deck[1:]
    return match


def sit_down(party, pages, name, names=("Ada", "Ben")):
    lineup = party.lobby(name, "phone,phone")
    ada = pages.join(party.room.address, names[0])
    ben = pages.join(party.room.address, names[1], SIDEWAYS)
    party.begin(lineup, short_game(name))
    pages.until(lambda: "deciding" in (state(ada), state(ben)))
    return ada, ben


@pytest.mark.parametrize("name", game.GAMES)
def test_a_whole_game(party, pages, name):
    both = ada, ben = sit_down(party, pages, name)
    record = party.screen.table_scene.session.record
    assert ada.evaluate(FLAWS) == ben.evaluate(FLAWS) == []
    ben.evaluate(PLAY_ON, 2)
    pages.until(lambda: state(ada) == "deciding")

    held = hand(ada)
    ada.reload()
    pages.until(lambda: state(ada) == "deciding")
    assert hand(ada) == held

    ada.context.set_offline(True)
    ada.get_by_role("heading", name="Reconnecting").wait_for()
    assert ada.locator(STEP).count() == 0
    ada.context.set_offline(False)
    pages.until(lambda: state(ada) == "deciding")

    ada.evaluate(PLAY_ON, 1)
    pages.until(lambda: [state(page) for page in both] == ["over", "over"])
    assert isinstance(party.app.scene, ResultsScene)
    assert {step.player for step in record if step.chosen} == {0, 1}
    winners = party.screen.match.winners
    assert sum("You win!" in page.inner_text("h1") for page in both) == len(winners)


def test_a_double_tap_a_hold_and_markup_in_a_name(party, pages):
    markup = "<img src=x>&lt;"
    ada, ben = sit_down(party, pages, "nuked", names=(markup, "Ben"))
    record = party.screen.table_scene.session.record
    assert ben.inner_text("h1") == f"{markup} is playing"
    assert ben.locator("img[src=x]").count() == ada.locator("img[src=x]").count() == 0

    ada.locator(f"{STEP}[data-card^=supply]").first.tap()
    pages.until(ada.locator(f".go{STEP[6:]}").count)
    ada.locator(".go").dblclick()
    pages.until(lambda: state(ben) == "deciding")
    assert len(record) == 1

    ada.locator("[data-hold]").tap()
    ada.wait_for_timeout(900)
    party.settle()
    assert len(record) == 1
    ada.locator("[data-hold]").hover()
    ada.mouse.down()
    pages.until(lambda: len(record) > 1)
    assert (record[1].player, record[1].move) == (0, "fate")


def test_a_secret_shows_only_while_held(party, pages):
    ada, _ = sit_down(party, pages, "clans")
    character = f"[data-card={party.screen.match.state.seats[0].character[0]}]"
    assert ada.locator(character).count() == 0
    ada.get_by_role("button", name="Hold to show").hover()
    ada.mouse.down()
    assert ada.locator(character).is_visible()
    ada.mouse.up()
    assert ada.locator(character).count() == 0
    ada.get_by_role("button", name="Rules").tap()
    ada.get_by_role("dialog").get_by_text("Overview").wait_for()


@contextmanager
def app_process(*arguments):
    command = [sys.executable, "-m", "game", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_after_a_kill_everyone_gets_their_own_seat_back(party, pages):
    table = "play nuked --seats phone,phone,easy --seed 1 --listen 127.0.0.1:0"
    with app_process(*table.split()) as process:
        address, host = re.search(r"(http://(.*)/#\S+)", process.stdout.readline()).groups()
        both = ada, ben = pages.join(address, "Ada"), pages.join(address, "Ben")
        pages.until(lambda: state(ada) == "deciding")
        ada.evaluate(PLAY_ON, 1)
        pages.until(lambda: state(ben) == "deciding")
        ada.evaluate("clearInterval(window.playing)")
        hands = [hand(page) for page in both]
    party.app.listen = host
    party.app.go_home()
    party.screen.key("return")
    pages.until(lambda: [state(page) for page in both] == ["join", "join"])
    for page in (ben, ada):
        assert "new code" in page.inner_text("[role=alert]")
        page.goto(party.room.address)
        page.get_by_text("Coming back?").wait_for()
        page.get_by_role("button", name="Join").tap()
        pages.until(lambda: party.screen.can_click("Yes"))
        assert hand(page) == []
        party.screen.click("Yes")
    pages.until(lambda: state(ben) == "deciding" and hand(ada))
    assert [hand(page) for page in both] == hands
