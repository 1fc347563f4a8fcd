"""Messages as bytes, and the only requests that exist. Nothing here knows Blender."""

import json
import struct
from typing import Any, Optional

VERSION = 1
MAX_TEXT = 4 << 20
MAX_DATA = 256 << 20
MAX_HELLO = 1024
MAX_FRAME = 1048574

Message = dict[str, Any]

# Byte counts: of the JSON text, and of the binary data after it.
_HEADER = struct.Struct("<II")

# A list stands for any number of its one entry.
_MARKERS = [{"name": str, "frame": int}]
_REQUESTS: dict[str, dict[str, Any]] = {
    "hello": {"token": str, "scene": str},
    "copy": {"id": int},
    "frame": {"id": int, "frame": int},
    "markers": {"id": int, "markers": _MARKERS},
    "action": {
        "id": int,
        "name": str,
        "firstFrame": int,
        "frames": int,
        "joints": [{"name": str, "parent": int, "isKeyed": bool}],
        "shapes": [{"joint": int, "name": str}],
        "markers": _MARKERS,
    },
}


class Refusal(Exception):
    """Ends the connection. Its argument is "token", "version", "malformed" or "oversized"."""


class Failure(Exception):
    """A well-formed request that cannot be done. Its argument says why, for people."""


def encode(kind: str, **fields: Any) -> bytes:
    text = json.dumps({"version": VERSION, "type": kind, **fields}, separators=(",", ":")).encode()
    return _HEADER.pack(len(text), 0) + text


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(_fits(value.get(key), part) for key, part in shape.items())
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(entry, shape[0]) for entry in value)
    return type(value) is shape and (shape is not int or abs(value) < 1 << 31)


def take_request(received: bytearray, is_trusted: bool) -> Optional[Message]:
    """Removes the first request from the bytes, if all of it is there. Its binary part is under "data"."""
    if len(received) < _HEADER.size:
        return None
    text_size, data_size = _HEADER.unpack_from(received)
    if text_size > (MAX_TEXT if is_trusted else MAX_HELLO) or data_size > (MAX_DATA if is_trusted else 0):
        raise Refusal("oversized")
    text_end = _HEADER.size + text_size
    if len(received) < text_end + data_size:
        return None
    try:
        request = json.loads(received[_HEADER.size : text_end].decode())
    except (ValueError, RecursionError):
        raise Refusal("malformed") from None
    if not _fits(request, {"version": int, "type": str}):
        raise Refusal("malformed")
    if request["version"] != VERSION:
        raise Refusal("version")
    if request["type"] not in _REQUESTS or not _fits(request, _REQUESTS[request["type"]]):
        raise Refusal("malformed")
    data = received[text_end : text_end + data_size]
    del received[: text_end + data_size]
    return {**request, "data": data}
