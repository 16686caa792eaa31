"""NSNations: two fields of nations, with the app as Gamemaster."""

from game.core.rules import Rules
from game.games.nsnations.rules import (
    apply,
    legal,
    moves,
    position,
    refusals,
    setup,
    validate,
    view,
)
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.state import State

RULES = Rules(
    name="nsnations",
    title="NSNations",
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
