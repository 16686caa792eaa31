"""Where the user's files live. `NUKE_NIGHT_HOME` moves them all to one folder."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

HOME_VARIABLE = "NUKE_NIGHT_HOME"
_DIRS = PlatformDirs("NukeNight", appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    return _chosen_home() or _DIRS.user_data_path


def log_folder() -> Path:
    home = _chosen_home()
    return home / "logs" if home else _DIRS.user_log_path
