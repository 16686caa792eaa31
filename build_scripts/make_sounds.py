"""Synthesise the game's sounds into sounds/.

uv run --group sounds python -m build_scripts.make_sounds [NAME ...]
"""

import argparse
from pathlib import Path

from build_scripts.sound.mastering import loudness, peak
from build_scripts.sound.ogg import encode
from build_scripts.sound.recipes import RECIPES
from build_scripts.sound.shaping import RATE

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's sounds.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="sounds to make (default: all)")
    parser.add_argument("--out", type=Path, default=SOUNDS, help="folder to write to")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in RECIPES]:
        parser.error(f"no recipe for {', '.join(unknown)}; choose from {', '.join(RECIPES)}")

    args.out.mkdir(parents=True, exist_ok=True)
    total = 0
    for name in args.names or RECIPES:
        for stem, wave in RECIPES[name].takes():
            total += (args.out / f"{stem}.ogg").write_bytes(encode(wave))
            print(
                f"{stem:12} {len(wave) / RATE:5.2f} s"
                f"  loudness {loudness(wave):5.1f} dB  peak {peak(wave):5.1f} dB"
            )
    print(f"{total / 1000:.0f} KB in {args.out}")


if __name__ == "__main__":
    main()
