"""From a joint's matrix in Sinew's model to the values of the channels of its object or bone."""

from array import array
from typing import Any, NamedTuple, Optional

from mathutils import Euler, Matrix, Quaternion, Vector

# Blender's axes to the model's: Z up becomes Y up.
_TO_MODEL = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))
_FROM_MODEL = _TO_MODEL.transposed()


class Target(NamedTuple):
    object: str
    bone: str = ""


def world_matrix(rows: Any, target: Target, metres_a_unit: float) -> Any:
    """`rows` are the twelve numbers of a joint's matrix."""
    matrix = _FROM_MODEL @ Matrix((rows[0:4], rows[4:8], rows[8:12], (0, 0, 0, 1)))
    matrix.translation /= metres_a_unit
    # A bone keeps its own axes, with Y along it.
    return matrix if target.bone else matrix @ _TO_MODEL


def bone_basis(obj: Any, name: str, worlds: dict[Target, Any]) -> Any:
    bone = obj.data.bones[name]
    to_armature = worlds[Target(obj.name)].inverted_safe()
    pose = to_armature @ worlds[Target(obj.name, name)]
    if not bone.parent:
        return bone.convert_local_to_pose(pose, bone.matrix_local, invert=True)
    parent = to_armature @ worlds[Target(obj.name, bone.parent.name)]
    return bone.convert_local_to_pose(
        pose, bone.matrix_local, parent_matrix=parent, parent_matrix_local=bone.parent.matrix_local, invert=True
    )


def object_basis(obj: Any, worlds: dict[Target, Any]) -> Any:
    world = worlds[Target(obj.name)]
    if not obj.parent:
        return world
    bone = obj.parent.data.bones.get(obj.parent_bone) if obj.parent_type == "BONE" else None
    parent = worlds.get(Target(obj.parent.name, bone.name if bone else ""), obj.parent.matrix_world)
    if bone and bone.use_relative_parent:
        parent = parent @ bone.matrix_local.inverted_safe()
    elif bone:
        parent = parent @ Matrix.Translation((0, bone.length, 0))
    return (parent @ obj.matrix_parent_inverse).inverted_safe() @ world


def _without_deltas(obj: Any, location: Any, rotation: Any, scale: Any) -> tuple[Any, Any, Any]:
    if obj.rotation_mode == "QUATERNION":
        rotation = obj.delta_rotation_quaternion.normalized().inverted() @ rotation
    elif obj.rotation_mode != "AXIS_ANGLE":
        rotation = Euler(obj.delta_rotation_euler, obj.rotation_mode).to_quaternion().inverted() @ rotation
    scale = Vector([value / (delta or 1.0) for value, delta in zip(scale, obj.delta_scale)])
    return location - obj.delta_location, rotation, scale


class Track:
    """The location, rotation and scale of one object or bone on each frame, in its own rotation mode."""

    def __init__(self, mode: str) -> None:
        self._mode = mode
        self._turn = Quaternion()
        self._angles: Optional[Any] = None
        kind = {"QUATERNION": "quaternion", "AXIS_ANGLE": "axis_angle"}.get(mode, "euler")
        widths = {"location": 3, f"rotation_{kind}": 3 if kind == "euler" else 4, "scale": 3}
        self.channels = [(name, index) for name, width in widths.items() for index in range(width)]
        self._values = array("f")

    def add(self, basis: Any, obj: Any = None) -> None:
        """`obj` for an object's own track."""
        location, turn, scale = _without_deltas(obj, *basis.decompose()) if obj else basis.decompose()
        # The short way round from the last frame, or Blender would spin between the two.
        self._turn = -turn if turn.dot(self._turn) < 0 else turn
        if self._mode == "QUATERNION":
            rotation = self._turn
        elif self._mode == "AXIS_ANGLE":
            axis, angle = self._turn.to_axis_angle()
            rotation = (angle, *axis)
        else:
            rotation = turn.to_euler(self._mode, self._angles) if self._angles else turn.to_euler(self._mode)
            self._angles = rotation
        self._values.extend((*location, *rotation, *scale))

    def values(self, channel: int) -> "array[float]":
        return self._values[channel :: len(self.channels)]
