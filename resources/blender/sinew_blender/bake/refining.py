"""Chooses the frames to sample: every whole one, and between them until straight lines follow what Blender does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..digest import numbers
from .maths import Array, read
from .transforms import Hierarchy, dot, mix

_CONSTANT, _LINEAR = 0, 1
_HALVINGS = 6
_WEIGHT_TOLERANCE = 1e-3


def just_before(frames: Array) -> Array:
    """As near as Blender, whose frames are single floats, tells apart from a key."""
    return frames - np.maximum(1e-3, np.abs(frames) * 2.5e-7)


@dataclass
class Landmarks:
    """What the keys tell of the motion between whole frames."""

    keys: Array
    steps: Array  # Where a held value jumps.
    eases: Array  # The middles of curves so short that they could pass for straight there.

    @staticmethod
    def of(curves: list[Any]) -> "Landmarks":
        keys, steps, eases = ([np.empty(0)] for _ in range(3))
        for curve in curves:
            frames, values = read(curve.keyframe_points, "co", 2).astype(float).T
            changes = values[1:] != values[:-1]
            if changes.any():
                kinds = np.array(numbers(curve.keyframe_points, "interpolation", "i"))[:-1]
                keys.append(frames)
                steps.append(frames[1:][changes & (kinds == _CONSTANT)])
                is_short = changes & (kinds > _LINEAR) & (np.diff(frames) < 1.5)
                eases.append((frames[1:] + frames[:-1])[is_short] / 2)
        between, jumps, middles = (np.unique(np.concatenate(found)) for found in (keys, steps, eases))
        return Landmarks(between[np.abs(between - between.round()) > 0.01], jumps, middles)


@dataclass
class Samples:
    """The last axis of each array is the sample."""

    frames: Array
    locals: Array
    world: Array
    weights: Array

    def __getitem__(self, columns: Any) -> "Samples":
        return Samples(*(each.take(np.arange(len(self.frames))[columns], -1) for each in vars(self).values()))

    def joined(self, other: "Samples") -> "Samples":
        both = Samples(*(np.concatenate(pair, -1) for pair in zip(vars(self).values(), vars(other).values())))
        return both[np.argsort(both.frames)]


def distances(first: Array, second: Array, reach: Array) -> Array:
    """How far apart two lists of world matrices put what lies within each joint's reach."""
    moves = first - second
    squares = dot(moves, moves)
    return np.sqrt(squares[3]) + np.sqrt(squares[:3].max(0)) * reach[:, None]


@dataclass
class Refiner:
    sample: Callable[[Array], Samples]
    hierarchy: Hierarchy
    reach: Array  # For each joint, in its own units.
    tolerance: float  # Metres.
    most_probes: int  # Between the frames of one run. An IK solver's jitter would take any number.

    def _errors(self, before: Samples, truth: Samples, after: Samples) -> Array:
        """Of a straight line through each true sample's neighbours, in tolerances."""
        shares = (truth.frames - before.frames) / (after.frames - before.frames)
        world = self.hierarchy.world(mix(before.locals, after.locals, shares))
        weights = before.weights + (after.weights - before.weights) * shares
        return np.maximum(
            distances(world, truth.world, self.reach).max(0, initial=0) / self.tolerance,
            np.abs(weights - truth.weights).max(0, initial=0) / _WEIGHT_TOLERANCE,
        )

    def _bent_spans(self, samples: Samples) -> Array:
        """For each span between samples, whether the motion bends near it. Halving a span quarters its error."""
        is_bent = np.ones(len(samples.frames), dtype=bool)
        if len(is_bent) > 2:
            is_bent[1:-1] = self._errors(samples[:-2], samples[1:-1], samples[2:]) > 2
        return is_bent[:-1] | is_bent[1:]

    def run(self, first: float, last: float, marks: Landmarks) -> tuple[Samples, Array]:
        """The samples, and the frames at which the motion jumps from the sample before."""
        jumps = marks.steps[(just_before(marks.steps) > first) & (marks.steps <= last)]
        keys = marks.keys[(marks.keys > first) & (marks.keys < last)]
        # Keys on countless subframes would each be a pose for every joint.
        keys = keys if len(keys) <= 8 * (last - first + 1) else keys[:0]
        samples = self.sample(np.unique([*np.arange(first, last), last, *keys, *jumps, *just_before(jumps)]))
        starts = samples.frames[:-1][self._bent_spans(samples) & ~np.isin(samples.frames[1:], jumps)]
        urgency, probes_left = np.zeros(len(starts)), self.most_probes
        for halving in range(_HALVINGS):
            if halving > 0:
                starts = starts[np.argsort(-urgency, kind="stable")[: max(probes_left * 2 // 3, 8)]]
            columns = np.searchsorted(samples.frames, starts)
            ends = samples.frames[columns + 1]
            columns = columns[ends - starts > 4 * (ends - just_before(ends))]
            if len(columns) == 0:
                return samples, jumps
            before, after = samples[columns], samples[columns + 1]
            middles = self.sample((before.frames + after.frames) / 2)
            errors = self._errors(before, middles, after)
            is_open = (errors > 1) | (np.isin(middles.frames, marks.eases) & (halving == 0))
            urgency, probes_left = np.tile(errors[is_open], 2), probes_left - len(columns)
            samples = samples.joined(middles[is_open])
            starts = np.concatenate([before.frames[is_open], middles.frames[is_open]])
        # What still does not settle beside a whole frame is a jump that no key shows: a cycle's end, or a switch.
        ends = samples.frames[np.searchsorted(samples.frames, starts) + 1]
        is_wide = just_before(ends) > starts
        ends, starts = ends[is_wide & (ends % 1 == 0)], starts[is_wide & (starts % 1 == 0)]
        after_starts = 2 * starts - just_before(starts)
        if len(beside := np.concatenate([just_before(ends), after_starts])) > 0:
            samples = samples.joined(self.sample(beside))
        return samples, np.concatenate([jumps, ends, after_starts])
