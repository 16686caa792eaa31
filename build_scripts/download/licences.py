"""The licences of all that a download holds, as one text."""

import re
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

from build_scripts.download.project import DEPENDENCIES, ROOT, TITLE, VERSION, BuildError

FILE = "Licences.txt"
UNKNOWN = "No licence is on file for"
_FOLDER = ROOT / "licenses"
_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)")
_INTRODUCTION = f"""\
{TITLE} {VERSION} includes the work below. Each licence follows the names that it covers.

The libraries under the GNU LGPL are unchanged, and are loaded as shared libraries. The
source of pygame-ce, with the scripts that fetch and build the others, is at
https://github.com/pygame-community/pygame-ce. To use your own version of one, install it
and run or build {TITLE} from its source.

This software is based in part on the work of the FreeType Team and of the Independent
JPEG Group."""


class Library(NamedTuple):
    name: str
    files: str
    """Matches the start of its file names, in lower case and without `lib`."""
    licence: str = ""
    """Its text in `licenses/bundled/`, if that is not named after it."""


_ALWAYS = (
    Library("Python", "python"),
    Library("pygame-ce", "pygame", "LGPL-2.1"),
    # These are compiled into Python, pygame-ce or SDL on some systems.
    Library("Expat", "expat"),
    Library("FreeType", "freetype"),
    Library("HarfBuzz", "harfbuzz"),
    Library("libffi", "ffi"),
    Library("mpdecimal", "mpdec"),
    Library("SDL_gfx", "sdl2_gfx"),
    Library("sse2neon", "sse2neon"),
    Library("zlib", r"z\.|zlib"),
)
LIBRARIES = (
    *_ALWAYS,
    Library("ALSA", "asound", "LGPL-2.1"),
    Library("Brotli", "brotli"),
    Library("FLAC", "flac"),
    Library("FluidSynth", "fluidsynth", "LGPL-2.1"),
    Library("libjpeg", "jpeg"),
    Library("libpng", "png"),
    Library("libsndfile", "sndfile", "LGPL-2.1"),
    Library("libtiff", "tiff"),
    Library("libwebp", "webp|sharpyuv"),
    Library("libxmp", "xmp"),
    Library("mpg123", "mpg123", "LGPL-2.1"),
    Library("Ogg and Vorbis", "ogg|vorbis", "Ogg-Vorbis"),
    Library("Opus", "opus[-.]"),
    Library("opusfile", "opusfile"),
    Library("PortMidi", "portmidi", "Apache-2.0"),
    Library("SDL", "sdl2[-.]"),
    Library("SDL_image", "sdl2_image"),
    Library("SDL_mixer", "sdl2_mixer"),
    Library("SDL_ttf", "sdl2_ttf"),
    Library("Microsoft Visual C++ runtime", "vcruntime|msvcp", "Visual-C-runtime"),
    Library("WavPack", "wavpack"),
)


def _library_of(file: str) -> Library | None:
    stem = file.lower().removeprefix("lib")
    return next((library for library in LIBRARIES if re.match(library.files, stem)), None)


def _packages(requirements: Iterable[str]) -> set[str]:
    """These packages, and all that they need on this system."""
    found = set()
    for wanted in map(Requirement, requirements):
        if wanted.marker is None or wanted.marker.evaluate({"extra": ""}):
            found |= {wanted.name, *_packages(distribution(wanted.name).requires or ())}
    return found


def _texts(bundled: set[Library | None]) -> dict[str, Path]:
    texts = {TITLE: ROOT / "LICENSE"}
    for font in sorted(_FOLDER.glob("*-OFL.txt")):
        texts[f"The {font.stem.removesuffix('-OFL')} font"] = font
    # pygame-ce is among the libraries. Of PyInstaller, only the launcher is bundled.
    for package in sorted(_packages(DEPENDENCIES) - {"pygame-ce"} | {"pyinstaller"}):
        files = [file for file in distribution(package).files or () if _LICENCE.search(str(file))]
        if not files:
            raise BuildError(f"{UNKNOWN} the package {package}.")
        texts |= {
            f"{package} ({Path(*file.parts[1:]).as_posix()})": Path(file.locate()) for file in files
        }
    sharing: dict[str, list[str]] = {}
    for library in LIBRARIES:
        if library in bundled or library in _ALWAYS:
            sharing.setdefault(library.licence or library.name, []).append(library.name)
    return texts | {
        ", ".join(names): _FOLDER / "bundled" / f"{licence}.txt"
        for licence, names in sharing.items()
    }


def notices(library_files: Iterable[str]) -> str:
    """Names any library that it does not know, which a release then refuses to ship."""
    libraries = {file: _library_of(file) for file in sorted(library_files)}
    parts = [_INTRODUCTION]
    parts += [f"{UNKNOWN} {file}." for file, library in libraries.items() if library is None]
    for title, path in _texts(set(libraries.values())).items():
        parts.append(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{path.read_text('utf-8').strip()}")
    return "\n\n".join(parts) + "\n"


def gaps(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.startswith(UNKNOWN)]
