"""What an armature's bones are for."""

from typing import Any

from ..fingerprints import drivers_of
from .stage import constraints_of
from .takes import Takes, split_path

_STRETCHING = ("STRETCH_TO", "SPLINE_IK", "MAINTAIN_VOLUME")
_PLACING = ("COPY_LOCATION", "LIMIT_LOCATION", "LIMIT_DISTANCE", "FLOOR")


def _targets_in(rig: Any, holder: Any) -> list[str]:
    """The bones of `rig` that the constraints of a bone or an object follow."""
    pairs = []
    for constraint in constraints_of(holder):
        pairs += [(target.target, target.subtarget) for target in getattr(constraint, "targets", ())]
        for side in ("", "pole_"):
            pairs.append((getattr(constraint, side + "target", None), getattr(constraint, side + "subtarget", "")))
    return [name for target, name in pairs if target == rig and name in rig.data.bones]


def control_bones(rig: Any, objects: list[Any]) -> set[str]:
    """The bones that only serve to move others. In doubt a bone is no control: it then stays in packs and exports."""
    bones = rig.pose.bones
    deforming = [bone for bone in bones if bone.bone.use_deform]
    followed = {name for bone in bones for name in _targets_in(rig, bone) if not bones[name].bone.use_deform}
    if not deforming or not followed:
        return set()
    sockets = {bone.name for bone in bones if "socket" in bone.name.lower() and not bone.name.startswith("MCH")}
    for obj in objects:
        if obj != rig:
            sockets.update([obj.parent_bone] if obj.parent == rig and obj.parent_type == "BONE" else [])
            sockets.update(_targets_in(rig, obj))
    spare = {bone.name for bone in bones if not bone.bone.use_deform} - sockets
    puppets = [bone for bone in deforming if any(each.type != "IK" for each in constraints_of(bone))]
    puppets = [bone for bone in puppets if spare.intersection(_targets_in(rig, bone))]
    if len(puppets) * 2 > len(deforming):
        return spare
    # The deform bones are posed by hand, with a few helpers. Those go, with their own parents and children.
    kept = [bone for bone in bones if bone.name not in spare]
    above = {bone.name for bone in _with_ancestors(kept)}
    helpers = [bones[name] for name in followed - above]
    below = [child for bone in helpers for child in bone.children_recursive]
    return {bone.name for bone in _with_ancestors(helpers) + below} - above


def _with_ancestors(bones: list[Any]) -> list[Any]:
    return [each for bone in bones for each in [bone, *bone.parent_recursive]]


def _is_uneven(scale: Any) -> bool:
    return bool(max(scale) - min(scale) > 1e-4)


def _can_stretch(rig: Any, takes: Takes) -> bool:
    for bone in rig.pose.bones:
        is_stretchy = (bone.ik_stretch > 0 and bone.is_in_ik_chain) or _is_uneven(bone.scale)
        if is_stretchy or any(constraint.type in _STRETCHING for constraint in constraints_of(bone)):
            return True
    if any(curve.data_path.endswith("].scale") for curve in drivers_of(rig)):
        return True
    for role in [role for take in takes.all for role in take.roles if role.owner == rig]:
        scales: dict[str, list[Any]] = {}
        for curve in role.curves:
            if curve.data_path.endswith("].scale"):
                scales.setdefault(split_path(curve.data_path)[0], []).append(curve)
        for curves in scales.values():
            for frame in {key.co.x for curve in curves for key in curve.keyframe_points}:
                if _is_uneven([curve.evaluate(frame) for curve in curves] + [1.0] * (3 - len(curves))):
                    return True
    return False


def unstretched_bones(rig: Any, takes: Takes) -> set[str]:
    """The bones that keep their own shape below a stretched parent, which no plain local transform can say."""
    names = set()
    for bone in rig.pose.bones:
        inherits = bone.bone.inherit_scale == "FULL" and bone.bone.use_inherit_rotation
        is_steered = bone.is_in_ik_chain or any(each.type not in _PLACING for each in constraints_of(bone))
        if bone.parent and (is_steered or not inherits):
            names.add(bone.name)
    return names if names and _can_stretch(rig, takes) else set()
