"""Which fields of its states, moves and events name cards and seats, beside the shared ones."""

from game.rules.nuked.cards import CARDS, FATES

CARD_IDS = {*CARDS, *FATES}
CARD_FIELDS = {"fate", "fate_discards", "known", "settlement", "spent"}
SEAT_FIELDS = {"after", "before", "bombers", "known", "origin", "owner", "rival", "saved", "target"}
