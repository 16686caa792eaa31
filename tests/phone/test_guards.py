"""What the server refuses. The game is the same after each."""

import json
import socket
from contextlib import ExitStack
from random import Random

import pytest

from game.phone import limits
from game.phone.messages import LARGEST_BODY
from tests.phone.party import cards

POSITION = {"seats": [{"hand": ["supply-40", "nuke"]}, {"hand": ["supply-20", "truce"]}]}


@pytest.fixture
def table(party):
    """Ada, who is to move, and Ben. Nothing that a test does may change the game."""
    phones = party.arrange("nuked", "phone,phone", POSITION)
    before = party.dump()
    yield phones
    party.settle()
    assert party.dump() == before


def refusal(reply, status):
    assert reply.status == status
    return reply.json["error"]


def play(client, move, decision=None):
    decision = decision or client.screen["decision"]
    return client.send({"type": "play", "decision": decision, "move": move})


def test_wrong_codes_are_refused_and_then_slowed(party, table):
    stranger = party.phone()
    right, stranger.code = stranger.code, "AAAA-11"
    for _ in range(10):
        assert "not this room's code" in refusal(stranger.join("Mallory"), 403)
    stranger.code = right
    assert "too many wrong codes" in refusal(stranger.join("Mallory"), 429)
    assert len(party.room.guests) == 2
    assert table[0].send({"type": "hello"}).json == {"joined": True}


def test_a_code_may_be_typed_loosely(party, table):
    typed = party.room.code.lower().replace("-", " ")
    assert party.phone().send({"type": "hello", "code": typed}).json["title"] == "Nuked"


def test_moves_that_are_not_this_phones_to_make(party, table):
    ada, ben = table
    assert refusal(play(ben, "play supply-40"), 409) == "Wait for your turn."
    assert refusal(play(ben, "play supply-20"), 409) == "Wait for your turn."
    assert "moved on" in refusal(play(ada, "play supply-40", "1.99"), 409)
    assert "moved on" in refusal(play(ada, "fate", "0.0"), 409)
    assert refusal(play(ada, "play supply-20"), 409)
    assert "not at the table" in refusal(play(party.phone(), "fate", "1.0"), 401)
    assert "a seat already" in refusal(ben.send({"type": "sit", "player": 0}), 409)


def test_a_foreign_host_or_origin(table):
    for host in ("rebound.example", "localhost", table[0].host + ".example"):
        assert "address that the table shows" in refusal(table[0].request("/", Host=host), 403)
    body = json.dumps({"type": "leave"}).encode()
    assert refusal(table[0].request("/messages", body, Origin="http://other.example"), 403)
    assert refusal(table[0].request("/messages", body, Content_Type="text/plain"), 415)


def test_only_listed_files_are_served(table):
    paths = ["/../room.py", "/art/../../pyproject.toml", "/art/%2e%2e/LICENSE", "/screen.d.ts"]
    for path in [*paths, "/art", "/art/", "//main.js", "/rules/chess.json"]:
        assert refusal(table[0].request(path), 404) == "There is no such page."
    assert refusal(table[0].request("/messages"), 405)
    page = table[0].request("/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert not [name for name in page.headers if name.startswith("Access-Control")]
    assert table[0].request("/", If_None_Match=page.headers["ETag"]).status == 304


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"type": "pla', 400, "cannot be read"),
        (b'{"type": "hello", "code": "\xff"}', 400, "cannot be read"),
        (b'{"type": "sit", "player": "one"}', 400, "$.player"),
        (b'{"type": "log", "player": 1}', 400, "unknown field `player`"),
        (b"[" * 2000 + b"]" * 2000, 400, "nested at most 4 deep"),
        (b" " * (LARGEST_BODY + 1), 413, "at most 4096 bytes"),
    ],
    ids=["cut", "not-utf-8", "wrong-type", "extra", "deep", "huge"],
)
def test_bad_bodies(table, body, status, cause):
    assert cause in refusal(table[0].request("/messages", body), status)


def test_a_huge_body_is_refused_before_it_is_sent(table):
    assert refusal(table[0].request("/messages", b"", Content_Length=str(10**12)), 413)


def test_fuzzed_messages(party, table, monkeypatch):
    monkeypatch.setattr(limits.Allowance, "spend", lambda self, key: True)
    rng, ada = Random(16), table[0]
    decision = ada.screen["decision"]
    odd = [None, True, -1, 2**70, 1.5, "", "\0", "<b>", "/" * 9, "é" * 300, [], {}, [[]], ["hand"]]
    odd += ["hand/0/0/supply-40", ["hand/0/0/truce"], ["seat/9//"] * 3, "play", "choose 99"]
    shapes = [
        {"type": "pick", "decision": decision, "taps": [], "move": ""},
        {"type": "play", "decision": decision, "move": "play nuke on 7"},
        {"type": "order", "question": "aa", "order": "never"},
        {"type": "consent", "request": 1, "agrees": True},
        {"type": "sit", "player": 1},
        {"type": "hello", "code": ""},
    ]
    statuses = set()
    for _ in range(300):
        message = dict(rng.choice(shapes))
        message[rng.choice([*message, "other"])] = rng.choice(odd)
        body = bytearray(json.dumps(message).encode())
        if rng.random() < 0.3:
            body[rng.randrange(len(body))] = rng.randrange(256)
        reply = ada.request("/messages", bytes(body))
        statuses.add(reply.status)
        assert reply.status == 200 or reply.json["error"].endswith((".", "?")), body
    assert statuses == {200, 400, 409}


def test_a_flooding_phone_is_refused_and_its_neighbour_is_not(table):
    ada, ben = table
    replies = (ben.send({"type": "log"}) for _ in range(2000))
    assert "too many requests" in refusal(next(it for it in replies if it.status != 200), 429)
    assert ada.send({"type": "log"}).status == 200


def test_connections_are_limited(party, table, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 6)
    with ExitStack() as held:
        opened = [held.enter_context(socket.create_connection(table[0].place, 5)) for _ in range(5)]
        assert b"too many connections" in opened[-1].recv(999)


def test_a_silent_connection_is_closed(party, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.1)
    party.lobby("nuked", "phone,easy")
    with socket.create_connection(party.phone().place, 5) as silent:
        silent.sendall(b"GET / HT")
        assert silent.recv(99) == b""


def test_an_old_token_ends_with_the_seat(party):
    ada, _ = party.arrange("nuked", "phone,phone", POSITION)
    new = party.phone("ada")
    assert "groups" not in new.screen
    party.screen.wait(0.8, 0.8)
    party.screen.click("Yes")
    party.settle()
    assert cards(new) == ["supply-40", "nuke"]
    ada.wait_for(lambda: ada.farewell)
    taken = "Another phone has taken this seat."
    assert refusal(play(ada, "play supply-40", new.screen["decision"]), 401) == taken
    assert refusal(ada.request("/events"), 401) == taken
    assert not party.screen.table_scene.session.record


def test_no_token_or_code_is_stored(party, home):
    (ada,) = party.deal("nuked", "phone,easy")
    party.tap(ada, ada.steps()[0])
    token = ada.cookie.partition("=")[2]
    assert len(token) == 22  # 128 bits.
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b'"Ada"' in stored
    for secret in (token, party.room.code):
        assert secret.encode() not in stored + b"".join(ada.screens)
