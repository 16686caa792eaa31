"""The table of Nuke!, driven through its real controls."""

from itertools import combinations

import pytest
from pygame import Vector2

from game.core.decision import OUT_OF_TURN, Ref
from game.games.clans.decisions import DECK, DISCARD, FLIP, LAY, PLAY
from game.games.clans.rules.cards import CARDS
from game.games.clans.rules.setup import PLAYERS
from game.games.clans.ui.layout import card_area, lay_out
from game.games.clans.ui.notebook import notes_of
from game.games.clans.ui.prompt_bar import news_for, prompt_for
from game.games.clans.ui.sheets import discard_places
from game.games.clans.words import captions
from game.ui.input.frame import Frame
from game.ui.screens.results.results_screen import ResultsScene
from tests.games.clans.rules.positions import position, seat
from tests.ui.games import play_to_the_end
from tests.ui.proofreader import words_in

SOLO, SHARED = "human,normal,normal", "human,normal,human"


def sit(screen, seats=SOLO, hand="tide-1 tide-2", rivals=None, **layout):
    rivals = rivals or (seat("ember", table="thorn-6"), seat("frost", table="gale-7"))
    table = position(seat("tide", hand, "ember-4"), *rivals, **layout)
    screen.arrange("clans", seats, table)
    if screen.client.covered_for is not None:
        screen.open_cover()


def play(screen, *moves):
    for move in moves:
        screen.make_move(move)
        screen.settle()


def in_hand(screen, card):
    screen.app.draw()
    return ("hand", screen.table.hand.cards.index(card))


def display(screen):
    screen.app.draw()
    return screen.table.display


def notes(screen, player):
    shown = display(screen)
    return [captions.note(note, shown.names) for note in notes_of(shown, player)]


def made(screen):
    return [step.move for step in screen.table_scene.session.record]


def log(screen):
    return [line.text(screen.client.players) for line in screen.table.log]


def test_a_scavenge_under_the_covers_is_nobodys_reward(screen):
    sit(screen, SHARED, "scavenge tide-1", discards="stone-9")
    screen.table.play(screen.match.rules.parse(["flash", "scavenge", "tide-1", "for", "stone-9"]))
    screen.client.cover()
    screen.settle()
    assert len(made(screen)) == 1
    assert screen.table.display.glimpse is None
    assert screen.client.covered_for == 0


def test_a_turn_by_click_then_click(screen):
    sit(screen)
    for source, target in (("tide-1", LAY), ("scrap", DISCARD), ("ember-4", PLAY)):
        screen.click(in_hand(screen, source))
        screen.click(target)
        screen.settle()
    assert made(screen)[:3] == ["table tide-1", "discard scrap", "give ember-4"]


def test_a_turn_by_keyboard_which_never_strays_onto_a_nuke_button(screen):
    sit(screen, "human,human,human")
    screen.key("tab")
    for target in (DISCARD, Ref("seat", 1)):
        screen.key("return")
        for _ in range(3):
            if screen.controls.focus != target:
                screen.key("tab")
        screen.key("return")
        screen.settle()
    screen.wait(0.7, 0.7)
    screen.key("return")
    screen.settle()
    assert made(screen) == ["discard tide-1", "give tide-2"]
    assert screen.table.viewer == 1


@pytest.mark.parametrize(
    ("before", "card", "target", "reason"),
    [
        ((), "scrap", Ref("seat", 1), "Discard a card or play a Flash Card before you give."),
        ((), "peek", LAY, "Only an object can be your table card"),
        ((), "peek", PLAY, "Peek needs a target"),
        ((), "scavenge", PLAY, "There are no discards to scavenge."),
        ((), "scavenge", Ref("seat", 1), "Scavenge has no target"),
        (("discard scrap",), "peek", Ref("seat", 2), "yours goes to Granny Gamma"),
        (("discard scrap",), "peek", DISCARD, "You have had your one discard"),
    ],
)
def test_a_refused_drop_says_why(screen, before, card, target, reason):
    sit(screen, hand="peek scavenge")
    play(screen, *before)
    screen.drag(in_hand(screen, card), target)
    assert reason in screen.table.refusal
    assert made(screen) == list(before)


