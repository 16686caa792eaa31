import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own folder for the user's files, with an awkward name."""
    folder = tmp_path / "Дом of 我"
    monkeypatch.setenv("NUKE_NIGHT_HOME", str(folder))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return folder


@pytest.fixture
def screen(monkeypatch):
    """The app at its title screen, with computers that think on the spot, and no tips."""
    from game.ui.app import App
    from game.ui.screens.game_screen import GameScene
    from tests.ui.driver import Driver, QuickThinker

    monkeypatch.setattr(GameScene, "explains", False)
    app = App((1280, 720), QuickThinker())
    app.go_home()
    yield Driver(app)
    app.close()
