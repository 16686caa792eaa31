"""Ogg Vorbis files whose bytes depend only on the sound."""

import io
import struct

import soundfile  # type: ignore[import-untyped]

from build_scripts.sound.shaping import RATE, Wave

COMPRESSION = 0.65
BLOCK = 10 * RATE  # The encoder overflows its stack on a long wave given all at once.

# Offsets in a page header (RFC 3533).
SERIAL, CHECKSUM, SEGMENT_COUNT, SEGMENT_TABLE = 14, 22, 26, 27


def encode(wave: Wave) -> bytes:
    file = io.BytesIO()
    with soundfile.SoundFile(
        file, "w", RATE, 1, "VORBIS", format="OGG", compression_level=COMPRESSION
    ) as sound:
        for start in range(0, len(wave), BLOCK):
            sound.write(wave[start : start + BLOCK])
    return _with_fixed_serial(file.getvalue())


def _with_fixed_serial(stream: bytes) -> bytes:
    """The encoder picks a random serial number, which would change every file on every run."""
    data = bytearray(stream)
    start = 0
    while start < len(data):
        body = start + SEGMENT_TABLE + data[start + SEGMENT_COUNT]
        end = body + sum(data[start + SEGMENT_TABLE : body])
        struct.pack_into("<I", data, start + SERIAL, 1)
        struct.pack_into("<I", data, start + CHECKSUM, 0)
        struct.pack_into("<I", data, start + CHECKSUM, _checksum(data[start:end]))
        start = end
    return bytes(data)


def _checksum(page: bytearray) -> int:
    """Ogg's CRC-32 runs its bits the opposite way to zlib's."""
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1) ^ 0x104C11DB7 if crc & 0x80000000 else crc << 1
    return crc