@pytest.mark.parametrize(
    "move",
    [
        "flash peek 1",
        "flash x-ray 2",
        "flash flare",
        "flash fallout 1",
        "flash pickpocket 2 scrap",
        "flash scavenge scrap for tide-3",
    ],
)
def test_each_flash_card_is_played_where_its_hint_points(screen, move):
    card = move.split()[1]
    sit(screen, hand=card, discards="tide-3 gale-1")
    parsed = screen.match.rules.parse(move.split())
    for _ in range(1 + bool(parsed.mine)):
        screen.app.draw()
        source, target = screen.table.point_out(Frame(screen.app.draw(), screen.controls), move)
        screen.drag(Vector2(source.x + 20, source.centery), Vector2(target.center))
    assert made(screen) == [move]


def test_escape_takes_back_a_half_played_scavenge(screen):
    sit(screen, hand="scavenge", discards="tide-3")
    screen.drag(in_hand(screen, "scavenge"), PLAY)
    assert display(screen).scavenging
    screen.key("escape")
    assert screen.in_game and not display(screen).scavenging and made(screen) == []


def test_a_peek_is_held_up_and_goes_in_one_notebook_only(screen):
    sit(screen, "human,human,human", hand="peek")
    play(screen, "flash peek 2")
    screen.open_cover()
    assert screen.table.display.glimpse.cards == (("frost", "Character"),)
    screen.key("return")
    screen.settle()
    screen.click("Notebook")
    assert notes(screen, 0) == ["Player 3 is Yeti (Frost)"]
    play(screen, "give scrap")
    assert not screen.can_click("Notebook")
    screen.open_cover()
    assert screen.table.display.sheet is None and notes(screen, 0) == []
    assert notes(screen, 1) == ["You caught Scrap from Player 1"]
    assert not any("Yeti" in line for line in log(screen))


def test_a_fight_says_why_it_was_won(screen):
    sit(screen)
    play(screen, "discard scrap", "fight 1")
    assert screen.table.display.fight.cards == {0: "ember-4", 1: "thorn-6"}
    prompt = prompt_for(screen.table, display(screen))
    assert "Ember beats the next three: Frost, Thorn and Stone." in prompt.line


def test_a_game_saved_in_a_fight_comes_back_to_its_reward(screen):
    sit(screen)
    play(screen, "discard scrap", "fight 1")
    screen.app.go_home()
    screen.click("Continue")
    screen.settle()
    assert screen.table.display.fight.winner == 0
    play(screen, "swap table for table")
    assert screen.table.state.seats[0].table == ["thorn-6"]


def test_a_defender_needs_a_look_only_to_swap(screen):
    sit(screen, SHARED, hand="tide-1 tide-1 tide-1 tide-1", deck="tide-1*9")
    play(screen, "discard tide-1", "fight 2")
    assert (screen.table.viewer, screen.client.decider) == (None, 2) and screen.can_click(FLIP)
    screen.open_cover()
    play(screen, "swap scrap for hand")
    assert screen.table.display.glimpse.cards == (("tide-1", "Now yours"),)
    screen.key("return")
    screen.settle()
    assert (screen.table.viewer, screen.client.covered_for) == (None, 0)
    assert log(screen)[-1] == "Player 2 swapped a card with Player 1"


def test_a_call_pressed_in_the_beat_comes_before_the_give(screen):
    sit(screen, SHARED)
    play(screen, "discard scrap")
    screen.drag(in_hand(screen, "scrap"), Ref("seat", 1))
    screen.key(screen.client.players[2].key)
    screen.settle()
    assert made(screen)[1:3] == ["nuke", "give scrap"]
    assert screen.table.display.turns_left == 1 and not screen.can_click(Ref(OUT_OF_TURN, 2))


def watch_the_reveal(screen):
    titles = []
    for _ in range(400):
        screen.scene.update(0.2)
        if (board := screen.table.display.board) is not None:
            assert screen.table.viewer is None
            if board.title not in titles[-1:]:
                titles.append(board.title)
                screen.app.draw()
        if screen.scene.waiting:
            break
    return titles


