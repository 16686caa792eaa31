"""Synthesise the music into sounds/music/.

uv run --group sounds python -m build_scripts.sound
"""

from build_scripts.make_sounds import SOUNDS
from build_scripts.sound.mastering import peak
from build_scripts.sound.music import MUSIC
from build_scripts.sound.ogg import encode
from build_scripts.sound.shaping import RATE

if __name__ == "__main__":
    (SOUNDS / "music").mkdir(exist_ok=True)
    for name, piece in MUSIC.items():
        wave = piece.play()
        size = (SOUNDS / "music" / f"{name}.ogg").write_bytes(encode(wave))
        print(f"{name:12} {len(wave) / RATE:5.1f} s  peak {peak(wave):5.1f} dB  {size // 1000} KB")
