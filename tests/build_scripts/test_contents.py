import struct
import tomllib
from importlib.metadata import distributions, requires
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from build_scripts.download import contents, icons, licences
from build_scripts.download.project import DEPENDENCIES, ROOT, VERSION
from game import GAMES
from game.ui.gfx.assets import FONTS


def test_modules_imported_by_name_are_listed():
    modules = contents.modules()
    wanted = [f"game.games.{name.replace('-', '_')}.ui.presentation" for name in GAMES]
    assert {"game.cli.self_test", "game.cli.play", *wanted} <= set(modules)
    assert all(map(find_spec, modules))


def test_data_lies_where_the_installed_app_looks(tmp_path):
    files = contents.data_files(tmp_path)
    placed = {Path(folder, Path(source).name).as_posix() for source, folder in files}
    assert {
        "game/art.zip",
        "game/sounds.zip",
        "game/manual.zip",
        "game/games/nuked/cards.toml",
        "game/art/fonts/AlfaSlabOne-Regular.ttf",
    } <= placed
    assert sum(name.endswith(".ttf") for name in placed) == len(FONTS)
    assert not any(name.endswith((".py", ".pyc")) for name in placed)
    with ZipFile(tmp_path / "art.zip") as art:
        assert art.read("app/icon.svg") == (ROOT / "art" / "app" / "icon.svg").read_bytes()
        assert not any(name.endswith(".ttf") for name in art.namelist())

    source, folder = files[-1]
    (tmp_path / folder).mkdir()
    Path(source).rename(tmp_path / folder / "METADATA")
    (found,) = distributions(name="nuke-night", path=[str(tmp_path)])
    assert found.version == VERSION


def size_of(png):
    return pygame.image.load(BytesIO(png), "icon.png").width


def test_the_windows_icon_holds_each_size_that_it_lists():
    ico = icons.ico()
    _, kind, count = struct.unpack_from("<3H", ico)
    entries = [struct.unpack_from("<B7x2I", ico, 6 + 16 * n) for n in range(count)]
    sizes = [size_of(ico[start : start + length]) for _, length, start in entries]
    assert kind == 1 and {16, 32, 48, 256} <= set(sizes)
    assert sizes == [width or 256 for width, _, _ in entries]


def test_the_mac_icon_goes_up_to_retina_size():
    icns, at, sizes = icons.icns(), 8, {}
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    while at < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, at)
        sizes[kind] = size_of(icns[at + 8 : at + length])
        at += length
    assert (sizes[b"ic07"], sizes[b"ic10"]) == (128, 1024)


def test_every_library_that_pygame_ships_here_has_a_licence():
    package = Path(pygame.__file__).parent
    patterns = ("pygame_ce.libs/*", "pygame/*.dll", "pygame/.dylibs/*")
    names = [path.name for pattern in patterns for path in package.parent.glob(pattern)]
    text = licences.notices(names)
    assert "Sam Lantinga" in text and licences.gaps(text) == []


def test_the_notices_hold_what_is_bundled_and_name_what_is_unknown():
    text = licences.notices(["libasound-2b3a.so.2", "libmystery.so.1"])
    for words in ("pygame-ce, ALSA", "GNU LESSER", "PYTHON SOFTWARE", "OPEN FONT", "Bootloader"):
        assert words in text
    assert "WavPack" not in text
    (gap,) = licences.gaps(text)
    assert "libmystery.so.1" in gap


@pytest.mark.parametrize("name", ["libzstd.so.1", "libssl-3.dll", "libopusenc.so"])
def test_a_library_does_not_borrow_the_licence_of_one_with_a_like_name(name):
    assert licences.gaps(licences.notices([name]))


def test_each_licence_text_is_used_and_present():
    wanted = {library.licence or library.name for library in licences.LIBRARIES}
    assert wanted == {path.stem for path in (ROOT / "licenses" / "bundled").iterdir()}


def test_the_notices_cover_each_dependency_and_font():
    text = licences.notices([])
    for name in ("charset-normalizer", "filelock", "msgspec", "platformdirs"):
        assert f"\n{name} (" in text
    for font in FONTS.values():
        assert f"The {font.stem.partition('-')[0]} font" in text


def test_each_dependency_is_bounded_and_all_that_is_installed_is_locked():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert all("<" in requirement for requirement in DEPENDENCIES)
    locked = {pin.split("==")[0] for pin in project["tool"]["uv"]["constraint-dependencies"]}
    groups = project["dependency-groups"]
    assert {Requirement(it).name for group in groups.values() for it in group} <= locked
    waiting = [*DEPENDENCIES, *groups["dev"]]
    while waiting:
        wanted = Requirement(waiting.pop())
        if wanted.marker is None or wanted.marker.evaluate({"extra": ""}):
            assert canonicalize_name(wanted.name) in locked
            waiting += requires(wanted.name) or []
