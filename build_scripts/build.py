"""Build the download for this system in dist/, and run its self-test."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from build_scripts.download import builders, steps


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
    if args.wine:
        return steps.main(builders.wine, args.release)
    portable = args.release and sys.platform == "linux"
    return steps.main(builders.portable if portable else builders.native, args.release)


if __name__ == "__main__":
    sys.exit(main())
