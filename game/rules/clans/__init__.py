"""Nuke!, the game of secret clans."""

from game.core.rules import Rules
from game.rules.clans import checks, effects, legal, moves, position, refusals, setup, view
from game.rules.clans.state import State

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
    check=checks.check,
    legal_moves=legal.legal_moves,
    parse=moves.parse,
    refusal=refusals.refusal,
    apply=effects.apply,
    mask=view.mask,
    unmask=view.unmask,
)
