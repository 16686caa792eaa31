# The one PyInstaller spec for every system. Run it through build.py.
# A script named after `--` is packaged in the same way in place of the game, for the benchmark.

import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from build_scripts.download import contents, details, icons, licences, macos
from build_scripts.download.project import BINARIES, HERE, NAME, ROOT, TITLE, VERSION

work = Path(workpath)
other_script = sys.argv[1:]


def written(name, data):
    (work / name).write_bytes(data)
    return str(work / name)


found = Analysis(
    other_script or [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[] if other_script else contents.modules(),
    datas=[] if other_script else contents.data_files(work),
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(HERE / "end_with_unpacker.py")],
)
binaries = [entry for entry in found.binaries if not contents.is_system_library(entry[0])]
# pygame's default font is never used, and has a licence of its own.
datas = [entry for entry in found.datas if not entry[0].endswith("freesansbold.ttf")]
libraries = [Path(source) for _, source, kind in binaries if kind == "BINARY"]
written(licences.FILE, licences.notices([path.name for path in libraries]).encode())
written(BINARIES, "\n".join(path for _, path, _ in binaries).encode())

code = [PYZ(found.pure), found.scripts]
common = {"name": NAME, "console": False, "upx": False}

if sys.platform == "darwin":
    # With an identity, PyInstaller signs every binary and the bundle, with the hardened runtime.
    program = EXE(
        *code,
        exclude_binaries=True,
        codesign_identity=os.environ.get(macos.IDENTITY) or None,
        entitlements_file=written("entitlements.plist", details.ENTITLEMENTS),
        **common,
    )
    notices = [(licences.FILE, str(work / licences.FILE), "DATA")]
    BUNDLE(
        COLLECT(program, binaries, datas, notices, name=NAME, upx=False),
        name=f"{TITLE}.app",
        icon=written("icon.icns", icons.icns()),
        bundle_identifier=details.BUNDLE_IDENTIFIER,
        version=VERSION,
        info_plist=details.INFO_PLIST,
    )
else:
    if sys.platform == "win32":
        common |= {
            "icon": written("icon.ico", icons.ico()),
            "version": written("version.txt", details.windows_version_file().encode()),
            "manifest": str(HERE / "windows.manifest"),
        }
    # Data is unpacked at each launch, and the archive compresses it anyway.
    compressed = {"BINARY": True, "EXTENSION": True, "DATA": False}
    EXE(*code, binaries, datas, cdict=compressed, **common)
