"""Goal Cards: which of the cards that a player holds count, and which would add to them."""

from collections.abc import Collection

from game.games.clans.rules.cards import CARDS, GRID, OBJECT_CLAN, clan_of

_PLACES = {
    number: (row, column) for row, line in enumerate(GRID) for column, number in enumerate(line)
}


def _adjacent(card: str, other: str) -> bool:
    (row, column), (down, across) = _PLACES[CARDS[card].number], _PLACES[CARDS[other].number]
    return abs(row - down) + abs(column - across) == 1


def objects_of(clan: str) -> list[str]:
    """In the order of the grid."""
    return [card for card, owner in OBJECT_CLAN.items() if owner == clan]


NEIGHBOURS = {
    card: tuple(other for other in objects_of(clan) if _adjacent(card, other))
    for card, clan in OBJECT_CLAN.items()
}


def _own_objects(character: str, held: Collection[str]) -> list[str]:
    clan = clan_of(character)
    own = [card for card in held if OBJECT_CLAN.get(card) == clan]
    return sorted(own, key=lambda card: CARDS[card].number) if len(own) > 1 else own


def goal_cards(character: str, held: Collection[str]) -> list[str]:
    """The objects of the character's clan that are held together with a neighbour."""
    own = _own_objects(character, held)
    return [card for card in own if any(other in own for other in NEIGHBOURS[card])]


def links(character: str, held: Collection[str]) -> list[tuple[str, str]]:
    """Each pair of neighbours that is held, the lower number first."""
    own = list(dict.fromkeys(_own_objects(character, held)))
    return [
        (card, other)
        for place, card in enumerate(own)
        for other in own[place + 1 :]
        if other in NEIGHBOURS[card]
    ]


def extensions(character: str, held: Collection[str]) -> list[str]:
    """The cards not held that would be Goal Cards if they were."""
    own = _own_objects(character, held)
    return [
        card
        for card in objects_of(clan_of(character))
        if card not in own and any(other in own for other in NEIGHBOURS[card])
    ]
