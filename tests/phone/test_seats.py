"""Joining, leaving, coming back, and going on to the next game."""

import socket

import pygame
import pytest

from game.phone import addresses, limits
from game.phone.addresses import Listen, Network, ranked, read_listen
from game.ui.phones.lobby import LobbyScene
from game.ui.phones.trouble import causes
from game.ui.screens.setup.setup_screen import SetupScene
from tests.phone.party import cards

PHONES = "Play with phones"


def seats(lineup):
    return [(it.name, it.level or ("phone" if it.on_phone else "screen")) for it in lineup.players]


def set_up(screen, name):
    screen.app.push(SetupScene(screen.app, name))
    return screen.scene.lineup


def say(party, answer):
    party.app.step(0)
    party.screen.wait(0.8, 0.8)
    party.screen.click(answer)
    party.settle()


def test_a_phone_takes_a_computers_seat_and_gives_it_back(party):
    lineup = set_up(party.screen, "nuked")
    assert party.app.phones is None
    party.screen.click(PHONES)
    wanted = lineup.players[2].portrait
    ada = party.phone()
    ada.join("  Ada ", wanted)
    assert seats(lineup)[:2] == [("Player 1", "screen"), ("Ada", "phone")]
    assert ada.screen["me"] == {"name": "Ada", "face": wanted}
    assert len({player.portrait for player in lineup.players}) == 4
    assert "already called" in party.phone().join("ADA").json["error"]
    assert party.phone().join(" \n").json == {"error": "Type your name."}
    ada.send({"type": "leave"})
    assert lineup.people == [0]


def test_the_socket_closes_when_the_last_phone_leaves(party):
    set_up(party.screen, "nuked")
    party.screen.click(PHONES)
    ada = party.phone("Ada")
    party.screen.click("Options")
    assert not pygame.display.get_allow_screensaver()
    assert ada.send({"type": "leave"}).status == 200
    assert party.app.phones is None
    assert pygame.display.get_allow_screensaver()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(ada.place)


def test_a_phone_keeps_its_seat_as_others_are_removed(party):
    lineup = party.lobby("nuked", "easy,easy,easy")
    party.screen.click(("change", 0))
    lineup.players.insert(0, lineup.players.pop())
    ada, ben = party.phone("Ada"), party.phone("Ben")
    cy = party.phone("Cy")
    party.screen.click(("change", 0))
    party.screen.click(("change", 0))
    party.settle()
    assert seats(lineup) == [("Ben", "phone"), ("Cy", "phone")]
    assert (ben.screen["status"], cy.screen["status"]) == ("Seat 1", "Seat 2")
    ada.wait_for(lambda: ada.farewell)


def test_a_full_table_says_so(party):
    party.lobby("nsnations", "human,easy")
    party.phone("Ada")
    assert party.phone().join("Ben").json == {"error": "Every seat at this table is taken."}


def test_phones_stay_from_game_to_game(party):
    ada, ben = party.deal("nuked", "phone,phone")
    late = {"type": "play", "decision": ada.screen["decision"], "move": "nuke"}
    party.app.go_home()
    party.settle()
    assert "groups" not in ada.screen
    lineup = set_up(party.screen, "clans")
    assert [seat for seat in seats(lineup) if seat[1] != "normal"] == [
        ("Ada", "phone"),
        ("Ben", "phone"),
    ]
    party.screen.click("Start")
    party.settle()
    assert ada.screen["game"] == ben.screen["game"] == "clans"
    assert ada.send(late).json == {"error": "The game has moved on since then."}


def test_a_remembered_table_opens_no_socket(party):
    set_up(party.screen, "nuked")
    party.screen.click(PHONES)
    party.phone("Ada")
    party.screen.click("Start")
    party.app.go_home()
    party.app.phones.close()
    set_up(party.screen, "nuked")
    party.screen.click("Start")
    party.screen.settle()
    assert party.app.phones is None
    assert party.screen.client.people == [0, 1]


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_a_seat_in_a_game_under_way_needs_a_yes(party, answer):
    party.screen.deal("nuked", "human,easy")
    party.screen.settle()
    party.screen.key("escape")
    party.screen.click(PHONES)
    ben = party.phone("Ben")
    assert (ben.screen["banner"], "groups" in ben.screen) == ("Waiting for a yes", False)
    say(party, answer)
    lineup = party.screen.table_scene.session.lineup
    if answer == "Yes":
        assert seats(lineup)[1] == ("Ben", "phone")
        assert cards(ben) == party.screen.match.state.seats[1].hand
    else:
        ben.wait_for(lambda: ben.farewell == "The table said no.")
        assert lineup.people == [0]


