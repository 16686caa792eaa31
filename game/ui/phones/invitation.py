"""The lobby's poster: the QR code, the address and the room code."""

from functools import lru_cache

import segno
from pygame import FRect

from game.phone.room import Room
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import plate, ribbon
from game.ui.gfx.fonts import bold, plain, slab
from game.ui.gfx.theme import INK, MUTED, PAPER, SOFT_INK, WHITE, YELLOW
from game.ui.input.frame import Frame

_QUIET_ZONE = 4


@lru_cache(maxsize=2)
def _modules(text: str) -> tuple[str, int]:
    """The dark squares as one path, which leaves no seams, and how many make a side."""
    matrix = segno.make_qr(text, error="m").matrix
    squares = (
        f"M{x} {y}h1v1h-1z" for y, line in enumerate(matrix) for x, dark in enumerate(line) if dark
    )
    return "".join(squares), len(matrix)


def draw_qr_code(ui: Frame, text: str, rect: FRect) -> None:
    path, side = _modules(text)
    ui.box(rect, WHITE, 14, INK, 3)
    # A whole number of pixels to a square keeps its edges sharp.
    square = int(rect.w / (side + 2 * _QUIET_ZONE) * ui.scale) / ui.scale
    body = f'<path d="{path}" fill="{INK}" transform="scale({square})"/>'
    ui.svg(body, around(rect.center, side * square))


def draw_invitation(ui: Frame, rect: FRect, room: Room) -> None:
    x = rect.centerx
    plate(ui, rect, PAPER, 18)
    ui.put(ribbon("Scan to join!", rect.w + 24, size=36), (x, rect.y + 8), angle=-1.5)
    draw_qr_code(ui, room.address, around((x, rect.y + 232), 376))
    words = "Use the same Wi-Fi. No camera? Go to"
    ui.text(words, (x, rect.y + 440), plain(18, SOFT_INK), "centre", rect.w - 30)
    ui.text(room.host, (x, rect.y + 472), slab(36, INK), "centre", rect.w - 50)
    code = around((x, rect.y + 536), 390, 70)
    ui.box(code, INK, 14)
    for word, down in (("Room", -10), ("code", 10)):
        ui.text(word, (code.x + 64, code.centery + down), bold(18, MUTED), "right", 56)
    ui.text(room.code, (code.centerx + 28, code.centery), slab(54, YELLOW), "centre", 296)
