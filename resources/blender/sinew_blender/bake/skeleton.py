"""A joint for each object and bone, in metres with Y up. Objects turn their axes with the world; bones keep theirs."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .channel import Json, Refusal
from .controls import control_bones, unstretched_bones
from .maths import Y_UP, Array, read_matrices
from .stage import Stage
from .takes import Takes
from .transforms import IDENTITY, Hierarchy, from_squares, product, to_squares

MOST_JOINTS = 50_000


@dataclass
class Joint:
    obj: Any
    bone: str  # Empty for the object itself.
    parent: int
    ignores_parent_scale: bool = False


class Joints:
    """Those of some objects and of all their ancestors. Parents come first, and an object's bones follow it."""

    def __init__(self, stage: Stage, objects: list[Any], unstretched: dict[Any, set[str]]) -> None:
        self._stage = stage
        self.all: list[Joint] = []
        self.index: dict[tuple[Any, str], int] = {}
        self.objects = sorted(objects, key=_depth)
        for obj in self.objects:
            on_bone = (obj.parent, obj.parent_bone if obj.parent_type == "BONE" else "")
            self._add(Joint(obj, "", self.index.get(on_bone, self.index.get((obj.parent, ""), -1))))
            # Unlike the pose's list, this one is always in the order of the hierarchy.
            for bone in obj.data.bones if obj.pose else ():
                parent = self.index[obj, bone.parent.name if bone.parent else ""]
                self._add(Joint(obj, bone.name, parent, bone.name in unstretched[obj]))
        self.hierarchy = Hierarchy([each.parent for each in self.all], [each.ignores_parent_scale for each in self.all])
        self.rows = {obj: [self.index[obj, bone.name] for bone in obj.pose.bones] for obj in self.objects if obj.pose}
        to_metres = np.diag([stage.metres] * 3 + [1.0])
        self.from_blender = to_metres @ Y_UP
        axes = np.array([np.eye(4) if joint.bone else Y_UP.T for joint in self.all]).reshape(-1, 4, 4)
        self._to_blender = from_squares(np.linalg.inv(to_metres) @ axes[None])

    def _add(self, joint: Joint) -> None:
        if len(self.all) == MOST_JOINTS:
            raise Refusal(f"it has more than {MOST_JOINTS} joints, which is the limit. Split it")
        self.index[joint.obj, joint.bone] = len(self.all)
        self.all.append(joint)

    def evaluated(self) -> Array:
        """Each joint's world matrix as Blender has it now, in Blender's space."""
        world = np.empty((len(self.all), 4, 4))
        for obj in self.objects:
            evaluated = self._stage.evaluated(obj)
            world[self.index[obj, ""]] = placement = np.array(evaluated.matrix_world)
            if self.rows.get(obj):
                world[self.rows[obj]] = placement @ read_matrices(evaluated.pose.bones, "matrix")
        return world

    def convert(self, world: Array) -> Array:
        return product(product(self.from_blender[:3, :, None, None], world), self._to_blender)


def _depth(obj: Any) -> int:
    depth = 0
    while obj := obj.parent:
        depth += 1
    return depth


def set_pose_position(stage: Stage, position: str) -> None:
    for obj in stage.objects:
        if obj.pose and obj.data.pose_position != position:
            obj.data.pose_position = position


class Skeleton:
    """The whole scene at rest, in which it is left."""

    def __init__(self, stage: Stage, takes: Takes) -> None:
        takes.rest()
        self.unstretched = {obj: unstretched_bones(obj, takes) for obj in stage.objects if obj.pose}
        self.joints = Joints(stage, stage.objects, self.unstretched)
        set_pose_position(stage, "REST")
        stage.go_to(1)
        self.blenders = self.joints.evaluated()
        for joint in np.flatnonzero(~np.isfinite(self.blenders).all((1, 2))):
            name = self.joints.all[joint].obj.name
            raise Refusal(f'the transform of object "{name}" has a number that is not finite. Reset it in Blender')
        wanted = self.joints.convert(from_squares(self.blenders[None]))
        self.locals, world = self.joints.hierarchy.localise(wanted, IDENTITY.repeat(len(self.joints.all), 1))
        self.world = to_squares(world)[0]

    def describe(self) -> list[Json]:
        objects = self.joints.objects
        controls = {obj: control_bones(obj, objects) for obj in objects if obj.pose}
        bones = {joint.bone for joint in self.joints.all}
        return [
            {
                "name": joint.bone or joint.obj.name + (" (object)" if joint.obj.name in bones else ""),
                "parent": joint.parent,
                "rest": rest,
                "isBone": bool(joint.bone),
                "isControl": joint.bone in controls.get(joint.obj, ()),
                "ignoresParentScale": joint.ignores_parent_scale,
            }
            for joint, rest in zip(self.joints.all, self.locals[..., 0].T.tolist())
        ]
