"""The `mix` option: a pack with other numbers of some cards."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial

from game.core.cards import check_cards
from game.core.errors import require
from game.core.fields import CardId
from game.core.options import Custom, is_whole
from game.core.wording import quoted

MOST_COPIES = 40
MOST_CARDS = 300
Mix = tuple[tuple[CardId, int], ...]


def mix_option(cards: Collection[str]) -> Custom:
    """It is given as a mapping from any of these cards to its copies, and kept as sorted pairs."""
    return Custom("mix", (), partial(_read_mix, cards))


def _read_mix(cards: Collection[str], value: object) -> Mix:
    try:
        copies = dict(value) if isinstance(value, Mapping | tuple | list) else None
    except (TypeError, ValueError):
        copies = None
    if copies is None:
        raise ValueError(f"Option mix gives each card its copies, and is not {quoted(value)}.")
    check_cards(copies, cards, "the mix")
    for card, count in copies.items():
        require(
            is_whole(count) and 0 <= count <= MOST_COPIES,
            f"The mix has 0 to {MOST_COPIES} copies of {card}, not {quoted(count)}.",
        )
    return tuple(sorted(copies.items()))


def mixed(pack: Iterable[str], mix: Mix, kind: Collection[str]) -> list[str]:
    """The pack with the mix's copies, of the cards of this kind, in place of its own."""
    if not mix:
        return list(pack)
    copies = {card: count for card, count in mix if card in kind}
    cards = [card for card in pack if card not in copies]
    cards += [card for card, count in copies.items() for _ in range(count)]
    require(len(cards) <= MOST_CARDS, f"The mix makes a deck of more than {MOST_CARDS} cards.")
    return cards
