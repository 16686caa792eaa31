"""Where the pictures, sounds, fonts and rule pages are."""

import zipfile
from importlib.resources.abc import Traversable
from pathlib import Path

_PACKAGE = Path(__file__).parents[2]


def _folder(packaged: str, in_checkout: str) -> Path:
    inside = _PACKAGE / packaged
    return inside if inside.is_dir() else _PACKAGE.parent / in_checkout


def _folder_or_zip(packaged: str, in_checkout: str) -> Traversable:
    # A download holds each folder as a zip: hundreds of files would be slow to unpack at launch.
    zipped = _PACKAGE / f"{packaged}.zip"
    return zipfile.Path(zipped) if zipped.is_file() else _folder(packaged, in_checkout)


ART = _folder_or_zip("art", "art")
SOUNDS = _folder_or_zip("sounds", "sounds")
RULE_PAGES = _folder_or_zip("manual", "docs/rules")
# These stay out of the zip, because a font is read from its file for as long as it is used.
_FONTS = _folder("art/fonts", "art/fonts")
FONTS = {
    "slab": _FONTS / "AlfaSlabOne-Regular.ttf",
    "text": _FONTS / "FiraSansCondensed-Medium.ttf",
    "bold": _FONTS / "FiraSansCondensed-Bold.ttf",
    "italic": _FONTS / "FiraSansCondensed-MediumItalic.ttf",
}
