"""Lists from other programs: their other boards, set marks, XML and sideways tables."""

from random import Random

import pytest

from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.storage.decklist import read_list

SHORT = {
    "goosestan": 4,
    "red-tide": 4,
    "kraven": 3,
    "fort-nightly": 4,
    "ponzia": 3,
    "last-ditch": 4,
    "loan-shark-bay": 2,
    "iron-pact": 2,
    "arms-deal": 2,
}
WHOLE = SHORT | {"highlands": 2}


def listing(style="{n} {name}", counts=WHOLE):
    rows = enumerate(counts.items(), start=1)
    return "".join(
        style.format(n=n, name=CARDS[card].name, place=place, no=7 * place) + "\n"
        for place, (card, n) in rows
    )


def counts_in(text):
    reading = read_list(text)
    assert reading.problems == []
    return reading.deck().counts


def assert_spyprus_is_left_out(text, counts):
    reading = read_list(text)
    assert (reading.deck().counts, reading.problems) == (counts, [])
    line = text.count("\n", 0, text.index("Spyprus")) + 1
    said = [remark.message for remark in reading.passed_over if remark.line == line]
    assert any("is left out" in message for message in said) and reading.has_sideboard


@pytest.mark.parametrize("counts", [SHORT, WHOLE], ids=["28", "30"])
@pytest.mark.parametrize(
    "ending",
    [
        *(
            f"{heading}\n2 Spyprus\n1 Exilia"
            for heading in (
                *("Sideboard", "\nSIDEBOARD:", "Sideboard (3)", "// Sideboard", "## Side board"),
                *("[Sideboard]", "== Side deck ==", "[b]Side[/b]", "SB:", "!side", "#extra"),
                *("Maybeboard", "Maybe", "Considering:", "Commander", "Companion", "[Avatar]"),
                *("Sideboard - 3 cards", "3 Sideboard", "Sideboard,,", "\tSideboard\t", "Tokens"),
                *("Sideboard (against rush)", "Possible sideboard options:", "Reserves"),
                *("Sideboard\n\nNations (3)", "Sideboard\nCount,Card", '"sideboard": {'),
                *("Sideboard,Count", "Sideboard, just in case", "Maybe (not sure yet):"),
                *("[spoiler=Sideboard]", "Maybe pile", "Cards I'm considering:"),
            )
        ),
        "Sideboard\nNations\n1 Exilia\n\nActions\n1 Sanctions\n\n2 Spyprus",
        "Sideboard: 2 Spyprus, 1 Exilia",
        "Sideboard: 1 Exilia\n2 Spyprus",
        *("SB: 2 Spyprus", "sb 2x Spyprus", "SB:  2 [NSN:4] Spyprus", "[SB] 2 Spyprus"),
        *("Commander: Spyprus", "Companion - Spyprus", "- SB: Spyprus x2", "2 Spyprus SB"),
        *("2 Spyprus (sideboard)", "2 Spyprus - side", "2 Spyprus // SB", "1 Spyprus *CMDR*"),
        *("2x Spyprus (nsn) 4 [Maybeboard{noDeck}]", "1 Spyprus #!Commander", "2,Spyprus,side"),
        *("2,Spyprus,extra", "2,Spyprus,tokens"),
    ],
)
def test_what_follows_the_main_deck_is_left_out_and_named(ending, counts):
    assert_spyprus_is_left_out(listing(counts=counts) + ending, counts)


@pytest.mark.parametrize("counts", [SHORT, WHOLE], ids=["28", "30"])
@pytest.mark.parametrize(
    "opening",
    [
        "Commander\n1 Spyprus\n\nDeck\n",
        "Companion\n1 Spyprus\n\n",
        "// Commander\n1 Spyprus\n// Nations\n",
        "Sideboard\n1 Exilia\n\n2 Spyprus\n\nMain deck (30):\n",
        "[metadata]\nName=Geese\n[Commander]\n1 Spyprus|NSN|1\n[Main]\n",
        "Commander: Spyprus\n",
        "SB: 2 Spyprus\n",
    ],
)
def test_the_main_deck_may_come_after_another_board(opening, counts):
    assert_spyprus_is_left_out(opening + listing(counts=counts), counts)


def test_a_board_may_lie_between_kinds_or_on_the_same_line():
    text = "Locations\n2 Highlands\n\nMaybeboard\n2 Spyprus\n\nNations\n" + listing(counts=SHORT)
    assert_spyprus_is_left_out(text, WHOLE)
    for joint in (" ", ", ", " | ", ". "):
        text = f"Main: {listing().strip().replace(chr(10), ', ')}{joint}Sideboard: 2 Spyprus"
        assert_spyprus_is_left_out(text, WHOLE)


