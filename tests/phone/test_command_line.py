import socket
import subprocess
import sys

import pytest

from game.cli import run
from game.phone import addresses

TABLE = ["play", "nuked", "--seats", "phone,phone,normal"]


def test_a_port_in_use(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert run([*TABLE, "--listen", f"127.0.0.1:{port}"]) == 2
    problem = f"nuke-night: Port {port} is in use by another program. Choose another.\n"
    assert capsys.readouterr() == ("", problem)


def test_no_network(capsys, monkeypatch):
    monkeypatch.setattr(addresses, "networks", list)
    assert run(TABLE) == 2
    assert capsys.readouterr().err == f"nuke-night: {addresses.NO_NETWORK}\n"


@pytest.mark.parametrize("listen", ["7420", "127.0.0.1:70000"])
def test_a_bad_address(capsys, listen):
    assert run([*TABLE, "--listen", listen]) == 2
    assert listen.rpartition(":")[2] in capsys.readouterr().err


def test_a_game_without_phones_opens_no_socket_and_loads_no_server():
    script = """
import sys
sys.addaudithook(lambda event, _: event == "socket.bind" and sys.exit(event))
from tests.ui.driver import Driver, new_app
from game.ui.routes import Setup
screen = Driver(new_app())
screen.app.go_home()
screen.app.open(Setup("nuked"))
screen.click("Start")
screen.settle()
assert screen.in_game
print(sorted({"aiohttp", "segno", "ifaddr", "game.phone.room"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr
