"""Hashes Blender's data by its content. It only reads, and needs no numpy, so it is safe in the animator's Blender."""

import hashlib
from array import array
from collections.abc import Collection
from typing import Any

import bpy

# What only the interface uses, what Blender works out by itself, and what differs between two loads of one file.
_IGNORED = frozenset(
    """rna_type active is_active show_expanded select is_valid error_location error_rotation execution_time
    persistent_uid is_override_data is_override_data_editable use_pin_to_last face_count is_bound session_uid tag
    is_runtime_data use_extra_user use_fake_user preview original animation_data""".split()
)
_settings_by_type: dict[str, list[tuple[str, str]]] = {}


def _settings_of(struct: Any) -> list[tuple[str, str]]:
    """The name and kind of each setting of the struct's type."""
    rna = struct.bl_rna
    if rna.identifier not in _settings_by_type:
        _settings_by_type[rna.identifier] = [
            (each.identifier, "ARRAY" if getattr(each, "is_array", False) else each.type)
            for each in rna.properties
            if each.identifier not in _IGNORED and each.type != "COLLECTION" and not each.is_readonly
        ]
    return _settings_by_type[rna.identifier]


def plain(value: Any) -> Any:
    """The value in a form whose `repr` holds all of it, and no address."""
    if value is None or isinstance(value, (bool, int, float, str, bytes)):
        return value
    if isinstance(value, bpy.types.bpy_struct):
        return getattr(value, "name_full", None) or getattr(value, "name", "")
    if isinstance(value, set):
        return sorted(value)
    if hasattr(value, "keys"):
        return [(key, plain(value[key])) for key in value.keys()]
    return [plain(item) for item in value] if hasattr(value, "__len__") else None


def numbers(items: Any, name: str, kind: str = "f", width: int = 1) -> "array[Any]":
    """One property of every item in a collection. `kind` is "f", or "i" for integers, flags and enumerations."""
    values = array(kind, bytes(4 * width * len(items)))
    items.foreach_get(name, values)
    return values


def referred_objects(struct: Any) -> list[Any]:
    """The objects that a modifier or a constraint points at."""
    values = [getattr(struct, name) for name, kind in _settings_of(struct) if kind == "POINTER"]
    values += [target.target for target in getattr(struct, "targets", ())]
    if getattr(struct, "type", "") == "NODES":
        values += [value for _, value in custom_properties(struct)]
        values += [getattr(socket, "value", None) for socket in node_inputs(struct)]
    for collection in [value for value in values if isinstance(value, bpy.types.Collection)]:
        values += collection.all_objects
    return [value for value in values if isinstance(value, bpy.types.Object)]


def node_inputs(modifier: Any) -> list[Any]:
    """Those of a geometry nodes modifier. Before Blender 5.2 there are none: their values are its custom properties."""
    inputs = getattr(getattr(modifier, "properties", None), "inputs", None)
    names = [each.identifier for each in inputs.bl_rna.properties if each.type == "POINTER"] if inputs else []
    return [getattr(inputs, name) for name in names if name != "rna_type"]


def custom_properties(struct: Any) -> list[tuple[str, Any]]:
    try:
        return list(struct.items())
    except TypeError:
        return []


class Digest:
    """`moving` holds the data paths of the properties that change with the frame, which are left out."""

    def __init__(self, moving: Collection[str] = ()) -> None:
        self._hash = hashlib.sha1(usedforsecurity=False)
        self.moving = moving

    def add(self, *values: Any) -> "Digest":
        """For plain values."""
        self._hash.update(ascii(values).encode())
        return self

    def add_bytes(self, data: Any) -> "Digest":
        self._hash.update(b"%d:" % len(data))
        self._hash.update(data)
        return self

    def add_properties(self, struct: Any, names: Collection[str], path: str = "") -> None:
        """`path` leads to the struct, with its last dot. A property that this Blender lacks is passed over."""
        self.add([plain(getattr(struct, name, None)) for name in names if path + name not in self.moving])

    def add_settings(self, struct: Any, path: str = "", but: Collection[str] = ()) -> None:
        """Every property that can be set."""
        values = [struct.bl_rna.identifier]
        for name, kind in _settings_of(struct):
            if path + name not in self.moving and name not in but:
                value = getattr(struct, name)
                values.append(plain(value) if kind in ("ARRAY", "POINTER") or isinstance(value, set) else value)
        self.add(values)

    def add_custom(self, struct: Any, path: str = "") -> None:
        """Custom properties that hold numbers or data, which drivers and geometry nodes read."""
        for name, value in custom_properties(struct):
            is_read = not isinstance(value, str) and not hasattr(value, "to_dict")
            if is_read and f'{path}["{bpy.utils.escape_identifier(name)}"]' not in self.moving:
                self.add(name, plain(value))

    def text(self) -> str:
        return self._hash.hexdigest()
