"""Playing a whole game of any kind through the real controls."""

import game
from game.ui.screens.results.results_screen import ResultsScene


def play_to_the_end(screen, level="normal", watch=lambda: None, most=3000):
    """The people's seats make the moves that a bot would. `watch` is called at each wait."""
    session = screen.table_scene.session
    bot = game.make_bot(level, 7)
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
            screen.make_move(move)
            screen.settle()
            assert str(move) in [step.move for step in session.record[made:]], (
                f"{move} was not made"
            )
    raise AssertionError("the game did not end")
