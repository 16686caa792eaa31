"""Laying cards, deterrents, and the set-up."""

from collections import Counter

import pytest

from game.games.nuclear_war.decisions import DETER, LAY
from game.games.nuclear_war.rules.moves import Move
from game.games.nuclear_war.ui import reference_charts
from game.games.nuclear_war.ui.prompt_bar import schedule_places
from game.host.lineups import seat_players
from game.storage.lineup import Lineup
from game.ui.gfx.canvas import Canvas
from game.ui.screens.game_screen import GameScene
from game.ui.table.lookup import presentation_for
from tests.games.nuclear_war.rules.positions import armed, seat
from tests.games.nuclear_war.ui.scenes import (
    GAME,
    aim,
    in_hand,
    lay,
    line,
    make,
    record,
    sit,
    wait_for,
)


def paragraphs(screen, monkeypatch):
    written = []
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "paragraph", lambda _, text, *a, **k: written.append(text) or 0)
        screen.app.draw()
    return [text.replace("\N{NO-BREAK SPACE}", " ") for text in written]


def test_the_schedule_shows_the_queue_and_the_lifted_card(screen, monkeypatch):
    sit(screen, "human,normal", seat(face_down="propaganda-5 atlas", hand="warhead-20"), seat())
    screen.lift(in_hand(screen, "warhead-20"))
    assert {
        "Leaflet Drop steals 5M if peace holds",
        "Atlas waits for a warhead",
        "Atlas attacks with 20 Mt",
    } <= set(paragraphs(screen, monkeypatch))
    screen.drop(("schedule", LAY))
    assert record(screen) == ["place warhead-20"]


def test_a_warhead_with_no_carrier_is_laid_only_after_a_warning(screen):
    sit(screen, "human,normal", seat(face_down="atlas polaris", hand="warhead-20"), seat())
    screen.drag(in_hand(screen, "warhead-20"), LAY)
    assert line(screen) == "20 Mt Warhead is wasted: the Polaris carries only 10 Mt."
    screen.key("escape")
    assert screen.in_game and not screen.can_click("Lay it anyway") and not record(screen)
    screen.click(in_hand(screen, "warhead-20"))
    screen.click(LAY)
    screen.click("Lay it anyway")
    assert record(screen) == ["place warhead-20"]


def test_a_second_change_of_deterrents_is_refused_with_its_reason(screen):
    sit(screen, "human,normal", seat(hand="saturn atlas"), seat())
    make(screen, Move("deter", "saturn"))
    screen.drag(in_hand(screen, "atlas"), DETER)
    assert "once this turn" in screen.table.refusal
    make(screen, Move("place", "saturn", from_deterrent=True))
    assert record(screen)[:2] == ["deter saturn", "place saturn from deterrent"]


def test_a_whole_attack_is_made_by_keyboard(screen):
    sit(screen, "human,normal,normal", armed("atlas", "warhead-20", hand="atlas"), seat(), seat())
    for key in ("tab", "return", "return"):
        screen.key(key)
    screen.settle()
    screen.key("tab")
    screen.key("return")
    screen.settle()
    assert screen.table.animator.paused
    screen.key("return")
    screen.settle()
    assert record(screen)[:3] == ["place atlas", "target 2", "pass"]
    assert screen.table.state.seats[2].population == 25


def test_cards_are_replaced_when_peace_returns(screen):
    mine = armed("atlas", "warhead-20", hand="atlas propaganda-25")
    sit(screen, "human,normal,normal", mine, seat(2), seat())
    lay(screen)
    aim(screen, 1)
    screen.click("dice")
    screen.settle()
    assert line(screen).startswith("Peace!")
    make(screen, Move("replace", "propaganda-25", slot=1))
    assert screen.table.state.seats[0].face_down == ["propaganda-25", "atlas"]


def test_a_hint_is_pointed_out_from_its_card_to_its_place(screen):
    sit(screen, "human,normal", seat(hand="saturn atlas", deterrents="atlas"), seat())
    screen.app.draw()
    table, spots = screen.table, screen.controls.spots
    pointed = {str(move): table.point_out(screen.scene, move) for move in screen.table.moves}
    shown, box = spots["deterrent", 0, 0].rect, schedule_places(table.display)[-1]
    assert pointed["place atlas"] == [spots[in_hand(screen, "atlas")].rect, box]
    assert pointed["place atlas from deterrent"] == [shown, box]
    assert all(len(places) == 2 for places in pointed.values())


def test_lots_are_drawn_fairly_from_the_deal_number_and_keep_the_order():
    lineup = Lineup(GAME, seat_players(["human", "normal", "easy"]))
    draws = [presentation_for(GAME).prepare(None, lineup, seed).players for seed in range(300)]
    assert presentation_for(GAME).prepare(None, lineup, 7).players == draws[7]
    firsts = [lineup.players.index(players[0]) for players in draws]
    assert min(Counter(firsts)[number] for number in range(3)) > 75
    for first, players in zip(firsts, draws, strict=True):
        assert players == (lineup.players * 2)[first : first + 3]


def test_the_draw_and_the_population_cards_are_shown(screen):
    screen.deal(GAME, "human,normal", seed=1)
    show = screen.table.display
    wait_for(screen, lambda: "first, in seat 1" in show.caption)
    wait_for(screen, lambda: len(show.census.get(1, ())) == 15)
    assert [sum(show.census[n]) for n in (0, 1)] == [s.population for s in screen.table.state.seats]


@pytest.mark.parametrize(
    ("seats", "options", "advice"),
    [(5, {}, "Turn on Fair warning"), (4, {"short_war": True}, "best with two or three")],
)
def test_set_up_recommends_house_rules_by_the_number_of_seats(seats, options, advice):
    def summary(count):
        return presentation_for(GAME).summary(Lineup(GAME, seat_players(["easy"] * count), options))

    assert advice in summary(seats)[1] and advice not in summary(3)[1]


@pytest.mark.parametrize("rivals", [3, 5])
def test_the_fallout_chart_makes_room_for_a_tip(screen, monkeypatch, rivals):
    drawn = []
    monkeypatch.setattr(GameScene, "explains", True)
    monkeypatch.setattr(reference_charts, "draw_chart", lambda ui, rect, lit: drawn.append(rect))
    sit(screen, "human" + ",easy" * rivals, seat(hand="atlas*8"), *[seat()] * rivals)
    screen.make_move(Move("deter", "atlas"))
    wait_for(screen, lambda: screen.can_click("tip"))
    assert screen.controls.spots["tip"].rect.bottom < drawn[-1].top
    screen.click("tip")
    screen.app.draw()
    assert drawn[-1] == screen.table.layout.chart


@pytest.mark.parametrize(("card", "scarred"), [("propaganda-10", set()), ("warhead-20", {1})])
def test_only_killing_leaves_ruins(screen, card, scarred):
    sit(screen, "human,easy", armed("atlas", card, hand="atlas"), seat())
    lay(screen)
    if screen.can_click("dice"):
        screen.click("dice")
        screen.settle()
    assert screen.table.state.seats[1].population < 30
    assert screen.table.display.scarred == scarred


def test_large_text_lifts_the_dice_clear_of_the_line(screen):
    sit(screen, "human,easy", seat(hand="atlas"), seat())
    usual = screen.table.layout.line
    screen.app.settings.text_size = 150
    large = screen.table.layout
    assert large.dice.bottom < large.line.top < usual.top and large.line.bottom == usual.bottom
