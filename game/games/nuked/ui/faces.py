"""What Nuked's cards look like."""

from functools import cache

from pygame import FRect

from game.games.nuked.rules.cards import CARDS, FATES, Card
from game.games.nuked.words import captions
from game.ui.gfx.canvas import Canvas, Sprite
from game.ui.gfx.decorations import replaceable
from game.ui.gfx.fonts import bold, italic, slab
from game.ui.gfx.theme import AQUA, INK, ORANGE, PAPER, PINK, RED, STEEL, WHITE, lighter
from game.ui.widgets import card_frames
from game.ui.widgets.card_frames import Face

BACK = replaceable(card_frames.back("NUKED", "nuked/trefoil", RED))
FATE_BACK = card_frames.back("FATE", "nuked/fate-orb", "#17393d", AQUA)
COLOURS = {"supply": AQUA, "settler": PINK, "militia": RED, "special": "#23252e"}
_FATE_SKY = "#17494f"
_ICONS = {"supply": "supply", "settler": "person", "militia": "militia", "special": "trefoil"}


def _valued(card: Card) -> Face:
    colour, rule = COLOURS[card.kind], captions.CARD_RULES[card.kind].format(value=card.value)
    icon = "robot" if card.robot else _ICONS[card.kind]
    return Face(
        art=f"nuked/{card.id}",
        colour=colour,
        sky=lighter(ORANGE if card.kind == "militia" else colour, 0.33),
        number=str(card.value),
        heading=card.kind.upper(),
        icon=icon,
        name=card.name,
        rule=captions.ROBOT_RULE.format(rule=rule) if card.robot else rule,
        joke=card.joke,
        mark=icon if card.robot or card.kind == "militia" else "",
        second_mark="militia" if card.robot and card.kind == "militia" else "",
    )


@cache
def face(card_id: str) -> Face:
    art, black = f"nuked/{card_id}", COLOURS["special"]
    if fate := FATES.get(card_id):
        return Face(
            art, black, _FATE_SKY, heading="FATE", icon="eye", name=fate.name, rule=fate.rule,
            brief=fate.brief, joke=fate.joke, heading_ink=AQUA, paper=lighter(AQUA, 0.25),
        )  # fmt: skip
    card = CARDS[card_id]
    if card.kind != "special":
        return _valued(card)
    return Face(
        art, black, STEEL, heading=card.name, icon="robot" if card.robot else "trefoil",
        brief=card.brief, rule=card.rule, joke=card.joke, paper=WHITE,
    )  # fmt: skip


def full(card: str) -> Sprite:
    return card_frames.full(face(card))


def compact(card: str, overlapped: bool = False) -> Sprite:
    """A mark moves the value to the left, where the next card does not hide it."""
    look = face(card)
    return card_frames.compact(look._replace(mark=look.mark or look.icon) if overlapped else look)


def closeup(card: str) -> Sprite:
    return card_frames.closeup(face(card))


def reading(card: str, drawer: str) -> Sprite:
    """A FATE card laid on its side, to be read out to the table."""
    fate = FATES[card]

    def paint(canvas: Canvas) -> None:
        canvas.box(canvas.bounds, COLOURS["special"], 14, INK, 3)
        canvas.box(canvas.bounds.inflate(-6, -6), None, 11, AQUA, 1.5)
        canvas.text("FATE", (16, 22), slab(23, AQUA))
        canvas.text(captions.DRAWN_BY.format(name=drawer), (384, 22), bold(16, PAPER), "right", 270)
        canvas.box(FRect(9, 39, 382, 120), AQUA, 8)
        canvas.put(card_frames.picture(f"nuked/{card}", _FATE_SKY, (136, 120), 7), (77, 99))
        canvas.text(fate.name, (156, 58), slab(21, INK), width=226)
        canvas.paragraph(
            fate.rule, FRect(156, 72, 228, 62), bold(17, INK), middle=True, leading=1.12
        )
        canvas.text(fate.joke, (156, 145), italic(14, INK), width=226)

    return Sprite(("reading", card, drawer), (400, 168), paint)
