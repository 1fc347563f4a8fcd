"""Two ways to the same thing: for a list of frames, the world matrices of joints and the weights of shape keys."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..fingerprints import drivers_of, shape_keys_of
from .maths import IDENTITY, ROTATION, Array, compose, read, rotation_matrices, turns_about, unit
from .skeleton import Joints
from .stage import Stage, all_constraints
from .takes import AT_REST, Role, split_path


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
        return np.array(world), np.array(weights)


class CurveSampler:
    """Evaluates the F-curves alone, which is several times as fast. The scene must be at its base values."""

    def __init__(self, joints: Joints, morphed: list[Any], roles: list[Role]) -> None:
        self._joints = joints
        self._curves: dict[tuple[Any, str, str, str], list[Any]] = {}
        for role in roles:
            for curve in role.curves:
                self._curves.setdefault((role.owner, *split_path(curve.data_path)), []).append(curve)
        self._blocks = [block for obj in morphed for block in shape_blocks(obj)]
        self._holders = [joint.obj.pose.bones[joint.bone] if joint.bone else joint.obj for joint in joints.all]
        self._offsets = np.array([_offset_of(holder) for holder in self._holders]).reshape(-1, 4, 4)

    def _values(self, key: tuple[Any, str, str, str], base: Any, frames: list[float]) -> Array:
        values = np.empty((len(frames), len(base)))
        values[:] = base
        for curve in self._curves.get(key, ()):
            if curve.array_index < len(base):
                values[:, curve.array_index] = list(map(curve.evaluate, frames))
        return values

    def _basis(self, index: int, frames: list[float]) -> Array:
        joint, holder = self._joints.all[index], self._holders[index]
        mode = holder.rotation_mode
        turn = "rotation_" + (mode.lower() if mode in ("QUATERNION", "AXIS_ANGLE") else "euler")
        location, angles, scale = (
            self._values((joint.obj, joint.bone, "", name), tuple(getattr(holder, name)), frames)
            for name in ("location", turn, "scale")
        )
        if joint.bone and holder.bone.use_connect:
            location[:] = AT_REST["location"]
        if mode == "QUATERNION":
            turns = [unit(angles[:, [1, 2, 3, 0]], IDENTITY[ROTATION])]
        elif mode == "AXIS_ANGLE":
            turns = [turns_about(angles[:, 1:], angles[:, 0])]
        else:
            turns = [turns_about(np.eye(3)[axis], angles[:, axis]) for axis in map("XYZ".index, mode)]
        basis = compose(np.concatenate([location, turns[0], scale], -1))
        for later in turns[1:]:
            basis[:, :3, :3] = rotation_matrices(later) @ basis[:, :3, :3]
        return basis

    def __call__(self, frames: Array) -> tuple[Array, Array]:
        listed = frames.tolist()
        world = np.empty((len(listed), len(self._holders), 4, 4))
        for index, joint in enumerate(self._joints.all):
            local = self._offsets[index] @ self._basis(index, listed)
            world[:, index] = local if joint.parent < 0 else world[:, joint.parent] @ local
        weights = np.empty((len(listed), len(self._blocks)))
        for index, block in enumerate(self._blocks):
            values = self._values((block.id_data, "", block.name, "value"), [block.value], listed)
            weights[:, index] = values[:, 0].clip(block.slider_min, block.slider_max)
        return world, weights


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
