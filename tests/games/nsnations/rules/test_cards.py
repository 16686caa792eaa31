"""Each card does what it says. The numbers here are written out, not read from the card list."""

from collections import Counter

import pytest

from game.games.nsnations.rules.card_text import heading, rule_text
from game.games.nsnations.rules.cards import CARDS, DIPLOMACY, LOCATIONS, NATIONS
from game.games.nsnations.rules.events import AttackLanded
from game.games.nsnations.rules.previews import defense
from tests.games.nsnations.rules.positions import field, influence, moves, nsnations, seat
from tests.stories import of_type, pile, play, refused, zone

TESTED = set()
WALL = "cheddar-union"
TWO_WALLS = f"{WALL}*2"


def covers(*cards):
    TESTED.update(cards)
    return lambda test: test


def each_card(names, rows):
    TESTED.update(row[0] for row in rows)
    return pytest.mark.parametrize(f"card, {names}", rows, ids=[row[0] for row in rows])


def strength(match, attack="attack 1 1"):
    """What the attack does before resistance."""
    (landed,) = of_type(play(match, f"{match.to_move}: {attack}"), AttackLanded)
    return landed.sum.base + sum(term.amount for term in landed.sum.terms)


@pytest.mark.parametrize("card", sorted(NATIONS))
def test_a_nation_resists_one_type_and_is_worth_its_printed_defense(card):
    resisted = {"military": "vault-state", "economic": "astrolinium", "political": "kraven"}
    printed = CARDS[card]
    for attacker in resisted.values():
        match = nsnations(attacker, card)
        events = play(match, "0: attack 1 1", *(["1: pass"] * (printed.trigger == "attacked")))
        expected = printed.resistance if attacker == resisted[printed.kind] else 0
        assert of_type(events, AttackLanded)[0].sum.resistance == expected
    match = nsnations(seat(safe_zone="sanctions"), f"{card}:{printed.defense - 2} kraven")
    play(match, "0: play sanctions on 1")
    assert influence(match) == [printed.defense, 0]


@each_card("damage", [("kraven", 2), ("bubblonia", 5)])
def test_plain_nations(card, damage):
    assert strength(nsnations(card, WALL)) == damage


def situation(card, condition, met):
    own, rival = seat(card), seat(TWO_WALLS if met and condition == "outnumbered" else WALL)
    if condition in ("damaged", "undamaged") and met == (condition == "damaged"):
        own = seat(f"{card}:1")
    rival["influence"] = int(met and condition == "behind")
    first = int(met and condition == "second")
    return nsnations(own, rival, first=first, round=10 + (met and condition == "late"))


@each_card(
    "condition, usual, roused",
    [
        ("fort-nightly", "second", 2, 4),
        ("banana-monarchy", "second", 3, 4),
        ("filibustria", "second", 2, 5),
        ("goosestan", "damaged", 2, 5),
        ("bullmark", "undamaged", 3, 4),
        ("tanksylvania", "late", 3, 6),
        ("cheddar-union", "late", 2, 5),
        ("last-ditch", "outnumbered", 2, 5),
        ("upper-pompia", "behind", 2, 5),
    ],
)
def test_nations_that_hit_harder_in_their_moment(card, condition, usual, roused):
    assert strength(situation(card, condition, met=False)) == usual
    assert strength(situation(card, condition, met=True)) == roused


@each_card("condition, damage", [("bearmark", "behind", 5), ("micronia", "outnumbered", 6)])
def test_second_attacks_with_a_condition(card, condition, damage):
    assert condition in refused(situation(card, condition, met=False), "0: attack 1 1 with 2")
    assert strength(situation(card, condition, met=True), "attack 1 1 with 2") == damage


@covers("vulturia")
def test_vulturia_swoops_only_on_the_damaged():
    match = nsnations("vulturia", f"{WALL} {WALL}:1")
    assert "damaged nation" in refused(match, "0: attack 1 1 with 2")
    assert strength(match, "attack 1 2 with 2") == 4


@covers("loan-shark-bay")
def test_loan_shark_bay_pays_for_its_big_attack():
    poor = nsnations(seat("loan-shark-bay", influence=3), WALL)
    assert "costs 4 Influence" in refused(poor, "0: attack 1 1 with 2")
    match = nsnations(seat("loan-shark-bay", influence=4), WALL)
    assert strength(match, "attack 1 1 with 2") == 5
    assert influence(match) == [0, 0]


