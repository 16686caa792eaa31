import pytest

from game.core import events as shared_events
from game.core.events import Moved, TurnBegan
from game.core.games import GAMES, module_for
from game.core.zones import DECK, Zone
from game.host.lessons import Tip, tips_for
from game.storage.learning import LEARNING
from game.ui import routes
from game.ui.screens.game_screen import GameScene
from game.ui.table import tips

SWARM = {
    "seats": [{"hand": ["swarm", "bunker"]}, {"hand": ["truce"], "settlement": ["supply-10"]}],
    "deck": ["truce"] * 9,
}


@pytest.fixture(autouse=True)
def with_tips(screen, monkeypatch):
    monkeypatch.setattr(GameScene, "explains", True)


def swarm(screen):
    screen.arrange("nuked", "human,random", SWARM)
    screen.make_move("play swarm on 1")
    screen.tick(0.1)
    return screen.scene.tips


def test_a_rule_is_explained_once(screen):
    assert swarm(screen).showing.id == "swarm"
    assert LEARNING.read(pytest.fail).explained == ["nuked/swarm"]
    assert swarm(screen).showing is None


def test_a_tip_goes_by_itself_or_at_a_click(screen):
    shown = swarm(screen)
    screen.click("tip")
    assert shown.showing is None
    screen.app.open(routes.Lessons("nuked"))
    screen.click("Show again")
    shown = swarm(screen)
    assert shown.showing.id == "swarm"
    assert shown.tick(15)
    assert shown.showing is None


def test_no_tip_stays_on_a_finished_table(screen):
    shown = swarm(screen)
    screen.table.state.winners = (0,)
    screen.app.draw()
    assert shown.showing is None


@pytest.mark.parametrize(
    ("age", "next_turn", "shown"), [(5, False, "second"), (0, False, "first"), (5, True, "first")]
)
def test_a_tip_comes_at_its_moment_or_is_kept_for_the_next(
    screen, monkeypatch, age, next_turn, shown
):
    known = [Tip(why, "Moved", "A rule.", {"why": [why]}) for why in ("first", "second")]
    monkeypatch.setattr(tips, "tips_for", lambda game: known)
    screen.arrange("nuked", "human,random", SWARM)
    heard = screen.scene.tips
    first, second = (Moved(DECK, Zone("hand", 0), tip.id, cards=("nuke",)) for tip in known)
    heard.hear(first)
    heard.tick(0)
    heard.tick(age)
    heard.hear(second)
    if next_turn:
        heard.hear(TurnBegan(player=1, seat=1, round=1))
    for _ in range(16):
        heard.tick(0.5)
    assert heard.showing.id == shown
    heard.hear(second)
    heard.tick(0)
    assert heard.showing.id == "second"


def test_tips_can_be_turned_off(screen):
    screen.app.open(routes.Lessons("nuked"))
    screen.click("tips")
    assert swarm(screen).showing is None


def test_a_hidden_card_sets_off_no_tip(screen, monkeypatch):
    telltale = Tip("telltale", "Moved", "A NUKE!", {"cards": [("nuke",)]})
    monkeypatch.setattr(tips, "tips_for", lambda game: [telltale])
    screen.arrange("nuked", "human,random", SWARM)
    heard = screen.scene.tips
    for witnesses, expected in (((0,), None), (None, telltale)):
        heard.hear(Moved(DECK, Zone("hand", 0), "draw", cards=("nuke",), witnesses=witnesses))
        heard.tick(0)
        assert heard.showing == expected


@pytest.mark.parametrize("name", GAMES)
def test_every_tip_names_a_real_event_and_is_one_line(name):
    own_events = module_for(name, "rules.events")
    assert len({tip.id for tip in tips_for(name)}) == len(tips_for(name))
    for tip in tips_for(name):
        event = getattr(own_events, tip.event, None) or getattr(shared_events, tip.event)
        assert {path.split(".")[0] for path in tip.where} <= set(event.__struct_fields__)
        assert len(tip.say) <= 100
