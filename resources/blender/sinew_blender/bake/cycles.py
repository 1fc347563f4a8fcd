"""Actions that go on beyond their keys."""

import re
from typing import Any

from .clips import drivers_on, influences
from .samplers import has_level_keys
from .stage import closure
from .takes import Role, Take, Takes

_SLACK = 1e-3  # Frames.


def _modifiers(curve: Any) -> list[Any]:
    return [each for each in curve.modifiers if not each.mute]


def goes_on(role: Role) -> bool:
    """By a modifier such as Cycles, or by extrapolation."""
    return any(curve.extrapolation != "CONSTANT" or _modifiers(curve) for curve in role.curves)


def _repeats_plainly(modifier: Any, keys: Any) -> bool:
    modes = ("REPEAT", "REPEAT_OFFSET") if abs(keys[-1].co.y - keys[0].co.y) < 1e-6 else ("REPEAT",)
    return bool(
        modifier.type == "CYCLES"
        and modifier.mode_before in modes
        and modifier.mode_after in modes
        and modifier.cycles_before == modifier.cycles_after == 0
        and not modifier.use_restricted_range
        and not (modifier.use_influence and modifier.influence < 1)
    )


def _reads_frame(driver: Any) -> bool:
    paths = [target.data_path for each in driver.variables for target in each.targets]
    return any(re.search(r"\bframe(_current\w*|_float)?\b", text) for text in [driver.expression, *paths])


def period_of(takes: Takes, take: Take) -> float:
    """The frames after which all that moves the take's objects repeats, for ever and both ways. 0 if it does not."""
    objects = closure([role.obj for role in take.roles], influences)
    beside = [role for role in takes.beside(take) if role.obj in objects]
    drivers = [driver for obj in objects for driver in drivers_on(obj)]
    if any(takes.is_mixed(role.owner) for role in beside) or any(map(_reads_frame, drivers)):
        return 0.0
    periods = []
    for curve in (curve for role in take.roles + beside for curve in role.curves):
        modifiers, keys = _modifiers(curve), curve.keyframe_points
        if all(each.type == "CYCLES" for each in modifiers) and has_level_keys(curve):
            continue
        if len(modifiers) != 1 or len(keys) < 2 or not _repeats_plainly(modifiers[0], keys):
            return 0.0
        periods.append(max(keys[-1].co.x - keys[0].co.x, _SLACK))
    longest: float = max(periods, default=0.0)
    fit = all(abs(longest - each * round(longest / each)) < _SLACK for each in periods)
    # A loop's range often leaves out the last key, which is the first again.
    return longest if fit and longest < take.last - take.first + 1 + _SLACK else 0.0
