"""Where the pictures, sounds, fonts and rule pages are."""

import zipfile
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def _folder(packaged: str, in_checkout: str) -> Traversable:
    inside = _PACKAGE / packaged
    # A download holds each folder as a zip: hundreds of files would be slow to unpack at launch.
    if (zipped := inside.with_suffix(".zip")).is_file():
        return zipfile.Path(zipped)
    return inside if inside.is_dir() else _PACKAGE.parent / in_checkout


def _font(package: str, name: str) -> Path:
    # Found, not imported: importing a font package loads far more than its files need.
    spec = find_spec(package)
    assert spec is not None and spec.submodule_search_locations is not None
    return Path(spec.submodule_search_locations[0]) / "files" / f"{name}.ttf"


ART = _folder("art", "art")
SOUNDS = _folder("sounds", "sounds")
RULE_PAGES = _folder("manual", "docs/rules")
FONTS = {
    "slab": _font("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular"),
    "text": _font("fontpkg_fira_sans_condensed", "FiraSansCondensed-Medium"),
    "bold": _font("fontpkg_fira_sans_condensed", "FiraSansCondensed-Bold"),
    "italic": _font("fontpkg_fira_sans_condensed", "FiraSansCondensed-MediumItalic"),
}
