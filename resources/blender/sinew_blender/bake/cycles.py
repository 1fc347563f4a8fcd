"""Actions that go on beyond their keys."""

from typing import Any

from .samplers import has_level_keys
from .takes import Role, Take, Takes

_SLACK = 1e-3  # Frames.


def _modifiers(curve: Any) -> list[Any]:
    return [each for each in curve.modifiers if not each.mute]


def goes_on(role: Role) -> bool:
    """By a modifier such as Cycles, or by extrapolation."""
    return any(curve.extrapolation != "CONSTANT" or _modifiers(curve) for curve in role.curves)


def _repeats_plainly(modifier: Any) -> bool:
    return bool(
        modifier.type == "CYCLES"
        and modifier.mode_before == modifier.mode_after == "REPEAT"
        and modifier.cycles_before == modifier.cycles_after == 0
        and not modifier.use_restricted_range
        and not (modifier.use_influence and modifier.influence < 1)
    )


def period_of(takes: Takes, take: Take) -> float:
    """The frames after which all that the clip shows repeats, for ever and both ways. 0 if it does not."""
    beside = takes.beside(take)
    if any(takes.is_mixed(role.owner) for role in beside):
        return 0.0
    periods = []
    for curve in (curve for role in take.roles + beside for curve in role.curves):
        modifiers, keys = _modifiers(curve), curve.keyframe_points
        if all(each.type == "CYCLES" for each in modifiers) and has_level_keys(curve):
            continue
        if len(modifiers) != 1 or not _repeats_plainly(modifiers[0]) or len(keys) < 2:
            return 0.0
        periods.append(max(keys[-1].co.x - keys[0].co.x, _SLACK))
    longest: float = max(periods, default=0.0)
    fit = all(abs(longest - each * round(longest / each)) < _SLACK for each in periods)
    return longest if fit and longest < take.last - take.first + _SLACK else 0.0
