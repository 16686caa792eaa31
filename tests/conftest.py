import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own folder for the user's files, with an awkward name."""
    folder = tmp_path / "Дом of 我"
    monkeypatch.setenv("NUKE_NIGHT_HOME", str(folder))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whatever asks for phones, even a monkey, is served on this computer alone."""
    from game.phone import addresses

    found = [addresses.Network("127.0.0.1", "Loopback")]
    monkeypatch.setattr(addresses, "networks", lambda: found)
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)


@pytest.fixture
def screen(monkeypatch, request):
    """The app at its title screen, with computers that think on the spot, no tips and no lots."""
    from game.ui.gfx.cache import SURFACES
    from game.ui.screens.game_screen import GameScene
    from game.ui.screens.setup.deal_plan import DealPlan
    from game.ui.screens.setup.seat_list import SeatList
    from tests.ui.driver import Driver, new_app

    monkeypatch.setattr(GameScene, "explains", False)
    monkeypatch.setattr(SeatList, "draws", False)
    monkeypatch.setattr(DealPlan, "draws", False)
    if not request.node.get_closest_marker("cold_pictures"):
        # Pictures are kept from test to test, since painting them is half of a test's time.
        monkeypatch.setattr(SURFACES, "reset", lambda size: None)
        monkeypatch.setattr(SURFACES, "sweep", lambda: None)
    app = new_app()
    yield Driver(app)
    app.close()
