"""Talks with Sinew over standard input, which is a socket: Blender prints what it likes on standard output.

A request is a line of JSON. An answer is "SNW1", the lengths of its JSON and of its data in four bytes each, and those.
"""

import json
import struct
import time
from collections.abc import Callable, Iterator
from typing import Any

Json = dict[str, Any]
MOST_BYTES = 2 << 30


class Refusal(Exception):
    """Why the file cannot be read, and what to do."""


class Data:
    """The arrays of one answer. Its JSON refers to each by offset and length, in bytes."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []
        self.size = 0

    def add(self, piece: bytes) -> list[int]:
        self.pieces.append(piece)
        self.size += len(piece)
        if self.size > MOST_BYTES:
            raise Refusal(f"its vertices and keys need more than the limit of {MOST_BYTES >> 20} MiB. Split it")
        return [self.size - len(piece), len(piece)]

    def floats(self, array: Any) -> list[int]:
        return self.add(array.astype("<f4").tobytes())

    def indices(self, array: Any) -> list[int]:
        return self.add(array.astype("<u4").tobytes())


class Channel:
    def __init__(self) -> None:
        self._input = open(0, "rb", closefd=False)
        self._output = open(0, "wb", closefd=False)
        self._reported = 0.0

    def requests(self) -> Iterator[Json]:
        for line in self._input:
            yield json.loads(line)

    def send(self, header: Json, data: Data | None = None) -> None:
        data = data or Data()
        try:
            text = json.dumps(header, ensure_ascii=False, allow_nan=False).encode(errors="replace")
        except ValueError as error:
            raise Refusal("a transform or a material has a number that is not finite. Reset it in Blender") from error
        self._output.writelines([b"SNW1", struct.pack("<II", len(text), data.size), text, *data.pieces])
        self._output.flush()

    def report(self, fraction: float, stage: str) -> None:
        """Progress, which is also the sign of life."""
        if time.monotonic() > self._reported + 0.1:
            self._reported = time.monotonic()
            self.send({"kind": "progress", "fraction": fraction, "stage": stage})


class Parts:
    """Sends each part of the scene that Sinew does not have. A part's key is a hash of all that it is made from."""

    def __init__(self, channel: Channel, known: list[str]) -> None:
        self._channel = channel
        self._known = set(known)
        self.used: list[str] = []

    def offer(self, key: str, label: str, make: Callable[[Data], Json]) -> str:
        if key not in self._known:
            data = Data()
            self._channel.send({"kind": "part", "key": key, "label": label, **make(data)}, data)
            self._known.add(key)
        self.used.append(key)
        return key


def warning(subject: Any, message: str) -> list[str]:
    """A place and a message. The subject is an object, an action, a material or an image."""
    kind = {"Action": "clip", "Image": "texture"}.get(subject.bl_rna.identifier, subject.bl_rna.identifier.lower())
    return [f'{kind} "{subject.name}"', message]


def listed(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    shown = ", ".join(f'"{name}"' for name in names[:6])
    return shown if len(names) <= 6 else f"{shown} and {len(names) - 6} more"
