"""Where the user's files live. `NUKE_NIGHT_HOME` moves them all to one folder."""

import os
import sys
from pathlib import Path

from platformdirs import PlatformDirs

HOME_VARIABLE = "NUKE_NIGHT_HOME"
_NAME = "NukeNight"
_DIRS = PlatformDirs(_NAME, appauthor=False)
_ON_MAC = sys.platform == "darwin"
"""There the library would obey `XDG_DATA_HOME`, which only a terminal may have set."""


def _chosen_home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    if home := _chosen_home():
        return home
    return Path.home() / "Library/Application Support" / _NAME if _ON_MAC else _DIRS.user_data_path


def log_folder() -> Path:
    if home := _chosen_home():
        return home / "logs"
    return Path.home() / "Library/Logs" / _NAME if _ON_MAC else _DIRS.user_log_path


def former_folders() -> list[Path]:
    """Where version 0.1 may have put a Mac's files: as the variable is now, or as it usually is."""
    if _chosen_home() or not _ON_MAC:
        return []
    return [_DIRS.user_data_path, Path.home() / ".local/share" / _NAME]
