import os
from random import Random

import platformdirs
import pygame
import pytest
from pygame import Vector2

from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.decks import STARTERS
from game.games.nsnations.storage.decks import CHOICES, Choices, Deck, read_decks, write_deck
from game.games.nsnations.ui.builder.builder_screen import BuilderScene
from game.games.nsnations.ui.builder.deck_panel import advice
from game.games.nsnations.ui.builder.seat_decks import swap_decks, with_decks
from game.host.lineups import check_lineup, seat_players
from game.storage.lineup import Lineup
from game.ui.screens.game_screen import GameScene
from game.ui.screens.setup.setup_screen import SetupScene
from game.ui.table.lookup import presentation_for

CTRL = pygame.KMOD_CTRL
FIRST = list(CARDS)[:8]
LEGAL = dict.fromkeys(FIRST[:7], 4) | {FIRST[7]: 2}
STARTER = next(iter(STARTERS.values()))


def on_disk():
    return sorted(read_decks(pytest.fail).values(), key=lambda deck: deck.name)


def open_builder(screen):
    screen.app.push(SetupScene(screen.app, "nsnations"))
    screen.click("Deck builder")
    return screen


@pytest.fixture
def builder(screen):
    return open_builder(screen)


def shown(screen):
    screen.app.draw()
    return [key[1] for key in screen.controls.spots if key[0] == "card"]


def paste(screen, text):
    pygame.scrap.put_text(text)
    screen.key("v", CTRL)


def seat_row(screen, seat):
    rows = presentation_for("nsnations").option_rows(screen.app, screen.scene.lineup)
    return next(row.title for row in rows if row.title.startswith(f"Seat {seat}: "))


def test_cards_go_in_and_out_by_click_and_drag_and_are_saved_at_once(builder):
    builder.click(("card", "kraven"))
    builder.drag(("card", "red-tide"), "deck")
    builder.click(("more", "kraven"))
    builder.click(("row more", "kraven"))
    builder.click(("row more", "kraven"))
    assert on_disk() == [Deck("New deck", {"kraven": 4, "red-tide": 1})]
    builder.drag(("row", "red-tide"), "collection")
    builder.click(("less", "kraven"))
    builder.click(("row less", "kraven"))
    builder.point(("card", "kraven"))
    builder.post(pygame.MOUSEBUTTONDOWN, pos=builder.where(("card", "kraven")), button=3)
    assert on_disk() == [Deck("New deck", {"kraven": 1})]


def test_a_card_dropped_elsewhere_is_not_added_and_an_untouched_deck_is_not_saved(builder):
    builder.drag(("card", "kraven"), Vector2(500, 30))
    builder.click("Back")
    assert on_disk() == []


def test_a_fifth_copy_is_refused_with_the_reason(builder):
    for _ in range(5):
        builder.click(("card", "kraven"))
    assert on_disk()[0].counts == {"kraven": 4}
    assert "4 copies of The Kraven Corporation" in builder.scene.editor.toast.words


def test_the_keyboard_scrolls_to_a_card_and_counts_it(builder):
    builder.key("tab")
    for _ in range(8):
        builder.key("down")
    kind, card = builder.controls.focus
    assert kind == "card" and list(CARDS).index(card) > 20
    for key in ("return", "+", "+", "-"):
        builder.key(key)
    assert on_disk()[0].counts == {card: 2}
    assert builder.controls.focus_rect.h > 150


def test_the_wheel_scrolls_and_cards_out_of_sight_take_no_clicks(builder):
    builder.point(("card", "kraven"))
    builder.post(pygame.MOUSEWHEEL, y=-4)
    assert not builder.controls.spots["card", "kraven"].rect
    builder.click(Vector2(300, 30))
    assert on_disk() == []