@pytest.mark.parametrize(
    ("header", "style", "side"),
    [
        ("Count,Name,Board", "{n},{name},main", "2,Spyprus,side"),
        ("Board,Qty,Name", "mainboard,{n},{name}", "sideboard,2,Spyprus"),
        ("Qty;Card;Category", "{n};{name};Nations", "2;Spyprus;Maybeboard"),
        ("Qty\tCard\tSection", "{n}\t{name}\tmain", "2\tSpyprus\tmaybe"),
        ("Card Name,Quantity,ID #,Sideboarded", "{name},{n},50{no},No", "Spyprus,2,507,Yes"),
        ("amount,card_name,is_foil,is_sideboard", "{n},{name},0,0", "2,Spyprus,0,1"),
        ("Count,Card,Sideboard", "{n},{name},FALSE", "2,Spyprus,TRUE"),
        ("Card,Main,Side", "{name},{n},", "Spyprus,,2"),
        ("| Card | Main | Sideboard |", "| {name} | {n} | 0 |", "| Spyprus | 0 | 2 |"),
        ("Main,,Sideboard,", "{n},{name},,", ",,2,Spyprus"),
        ("Main deck,,Sideboard\nQty,Card,Qty,Card", "{n},{name},,", ",,2,Spyprus"),
    ],
)
def test_a_column_may_say_which_board_a_row_is_in(header, style, side):
    rows = listing(style, SHORT).splitlines()
    for place in (0, 4, len(rows)):
        text = "\n".join([header, *rows[:place], side, *rows[place:]])
        assert_spyprus_is_left_out(text, SHORT)


@pytest.mark.parametrize(
    "text", ["Main\tSideboard\n4 Kraven\t2 Spyprus", "Main,,Sideboard\n4,Kraven,2,Spyprus"]
)
def test_two_boards_may_stand_side_by_side(text):
    assert_spyprus_is_left_out(text, {"kraven": 4})


def test_a_block_that_only_a_blank_line_parts_from_a_whole_deck_is_asked_about():
    reading = read_list(listing() + "\n2 Spyprus\n")
    assert [problem.line for problem in reading.problems] == [12]
    assert (reading.deck().counts, reading.deck(fixed=True).size) == (WHOLE, 32)
    assert counts_in(listing(counts=SHORT) + "\n2 Highlands") == WHOLE


@pytest.mark.parametrize(
    "title",
    [
        "Reserves",
        "Side Effects",
        "Commander Keen",
        "Maybe Tomorrow",
        "Avatar: the Goose",
        "می\u200cروم",
    ],
)
def test_a_title_is_not_a_board(title):
    assert read_list(f"{title}\n{listing()}").deck().name == title
    assert counts_in(f"{title}\n{listing()}") == WHOLE


@pytest.mark.parametrize(
    "remark", ["- beats sideboard cards", "// maybe 3", "(my commander)", "- side-splitting"]
)
def test_a_remark_is_not_a_board(remark):
    assert counts_in(listing(f"{{n}} {{name}} {remark}")) == WHOLE


MARKED = [
    *("{n} {name} (NSN) {no}", "{n} {name} (NSN) {place}", "{n} {name} (NSN)", "{n} {name} [NSN]"),
    *("{n}x {name} (nsn) {no} [Ramp]", "{n} {name} (M21) {no}a *F*", "{n} {name} (2XM) {no}"),
    *("{n} {name} (PLST) NSN-1{no}", "{n} {name} (Base Set) {no}", "{n} {name} (NSN) #{place}"),
    *("{n} {name}|NSN|1", "{n} {name}|NSN", "{n} {name}+|10E|2", "{n} [NSN] {name}"),
    *("{n} [NSN:{no}] {name}", "{n} [10E#{no}] {name}", "{n} {name} [NSN:{place}]"),
    *("{n} {name} <{no}> [NSN] (F)", "{n} {name} NSN {no}", "{n} {name} NSN", "{n} {name} #{no}"),
    *("{n} {name} NSN-0{no}", "{n} NSN-0{no} {name}", "{n} {name} {no}/99", "{n} {name} (#1{no})"),
    *("{name} (NSN) x{n}", "{name} (NSN) {no} x{n}", "{name} (NSN {no}) x{n}", "{name} (NSN) {n}"),
    *("{n},{name},NSN,{no}", "{name}\t{n}\tNSN\t{no}", "{n} {name} - NSN - {no}"),
    *("{n}x {name} (nsn) {no} ^Have,#37d67a^", "{n} {name} {{NSN}} {no}", "{n} {name} [NSN] {no}"),
    *("{n} {name} (2024)", "{n} {name} (01{n})"),
]


@pytest.mark.parametrize("style", MARKED)
def test_a_set_mark_is_ignored(style):
    for counts in (WHOLE, {"kraven": 1, "ponzia": 2}):
        assert counts_in(listing(style, counts)) == counts


@pytest.mark.parametrize("style", MARKED)
def test_a_set_mark_does_not_hide_a_misspelling(style):
    reading = read_list(listing(style).replace("Last Ditch", "Last Dutch"))
    assert [problem.line for problem in reading.problems] == [6]
    assert "Last Ditch" in reading.problems[0].message


def test_with_one_line_a_copy_a_collector_number_is_no_count():
    text = "Kraven (NSN) 11\nKraven (NSN) 11\nPonzia (NSN) 3\nExilia [NSN:40]"
    assert counts_in(text) == {"kraven": 2, "ponzia": 1, "exilia": 1}


