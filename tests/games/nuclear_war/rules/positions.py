"""Short ways to lay out a table of Nuclear War. `anti-p` is the filler: turned up, it is idle."""

import game
from tests.stories import cards, play

NO_FALLOUT, MISFIRE = 40, 2


def seat(population=30, face_down="anti-p*2", **zones):
    zones = {name: cards(text) for name, text in {"face_down": face_down, **zones}.items()}
    return {"population": population, **zones}


def armed(craft, warhead, population=30, **zones):
    """A seat whose next card is this warhead."""
    return seat(population, f"{warhead} anti-p", face_up=craft, **zones)


def position(*seats, deck="", discards="", filler=60, **more):
    piles = {"deck": cards(deck) + ["anti-p"] * filler, "discards": cards(discards)}
    return {"seats": list(seats), **piles, "dice": [NO_FALLOUT] * 9, **more}


def table(*seats, options=None, **more):
    return game.arrange("nuclear-war", position(*seats, **more), **(options or {}))


def strike(match, target, attacker=0):
    """The attacker's turn: its warhead turns up, and the target lets it through."""
    lines = (f"{attacker}: place anti-p", f"{attacker}: target {target}", f"{target}: pass")
    return play(match, *lines)


def populations(match):
    return [each["population"] for each in match.position()["seats"]]
