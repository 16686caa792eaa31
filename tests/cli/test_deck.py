import pytest

from game.cli import run

LIST = """Goose Chase

Nations:
4x The Kraven Corporation
Red Tide x4
4 port-meridian
4 VAULT STATE
4 Falkasia
4 Upper Pompia
3 Sanctions
2 Iron Pact
Highlands
"""
SORTED = """4 falkasia
1 highlands
2 iron-pact
4 kraven
4 port-meridian
4 red-tide
3 sanctions
4 upper-pompia
4 vault-state
"""


@pytest.fixture
def check(tmp_path, capsys):
    def check(text):
        path = tmp_path / "my list.txt"
        if text is not None:
            path.write_text(text, "utf-8")
        return run(["deck", "check", str(path)]), *capsys.readouterr()

    return check


def test_only_the_sorted_list_goes_to_standard_output(check):
    assert check(LIST) == (0, SORTED, "Line 1: 'Goose Chase' is read as the title.\n")


def test_the_output_is_itself_a_list(check):
    assert check(SORTED) == (0, SORTED, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LIST.replace("Falkasia", "Falkasya"), "Line 8: there is no card 'Falkasya'. Did you mean"),
        (LIST.replace("3 Sanctions", "2 Sanctions"), "this has 29 cards: add 1."),
        (LIST.replace("Highlands", "Falkasia"), "Lines 8 and 12: At most 4 copies of Falkasia"),
        ("30 Sanctions", "Line 1: At most 4 copies of Sanctions"),
        ("4 Sanctions", "A deck needs at least one nation."),
        ("4 Qwerty\n" * 100, "And 70 more problems."),
        (LIST + " " * 1_000_000, "my list.txt cannot be read: it is larger than 1 MB"),
        (None, "my list.txt cannot be read: it cannot be opened (No such file"),
    ],
    ids=range(8),
)
def test_a_problem_goes_to_standard_error_with_status_2(check, text, message):
    status, out, err = check(text)
    assert (status, out) == (2, "")
    assert message in err
