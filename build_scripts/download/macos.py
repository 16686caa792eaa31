"""The Mac download: a zip of the bundle, notarised when there are credentials."""

import json
import os
from pathlib import Path

from build_scripts.download.project import BuildError, run

IDENTITY = "MACOS_SIGNING_IDENTITY"
_NOTARY = {
    "--apple-id": "MACOS_APPLE_ID",
    "--team-id": "MACOS_TEAM_ID",
    "--password": "MACOS_APP_PASSWORD",
}


def notary_credentials() -> list[str]:
    """Arguments for notarytool, or none. Half a set is a mistake, not a wish to skip it."""
    if not any(os.environ.get(variable) for variable in _NOTARY.values()):
        return []
    if missing := [name for name in (IDENTITY, *_NOTARY.values()) if not os.environ.get(name)]:
        raise BuildError(f"Notarising also needs {', '.join(missing)}.")
    return [word for flag, variable in _NOTARY.items() for word in (flag, os.environ[variable])]


def pack(app: Path, archive: Path) -> None:
    run("codesign", "--verify", "--deep", "--strict", app)
    _zip(app, archive)
    if credentials := notary_credentials():
        submit = ("notarytool", "submit", archive, "--wait", "--output-format", "json")
        reply = run("xcrun", *submit, *credentials, timeout=3600)
        # It exits with 0 even when Apple turns the app down.
        if json.loads(reply[reply.index("{") :]).get("status") != "Accepted":
            raise BuildError(f"Apple did not notarise the app: {reply}")
        run("xcrun", "stapler", "staple", app)
        _zip(app, archive)


def _zip(app: Path, archive: Path) -> None:
    # Python's zipfile would lose the links inside the bundle, and so break its signature.
    archive.unlink(missing_ok=True)
    run("ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", app, archive)
