"""The Pythons that run PyInstaller: this one, a portable one for Linux, and one under Wine."""

import os
import platform
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from build_scripts.download.project import BUILD, NAME, ROOT, TITLE, BuildError, run

_PYTHON = "3.13"
_SPEC = Path("build_scripts", "nuke_night.spec")
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_PROGRAMS = {"windows": f"{NAME}.exe", "macos": f"{TITLE}.app", "linux": NAME}
_WINDOWS_VARIABLES = (
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PROGRAMDATA", "PROCESSOR_ARCHITECTURE"),
    *("TEMP", "TMP", "USERNAME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"),
    "HOME",  # For Wine.
)


@dataclass(frozen=True)
class Builder:
    name: str
    python: Path
    system: str = _SYSTEMS.get(sys.platform, "linux")
    machine: str = platform.machine().lower().replace("amd64", "x86_64")
    launcher: tuple[str, ...] = ()
    """What runs this system's programs here."""
    variables: Mapping[str, str] = field(default_factory=dict)
    """What the launcher needs in its environment."""

    @property
    def work(self) -> Path:
        """Where PyInstaller leaves what the spec writes."""
        return BUILD / self.name / _SPEC.stem

    def freeze(self, folder: Path, script: Path | None = None) -> Path:
        """Package the game, or another script in the same way. Returns the program."""
        # Relative paths mean the same under Wine.
        dist, work = (os.path.relpath(path, ROOT) for path in (folder, self.work.parent))
        options = ["--noconfirm", "--clean", "--distpath", dist, "--workpath", work, str(_SPEC)]
        if script is not None:
            options += ["--", f"../{script.relative_to(ROOT).as_posix()}"]
        environment = {**os.environ, **self.variables}
        if self.launcher:
            environment["WINEPATH"] = f"Z:{self.python.parent / 'Library' / 'bin'}"
        log = run(*self.launcher, self.python, "-m", "PyInstaller", *options, env=environment)
        (self.work / "log.txt").write_text(log, encoding="utf-8")
        # PyInstaller only warns of this, and the program then fails on the player's machine.
        if missing := [line for line in log.splitlines() if "Library not found" in line]:
            raise BuildError("\n".join(missing))
        return self.program_in(folder)

    def program_in(self, folder: Path) -> Path:
        return folder / _PROGRAMS[self.system]

    def command(self, program: Path) -> list[str]:
        inside = program / "Contents" / "MacOS" / NAME if self.system == "macos" else program
        return [*self.launcher, str(inside)]

    def player_environment(self) -> dict[str, str]:
        """Nothing that leads to a Python, but on Windows what every program there is given."""
        if self.system != "windows":
            return {}
        kept = {name: os.environ[name] for name in _WINDOWS_VARIABLES if name in os.environ}
        # pygame reads PATH as it is imported. The Windows folder itself may hold py.exe.
        system = PureWindowsPath(kept.get("SYSTEMROOT", r"C:\Windows"), "System32")
        return {**kept, "PATH": str(system), **self.variables}


def choose(release: bool, wine: bool) -> Builder:
    """Ready to use: anything that it lacks is fetched into `build/`."""
    if wine:
        return _wine()
    if release and sys.platform == "linux":
        return _portable()
    return Builder("native", Path(sys.executable))


def _portable() -> Builder:
    """conda-forge builds its Python against an old glibc, which a distribution does not."""
    home = BUILD / "python-linux"
    python = home / "bin" / "python"
    if not python.exists():
        _fetch_python(home)
    _install("--python", python, "--python-platform", f"{platform.machine()}-manylinux_2_28")
    return Builder("portable", python)


def _wine() -> Builder:
    launcher = shutil.which("wine")
    if launcher is None:
        raise BuildError("This build needs wine, which was not found.")
    home, prefix = BUILD / "python-windows", BUILD / "wine-prefix"
    variables = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offers to install .NET or a browser, no crash dialog, and no menu entries.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
    }
    if not (home / "python.exe").exists():
        _fetch_python(home, "--platform", "win-64")
    # Wine would mistake `lib` for `Lib`, and Wine 8 crashes in `_wmi`.
    shutil.rmtree(home / "lib", ignore_errors=True)
    (home / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    packages = home / "Lib" / "site-packages"
    _install("--target", packages, "--python-platform", "windows", "--python-version", _PYTHON)
    run(launcher, "winecfg", "-v", "win10", env={**os.environ, **variables})
    return Builder("wine", home / "python.exe", "windows", "x86_64", (launcher,), variables)


def _fetch_python(home: Path, *options: str) -> None:
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", home, *channel, *options, f"python={_PYTHON}")


def _install(*where: str | Path) -> None:
    wanted = ("--requirements", "pyproject.toml", "pyinstaller")
    run("uv", "pip", "install", "--only-binary", ":all:", *where, *wanted)
