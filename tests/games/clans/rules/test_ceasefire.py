"""The house rule that leaves everyone's first cards alone."""

import pytest

import game
from tests.games.clans.rules.positions import position, seat


def armed(round, **options):
    seats = seat("tide", "pickpocket fallout peek"), seat("ember")
    return game.arrange("clans", position(*seats, round=round), **options)


@pytest.mark.parametrize(("round", "on"), [(1, True), (1, False), (2, True)])
def test_it_bars_fights_and_the_two_harmful_flash_cards_in_round_1(round, on):
    match, holds = armed(round, ceasefire=on), on and round == 1
    flashes = {move.card for move in match.legal_moves(0) if move.verb == "flash"}
    assert flashes == ({"peek"} if holds else {"peek", "pickpocket", "fallout"})
    match.apply(0, "discard peek")
    why_not = match.view(0).why_not("fight 1")
    assert why_not == ("The ceasefire holds until everyone has had a turn." if holds else None)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_computers_keep_it_and_a_save_remembers_it(level):
    match, bot = game.new_game("clans", 2, 3, ceasefire=True), game.make_bot(level, 1)
    while match.state.round == 1:
        match.apply(match.to_move, bot.choose(match.view(match.to_move)))
    assert game.loads(game.dumps(match)).state.options.ceasefire
