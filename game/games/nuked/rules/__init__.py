"""Nuked, with its Warmonger expansion."""

from game.core.rules import Rules
from game.games.nuked.rules import apply, legal, moves, position, refusals, setup, validate, view
from game.games.nuked.rules.cards import CARDS, FATES
from game.games.nuked.rules.state import State

RULES = Rules(
    name="nuked",
    title="Nuked",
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
    cards=(*CARDS, *FATES),
)
