"""Putting the data folder in order, before anything is read from it."""

import shutil
import time
from contextlib import suppress
from os.path import lexists
from pathlib import Path

from game.storage.files import draft_of, good_copy, move
from game.storage.folders import data_folder, former_folders

_STALE_SECONDS = 3600


def tidy_data_folder() -> None:
    """What fails is tried again at the next launch."""
    for folder in former_folders():
        with suppress(OSError):
            _bring_home(folder)
    with suppress(OSError):
        _sweep_drafts()


def _bring_home(folder: Path) -> None:
    """A file whose name is taken stays where it is, and so does its good copy."""
    files = {path for path in folder.rglob("*") if path.is_file()}
    targets = {path: data_folder() / path.relative_to(folder) for path in files}
    staying = {path for path in files if lexists(targets[path])}
    for path in sorted(files - staying - set(map(good_copy, staying))):
        target = targets[path]
        target.parent.mkdir(parents=True, exist_ok=True)
        # The folders may be on different disks, where a move could be cut off half way.
        move(Path(shutil.copy2(path, draft_of(target))), target)
        path.unlink()


def _sweep_drafts() -> None:
    """Remove what killed copies left half written. A fresh draft may be a running copy's."""
    for folder in ("", "*/"):
        for draft in data_folder().glob(f"{folder}.*.[0-9]*.part"):
            if abs(time.time() - draft.stat().st_mtime) > _STALE_SECONDS:
                draft.unlink()
