"""What Windows and macOS show about the program."""

import plistlib
import re

from build_scripts.download.project import AUTHORS, COPYRIGHT, NAME, TITLE, VERSION

BUNDLE_IDENTIFIER = "org.nukenight.NukeNight"
_NUMBERS = tuple(int(number) for number in re.findall(r"\d+", VERSION)[:3])
INFO_PLIST = {
    "CFBundleVersion": ".".join(map(str, _NUMBERS)),
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSMinimumSystemVersion": "11.0",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSLocalNetworkUsageDescription": "Phones on your network can join the game.",
    "NSPrincipalClass": "NSApplication",
    "NSSupportsAutomaticGraphicsSwitching": True,
}
ENTITLEMENTS = plistlib.dumps({"com.apple.security.cs.allow-unsigned-executable-memory": True})
"""Under the hardened runtime, ctypes needs this to load on an Intel Mac."""


def windows_version_file() -> str:
    """In PyInstaller's notation. 0409 is US English, and 04B0 is Unicode."""
    numbers = (*_NUMBERS, 0, 0, 0)[:4]
    texts = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": NAME,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = ", ".join(f"StringStruct({key!a}, {text!a})" for key, text in texts.items())
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{table}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])"
    )