def test_the_computer_plays_for_a_phone_that_is_away(party, monkeypatch):
    monkeypatch.setattr(limits, "RELOAD_SECONDS", 0)
    ada, ben = party.deal("nuked", "phone,phone")
    assert not party.screen.can_click("Let the computer play")
    ada.close()
    ben.wait_for(lambda: ben.screen["people"][0].get("away"))
    party.screen.click("Let the computer play")
    party.settle()
    assert ben.screen["state"] == "deciding"
    ada.listen()
    party.tap(ada, ada.screen["choices"][0]["control"]["send"])
    say(party, "Yes")
    assert cards(ada) == party.screen.match.state.seats[0].hand


def test_continue_needs_a_yes_for_each_phone(party):
    ada, ben = party.deal("nuked", "phone,phone")
    hands = cards(ada), cards(ben)
    party.app.go_home()
    party.settle()
    party.screen.key("return")
    party.settle()
    assert "groups" not in ada.screen
    say(party, "Yes")
    assert (cards(ada), "groups" in ben.screen) == (hands[0], False)
    say(party, "Yes")
    assert party.screen.in_game
    assert (cards(ben), ada.screen["state"]) == (hands[1], "deciding")


def test_stopping_brings_everyone_to_the_screen(party):
    ada, _ = party.deal("nuked", "phone,phone")
    party.screen.key("escape")
    party.screen.click("Phones")
    party.screen.click("Stop phones")
    party.screen.click("Stop")
    party.screen.settle()
    assert party.app.phones is None
    assert party.screen.client.covered_for == 0
    ada.wait_for(lambda: ada.farewell == "The table has stopped using phones.")


def test_no_network(party, monkeypatch):
    monkeypatch.setattr(addresses, "networks", list)
    set_up(party.screen, "nuked")
    party.screen.click(PHONES)
    party.app.step(0)
    assert party.screen.scene.message == addresses.NO_NETWORK
    assert party.app.phones is None


def test_a_port_in_use(party, monkeypatch):
    set_up(party.screen, "nuked")
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        party.app.listen = f"127.0.0.1:{port}"
        party.screen.click(PHONES)
        party.app.step(0)
        assert f"Port {port} is in use" in party.screen.scene.message
        party.screen.click("OK")
        party.app.listen = ""
        monkeypatch.setattr(addresses, "USUAL_PORT", port)
        party.screen.click(PHONES)
        assert isinstance(party.screen.scene, LobbyScene)


def test_another_address_can_be_chosen(party, monkeypatch):
    found = [Network("127.0.0.2", "VPN"), Network("127.0.0.1", "Wi-Fi")]
    monkeypatch.setattr(addresses, "networks", lambda: found)
    party.app.listen = "127.0.0.1:0"
    party.lobby("nuked", "easy,easy")
    found.reverse()
    party.screen.click("Can't connect?")
    party.screen.click("127.0.0.2")
    if party.room.host.startswith("127.0.0.1"):
        pytest.skip("this system has only one loopback address")
    assert party.phone("Ada").screen["status"] == "Seat 1"


def test_the_home_network_comes_first():
    home, cable = Network("10.0.0.7", "Intel(R) Wi-Fi 6 AX201"), Network("192.168.1.9", "eth0")
    others = [
        Network("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        Network("172.17.0.1", "docker0"),
        Network("10.8.0.2", "utun3"),
        Network("169.254.3.4", "en5"),
    ]
    found = ranked([Network("127.0.0.1", "lo"), *others, cable, home])
    assert (found[:2], set(found[2:])) == ([home, cable], set(others))


def test_reading_an_address():
    assert read_listen("127.0.0.1:0") == Listen("127.0.0.1", 0)
    assert read_listen(" localhost") == Listen("127.0.0.1")
    for text, cause in {
        "7420": "not an address",
        "0.0.0.0:1": "one address",
        "127.0.0.1:x": "A port",
    }.items():
        with pytest.raises(ValueError, match=cause):
            read_listen(text)


def test_the_firewall_advice_fits_the_system():
    advice = {system: causes(system, "7420")[1][2] for system in ("win32", "darwin", "linux")}
    assert "Windows" in advice["win32"]
    assert "System Settings" in advice["darwin"]
    assert "7420" in advice["linux"]
