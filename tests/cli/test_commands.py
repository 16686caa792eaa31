import json
import os
import subprocess
import sys
from argparse import Namespace

import pytest

import game
from game.cli import run
from game.cli.arguments import read_lineup
from game.storage.saves import SaveFile, newest_first
from game.ui.app import App


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dance", "invalid choice"),
        ("play nuked", "--seats"),
        ("play nukd --seats human,easy", "Did you mean 'nuked'"),
        ("play nuked --seats human", "2 to 8 players, not 1"),
        ("play nuked --seats human,wizard", "not 'wizard'"),
        ("play nuked --seats human,,easy", "not ''"),
        ("play nuked --seats human,easy --option goal", "NAME=VALUE"),
        ("play nuked --seats human,easy --option goal=lots", "from 50 to 400"),
        ("play nuked --seats human,easy --option teams=true", "4, 6 or 8"),
        ("play nuked --seats human,easy --option seed=1", "no option 'seed'"),
        ("play nuked --seats human,easy --seed x", "--seed"),
        ("simulate nuked --seats human,easy", "Only the computer"),
        ("simulate nuked --seats easy,easy --games 0", "at least 1"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(capsys, line, message):
    assert run(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and message in err


@pytest.mark.parametrize(("flag", "start"), [("--version", "nuke-night 0."), ("--help", "usage")])
def test_the_module_answers_the_usual_flags(flag, start):
    assert subprocess.check_output([sys.executable, "-m", "game", flag], text=True).startswith(
        start
    )


def test_play_deals_that_table_and_saves_it(monkeypatch):
    monkeypatch.setattr(App, "run", lambda app: app.step(0))
    line = "play Nuked --seats Human,easy --seed 7 --option fewer-nukes=True --option goal=100"
    assert run(line.split()) == 0
    save = SaveFile(newest_first()[0]).read()
    dealt = game.new_game("nuked", 2, 7, fewer_nukes=True, goal=100)
    assert save.match.state == json.loads(game.dumps(dealt))["state"]


def test_simulate_gives_the_same_result_on_any_number_of_cores(capsys, monkeypatch):
    reports = []
    for cores in (1, 2):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        line = "simulate nuked --seats normal,random --games 40 --option goal=100 --json"
        assert run(line.split()) == 0
        reports.append(json.loads(capsys.readouterr().out))
    normal, random = reports[0]["entrants"]
    assert reports[0] == reports[1]
    assert normal["wins"] > random["wins"] and normal["wins"] + random["wins"] == 40
    assert normal["interval"][0] < normal["share"] < normal["interval"][1]


@pytest.mark.parametrize("name", game.GAMES)
def test_simulate_reports_wins_and_length(capsys, name):
    assert run(["simulate", name, "--seats", "normal,easy", "--games", "2"]) == 0
    out = capsys.readouterr().out
    assert out.count("95% interval") == 2 and "Length: median" in out


@pytest.mark.parametrize(
    ("name", "seats", "option", "meant"),
    [
        ("Nuclear War", "human easy", "short-war=Yes", ("nuclear-war", {"short_war": True})),
        ("Nuke!", "human; easy", "goals_to_call=２", ("clans", {"goals_to_call": 2})),
        ("NUKED", "'human,easy,'", "goal='100'", ("nuked", {"goal": 100})),
        ("nuked", "Human, Easy", "goal = 050.0", ("nuked", {"goal": 50})),
    ],
)
def test_a_table_is_read_as_people_type_it(name, seats, option, meant):
    lineup = read_lineup(Namespace(game=name, seats=seats, option=[option]))
    assert (lineup.game, lineup.options) == meant
    assert [player.level for player in lineup.players] == [None, "easy"]