@each_card("attack, dealt, taken", [("port-meridian", "", 5, 4), ("boomerangia", " with 2", 4, 2)])
def test_recoil(card, attack, dealt, taken):
    match = nsnations(card, WALL)
    play(match, f"0: attack 1 1{attack}")
    assert (field(match, 0), field(match, 1)) == (f"{card}:{taken}", f"{WALL}:{dealt}")


@covers("landlocked-navy")
def test_the_navy_splashes_only_the_next_slots():
    match = nsnations("landlocked-navy", "kraven - kraven kraven kraven")
    play(match, "0: attack 1 3")
    assert field(match, 1) == "kraven - kraven:2 kraven:1 kraven"


@covers("red-tide")
def test_red_tide_shores_up_the_others_and_does_not_stack():
    assert defense(nsnations("red-tide kraven", WALL).state, 0, 1) == (12, 12)
    state = nsnations("red-tide red-tide kraven:1", WALL).state
    assert [defense(state, 0, slot) for slot in (1, 2, 3)] == [(14, 14), (14, 14), (7, 8)]
    assert defense(state, 1, 1) == (14, 14)


@covers("sergeantina")
def test_sergeantina_drills_the_other_soldiers_and_stacks():
    match = nsnations("kraven sergeantina*2 vault-state", WALL)
    assert [strength(match, f"attack {slot} 1") for slot in (1, 2, 4)] == [4, 3, 1]


@each_card("even, outnumbered", [("taxhaven", 1, 1), ("neutralia", 2, 0)])
def test_nations_with_a_shield(card, even, outnumbered):
    assert strength(nsnations("kraven", card)) == even
    assert strength(nsnations("kraven*2", card)) == outnumbered


@each_card("boosted", [("astrolinium", 2), ("ponzia", 4), ("lower-pompia", 4)])
def test_boosts_last_one_turn(card, boosted):
    match = nsnations(f"{card} kraven astrolinium vault-state", TWO_WALLS)
    play(match, "0: use 1")
    assert strength(match) == boosted
    play(match, "0: end", "1: end")
    assert strength(match) == CARDS[card].attacks[0].damage


@each_card(
    "after",
    [
        ("doomsday-compact", f"{WALL}:10 kraven:1 vault-state:1"),
        ("north-northland", f"{WALL}:9 kraven vault-state:4"),
        ("gushington", f"{WALL}:11 kraven vault-state"),
    ],
)
def test_abilities_that_do_damage(card, after):
    match = nsnations(card, f"{WALL}:9 kraven vault-state")
    play(match, "0: use 1")
    assert field(match, 1) == after


@each_card("move", [("vault-state", "use 1"), ("trade-mission", "play trade-mission")])
def test_drawing(card, move):
    match = nsnations(seat("vault-state", "trade-mission kraven ponzia exilia"), WALL)
    play(match, f"0: {move}")
    assert zone(match, "deck", 0) == ["exilia"]
    assert {"kraven", "ponzia"} <= set(zone(match, "safe_zone", 0))


@each_card(
    "move", [("scrapland", "use 1"), ("exilia", "use 1"), ("foreign-aid", "play foreign-aid")]
)
def test_recovery_skips_what_could_use_a_once_per_card_ability_again(card, move):
    lost = "ponzia kraven vault-state sanctions"
    own = seat(card if card in NATIONS else WALL, "foreign-aid", discards=lost)
    match = nsnations(own, TWO_WALLS)
    play(match, f"0: {move}")
    assert set(zone(match, "safe_zone", 0)) - {"foreign-aid"} == {"kraven"}
    assert "kraven" not in zone(match, "discards", 0)


@each_card("move, hit", [("spyprus", "use 1", ""), ("redrawn-map", "play redrawn-map", ":2")])
def test_demolition(card, move, hit):
    own = seat("spyprus", safe_zone="redrawn-map", locations="iron-pact")
    match = nsnations(own, seat(locations="highlands open-plains"))
    play(match, f"0: {move}")
    assert zone(match, "discards", 1) == pile("highlands open-plains")
    assert (zone(match, "locations", 0), field(match, 1)) == (["iron-pact"], f"kraven{hit}")


