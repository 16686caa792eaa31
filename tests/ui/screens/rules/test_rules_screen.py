import pytest

import game
from game.ui.screens.rules.rules_screen import GALLERY
from game.ui.table.lookup import presentation_for


@pytest.mark.parametrize("name", game.GAMES)
def test_every_page_of_the_rules_and_every_card_can_be_shown(screen, name):
    screen.click(("learn", name))
    screen.click("Read the rules")
    pages = set()
    for section, blocks in screen.scene.sections.items():
        screen.click(section)
        pages.add(screen.pixels())
        for _ in range(20):
            screen.key("page down")
        words = " ".join(cell for block in blocks for cell in block.cells)
        assert not set("`#[") & set(words), f"{section} holds Markdown that the screen cannot show"
    assert len(pages) == len(screen.scene.sections) and GALLERY in screen.scene.sections
    presentation = presentation_for(name)
    cards = [card for group in presentation.gallery.values() for card in group]
    assert len({presentation.closeup(card).key for card in cards}) == len(cards)
