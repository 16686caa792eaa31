"""Who is close to one of the three ways of winning, or down to a last, weak nation."""

from collections.abc import Iterator

from game.core.wording import counted
from game.games.nsnations.rules.previews import defense, progress
from game.games.nsnations.rules.state import SET_UP, State
from game.host.alerts import Alert

_FEW_CARDS, _LITTLE_DEFENSE = 4, 8


def alerts(state: State) -> Iterator[Alert]:
    for seat, own in enumerate(state.seats if state.round != SET_UP else ()):
        now, left = progress(state, seat), sum(defense(state, seat, at)[0] for at in own.field)
        if now.can_deck_out and now.deck <= _FEW_CARDS:
            words = f"{counted(now.deck, 'card')} to win!" if now.deck else "Deck is out!"
            yield Alert(seat, "winning", words)
        elif now.sudden_turns is not None:
            yield Alert(seat, "falling", "Next knockout loses!")
        elif left <= _LITTLE_DEFENSE or (len(own.field) == 1 and state.round > 1):
            yield Alert(seat, "falling", f"Only {left} Defense left!")
        elif now.cards_to_count <= _FEW_CARDS and now.lead > 0:
            yield Alert(seat, "winning", f"{now.lead} ahead at the last!")
