"""Gives each sheet a rectangle of one image, and paints it. Mirror images share theirs."""

import struct
import zlib
from dataclasses import dataclass
from itertools import accumulate

from .maths import cos, mix, smoothstep
from .sheets import Finish, Point, Sheet

SIZE = 512
TEXELS_A_METRE = 270
MARGIN = 4  # Texels of the same colour round each rectangle, so that filtering brings in no other.
RIB_PITCH = 0.018

_COLOURS = {  # sRGB.
    Finish.SHELL: (214, 216, 220),
    Finish.ACCENT: (240, 122, 28),
    Finish.JOINT: (90, 98, 114),
    Finish.RIBBED: (90, 98, 114),
    Finish.VISOR: (20, 23, 30),
}


@dataclass
class _Cell:
    """Where each column and row of a sheet lies, in texels from the cell's corner."""

    columns: list[float]
    rows: list[float]
    left: int = 0
    top: int = 0

    @property
    def width(self) -> int:
        return round(self.columns[-1]) + 2 * MARGIN

    @property
    def height(self) -> int:
        return round(self.rows[-1]) + 2 * MARGIN


def _spacing(lines: list[list[Point]]) -> list[float]:
    """Texels from the first line of vertices to each, in proportion to their mean distance on the skin."""
    gaps = [
        sum((b.position - a.position).length() for a, b in zip(line, following)) / len(line)
        for line, following in zip(lines, lines[1:])
    ]
    return [0.0, *accumulate(gap * TEXELS_A_METRE for gap in gaps)]


def _shade(finish: Finish, along: float, length: float) -> float:
    """Brightness at a distance up a sheet: the shadow that raised neighbours cast, and ribs where the core flexes."""
    if finish not in (Finish.JOINT, Finish.RIBBED):
        return mix(0.9, 1.0, smoothstep(0, 0.05, along))
    ribs = 0.1 * cos(360 * along / RIB_PITCH) if finish is Finish.RIBBED else 0.0
    return mix(0.8, 1.0 + ribs, smoothstep(0, 0.012, min(along, length - along)))


def _png_chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


class Atlas:
    def __init__(self, sheets: list[Sheet]) -> None:
        self._cells = {
            sheet: _Cell(_spacing([list(column) for column in zip(*sheet.rows)]), _spacing(sheet.rows))
            for sheet in sheets
        }
        self._pack()

    def uv(self, sheet: Sheet, row: int, column: int) -> tuple[float, float]:
        cell = self._cells[sheet]
        u, v = cell.left + MARGIN + cell.columns[column], cell.top + cell.height - MARGIN - cell.rows[row]
        return u / SIZE, v / SIZE

    def png(self) -> bytes:
        lines = [bytearray(bytes(_COLOURS[Finish.JOINT]) * SIZE) for _ in range(SIZE)]
        for sheet, cell in self._cells.items():
            for line in range(cell.height):
                along = (cell.height - MARGIN - line - 0.5) / TEXELS_A_METRE
                shade = _shade(sheet.finish, along, cell.rows[-1] / TEXELS_A_METRE)
                texel = bytes(round(channel * shade) for channel in _COLOURS[sheet.finish])
                lines[cell.top + line][3 * cell.left : 3 * (cell.left + cell.width)] = texel * cell.width
        header = struct.pack(">IIBBBBB", SIZE, SIZE, 8, 2, 0, 0, 0)  # Eight-bit RGB.
        pixels = zlib.compress(b"".join(b"\0" + line for line in lines), 9)
        return b"\x89PNG\r\n\x1a\n" + b"".join(map(_png_chunk, (b"IHDR", b"IDAT", b"IEND"), (header, pixels, b"")))

    def _pack(self) -> None:
        """In shelves, tallest first."""
        left = top = bottom = 0
        for cell in sorted(self._cells.values(), key=lambda cell: -cell.height):
            if left + cell.width > SIZE:
                left, top = 0, bottom
            cell.left, cell.top = left, top
            left, bottom = left + cell.width, max(bottom, top + cell.height)
        if bottom > SIZE:
            raise ValueError(f"The sheets need {bottom} lines of a texture that has {SIZE}: lower TEXELS_A_METRE")
