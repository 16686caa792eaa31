"""Build the download for this system in dist/, and run its self-test."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from build_scripts.download import builders, steps
from build_scripts.download.project import BuildError


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--release",
        action="store_true",
        help="insist on a licence for every library and, on Linux, on glibc 2.28 "
        "(needs micromamba and objdump there)",
    )
    parser.add_argument(
        "--wine",
        action="store_true",
        help="on Linux, build the Windows download (needs wine and micromamba)",
    )
    args = parser.parse_args()
    try:
        steps.build(builders.choose(args.release, args.wine), args.release)
    except BuildError as problem:
        print(f"The build failed. {problem}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
