"""Two ways to the same thing: for a list of frames, the world matrices of joints and the weights of shape keys."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..digest import numbers
from ..fingerprints import drivers_of, shape_keys_of
from .maths import Array, read
from .skeleton import Joints
from .stage import Stage, all_constraints
from .takes import Role, split_path
from .transforms import IDENTITY, ROTATION, SCALE, TRANSLATION
from .transforms import compose, from_squares, product, turn_after, turns_about, unit

_BEZIER = 2


def shape_blocks(obj: Any) -> list[Any]:
    """The shape keys that become morph targets."""
    keys = shape_keys_of(obj)
    return list(keys.key_blocks)[1:] if keys and keys.use_relative else []


def evaluated_weights(stage: Stage, obj: Any) -> Array:
    return read(stage.evaluated(shape_keys_of(obj)).key_blocks, "value")[1:] if shape_blocks(obj) else np.empty(0)


def needs_baking(obj: Any) -> bool:
    """Whether anything but F-curves and plain parenting decides how the object moves."""
    if all_constraints(obj) or obj.rigid_body or any(drivers_of(each) for each in (obj, obj.data, shape_keys_of(obj))):
        return True
    deltas = [*obj.delta_location, *obj.delta_rotation_euler, *obj.delta_rotation_quaternion, *obj.delta_scale]
    if deltas != [0] * 6 + [1, 0, 0, 0, 1, 1, 1] or obj.parent_type not in ("OBJECT", "ARMATURE", "BONE"):
        return True
    return (obj.parent is not None and obj.parent.type == "CURVE") or any(
        bone.inherit_scale != "FULL"
        or bone.use_relative_parent
        or not (bone.use_inherit_rotation and bone.use_local_location)
        for bone in (obj.data.bones if obj.pose else ())
    )


def is_plain(role: Role) -> bool:
    """Whether the role keys nothing that moves a joint in a way that only Blender knows."""
    names = [split_path(curve.data_path)[2] for curve in role.curves]
    return not any(name.startswith(("delta_", "rotation_mode", "bones[", "pose_position", "slider_")) for name in names)


class SceneSampler:
    """Steps through the frames, so constraints, IK and drivers are all in the result."""

    def __init__(self, stage: Stage, joints: Joints, morphed: list[Any], on_frame: Callable[[], None]) -> None:
        self._stage, self._joints, self._morphed, self._on_frame = stage, joints, morphed, on_frame

    def __call__(self, frames: Array) -> tuple[Array, Array]:
        world, weights = [], []
        for frame in frames.tolist():
            self._on_frame()
            self._stage.go_to(frame)
            world.append(self._joints.evaluated())
            weights.append(np.concatenate([[], *(evaluated_weights(self._stage, obj) for obj in self._morphed)]))
        return from_squares(np.array(world)), np.array(weights).T


class _Channels:
    """One property of many bones, objects or shape keys."""

    def __init__(self, bases: list[Any], curves: list[list[Any]]) -> None:
        self._bases = np.array(bases, dtype=float).T
        self._moving = []
        for holder, own in enumerate(curves):
            for index, curve in {each.array_index: each for each in own if each.array_index < len(self._bases)}.items():
                if not curve.modifiers and has_level_keys(curve):
                    self._bases[index, holder] = curve.evaluate(0)
                else:
                    self._moving.append((index, holder, curve))

    def at(self, frames: list[float]) -> Array:
        """By component, holder and frame."""
        values = self._bases[..., None].repeat(len(frames), -1)
        for index, holder, curve in self._moving:
            values[index, holder] = np.fromiter(map(curve.evaluate, frames), float, len(frames))
        return values


def has_level_keys(curve: Any) -> bool:
    """Most curves of a fully keyed rig are, and evaluating is most of the work. An elastic key can swing even so."""
    keys = curve.keyframe_points
    if not keys or np.ptp(read(keys, "co", 2)[:, 1]) != 0:
        return False
    handles = np.array([read(keys, name, 2)[:, 1] for name in ("handle_left", "handle_right")])
    return bool((handles == keys[0].co.y).all()) and max(numbers(keys, "interpolation", "i")) <= _BEZIER


def _turns(mode: str, values: Array) -> Array:
    if mode == "QUATERNION":
        return unit(values[[1, 2, 3, 0]], IDENTITY[ROTATION])
    if mode == "AXIS_ANGLE":
        return turns_about(values[1:], values[0])
    axes = np.eye(3)[..., None, None]
    first, second, third = (turns_about(axes[axis], values[axis]) for axis in map("XYZ".index, mode))
    return turn_after(third, turn_after(second, first))


class CurveSampler:
    """Evaluates the F-curves alone, which is several times as fast. The scene must be at its base values."""

    def __init__(self, joints: Joints, morphed: list[Any], roles: list[Role]) -> None:
        self._hierarchy = joints.hierarchy
        curves: dict[tuple[Any, str, str, str], list[Any]] = {}
        for role in roles:
            for curve in role.curves:
                curves.setdefault((role.owner, *split_path(curve.data_path)), []).append(curve)
        holders = [joint.obj.pose.bones[joint.bone] if joint.bone else joint.obj for joint in joints.all]

        def channels(name: str, rows: Sequence[int]) -> _Channels:
            own = [curves.get((joints.all[row].obj, joints.all[row].bone, "", name), []) for row in rows]
            return _Channels([tuple(getattr(holders[row], name)) for row in rows], own)

        self._locations, self._scales = (channels(name, range(len(holders))) for name in ("location", "scale"))
        self._rotations = []
        for mode in {holder.rotation_mode for holder in holders}:
            rows = [row for row, holder in enumerate(holders) if holder.rotation_mode == mode]
            name = "rotation_" + (mode.lower() if mode in ("QUATERNION", "AXIS_ANGLE") else "euler")
            self._rotations.append((mode, rows, channels(name, rows)))
        self._connected = [row for row, each in enumerate(holders) if joints.all[row].bone and each.bone.use_connect]
        self._offsets = from_squares(np.array([_offset_of(holder) for holder in holders]).reshape(1, -1, 4, 4))
        blocks = [block for obj in morphed for block in shape_blocks(obj)]
        keyed = [curves.get((block.id_data, "", block.name, "value"), []) for block in blocks]
        self._weights = _Channels([[block.value] for block in blocks], keyed)
        self._sliders = np.array([(block.slider_min, block.slider_max) for block in blocks]).reshape(-1, 2, 1)

    def __call__(self, frames: Array) -> tuple[Array, Array]:
        listed = frames.tolist()
        locals_ = np.empty((10, self._offsets.shape[2], len(listed)))
        locals_[TRANSLATION], locals_[SCALE] = self._locations.at(listed), self._scales.at(listed)
        locals_[TRANSLATION, self._connected] = 0
        for mode, rows, values in self._rotations:
            locals_[ROTATION, rows] = _turns(mode, values.at(listed))
        weights = self._weights.at(listed).reshape(-1, len(listed)).clip(self._sliders[:, 0], self._sliders[:, 1])
        return self._hierarchy.chain(product(self._offsets, compose(locals_))), weights


def _offset_of(holder: Any) -> Array:
    """From the space that the channels of a bone or an object move it in, to its parent's."""
    if bone := getattr(holder, "bone", None):
        above = np.array(bone.parent.matrix_local) if bone.parent else np.eye(4)
        return np.linalg.inv(above) @ np.array(bone.matrix_local)
    if holder.parent is None:
        return np.eye(4)
    offset = np.array(holder.matrix_parent_inverse)
    if holder.parent_type == "BONE" and holder.parent.pose and holder.parent_bone in holder.parent.data.bones:
        offset[1, 3] += holder.parent.data.bones[holder.parent_bone].length
    return offset