def test_search_and_filters_narrow_the_collection(builder):
    builder.key("f", CTRL)
    builder.type("POMPIA")
    assert shown(builder) == ["upper-pompia", "lower-pompia"]
    builder.click(("kind", "military"))
    assert shown(builder) == []
    builder.click("Show every card")
    builder.click("ability")
    assert shown(builder) == [card.id for card in CARDS.values() if card.ability == "passive"]
    builder.click(("order", "Defense"))
    defenses = [CARDS[card].defense for card in shown(builder)]
    assert defenses == sorted(defenses, reverse=True)
    builder.click(("card", sturdiest := shown(builder)[0]))
    builder.click("in deck")
    assert shown(builder) == [sturdiest]


def test_a_name_is_kept_even_if_the_window_closes_in_mid_word(builder):
    builder.click(("card", "kraven"))
    builder.click("name")
    for letter in "../Geese":
        builder.type(letter)
    builder.post(pygame.QUIT)
    assert on_disk() == [Deck("../Geese", {"kraven": 1})]
    builder.click("Undo")
    assert on_disk() == [Deck("New deck", {"kraven": 1})]


def test_copy_and_delete_can_be_undone_even_after_leaving(builder):
    builder.click(("card", "kraven"))
    builder.click("Copy")
    builder.click(("card", "red-tide"))
    both = [Deck("New deck", {"kraven": 1}), Deck("New deck copy", {"kraven": 1, "red-tide": 1})]
    assert on_disk() == both
    builder.click("Delete")
    assert on_disk() == both[:1]
    builder.click("undo delete")
    assert on_disk() == both
    builder.click("Delete")
    builder.click("Delete")
    builder.click("Back")
    assert on_disk() == []
    builder.click("Deck builder")
    builder.key("z", CTRL)
    builder.key("z", CTRL)
    assert on_disk() == both


def test_changing_a_starter_makes_a_copy(builder):
    builder.click("Begin with a starter")
    builder.click(("deck", STARTER.id))
    assert not builder.can_click("Delete")
    builder.click(("row less", next(card for card in CARDS if card in STARTER.counts)))
    assert [(deck.name, deck.size) for deck in on_disk()] == [(f"{STARTER.name} copy", 29)]
    assert len(STARTER.cards) == 30


def test_an_edit_that_cannot_be_written_is_kept_and_written_later(builder, home):
    home.mkdir(exist_ok=True)
    (home / "decks").write_text("in the way")
    builder.click(("card", "kraven"))
    assert "Nothing can be saved" in builder.scene.message
    builder.click("OK")
    (home / "decks").unlink()
    builder.click("Save")
    assert on_disk() == [Deck("New deck", {"kraven": 1})]


def test_a_card_that_no_longer_exists_can_be_seen_and_taken_out(screen):
    write_deck("old", Deck("Old", LEGAL | {"atlantis\0": 1}))
    CHOICES.write(Choices(("old", "")))
    open_builder(screen).click("All decks")
    screen.click(("deck", "old"))
    assert not screen.can_click("Use it")
    screen.click(("row less", "atlantis\0"))
    assert screen.can_click("Use it")


def test_advice_on_a_legal_deck():
    support = [card for card in CARDS if card not in NATIONS]
    assert "only 2 nations" in advice(Deck("", {"kraven": 2} | dict.fromkeys(support[:7], 4)))
    soldiers = [card.id for card in CARDS.values() if card.kind == "military"]
    assert "political nations resist" in advice(Deck("", dict.fromkeys(soldiers[:10], 3)))


# Import and export


def test_a_list_goes_out_and_comes_back_by_clipboard(builder):
    paste(builder, "Geese\n\n4x kraven\nRed Tide x2")
    builder.click("Import without them")
    builder.click("Export")
    builder.click("To the clipboard")
    assert "2 Red Tide" in pygame.scrap.get_text()
    builder.click("Import")
    builder.click("From the clipboard")
    counts = {"kraven": 4, "red-tide": 2}
    assert on_disk() == [Deck("Geese", counts), Deck("Geese 2", counts)]


