"""Makes a new action from a clip that Sinew has sampled on every frame."""

import math
import time
from array import array
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, Optional

import bpy

from .. import actions
from . import channels, overrides, scene_state
from .channels import Target, Track
from .protocol import MAX_FRAME, Failure, Message, Refusal

_SLICE_SECONDS = 0.02
_STILL = 1e-6
_LINEAR = 1


class Curve(NamedTuple):
    path: str
    component: int
    title: str  # The name of its bone, object or shape key.
    values: "array[float]"


# An object's name, and whether the curves are for its shape keys.
Owner = tuple[str, bool]


def _find_targets(scene: Any, joints: list[Message]) -> list[Optional[Target]]:
    """None for a joint that Blender does not have, such as a root that Sinew added."""
    objects = {obj.name: obj for obj in scene.objects}
    targets: list[Optional[Target]] = []
    armatures: list[Any] = []
    for index, joint in enumerate(joints):
        name, parent = joint["name"], joint["parent"]
        if not -1 <= parent < index:
            raise Refusal("malformed")
        armature = armatures[parent] if parent >= 0 else None
        if armature and name in armature.data.bones:
            targets.append(Target(armature.name, name))
        elif obj := objects.get(name) or objects.get(name.removesuffix(" (object)")):
            targets.append(Target(obj.name))
            armature = obj if obj.type == "ARMATURE" else None
        else:
            targets.append(None)
        armatures.append(armature)
    return targets


def _keyed_targets(scene: Any, joints: list[Message], targets: list[Optional[Target]]) -> list[Target]:
    """Those with keys in the clip, and those that follow a moving parent in Sinew but would not here."""
    moves: list[bool] = []
    keyed = []
    for joint, target in zip(joints, targets):
        is_carried = joint["parent"] >= 0 and moves[joint["parent"]]
        moves.append(is_carried or joint["isKeyed"])
        if target:
            bone = scene.objects[target.object].data.bones[target.bone] if target.bone else None
            inherits = not bone or (bone.use_inherit_rotation and bone.inherit_scale == "FULL")
            if joint["isKeyed"] or (is_carried and not (inherits and targets[joint["parent"]])):
                keyed.append(target)
    return keyed


def _sample(
    scene_now: Callable[[], Any], numbers: Any, frames: int, targets: list[Optional[Target]], keyed: list[Target]
) -> Generator[None, None, dict[Target, Track]]:
    tracks: dict[Target, Track] = {}
    stride, frame = len(numbers) // frames, 0
    while frame < frames:
        scene, until = scene_now(), time.monotonic() + _SLICE_SECONDS
        objects, unit = {obj.name: obj for obj in scene.objects}, scene_state.metres_a_unit(scene)
        while True:
            row = numbers[frame * stride : (frame + 1) * stride].tolist()
            if not math.isfinite(sum(row)):
                raise Failure("The clip holds a value that is not a number.")
            worlds = {
                target: channels.world_matrix(row[12 * place : 12 * place + 12], target, unit)
                for place, target in enumerate(targets)
                if target
            }
            for target in keyed:
                obj = objects[target.object]
                if target not in tracks:
                    tracks[target] = Track((obj.pose.bones[target.bone] if target.bone else obj).rotation_mode)
                if target.bone:
                    tracks[target].add(channels.bone_basis(obj, target.bone, worlds))
                else:
                    tracks[target].add(channels.object_basis(obj, worlds), obj)
            frame += 1
            if frame == frames or time.monotonic() > until:
                break
        yield
    return tracks


def _track_curves(tracks: dict[Target, Track]) -> dict[Owner, list[Curve]]:
    curves: dict[Owner, list[Curve]] = {}
    for target, track in tracks.items():
        prefix = f'pose.bones["{bpy.utils.escape_identifier(target.bone)}"].' if target.bone else ""
        curves.setdefault((target.object, False), []).extend(
            Curve(prefix + name, component, target.bone or target.object, track.values(channel))
            for channel, (name, component) in enumerate(track.channels)
        )
    return curves


def _fill(curve: Any, values: "array[float]", first_frame: int) -> None:
    frames = array("f", range(first_frame, first_frame + len(values)))
    if len(values) > 2 and max(values) - min(values) < _STILL:
        frames, values = frames[:: len(values) - 1], values[:: len(values) - 1]
    points = frames + values
    points[0::2], points[1::2] = frames, values
    curve.keyframe_points.add(len(values))
    curve.keyframe_points.foreach_set("co", points)
    curve.keyframe_points.foreach_set("interpolation", array("i", [_LINEAR]) * len(values))
    curve.update()


