import codecs
from pathlib import Path
from random import Random

import pytest

from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.decks import STARTERS
from game.games.nsnations.storage.decklist import read_file, read_list, write_list
from game.games.nsnations.storage.decks import Deck

COUNTS = {
    "kraven": 4,
    "red-tide": 4,
    "port-meridian": 4,
    "vault-state": 4,
    "falkasia": 4,
    "upper-pompia": 4,
    "sanctions": 3,
    "iron-pact": 2,
    "highlands": 1,
}
STYLES = [
    "{n} {id}",
    "{n}x {name}",
    "{n} × {name}",
    "x{n} {name}",
    "{name} x{n}",
    "{name} {n}x",
    "{name} ({n})",
    "{name} [x{n}]",
    "{name}: {n}",
    "{name} - {n}",
    "{n} - {name}",
    "{id} = {n}",
    "{name} {n}",
    "({n}) {name}",
    "{n} copies of {name}",
    "{n} {name} ({kind})",
    "{n} {name} - holds the line for 3 turns",
    "{n} {name} // maybe 2, with Ponzia",
    "{n} {name}, my favourite",
    "- {n} {name}",
    "-{n}x {name}",
    "* **{name}** x{n}",
    "• {name} ×{n}",
    "> {n} _{name}_",
    "{n} [{name}](https://example.com/cards/7)",
    "{n} [[{name}]]",
    "[*][b]{n}x[/b] [color=#ff0000]{name}[/color]",
    "{n} [url=https://example.com/?a=1]{name}[/url]",
    "[nation=short]{name}[/nation] x{n}",
    "[tr][td]{n}[/td][td]{name}[/td][/tr]",
    '<li class="card">{n}&nbsp;{name}</li>',
    "{place}. {n} {name}",
    "{place}) {name} x{n}",
    "{n}\t{name}",
    "{name}\t{n}\t{kind}",
    "\t\t{n}\t{name}\t\t",
    "{place}\t{name}\t{n}",
    "{n},{id},{name}",
    "{name},{n}",
    '"{name}";"{n},0"',
    "{name},{n}.0,,",
    "| {n} | {name} |",
    "{name}        {n}",
    "{n}\u00a0{name}\u200b ",
]


def lines(style="{n} {name}", counts=COUNTS):
    return [
        style.format(n=n, id=card, name=CARDS[card].name, kind=CARDS[card].kind, place=place)
        for place, (card, n) in enumerate(counts.items(), start=1)
    ]


def listing(style="{n} {name}"):
    return "\n".join(lines(style)) + "\n"


ONE_A_LINE = [CARDS[card].name for card in Deck("", COUNTS).cards]


def counts_in(text):
    reading = read_list(text)
    assert reading.problems == []
    return reading.deck().counts


def problems_in(text):
    return [str(problem) for problem in read_list(text).problems]


@pytest.mark.parametrize("style", STYLES)
def test_a_list_is_read_in_any_style_and_letter_case(style):
    text = listing(style)
    assert counts_in(text) == counts_in(text.lower()) == COUNTS
    assert counts_in(text.upper().replace("&NBSP;", " ")) == COUNTS


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("typo", ["Falkasya", "Fxlkazja"])
@pytest.mark.parametrize("line", [1, 5])
def test_a_misspelt_card_is_named_with_its_line_and_nearest_match(style, typo, line):
    order = list(COUNTS)
    order[4], order[line - 1] = order[line - 1], order[4]
    text = "\n".join(lines(style, {card: COUNTS[card] for card in order}))
    reading = read_list(text.replace("Falkasia", typo).replace("falkasia", typo))
    (problem,) = reading.problems
    assert problem.line == line
    assert typo in problem.message
    assert "Did you mean Falkasia" in problem.message
    assert "falkasia" not in reading.deck().counts
    assert reading.deck(fixed=True).counts == COUNTS


@pytest.mark.parametrize("marker", ["", "- ", "{}. ", "{} ", "{}\t", "#{} "])
def test_one_line_a_copy_may_be_numbered(marker):
    text = "\n".join(marker.format(n) + name for n, name in enumerate(ONE_A_LINE, start=1))
    assert counts_in(text) == COUNTS


@pytest.mark.parametrize("joint", [", ", "; ", "[*]", "<br>", "\r", "\r\n", "\r\r\n", "\n\n"])
def test_entries_may_be_parted_by_anything(joint):
    assert counts_in(joint.join(lines())) == counts_in(joint.join(ONE_A_LINE)) == COUNTS