@pytest.mark.parametrize(
    ("answer", "counts"),
    [
        ("fix", [{"kraven": 4, "red-tide": 2}]),
        ("Import without them", [{"kraven": 4}]),
        ("Cancel", []),
    ],
)
def test_a_misspelt_card_is_the_users_to_decide(builder, answer, counts):
    paste(builder, "4 Kraven\n2 Red Tyde")
    assert [problem.line for problem in builder.scene.reading.problems] == [2]
    builder.click(answer)
    assert [deck.counts for deck in on_disk()] == counts


def test_files_dropped_together_are_each_imported_or_refused(builder, tmp_path):
    for name, text in (("huge", " " * 1_000_001), ("Geese", "3 Goosestan")):
        (tmp_path / name).write_text(text)
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / name)))
    builder.wait(0.2)
    assert "larger than 1 MB" in builder.scene.message
    builder.click("OK")
    builder.wait(0.2)
    assert on_disk() == [Deck("Geese", {"goosestan": 3})]


def test_a_sideboard_is_shown_before_it_is_left_out(builder):
    paste(builder, "".join(f"{n} {card}\n" for card, n in LEGAL.items()) + "SB: 2 Spyprus")
    assert "Spyprus" in builder.scene.reading.passed_over[0].message and not on_disk()
    builder.click("Import without them")
    builder.wait(0.2)
    assert [deck.counts for deck in on_disk()] == [LEGAL]


def test_no_folder_that_a_mac_protects_is_tried_until_it_is_opened(screen, tmp_path, monkeypatch):
    places, tried = [tmp_path / name for name in ("documents", "downloads", "desktop")], []
    for place in places:
        place.mkdir()
        monkeypatch.setattr(platformdirs, f"user_{place.name}_path", lambda place=place: place)
    (places[0] / "geese.cod").touch()

    def watched(call):
        return lambda path=".", *rest, **named: tried.append(path) or call(path, *rest, **named)

    for name in ("access", "scandir", "listdir"):
        monkeypatch.setattr(os, name, watched(getattr(os, name)))
    open_builder(screen).click("Import")
    assert not set(places) & set(tried)
    screen.click("From a file")
    screen.app.draw()
    assert set(places) & set(tried) == {places[0]}
    assert ("file", "geese.cod") in screen.controls.spots


def test_a_list_goes_out_and_comes_back_by_file(builder, tmp_path):
    folder = tmp_path / "lists"
    folder.mkdir()
    (folder / "taken.txt").write_text("keep me")
    paste(builder, "Deck name: ../A:B\n2 Kraven")

    def export_as(typed):
        builder.click("path")
        builder.type(typed)
        builder.key("return")

    builder.click("Export")
    builder.click("To a file")
    export_as(str(folder / "taken"))
    builder.click("Cancel")
    assert (folder / "taken.txt").read_text() == "keep me"
    export_as(str(folder))
    builder.click("Save")
    assert sorted(path.name for path in folder.iterdir()) == ["A B deck.txt", "taken.txt"]

    builder.click("Import")
    builder.click("From a file")
    builder.click("Up")
    builder.click(("file", "lists"))
    builder.click(("file", "A B deck.txt"))
    assert on_disk() == [Deck("../A:B", {"kraven": 2}), Deck("../A:B 2", {"kraven": 2})]


# Set-up


def test_a_deck_is_dealt_as_it_was_last_edited(builder):
    paste(builder, "\n".join(f"{n} {card}" for card, n in LEGAL.items()))
    builder.click("Use it")
    assert seat_row(builder, 1) == "Seat 1: Unnamed deck"
    builder.click(seat_row(builder, 2))
    builder.click(("deck", STARTER.id))
    builder.click("Deck builder")
    builder.click(("less", FIRST[0]))
    builder.click("Back")
    builder.click("Start")
    assert "Unnamed deck is not ready" in builder.scene.message
    builder.click("OK")
    builder.click("Deck builder")
    builder.click(("more", FIRST[7]))
    builder.click("Back")
    builder.click("Start")
    assert isinstance(builder.scene, GameScene)
    mine = Deck("", LEGAL | {FIRST[0]: 3, FIRST[7]: 3}).cards
    assert builder.table_scene.session.lineup.options["decks"] == [mine, STARTER.id]
    check_lineup(builder.app.settings.last_lineups["nsnations"])