XML = [
    (
        '<?xml version="1.0"?>\n<cockatrice_deck version="1">\n<deckname>A &amp; B</deckname>\n'
        '<bannerCard providerId="">Exilia</bannerCard><comments>Try\n2 Vetonia</comments>\n'
        '<zone name="side">\n<card number="2" name="Spyprus"/></zone>\n<zone name="main">\n%s'
        '<!-- <card number="1" name="Exilia"/> --></zone></cockatrice_deck>',
        "<card name='{name}' number='{n}' setShortName='NSN' collectorNumber='{no}'/>",
    ),
    (
        '<Deck xmlns:xsd="x">\n<NetDeckID>0</NetDeckID>\n'
        '<Cards CatID="1" Quantity="2" Sideboard="true" Name="Spyprus" />\n%s</Deck>',
        '<Cards CatID="{no}" Quantity="{n}" Sideboard="false" Name="{name}" Annotation="0"/>',
    ),
    (
        '<deck game="1"><section name="Main">\n%s</section><section name="Sideboard">\n'
        '<card qty="2" id="9">Spyprus</card></section></deck>',
        '<card qty="{n}" id="{no}">{name}</card>',
    ),
]


@pytest.mark.parametrize(("file", "card"), XML, ids=["cod", "dek", "o8d"])
def test_an_xml_deck_is_read_on_many_lines_or_one(file, card):
    text = file % listing(card, SHORT)
    assert_spyprus_is_left_out(text, SHORT)
    assert_spyprus_is_left_out(text.replace("\n", ""), SHORT)
    (problem,) = read_list(text.replace("Ponzia", "Ponzya")).problems
    assert problem.line == text.count("\n", 0, text.index("Ponzia")) + 1


def test_a_deck_takes_its_name_from_cockatrice_or_forge():
    assert read_list(XML[0][0] % listing(XML[0][1])).deck().name == "A & B"
    assert read_list("[metadata]\nName=Geese\n[Main]\n" + listing()).deck().name == "Geese"


@pytest.mark.parametrize(
    "text",
    [
        "Goosestan,Fort Nightly,Bullmark\n4,2,3",
        "4\t2\t3\nGoosestan\tFort Nightly\tBullmark",
        "Card;Goosestan;Fort Nightly;Bullmark\nCount;4;2;3",
        "| Goosestan | Fort Nightly | Bullmark |\n|---|---|---|\n| x4 | x2 | x3 |",
        "Count,Card\n4,Goosestan,2,Fort Nightly\n,,3,Bullmark",
        "Goosestan,Fort Nightly\n4,2\n\nBullmark,Ponzia\n3,0",
    ],
)
def test_counts_may_run_across_a_row(text):
    assert counts_in(text) == {"goosestan": 4, "fort-nightly": 2, "bullmark": 3}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Goosestan,Fort Nightly,Bullmark\n4,,3", 1),
        ("Goosestan,Fort Nightly\n4 3", 2),
        ("Goosestan,Fort Nightly\nDefense,4,3", 2),
        ("Goosestan,Fort Nightly\n4,3\n2,1", 3),
        ("Goosestan\nFort Nightly\n4,3", 3),
        ("Goosestan\n12", 2),
        ("2 Ponzia\nGoosestan (4 in all)", 2),
        ("2 Ponzia\n# 4 Goosestan", 2),
        ("2 Ponzia\nDeck: 4 Goosestan, 2 Exilia", 2),
        ('<cockatrice_deck>\n<card number="4" name="Kraven"/>\n<card number="2" na', 3),
    ],
)
def test_a_count_that_is_not_used_is_named(text, line):
    reading = read_list(text)
    assert line in [remark.line for remark in reading.problems + reading.passed_over]


def test_fuzz_no_card_crosses_between_boards():
    rng = Random(4)
    for _ in range(100):
        cards = rng.sample(sorted(CARDS) * 4, 36)
        main, side = ({it: part.count(it) for it in part} for part in (cards[:30], cards[30:]))
        style = rng.choice(MARKED)
        boards = ["Deck\n" + listing(style, main), "Sideboard\n" + listing(style, side)]
        rng.shuffle(boards)
        reading = read_list(rng.choice(["", "\n"]).join(boards))
        assert (reading.deck().counts, len(reading.passed_over)) == (main, 1 + len(side)), boards


@pytest.mark.parametrize("form", ["{}", "Name: {}", "# {}", "[b]{}[/b]"])
@pytest.mark.parametrize("title", ["علی\u200cرضا", "👩\u200d🚀 crew", "Auf\u200clage"])
def test_a_typed_title_keeps_its_joiners_and_a_card_is_read_in_spite_of_them(form, title):
    text = f"{form.format(title)}\n\u200c4\u200d Kra\u200cven\u200d\nSideboard\u200c:\n2 Ponzia"
    deck = read_list(text).deck()
    assert (deck.name, deck.counts) == (title, {"kraven": 4})