@pytest.mark.parametrize(
    "extra",
    [
        "My Deck",
        "Kraven Rush",
        "Red Tide Rising",
        "Blitz v2",
        "Season 3",
        "2024-05-01",
        "Exported on 1 May 2024, 12:30",
        "Nations (24)",
        "== Military ==",
        "[Nations]",
        "Big hitters:",
        "Big hitters (12)",
        "## Highlands",
        "# 4 Ponzia",
        "Total: 30",
        "Total\t30",
        "30 cards",
        "Author: Falkasia",
        "Deck: Iron Pact",
        "[size=150][b]Ada's finest[/b][/size]",
        "[spoiler=4 Ponzia][list=1]",
        "Here is my list, tell me what you think!",
        "-----",
        "sep=;",
        *(starter.name for starter in STARTERS.values()),
    ],
)
def test_titles_headings_and_remarks_are_passed_over(extra):
    for body in (lines(), ONE_A_LINE):
        for place in (0, 4, len(body)):
            assert counts_in("\n".join([*body[:place], extra, *body[place:]])) == COUNTS


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("Goose Chase\n", "Goose Chase"),
        ("# Goose Chase\n", "Goose Chase"),
        ("[b]Deck:[/b] Goose Chase\n", "Goose Chase"),
        ("Goose Chase,,\n", "Goose Chase"),
        ("Iron Pact\n\n", "Iron Pact"),
        ("4 Horsemen\n\n", "4 Horsemen"),
        ("Nations\n", "Unnamed deck"),
    ],
)
def test_the_title_names_the_deck(opening, title):
    assert read_list(opening + listing()).deck() == Deck(title, COUNTS)