def test_the_reveal_is_staged_down_to_the_tie_breaker(screen):
    rivals = (seat("ember", "ember-1 ember-2"), seat("frost"))
    sit(screen, "human,human,human", rivals=rivals)
    for person in (2, 1):
        screen.click(Ref(OUT_OF_TURN, person))
        screen.settle()
    for _ in range(2):
        play(screen, "discard scrap", "give scrap")
        screen.open_cover()
    play(screen, "discard scrap")
    screen.drag(in_hand(screen, "scrap"), DECK)
    assert watch_the_reveal(screen) == [
        "Player 3 called Nuke!",
        "The call fails!",
        "Player 2 called Nuke!",
        "The call holds!",
        "Showdown",
        "A tie!",
        "Tie-breaker: First call",
        "Player 2 wins!",
    ]
    assert isinstance(screen.scene, ResultsScene)


@pytest.mark.parametrize("seats", [SOLO, SHARED])
def test_hidden_cards_change_no_pixel_and_no_line_of_the_log(screen, seats):
    def film(*rivals, deck):
        sit(screen, seats, rivals=rivals, deck=deck)
        play(screen, "discard scrap")
        screen.click("Notebook")
        frames = [screen.pixels()]
        screen.drag("table", Ref("seat", 1))
        for _ in range(8):
            screen.tick(0.15)
            frames.append(screen.pixels())
        return frames, log(screen)

    one = film(seat("ember", "peek", "thorn-6"), seat("frost", "", "gale-7"), deck="scrap*9")
    other = film(
        seat("gale", "gale-1 gale-2", "thorn-6"), seat("stone", "flare"), deck="scrap tide-3*8"
    )
    assert one == other and len(set(one[0])) > 3


@pytest.mark.parametrize(
    "seats", [["human", "easy"], ["human", "normal"] * 2, ["human", "random"] + ["normal"] * 12]
)
def test_nothing_jumps_when_the_table_catches_up(screen, monkeypatch, seats):
    screen.deal("clans", ",".join(seats), seed=4, recycle_limit=1)
    table, sync = screen.table, screen.table.sync

    def shown():
        state = table.state
        places = [
            (len(own.hand), len(own.table), len(own.character), own.exposed and own.table, own.out)
            for own in state.seats
        ]
        turn = (state.turn, state.round, state.step, state.callers, table.display.away)
        return places, turn, len(state.deck), state.discards[-1:], sorted(state.discards)

    def sync_and_compare():
        before = shown()
        sync()
        assert shown() == before

    monkeypatch.setattr(table, "sync", sync_and_compare)
    play_to_the_end(screen)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 960), (1680, 720)])
def test_no_part_of_the_table_lies_on_another(size):
    for seats in PLAYERS:
        layout = lay_out(size, seats)
        seating = [panel.rect for panel in layout.panels]
        piles = map(card_area, (layout.deck, layout.discards))
        parts = [*seating, *piles, *layout.toolbar, layout.ticker, layout.sheet]
        assert len(seating) == seats and all(map(layout.field.contains, parts))
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))


def test_every_card_fits_on_the_sheet_of_discards(screen):
    sit(screen, discards=" ".join(CARDS))
    areas = [card_area(pose) for pose in discard_places(display(screen)).values()]
    assert len(areas) == len(CARDS) and all(map(screen.table.layout.sheet.contains, areas))
    assert min(area.w for area in areas) >= 30


def test_the_long_game_is_one_switch(screen):
    screen.click(("play", "clans"))
    screen.click("The long game")
    screen.click("Start")
    options = screen.match.state.options
    assert (options.goals_to_call, options.recycle_limit) == (3, 2)


def test_a_swap_made_behind_the_cover_is_told_to_its_victim_alone(screen):
    sit(screen, "human,human,human")
    play(screen, "discard scrap", "fight 1", "swap tide-1 for table")
    assert news_for(display(screen)) == ""
    play(screen, "give tide-2")
    assert news_for(display(screen)) == ""
    screen.open_cover()
    assert news_for(display(screen)) == "Player 1 took your Thorn 6 and left Tide 1."
    play(screen, "discard scrap", "give tide-2")
    screen.open_cover()
    assert news_for(display(screen)) == "You caught Tide 2 from Player 2."


@pytest.mark.parametrize(("hand", "warned"), [("tide-1 tide-2", False), ("tide-1 tide-9", True)])
def test_the_big_button_warns_of_a_call_without_the_goal_cards(screen, hand, warned):
    sit(screen, hand=hand)
    assert ("Risky: 0 of 2" in dict(words_in(screen.app))) == warned
