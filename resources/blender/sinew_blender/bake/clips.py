"""Turns takes into curves of local transforms."""

from collections.abc import Callable
from typing import Any

import bpy
import numpy as np

from .. import actions, fingerprints
from ..digest import Digest, plain, referred_objects
from .channel import Data, Json, Refusal, listed, warning
from .maths import Array, length, read, transform_points
from .refining import Landmarks, Refiner, Samples, distances
from .samplers import CurveSampler, SceneSampler, evaluated_weights, is_plain, needs_baking, shape_blocks
from .skeleton import Joints, Skeleton, set_pose_position
from .stage import Stage, all_constraints, closure
from .takes import AT_REST, Take, Takes, resolves
from .transforms import ROTATION, SCALE, TRANSLATION

_TOLERANCE = 3e-4  # Of the model's size.
_VISIBLE = 1e-3
_WINDOW = 128  # Frames that are held as matrices at one time.
_MOST_POSES = 50_000_000


def drivers_on(obj: Any) -> list[Any]:
    owners = (obj, obj.data, fingerprints.shape_keys_of(obj))
    return [curve.driver for owner in owners for curve in fingerprints.drivers_of(owner)]


def _driver_targets(obj: Any) -> list[Any]:
    return [target for driver in drivers_on(obj) for each in driver.variables for target in each.targets if target.id]


def influences(obj: Any) -> list[Any]:
    """The objects on which its motion depends."""
    found = [obj.parent, *(target for each in all_constraints(obj) for target in referred_objects(each))]
    return found + [target.id for target in _driver_targets(obj) if isinstance(target.id, bpy.types.Object)]


def _with_jumps(frames: Array, jumps: Array) -> tuple[Array, Array]:
    """The sample and the frame of each key.

    A jump is two keys at one time. They lie just beside their frame, so that rounding cannot misplace it.
    """
    landings = np.flatnonzero(np.isin(frames, jumps))
    is_late = frames[landings - 1] % 1 == 0
    rows = np.insert(np.arange(len(frames)), landings, landings - is_late)
    return rows, np.insert(frames, landings, frames[landings - 1 + is_late])


