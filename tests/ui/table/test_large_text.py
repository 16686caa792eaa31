"""At the largest text size, a table can be read from across a room."""

import pytest

from game.games.clans.ui import layout as clans
from game.games.nuclear_war.ui import layout as nuclear_war
from game.ui.gfx.canvas import Canvas

SIZE = (1280, 720)


@pytest.mark.parametrize(("name", "rivals"), [("nuclear-war", 5), ("nsnations", 1), ("clans", 13)])
def test_names_grow(screen, monkeypatch, name, rivals):
    screen.deal(name, "human" + ",easy" * rivals)
    screen.client.players[0].name = "Ada"
    screen.app.settings.text_size, sizes = 150, []
    draw_line = Canvas._draw_line

    def note_size(canvas, line, *place):
        sizes.extend(span.style.size for span in line if span.text == "Ada")
        return draw_line(canvas, line, *place)

    monkeypatch.setattr(Canvas, "_draw_line", note_size)
    screen.app.draw()
    assert max(sizes) >= 24


@pytest.mark.parametrize("seats", range(2, 15))
def test_nukes_table_cards_grow_and_no_seats_collide(seats):
    usual, large = (clans.lay_out(SIZE, seats, text_size=size) for size in (100, 150))
    assert large.panels[0].table_card.width > 1.3 * usual.panels[0].table_card.width
    rects = [panel.rect for panel in large.panels]
    for rect in rects:
        assert large.field.contains(rect) and len(rect.collidelistall(rects)) == 1


@pytest.mark.parametrize("seats", range(2, 7))
def test_nuclear_wars_face_up_cards_grow(seats):
    usual, large = (nuclear_war.lay_out(SIZE, seats, size).panels[0] for size in (100, 150))
    for slot in (nuclear_war.FACE_UP, nuclear_war.FIRST_DETERRENT):
        assert large.slot(slot).w > 1.25 * usual.slot(slot).w
        assert large.mat.contains(large.slot(slot))
