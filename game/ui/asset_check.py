"""For the self-test: loading every picture, font and sound. Each check says how many it loaded."""

from collections.abc import Callable, Iterable, Iterator
from importlib.resources.abc import Traversable
from io import BytesIO

import pygame

from game.ui.gfx import assets


class BadAsset(Exception):
    pass


def load_pictures() -> str:
    def load(file: BytesIO) -> pygame.Rect:
        return pygame.image.load_sized_svg(file, (48, 48)).get_bounding_rect()

    return _load_each(_files(assets.ART, ".svg"), load)


def load_fonts() -> str:
    def load(file: BytesIO) -> pygame.Rect:
        return pygame.Font(file, 20).render("Nuke", True, "white").get_bounding_rect()

    return _load_each(assets.FONTS.values(), load)


def load_sounds() -> str:
    files = _files(assets.SOUNDS, ".ogg")
    return _load_each(files, lambda file: pygame.Sound(file=file).get_length())


def _files(folder: Traversable, suffix: str) -> Iterator[Traversable]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _files(entry, suffix)
        elif entry.name.endswith(suffix):
            yield entry


def _load_each(files: Iterable[Traversable], load: Callable[[BytesIO], object]) -> str:
    if not (files := list(files)):
        raise BadAsset("there are none")
    for file in files:
        try:
            if not load(BytesIO(file.read_bytes())):
                raise BadAsset(f"{file} is empty")
        except (pygame.error, OSError, ValueError) as problem:
            raise BadAsset(f"{file} cannot be loaded ({problem})") from None
    return f"{len(files)} loaded"
