"""What every build needs to know, read from `pyproject.toml` where it is said there."""

import subprocess
import tomllib
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"

_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DISTRIBUTION: str = _PYPROJECT["project"]["name"]
VERSION: str = _PYPROJECT["project"]["version"]
DEPENDENCIES: list[str] = _PYPROJECT["project"]["dependencies"]
ASSET_FOLDERS: dict[str, str] = _PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"][
    "force-include"
]
"""Each folder of the checkout, and its place within the package."""

NAME = "NukeNight"
TITLE = "Nuke Night"
AUTHORS = "The Nuke Night authors"
COPYRIGHT = f"© {AUTHORS}. MIT licence."
BINARIES = "binaries.txt"
"""In PyInstaller's work folder: the path of each library that the spec bundled."""


class BuildError(Exception):
    """Why there is no download, in words for whoever ran the build."""


def run(
    *command: str | Path,
    cwd: Path = ROOT,
    env: Mapping[str, str] | None = None,
    timeout: float = 1800,
) -> str:
    """The command's output. It goes through a pipe: Python under Wine cannot write to a file."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=env,
            timeout=timeout,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except FileNotFoundError:
        raise BuildError(f"This build needs {name}, which was not found.") from None
    except subprocess.TimeoutExpired:
        raise BuildError(f"{name} did not finish in {timeout:g} seconds.") from None
    if done.returncode:
        raise BuildError(f"{done.stdout}\n{name} failed with status {done.returncode}.")
    return done.stdout
