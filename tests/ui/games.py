"""Playing a whole game of any kind through the real controls."""

from importlib import import_module
from importlib.util import find_spec

import game
from game.ui.screens.results.results_screen import ResultsScene
from tests.ui.driver import Driver


def hands_for(name):
    module = f"tests.games.{name.replace('-', '_')}.ui.hands"
    return import_module(module) if find_spec(module) else Driver


def play_to_the_end(screen, level="normal", watch=lambda: None, most=3000):
    """The people's seats make the moves that a bot would. `watch` is called at each wait."""
    session = screen.table_scene.session
    hands, bot = hands_for(session.lineup.game), game.make_bot(level, 7)
    for _ in range(most):
        screen.settle()
        if isinstance(screen.scene, ResultsScene):
            return
        watch()
        if screen.table.animator.paused:
            screen.key("return")
        elif screen.client.covered_for is not None:
            screen.open_cover()
        else:
            made, move = len(session.record), bot.choose(screen.match.view(screen.client.decider))
            hands.make_move(screen, move)
            screen.settle()
            assert str(move) in [step.move for step in session.record[made:]], (
                f"{move} was not made"
            )
    raise AssertionError("the game did not end")
