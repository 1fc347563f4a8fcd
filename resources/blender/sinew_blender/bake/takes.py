"""Which action moves what. A clip is what Blender shows with its action assigned, while all else plays its own."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import bpy

from .. import actions, fingerprints
from ..digest import numbers
from .stage import Stage

_PATH = re.compile(r'(pose\.bones|key_blocks)\["((?:[^"\\]|\\.)*)"\]\.?(.*)', re.DOTALL)
_LAST_STEP = re.compile(r'(.*?)(?:\["((?:[^"\\]|\\.)*)"\]|\.?(\w+))', re.DOTALL)
AT_REST = {
    "location": (0.0, 0.0, 0.0),
    "rotation_quaternion": (1.0, 0.0, 0.0, 0.0),
    "rotation_euler": (0.0, 0.0, 0.0),
    "rotation_axis_angle": (0.0, 0.0, 1.0, 0.0),
    "scale": (1.0, 1.0, 1.0),
}


def split_path(path: str) -> tuple[str, str, str]:
    """A bone's name, a shape key's name, and the property. What the path does not hold is empty."""
    if match := _PATH.fullmatch(path):
        name = bpy.utils.unescape_identifier(match[2])
        return (name, "", match[3]) if match[1] == "pose.bones" else ("", name, match[3])
    return "", "", path


def resolves(owner: Any, path: str) -> bool:
    try:
        owner.path_resolve(path)
    except ValueError:
        return False
    return True


@dataclass
class Role:
    """An action, or one slot of it, on an object or on its data."""

    owner: Any
    obj: Any
    action: Any
    slot: Any

    @cached_property
    def curves(self) -> list[Any]:
        """Those that have an effect."""
        return [
            curve
            for curve in actions.curves(self.action, self.slot)
            if not (curve.mute or curve.is_empty or (curve.group and curve.group.mute))
            if resolves(self.owner, curve.data_path)
        ]


@dataclass
class Take:
    name: str
    action: Any
    roles: list[Role]
    first: int
    last: float


def _frame_range(action: Any, scene: Any) -> tuple[int, float]:
    ends = list(action.frame_range) if action.use_frame_range else []
    for curve in [] if ends else actions.curves(action):
        frames = numbers(curve.keyframe_points or curve.sampled_points, "co", "f", 2)[::2]
        ends += [min(frames), max(frames)] if frames else []
    ends = ends or [scene.frame_start, scene.frame_end]
    # An importer's rounding must not add a frame.
    first = math.floor(min(ends) + 1e-3)
    return first, max(*ends, first)


def _put(owner: Any, curve: Any, value: float) -> None:
    """Sets the property that the curve animates."""
    match = _LAST_STEP.fullmatch(curve.data_path)
    if match is None:
        return
    holder = owner.path_resolve(match[1]) if match[1] else owner
    old = owner.path_resolve(curve.data_path)
    if isinstance(old, (bool, int, float)):
        if match[3]:
            setattr(holder, match[3], type(old)(value))
        else:
            holder[bpy.utils.unescape_identifier(match[2])] = type(old)(value)
    elif not isinstance(old, (str, set)) and curve.array_index < len(old):
        old[curve.array_index] = type(old[0])(value)


def playing_strips(owner: Any) -> list[Any]:
    strips = list(actions.strips(owner))
    is_solo = any(track.is_solo for track, _ in strips)
    heard = [strip for track, strip in strips if not strip.mute and (track.is_solo if is_solo else not track.mute)]
    return heard if heard and owner.animation_data.use_nla else []


def _is_displaced(data: Any) -> bool:
    return bool(data.use_tweak_mode) and any(data.nla_tweak_strip_time_to_scene(at) != at for at in (0.0, 1.0))


class Takes:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.owners: dict[Any, Any] = {}  # What can hold an action, and its object. The likeliest come first.
        skinned = {obj.find_armature() for obj in stage.drawn}
        for obj in sorted(stage.objects, key=lambda obj: (obj not in skinned, obj != stage.active, obj.pose is None)):
            data = obj.data if obj.type in ("ARMATURE", "MESH", "CURVE", "LATTICE") else None
            for owner in [each for each in (obj, fingerprints.shape_keys_of(obj), data) if each]:
                self.owners.setdefault(owner, obj)
        self._animated = [owner for owner in self.owners if owner.animation_data]
        tweaked = self._assigned()
        # The roles whose strip was being edited, and played them at other frames than their own.
        self.displaced = [role for role in tweaked if _is_displaced(role.owner.animation_data)]
        for owner in self._animated:
            if owner.animation_data.use_tweak_mode:
                owner.animation_data.use_tweak_mode = False
        self.active = self._assigned()
        self.strips = {owner: self._roles(owner, playing_strips(owner)) for owner in self._animated}
        self._stored = [role for o in self._animated for role in self._roles(o, [s for _, s in actions.strips(o)])]
        self._mixing = {owner: self._mixing_of(owner) for owner in self._animated}
        self.all = [take for action in bpy.data.actions if (take := self._take_of(action)).roles]
        shown = sorted(tweaked, key=lambda role: stage.active not in (role.obj, *role.obj.children))
        self.current = next((take for role in shown for take in self.all if take.action == role.action), None)
        self._hashes: dict[Any, str] = {}

    def _assigned(self) -> list[Role]:
        pairs = {owner: actions.assigned(owner) for owner in self._animated}
        return [Role(owner, self.owners[owner], *pair) for owner, pair in pairs.items() if pair]

    def _roles(self, owner: Any, strips: list[Any]) -> list[Role]:
        return [Role(owner, self.owners[owner], strip.action, actions.slot_of(strip)) for strip in strips]

    @staticmethod
    def _mixing_of(owner: Any) -> tuple[bool, float, str]:
        data = owner.animation_data
        return data.use_nla, data.action_influence, data.action_blend_type

    def _guess_owner(self, action: Any, slot: Any, taken: list[Any]) -> Any:
        """For an action that only a fake user keeps: that on which most of its channels exist."""
        kind = actions.target_type(action, slot)
        paths = {curve.data_path for curve in actions.curves(action, slot)}
        of_parts = {path for path in paths if _PATH.fullmatch(path)}
        # Any object has these channels, and a deleted camera's must not fly the character about.
        is_anothers = not of_parts and re.fullmatch(r".+Action(\.\d+)?", action.name)
        best, best_score = None, (0, False, False)
        for owner in self.owners:
            if owner not in taken and kind in ("", owner.bl_rna.identifier.upper(), getattr(owner, "id_type", "")):
                # Blender names an action, and a slot, after what it was made for.
                is_namesake = slot.name_display == owner.name if slot else action.name.startswith(owner.name + "Action")
                moves_itself = not of_parts and any(role.owner == owner for role in self.active)
                score = (sum(resolves(owner, path) for path in of_parts or paths), is_namesake, moves_itself)
                if score[0] and score > best_score and (is_namesake or not is_anothers or self._has_own_keys(owner)):
                    best, best_score = owner, score
        return best

    def _has_own_keys(self, owner: Any) -> bool:
        """Whether its active action moves more than its bones."""
        return any(not _PATH.fullmatch(c.data_path) for role in self.active if role.owner == owner for c in role.curves)

    def _take_of(self, action: Any) -> Take:
        roles: dict[Any, Role] = {}
        unused = []
        for slot in actions.slots(action):
            active, stored = (
                [role for role in known if (role.action, role.slot) == (action, slot)]
                for known in (self.active, self._stored)
            )
            roles.update({role.owner: role for role in active or stored if active or role.owner not in roles})
            unused += [] if active or stored else [slot]
        for slot in unused:
            if owner := self._guess_owner(action, slot, list(roles)):
                roles[owner] = Role(owner, self.owners[owner], action, slot)
        is_unique = sum(other.name == action.name for other in bpy.data.actions) == 1
        name = action.name if is_unique else action.name_full
        return Take(name, action, list(roles.values()), *_frame_range(action, self._stage.scene))

    def hash_of(self, action: Any) -> str:
        if action not in self._hashes:
            self._hashes[action] = fingerprints.of_action(action)
        return self._hashes[action]

    def beside(self, take: Take) -> list[Role]:
        """What plays on all that the take leaves alone: active actions, and strips."""
        taken = {role.owner for role in take.roles}
        roles = self.active + [role for roles in self.strips.values() for role in roles]
        return [role for role in roles if role.owner not in taken]

    def mixing(self, role: Role) -> tuple[bool, float, str]:
        return self._mixing[role.owner]

    def is_mixed(self, owner: Any) -> bool:
        """Whether Blender shows more than the plain curves of the owner's active action."""
        return bool(self.strips.get(owner)) or self._mixing.get(owner, (0, 1.0, "REPLACE"))[1:] != (1.0, "REPLACE")

    @cached_property
    def _base(self) -> list[tuple[Any, Any, float]]:
        """A value for each channel that any action keys, which depends neither on the frame nor on the last clip."""
        values = {}
        playing = [role for roles in self.strips.values() for role in roles] + self.active
        stored = [role for take in self.all for role in take.roles]
        for role, is_playing in [(role, False) for role in stored] + [(role, True) for role in playing]:
            first = _frame_range(role.action, self._stage.scene)[0] if is_playing else 0
            for curve in role.curves:
                path, index = curve.data_path, curve.array_index
                bone, shape, name = split_path(path)
                if name == "hide_viewport":
                    # Blender does not move what it hides.
                    curve.mute, value = True, 0.0
                elif bone and name in AT_REST:
                    value = AT_REST[name][min(index, len(AT_REST[name]) - 1)]
                elif shape and name == "value":
                    value = 0.0
                else:
                    saved = role.owner.path_resolve(path)
                    saved = saved[index] if hasattr(saved, "__getitem__") and index < len(saved) else saved
                    value = curve.evaluate(first) if is_playing else saved
                    # An object that grows from nothing still needs a rest pose.
                    value = 1.0 if name == "scale" and abs(value) < 1e-4 else value
                values[role.owner, path, index] = (role.owner, curve, value)
        return list(values.values())

    def rest(self) -> None:
        """Nothing plays, and each keyed channel has its base value. A channel that no action keys keeps its pose."""
        base = self._base
        for owner in self.owners:
            if owner.animation_data:
                actions.assign(owner, None)
                owner.animation_data.use_nla = False
        for owner, curve, value in base:
            _put(owner, curve, value)
        for owner in {owner for owner, _, _ in base}:
            owner.update_tag()

    def play(self, take: Take, keeps_mix: bool = False) -> None:
        """With `keeps_mix`, an action that is active is still mixed with its owner's NLA."""
        self.rest()
        for role in self.active:
            actions.assign(role.owner, role.action, role.slot)
        for owner, mixing in self._mixing.items():
            data = owner.animation_data
            data.use_nla, data.action_influence, data.action_blend_type = mixing
        for role in [role for role in take.roles if not (keeps_mix and role in self.active)]:
            actions.assign(role.owner, role.action, role.slot)
            data = role.owner.animation_data
            data.use_nla, data.action_influence, data.action_blend_type = False, 1.0, "REPLACE"
