"""Which fields of its states, moves and events name cards and seats, beside the shared ones."""

from game.rules.clans.cards import CARDS

CARD_IDS = set(CARDS)
CARD_FIELDS = {"attack", "character", "defence", "goals", "recycled", "spares", "table"}
SEAT_FIELDS = {
    "attacker", "callers", "dealer", "defender", "leaders", "left", "loser", "seats", "target",
    "tied", "topped_by", "winner",
}  # fmt: skip