@each_card(
    "move, free, after, gained",
    [
        ("vetonia", "use 1", [], f"kraven {WALL}", 0),
        ("peace-talks", "play peace-talks", [], f"kraven {WALL}", 0),
        ("state-banquet", "play state-banquet", ["attack 1 1"], f"kraven {WALL}", 4),
        ("stern-letter", "play stern-letter on 1", ["attack 2 1"], f"kraven:1 {WALL}", 0),
    ],
)
def test_stalling_lasts_one_turn(card, move, free, after, gained):
    match = nsnations(seat("vetonia", safe_zone=card), f"kraven {WALL}")
    play(match, f"0: {move}", "0: end")
    assert [it for it in moves(match) if it.startswith("attack")] == free
    assert (field(match, 1), influence(match)[0]) == (after, gained)
    play(match, "1: end", "0: end")
    assert {"attack 1 1", "attack 2 1"} <= set(moves(match))


@covers("piggy-republic", "flattery-club")
def test_steady_influence():
    match = nsnations(seat("piggy-republic", safe_zone="flattery-club"), WALL)
    play(match, "0: use 1", "0: play flattery-club", "0: end")
    assert influence(match) == [2, 0]
    play(match, "1: end")
    assert influence(match) == [5, 0]


@each_card(
    "target, attacker, after, gained",
    [
        ("porcupinia", 1, "kraven:1", "porcupinia:2 kraven", 0),
        ("tollbooth-empire", 1, "kraven", "tollbooth-empire:2 kraven", 1),
        ("bureaucrazia", 1, "kraven", "bureaucrazia kraven", 0),
        ("falkasia", 2, "kraven", "falkasia kraven:1", 0),
        ("bouncer-isles", 2, "kraven", "bouncer-isles:2 kraven", 0),
    ],
)
def test_answers_to_an_attack(card, target, attacker, after, gained):
    match = nsnations("kraven", f"{card} kraven")
    unasked = match.clone()
    play(match, f"0: attack 1 {target}", "1: use 1")
    assert (field(match, 0), field(match, 1), influence(match)[1]) == (attacker, after, gained)
    play(unasked, f"0: attack 1 {3 - target}")
    assert unasked.to_move == 0


@covers("mobrovia")
def test_mobrovia_cheers_a_friend_but_not_itself():
    match = nsnations("mobrovia kraven", WALL)
    play(match, "0: attack 1 1", "0: attack 2 1", "0: use 1")
    assert field(match, 1) == f"{WALL}:4"


@each_card(
    "after, gained", [("grudgeria", f"{WALL} kraven:3", 0), ("spinland", f"{WALL} kraven", 5)]
)
def test_answers_to_a_loss(card, after, gained):
    match = nsnations(f"{WALL} kraven", f"{card} kraven:5")
    play(match, "0: attack 2 2", "1: use 1")
    assert (field(match, 0), influence(match)) == (after, [6, gained])


@each_card(
    "aim, after",
    [
        ("sanctions", " on 1", f"kraven:2 {WALL}"),
        ("uprising", " on 2", f"kraven {WALL}:6"),
        ("leaked-memo", "", f"kraven:2 {WALL}:2"),
        ("paper-shredder", "", f"kraven {WALL}:3"),
    ],
)
def test_diplomacy_that_does_damage(card, aim, after):
    match = nsnations(seat(safe_zone=card), f"kraven {WALL}")
    play(match, f"0: play {card}{aim}")
    assert (field(match, 1), zone(match, "discards", 0)) == (after, [card])


@each_card("aim, sums", [("victory-parade", "", [4, 4]), ("arms-deal", " on 2", [2, 6])])
def test_diplomacy_that_boosts(card, aim, sums):
    match = nsnations(seat("kraven*2", safe_zone=card), WALL)
    play(match, f"0: play {card}{aim}")
    assert [strength(match, f"attack {slot} 1") for slot in (1, 2)] == sums


@covers("long-winter")
@pytest.mark.parametrize(("round", "left"), [(10, [19, 20]), (11, [12, 13])])
def test_both_decks_are_shredded_only_after_round_ten(round, left):
    match = nsnations(seat(safe_zone="paper-shredder", locations="long-winter"), WALL, round=round)
    play(match, "0: play paper-shredder")
    assert [len(zone(match, "deck", player)) for player in (0, 1)] == left


