"""Which fields of its states, moves and events name cards and seats, beside the shared ones."""

from game.rules.nsnations.cards import CARDS
from game.rules.nsnations.state import SLOTS as SLOTS

CARD_IDS = set(CARDS)
CARD_FIELDS = {"answers", "locations", "replacing", "spent", "target_card", "undrawn"}
SEAT_FIELDS = {"first"}
SLOT_FIELDS = {"field", "slot", "slots", "target"}
