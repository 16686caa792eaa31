"""From a builder to a tested download in `dist/`."""

import hashlib
import shutil
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.download import glibc, icons, licences, macos
from build_scripts.download.builders import Builder
from build_scripts.download.project import BINARIES, DIST, HERE, NAME, VERSION, BuildError, run

CHECKSUMS = "SHA256SUMS.txt"


def archive_for(builder: Builder) -> Path:
    kind = "tar.gz" if builder.system == "linux" else "zip"
    return DIST / f"{NAME}-{VERSION}-{builder.system}-{builder.machine}.{kind}"


def build(builder: Builder, release: bool) -> None:
    archive = archive_for(builder)
    if builder.system == "macos":
        macos.notary_credentials()
    # An older download must not pass for the result of a build that fails.
    archive.unlink(missing_ok=True)
    write_checksums(DIST)
    print(f"Building for {builder.system}...", flush=True)
    program = builder.freeze(DIST)
    _check_contents(builder, program, release)
    print(_self_test(builder, program), end="", flush=True)
    pack(builder, program, archive)
    write_checksums(DIST)
    print(f"Program:  {program}\nDownload: {archive} ({archive.stat().st_size / 1e6:.1f} MB)")


def _check_contents(builder: Builder, program: Path, release: bool) -> None:
    if gaps := licences.gaps((builder.work / licences.FILE).read_text(encoding="utf-8")):
        if release:
            raise BuildError(" ".join(gaps))
        print("Not fit for release:", *gaps)
    if release and builder.system == "linux":
        bundled = map(Path, (builder.work / BINARIES).read_text(encoding="utf-8").splitlines())
        # The rest are links, named from inside the bundle.
        files = [path for path in bundled if path.is_absolute()]
        print(f"It needs glibc {glibc.check([program, *files])}.")


def _self_test(builder: Builder, program: Path) -> str:
    # Windows cannot delete the folder while a process that is ending is still in it.
    with TemporaryDirectory(ignore_cleanup_errors=True) as elsewhere:
        command, environment = builder.command(program), builder.player_environment()
        return run(*command, "self-test", cwd=Path(elsewhere), env=environment, timeout=900)


def pack(builder: Builder, program: Path, archive: Path) -> None:
    notices = builder.work / licences.FILE
    if builder.system == "macos":
        macos.pack(program, archive)
        # Only the bundle's raw material.
        shutil.rmtree(program.with_name(NAME))
    elif builder.system == "windows":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
            for file in (program, notices):
                zipped.write(file, file.name)
    else:
        icon = program.with_name(f"{NAME}.png")
        icon.write_bytes(icons.png(256))
        menu = [Path(shutil.copy(file, program.parent)) for file in (HERE / "linux").iterdir()]
        with tarfile.open(archive, "w:gz") as tarred:
            for file in (program, icon, notices, *menu):
                tarred.add(file, f"{NAME}/{file.name}", filter=_as_anyones)


def _as_anyones(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if Path(entry.name).suffix in ("", ".sh") else 0o644
    return entry


def write_checksums(folder: Path) -> None:
    """Of every download there, in the form that `sha256sum --check` reads."""
    archives = sorted([*folder.glob(f"{NAME}-*.zip"), *folder.glob(f"{NAME}-*.tar.gz")])
    lines = (f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in archives)
    folder.mkdir(exist_ok=True)
    (folder / CHECKSUMS).write_text("".join(lines), encoding="utf-8", newline="\n")