def _write(scene: Any, request: Message, curves: dict[Owner, list[Curve]], made: list[Any]) -> list[str]:
    """Adds the actions to `made`, the main one first, and returns warnings."""
    warnings = []
    for (name, is_shapes), own in sorted(curves.items(), key=lambda entry: -len(entry[1])):
        obj = scene.objects[name]
        owner = obj.data.shape_keys if is_shapes else obj
        if not made:
            made.append(bpy.data.actions.new(request["name"]))
        elif not actions.HAS_SLOTS:
            # Blender's own way of naming one, which is the only hint of whose it is.
            made.append(bpy.data.actions.new(f"{owner.name}Action.{made[0].name}"))
            part = f'the shape keys of "{name}"' if is_shapes else f'"{name}"'
            warnings.append(f'Before Blender 4.4 an action animates one thing, so {part} got "{made[-1].name}".')
        made[-1].use_fake_user = True
        if not actions.HAS_SLOTS:
            made[-1].id_root = "KEY" if is_shapes else "OBJECT"
        for curve in own:
            empty = actions.new_curve(made[-1], owner, curve.path, curve.component, "" if is_shapes else curve.title)
            _fill(empty, curve.values, request["firstFrame"])
        warnings += overrides.of_drivers(obj, owner, {curve.path: curve.title for curve in own})
    for marker in request["markers"]:
        made[0].pose_markers.new(marker["name"]).frame = marker["frame"]
    return warnings


def _pinned_bones(scene: Any, tracks: dict[Target, Track]) -> list[str]:
    """Connected bones that the clip moves: Blender ignores their location."""
    pinned = []
    for target, track in tracks.items():
        bone = scene.objects[target.object].data.bones[target.bone] if target.bone else None
        offsets = (abs(value) for axis in range(3) for value in track.values(axis))
        if bone and bone.use_connect and max(offsets) > 0.01 * bone.length:
            pinned.append(bone.name)
    return pinned


def create(scene_now: Callable[[], Any], request: Message) -> Generator[None, None, Message]:
    joints, shapes, frames = request["joints"], request["shapes"], request["frames"]
    stride = 12 * len(joints) + len(shapes)
    is_shaped = frames > 0 and stride > 0 and len(request["data"]) == 4 * stride * frames
    if not is_shaped or not all(0 <= shape["joint"] < len(joints) for shape in shapes):
        raise Refusal("malformed")
    if abs(request["firstFrame"]) + frames > MAX_FRAME:
        raise Failure("The clip goes beyond Blender's last frame.")
    numbers = memoryview(request["data"]).cast("f")
    targets = _find_targets(scene_now(), joints)
    keyed = _keyed_targets(scene_now(), joints, targets)
    try:
        tracks = yield from _sample(scene_now, numbers, frames, targets, keyed)
    except KeyError:
        raise Failure("The rig in Blender is not the one that the clip is for. Send it again.") from None

    scene, curves = scene_now(), _track_curves(tracks)
    missing = [joint["name"] for joint, target in zip(joints, targets) if joint["isKeyed"] and not target]
    for place, shape in enumerate(shapes, 12 * len(joints)):
        target = targets[shape["joint"]]
        keys = getattr(scene.objects[target.object].data, "shape_keys", None) if target else None
        if target and keys and (block := keys.key_blocks.get(shape["name"])):
            curve = Curve(block.path_from_id("value"), 0, block.name, array("f", numbers[place::stride]))
            curves.setdefault((target.object, True), []).append(curve)
        else:
            missing.append(shape["name"])
    if not curves:
        raise Failure("Blender's scene has nothing that the clip animates.")

    warnings = [f"Blender has no {overrides.listed(missing)}: those keys are left out."] if missing else []
    if pinned := _pinned_bones(scene, tracks):
        warnings.append(f"Blender does not move a connected bone. Disconnect {overrides.listed(pinned)}.")
    for name in dict.fromkeys(target.object for target in keyed):
        warnings += overrides.of_constraints(scene.objects[name], keyed)
    made: list[Any] = []
    try:
        warnings += _write(scene, request, curves, made)
    except Exception:
        bpy.data.batch_remove(made)
        raise
    name = made[0].name
    scene_state.push_undo("Action from Sinew")
    return {"name": name, "warnings": warnings}