@pytest.mark.parametrize(
    ("counts", "seated"), [(LEGAL, "Unnamed deck"), ({"kraven": 4}, "Any starter")]
)
def test_leaving_takes_a_new_deck_along_if_it_is_legal(builder, counts, seated):
    paste(builder, "\n".join(f"{n} {card}" for card, n in counts.items()))
    builder.click("Back")
    assert seat_row(builder, 1) == f"Seat 1: {seated}"


def test_leaving_takes_neither_an_unchanged_deck_nor_the_other_seats(screen):
    write_deck("theirs", Deck("Theirs", LEGAL))
    CHOICES.write(Choices((STARTER.id, "theirs")))
    open_builder(screen)
    screen.click(("less", FIRST[0]))
    screen.click(("more", FIRST[7]))
    screen.click("Back")
    screen.click(seat_row(screen, 2))
    screen.click(("deck", STARTER.id))
    screen.click("Deck builder")
    screen.click("Back")
    assert CHOICES.read(pytest.fail).seats == (STARTER.id, STARTER.id)


def test_choices_are_remembered_and_an_unfinished_deck_cannot_be_picked(screen):
    write_deck("mine", Deck("Mine", LEGAL))
    write_deck("draft", Deck("Draft", {"kraven": 1}))
    CHOICES.write(Choices(("mine", "long gone")))
    screen.app.push(SetupScene(screen.app, "nsnations"))
    assert (seat_row(screen, 1), seat_row(screen, 2)) == ("Seat 1: Mine", "Seat 2: Any starter")
    screen.click(seat_row(screen, 2))
    assert not screen.can_click(("deck", "draft"))
    screen.click(("deck", "mine"))
    assert CHOICES.read(pytest.fail).seats == ("mine", "mine")


def test_any_starter_is_settled_by_the_seed_and_kept_for_a_rematch(screen):
    CHOICES.write(Choices(("", STARTER.id)))
    lineup = Lineup("nsnations", seat_players(["human", "easy"]), {"decks": None})
    deals = [with_decks(screen.app, lineup, seed) for seed in range(40)]
    assert {deal.options["decks"][0] for deal in deals} == set(STARTERS) - {STARTER.id}
    assert deals[0] == with_decks(screen.app, lineup, 0)
    rematch = with_decks(screen.app, swap_decks(deals[0]), 99)
    assert rematch.options["decks"] == [STARTER.id, deals[0].options["decks"][0]]


def test_a_table_from_the_command_line_ignores_the_choices(screen):
    write_deck("draft", Deck("Draft", {}))
    CHOICES.write(Choices(("draft", "draft")))
    lineup = Lineup("nsnations", seat_players(["human", "easy"]))
    assert set(with_decks(screen.app, lineup, 1).options["decks"]) < set(STARTERS)


def test_random_input_never_parts_the_screen_from_the_disk(builder):
    rng, library = Random(4), builder.scene.editor.library
    for _ in range(40):
        builder.app.draw()
        spots = builder.controls.spots
        keys = [key for key in spots if spots[key].rect and key not in ("Import", "Export")]
        key = rng.choice(
            [key for key in keys if isinstance(key, str) or rng.random() < 0.2] or keys
        )
        if key in ("Back", "Use it") and isinstance(builder.scene, BuilderScene):
            continue
        builder.click(key)
        builder.key(rng.choice(["tab", "down", "+", "-", "z", "backspace"]), rng.choice([0, CTRL]))
        assert read_decks(pytest.fail) == library.own
    assert library.own
