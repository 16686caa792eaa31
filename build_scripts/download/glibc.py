"""How new a C library the Linux download needs, read from its symbols."""

import re
from collections.abc import Iterable
from pathlib import Path

from build_scripts.download.project import BuildError, run

NEWEST_ALLOWED = (2, 28)
_NAMED_VERSIONS = {"ABI_DT_RELR": "2.36"}


def needed_by(binary: Path) -> tuple[int, ...]:
    references = run("objdump", "--private-headers", binary)
    names = re.findall(r"\bGLIBC_([\d.]+|ABI_DT_RELR)$", references, re.MULTILINE)
    versions = (_NAMED_VERSIONS.get(name, name) for name in names)
    return max((tuple(map(int, version.split("."))) for version in versions), default=(0,))


def check(binaries: Iterable[Path]) -> str:
    """The newest version that any of them needs."""
    needs = {binary: needed_by(binary) for binary in binaries}
    too_new = [
        f"{binary.name} ({_dotted(version)})"
        for binary, version in needs.items()
        if version > NEWEST_ALLOWED
    ]
    if too_new:
        limit = _dotted(NEWEST_ALLOWED)
        raise BuildError(f"These need a glibc newer than {limit}: {', '.join(too_new)}.")
    return _dotted(max(needs.values()))


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
