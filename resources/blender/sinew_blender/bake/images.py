"""Images. Sinew finds and decodes the files that it can read; the others come from Blender."""

import os
import struct
from typing import Any

import numpy as np

from ..digest import Digest, plain
from .channel import Data, Json, Parts, Refusal, warning
from .maths import Array
from .stage import absolute_path

_READABLE = (".png", ".jpg", ".jpeg", ".tga", ".bmp", ".psd", ".gif")
_LONGEST_SIDE = 16_384


def _as_tga(image: Any) -> bytes:
    width, height = image.size
    if max(width, height) > _LONGEST_SIDE:
        raise Refusal(f'the image "{image.name}" is {width}x{height}, and the limit is {_LONGEST_SIDE} a side')
    if width * height == 0 or image.channels != 4:
        return b"?"
    pixels: Array = np.empty(width * height * 4, dtype=np.float32)
    image.pixels.foreach_get(pixels)
    pixels = np.nan_to_num(pixels.reshape(-1, 4)).clip(0, 1)
    if image.is_float and not image.colorspace_settings.is_data:
        linear = pixels[:, :3]
        pixels[:, :3] = np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    header = struct.pack("<2xB9xHHBB", 2, width, height, 32, 8)
    return header + bytes((pixels[:, [2, 1, 0, 3]] * 255).round().astype(np.uint8).tobytes())


class Images:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._indices: dict[Any, int] = {}
        self.all: list[Json] = []
        self.files: list[str] = []  # Those that Blender has read.
        self.warnings: list[list[str]] = []

    def index_of(self, image: Any) -> int:
        if image not in self._indices:
            self._indices[image] = len(self.all)
            self.all.append({"name": image.name, **self._source_of(image)})
        return self._indices[image]

    def _source_of(self, image: Any) -> Json:
        if image.source in ("TILED", "SEQUENCE", "MOVIE"):
            self.warnings.append(warning(image, "only its first tile or frame is shown. Bake it to one image"))
        digest = Digest().add("image", image.colorspace_settings.name)
        packed = bytes(image.packed_file.data) if image.packed_file else b""
        if packed:
            digest.add_bytes(packed)
        elif image.source == "GENERATED":
            digest.add(image.generated_type, image.generated_width, image.generated_height)
            digest.add(plain(image.generated_color), image.use_generated_float)
        else:
            path = absolute_path(image) if image.library else image.filepath.removeprefix("//")
            path, file = (each.replace("<UDIM>", "1001") for each in (path, absolute_path(image)))
            if not path.lower().endswith(_READABLE):
                self.files.append(file)
            if path.lower().endswith(_READABLE) or not os.path.isfile(file):
                return {"file": path}
            digest.add(file, os.stat(file).st_mtime_ns, os.stat(file).st_size)

        def encode(data: Data) -> Json:
            return {"bytes": data.add(packed if packed.startswith((b"\x89PNG", b"\xff\xd8")) else _as_tga(image))}

        return {"part": self._parts.offer(digest.text(), f"image {image.name}", encode)}
