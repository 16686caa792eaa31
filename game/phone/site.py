"""The fixed list of files that the server gives out. None depends on the game in play."""

import gzip
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple
from zlib import crc32

import msgspec

from game.core.games import GAMES

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}


class Assets(NamedTuple):
    """What the page shares with the window."""

    art: Traversable
    fonts: Mapping[str, Traversable]
    face_colours: Mapping[str, str]
    rules: Callable[[str], object]
    """A game's rule page: blocks, under the titles of its sections."""


class File:
    def __init__(self, name: str, read: Callable[[], bytes]) -> None:
        self.type, self.read = _TYPES[name.rpartition(".")[2]], read

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.read(), 6, mtime=0)

    @property
    def tag(self) -> str:
        return f'"{crc32(self.zipped):x}"'


def _walk(folder: Traversable, path: str) -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{path}/{entry.name}")
        elif entry.name.endswith((".css", ".js", ".svg")):
            yield f"{path}/{entry.name}", entry


def site(assets: Assets) -> dict[str, File]:
    def rules(game: str) -> bytes:
        return msgspec.json.encode(assets.rules(game))

    page = files(__package__) / "page"
    found = dict([*_walk(page, ""), *_walk(assets.art, "/art")])
    found |= {f"/fonts/{name}.ttf": font for name, font in assets.fonts.items()}
    readers = {path: file.read_bytes for path, file in found.items()}
    readers |= {f"/rules/{game}.json": partial(rules, game) for game in GAMES}
    colours = (f'[data-face="{face}"]{{--sky:{it}}}' for face, it in assets.face_colours.items())
    readers["/faces.css"] = "\n".join(colours).encode
    listed = {path: File(path, read) for path, read in readers.items()}
    return listed | {"/": File("index.html", (page / "index.html").read_bytes)}
