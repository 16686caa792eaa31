"""Which fields of its states, moves and events name cards and seats, beside the shared ones."""

from game.rules.nuclear_war.cards import CARDS

CARD_IDS = set(CARDS)
CARD_FIELDS = {"carrier", "deterrents", "face_down", "face_up", "salvo", "secrets", "warhead"}
SEAT_FIELDS = {"attacker", "fallen", "interceptor", "other", "target"}
