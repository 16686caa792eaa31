"""The app's icon in each system's format. All three are PNG pictures of `art/app/icon.svg`."""

import struct
from io import BytesIO

import game.ui  # noqa: F401  (silences pygame's greeting)
from build_scripts.download.project import ROOT

# isort: split
import pygame

_SVG = ROOT / "art" / "app" / "icon.svg"
_WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
_MAC_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}
_MAC_SHARE = 0.845
"""Mac icons leave a wider margin than ours has, so it would look too large in the Dock."""


def png(size: int, share: float = 1) -> bytes:
    picture = pygame.image.load_sized_svg(_SVG, (round(size * share),) * 2)
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    square.blit(picture, picture.get_rect(center=square.get_rect().center))
    file = BytesIO()
    pygame.image.save(square, file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    pictures = [png(size) for size in _WINDOWS_SIZES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in zip(_WINDOWS_SIZES, pictures, strict=True):
        directory += struct.pack(
            "<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset
        )
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", len(body) + 8) + body

    pictures = (chunk(kind, png(size, _MAC_SHARE)) for kind, size in _MAC_SIZES.items())
    return chunk(b"icns", b"".join(pictures))
