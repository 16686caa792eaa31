"""A message outside the app's window, for when there is none or it has failed."""

import os

import pygame

from game.ui.gfx.assets import FONTS
from game.ui.input.commands import Command, command_of

_UNSEEN_DRIVERS = ("dummy", "offscreen")


def show_message(title: str, message: str, error: bool) -> None:
    """In the system's own box, which needs none of our drawing. With no screen, nothing."""
    # SDL would find the real screen even when told to use none, and wait there for a click.
    if os.environ.get("SDL_VIDEODRIVER") in _UNSEEN_DRIVERS:
        return
    try:
        pygame.display.message_box(title, message, "error" if error else "info")
    except pygame.error:
        _show_in_a_window(title, message)


def _show_in_a_window(title: str, message: str) -> None:
    """On Linux, SDL's box needs zenity or old X11 fonts, which a system may not have."""
    pygame.display.init()
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        return
    pygame.font.init()
    words = f"{message}\n\nPress Enter to close."
    text = pygame.Font(FONTS["text"], 20).render(words, True, "black", wraplength=720)
    window = pygame.Window(title, (text.width + 60, text.height + 60))
    while True:
        window.get_surface().fill("white")
        window.get_surface().blit(text, (30, 30))
        window.flip()
        event = pygame.event.wait()
        if event.type == pygame.QUIT or command_of(event) in (Command.CONFIRM, Command.BACK):
            break
    window.destroy()
    pygame.quit()
