"""Nuke!, the game of secret clans."""

from game.core.rules import Rules
from game.games.clans.rules import apply, legal, moves, position, refusals, setup, validate, view
from game.games.clans.rules.cards import CARDS
from game.games.clans.rules.state import State

RULES = Rules(
    name="clans",
    title="Nuke!",
    players=setup.PLAYERS,
    options=setup.OPTIONS,
    state_type=State,
    shuffle=setup.shuffle,
    deal=setup.deal,
    arrange=position.arrange,
    position=position.position,
    check=validate.check,
    legal_moves=legal.legal_moves,
    parse=moves.parse,
    refusal=refusals.refusal,
    apply=apply.apply,
    mask=view.mask,
    unmask=view.unmask,
    cards=tuple(CARDS),
)
