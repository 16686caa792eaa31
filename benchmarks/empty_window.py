"""The yardstick for `benchmarks.downloads`: a pygame window with nothing in it."""

import pygame

pygame.display.init()
window = pygame.Window("Empty", (1280, 720), resizable=True, allow_high_dpi=True)
while True:
    window.get_surface().fill("purple")
    window.flip()
    if pygame.event.wait().type == pygame.QUIT:
        break
