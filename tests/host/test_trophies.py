import pytest

from game.ai import Bot
from game.core.games import GAMES
from game.core.matches import arrange
from game.host.lineups import seat_players
from game.host.puzzles.catalogue import all_puzzles
from game.host.road import road
from game.host.session import Session
from game.host.tournament import play_out
from game.host.trophies import PROGRESS_TROPHIES, earned_since, shelves
from game.storage.lineup import Attempt, Lineup
from game.storage.progress import DayRecord, PersonProgress, PuzzleRecord, StopRecord

TOWN = ["settler-75", "settler-75"]
ATTACK = ["0 place polaris", "0 target 1", "1 pass"]


def arranged(game, seats, options=None, **position):
    match = arrange(game, {"seats": seats, **position}, **options or {})
    lineup = Lineup(game, seat_players(["human"] * len(seats)), attempt=Attempt("", "a-stop"))
    return Session.from_position(lineup, 0, match)


def earned(session, moves):
    found = set()
    for move in moves:
        seen = len(session.history)
        session.apply(int(move[0]), move[2:], True)
        found |= {(person, trophy.id) for person, trophy in earned_since(session, seen)}
    return found


def silo(warhead, **fields):
    ready = {"hand": ["polaris"], "face_up": ["saturn"], "face_down": [warhead]}
    return {"population": 30, **ready, **fields}


def test_there_are_forty_and_no_two_look_or_read_alike():
    trophies = [trophy for shelf in shelves().values() for trophy in shelf]
    for field in ("id", "title", "say", "art"):
        assert len({getattr(trophy, field) for trophy in trophies}) == 40


@pytest.mark.parametrize(
    ("rival", "moves", "trophies"),
    [
        (TOWN, ["0 play nuke on 1", "1 pass"], {(0, "urban-renewal")}),
        (TOWN, ["0 play nuke on 1", "1 play truce"], {(1, "not-today")}),
        (TOWN[:1], ["0 play nuke on 1", "1 play truce"], set()),
        (["supply-60"] * 2, ["0 play swarm on 1"], {(0, "picnic")}),
        (["supply-60"] * 2, ["0 play nuke on 1", "1 pass"], set()),
        (TOWN, ["0 fate"], {(0, "nice-place")}),
    ],
)
def test_stories_of_nuked(rival, moves, trophies):
    seats = [{"hand": ["nuke", "swarm"]}, {"hand": ["truce"], "settlement": rival}]
    assert earned(arranged("nuked", seats, fate=["swap-seats-left"]), moves) == trophies


@pytest.mark.parametrize(
    ("warhead", "roll", "trophies"),
    [
        ("warhead-50", 2, {(0, "own-goal")}),
        ("warhead-50", 7, {(1, "clunk")}),
        ("warhead-20", 7, set()),
        ("warhead-20", 97, {(0, "jackpot")}),
        ("warhead-100", 97, {(0, "jackpot"), (0, "lights-out"), (1, "lights-out")}),
    ],
)
def test_stories_of_the_dice(warhead, roll, trophies):
    session = arranged("nuclear-war", [silo(warhead), {"population": 30}], dice=[roll])
    assert earned(session, ATTACK) == trophies


@pytest.mark.parametrize(
    ("field", "value"),
    [("assisted", True), ("known_deal", True), ("attempt", Attempt("a file")), ("attempt", None)],
)
def test_none_where_the_cards_could_be_known(field, value):
    session = arranged("nuclear-war", [silo("warhead-50"), {"population": 30}], dice=[2])
    setattr(session.lineup if field == "attempt" else session, field, value)
    assert not earned(session, ATTACK)


@pytest.mark.parametrize("game", GAMES)
def test_whole_games_earn_some_but_not_all(game):
    found = set()
    for seed in range(12 if game == "clans" else 3):
        session = Session.before_deal(Lineup(game, seat_players(["human"] * 2)), seed)
        session.deal()
        made = play_out(session.match.clone(), [Bot("easy", 0)] * 2)
        found |= {name for _, name in earned(session, [f"{who} {move}" for who, move, _ in made])}
    assert set() < found < {trophy.id for trophy in shelves()[game]}


def test_progress_earns_its_own():
    assert not any(trophy.is_earned(PersonProgress()) for trophy in PROGRESS_TROPHIES)
    person = PersonProgress(
        stops={stop.id: StopRecord(won=True, stars=[0, 1, 2]) for stop in road().stops},
        puzzles={
            it.id: PuzzleRecord(True, n > 0, failures=3 * (n == 0))
            for n, it in enumerate(all_puzzles())
        },
        days={f"2027-01-0{day}": DayRecord(won=True, stars=[0, 1, 2]) for day in range(1, 5)},
    )
    assert all(trophy.is_earned(person) for trophy in PROGRESS_TROPHIES)


def test_stories_of_nsnations():
    seats = [
        {"field": ["micronia"], "locations": ["iron-pact", "debate-hall"]},
        {"field": ["kraven", "kraven"]},
    ]
    assert earned(arranged("nsnations", seats), ["0 attack 1 1 with 2"]) == {(0, "overkill")}
    seats[1] = {"field": ["kraven:5"]}
    found = earned(arranged("nsnations", seats), ["0 attack 1 1"])
    assert found == {(0, "untouched"), (0, "last-ditch")}


def test_stories_of_a_showdown():
    caller = {
        "character": ["tide"],
        "hand": ["tide-1", "tide-2", "scrap", "peek"],
        "table": ["gale-1"],
    }
    dealer = {
        "character": ["frost"],
        "hand": ["frost-1", "frost-2", "frost-3"],
        "table": ["frost-4"],
    }
    session = arranged("clans", [caller, dealer], deck=["flare"] * 9)
    moves = ["0 nuke", "0 discard peek", "0 give scrap", "1 discard flare", "1 give scrap"]
    assert earned(session, moves) == {(1, "full-set"), (1, "quiet-one")}