@each_card(
    "own, rival",
    [
        ("open-plains", [2, 0, 0], [2, 0, 0, 0]),
        ("trading-floor", [0, 2, 0], [0, 2, 0, 2]),
        ("debate-hall", [0, 0, 2], [0, 0, 2, 0]),
        ("iron-pact", [1, 1, 1], [0, 0, 0, 0]),
        ("underdog-league", [2, 2, 2], [0, 0, 0, 0]),
        ("endless-swamp", [0, 0, 0], [-1, -1, -1, -1]),
        ("moat-country", [0, 0, 0], [-1, -1, -1, -1]),
        ("umbrella-treaty", [0, 0, 0], [-1, -1, -1, -1]),
    ],
)
def test_two_copies_of_a_location_change_attacks(card, own, rival):
    trio = "kraven vault-state astrolinium"
    seats = seat(trio, locations=f"{card}*2"), f"{trio} vault-state"
    for turn, changes in enumerate((own, rival)):
        for slot, (change, printed) in enumerate(zip(changes, (2, 1, 1, 1), strict=False), start=1):
            assert strength(nsnations(*seats, turn=turn), f"attack {slot} 2") == printed + change


@pytest.mark.parametrize(
    "card", ["underdog-league", "endless-swamp", "moat-country", "umbrella-treaty"]
)
def test_a_location_with_a_condition_does_nothing_without_it(card):
    for turn in (0, 1):
        assert strength(nsnations(seat("kraven:1", locations=card), "kraven", turn=turn)) == 2


@each_card(
    "totals", [("highlands", [8, 12]), ("treasure-coast", [6, 14]), ("bunker-belt", [10, 10])]
)
def test_two_copies_of_a_region_raise_defense(card, totals):
    pair = "kraven vault-state"
    state = nsnations(seat(pair, locations=f"{card}*2"), pair).state
    assert [defense(state, 0, slot)[1] for slot in (1, 2)] == totals
    assert [defense(state, 1, slot)[1] for slot in (1, 2)] == [6, 10]


def test_every_card_has_a_test():
    assert set(CARDS) == TESTED


def test_the_set_has_every_sort_of_card():
    assert len(CARDS) >= 60
    assert len(NATIONS) >= 36
    assert len({card.kind for card in CARDS.values()}) == 7
    abilities = Counter(card.ability for card in CARDS.values() if card.ability)
    assert len(abilities) == 5
    assert min(abilities.values()) >= 3


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_card_is_written_in_a_form_that_the_rules_can_play(card):
    nation, answers = card.id in NATIONS, {"soften", "cheer", "counter", "guard"}
    assert nation == bool(card.defense) == bool(card.attacks)
    assert len(card.attacks) <= 2
    assert (
        bool(card.ability)
        == bool(card.ability_name)
        == (nation and bool(card.bonus or card.effects))
    )
    assert not (card.id in DIPLOMACY and card.bonus)
    if nation:
        assert (card.ability == "passive") == bool(card.bonus)
        assert card.trigger or card.ability != "conditional"
        assert len(rule_text(card)) <= 72
    assert len(card.name) <= 18 or card.id == "kraven"
    for effect in card.effects:
        on_attack = card.trigger not in (None, "friend-lost")
        assert bool(effect.to) == (effect.do in ("damage", "boost", "stall"))
        assert on_attack or effect.do not in answers
        assert effect.do != "damage" or not (on_attack or card.id in LOCATIONS)
        assert card.id in DIPLOMACY or not (effect.to or "").startswith("chosen")
        assert nation or effect.to != "self"
        assert not (nation and effect.when and not card.trigger)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("kraven", "No ability: "),
        ("red-tide", "Passive: Your other nations have +2 Defense. No stacking."),
        ("falkasia", "Conditional: When a friend is attacked, the attack does 1 less."),
        ("vault-state", "Once per card: Draw 2 cards."),
        ("port-meridian", "When it attacks: Its attack also does 4 damage to itself."),
        ("loan-shark-bay", "Second attack: 5 damage; costs 4 Influence."),
        ("stern-letter", "Diplomacy: 1 damage to a rival. It must pass next turn."),
        ("open-plains", "Battlefield: All military nations attack for +1. Stacks."),
        ("moat-country", "Region: Attacks on your outnumbered nations do 1 less. No stacking."),
    ],
)
def test_rule_text_is_worded_from_the_data(card, text):
    assert f"{heading(CARDS[card])}: {rule_text(CARDS[card])}" == text
