"""The one place that knows both kinds of action: a plain list of curves, and from Blender 4.4 a list for each slot."""

from collections.abc import Iterator
from typing import Any

import bpy

HAS_SLOTS: bool = bpy.app.version >= (4, 4, 0)


def slots(action: Any) -> list[Any]:
    """An action without slots counts as having the one slot None."""
    return list(action.slots) if HAS_SLOTS else [None]


def slot_of(user: Any) -> Any:
    """The slot that animation data or an NLA strip plays."""
    return user.action_slot if HAS_SLOTS else None


def target_type(action: Any, slot: Any) -> str:
    """What the slot is made for, such as "OBJECT" or "KEY". Empty if it has never been assigned."""
    kind = str(slot.target_id_type if HAS_SLOTS else action.id_root)
    return "" if kind == "UNSPECIFIED" else kind


def curves(action: Any, slot: Any = None) -> list[Any]:
    """The F-curves of one slot, or of all."""
    if not HAS_SLOTS:
        return list(action.fcurves)
    bags = [bag for layer in action.layers for strip in layer.strips for bag in strip.channelbags]
    return [curve for bag in bags if slot is None or bag.slot_handle == slot.handle for curve in bag.fcurves]


def assigned(owner: Any) -> tuple[Any, Any] | None:
    """The action and slot that an object, or other data, has as its active ones."""
    data = getattr(owner, "animation_data", None)
    if data is None or data.action is None or (HAS_SLOTS and data.action_slot is None):
        return None
    return data.action, slot_of(data)


def assign(owner: Any, action: Any, slot: Any = None) -> None:
    data = owner.animation_data or owner.animation_data_create()
    data.action = action
    if action is not None and slot is not None:
        data.action_slot = slot


def strips(owner: Any) -> Iterator[tuple[Any, Any]]:
    """Each track and strip of the owner's NLA that holds an action, those inside meta strips too."""
    data = getattr(owner, "animation_data", None)
    for track in data.nla_tracks if data else ():
        pending = list(track.strips)
        while pending:
            strip = pending.pop()
            pending.extend(strip.strips)
            if strip.action is not None:
                yield track, strip


def new_curve(action: Any, owner: Any, path: str, index: int = 0, group: str = "") -> Any:
    """Adds an F-curve for `owner`, an object or its shape keys, with a slot for it where actions have slots."""
    if not HAS_SLOTS:
        return action.fcurves.new(path, index=index, action_group=group)
    known = (slot for slot in action.slots if (slot.target_id_type, slot.name_display) == (owner.id_type, owner.name))
    slot = next(known, None) or action.slots.new(owner.id_type, owner.name)
    layer = action.layers[0] if action.layers else action.layers.new("Layer")
    strip = layer.strips[0] if layer.strips else layer.strips.new(type="KEYFRAME")
    bag = strip.channelbag(slot, ensure=True)
    curve = bag.fcurves.new(path, index=index)
    if group:
        curve.group = bag.groups.get(group) or bag.groups.new(group)
    return curve
