"""Short ways to lay out a table of Nuke!, and to play its dull turns."""

import game
from tests.stories import cards, play


def seat(character="tide", hand="", table="scrap", **more):
    return {"character": cards(character), "hand": cards(hand), "table": cards(table), **more}


OUT = seat("", "", "", out=True)


def position(*seats, deck="scrap*40", discards="", turn=0, round=2):
    """Each hand is made up to its size with scrap."""
    padded = [
        each | {"hand": each["hand"] + ["scrap"] * (3 + (number == turn) - len(each["hand"]))}
        if not each.get("out")
        else each
        for number, each in enumerate(seats)
    ]
    piles = {"deck": cards(deck), "discards": cards(discards)}
    return {"seats": padded, "turn": turn, "round": round, **piles}


def table(*seats, seed=0, recycle_limit=None, goals_to_call=2, **layout):
    options = {"recycle_limit": recycle_limit, "goals_to_call": goals_to_call}
    return game.arrange("clans", position(*seats, **layout), seed, **options)


def idle(match, *seats):
    """These seats take their turns, each discarding and giving scrap."""
    return play(match, *(f"{n}: {verb} scrap" for n in seats for verb in ("discard", "give")))


def seen(match, player, seat, zone):
    """A zone as the player's view shows it."""
    return getattr(match.view(player).state.seats[seat], zone)


def told(events, kind):
    return [event for event in events if isinstance(event, kind)]
