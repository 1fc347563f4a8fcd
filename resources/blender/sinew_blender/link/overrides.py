"""What in the user's scene would keep a sent action from playing as it does in Sinew."""

from typing import Any

from .channels import Target

_NAMES_SHOWN = 5


def _constrains(constraint: Any) -> bool:
    return not constraint.mute and constraint.influence > 0


def _constrained_bones(obj: Any) -> set[str]:
    names: set[str] = set()
    for bone in obj.pose.bones if obj.pose else ():
        for constraint in filter(_constrains, bone.constraints):
            # A chain of 0 goes all the way up.
            count = constraint.chain_count if constraint.type in ("IK", "SPLINE_IK") else 1
            first = 0 if getattr(constraint, "use_tail", True) else 1
            names.update(link.name for link in [bone, *bone.parent_recursive][first:][: count or None])
    return names


def listed(names: list[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(f'"{name}"' for name in names[:_NAMES_SHOWN]) + more


def of_constraints(obj: Any, keyed: list[Target]) -> list[str]:
    constrained = _constrained_bones(obj) | ({""} if any(map(_constrains, obj.constraints)) else set())
    names = [target.bone or obj.name for target in keyed if target.object == obj.name and target.bone in constrained]
    if not names:
        return []
    return [f'Constraints in "{obj.name}" will override the action on {listed(names)}. Mute them to see it as sent.']


def of_drivers(obj: Any, owner: Any, names_by_path: dict[str, str]) -> list[str]:
    """`owner` is the object or its shape keys, and the paths are those that the action has for it."""
    drivers = owner.animation_data.drivers if owner.animation_data else ()
    paths = {curve.data_path for curve in drivers if not curve.mute} & names_by_path.keys()
    names = sorted({names_by_path[path] for path in paths})
    if not names:
        return []
    return [f'Drivers in "{obj.name}" will override the action on {listed(names)}. Mute them to see it as sent.']