@pytest.mark.parametrize(
    ("header", "style"),
    [
        ("Count,Card", "{n},{name}"),
        ("Card\tQty\tType\tDefense", "{name}\t{n}\t{kind}\t6"),
        ("Defense;Card name;Copies;Notes", '12;{name};{n};"good; try 2 Ponzia"'),
        ("#,id,name,quantity", "{place},{id},{name},{n}"),
        ("Karte;Anzahl", "{name};{n}"),
        ("| Card | Copies |\n|---|--:|", "| {name} | {n} |"),
    ],
)
def test_a_header_says_which_column_counts(header, style):
    assert counts_in(f"{header}\n{listing(style)}") == COUNTS


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("[tr]\n  [td]4[/td]\n  [td]Kraven[/td]\n[/tr]", {"kraven": 4}),
        ("4 \x1b[32mKraven\x1b[0m", {"kraven": 4}),
        ("4 Kraven Corp.", {"kraven": 4}),
        ("2 Kravens\nfour Vault States", {"kraven": 2, "vault-state": 4}),
        ("2 red_tide\n1 RedTide\n0 Ponzia", {"red-tide": 3}),
        ("Nations: 4 Kraven, 2 Red Tide", {"kraven": 4, "red-tide": 2}),
        ("4\tKraven\t\t2\tSanctions", {"kraven": 4, "sanctions": 2}),
        ("1 Kraven\n2 Ponzia\n3 Exilia", {"kraven": 1, "ponzia": 2, "exilia": 3}),
        ("Card,Defense\nKraven,6\nKraven,6", {"kraven": 2}),
    ],
)
def test_loose_ways_of_writing(text, counts):
    assert counts_in(text) == counts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 Pompia", "Line 1: 'Pompia' could be Upper Pompia or Lower Pompia"),
        ("4. Kraven\n3. Ponzia", "Line 1: 4 could be a count or the line's number"),
        ("Kraven,4,6", "Line 1: it is not clear what 4 and 6 count"),
        ("4 Kraven x2", "Line 1: "),
        ("Card,Count\nKraven,\nPonzia,2", "Line 2: 'Kraven' has no count"),
        ("Card,Count\nKraven,4\n,2", "Line 3: the count 2 has no card"),
        ("4\nKraven\n2\nPonzia", "Line 1: the count 4 has no card"),
        ("4,Kraven\n#REF!,Ponzia\n2,Exilia", "Line 2: 'Ponzia' has no count"),
        ("2.5 Kraven", "Line 1: '2.5' is not a number of copies"),
        ("2-3 Kraven", "Line 1: '2-3' is not a number of copies"),
        ("-4 Kraven", "Line 1: '-4' is not a number of copies"),
        ("9" * 50 + " Kraven\n1 Ponzia", "Line 1: "),
        ("60 Kraven\n60 Kraven", "Line 2: this makes more than 99 copies"),
        ("[s]4 Kraven[/s]", "Line 1: 'Kraven' is struck out"),
        ("Iron Pact\n" + listing(), "Line 1: 'Iron Pact' could be the title or a card"),
        (listing() + "2 Atlantis", "Line 10: there is no card 'Atlantis'. The nearest is"),
        (listing() + "Ponzya", "Line 10: there is no card 'Ponzya'. Did you mean Ponzia"),
        ("Kraven\nQwerty\nPonzia", "Line 2: there is no card 'Qwerty'"),
        ("4 Kraven, 2 Qwerty, 1 Ponzia", "Line 1: there is no card 'Qwerty'"),
        ("Kraven\r\n\r\n[*]Exilia[*]Ponzya", "Line 3: there is no card 'Ponzya'"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_unclear_is_a_message_and_not_a_guess(text, message):
    assert problems_in(text)[0].startswith(message)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_windows_encodings(encoding, tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes("\r\n".join(["Søren’s", *lines("• {n} × {name}"), "\x1a"]).encode(encoding))
    assert read_file(path).deck() == Deck("Søren’s", COUNTS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["4 × Kraven", "4 Kraven", "Café – été\nKraven (4)\n"])
def test_a_very_short_list_is_not_taken_for_another_encoding(text, encoding, tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes(text.encode(encoding))
    assert read_file(path).deck() == read_list(text, "list").deck()


def test_a_file_with_no_title_gives_its_own_name(tmp_path):
    path = tmp_path / "Geese.csv"
    path.write_text(listing("{n},{id}"))
    assert read_file(path).deck().name == "Geese"


def test_a_saved_deck_can_be_shared_as_it_is():
    sample = Path(__file__).parents[3] / "samples" / "deck-v1.json"
    assert read_file(sample).deck() == Deck("Søren's Sampler", COUNTS)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "it is empty"),
        (b"Dear Ada,\nsee you on Friday.", "names no NSNations card"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not text"),
        (b"PK\x03\x04\x14\0", "Save it as CSV"),
        (b"4 Kraven\n" + b"\n" * 1_000_000, "larger than 1 MB"),
        (b"4 Kraven\n" * 100_000, "far more text"),
        (b"a," * 10_000, "far more text"),
    ],
    ids=range(8),
)
def test_what_is_no_list_is_refused_with_its_cause(content, cause, tmp_path):
    path = tmp_path / "list.txt"
    path.write_bytes(content)
    with pytest.raises(ValueError, match=cause):
        read_file(path)


def test_the_limit_counts_bytes_and_allows_exactly_one_megabyte():
    assert counts_in(listing().ljust(1_000_000)) == COUNTS
    with pytest.raises(ValueError, match="larger than 1 MB"):
        read_list("é" * 500_001)


@pytest.mark.parametrize(
    "name",
    ["Kraven", "4 Ponzia, 2 Exilia, x", "[b]Bold[/b] <br>", "# 我的", "a: b &amp; c", '"Q";'],
)
def test_an_exported_list_comes_back_the_same_whatever_its_name(name):
    for counts in (COUNTS, {"ponzia": 1}, dict.fromkeys(CARDS, 2)):
        reading = read_list(write_list(Deck(name, counts)))
        assert reading.deck() == Deck(name, counts)
        assert reading.problems == reading.passed_over == []


def random_deck(rng):
    cards = rng.sample(sorted(CARDS) * 4, 30)
    return {card: cards.count(card) for card in cards}


def test_fuzz_any_deck_in_any_style_is_read_exactly():
    rng = Random(1)
    for _ in range(150):
        counts = random_deck(rng)
        text = "\n".join(lines(rng.choice(STYLES), counts))
        assert counts_in(text) == counts, text


def test_fuzz_a_slip_of_the_finger_never_loses_a_card_in_silence():
    rng = Random(2)
    for _ in range(200):
        counts = random_deck(rng)
        rows = lines(rng.choice([it for it in STYLES if "{id}" not in it]), counts)
        place = rng.randrange(len(rows))
        name = CARDS[list(counts)[place]].name
        at, letter = rng.randrange(len(name)), rng.choice("abcdefghijklmnopqrstuvwxyz")
        typo = name[:at] + rng.choice(["", letter, letter + name[at]]) + name[at + 1 :]
        rows[place] = rows[place].replace(name, typo)
        reading = read_list("\n".join(rows))
        named = [problem.line for problem in reading.problems] == [place + 1]
        assert named or reading.deck().counts == counts, rows[place]


def test_fuzz_mangled_bytes_get_an_answer_and_never_a_crash(tmp_path):
    rng, path, answers = Random(3), tmp_path / "list.txt", set()
    scraps = [b"\n", b"\r", b"\t", b",", b'"', b"[", b"&#10;", b"&#0;", b"\xff", b"\0", b"#", b"0"]
    scraps += [b"Count,Card\n", b"Deck:", b"(", b"1.", "²٣½".encode(), b"-", b"~~", b"x"]
    for _ in range(250):
        raw = bytearray("\n".join(lines(rng.choice(STYLES))[: rng.randint(1, 9)]).encode())
        for _ in range(rng.randint(1, 8)):
            at = rng.randrange(len(raw) + 1)
            raw[at : at + rng.choice([0, 0, 1, 9])] = rng.choice(scraps)
        path.write_bytes(raw)
        try:
            reading = read_file(path)
        except ValueError as refusal:
            assert str(refusal).startswith("it "), raw
            answers.add("refused")
        else:
            assert set(reading.deck(fixed=True).counts) <= set(CARDS)
            assert all(str(problem).isprintable() for problem in reading.problems), raw
            answers.add("problems" if reading.problems else "read")
    assert answers == {"refused", "problems", "read"}


@pytest.mark.parametrize("form", ["```json\n%s\n```\n", "// My deck\n%s"])
@pytest.mark.parametrize("count", ["4", "4.0", '"4"'])
def test_a_deck_file_is_read_as_people_paste_and_edit_it(form, count):
    text = f'{{"format":"nuke-night-deck","version":1,"name":"A","counts":{{"kraven":{count}}}}}'
    assert read_list(form % text).deck() == Deck("A", {"kraven": 4})


def test_no_card_is_called_nearest_to_a_name_that_shares_no_letter_with_any():
    (problem,) = read_list("4 Kraven\n2 Москва").problems
    assert str(problem) == "Line 2: there is no card 'Москва'."
