"""Vertex groups as skin weights."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from ..fingerprints import shape_keys_of, weights_of
from .channel import listed, warning
from .maths import Array, read
from .stage import Stage


@dataclass
class Binding:
    rig: Any
    modifier: Any  # None for a mesh whose parent type is Armature.
    bones: list[str]  # The skin's joints. After them comes the armature itself, for what follows no bone.


def binding_of(stage: Stage, obj: Any) -> Binding | None:
    modifiers = [each for each in stage.modifiers[obj] if each.type == "ARMATURE" and each.object]
    modifier = next((each for each in modifiers if each.use_vertex_groups), None)
    rig = modifier.object if modifier else obj.parent if obj.parent_type == "ARMATURE" else None
    if rig is None or rig.pose is None:
        return None
    groups = set(obj.vertex_groups.keys())
    bones = [bone.name for bone in rig.data.bones if bone.use_deform and bone.name in groups]
    return Binding(rig, modifier, bones) if bones else None


def _groups_in_use(obj: Any) -> set[str]:
    """Those that serve something other than bones."""
    keys = shape_keys_of(obj)
    users = [*obj.modifiers, *obj.particle_systems, *(keys.key_blocks if keys else ())]
    users += [modifier.settings for modifier in obj.modifiers if getattr(modifier, "settings", None)]
    return {str(getattr(user, name)) for user in users for name in dir(user) if "vertex_group" in name}


class Weights:
    """`joints` and `shares` have a row for each vertex of the mesh."""

    def __init__(self, obj: Any, mesh: Any, binding: Binding) -> None:
        count, names = len(mesh.vertices), obj.vertex_groups.keys()
        lists = weights_of(mesh)
        pairs = np.fromiter(chain.from_iterable(chain.from_iterable(lists)), float).reshape(-1, 2)
        vertices = np.repeat(np.arange(len(lists)), np.array([len(each) for each in lists], dtype=int))
        is_real = (pairs[:, 0] < len(names)) & (pairs[:, 1] > 0)
        vertices, groups, shares = vertices[is_real], pairs[is_real, 0].astype(int), pairs[is_real, 1]
        known = _groups_in_use(obj) | set(binding.rig.data.bones.keys())
        self._boneless = [names[group] for group in np.unique(groups) if names[group] not in known]

        # How much of each vertex the armature moves.
        mask: Array = np.ones(count)
        if binding.modifier and binding.modifier.vertex_group in names:
            is_mask = groups == names.index(binding.modifier.vertex_group)
            mask = np.bincount(vertices[is_mask], shares[is_mask], count)
            mask = 1 - mask if binding.modifier.invert_vertex_group else mask
        places = {name: index for index, name in enumerate(binding.bones)}
        joints = np.array([places.get(name, -1) for name in names])[groups]
        vertices, shares, joints = vertices[joints >= 0], shares[joints >= 0], joints[joints >= 0]
        sums = np.bincount(vertices, shares, count)
        self.unweighted = sums <= 1e-4
        mask = np.where(self.unweighted, 0.0, mask)

        columns = np.arange(len(vertices)) - np.searchsorted(vertices, vertices)
        self.joints = np.zeros((count, columns.max(initial=-1) + 2), dtype=np.uint32)
        self.shares = np.zeros(self.joints.shape, dtype=np.float32)
        self.joints[vertices, columns] = joints
        self.shares[vertices, columns] = shares * mask[vertices] / sums[vertices]
        self.joints[:, -1], self.shares[:, -1] = np.where(mask < 1, len(binding.bones), 0), 1 - mask

    def warnings(self, obj: Any, drawn: Array) -> list[list[str]]:
        """`drawn` lists the vertices of its faces."""
        messages = []
        if self._boneless:
            messages.append(f"no bone has the name of vertex group {listed(self._boneless)}. Rename or delete it")
        if count := int(self.unweighted[np.unique(drawn)].sum()):
            messages.append(f"{count} of its vertices have no weight on a deform bone, and stay still. Paint them")
        return [warning(obj, message) for message in messages]

    def coarseness(self, mesh: Any, positions: Array) -> float:
        """The most that an edge's length, times the share of weight that changes along it, comes to."""
        first, second = read(mesh.edges, "vertices", 2, np.int32).T
        is_same = self.joints[first][:, :, None] == self.joints[second][:, None, :]
        shared = (np.minimum(self.shares[first][:, :, None], self.shares[second][:, None, :]) * is_same).sum((1, 2))
        return float((np.linalg.norm(positions[first] - positions[second], axis=1) * (1 - shared)).max(initial=0))
