import shutil

import pytest

from game.core.games import GAMES
from game.storage.statistics import STATISTICS, Career, HeadToHead, Records
from game.ui.screens.records.counting import count_game
from tests.games.nuked.rules.positions import position, seat
from tests.ui.proofreader import faults_in
from tests.ui.screens.played_games import SAMPLES, finish, first_seat_wins, story


def careers():
    return STATISTICS.read(pytest.fail).careers


def scores(rivals):
    return {name: (it.games, it.wins, it.losses) for name, it in rivals.items()}


def comeback():
    """From 10 points behind, with a NUKE on 190."""
    chaser = seat("nuke settler-20*4", "settler-50*3 settler-30 supply-20")
    leader = seat("supply-10*5", "settler-50*3 settler-40")
    table = position(chaser, leader)
    session = story("human,human", table, "play nuke on 1", "pass", "play supply-10", goal=200)
    moves = session.match.legal_moves(0)
    session.apply(0, next(move for move in moves if move.card == "settler-20"), chosen=False)
    return session


def test_records_are_set_once_and_only_ever_bettered(screen, written):
    session = comeback()
    finish(screen, session)
    count_game(screen.app, session)
    screen.app.write_queue.write_counts()
    assert careers()["Player 1"].records == {"nuked": Records(190, 2, 10)}
    assert careers()["Player 2"].records == {"nuked": Records()}
    assert scores(careers()["Player 1"].against_people) == {"Player 2": (1, 1, 0)}
    finish(screen, first_seat_wins("human,easy"))
    assert careers()["Player 1"].records == {"nuked": Records(190, 1, 10)}
    screen.click("Title screen")
    screen.click("Stats")
    screen.click(("tab", "records"))
    assert all(words in written() for words in ("190 points", "1 round", "10 points behind"))


def test_head_to_head_scores_mirror_each_other_and_leave_partners_out(screen, written):
    finish(screen, first_seat_wins("human,human,human,human", teams=True))
    session = first_seat_wins("easy,human,human")
    finish(screen, session)
    first, second = careers()["Player 1"], careers()["Player 2"]
    assert scores(first.against_people) == {"Player 2": (2, 1, 0), "Player 4": (1, 1, 0)}
    assert scores(second.against_people)["Player 1"] == (2, 0, 1)
    assert scores(first.against_characters) == {session.lineup.players[0].name: (1, 0, 1)}
    screen.click("Title screen")
    screen.click("Stats")
    screen.click("Forget")
    screen.click("Forget them")
    assert list(careers()["Player 1"].against_people) == ["Player 4"]
    screen.click(("tab", "rivals"))
    assert "1–0" in written() and "0–1" in written() and "Player 2" not in written()


@pytest.mark.parametrize("aid", ["assisted", "known_deal", "hinted"])
def test_a_game_counted_apart_sets_nothing(screen, aid):
    session = comeback()
    setattr(session, aid, {0} if aid == "hinted" else True)
    finish(screen, session)
    first, second = careers().values()
    assert first.records == first.against_people == second.against_people == {}


def test_released_statistics_stay_whole_as_records_join_them(screen, home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "release-1/home/statistics.json", STATISTICS.path)
    before, session = careers(), comeback()
    session.lineup.players[0].name, session.lineup.players[1].name = "New", "Newer"
    finish(screen, session)
    assert before and {name: careers()[name] for name in before} == before
    assert careers()["New"].records["nuked"].biggest_blow == 190


@pytest.mark.parametrize("tab", ["records", "rivals"])
def test_the_widest_names_and_figures_fit(screen, tab):
    def fill(statistics):
        career = statistics.careers["W" * 16] = Career()
        career.records = dict.fromkeys(GAMES, Records(1234, 120, 1234))
        career.against_people = {f"{n:W>16}": HeadToHead("", 2468, 1234, 1234) for n in range(30)}

    screen.app.change(STATISTICS, fill)
    screen.click("Stats")
    screen.click(("tab", tab))
    for screen.app.settings.text_size in (100, 150):
        assert list(faults_in(screen.app)) == []
