"""What goes into the program, beyond what PyInstaller finds by following imports."""

from fnmatch import fnmatch
from pathlib import Path, PurePath
from zipfile import ZipFile

from build_scripts.download.project import ASSET_FOLDERS, DISTRIBUTION, ROOT, VERSION
from game.ui.gfx.assets import FONTS

UNUSED_MODULES = [
    # Optional for pygame and msgspec.
    *("numpy", "OpenGL", "yaml", "tomli_w", "setuptools", "pkg_resources"),
    # Optional for the standard library. The first three would bring OpenSSL.
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_zstd", "_uuid", "_wmi", "readline"),
    *("curses", "pydoc", "sqlite3", "tkinter", "unittest", "xmlrpc"),
    # The phones' server has each of these in Python too. They would be unpacked at every launch.
    *("aiohttp._http_parser", "aiohttp._http_writer", "aiohttp._websocket.mask"),
    *("aiohttp._websocket.reader_c", "frozenlist._frozenlist", "multidict._multidict"),
    *("propcache._helpers_c", "yarl._quoting_c"),
]
_SYSTEM_LIBRARIES = (
    # A bundled copy older than the system's would stop its graphics drivers from loading.
    "libstdc++.so*",
    "libgcc_s.so*",
    # Part of Windows since version 10.
    "api-ms-win-*.dll",
    "ucrtbase.dll",
)


def is_system_library(name: str) -> bool:
    return any(fnmatch(PurePath(name).name.lower(), pattern) for pattern in _SYSTEM_LIBRARIES)


def modules() -> list[str]:
    """All of them, as commands and games are imported by name."""
    paths = (path.relative_to(ROOT) for path in sorted((ROOT / "game").rglob("*.py")))
    names = (".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths)
    return [name for name in names if name != "game.__main__"]


def _data_in(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [path for path in files if path.suffix not in (".py", ".pyc") and path.name[0] != "."]


def _zipped(folder: Path, archive: Path) -> Path:
    with ZipFile(archive, "w", strict_timestamps=False) as zipped:
        for path in _data_in(folder):
            if path not in FONTS.values():
                zipped.write(path, path.relative_to(folder))
    return archive


def data_files(work: Path) -> list[tuple[str, str]]:
    """Each file, and the folder that it goes into: as in a wheel, but with the assets zipped."""
    places: dict[Path, PurePath] = {
        path: path.parent.relative_to(ROOT) for path in _data_in(ROOT / "game")
    }
    for folder, place in ASSET_FOLDERS.items():
        inside = PurePath(place)
        places[_zipped(ROOT / folder, work / f"{inside.name}.zip")] = inside.parent
    places |= {font: PurePath("game", font.parent.relative_to(ROOT)) for font in FONTS.values()}
    # For `--version`. The installed metadata may be stale, and names the builder's own folders.
    metadata = work / "METADATA"
    metadata.write_text(f"Metadata-Version: 2.1\nName: {DISTRIBUTION}\nVersion: {VERSION}\n")
    places[metadata] = PurePath(f"{DISTRIBUTION.replace('-', '_')}-{VERSION}.dist-info")
    return [(str(path), str(place)) for path, place in places.items()]