class Clips:
    """Samples only what can move, so that a change to the rest of the scene leaves the clips as they are."""

    def __init__(self, stage: Stage, takes: Takes, skeleton: Skeleton) -> None:
        self._stage, self._takes = stage, takes
        owners = {role.owner for take in takes.all for role in take.roles}
        movers = [
            obj
            for obj in stage.objects
            if obj.pose or needs_baking(obj) or owners.intersection([obj, obj.data, fingerprints.shape_keys_of(obj)])
        ]
        movers = closure(movers, lambda obj: [obj.parent])
        self._joints = Joints(stage, movers, skeleton.unstretched)
        self.rows = [skeleton.joints.index[joint.obj, joint.bone] for joint in self._joints.all]
        self._rest = skeleton.locals.take(self.rows, -2)
        self._morphed = [obj for obj in movers if obj in stage.drawn and shape_blocks(obj)]
        self._rest_weights = [evaluated_weights(stage, obj) for obj in self._morphed]
        self._needs_baking = any(map(needs_baking, movers))
        self._size = self._measure(skeleton)
        self._scales = np.maximum(length(skeleton.world[self.rows][:, :3, :3], -2).max(-1), 1e-9)
        self._reach = np.array([self._size / (10 if joint.bone else 2) for joint in self._joints.all]) / self._scales
        for index, joint in enumerate(self._joints.all):
            if joint.bone:
                self._reach[index] = max(self._reach[index], joint.obj.data.bones[joint.bone].length * stage.metres)
        self._rig_hash = self._hash_rig(movers)

    def _measure(self, skeleton: Skeleton) -> float:
        """The size of the largest armature, else of the largest object; in coarse steps, as it is part of the keys."""
        sizes = [(False, 0.0)]
        for obj in self._joints.objects:
            points = np.array(obj.bound_box)
            if is_rig := bool(obj.pose and obj.data.bones):
                deforms = np.array([bone.use_deform for bone in obj.data.bones])
                ends = np.stack([read(obj.data.bones, end, 3) for end in ("head_local", "tail_local")], 1)
                points = (ends[deforms] if deforms.any() else ends).reshape(-1, 3)
            points = transform_points(skeleton.blenders[skeleton.joints.index[obj, ""]], points)
            sizes.append((is_rig, float(length(points.max(0) - points.min(0))) * self._stage.metres))
        return float(2 ** (np.floor(2 * np.log2(max(sizes)[1] or 1.0)) / 2))

    def _hash_rig(self, movers: list[Any]) -> str:
        digest = Digest().add(self._stage.metres, self._stage.fps, self._size, [obj.name for obj in self._morphed])
        digest.add([(joint.bone, joint.parent, joint.ignores_parent_scale) for joint in self._joints.all])
        for obj in closure(movers + self._stage.followed, influences):
            digest.add(fingerprints.of_motion(obj), obj in self._stage.followed and fingerprints.of_shape(obj))
            driven = {curve.data_path for curve in fingerprints.drivers_of(obj)}
            for bone in obj.pose.bones if obj.pose else ():
                names = [name for name in AT_REST if not driven or bone.path_from_id(name) not in driven]
                digest.add([tuple(getattr(bone, name)) for name in names])
            used = [getattr(constraint, "action", None) for constraint in all_constraints(obj)]
            for target in _driver_targets(obj):
                if target.id not in self._takes.owners and resolves(target.id, target.data_path):
                    assigned = actions.assigned(target.id)
                    used += assigned[:1] if assigned else []
                    digest.add(assigned is None and plain(target.id.path_resolve(target.data_path)))
            digest.add([self._takes.hash_of(action) for action in used if action])
        return digest.text()

    def key(self, take: Take) -> str:
        digest = Digest().add("clip", self._rig_hash, take.first, take.last)
        beside = self._takes.beside(take)
        for role in take.roles + beside:
            digest.add(role.owner.name_full, role.slot and role.slot.identifier, self._takes.hash_of(role.action))
        return digest.add([self._takes.mixing(role) for role in beside]).text()

    def _sampler(self, take: Take, on_frame: Callable[[], None]) -> Callable[[Array], tuple[Array, Array]]:
        beside = self._takes.beside(take)
        is_mixed = any(self._takes.is_mixed(role.owner) for role in beside)
        if self._needs_baking or is_mixed or not all(map(is_plain, take.roles + beside)):
            set_pose_position(self._stage, "POSE")
            self._takes.play(take)
            return SceneSampler(self._stage, self._joints, self._morphed, on_frame)
        self._takes.rest()
        return CurveSampler(self._joints, self._morphed, take.roles + beside)

    def bake(self, take: Take, data: Data, report: Callable[[float], None]) -> Json:
        if (take.last - take.first) / self._stage.fps > 24 * 60 * 60:
            raise Refusal(f'the action "{take.name}" lasts more than a day, which is the limit. Shorten its range')
        if (take.last - take.first) * len(self.rows) > _MOST_POSES:
            raise Refusal(f'the action "{take.name}" has more than {_MOST_POSES} keys, which is the limit. Split it')
        shear, done = np.zeros(len(self.rows)), 0.0
        sampler = self._sampler(take, lambda: report(done))

        def sample(frames: Array) -> Samples:
            report(done)
            world, weights = sampler(frames)
            wanted = self._joints.convert(world)
            locals_, reached = self._joints.hierarchy.localise(wanted, self._rest)
            np.fmax(shear, distances(reached, wanted, self._reach).max(-1), out=shear)
            return Samples(frames, locals_, reached, weights)

        probes = _WINDOW * (3 if isinstance(sampler, SceneSampler) else 24)
        refiner = Refiner(sample, self._joints.hierarchy, self._reach, _TOLERANCE * self._size, probes)
        marks = Landmarks.of([curve for role in take.roles + self._takes.beside(take) for curve in role.curves])
        windows: list[tuple[Array, Array, Array]] = []
        for start in np.arange(take.first, max(take.last, take.first + 0.5), _WINDOW):
            done = (start - take.first) / (take.last - take.first + 1)
            samples, jumps = refiner.run(start, min(start + _WINDOW, take.last), marks)
            rows, frames = (each[1 if windows else 0 :] for each in _with_jumps(samples.frames, jumps))
            windows.append((frames, samples.locals.T[rows].astype(np.float32), samples.weights.T[rows]))
        frames, locals_, weights = (np.concatenate(each) for each in zip(*windows))
        curves = self._curves((frames - take.first) / self._stage.fps, locals_, weights, data)
        return {"curves": curves, "warnings": self._shear_warnings(take, shear)}

    def _curves(self, times: Array, locals_: Array, weights: Array, data: Data) -> list[Json]:
        curves: list[Json] = []

        def add(joint: int, channel: int, values: Array, rest: Array, noise: float) -> None:
            if np.abs(values - rest).max() <= noise:
                return
            changes = (values[1:] != values[:-1]).any(-1)
            kept = np.append(changes, False) | np.insert(changes, 0, False)
            kept = [0] if np.ptp(values, axis=0).max() <= noise else kept
            places: Json = {"times": data.floats(times[kept]), "values": data.floats(values[kept])}
            curves.append({"joint": joint, "channel": channel, **places})

        turns = locals_[..., ROTATION]
        earlier = np.concatenate([self._rest[ROTATION].T, turns[:-1]])
        turns *= np.where((turns * earlier).sum(-1, keepdims=True) < 0, -1, 1).cumprod(0)
        for joint, rest in enumerate(self._rest.T[0]):
            parent = self._joints.all[joint].parent
            metre = 1.0 if parent < 0 else 1 / self._scales[parent]
            noises = (3e-6 * self._size * metre, 3e-6, 1e-5 * np.abs(rest[SCALE]).max())
            for channel, (part, noise) in enumerate(zip((TRANSLATION, ROTATION, SCALE), noises)):
                add(joint, channel, locals_[:, joint, part], rest[part], noise)
        for obj, rest in zip(self._morphed, self._rest_weights):
            add(self._joints.index[obj, ""], 3, weights[:, : len(rest)], rest, 1e-6)
            weights = weights[:, len(rest) :]
        return curves

    def _shear_warnings(self, take: Take, shear: Array) -> list[list[str]]:
        sheared: dict[Any, list[str]] = {}
        for joint in [self._joints.all[index] for index in np.flatnonzero(shear > _VISIBLE * self._size)]:
            if joint.obj.data.bones[joint.bone].use_deform if joint.bone else joint.obj in self._stage.drawn:
                sheared.setdefault(joint.obj, []).append(joint.bone or joint.obj.name)
        advice = "The joints are in place, but the mesh on them differs a little. Scale their parents evenly"
        return [
            warning(obj, f'the action "{take.name}" shears {listed(names)}, which a joint cannot do. {advice}')
            for obj, names in sheared.items()
        ]
