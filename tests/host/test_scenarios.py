"""Scenario files: what they start, and how each mistake in one is told."""

import re
from pathlib import Path
from random import Random

import pytest

import game
from game.host.load_game import SavedGame
from game.host.measures import measures_for
from game.host.road import road
from game.host.scenario_file import read_scenario, read_scenario_text, scenario_of
from game.storage.lineup import Attempt, Player

TESTS = Path(__file__).parents[1]
SAMPLE = (TESTS / "samples/scenarios/version-1.toml").read_text(encoding="utf-8")
MANUAL = (TESTS.parent / "docs/scenarios.md").read_text(encoding="utf-8")


def session(text=SAMPLE, seed=1, name="Zoë", portrait="cat", eased=False):
    return read_scenario(text).session(Player(name, portrait), seed, Attempt(text, eased=eased))


def test_the_manual_has_the_sample_and_every_measure():
    assert SAMPLE in MANUAL
    assert all(f"`{name}`" in MANUAL for each in game.GAMES for name in measures_for(each))


def test_a_shuffled_position_keeps_what_is_named_and_deals_the_rest_anew():
    one, same, other = (session(seed=seed).match.position() for seed in (1, 1, 2))
    assert one == same and one["deck"] != other["deck"] and one["fate"] != other["fate"]
    mine, hers = one["seats"]
    assert mine["hand"][0] == "swarm" and hers["settlement"] == ["supply-60", "supply-40"]
    cards = one["deck"] + mine["hand"] + hers["hand"]
    assert (cards.count("swarm"), cards.count("nuke"), cards.count("?")) == (11, 0, 0)


def test_a_shuffle_leaves_nations_in_their_slots():
    stop = road().stop("palace-guard")
    for seed in range(3):
        field = stop.scenario.arranged(seed).position()["seats"][1]["field"]
        assert field == stop.scenario.position["seats"][1]["field"]


@pytest.mark.parametrize(
    ("name", "low", "high"), [("all-talk", 0.45, 0.95), ("shields-up", 0.2, 0.8)]
)
def test_the_odds_at_a_stop_are_near_how_often_it_is_won(name, low, high):
    views = [road().stop(name).scenario.arranged(seed).view(0) for seed in (1, 2, 3)]
    odds = [game.analyse(view, [game.make_bot("normal", 0).choose(view)])[0] for view in views]
    assert low < sum(each.chance for each in odds) / len(odds) < high


def test_the_person_keeps_their_name_and_is_never_a_rivals_double():
    you, rival = session(name="Granny Gamma", portrait="granny").lineup.players
    assert you.name == "Granny Gamma" != rival.name and you.portrait != rival.portrait


def test_easier_rivals_play_a_level_lower():
    assert session(eased=True).lineup.players[1].level == "easy"


def test_a_save_goes_on_without_the_file():
    played = session()
    played.apply(0, "play swarm on 1", True)
    played.save()
    resumed, has_past = SavedGame(played.path).resume()
    scenario = scenario_of(resumed.lineup)
    assert has_past and scenario.title == "Locust Season"
    assert scenario.counts(resumed.match.view(0), resumed.history) == [100, 1]
    assert scenario.stars_earned(resumed.match, resumed.history) == []


def test_a_game_whose_scenario_is_damaged_goes_on_as_a_plain_one():
    lineup = session().lineup
    lineup.attempt = Attempt(SAMPLE[:-30])
    assert scenario_of(lineup) is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_as_windows_editors_save_it(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert read_scenario(read_scenario_text(path)) == read_scenario(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("minutes = 5", "minutes = five", "at line 8"),
        ("minutes = 5", 'minutes = "5"', "In minutes: Expected a whole number"),
        ("twist =", "twsit =", "There is no key 'twsit'. Did you mean 'twist'?"),
        ('title = "Locust Season"\n', "", "There is no field title"),
        ("Locust Season", "x" * 41, "In title: Expected text of length at most 40"),
        ("nuke-night-scenario", "other", "It does not begin with format"),
        ("version = 1", "version = 2", "newer version"),
        ('"nuked"', '"nuke"', "In game: There is no game 'nuke'"),
        ('"granny"', '"grany"', "In rivals, number 1: There is no portrait 'grany'. Did you"),
        ('"normal"', '"evil"', "In rivals, number 1: There is no level 'evil'. Choose random"),
        ('"rounds"', '"round"', "In stars, number 2: There is no measure 'round'"),
        ("at_most = 6", "at_most = 6.5", "In stars, number 2, at_most: Expected a whole number"),
        (", at_most = 6", "", "In stars, number 2: A star needs at_least or at_most"),
        ("minutes = 5", "seat = 2", "In seat: The seats are 0 to 1"),
        ("goal = 100", "goal = 1", "In options: Option goal is a whole number from 50"),
        ("nuke = 0", "nuek = 0", "In options: 'nuek' is not a card"),
        ('"supply-60"', '"supply-61"', "In position: 'supply-61' is not a card"),
        ('"?" = 5', '"?" = 1000000000000', "In position: 'hand' cannot hold"),
        ('"?" = 5', '"?" = 200', "In position: The deck has too few cards"),
        ("settlement =", "[[position.seats]]\nsettlement =", "In position: It has 3 seats"),
        ("minutes = 5", "a." * 600 + "a = 1", "Line 8 is over 1,000 letters"),
        ("minutes = 5", "minutes = " + "[\n" * 3000, "nested too deeply"),
        ("goal = 100", "goal" + ".a" * 400 + " = 1", "nested too deeply"),
        ("minutes = 5", "# padding\n" * 2000, "larger than 16 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named_with_its_place(old, new, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        read_scenario(SAMPLE.replace(old, new, 1))


def test_a_large_file_is_refused_unread(tmp_path, monkeypatch):
    path = tmp_path / "large.toml"
    path.write_bytes(b"#" * 40_000)
    monkeypatch.setattr(Path, "read_bytes", lambda path: pytest.fail("it was read"))
    with pytest.raises(ValueError, match="larger than 16 KB"):
        read_scenario_text(path)


def test_any_value_in_any_place_is_played_or_refused():
    rng, texts = Random(1), [SAMPLE, *(stop.text for stop in road().stops)]
    values = ["-1", "0", "99999999999999999999", "1.5", "nan", "true", '""', '"?"', "2026-01-01"]
    values += [
        "[]",
        "[[]]",
        "[1]",
        "[{}]",
        "{}",
        "{ a = [] }",
        '["?"]',
        '{ "?" = 9 }',
        "[{ a = 1 }]",
    ]
    refused = 0
    for _ in range(400):
        lines = rng.choice(texts).splitlines()
        number = rng.choice([n for n, line in enumerate(lines) if re.match(r"\S+ = .*[^[]$", line)])
        lines[number] = f"{lines[number].split()[0]} = {rng.choice(values)}"
        try:
            session("\n".join(lines))
        except ValueError:
            refused += 1
    assert 200 < refused < 400
