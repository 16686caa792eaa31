"""What the fitted evaluation is told about each living seat. People are in tens of millions."""

from functools import lru_cache
from itertools import filterfalse
from math import log

from msgspec import Struct

from game.games.nuclear_war.ai.damage import DAMAGE
from game.games.nuclear_war.ai.rollout_policy import queued
from game.games.nuclear_war.rules.cards import (
    ANTI_MISSILES,
    BOMBERS,
    CARDS,
    CARRIERS,
    MEGATONS,
    PROPAGANDA,
    WARHEADS,
)
from game.games.nuclear_war.rules.state import State

Hand = tuple[str, ...]
Pair = tuple[float, float]

_PEOPLE = {card.id: card.people / 10 * (card.id in PROPAGANDA) for card in CARDS.values()}
_STOPS = {card.id: len(card.stops) / 4 for card in CARDS.values()}
_WEAPONS = WARHEADS | CARRIERS
_HEAVIEST_FIRST = sorted(WARHEADS, key=MEGATONS.__getitem__, reverse=True)
_MISSILES = CARRIERS - BOMBERS
_BOMB_BAY = max(MEGATONS[card] for card in BOMBERS)
_COUNTED = ("warhead-10", "warhead-20", "warhead-50", "warhead-100", "polaris", "atlas", "b-70")


class _Outlook(Struct, frozen=True, gc=False):
    """What a seat's own cards say of it."""

    salvo: float
    calm: int
    """The turns before its queue attacks."""
    kills: Pair
    converts: Pair
    """Of its two face-down cards."""
    others: tuple[float, float, float, float]
    weapons: tuple[float, ...]


def table_features(state: State) -> list[list[float] | None]:
    living, seats, war = state.survivors(), state.seats, state.war
    outlooks, peoples, salvos, calm = [], [], [], 2
    for seat in living:
        own = seats[seat]
        it = _outlook((*own.hand, *own.deterrents), tuple(own.face_up), tuple(own.face_down), war)
        outlooks.append(it)
        peoples.append(own.population / 10)
        salvos.append(it.salvo)
        calm = it.calm if it.calm < calm else calm
    *_, next_most, most = 0.0, *sorted(peoples)
    *_, next_heaviest, heaviest = 0.0, *sorted(salvos)
    duel, crowd, peace = float(len(living) == 2), (len(living) - 1) / 3, 0.0 if war else 1.0
    lull = 1.0 if calm > 1 else 0.0
    features: list[list[float] | None] = [None] * len(seats)
    for seat, it, people in zip(living, outlooks, peoples, strict=True):
        rival = next_most if people == most else most
        salvo, answer = it.salvo, next_heaviest if it.salvo == heaviest else heaviest
        lead, is_next = people - rival, seat == living[0]
        short = 3 / (2 + (rival if lead > 0 else people))
        (first, second), (slogan, next_slogan) = it.kills, it.converts
        slogans, best_slogan, shields, stops = it.others
        features[seat] = [
            people / 5, rival / 5, log(people + 0.3), log(rival + 0.3),
            lead * short / 3, short, duel, crowd, duel * lead / 5, is_next, seats[seat].turns_owed,
            salvo / 2, answer / 2, min(answer / people, 1.5), min(salvo / (rival + 0.1), 1.5),
            first, second, (first + second) * short,
            peace, peace * calm / 2, slogan if calm or is_next else 0.0, next_slogan * lull,
            slogan + next_slogan, peace * slogans, peace * slogans * lull,
            peace * best_slogan * lull, slogans * (1 - duel), shields, stops, *it.weapons,
        ]  # fmt: skip
    return features


@lru_cache(maxsize=256)
def _outlook(hand: Hand, waiting: Hand, queue: Hand, war: bool) -> _Outlook:
    """A rival's is the same whichever move is tried in a world."""
    calm, space, bomber, kills, converts = _plan(waiting, queue, war)
    cards = sorted(hand)
    weapons = tuple(filter(_WEAPONS.__contains__, cards))
    arsenal = sorted([*weapons, *filter(_WEAPONS.__contains__, queue + waiting[:1])])
    others = _others(tuple(filterfalse(_WEAPONS.__contains__, cards)))
    salvo = _arsenal(tuple(arsenal), 0, False)
    return _Outlook(salvo, calm, kills, converts, others, _weapons(weapons, space, bomber))


@lru_cache(maxsize=4096)
def _plan(waiting: Hand, queue: Hand, war: bool) -> tuple[int, int, bool, Pair, Pair]:
    kills, space, bomber, _ = queued(waiting, queue, war)
    first, second, *_ = *[each / 10 for each in kills], 0.0, 0.0
    slogan, next_slogan, *_ = *[_PEOPLE[card] * (not war) for card in queue], 0.0, 0.0
    calm = kills.index(max(kills)) if any(kills) else 2
    return calm, space, bomber, (first, second), (slogan, next_slogan)


@lru_cache(maxsize=4096)
def _others(cards: Hand) -> tuple[float, float, float, float]:
    """All the propaganda, its best card, the anti-missiles, and how much they stop."""
    slogans = [_PEOPLE[card] for card in cards]
    shields = [_STOPS[card] for card in cards if card in ANTI_MISSILES]
    return sum(slogans) / 2, max(slogans, default=0.0), len(shields), sum(shields)


@lru_cache(maxsize=1 << 14)
def _weapons(cards: Hand, space: int, bomber: bool) -> tuple[float, ...]:
    """Of those in hand, behind a carrier with this much space left."""
    fitting = 0.0
    for card in _HEAVIEST_FIRST:
        if MEGATONS[card] <= space and card in cards:
            fitting = DAMAGE[card] / 10
            break
    ten, twenty, fifty, hundred, polaris, atlas, bombers = map(cards.count, _COUNTED)
    return (
        _arsenal(cards, space, bomber) / 2, fitting,
        space > 0, min(space, 50) / 50, bomber * space / 50, space > 50,
        ten / 2, min(ten, 2), twenty, twenty > 0, fifty, hundred,
        polaris, polaris > 0, atlas, atlas > 0, bombers, bombers > 0, cards.count("saturn"),
    )  # fmt: skip


@lru_cache(maxsize=1 << 14)
def _arsenal(cards: Hand, space: int, bomber: bool) -> float:
    """About what these cards can kill: missiles take the heaviest, and bombers the lightest."""
    missiles = [MEGATONS[card] for card in cards if card in _MISSILES] + [space] * (not bomber)
    hold = sum([MEGATONS[card] for card in cards if card in BOMBERS]) + space * bomber
    missiles.sort()
    total, left = 0.0, []
    for card in _HEAVIEST_FIRST:
        for _ in range(cards.count(card)):
            if missiles and missiles[-1] >= MEGATONS[card]:
                missiles.pop()
                total += DAMAGE[card]
            else:
                left.append(card)
    while left and MEGATONS[left[-1]] <= min(hold, _BOMB_BAY):
        hold -= MEGATONS[left[-1]]
        total += DAMAGE[left.pop()]
    return total / 10
