import hashlib
import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from build_scripts.download import builders, glibc, licences, macos, steps
from build_scripts.download.project import BuildError

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="shell scripts stand in for programs"
)


@pytest.fixture
def dist(tmp_path, monkeypatch):
    monkeypatch.setattr(steps, "DIST", tmp_path / "dist")
    monkeypatch.setattr(builders, "BUILD", tmp_path / "build")
    return tmp_path / "dist"


def build(script, system="linux", libraries=(), release=False):
    """With a shell script in place of what PyInstaller makes."""

    class Pretender(builders.Builder):
        def freeze(self, folder):
            self.work.mkdir(parents=True, exist_ok=True)
            (self.work / licences.FILE).write_text(licences.notices(libraries), encoding="utf-8")
            program = self.program_in(folder)
            program.write_text(f"#!/bin/sh\n{script}\n")
            program.chmod(0o755)
            return program

    builder = Pretender("pretend", Path(sys.executable), system)
    steps.build(builder, release)
    return steps.archive_for(builder)


def test_each_download_holds_its_program_and_licences_and_has_a_checksum(dist):
    linux, windows = build("true"), build("true", "windows")
    with tarfile.open(linux) as tarred:
        modes = {entry.name.removeprefix("NukeNight/"): entry.mode for entry in tarred}
    assert modes == {
        "NukeNight": 0o755,
        "add-to-menu.sh": 0o755,
        "NukeNight.desktop": 0o644,
        "NukeNight.png": 0o644,
        "Licences.txt": 0o644,
    }
    with zipfile.ZipFile(windows) as zipped:
        assert zipped.namelist() == ["NukeNight.exe", "Licences.txt"]
    assert (dist / steps.CHECKSUMS).read_text().splitlines() == [
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}" for path in (linux, windows)
    ]


def test_the_self_test_runs_elsewhere_with_nothing_of_ours(dist, capsys):
    build('echo "$1 in $PWD with [$NUKE_NIGHT_HOME$HOME]"')
    (line,) = (line for line in capsys.readouterr().out.splitlines() if "self-test in" in line)
    assert line.endswith("with []") and str(dist) not in line and str(Path.cwd()) not in line


def test_the_self_test_on_windows_has_what_windows_gives_every_program(monkeypatch):
    given = {"SYSTEMROOT": r"D:\Win", "USERPROFILE": r"D:\Users\Ada", "TMP": r"D:\Temp"}
    ours = {"PATH": r"D:\Python313", "PYTHONPATH": "src", "VIRTUAL_ENV": ".venv"}
    monkeypatch.setattr(os, "environ", given | ours)
    builder = builders.Builder("native", Path(sys.executable), "windows")
    assert builder.player_environment() == given | {"PATH": r"D:\Win\System32"}


def test_a_failed_self_test_leaves_no_download(dist):
    older = build("true")
    with pytest.raises(BuildError, match="FAILED sounds"):
        build("echo FAILED sounds; exit 1")
    assert not older.exists() and not (dist / steps.CHECKSUMS).read_text()


def test_a_release_refuses_a_library_with_no_licence(dist):
    with pytest.raises(BuildError, match="libmystery"):
        build("true", libraries=["libmystery.so"], release=True)


def test_the_menu_entry_names_the_installed_program(dist, tmp_path):
    build("true")
    data = tmp_path / "my 100% $hare"
    environment = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(data)}
    subprocess.run([dist / "add-to-menu.sh"], env=environment, check=True, capture_output=True)
    entry = (data / "applications" / "NukeNight.desktop").read_text().splitlines()
    assert [line for line in entry if line.startswith("Exec")] == [
        rf'Exec="{tmp_path}/my 100%% \\$hare/NukeNight/NukeNight"'
    ]
    assert os.access(data / "NukeNight" / "NukeNight", os.X_OK)


@pytest.mark.parametrize(
    ("version", "allowed"), [("2.9", True), ("2.28", True), ("2.29", False), ("ABI_DT_RELR", False)]
)
def test_the_glibc_check(version, allowed, monkeypatch):
    references = f"""Version References:
  required from libc.so.6:
    0x09691a75 0x00 03 GLIBC_2.2.5
    0x069691b4 0x00 02 GLIBC_{version}
    0x0297f861 0x00 04 GLIBCXX_3.4.21
"""
    monkeypatch.setattr(glibc, "run", lambda *command: references)
    if allowed:
        assert glibc.check([Path("libnew.so")]) == version
    else:
        with pytest.raises(BuildError, match="libnew"):
            glibc.check([Path("libnew.so")])


CREDENTIALS = ("MACOS_SIGNING_IDENTITY", "MACOS_APPLE_ID", "MACOS_TEAM_ID", "MACOS_APP_PASSWORD")


@pytest.fixture
def pack_for_mac(monkeypatch, tmp_path):
    """Returns the tools that would have been run."""

    def pack(given, verdict="Accepted"):
        tools = []

        def run(tool, *arguments, **_):
            tools.append(arguments[0] if tool == "xcrun" else tool)
            return f'{{"status": "{verdict}"}}'

        monkeypatch.setattr(macos, "run", run)
        for name in CREDENTIALS:
            monkeypatch.setenv(name, "given" if name in given else "")
        macos.pack(tmp_path / "Nuke Night.app", tmp_path / "mac.zip")
        return tools

    return pack


def test_the_mac_download_is_notarised_only_with_credentials(pack_for_mac):
    assert pack_for_mac([]) == ["codesign", "ditto"]
    assert pack_for_mac(CREDENTIALS) == ["codesign", "ditto", "notarytool", "stapler", "ditto"]
    with pytest.raises(BuildError, match="MACOS_APP_PASSWORD"):
        pack_for_mac(CREDENTIALS[:-1])
    with pytest.raises(BuildError, match="Invalid"):
        pack_for_mac(CREDENTIALS, "Invalid")
