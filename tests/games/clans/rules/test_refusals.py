import pytest

from tests.games.clans.rules.positions import OUT, seat, table
from tests.stories import play, refused

DISCARDED = ["0: discard peek"]
WON = [*DISCARDED, "0: fight 1"]


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ([], "1: discard scrap", "not your turn"),
        ([], "2: nuke", "You are out"),
        ([], "0: give peek", "before you give"),
        ([], "0: fight 1", "before you fight"),
        ([], "0: pass", "give a card to the left"),
        ([], "0: flip", "winner of a fight"),
        ([], "0: table peek", "Only an object"),
        ([], "0: table gale", "Only an object"),
        ([], "0: table gale-1", "no Feather in your hand"),
        ([], "0: discard tide-1", "no Hula Hoops in your hand"),
        ([], "0: flash flare", "no Flare in your hand"),
        ([], "0: flash scrap", "not a Flash Card"),
        ([], "0: flash peek 0", "not yourself"),
        ([], "0: flash peek 2", "out of the game"),
        ([], "0: flash peek 4", "no seat 4"),
        ([], "0: flash peek", "flash peek 1"),
        ([], "0: flash flare 1", "'flash flare'"),
        ([], "0: flash scavenge scavenge for ember-2", "itself"),
        ([], "0: flash scavenge scrap for scrap", "no Scrap in the discards"),
        ([], "0: flash scavenge tide-1 for ember-2", "no Hula Hoops in your hand"),
        ([], "0: flash pickpocket 1 pickpocket", "itself"),
        ([], "0: discard tide-11", "no card 'tide-11'"),
        ([], "0: fight me", "by its number"),
        ([], "0: dance", "not a move"),
        (["0: table scrap"], "0: table tide-1", "once this turn"),
        (DISCARDED, "0: table scrap", "before you discard"),
        (DISCARDED, "0: discard scrap", "one discard"),
        (DISCARDED, "0: flash pickpocket 1 scrap", "one discard"),
        (DISCARDED, "0: fight 0", "not yourself"),
        (DISCARDED, "0: fight 2", "out of the game"),
        (DISCARDED, "0: give peek", "no Peek in your hand"),
        (WON, "0: give scrap", "reward first"),
        (WON, "1: flip", "winner of the fight"),
        (WON, "0: swap tide for hand", "no Diver in your hand"),
        (WON, "0: swap scrap for ember", "swap scrap for hand"),
        ([*WON, "0: flip"], "0: swap table for table", "only one"),
        ([*WON, "0: flip"], "0: fight 3", "fought once"),
    ],
)
def test_a_refusal_names_its_cause(before, line, reason):
    own = seat(hand="peek scavenge pickpocket gale", table="tide-1")
    match = table(own, seat("ember"), OUT, seat("frost"), discards="ember-2")
    play(match, *before)
    assert reason in refused(match, line)
    player, move = line.split(": ")
    assert reason in match.view(int(player)).why_not(move)
