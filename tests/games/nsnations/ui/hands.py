"""Making any move of NSNations with the mouse."""

from game.games.nsnations.ui.drops import route


def make_move(screen, move):
    key, drop = route(screen.table, move)
    if drop is None:
        screen.click(key)
    else:
        screen.drag(key, drop.key)
    if not screen.in_game and screen.can_click("End the turn"):
        screen.click("End the turn")
