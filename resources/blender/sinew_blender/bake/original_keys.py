"""The keys as Blender's dope sheet shows them."""

import json

import bpy

from .. import fingerprints
from ..digest import Digest, numbers
from .channel import Data, Json, Parts
from .takes import Role, Takes, split_path

_CHANNELS = {
    "location": "translation",
    "rotation_quaternion": "rotation",
    "rotation_euler": "rotation",
    "rotation_axis_angle": "rotation",
    "scale": "scale",
}


def _channels(role: Role) -> list[Json]:
    types = {item.value: item.identifier for item in bpy.types.Keyframe.bl_rna.properties["type"].enum_items}
    rows: dict[tuple[str, str], dict[float, tuple[float, str, bool]]] = {}
    for curve in role.curves:
        bone, shape, name = split_path(curve.data_path)
        keys = rows.setdefault((bone, "weights" if shape and name == "value" else _CHANNELS.get(name, name)), {})
        points = curve.keyframe_points
        kinds, selection = (numbers(points, name, "i") for name in ("type", "select_control_point"))
        for frame, kind, chosen in zip(numbers(points, "co", "f", 2)[::2], kinds, selection):
            frame = round(frame, 3)
            _, known, was_chosen = keys.get(frame, (frame, types.get(kind, ""), False))
            # As in Blender, a plain key outranks the other kinds.
            keys[frame] = (frame, "KEYFRAME" if types.get(kind) == "KEYFRAME" else known, was_chosen or bool(chosen))
    return [
        {"object": role.obj.name, "bone": bone, "property": name, "keys": list(keys.values())}
        for (bone, name), keys in rows.items()
        if keys
    ]


def offer_keys(parts: Parts, takes: Takes, role: Role) -> str:
    """The part's data is a JSON list."""
    digest = Digest().add("keys", role.obj.name, [(curve.data_path, curve.array_index) for curve in role.curves])
    digest.add(takes.hash_of(role.action), role.slot and role.slot.identifier)

    def encode(data: Data) -> Json:
        text = json.dumps(_channels(role), ensure_ascii=False, separators=(",", ":"))
        return {"bytes": data.add(text.encode(errors="replace"))}

    key = digest.add(fingerprints.of_key_selection(role.action)).text()
    return parts.offer(key, f"keys {role.action.name}", encode)
